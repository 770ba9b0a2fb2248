"""Write the TypeScript that is made from Python."""

from tools.environment import WEB
from tools.site import opening
from tools.site.typescript import declarations
from wordglass.api import OPERATIONS, protocol

GENERATED = WEB / "src" / "generated"


def write() -> None:
    GENERATED.mkdir(exist_ok=True)
    api = declarations(OPERATIONS, sent=[protocol.Request], received=[protocol.Progress])
    (GENERATED / "api.ts").write_text(api, encoding="utf-8")
    opening.write(GENERATED)


if __name__ == "__main__":
    write()

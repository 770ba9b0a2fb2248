"""Write the types and data that the front end takes from Python."""

from tools.environment import WEB, digest
from tools.site.catalogue import catalogue
from tools.site.opening import opening
from tools.site.typescript import declarations
from wordglass.api import operation_named, operation_names, protocol, to_json

GENERATED = WEB / "src" / "generated"


def write() -> None:
    GENERATED.mkdir(exist_ok=True)
    operations = {name: operation_named(name) for name in operation_names()}
    api = declarations(operations, sent=[protocol.Request], received=[protocol.Progress])
    (GENERATED / "api.ts").write_text(api, encoding="utf-8")
    listed = {**catalogue(), "shapes": digest(api.encode())}
    for name, data in {"catalogue": listed, "opening": opening()}.items():
        (GENERATED / f"{name}.json").write_text(to_json(data), encoding="utf-8")


if __name__ == "__main__":
    write()

"""The course: the Markdown files of web/lessons, in the order of the numbers in their names."""

from tools.environment import WEB
from tools.site.packs import Files, compress


def _texts() -> dict[str, str]:
    paths = sorted((WEB / "lessons").glob("*.md"))
    return {path.stem.partition("-")[2]: path.read_text("utf-8") for path in paths}


def menu() -> list[dict[str, str]]:
    return [
        {"name": name, "title": text.partition("\n")[0].removeprefix("# ")}
        for name, text in _texts().items()
    ]


def files() -> Files:
    return {f"lesson-{name}": compress(text.encode()) for name, text in _texts().items()}

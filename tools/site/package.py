"""Wordglass's own Python, packed for the browser."""

import re
from pathlib import Path

from tools.environment import WEB
from tools.site.packs import Files, cached, compiled, compress, pack, read_tree, take

BRIDGE = WEB / "src" / "runtime" / "worker" / "bridge.py"
MODEL = re.compile(r"wordglass/languages/(?P<language>\w+)/models/(?P<name>[^/.]+)\.(?!py$)[^/]+")


def packs(package: Path) -> tuple[bytes, Files]:
    """The compressed pack of the core, and one for the readers and each model, by part."""
    core = read_tree(package, prefix="wordglass/")
    take(core, "wordglass/cli/", "wordglass/__main__.py")
    core["wordglass_bridge.py"] = BRIDGE.read_bytes()

    models: dict[str, Files] = {}
    for model in filter(None, map(MODEL.fullmatch, list(core))):
        part = models.setdefault(f"{model['name']}-{model['language']}", {})
        part[model.string] = core.pop(model.string)

    core = cached(f"package.{package.parent.name}", core, lambda: compiled(core, strip=False))
    parts = models | {"read-files": take(core, "wordglass/reading/")}
    return compress(pack(core)), {name: compress(pack(files)) for name, files in parts.items()}

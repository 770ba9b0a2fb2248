"""The wheels that suit Pyodide, in the versions of requirements.lock."""

import json
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from packaging.requirements import Requirement

from tools.environment import LOCK, NODE_MODULES, run
from tools.site.packs import Files, cached, read_zip

PYODIDE = NODE_MODULES / "pyodide"


def download(names: Iterable[str], directory: Path) -> list[Path]:
    """Put these packages' wheels, without their dependencies, in a directory that has no others."""
    pyodide = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    pins = _pins(pyodide["python"])
    run(
        *(sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"),
        f"--python-version={pyodide['python']}",
        f"--platform=pyemscripten_{pyodide['abi_version']}_wasm32",
        f"--dest={directory}",
        *(pins[name] for name in names),
    )
    return sorted(directory.glob("*.whl"))


def unpacked(*names: str) -> Files:
    """The files that installing these packages would put in site-packages."""

    def make() -> Files:
        with tempfile.TemporaryDirectory() as scratch:
            wheels = download(names, Path(scratch))
            return {name: data for wheel in wheels for name, data in read_zip(wheel).items()}

    return cached(f"wheels.{'.'.join(names)}", {"lock": LOCK.read_bytes()}, make)


def _pins(python: str) -> dict[str, str]:
    # pip would read the lock's markers for the Python that it runs on, not for Pyodide's.
    environment = {"python_full_version": python, "sys_platform": "emscripten"}
    return {
        requirement.name: f"{requirement.name}{requirement.specifier}"
        for requirement in map(Requirement, LOCK.read_text().splitlines())
        if not requirement.marker or requirement.marker.evaluate(environment)
    }

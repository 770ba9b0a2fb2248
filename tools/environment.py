"""Where things are, and installing the locked dependencies. Standard library only."""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable, Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "pysrc" / "wordglass"
WEB = ROOT / "web"
DIST = ROOT / "dist"
CACHE = ROOT / ".cache"
LOCK = ROOT / "requirements.lock"
NODE_MODULES = WEB / "node_modules"
VENV = ROOT / ".venv"
VENV_BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
VENV_PYTHON = VENV_BIN / ("python.exe" if os.name == "nt" else "python")


def run(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> None:
    """Run a command to its end. If it fails it has said why, so just exit as it did."""
    status = subprocess.run(command, cwd=cwd, env={**os.environ, **(env or {})}).returncode
    if status:
        sys.exit(status)


def node_program(name: str) -> str:
    """The path of `node` or `npm`, which on Windows has to be spelled out."""
    return shutil.which(name) or sys.exit(f"{name} was not found. Install Node.js 20.19 or later.")


def npm_run(script: str, *arguments: str | Path, env: Mapping[str, str] | None = None) -> None:
    run(node_program("npm"), "run", "--silent", script, "--", *arguments, cwd=WEB, env=env)


def digest(*contents: bytes) -> str:
    """A short name for these contents."""
    hashes = b"".join(hashlib.sha256(content).digest() for content in contents)
    return hashlib.sha256(hashes).hexdigest()[:12]


def set_up_python() -> None:
    def install() -> None:
        print("Installing the Python packages into .venv", flush=True)
        if not VENV_PYTHON.exists():
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        pip = (VENV_PYTHON, "-m", "pip", "install", "--quiet", "--no-deps")
        run(*pip, "--requirement", LOCK)
        run(*pip, "--no-build-isolation", "--editable", ROOT)

    _install_if_stale(VENV, [LOCK, ROOT / "pyproject.toml"], install)


def set_up_node() -> None:
    def install() -> None:
        print("Installing the npm packages into web/node_modules", flush=True)
        run(node_program("npm"), "ci", "--include=dev", cwd=WEB)

    _install_if_stale(NODE_MODULES, [WEB / "package-lock.json"], install)


def _install_if_stale(directory: Path, inputs: list[Path], install: Callable[[], None]) -> None:
    stamp = directory / ".installed"
    wanted = digest(*(path.read_bytes() for path in inputs))
    if not stamp.exists() or stamp.read_text() != wanted:
        install()
        stamp.write_text(wanted)

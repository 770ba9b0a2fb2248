"""Add what works with no network: the service worker, the app's manifest and the single file."""

import base64
import hashlib
import json
from pathlib import Path

from tools.environment import ROOT, WEB, digest, node_program, npm_run, run
from tools.site.assemble import START_UP
from tools.site.packs import read_tree, write_tree

WORKER = "service-worker.js"
SINGLE_FILE = "wordglass.html"


def add_to(directory: Path) -> None:
    public = {**read_tree(WEB / "public"), "NOTICE.txt": (ROOT / "NOTICE").read_bytes()}
    write_tree(directory, public)
    run(node_program("node"), WEB / "scripts" / "single-file.js", directory)
    add_service_worker(directory)


def add_service_worker(directory: Path) -> None:
    """Write the worker for the site as it now is. Any change to the site changes the worker."""
    site = read_tree(directory)
    site = {path: site[path] for path in sorted(site.keys() - {WORKER, SINGLE_FILE})}
    files = {path for path in site if path.startswith("files/")}
    start_up = {path for path in files if Path(path).name.partition(".")[0] in START_UP}
    description = {
        "version": digest(*site.values()),
        "integrity": {path: _integrity(path, content) for path, content in site.items()},
        "essential": sorted(site.keys() - files | start_up),
        "startUp": sorted(start_up),
    }
    entry = WEB / "src" / "offline" / "service-worker.ts"
    npm_run(
        "bundle",
        env={
            "WORDGLASS_ENTRY": str(entry),
            "WORDGLASS_OUTPUT": str(directory / WORKER),
            "WORDGLASS_CONSTANTS": json.dumps({"SITE": description}),
        },
    )


def _integrity(path: str, content: bytes) -> str:
    # Hosts add to pages and recompress images. The script and its files are what must match.
    if not path.endswith((".js", ".bin")):
        return ""
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"

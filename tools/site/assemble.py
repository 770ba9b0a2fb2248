"""Put the site together: the page, its one script, and the files that the script loads."""

import json
from pathlib import Path

from tools.environment import PACKAGE, WEB, digest, npm_run
from tools.site import package, runtime
from tools.site.packs import Files, write_tree

POLICY = "; ".join(
    [
        "default-src 'none'",
        # The worker and the modules that it imports are data: URLs.
        "script-src 'self' 'wasm-unsafe-eval' data:",
        "worker-src 'self' data:",
        "manifest-src 'self'",
        "connect-src 'self'",
        "style-src 'unsafe-inline'",
        "font-src data:",
        "img-src 'self' data: blob:",
        "base-uri 'none'",
        "form-action 'none'",
    ]
)
# In a sandboxed frame WebKit matches nothing to 'self', and only a script knows the site's origin.
POLICY_SCRIPT = f"""<script>
      document.head.append(Object.assign(document.createElement("meta"), {{
        httpEquiv: "Content-Security-Policy",
        content: "{POLICY}".replaceAll("'self'", `'self' ${{location.origin}}`),
      }}));
    </script>"""
POLICY_MARKER = "<!--csp-->"
SCRIPT = "wordglass.js"
START_UP = ["loader", "emscripten", "wasm", "stdlib", "libraries", "wordglass"]


def python_files(source: Path = PACKAGE) -> tuple[Files, dict[str, list[str]]]:
    """The compressed files by name, and the names of the files in each part."""
    core, models = package.packs(source)
    files = {**runtime.files(), "wordglass": core, **models}
    return files, {**runtime.PARTS, **{name: [name] for name in models}}


def assemble(
    directory: Path,
    files: Files,
    parts: dict[str, list[str]],
    page: Path = WEB / "index.html",
    entry: Path = WEB / "src" / "main.ts",
) -> None:
    html = page.read_text(encoding="utf-8")
    if POLICY_MARKER not in html:
        raise ValueError(f"{page} has no {POLICY_MARKER} for the content security policy.")

    # Not .gz: some hosts would send that with a Content-Encoding, and the browser would inflate it.
    paths = {name: f"files/{name}.{digest(content)}.bin" for name, content in files.items()}
    manifest = {
        "files": {name: {"path": paths[name], "size": len(files[name])} for name in files},
        "startUp": START_UP,
        "parts": parts,
    }
    npm_run(
        "bundle",
        env={
            "WORDGLASS_ENTRY": str(entry),
            "WORDGLASS_OUTPUT": str(directory / SCRIPT),
            "WORDGLASS_CONSTANTS": json.dumps({"MANIFEST": manifest}),
        },
    )
    script = _self_quoting((directory / SCRIPT).read_text(encoding="utf-8"))
    # With its hash in the address, a new page never takes an old script from a cache.
    html = html.replace(POLICY_MARKER, POLICY_SCRIPT).replace(SCRIPT, f"{SCRIPT}?{digest(script)}")
    write_tree(directory, {paths[name]: content for name, content in files.items()})
    write_tree(directory, {"index.html": html.encode(), SCRIPT: script})


def _self_quoting(script: str) -> bytes:
    """Wrap the script in a function, whose source "Save as a web page" can ask for.

    The byte order mark makes it UTF-8 in a host page of any encoding.
    """
    return f"(function wordglassScript() {{\n{script}\n}})();\n".encode("utf-8-sig")

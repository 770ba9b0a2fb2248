"""Put the built site in the wheel, at wordglass/site/."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.site = tempfile.TemporaryDirectory()
        if version == "editable":
            return
        # pip isolates a build through PYTHONPATH, so that is extended and not replaced.
        paths = [str(Path(self.root, "pysrc")), os.environ.get("PYTHONPATH", "")]
        subprocess.run(
            [sys.executable, "-m", "tools.site", self.site.name],
            cwd=self.root,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, paths))},
            check=True,
        )
        build_data["force_include"][self.site.name] = "wordglass/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.site.cleanup()

"""Puts the site's sources and compiled parts in the wheel, so that using it needs no Node."""

import shutil
import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACKAGED = "crux_site/packaged"


class PackageSite(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from crux_site.assets import compile_assets, load_assets
        from crux_site.assets.tools import NODE_MODULES

        if not NODE_MODULES.is_dir():
            npm = shutil.which("npm")
            if npm is None:
                raise RuntimeError(
                    "Building from source needs Node.js 20 or later. A wheel does not."
                )
            subprocess.run([npm, "ci", "--ignore-scripts"], cwd=self.root, check=True)
        if not (assets := load_assets()).bytecode:
            self.app.display_warning(assets.SLOWER)

        included = build_data["force_include"]
        included[str(compile_assets())] = f"{PACKAGED}/compiled"
        for source in ("docs", "house-rules.yml", "mkdocs.yml", "overrides/theme"):
            included[source] = f"{PACKAGED}/{source}"

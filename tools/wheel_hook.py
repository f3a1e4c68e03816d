"""Puts the built site inside the wheel, so that `puzzle serve` needs neither Node nor a network."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # It serves the clone's own dist/site.
        sys.path.insert(0, self.root)  # Hatchling loads this file alone, outside its package.
        from tools.site import build_site

        self._scratch = TemporaryDirectory()  # Removed when the build's process ends.
        site = Path(self._scratch.name, "site")
        build_site(site)
        build_data["force_include"][str(site)] = "puzzle_core/static"

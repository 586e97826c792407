"""Hatch's hooks. A wheel holds the front end ready built, so it needs Deno to be made but not to be run."""

import shutil
import sys
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface

BUILD_TOOLS = ("deno", "pip")


def requirements(root: str, *, to_build: bool) -> list[str]:
    """Streamlit Cloud reads requirements.txt, so that is the one list."""
    lines = Path(root, "requirements.txt").read_text(encoding="utf-8").split()
    return [line for line in lines if line.startswith(BUILD_TOOLS) == to_build]


class Requirements(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        metadata["dependencies"] = requirements(self.root, to_build=False)


class FrontEnd(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        return requirements(self.root, to_build=True)

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from lab.board import building, compiling

        web = Path(self.root, "web")
        try:
            files = building.build(building.read_sources(web), web / "dist")
            files |= compiling.build(compiling.read_sources(web.parent), web / "dist")
        except building.BuildError as error:
            raise SystemExit(f"The front end could not be built. That needs the internet.\n{error}") from None
        self.folder = mkdtemp()
        building.write_files(files, Path(self.folder))
        build_data["force_include"][self.folder] = "lab/board/built"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self.folder)

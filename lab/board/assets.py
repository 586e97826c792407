"""The front end's code, read once, so that a process serves the same whatever later happens to the files."""

from functools import cache
from importlib import resources
from pathlib import Path
from threading import Lock

from lab.board.building import Files, build, read_outputs, read_sources

WEB = Path(__file__).parents[2] / "web"
PACKAGED = Path(__file__).with_name("built")  # Only a wheel has it.

_building = Lock()


def front_end() -> Files:
    """The bundles, and Plotly's code from its Python package. After a `BuildError`, the next call tries again."""
    with _building:
        return _front_end()


@cache
def _front_end() -> Files:
    bundles = read_outputs(PACKAGED) if PACKAGED.is_dir() else build(_sources(), WEB / "dist")
    return bundles | {"plotly.js": (resources.files("plotly") / "package_data" / "plotly.min.js").read_bytes()}


@cache
def _sources() -> Files:
    """Even a later try builds the sources that go with the Python in memory."""
    return read_sources(WEB)

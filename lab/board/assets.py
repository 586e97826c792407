"""The code that browsers run, read once, so that a process serves the same whatever later happens to the files."""

import gzip
import json
from functools import cache
from importlib import resources
from pathlib import Path
from threading import Lock

from lab.board import building, compiling
from lab.board.building import Files, digest

WEB = Path(__file__).parents[2] / "web"
PACKAGED = Path(__file__).with_name("built")  # Only a wheel has it, and the engine in a browser.
# The parts of an offline page, by the paths at which the engine looks for them in a browser.
READ_BY_THE_ENGINE = {
    "lab/board/built/styles.css": "styles.css",
    "lab/board/built/offline.js": "offline.js",
    "plotly/package_data/plotly.min.js": "plotly.js",
}
RUNTIME = "runtime.json"
IRISES = "package_data/datasets/iris.csv.gz"

_building, _compiling = Lock(), Lock()


def front_end() -> Files:
    """The bundles, and Plotly's code from its Python package. After a `BuildError`, the next call tries again."""
    with _building:
        return _front_end()


@cache
def compressed(name: str) -> bytes:
    """A file of the front end, as it is served."""
    return gzip.compress(front_end()[name], 6, mtime=0)


def runtime() -> Files:
    """All that a browser needs to run Python, gzipped. `web/src/engine/runtime.ts` says what each file is for."""
    with _compiling:
        return _runtime()


def as_served(files: Files) -> Files:
    """The runtime's files by their served names, and last the list of those names."""
    names = {role: served_name(contents) for role, contents in files.items()}
    return {names[role]: contents for role, contents in files.items()} | {RUNTIME: json.dumps(names).encode()}


def served_name(contents: bytes) -> str:
    """It changes with the contents, so a browser may keep the file for ever."""
    return f"{digest({'': contents})}.gz"


@cache
def _front_end() -> Files:
    if PACKAGED.is_dir():
        bundles = building.read_outputs(PACKAGED, [path.name for path in PACKAGED.iterdir() if path.suffix != ".gz"])
    else:
        bundles = building.build(_sources()[0], WEB / "dist")
    return bundles | {"plotly.js": (resources.files("plotly") / "package_data/plotly.min.js").read_bytes()}


@cache
def _runtime() -> Files:
    if PACKAGED.is_dir():
        compiled = building.read_outputs(PACKAGED, compiling.OUTPUTS)
    else:
        compiled = compiling.build(_sources()[1], WEB / "dist")
    return {
        **{name.removesuffix(".gz"): contents for name, contents in compiled.items()},
        **{f"app/{path}": compressed(name) for path, name in READ_BY_THE_ENGINE.items()},
        f"app/plotly/{IRISES}": gzip.compress((resources.files("plotly") / IRISES).read_bytes(), mtime=0),
        "worker.js": compressed("worker.js"),
        "sandbox.js": compressed("sandbox.js"),
        "app/harness.py": compressed("harness.py"),
    }


@cache
def _sources() -> tuple[Files, Files]:
    """Even a later try builds the sources that go with the Python in memory."""
    return building.read_sources(WEB), compiling.read_sources(WEB.parent)

"""How Streamlit serves the board's code. `web/src/hosts/streamlit/loader.ts` is the other end."""

import json
import logging
import os
import sys
from collections.abc import Callable
from contextvars import copy_context
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock, Thread

import streamlit as st
from streamlit.components.v1 import declare_component

from lab.board.assets import RUNTIME, as_served, compressed, front_end, runtime, served_name
from lab.board.building import BuildError, Files
from lab.locale import LANGUAGES, _, language

SERVED = {"board": "streamlit.js", "styles": "styles.css", "plotly": "plotly.js", "editor": "editor.js"}

_publishing = Lock()
_runtime_files: Files = {}  # empty until they have been built


def component() -> Callable[..., object]:
    """What draws the board, or else says that it could not be built. Either is one element."""
    try:
        with _publishing:
            loader = _publish()
    except (BuildError, OSError) as error:
        logging.getLogger(__name__).error("The board could not be built.\n%s", error)
        # The language button is part of the board.
        apology = "\n\n".join(copy_context().run(_apology, code) for code in LANGUAGES)
        return lambda **_arguments: st.error(apology)
    return st.components.v2.component("board", js=loader, isolate_styles=False)


def _publish() -> str:
    """Streamlit serves any folder that is declared as a component. Returns the loader, with the files' addresses."""
    _write(_board_files())
    _write(_runtime_files or {RUNTIME: b"null"})
    _start_compiling()
    route = f"component/{declare_component('files', path=_folder().name).name}"
    names = dict(zip(SERVED, _board_files(), strict=True))
    names["runtime"] = f"{RUNTIME}?for={names['board']}"  # A browser remembers the list under its whole address.
    addresses = {role: f"{route}/{name}" for role, name in names.items()}
    # Streamlit would take a single line for a file's path.
    return f"const FILES={json.dumps(addresses)};\n{front_end()['loader.js'].decode()}"


def _write(files: Files, anew: bool = False) -> None:
    """Systems clear out old temporary files, so each visit puts back what is gone."""
    folder = Path(_folder().name)
    folder.mkdir(mode=0o700, exist_ok=True)
    for name, contents in files.items():
        if anew or not (folder / name).exists():
            (folder / "draft").write_bytes(contents)
            (folder / "draft").replace(folder / name)


@cache
def _folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="perceptron-lab-", ignore_cleanup_errors=True)


@cache
def _board_files() -> Files:
    """Streamlit would compress a plain file anew for every visitor, which for Plotly takes a fifth of a second."""
    return {served_name(contents): contents for contents in map(compressed, SERVED.values())}


@cache
def _start_compiling() -> None:
    Thread(target=_publish_runtime, name="compile", daemon=True).start()


def _publish_runtime() -> None:
    """Nobody waits for this. If it fails, the list of files is empty, and the server answers everything."""
    if sys.platform == "linux":
        os.nice(10)  # There it lowers this thread alone, and the programs that it starts.
    try:
        files = runtime()
    except (BuildError, OSError) as error:
        logging.getLogger(__name__).error("The engine could not be built for browsers.\n%s", error)
        files = {}
    with _publishing:
        _runtime_files.update(as_served(files))
        _write(_runtime_files, anew=True)


def _apology(code: str) -> str:
    language.set(code)
    return _(
        "The app could not prepare its pages. Reload to try again. If you run this server, its log says why: "
        "the first start needs the internet."
    )

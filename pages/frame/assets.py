"""How Streamlit serves the board's code. `web/src/hosts/streamlit/loader.ts` is the other end."""

import gzip
import json
import logging
from collections.abc import Callable
from contextvars import copy_context
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

import streamlit as st
from streamlit.components.v1 import declare_component

from lab.board.assets import front_end
from lab.board.building import BuildError, digest
from lab.locale import LANGUAGES, _, language

SERVED = {"board": "streamlit.js", "styles": "styles.css", "plotly": "plotly.js"}

_publishing = Lock()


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
    folder, files = Path(_folder().name), dict(_compressed().values())
    # Systems clear out old temporary files, so each visit puts back what is gone.
    folder.mkdir(mode=0o700, exist_ok=True)
    for name, contents in files.items():
        if not (folder / name).exists():
            (folder / "draft").write_bytes(contents)
            (folder / "draft").replace(folder / name)
    route = f"component/{declare_component('files', path=folder).name}"
    addresses = {role: f"{route}/{name}" for role, (name, _contents) in _compressed().items()}
    # Streamlit would take a single line for a file's path.
    return f"const FILES={json.dumps(addresses)};\n{front_end()['loader.js'].decode()}"


@cache
def _folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="perceptron-lab-", ignore_cleanup_errors=True)


@cache
def _compressed() -> dict[str, tuple[str, bytes]]:
    """Each file's name, which changes with its contents, and its bytes.

    Streamlit would compress a plain file anew for every visitor, which for Plotly takes a fifth of a second.
    """
    files = front_end()
    return {role: (f"{digest({name: files[name]})}.gz", gzip.compress(files[name], 6)) for role, name in SERVED.items()}


def _apology(code: str) -> str:
    language.set(code)
    return _(
        "The app could not prepare its pages. Reload to try again. If you run this server, its log says why: "
        "the first start needs the internet."
    )

"""How Streamlit serves the board's code, with no CDN and no bundler."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

import plotly
import streamlit as st
from streamlit.components.v1 import declare_component

from lab.board.assets import PLOTLY, STATIC

HOST = Path(__file__).with_name("static")
# This goes with every answer, so it only starts `static/loader.js`. Its addresses hold under any base path.
STARTER = """
export default function (component) {
  if (globalThis.mountBoard) return void mountBoard(component);
  const [host, board, plotly] = %r.map((name) => new URL(`component/${name}/`, document.baseURI).href);
  import(`${host}loader.js`).then(({ start }) => start(component, { host, board, plotly }));
}
"""


def component() -> Callable[..., object]:
    """Streamlit serves any folder that is declared as a component. A folder's name changes with its contents."""
    folders = {
        f"host_{_version(HOST)}": HOST,
        f"board_{_version(STATIC)}": STATIC,
        f"plotly_{plotly.__version__}": PLOTLY,
    }
    names = [declare_component(name, path=folder).name for name, folder in folders.items()]
    return st.components.v2.component("board", js=STARTER % names, isolate_styles=False)


@cache
def _version(folder: Path) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(folder.iterdir()))).hexdigest()[:10]

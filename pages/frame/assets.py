"""Where the board's code is, and how Streamlit serves it with no CDN and no bundler."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

import plotly
import streamlit as st
from streamlit.components.v1 import declare_component

STATIC = Path(__file__).parents[2] / "lab" / "board" / "static"
PLOTLY = Path(plotly.__file__).with_name("package_data")

# Addresses are relative to the page, so they hold under any base path. Plotly is large, so it starts first.
LOADER = """
const address = (path) => new URL(`component/${path}`, document.baseURI).href;
globalThis.plotlyLoaded ??= new Promise((onload, onerror) => {
  const script = { src: address("%s/plotly.min.js"), onload, onerror };
  document.head.append(Object.assign(document.createElement("script"), script));
});
export default function (component) {
  import(address("%s/mount.js")).then(({ mount }) => mount(component, plotlyLoaded));
}
"""


def component() -> Callable[..., object]:
    """Streamlit serves any folder that is declared as a component. A new name makes browsers load it anew."""
    code = declare_component(f"board_{_version()}", path=STATIC)
    library = declare_component(f"plotly_{plotly.__version__}", path=PLOTLY)
    return st.components.v2.component("board", js=LOADER % (library.name, code.name), isolate_styles=False)


@cache
def _version() -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(STATIC.iterdir()))).hexdigest()[:10]

"""Where the board's code is, and how Streamlit serves it with no CDN and no bundler."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

import plotly
import streamlit as st
from streamlit.components.v1 import declare_component

STATIC = Path(__file__).with_name("static")
PLOTLY = Path(plotly.__file__).with_name("package_data")

# Addresses are relative to the page, so they hold under any base path.
LOADER = """
export default function (component) {
  const address = (path) => new URL(`component/${path}`, document.baseURI).href;
  import(address("%s/mount.js")).then(({ mount }) => mount(component, address("%s/plotly.min.js")));
}
"""


def component() -> Callable[..., object]:
    """Streamlit serves any folder that is declared as a component. A new name makes browsers load it anew."""
    code = declare_component(f"board_{_version()}", path=STATIC)
    library = declare_component(f"plotly_{plotly.__version__}", path=PLOTLY)
    return st.components.v2.component("board", js=LOADER % (code.name, library.name), isolate_styles=False)


@cache
def _version() -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(STATIC.iterdir()))).hexdigest()[:10]

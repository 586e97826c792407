"""How Streamlit serves the board's code."""

from collections.abc import Callable

import plotly
import streamlit as st
from streamlit.components.v1 import declare_component

from lab.board.assets import PLOTLY, built

# This goes with every answer. Its addresses hold under any base path.
STARTER = """
export default async function (component) {
  const [board, plotly] = %r.map((name) => new URL(`component/${name}/`, document.baseURI).href);
  const fetched = async (url) => URL.createObjectURL(await (await fetch(url, { cache: "force-cache" })).blob());
  const add = (tag, link, url) => new Promise((onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement(tag), { [link]: url, rel: "stylesheet", onload, onerror })));
  globalThis.loadingBoard ??= Promise.all([
    fetched(`${board}streamlit.js`).then((url) => import(url)),
    fetched(`${board}styles.css`).then((url) => add("link", "href", url)),
    fetched(`${plotly}plotly.min.js`).then((url) => add("script", "src", url)),
  ]);
  (await loadingBoard)[0].mount(component);
}
"""


def component() -> Callable[..., object]:
    """Streamlit serves any folder that is declared as a component. A folder's name changes with its contents."""
    folders = {f"board_{built().name}": built(), f"plotly_{plotly.__version__}": PLOTLY}
    names = [declare_component(name, path=folder).name for name, folder in folders.items()]
    return st.components.v2.component("board", js=STARTER % names, isolate_styles=False)

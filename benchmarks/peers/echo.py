"""A component that computes nothing: it sends its points at each click, and shows how many came back."""

import streamlit as st

SCRIPT = """
const rows = Array.from({ length: 100 }, (_, i) => [i / 25 - 1.99, 2.01 - i / 25, 1]);
export default function ({ data, parentElement, setStateValue }) {
  const root = parentElement.querySelector("[data-testid=board]");
  root.onpointerdown = () => {
    rows.push([1.23, -4.56, 1]);
    setStateValue("request", { points: { rows: [...rows] } });
  };
  // Like the board, it shows an answer in the next frame.
  requestAnimationFrame(() => { root.textContent = root.dataset.points = data.points.rows.length || 100; });
}
"""
HTML = '<div data-testid="board" style="height: 500px"></div>'
mount = st.components.v2.component("echo", html=HTML, js=SCRIPT, isolate_styles=False)


@st.fragment
def echo() -> None:
    request = (st.session_state.get("board") or {}).get("request") or {"points": {"rows": []}}
    mount(key="board", data=request, on_request_change=lambda: None)


echo()

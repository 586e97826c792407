"""A component that computes nothing: it sends its points at each click, and shows how many came back."""

import json

import streamlit as st

SCRIPT = """
const rows = Array.from({ length: 100 }, (_, i) => [i / 25 - 1.99, 2.01 - i / 25, 1]);
export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector("[data-testid=board]");
  root.onpointerdown = () => {
    rows.push([1.23, -4.56, 1]);
    setTriggerValue("message", { request: { state: [...rows] } });
  };
  // Like the board, it shows an answer in the next frame.
  const { state } = JSON.parse(new TextDecoder().decode(data));
  requestAnimationFrame(() => { root.textContent = root.dataset.points = state?.length ?? 100; });
}
"""
HTML = '<div data-testid="board" style="height: 500px"></div>'
mount = st.components.v2.component("echo", html=HTML, js=SCRIPT, isolate_styles=False)


@st.fragment
def echo() -> None:
    message = st.session_state.setdefault("board", {}).get("message")
    answer = {"state": message and message["request"]["state"], "notice": ""}
    mount(key="board", data=b"\n" + json.dumps(answer).encode(), on_message_change=lambda: None)


echo()

"""Echo that also runs PLA on the points, and draws and sends nothing of it: the least that any answer could cost."""

import gc
import json

import numpy as np
import streamlit as st

from simulator import pla

mount = st.components.v2.component("trainer", js="export default () => {};")


@st.fragment
def trainer() -> None:
    message = st.session_state.setdefault("board", {}).get("message")
    if state := message and message["request"]["state"]:
        pla(np.array(state["points"]["columns"]).T, state["points"]["y"])
    mount(key="board", data=b"\n" + json.dumps({"state": state, "notice": ""}).encode(), on_message_change=lambda: None)


trainer()
gc.freeze()  # as the app does

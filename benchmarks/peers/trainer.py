"""Echo that also runs PLA on the points, and draws and sends nothing of it: the least that any answer could cost."""

import gc

import numpy as np
import streamlit as st

from simulator import pla

mount = st.components.v2.component("trainer", js="export default () => {};")


@st.fragment
def trainer() -> None:
    if request := (st.session_state.get("board") or {}).get("request"):
        rows = np.array(request["points"]["rows"])
        pla(rows[:, :2], rows[:, 2])
    mount(key="board", data=request or {"points": None}, on_request_change=lambda: None)


trainer()
gc.freeze()  # as the app does

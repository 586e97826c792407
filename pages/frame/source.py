"""An algorithm's own source, shown beside its picture."""

import inspect
from collections.abc import Callable
from functools import cache

import streamlit as st

from lab.locale import _


def show_source(*functions: Callable[..., object]) -> None:
    # Only when it is opened: the highlighter is a large download.
    folder = st.expander(_("The code that ran"), icon=":material/code:", key="source", on_change="rerun")
    if folder.open:
        folder.code(_source(functions), language="python")


@cache
def _source(functions: tuple[Callable[..., object], ...]) -> str:
    return "\n\n".join(inspect.getsource(function) for function in functions)

"""Compare: the three algorithms side by side, and the experiment that repeats them."""

import streamlit as st

from lab.locale import _
from lab.playground.comparison import side_by_side
from lab.playground.histograms import experiment_show
from lab.playground.single import or_prompt
from pages.frame import toolbar
from pages.frame.component import board
from pages.frame.routing import enter
from simulator import datasets

visit = enter()
visit.offer(datasets.warm_up)

with st.container(horizontal=True, key="toolbar", gap="xsmall"):
    part = toolbar.part_picker(visit, {"abreast": _("Side by side"), "experiment": _("Experiment")})
    toolbar.data_menu(visit)
    toolbar.file_button()
    toolbar.settings_menu(visit)

board(lambda visit, focus: or_prompt(experiment_show if part == "experiment" else side_by_side, visit, focus))

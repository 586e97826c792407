"""Compare: the three algorithms side by side, and the experiment that repeats them."""

import streamlit as st

from pages.ui.board.component import board
from pages.ui.frame import toolbar
from pages.ui.frame.routing import enter
from pages.ui.locale import _
from pages.ui.shows.comparison import side_by_side
from pages.ui.shows.experiment import experiment_show
from pages.ui.shows.playground import or_prompt
from simulator import datasets

visit = enter()
visit.offer(datasets.warm_up)

with st.container(horizontal=True, key="toolbar", gap="xsmall"):
    part = toolbar.part_picker(visit, {"abreast": _("Side by side"), "experiment": _("Experiment")})
    toolbar.data_menu(visit)
    toolbar.file_button()
    toolbar.settings_menu(visit)

board(lambda visit, focus: or_prompt(experiment_show if part == "experiment" else side_by_side, visit, focus))

"""Practice: seeded exercises that the simulator marks, and challenges on the board."""

import streamlit as st

from lab.locale import _
from lab.practice import challenges, drills
from pages.frame import toolbar
from pages.frame.component import board
from pages.frame.routing import enter
from pages.frame.session import bound_setting
from simulator import datasets

visit = enter()

with st.container(horizontal=True, key="toolbar", gap="xsmall"):
    part = toolbar.part_picker(visit, {"exercises": _("Exercises"), "challenges": _("Challenges")})
    if part == "exercises":
        with st.popover(_("Make a set"), icon=":material/assignment:"):
            st.number_input(_("Set number"), step=1, **bound_setting(visit, "set_seed"))
            st.number_input(_("Number of exercises"), step=1, **bound_setting(visit, "set_size"))
            st.caption(_("Share gives a link to this set, a worksheet to print, and its answer key."))
    else:
        toolbar.data_menu(visit)

if part == "exercises":
    board(drills.drill, drills.respond)
else:
    visit.offer(datasets.example_2_1)
    board(challenges.challenge)

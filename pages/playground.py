"""The playground: place points, choose an algorithm, and watch it learn."""

import streamlit as st

from lab.playground.single import playground_show
from lab.state.settings import Algorithm
from pages.frame import toolbar
from pages.frame.component import board
from pages.frame.routing import enter
from pages.frame.source import show_source
from simulator import datasets
from simulator.hulls import hull_steps, shortest_bridge
from simulator.interior import interior_steps
from simulator.perceptron import perceptron_steps, pocket_steps

visit = enter()
visit.offer(datasets.warm_up)

with st.container(horizontal=True, key="toolbar", gap="xsmall"):
    toolbar.algorithm_picker(visit)
    toolbar.data_menu(visit)
    toolbar.file_button()
    toolbar.settings_menu(visit)

board(playground_show)

match visit.scene.settings.algorithm:
    case Algorithm.PLA:
        show_source(perceptron_steps)
    case Algorithm.POCKET:
        show_source(perceptron_steps, pocket_steps)
    case Algorithm.MAX_MARGIN:
        show_source(hull_steps, shortest_bridge, interior_steps)

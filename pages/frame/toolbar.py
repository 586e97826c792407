"""The widgets above the board: the algorithm, the data and the settings."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from lab.locale import _
from lab.numerals import typed_numbers
from lab.state import presets
from lab.state.settings import RANGES, Algorithm, algorithm_names
from pages.frame.session import Visit, bound, bound_setting
from simulator import OnLine, Order

SIZES = [6, 10, 20, 30, 40, 60, 100, 200, 500, 1000, 2000]


def algorithm_picker(visit: Visit) -> None:
    names = algorithm_names()
    st.segmented_control(
        _("Algorithm"),
        list(names),
        format_func=names.__getitem__,
        required=True,
        size="large",
        label_visibility="collapsed",
        **bound_setting(visit, "algorithm"),
    )


def part_picker(visit: Visit, labels: dict[str, str]) -> str:
    """A page's parts. It opens on the first."""
    part = visit.scene.settings.part if visit.scene.settings.part in labels else next(iter(labels))
    visit.on_show.add("part")
    binding = bound(f"part-{visit.page}", part, lambda chosen: visit.set(part=chosen))
    st.segmented_control(
        _("Part"),
        list(labels),
        format_func=labels.__getitem__,
        wrap=True,
        required=True,
        size="large",
        label_visibility="collapsed",
        **binding,
    )
    return part


def data_menu(visit: Visit) -> None:
    with st.popover(_("Data"), icon=":material/scatter_plot:"), st.container(width=520):
        chosen = visit.choices.get("preset")
        with st.container(horizontal=True, gap="xsmall"):
            for name in [*presets.FIXED, *presets.SEEDED, presets.IRIS]:
                kind: Any = "primary" if name == chosen else "secondary"
                st.button(_(name), key=f"preset-{name}", type=kind, on_click=_choose, args=[visit, name])
        if chosen == presets.IRIS:
            _iris_options(visit)
        elif chosen in presets.SEEDED:
            _sample_options(visit)
        st.caption(_("A data set replaces the points on the board. Undo brings yours back."))


def file_button() -> None:
    if st.button(_("Open file"), icon=":material/upload_file:"):
        from pages.frame.opening import open_dialog  # The reader is slow to import, and most visits never need it.

        open_dialog()


def settings_menu(visit: Visit) -> None:
    orders = {
        Order.CYCLIC: _("Cyclic: go on after the last update"),
        Order.FIRST: _("First: start again from point 1 (Li Hang)"),
        Order.SHUFFLED: _("Shuffled once, then cyclic"),
        Order.RANDOM: _("Random: any current mistake"),
        Order.BATCH: _("Batch: all mistakes at once"),
    }
    rules = {
        OnLine.MISTAKE: _("is a mistake (Li Hang)"),
        OnLine.NEGATIVE: _("is green: sign(0) = −1 (Lin)"),
        OnLine.POSITIVE: _("is red: sign(0) = +1"),
    }
    with st.popover(_("Settings"), icon=":material/tune:"), st.container(width=580):
        if visit.scene.settings.algorithm is Algorithm.MAX_MARGIN:
            st.caption(_("These are for PLA and pocket. The max-margin line depends on the points alone."))
        left, right = st.columns([4, 3])
        left.radio(
            _("Which mistake comes next"), orders, format_func=orders.__getitem__, **bound_setting(visit, "order")
        )
        right.radio(_("A point on the line"), rules, format_func=rules.__getitem__, **bound_setting(visit, "on_line"))
        with st.container(horizontal=True):
            st.number_input(_("Learning rate η"), step=0.1, format="%g", **bound_setting(visit, "rate"))
            st.number_input(_("Budget of updates"), step=100, **bound_setting(visit, "budget"))
            st.number_input(_("Seed of the order"), step=1, **bound_setting(visit, "seed"))
        with st.container(horizontal=True):
            st.text_input(
                _("Starting line: w, then b"), placeholder=_("zero, or e.g. 1, −1, 0"), **_list_setting(visit, "start")
            )
            st.text_input(_("Points to correct first"), placeholder=_("e.g. 1, 3, 3"), **_list_setting(visit, "picks"))
        with st.container(horizontal=True):
            st.number_input(_("Share held out for testing"), step=0.05, **bound_setting(visit, "holdout"))
            st.number_input(_("Seed of the split"), step=1, **bound_setting(visit, "split_seed"))
        if visit.notice:
            st.text(visit.notice)


def _list_setting(visit: Visit, name: str) -> dict[str, Any]:
    visit.on_show.add(name)
    text = ", ".join(f"{value:.15g}" for value in getattr(visit.scene.settings, name))
    return bound(name, text, lambda typed: visit.set(**{name: typed_numbers(typed)}))


def _choose(visit: Visit, name: str) -> None:
    if name == presets.IRIS:
        species, features = presets.IRIS_SPECIES, presets.IRIS_FEATURES
        options: dict[str, Any] = {"red": species[0], "green": species[1], "across": features[2], "up": features[3]}
    else:
        options = presets.options((presets.FIXED | presets.SEEDED)[name])
    visit.attempt(lambda: _load(visit, name, options))


def _load(visit: Visit, name: str, options: dict[str, Any]) -> None:
    maker = (presets.FIXED | presets.SEEDED).get(name)
    visit.load(presets.generated(maker, **options) if maker else presets.iris(**options))
    visit.choices |= {"preset": name, "options": options}


def _option(visit: Visit, name: str, twin: str = "", check: Callable[[Any], Any] = lambda value: value) -> Any:
    """Bind one option of the chosen data set. If it takes its twin's value, the two swap."""
    options = visit.choices["options"]

    def write(value: Any) -> None:
        swapped = {twin: options[name]} if twin and options[twin] == value else {}
        _load(visit, visit.choices["preset"], options | swapped | {name: check(value)})

    return bound(f"data-{name}", options[name], write)


def _sample_options(visit: Visit) -> None:
    with st.container(horizontal=True, gap="medium"):
        st.select_slider(_("Number of points"), SIZES, **_option(visit, "size"))
        if "noise" in visit.choices["options"]:
            st.slider(_("Noise"), 0.0, 0.5, step=0.05, **_option(visit, "noise"))
        st.number_input(
            _("Seed of the sample"), step=1, width=150, **_option(visit, "seed", check=RANGES["seed"].checked)
        )


def _iris_options(visit: Visit) -> None:
    species, features = presets.IRIS_SPECIES, presets.IRIS_FEATURES
    with st.container(horizontal=True):
        st.selectbox(_("Red (+1)"), species, format_func=_, **_option(visit, "red", "green"))
        st.selectbox(_("Green (−1)"), species, format_func=_, **_option(visit, "green", "red"))
    with st.container(horizontal=True):
        st.selectbox(_("Horizontal axis"), features, format_func=_, **_option(visit, "across", "up"))
        st.selectbox(_("Vertical axis"), features, format_func=_, **_option(visit, "up", "across"))

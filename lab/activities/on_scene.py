"""An activity whose points can come from a file, and whose PLA can follow any course's convention."""

from dataclasses import dataclass, replace
from typing import Self

from lab.activities import stored
from lab.activities.menus import data_menu
from lab.activities.on_points import OnPoints
from lab.files.drafts import Draft
from lab.locale import _
from lab.messages.actions import Action
from lab.state import presets
from lab.state.parameters import invalid_setting
from lab.state.points import Points
from lab.state.scene import Scene
from lab.views.controls import Control, Menu, among, button, note
from lab.views.sentences import translate
from simulator import OnLine
from simulator.conventions import COURSES, Convention
from simulator.homework.reports import convention_sentences

USUAL, OWN = "usual", "own"
CONVENTIONS = {USUAL: Convention(), **COURSES}


@dataclass(frozen=True)
class OnScene(OnPoints, Scene):
    def apply(self, action: Action) -> Self:
        if action["kind"] == "set" and "as_in" in action["values"]:
            others = dict(action["values"])
            return self.as_in(others.pop("as_in")).with_settings(**others)
        if action["kind"] != "open":
            return super().apply(action)
        draft = Draft().with_settings(**action["draft"])
        points, test = stored.points_from(draft)
        return replace(
            self.with_points(points),
            test=test,
            holdout=draft.holdout if draft.testing == "split" else 0.0,
            split_seed=draft.split_seed,
            standardize=self.standardize and points.origin == self.points.origin,
        )

    def with_points(self, points: Points) -> Self:
        start = self.start if points.dimension == self.points.dimension else ()
        return replace(self, points=points, test=None, holdout=0.0, standardize=False, picks=(), start=start)

    def as_in(self, name: object) -> Self:
        if name == OWN:
            return self
        if not isinstance(name, str) or name not in CONVENTIONS:
            raise invalid_setting("as_in", name)
        same = {field: value for field, value in vars(CONVENTIONS[name]).items() if field not in ("bias", "start")}
        return replace(self, **same, through_origin=not CONVENTIONS[name].bias, start=(), picks=())

    @property
    def course(self) -> str:
        """Whose convention the settings are. How long a run may go on is the student's to choose."""

        def essence(convention: Convention) -> object:
            return replace(convention, passes=bool(convention.passes), budget=None)

        return next((name for name, each in CONVENTIONS.items() if essence(each) == essence(self.convention)), OWN)

    def file_and_data_menu(self) -> Menu:
        data = data_menu(self.points, presets.NAMES)
        rows = [[button("open", _("Open file"), "open file")], *data.rows]
        return replace(data, rows=rows, value=self.points.origin)

    def course_row(self) -> list[Control]:
        names = {USUAL: _("the default"), **{name: _(name) for name in COURSES}}
        if self.course == OWN:
            return [among("as_in", _("As in…"), OWN, "select", names | {OWN: _("your own settings")})]
        words = translate(*convention_sentences(self.convention, [self.order]))
        if self.course == "scikit-learn":
            words += _(" This is Perceptron(shuffle=False, tol=None).")
        return [among("as_in", _("As in…"), self.course, "select", names), note(words)]

    def on_line_control(self) -> Control:
        rules = {
            OnLine.MISTAKE: _("is a mistake (Li Hang)"),
            OnLine.NEGATIVE: _("is green: sign(0) = −1 (Lin)"),
            OnLine.POSITIVE: _("is red: sign(0) = +1"),
        }
        return among("on_line", _("A point on the line"), self.on_line, "radio", rules)

    def budget_controls(self) -> list[Control]:
        budget = self.budget if self.passes else self.budget_without_passes
        return [
            Control("budget", _("Budget of updates"), budget, "number", names=[_("no limit")]),
            Control("passes", _("Budget of passes"), self.passes, "number", names=[_("no limit")]),
        ]

    def bias_controls(self) -> list[Control]:
        return [
            Control("x0", _("Constant feature x₀"), self.x0, "number"),
            Control("through_origin", _("No b"), self.through_origin),
        ]

    def start_control(self) -> Control:
        example = _("zero, or e.g. 1, −1, 0")
        return Control("start", _("Starting line: w, then b"), as_typed(self.start), "line", names=[example])


def as_typed(values: tuple[float, ...]) -> str:
    return ", ".join(f"{value:.15g}" for value in values)

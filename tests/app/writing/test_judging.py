"""Every right program passes, and no wrong one does, whatever the seed, the course or the student's points."""

import numpy as np
import pytest

from lab.locale import LANGUAGES, language
from lab.questions import RIGHT
from lab.state.points import Points
from lab.views.show import Focus
from lab.writing.records import ABOUT_THE_PROGRAM
from lab.writing.state import Writing
from lab.writing.steps import STEPS, code_question, code_words, slip_names, slip_words
from simulator import OnLine, TraceSlip, datasets
from simulator.coding import Kind, Slip, Step, unseen_cases
from simulator.conventions import COURSES, Convention
from simulator.svm.hulls import separable
from tests.app.writing import programs
from tests.sandbox import run_calls
from tests.sweeps import sampled, sweep

USUAL, EXAMPLE = Convention(), Writing().points
CONVENTIONS = [
    *(COURSES[name] for name in ("Li Hang", "Lin", "MIT 6.036 simplified")),
    Convention(rate=0.5, x0=2),
    Convention(on_line=OnLine.POSITIVE, x0=-1, rate=0.1),
]


def outcome(step, code, seed=1, convention=USUAL, points=EXAMPLE):
    """Whatever the code did can also be drawn and told."""
    question = code_question(step, seed, convention, points)
    given = question.ran(code, run_calls(code, question.calls()))
    for each in (given, question.looking(given, at_own=True)):
        assert question.show(each, Focus(brief=True)).panels
        assert question.coding(each)["report"]["ok"] == (question.outcome(given) == RIGHT)
    return question.outcome(given)


@pytest.mark.parametrize("step", STEPS)
@sweep("seeds", [1], range(2, 8))
def test_every_right_program_passes(step, seeds):
    outcomes = [(outcome(step, code, seed), code) for code in programs.RIGHT[step] for seed in seeds]
    assert [each for each in outcomes if each[0] != RIGHT] == []


@pytest.mark.parametrize("step", STEPS)
@sweep("seeds", [1], range(2, 8))
def test_the_unseen_cases_alone_catch_every_wrong_program_and_name_its_slip(step, seeds):
    for slip, code in programs.WRONG[step]:
        for seed in seeds:
            found = outcome(step, code, seed, points=Points())
            assert found == slip if slip else found != RIGHT, (seed, code)


@pytest.mark.parametrize("convention", CONVENTIONS)
@sweep("seeds", [1], range(2, 8))
def test_each_answer_passes_and_each_starter_fails_in_its_course(convention, seeds):
    for question in (code_question(step, seed, convention, EXAMPLE) for step in STEPS for seed in seeds):
        assert outcome(question.step, question.solution, question.seed, convention) == RIGHT
        assert outcome(question.step, question.coding(())["starter"], question.seed, convention) not in (RIGHT, "error")


@pytest.mark.parametrize("step", ["mistake", "loop", "pocket"])
def test_one_courses_answer_is_wrong_in_another_for_its_ties(step):
    li_hang, lin = (code_question(step, 1, COURSES[name], Points()) for name in ("Li Hang", "Lin"))
    assert outcome(step, li_hang.solution, convention=lin.convention, points=Points()) == "tie"
    assert outcome(step, lin.solution, convention=li_hang.convention, points=Points()) == "tie"


def own_points():
    random = np.random.default_rng(0)
    yield Points(datasets.overlapping_clouds(60).X, datasets.overlapping_clouds(60).y)
    yield Points(np.zeros((1, 2)), -np.ones(1))
    yield Points(np.ones((2, 2)), np.array([1.0, -1.0]))
    yield Points(datasets.thin_gap().X * 1e9, datasets.thin_gap().y)
    yield Points(datasets.thin_gap().X * 1e-6, datasets.thin_gap().y)
    for _ in range(10):  # Tenths make ties that floats get wrong.
        yield Points(random.integers(-6, 7, (8, 2)) / 10, random.choice([-1.0, 1.0], 8))


@pytest.mark.parametrize("points", sampled(own_points(), 8))
@sweep("conventions", CONVENTIONS[:1], CONVENTIONS[1:])
def test_no_points_of_the_students_own_make_a_right_program_fail(points, conventions):
    for question in (code_question(step, 1, each, points) for step in STEPS for each in conventions):
        assert outcome(question.step, question.solution, 1, question.convention, points) == RIGHT, question


@pytest.mark.parametrize("step", [Step.LOOP, Step.POCKET])
def test_the_cases_are_what_they_are_called(step):
    for case in (case for seed in range(10) for case in unseen_cases(step, seed, USUAL)):
        is_separable = len(set(case.y)) == 1 or separable(case.X, case.y)
        assert is_separable == (case.kind is not Kind.INSEPARABLE)


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_slip_has_words_of_its_own(code):
    before = language.set(code)
    for question in (code_question(step, 1, each, EXAMPLE) for step in STEPS for each in CONVENTIONS):
        words = code_words(question)
        assert all(words.html(name, {}) for name in ("words", "ask", "hint", "answer"))
        general = slip_words(question, "wrong")
        assert [
            slip
            for slip in (*Slip, *set(TraceSlip) - {TraceSlip.OUT_OF_ORDER}, *ABOUT_THE_PROGRAM)
            if slip_words(question, slip) == general or slip not in slip_names()
        ] == []
    language.reset(before)

"""The playground's plain words, and the proof that no line exists."""

import re

import numpy as np
import pytest
from scipy.optimize import linprog

from lab.learners import LEARNERS
from lab.views.show import Focus
from tests.tab import Tab


def separable(X, y):
    sides = -y[:, None] * np.column_stack([X, np.ones(len(y))])
    return linprog(np.zeros(3), sides, -np.ones(len(y)), bounds=(None, None)).success


@pytest.mark.parametrize("seed", range(12))
def test_the_few_marked_points_admit_no_line_by_themselves(seed):
    random = np.random.default_rng(seed)
    X, y = random.integers(-4, 5, (14, 2)), np.resize([1, -1], 14)
    tab = Tab().place(X, y).set(budget=20, holdout=0.2 * (seed % 2))
    show = tab.show(Focus(0))
    assert not separable(X, y)
    named = np.array(re.findall(r"\d+", show.guide.obstacle.paragraphs[0]), int) - 1
    assert 2 <= len(named) <= 4
    assert not separable(X[named], y[named])
    (layer,) = (layer for layer in show.main_panel.layers if layer.name == "obstacle")
    marked = layer.traces[-1].only.rows
    assert np.flatnonzero(marked[0]).tolist() == named.tolist()
    assert not marked[1:].any()


def test_only_pla_on_points_with_no_line_meets_an_obstacle():
    assert Tab().set(budget=1).show().guide.obstacle is None
    assert Tab().data("XOR").set(algorithm="pocket").show().guide.obstacle is None
    assert "through the origin" in Tab().data("AND").set(through_origin=True).show().guide.obstacle.title


def test_the_headlines_follow_the_books_table():
    headline = Tab().data("Li Hang, example 2.1").set(order="first").show().guide.headline
    found = [re.search(r"oint (\d) (counts|is green|is red)", headline.at(step)).groups() for step in range(1, 8)]
    green = ("3", "is green")
    assert found == [("1", "counts"), green, green, green, ("1", "counts"), green, green]


@pytest.mark.parametrize("algorithm", LEARNERS)
def test_the_conclusion_tells_success_from_failure(algorithm):
    tab = Tab().data("Li Hang, example 2.1").set(algorithm=algorithm, passes=100)
    assert tab.show().guide.conclusion != tab.data("Overlapping clouds").show().guide.conclusion


def test_the_start_has_rings_only_where_they_tell_points_apart():
    def rings(tab):
        (layer,) = (layer for layer in tab.show().main_panel.layers if layer.name == "mistakes")
        return int(layer.traces[0].only.rows[0].sum())

    book = Tab().data("Li Hang, example 2.1")
    assert rings(book) == 0
    assert rings(book.set(on_line="negative")) == 2
    assert rings(book.set(on_line="mistake", start=[1, 1, 0])) == 1


def test_points_that_only_need_b_are_never_called_inseparable():
    tab = Tab().data("AND").set(through_origin=True)
    assert "through the origin" in tab.show().guide.conclusion
    endings = [row[-1] for row in tab.go("compare", part="abreast").readings()["grid"]]
    assert endings == ["no line with b = 0", "no line with b = 0", "converged"]


def test_where_the_soft_margin_beats_the_pocket_no_words_promise_otherwise():
    points = Tab().situation.state.points
    tab = Tab().place(np.vstack([points.X, [-2.4, -1.4]]), np.append(points.y, 1))
    shows, mistakes = {}, {}
    for name in ("pocket", "max-margin"):
        shows[name] = tab.set(algorithm=name).show()
        run = LEARNERS[name].train(tab.situation.state).run
        mistakes[name] = run.mistakes[run.answer]
    assert mistakes == {"pocket": 2, "max-margin": 1}
    assert shows["max-margin"].verdict.offer == "Compare pocket"
    assert "may be a better one" in shows["pocket"].guide.introduction

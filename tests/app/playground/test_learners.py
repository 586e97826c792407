"""The learners under More, through the playground and the command line."""

import json
import re

import numpy as np
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold
from sklearn.preprocessing import PolynomialFeatures

from lab.cli import main
from lab.learners import IN_VIEW, LEARNERS
from lab.learners.relatives import logistic
from lab.views.show import Focus
from simulator import datasets
from tests.course import course_file
from tests.tab import Tab

BOOK = "Li Hang, example 2.1"
XOR = [[1, 1], [1, -1], [-1, 1], [-1, -1]], [-1, 1, 1, -1]


@pytest.fixture
def run(tmp_path, capsys):
    def run(X, y, *flags):
        np.savetxt(tmp_path / "points.csv", np.column_stack([X, y]), delimiter=",", fmt="%.17g")
        status = main("run", str(tmp_path / "points.csv"), *flags)
        out, err = capsys.readouterr()
        return (json.loads(out) if "--json" in flags else out) if status == 0 else None, err

    return run


def on_book(run, *flags):
    return run([[3, 3], [4, 3], [1, 1]], [1, 1, -1], "--algorithm", *flags)


@pytest.mark.parametrize(
    ("flags", "line"),
    [
        ("averaged --passes 2", np.array([13, 13, 1]) / 6),
        ("averaged", np.array([43, 43, -59]) / 30),
        ("mira --budget 2", np.array([-17, -17, -23]) / 57),
        ("mira --passes 1", np.array([-17, -17, -23]) / 57),
        ("least-squares", [0, 1, -2]),
    ],
)
def test_answers_worked_by_hand(run, flags, line):
    result, _notes = on_book(run, *flags.split(), "--json")
    assert [*result["w"], result["b"]] == pytest.approx(line)


def test_votes_and_alphas_stand_in_for_weights(run):
    votes = on_book(run, "voted", "--passes", "2", "--json")[0]["votes"]
    assert [(*each["w"], each["b"], each["count"]) for each in votes] == [(3, 3, 1, 2), (2, 2, 0, 3), (1, 1, -1, 1)]
    result, _notes = run(*XOR, "--algorithm", "kernel", "--json")
    assert (result["alpha"], result["b"], "w" in result) == ([1, 1, 1, 1], 0, False)
    assert run(*XOR, "--algorithm", "kernel")[0].endswith("alpha = (1, 1, 1, 1), b = 0, mistakes = 0, converged\n")


@pytest.mark.parametrize("algorithm", ["averaged", "voted"])
def test_on_lins_test_file_each_makes_50_mistakes(capsys, algorithm):
    train, test = (str(course_file(f"hw1_18_{name}.dat")) for name in ("train", "test"))
    assert main("run", train, "--test", test, "--algorithm", algorithm, "--json") == 0
    assert json.loads(capsys.readouterr().out)["test_mistakes"] == 50


def test_polynomial_weights_and_folds_are_scikit_learns(run):
    stream = np.random.RandomState(0)
    X, y = stream.normal(size=(30, 2)), np.resize([1, -1], 30)
    result, _notes = run(X, y, "--algorithm", "least-squares", "--degree", "2", "--folds", "4", "--json")
    Z = PolynomialFeatures(2, include_bias=False).fit_transform(X)
    assert (result["w"], len(result["features"])) == (pytest.approx(LinearRegression().fit(Z, y).coef_), 5)
    scores = [(LinearRegression().fit(Z[rest], y[rest]).predict(Z[own]), y[own]) for rest, own in KFold(4).split(Z)]
    assert result["fold_errors"] == pytest.approx([np.mean(score * label <= 0) for score, label in scores])


def test_a_flag_that_a_learner_cannot_use_is_named_or_refused(run):
    result, notes = on_book(run, "least-squares", "--rate", "2", "--gamma", "3", "--json")
    assert (result["b"], notes.splitlines()[-1]) == (
        pytest.approx(-2),
        "This run of least-squares ignored --rate, --gamma.",
    )
    assert "ignored --C." in on_book(run, "mira", "--C", "0")[1]
    result, notes = on_book(run, "averaged", "--order", "first")
    assert (result, "no first order" in notes) == (None, True)


def test_each_step_shows_its_sums():
    def story(tab, step, **settings):
        return "\n".join(text.at(step) for text in tab.set(**settings).show().story)

    book = Tab().data(BOOK)
    assert "average ← (2 × (3, 3, 1) + 3 × (2, 2, 0)) / 5 = (2.4, 2.4, 0.4)" in story(book, 2, algorithm="averaged")
    assert "point 3: Σ c·sign(w·x + b) = 5" in story(book, 2, algorithm="voted")
    assert "τ = min(1, 1 / 19) = 0.052632" in story(book, 1, algorithm="mira")
    assert "XᵀX = ((26, 22, 8), (22, 19, 7), (8, 7, 3))\u2003\u2003Xᵀy = (6, 5, 1)" in story(
        book, 1, algorithm="least-squares"
    )
    assert "w ← (0, 0) − 1 × (−1, −0.83333)" in story(book, 1, algorithm="logistic", method="gradient")
    assert "= (−1) × 1 + 1 × 1 + 0 = 0" in story(Tab().place(*XOR), 3, algorithm="kernel")


def test_logistic_regression_gives_the_courses_probability():
    tab = Tab().open(course_file("ex2data1.txt").read_bytes()).set(algorithm="logistic", query="45, 85")
    assert "0.2035" in tab.readings()["verdict"]
    assert tab.readings()["story"][-1].endswith("with probability 0.7763.")


def test_an_ending_says_what_is_left():
    def verdict(data, **settings):
        verdict = Tab().data(data).set(**settings).show().verdict
        assert not verdict.good
        return verdict.text

    assert re.search(r"^Converged.*makes \d+ training mistakes", verdict("Overlapping clouds", algorithm="logistic"))
    assert "grow for ever" in verdict(BOOK, algorithm="logistic")
    assert "makes 1 training mistake. PLA's last line makes none" in verdict(BOOK, algorithm="averaged")
    assert "this kernel cannot separate" in verdict("XOR", algorithm="kernel", degree=1, budget=9)


@pytest.mark.parametrize(("language", "word"), [("en", r"(?<!{)\b[Ll]ines?\b"), ("zh", "直线")])
def test_a_curved_boundary_is_never_called_a_line(language, word):
    tab = Tab("", language).data("Overlapping clouds", size=20).set(degree=2, budget=5, passes=1)
    for algorithm in LEARNERS:
        show = tab.set(algorithm=algorithm).show()
        guide, layers = show.guide, show.main_panel.layers
        words = [guide.question, guide.introduction, guide.conclusion, show.verdict.text, *show.pseudocode.lines]
        words += [variant for text in [guide.headline, *show.story] for variant in text.variants]
        assert not re.search(word, " ".join([*words, *(layer.label for layer in layers)])), algorithm


def test_settings_offers_only_what_the_learner_depends_on():
    def offered(**settings):
        (menu,) = (tool for tool in Tab().set(**settings).answer["tools"] if tool["label"] == "Settings")
        controls = {control["name"]: control["value"] for row in menu["rows"] for control in row}
        return {
            name: controls[name] for name in controls.keys() - {"holdout", "split_seed", "folds", "confusion", "query"}
        }

    assert offered(algorithm="max-margin") == {"degree": None}
    assert offered(algorithm="logistic") == {"degree": None, "method": "newton", "budget": 50}
    assert offered(algorithm="logistic", method="gradient")["rate"] == offered(algorithm="mira")["C"] == 1
    assert (offered(algorithm="kernel")["degree"], offered(algorithm="averaged")["passes"]) == (2, 10)
    assert "degree" not in offered(algorithm="kernel", kernel="rbf")


def test_what_was_set_for_another_learner_neither_steers_nor_is_named():
    for algorithm in ("averaged", "mira", "kernel", "logistic"):
        tab = Tab().set(algorithm=algorithm)
        assert tab.readings() == tab.set(order="batch", picks=[2]).readings()
        assert tab.chips() == []


def test_an_edit_of_a_curved_run_traces_only_the_step_on_show():
    tab = Tab().data("Overlapping clouds").set(algorithm="kernel", budget=80)
    assert [tab.show(Focus(at, brief=True)).window.tolist() for at in (0, 60, 999)] == [[0, 1], [59, 60], [79, 80]]


def test_compare_takes_any_learners_and_names_one_that_it_must_leave_out():
    tab = Tab("compare").data("Rings").set(budget=30)
    assert [panel.title for panel in tab.show().panels] == [LEARNERS[name].label for name in IN_VIEW]
    mistakes = {row[0]: int(row[2]) for row in tab.set(compared=[*LEARNERS]).readings()["grid"]}
    assert [name for name, count in mistakes.items() if not count] == ["Kernel perceptron"]
    show = tab.set(compared=["logistic", "kernel"], budget=100_000).show()
    assert (len(show.panels), show.notice.startswith("Kernel perceptron is left out.")) == (1, True)
    assert "Choose what to compare" in tab.set(compared=[]).show().prompt


def test_past_newtons_limit_gradient_descent_stands_in_and_says_so(run, monkeypatch):
    monkeypatch.setattr(logistic, "NEWTON_WORK", 5)
    result, notes = on_book(run, "logistic", "--budget", "1", "--json")
    assert (result["method"], result["w"]) == ("gradient", pytest.approx([1, 5 / 6]))
    assert "Gradient descent stands in" in notes


@pytest.mark.parametrize("how", [{"algorithm": "least-squares"}, {"algorithm": "pocket", "least_squares_start": True}])
def test_least_squares_past_a_limit_is_refused_before_any_work(monkeypatch, how):
    monkeypatch.setattr("simulator.relatives.least_squares.labelled_points", None)
    X, y = np.random.RandomState(0).randint(9, size=(600, 30)), np.resize([1, -1], 600)
    folded = Tab().place(X, y).set(degree=2, folds=100, **how)
    assert "least squares is limited to 68 folds" in folded.show().prompt
    wide = Tab().place(X[:, [0, *range(30)]], y).set(degree=2, **how)
    assert "limited to 500 features, and these have 527" in wide.show().prompt


@pytest.mark.parametrize(("size", "offers"), [(1, ["Lower η"]), (1000, ["Standardise", "Lower η"])])
def test_descent_that_overshoots_says_so_and_its_buttons_cure_it(size, offers):
    data = datasets.mingled()
    tab = Tab().place(size * data.X, data.y).set(algorithm="logistic", method="gradient", rate=100)
    for offer in offers:
        show = tab.show()
        assert "does not settle" in show.guide.conclusion
        assert all("overshoot" in words or "overshot" in words for words in map(show.guide.headline.at, range(1, 9)))
        assert show.verdict.offer.startswith(offer)
        tab.set(**show.verdict.settings)
    assert "does not settle" not in tab.show().guide.conclusion
    assert not tab.show().verdict.offer


def test_the_arithmetic_of_words_starts_with_those_that_change():
    messages = b"".join(b"spam\twin zebra zebra s%d\nham\ta b c d e f g h%d\n" % (n, n) for n in range(20))
    tab = Tab().open(messages, "messages.tsv")

    def story(step, **settings):
        return "\n".join(text.at(step) for text in tab.set(**settings).show().story)

    for algorithm in ("pla", "pocket", "averaged", "voted", "mira"):
        assert "that change come first: “zebra”, “s0”, “win”." in story(1, algorithm=algorithm)
        assert "(2, 1, 1, 0, " in story(1)
    assert "8 weights change. In this arithmetic only, the largest changes come first: “a”, “b”, “c”, “d”." in story(2)
    assert "∂L/∂w = (−0.5, " in story(1, algorithm="logistic", method="gradient", budget=5)
    assert "Xᵀy = (−20, " in story(1, algorithm="least-squares")
    assert "come first" not in story(3, algorithm="pla", by_example=True)


def test_the_kernel_perceptron_marks_each_point_once_it_counts_and_names_its_kernel():
    show = Tab().place(*XOR).set(algorithm="kernel").show()
    (squares,) = (layer for layer in show.main_panel.layers if layer.name == "support")
    assert squares.traces[0].only.rows.sum(axis=1).tolist() == [0, 1, 2, 3, 4]
    for words in (show.guide.introduction, show.story[1].at(2)):
        assert "K(x, z) = (x·z + 1)²" in words.replace("\u00a0", " ")


def test_through_the_origin_pla_shows_its_bound_where_the_theorem_holds():
    def bound(tab):
        return [each.text.at(0) for each in tab.show().readouts if each.label == "Bound (R/γ)²"]

    tab = Tab().place([[3, 4], [-3, 4]], [1, -1])
    assert bound(tab) == []
    assert bound(tab.set(through_origin=True)) == ["2.778 (R\u00a0=\u00a05, γ\u00a0=\u00a03)"]
    assert bound(tab.set(start=[1, 1, 0])) == []
    assert bound(Tab().data(BOOK).set(through_origin=True)) == ["none (no line with b = 0)"]


def test_the_board_says_when_rare_words_were_left_out(monkeypatch):
    messages = b"".join(b"spam\tcall me s%d\nham\tcall me h%d\n" % (n, n) for n in range(20))
    assert Tab().open(messages, "messages.tsv").show().caption == ""
    monkeypatch.setattr("lab.limits.FEATURES", 5)
    show = Tab().open(messages + b"ham\tcall\n", "messages.tsv").show()
    assert show.caption == "Only the 5 commonest of 42 words are features."
    assert show.verdict.text.endswith("might be separable.")

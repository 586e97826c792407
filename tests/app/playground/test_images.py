"""Points that are images: what is drawn must be true of the run."""

import json

import numpy as np
import pytest
from scipy import ndimage

from lab.activities.attempts import Attempt
from lab.learners import LEARNERS
from lab.lectures.cards import LectureCard
from lab.lectures.pictures import still
from lab.lectures.staging import Staged
from lab.views.show import Focus, Moving
from simulator import datasets, kernel_perceptron, pla
from tests.handwriting import EIGHTS, THREES, as_drawing
from tests.tab import Tab

PAIR = datasets.digits(3, 8)


def digits(**settings):
    return Tab().data("Handwritten digits").set(**settings)


def strips(show):
    return {layer.name: layer.strip for layer in show.main_panel.layers}


def at(value, row):
    if isinstance(value, Moving):
        return value.rows[min(row, len(value.rows) - 1)]
    return value.at(row) if hasattr(value, "variants") else value


def pixels(image, row):
    if image.pick is None:
        return at(image.pixels, row)
    return None if at(image.pick, row) < 0 else image.pixels[at(image.pick, row)]


def controls(tab):
    return {control.name: control.value for control in tab.show().controls}


def test_the_state_a_link_and_a_lectures_card_name_the_digits():
    tab = digits().do({"kind": "dataset", "values": {"green": 3}})
    assert tab.state["points"] == {"dataset": {"name": "Handwritten digits", "red": 8, "green": 3}}
    assert (len(tab.link()) < 200, Tab(s=tab.link()).state) == (True, tab.state)
    card = LectureCard().with_state(tab.situation.state)
    assert len(json.dumps(card.state)) < 200
    assert Staged(card).show(card.start, Attempt()).main_panel.kind == "images"


@pytest.mark.parametrize("values", [{"red": 10}, {"red": "setosa"}, {"name": "Handwritten digits", "red": 8}])
def test_other_digits_are_refused(values):
    tab = digits().do({"kind": "dataset", "values": values})
    assert ("cannot be" in tab.notice, tab.state["points"]["dataset"]["red"]) == (True, 3)


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"rate": 0.5, "order": "random"},
        {"standardize": True, "holdout": 0.3},
        {"order": "batch", "budget": 20},
        {"start": [1] * 65, "on_line": "negative"},
        {"algorithm": "pocket"},
        {"algorithm": "averaged"},
        {"algorithm": "voted"},
        {"algorithm": "mira"},
        {"by_example": True},
        {"by_example": True, "algorithm": "averaged", "passes": 1, "standardize": True},
    ],
    ids=str,
)
def test_w_before_and_the_image_add_up_to_w_now(settings):
    show = digits(**settings).show()
    row = strips(show)["update"].images
    equals = [image.sign for image in row].index("=")
    before, added, now = row[equals - 2 : equals + 1]
    assert show.steps > 10
    for step in range(1, min(len(show.window), 60)):
        times, is_scaled, _name = at(added.title, step).partition(" × ")
        times = at(added.title.values["times"], step) if is_scaled and not added.signed else 1
        sign = {"+": 1, "−": -1}[at(added.sign, step)]
        total = pixels(before, step) + sign * times * pixels(added, step)
        assert total == pytest.approx(pixels(now, step), abs=1e-5 * float(np.abs(total).max()))
        assert np.array_equal(pixels(before, step), pixels(now, step - 1))


def test_the_images_and_the_headline_are_those_of_the_run():
    show, run = digits().show(), pla(PAIR.X, PAIR.y)
    _before, added, now = strips(show)["update"].images
    for step in (2, 3, 30, 67):
        assert np.array_equal(pixels(added, step), PAIR.X[run.picked[step - 1]])
        assert np.array_equal(pixels(now, step), run.weights[step])
        wrong = PAIR.X[PAIR.y * (PAIR.X @ run.weights[step] + run.biases[step]) <= 0]
        drawn = [x for image in strips(show)["wrong"].images if (x := pixels(image, step)) is not None]
        assert np.array_equal(np.reshape(drawn, (-1, 64)), wrong[:14])
        assert strips(show)["wrong"].heading.at(step).endswith(f": {len(wrong)} of 357")
    assert [show.guide.headline.at(step) for step in (1, 2)] == [
        "Image 1 is a 3 but scored 0, so it is added to w.",
        "Image 2 is an 8 but was taken for a 3, so it is subtracted from w.",
    ]


def test_a_visit_that_changes_nothing_shows_its_image_and_says_so():
    show = digits(by_example=True).show(Focus(0))
    _before, added, _now = strips(show)["update"].images
    assert np.array_equal(pixels(added, 5), PAIR.X[4])
    assert added.title.at(5) == "0 × image 5, a 3"
    assert show.guide.headline.at(5) == "Image 5 is a 3, and is classified rightly, so there is no update."


@pytest.mark.parametrize("algorithm", LEARNERS)
def test_each_learner_scores_a_drawing_and_shows_a_w_only_if_it_has_one(algorithm):
    tab = digits(algorithm=algorithm, holdout=0.5, standardize=algorithm == "pocket", drawing=as_drawing(THREES[1]))
    show = tab.show()
    last, score = len(show.window) - 1, strips(show)["score"]
    assert score.heading.at(last).endswith("called a 3.")
    has_w = algorithm not in ("voted", "kernel")
    assert any(image.signed for image in score.images) == has_w
    if has_w:
        x, w, products = (pixels(image, last) for image in score.images[-3:])
        assert products == pytest.approx(x * w, rel=1e-5)
        b = at(score.images[-2].title.values["b"], last)
        assert products.sum() + b == pytest.approx(at(score.heading.values["score"], last), rel=1e-4)


@pytest.mark.parametrize(("algorithm", "has_outliers"), [("logistic", True), ("least-squares", True), ("pla", False)])
def test_the_weights_of_nearly_blank_pixels_do_not_bleach_the_others(algorithm, has_outliers):
    tab = digits(algorithm=algorithm)
    w = strips(tab.show())["update"].images[-1]
    assert np.median(np.abs(pixels(w, 999))) > 0.15 * at(w.full, 999)
    assert any("nearly always blank" in line for line in tab.readings()["story"]) == has_outliers


@pytest.mark.parametrize("by_example", [False, True])
def test_the_kernel_perceptron_shows_the_images_that_it_keeps_with_their_alphas(by_example):
    show, run = digits(algorithm="kernel", by_example=by_example).show(), kernel_perceptron(PAIR.X, PAIR.y)
    kept, last = strips(show)["update"], len(show.window) - 1
    assert f": {np.count_nonzero(run.alpha)} so far" in kept.heading.at(last)
    rows = [at(image.title.values["image"], last) - 1 for image in kept.images]
    assert (len(set(rows)), run.picked[-1] in rows[:2]) == (4, True)
    for row, image in zip(rows, kept.images, strict=True):
        assert np.array_equal(pixels(image, last), PAIR.X[row])
        assert at(image.title.values["alpha"], last) == run.alpha[row]


def test_a_shifted_8_is_called_a_3_and_the_mistakes_on_all_images_are_counted():
    tab = digits(drawing=as_drawing(EIGHTS[0]))
    assert tab.readings()["story"][-1].endswith("called an 8.")
    assert tab.set(shift=1).readings()["story"][-1].endswith("called a 3.")
    moved = ndimage.shift(PAIR.X.reshape(-1, 8, 8), (0, 0, 1), order=0).reshape(-1, 64)
    wrong = (PAIR.y * pla(PAIR.X, PAIR.y).scores(moved) <= 0).sum()
    assert strips(tab.show())["shifted"].heading.at(67).endswith(f"{wrong} of 357")
    assert tab.data("Moons").state["settings"] == {}


@pytest.mark.parametrize("drawing", [[1], [1, 101], [1.5, 2], [5, 5] * 601, {"x": 1}])
def test_a_drawing_that_the_pad_cannot_make_is_refused(drawing):
    tab = digits(drawing=drawing)
    assert (bool(tab.notice), tab.state["settings"]) == (True, {})


def test_a_file_of_larger_images_opens_as_images_and_the_switch_undoes_that():
    X = ndimage.zoom(PAIR.X[:40].reshape(-1, 8, 8), (1, 2, 2), order=1).reshape(-1, 256) / 8 - 1
    table = "\n".join(
        ",".join([*map(str, x.round(3)), "cat" if y > 0 else "dog"]) for x, y in zip(X, PAIR.y, strict=False)
    )
    tab = Tab().open(table.encode())
    assert (tab.show().main_panel.kind, tab.show().caption) == ("images", "")
    assert "“cat”" in tab.show().guide.question
    assert tab.set(as_images=False).show().main_panel.kind != "images"
    assert controls(tab)["as_images"] is False


@pytest.mark.parametrize(("features", "switch"), [(2, None), (4, None), (9, False), (60, None), (64, False)])
def test_the_switch_is_offered_for_a_square_and_is_off_for_features_in_no_order(features, switch):
    X = np.random.RandomState(0).standard_normal((30, features))
    tab = Tab().place(X, np.sign(X[:, 0]))
    assert controls(tab).get("as_images") == switch
    assert (tab.set(as_images=True).show().main_panel.kind == "images") == (switch is not None)
    if features == 9:
        assert "as_images" not in controls(tab.set(degree=2))


def test_a_phone_gets_one_step_of_the_images_and_no_other():
    whole = digits().show()
    one = strips(still(whole, 5, on_mistake=False))
    for name, strip in strips(whole).items():
        assert at(one[name].heading, 0) == at(strip.heading, 5)
        for image, kept in zip(strip.images, one[name].images, strict=True):
            assert np.array_equal(pixels(kept, 0), pixels(image, 5))
            assert len(getattr(kept.pixels, "rows", kept.pixels)) <= 1

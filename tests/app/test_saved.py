import base64
import json
import zlib

import numpy as np
import pytest

from lab.activities import stored
from lab.files.exports import link
from lab.files.scenes import SavedScene, from_code, from_file, to_code, to_file
from lab.limits import Refusal
from lab.playground.state import Playground
from lab.state import presets
from lab.state.points import Points
from simulator import datasets
from tests.sweeps import sampled
from tests.tab import Tab


def example():
    return json.loads(to_file(SavedScene(points=presets.generate(datasets.example_2_1))))


def test_everything_comes_back_to_the_last_bit():
    X = np.random.RandomState(0).normal(size=(9, 3))
    points = Points(X, np.resize([1.0, -1], 9), features=("a", "<b>", "密度"), classes=("是", "否"))
    state = Playground(points, Points(X[:2], points.y[:2]))
    state = state.with_settings(order="random", seed=7, rate=0.1, start=[1, 2, 3, 4], picks=[2], standardize=True)
    saved = from_code(to_code(stored.to_saved(state, language="zh", step=4, layers={"line": False})))
    assert (saved.language, saved.step, saved.layers) == ("zh", 4, {"line": False})
    back = stored.from_saved(Playground(), saved)
    assert (back.settings(), back.points.X.tobytes()) == (state.settings(), X.tobytes())
    assert (back.points.features, back.points.classes) == (points.features, points.classes)
    assert back.test.X.tolist() == X[:2].tolist()


def test_an_empty_board_can_be_saved():
    assert Tab(s=Tab().do({"kind": "clear"}).link()).situation.state.points.X.shape == (0, 2)


def test_no_cut_or_edited_link_opens():
    code = to_code(SavedScene(points=presets.generate(datasets.warm_up)))
    for place in range(2, len(code) - 6):
        for damaged in (code[:place], code[:place] + ("A" if code[place] != "A" else "g") + code[place + 1 :]):
            with pytest.raises(Refusal, match="cut off or has been edited"):
                from_code(damaged)


def test_200_points_fit_a_link_and_2000_are_sent_to_the_scene_file():
    few, many = (SavedScene(points=presets.generate(datasets.moons, size=size)) for size in (200, 2000))
    assert len(link(few, "https://perceptron-lab.example/")) < 2000
    with pytest.raises(Refusal, match="scene file"):
        link(many, "")


def test_a_newer_version_is_named():
    with pytest.raises(Refusal, match="newer version"):
        from_file(json.dumps(example() | {"version": 3}).encode())


JUNK = [None, "x", -1, 1e99, [], [[1], [1, 2]], {"a": 1}, ["\ud800"], [float("nan")], True]


@pytest.mark.parametrize("junk", sampled(JUNK, every=4))
def test_junk_in_any_place_is_refused_or_harmless(junk):
    good = example() | {
        "settings": {"rate": 2, "start": [0, 0, 1], "order": "first"},
        "step": 1,
        "page": "",
        "layers": {},
        "test": None,
    }
    good["points"] |= {"features": ["a", "b"], "classes": ["c", "d"], "target": [1, 1, 1], "origin": ""}
    good["test"] = good["points"]
    changed = [good | {key: junk} for key in good]
    changed += [
        good | {part: good[part] | {key: junk}} for part in ("points", "settings", "test") for key in good[part]
    ]
    refused, untouched = 0, Tab().state
    for document in [*changed, *(document | {"version": 1} for document in changed)]:
        tab = Tab(s=base64.urlsafe_b64encode(zlib.compress(json.dumps(document).encode())).decode())
        refused += bool(tab.notice)
        assert tab.state == (untouched if tab.notice else Tab(s=tab.link()).state)
    assert refused > len(changed) / 2


@pytest.mark.parametrize(
    "filling", [b" " * 2**25, b"[]," * 10**6, b"0," * 9 * 10**6], ids=["spaces", "lists", "numbers"]
)
def test_a_link_that_unpacks_to_something_huge_is_refused(filling):
    with pytest.raises(Refusal, match="too large"):
        from_code(base64.urlsafe_b64encode(zlib.compress(b"[" + filling + b"0]")).decode())


def test_too_many_rows_are_refused():
    document = example() | {"points": {"columns": [[0] * 50_001], "y": [1] * 50_001}}
    with pytest.raises(Refusal, match="50,000 rows"):
        from_file(json.dumps(document).encode())

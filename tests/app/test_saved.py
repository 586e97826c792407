import base64
import json
import zlib
from pathlib import Path

import numpy as np
import pytest

from lab.files.exports import link
from lab.files.saved import Saved, from_code, from_file, to_code, to_file
from lab.learners.training import train
from lab.limits import Refusal
from lab.state import presets
from lab.state.scene import Points, Scene
from lab.state.settings import Settings
from simulator import datasets

SAMPLES = Path(__file__).with_name("samples")


def example():
    return json.loads(to_file(Saved(Scene(presets.generated(datasets.example_2_1)), "en")))


def test_everything_comes_back_to_the_last_bit():
    stream = np.random.RandomState(0)
    points = Points(
        stream.normal(size=(9, 3)), np.resize([1.0, -1], 9), features=("a", "<b>", "密度"), classes=("是", "否")
    )
    settings = Settings().changed(order="random", seed=7, rate=0.1, start=[1, 2, 3, 4], picks=[2], standardize=True)
    saved = from_code(to_code(Saved(Scene(points, settings, Points(points.X[:2], points.y[:2])), "zh", 4, "pocket")))
    assert (saved.language, saved.step, saved.page, saved.scene.settings) == ("zh", 4, "pocket", settings)
    assert saved.scene.points.X.tobytes() == points.X.tobytes()
    assert (saved.scene.points.features, saved.scene.points.classes) == (points.features, points.classes)
    assert saved.scene.test_points.X.tolist() == points.X[:2].tolist()


def test_an_empty_board_can_be_saved():
    saved = from_code(to_code(Saved(Scene(Points(np.empty((0, 2)), np.empty(0))), "en")))
    assert saved.scene.points.X.shape == (0, 2)


def test_a_version_1_link_still_opens_with_version_1_defaults():
    saved = from_code((SAMPLES / "v1-link.txt").read_text().strip())
    assert (saved.step, saved.language, saved.scene.points.X.tolist()) == (4, "zh", [[3, 3], [4, 3], [1, 1]])
    defaults = {"algorithm": "pla", "order": "cyclic", "rate": 1, "budget": 1000, "seed": 0, "on_line": "mistake"}
    defaults |= {"start": (), "picks": (), "standardize": False, "holdout": 0, "split_seed": 0}
    assert defaults.items() <= vars(saved.scene.settings).items()


def test_a_version_1_file_still_replays_its_seeded_split_and_order():
    trained = train(from_file((SAMPLES / "v1-scene.json").read_bytes()).scene)
    assert np.flatnonzero(trained.data.held).tolist() == [1, 6, 12, 14, 19]
    assert trained.run.picked.tolist() == [10, 0, 2, 10, 0, 1, 2, 13, 2, 8, 10, 12]


def test_no_cut_or_edited_link_opens():
    code = to_code(Saved(Scene(presets.generated(datasets.warm_up)), "en"))
    for place in range(2, len(code) - 6):
        for damaged in (code[:place], code[:place] + ("A" if code[place] != "A" else "g") + code[place + 1 :]):
            with pytest.raises(Refusal, match="cut off or has been edited"):
                from_code(damaged)


def test_200_points_fit_a_link_and_2000_are_sent_to_the_scene_file():
    few, many = (Saved(Scene(presets.generated(datasets.moons, size=size)), "en") for size in (200, 2000))
    assert len(link(few, "https://perceptron-lab.example/")) < 2000
    with pytest.raises(Refusal, match="scene file"):
        link(many, "")


def test_a_newer_version_is_named():
    with pytest.raises(Refusal, match="newer version"):
        from_file(json.dumps(example() | {"version": 2}).encode())


@pytest.mark.parametrize("junk", [None, "x", -1, 1e99, [], [[1], [1, 2]], {"a": 1}, ["\ud800"], [float("nan")], True])
def test_junk_in_any_place_is_refused_or_harmless(junk):
    good = example() | {
        "settings": {"rate": 2, "start": [0, 0, 1], "order": "first"},
        "step": 1,
        "page": "",
        "test": None,
    }
    good["points"] |= {"features": ["a", "b"], "classes": ["c", "d"], "target": [1, 1, 1], "origin": ""}
    good["test"] = good["points"]
    changed = [good | {key: junk} for key in good]
    changed += [
        good | {part: good[part] | {key: junk}} for part in ("points", "settings", "test") for key in good[part]
    ]
    for document in changed:
        try:
            scene = from_file(json.dumps(document).encode()).scene
        except Refusal:
            continue
        assert from_file(to_file(Saved(scene, "en"))).scene.settings == scene.settings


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

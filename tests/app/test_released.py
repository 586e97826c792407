"""Links and scenes of each released format, as its release wrote them, with what its board then showed."""

import json
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import numpy as np
import pytest

from lab.catalogue import PAGES
from lab.files import format_1
from lab.learners import LEARNERS
from tests.course import released
from tests.tab import Tab

SAMPLES = Path(__file__).with_name("samples")
EVERY_PART = json.loads((SAMPLES / "v1-every-part.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("sample", EVERY_PART, ids=lambda sample: f"{sample['page']}/{sample['part']}")
def test_a_link_to_any_part_gives_the_run_that_it_gave_and_so_does_its_new_link(sample):
    old = Tab(sample["page"], s=sample["code"])
    again = Tab(**old.address) if sample["part"] == "exercises" else Tab(sample["page"], s=old.link())
    for tab in (old, again):
        readings = tab.readings()
        assert (tab.notice, tab.address.get("part", "")) == ("", sample["part"])
        assert [readings[name] for name in ("steps", "ending", "readouts")] == [
            sample[name] for name in ("steps", "ending", "readouts")
        ]


@pytest.mark.parametrize("by", ["link", "scene"])
@pytest.mark.parametrize("sample", [*released("format-1.json"), *released("format-2.json")])
def test_the_released_samples_open_whole(sample, by):
    url, scene, board = urlsplit(sample["link"]), sample["scene"], sample["board"]
    if by == "link":
        tab = Tab(url.path, **dict(parse_qsl(url.query)))
    else:
        tab = Tab(language=scene["language"]).open(json.dumps(scene).encode())
    readings, step = tab.readings(), tab.opened["step"]
    found = {
        "points": tab.answer["trainedOn"],
        "step": readings["steps"] if step is None else step,
        "steps": readings["steps"],
        "ending": readings["ending"],
    }
    assert {name: str(value) for name, value in found.items() if board[name] is not None} == {
        name: value for name, value in board.items() if value is not None
    }
    assert (tab.language, tab.notice) == (scene["language"], "")
    if sample["said"] is not None:
        assert (readings["verdict"] or "").split() == sample["said"].split()


def test_the_defaults_of_format_1_still_hold():
    tab = Tab(s=(SAMPLES / "v1-link.txt").read_text().strip())
    state = tab.situation.state
    assert (tab.opened["step"], tab.language, state.points.X.tolist()) == (4, "zh", [[3, 3], [4, 3], [1, 1]])
    defaults = {"algorithm": "pla", "order": "cyclic", "rate": 1, "seed": 0, "on_line": "mistake"}
    defaults |= {"start": (), "picks": (), "standardize": False, "holdout": 0, "split_seed": 0}
    assert defaults.items() <= vars(state).items()
    assert state.budget_without_passes == 1000


def test_a_file_still_replays_its_seeded_split_and_order():
    state = Tab().open((SAMPLES / "v1-scene.json").read_bytes()).situation.state
    trained = LEARNERS[state.algorithm].train(state)
    assert np.flatnonzero(trained.data.is_test).tolist() == [1, 6, 12, 14, 19]
    assert trained.run.picked.tolist() == [10, 0, 2, 10, 0, 1, 2, 13, 2, 8, 10, 12]


def test_every_setting_is_migrated_to_one_that_its_part_has():
    for page, parts in format_1.PARTS.items():
        for name, (_example, settings) in parts.items():
            part = PAGES[page].part(name)
            assert part.name == name
            assert {setting.split(">")[-1] for setting in settings.split()} <= part.state.checks().keys()

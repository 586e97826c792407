"""A long random walk over every activity, against a model that is only lists and dictionaries."""

import copy
import json
import random

import pytest

from lab import engine
from lab.activities.on_points import OnPoints
from lab.catalogue import BOARDS
from lab.resources import cache
from scripts.tab import decoded
from simulator import datasets
from tests.sweeps import sampled
from tests.tab import Tab

PLACES = [(page.name, part) for page in BOARDS.values() for part in page.parts]
SETS = {"XOR": datasets.xor_gate(), "Li Hang, exercise 7.2": datasets.exercise_7_2(), "Wide gap": datasets.wide_gap()}
GOOD = {
    "order": ["cyclic", "first"],
    "seed": [0, 1, 2],
    "budget": [5, 20],
    "rate": [0.5, 2.0],
    "algorithm": ["pla", "pocket", "max-margin"],
    "holdout": [0.0, 0.25],
    "C": [3.0, 30.0],
    "scale": [1.0, 2.0],
    "gap": [0.35, 1.0],
    "units": [1, 2],
    "smoothing": [1, 2],
    "message": ["win", "lunch at noon"],
    "dimension": [1, 2],
    "each_check": [False, True],
    "question": [1, 2, 3],
    "challenge": [1, 2, 3],
    "runs": [2, 3],
    "form": [1, 2, 3],
    "bins": [2, 3],
}
WIDE = [[*((7 * row + column**2) % 19 for column in range(9)), 1 if row % 3 else -1] for row in range(600)]


def rows_of(points):
    return [[*x, y] for x, y in zip(points.X.tolist(), points.y.tolist(), strict=True)]


def rows_in(state):
    return state.rows.tolist() if isinstance(state, OnPoints) else None


def takes(part, name):
    """Two parts may have a setting of one name, with different options."""
    check = part.state.checks().get(name)
    return check and all(value in getattr(check, "options", [value]) for value in GOOD[name])


def untouched(part):
    state = part.state()
    return {"settings": {}, "rows": rows_in(state)}


class Walk:
    def __init__(self, seed):
        self.random, self.tab, self.model = random.Random(seed), Tab(), {}
        self.page, self.part = PLACES[0]
        self.links = []

    @property
    def now(self):
        return self.model.setdefault(self.tab.activity, untouched(self.part))

    def row(self):
        return [self.random.randint(-4, 4), self.random.randint(-4, 4), self.random.choice([1, -1])]

    def take(self, rows):
        self.now["rows"] = copy.deepcopy(rows)
        self.now["settings"].pop("holdout", None)

    def action(self):
        """A random action, after doing it to the model."""
        now, choose = self.now, self.random.choice
        rows, flat = now["rows"], now["rows"] is not None and all(len(row) == 3 for row in now["rows"])
        kinds = ["set"] * 4 + ["bad", "reset"] + ([] if rows is None else ["dataset", "clear", "copy"])
        kind = choose(kinds + (["add", "add", "paste"] if flat else []) + (["move", "remove"] if flat and rows else []))
        if kind == "set":
            name = choose([name for name in GOOD if takes(self.part, name)] or ["absent"])
            now["settings"] |= {name: (value := choose(GOOD.get(name, [0])))} if name in GOOD else {}
            return {"kind": "set", "values": {name: value if name in GOOD else 0}}
        if kind == "bad":
            return {"kind": "set", "values": {choose(list(GOOD)): choose([{}, [-1]])}}
        if kind == "reset":
            now |= untouched(self.part)
            return {"kind": "reset"}
        if kind in ("dataset", "clear"):
            name = choose(list(SETS))
            self.take(rows_of(SETS[name]) if kind == "dataset" else [])
            return {"kind": kind, "values": {"name": name}}
        if kind == "copy":
            if self.tab.activity == "playground":
                return self.action()
            copied = self.model.get("playground", untouched(PLACES[0][1]))["rows"]
            if self.page != "write" or all(len(row) == 3 for row in copied):  # Code runs only on two features.
                self.take(copied)
            return {"kind": "copy", "from": {"address": {"page": ""}, "state": self.tab.states["playground"]}}
        if kind == "paste":
            rows += (added := [self.row(), self.row()])
            return {"kind": "paste", "text": "\n".join(f"{x}, {y}, {c}" for x, y, c in added), "at": None, "label": 1}
        index = len(rows) if kind == "add" else self.random.randrange(len(rows))
        old, new = None if kind == "add" else rows[index], None if kind == "remove" else self.row()
        rows[index : index + 1] = [new] if new else []
        return {"kind": "edit", "index": index, "old": old, "new": new}

    def step(self):
        """Do one random thing, and return how many actions it was."""
        tab, roll = self.tab, self.random.random()
        if roll < 0.2:
            self.page, self.part = self.random.choice(PLACES)
            tab.go(self.page, part=self.part.name)
        elif (
            roll < 0.27
        ):  # A restart: the server's cache is gone, and the state has been through the browser's storage.
            cache.clear()
            tab.states = json.loads(json.dumps(tab.states))
            tab.do()
        elif roll < 0.3 and tab.activity == "playground":
            tab.open("\n".join(",".join(map(str, row)) for row in WIDE).encode())
            self.take(WIDE)
        elif roll < 0.33 and len(self.now["rows"] or []) < 100:
            self.links.append((self.page, self.part, tab.link(), copy.deepcopy(self.now)))
        elif roll < 0.36 and self.links:
            self.page, self.part, code, then = self.random.choice(self.links)
            tab.go(self.page, s=code)
            self.model[tab.activity] = copy.deepcopy(then)
        else:
            actions = [self.action() for _ in range(self.random.randint(1, 6))]
            request = {"kind": "view", **tab.subject, "actions": actions, "brief": True}
            tab.do(*actions)
            if roll > 0.85:  # The answer was lost, so the same request comes again.
                again = decoded(engine.answer(json.loads(json.dumps(request)), tab.name))
                assert again.get("state", tab.state) == tab.state
            return len(actions)
        return 1

    def check(self):
        state, defaults = self.tab.situation.state, self.part.state()
        for name in GOOD.keys() & state.checks().keys():
            assert getattr(state, name) == self.now["settings"].get(name, getattr(defaults, name)), name
        assert self.now["rows"] == rows_in(state)


@pytest.mark.parametrize("seed", sampled(range(3), every=3))
def test_the_state_always_equals_the_models_and_no_activity_changes_another(seed):
    walk, actions = Walk(seed), 0
    while actions < 1500:
        actions += walk.step()
        walk.check()
    for walk.page, walk.part in PLACES:
        walk.tab.go(walk.page, part=walk.part.name)
        walk.check()
        # An activity that this tab never changed is as a new visitor finds it, after all that the server has seen.
        new = Tab(walk.page, part=walk.part.name)
        assert new.state["settings"] in ({}, {"step": walk.part.name})  # The steps of code share one state.
        assert new.situation.state.untouched
    assert len(walk.model) > 30

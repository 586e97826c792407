"""A random walk in a real browser, through a network that delays, stalls and cuts, against a simple model."""

import random
from itertools import product

import pytest
from playwright.sync_api import expect

from scripts.driving import Lab
from simulator import datasets

ROWS = """(rows) => JSON.stringify([...document.querySelectorAll("[data-testid=points] tbody tr")]
  .map((row) => [...row.querySelectorAll("input, select")].map((field) => +field.value))) === JSON.stringify(rows)"""
EXAMPLES = {"": datasets.warm_up(), "triangle": datasets.triangles(), "gradient": datasets.triangles()}
NAMES = {"triangle": "Triangle", "gradient": "Gradient"}


def rows_of(data):
    return [[*x, y] for x, y in zip(data.X.tolist(), data.y.tolist(), strict=True)]


class Walk:
    def __init__(self, lab, network, seed):
        self.lab, self.network, self.random = lab, network, random.Random(seed)
        # For each part: its versions as (rows, budget), and which of them is the present one.
        self.versions = {part: [(rows_of(data), 1000)] for part, data in EXAMPLES.items()}
        self.present = dict.fromkeys(EXAMPLES, 0)
        self.trail, self.budgets = [""], iter(range(11, 999))
        taken = {tuple(x) for data in [*EXAMPLES.values(), datasets.wide_gap()] for x in data.X.tolist()}
        self.spots = [spot for spot in product(range(-4, 5), repeat=2) if spot not in taken]
        self.random.shuffle(self.spots)
        lab.tick("Whole numbers")

    @property
    def part(self):
        return self.trail[-1]

    @property
    def now(self):
        return self.versions[self.part][self.present[self.part]]

    def did(self, rows, budget):
        self.present[self.part] += 1
        self.versions[self.part][self.present[self.part] :] = [(rows, budget)]

    def work(self):
        lab, (rows, budget), at = self.lab, self.now, self.present[self.part]
        can = (
            ["click", "click", "paste", "budget"]
            + ["undo"] * 2 * (at > 0)
            + ["redo"] * 3 * (at + 1 < len(self.versions[self.part]))
        )
        match self.random.choice(can + ["data"] * (rows != rows_of(datasets.wide_gap()))):
            case "click":
                lab.click(*(spot := self.spots.pop()))
                self.did([*rows, [*spot, 1]], budget)
            case "paste":
                lab.paste("{}, {}, -1".format(*(spot := self.spots.pop())))
                self.did([*rows, [*spot, -1]], budget)
            case "budget":
                lab.set("Budget of updates", budget := next(self.budgets))
                self.did(rows, budget)
            case "data":
                lab.press("Data", "Wide gap", "Data")
                self.did(rows_of(datasets.wide_gap()), budget)
            case name:
                lab.page.keyboard.press("Control+z" if name == "undo" else "Control+y")
                self.present[self.part] += 1 if name == "redo" else -1

    def move(self):
        if len(self.trail) > 1 and self.random.random() < 0.4:
            self.lab.page.go_back()
            self.trail.pop()
        elif not self.part:
            self.lab.turn_to("update?part=triangle", "triangle")
            self.trail.append("triangle")
        elif self.random.random() < 0.5:
            self.trail.append("gradient" if self.part == "triangle" else "triangle")
            self.lab.choose(NAMES[self.part])
        else:
            self.lab.visit("Playground")
            self.trail.append("")

    def check(self):
        if self.part:
            self.lab.wait(part=self.part)
            self.lab.free_play()
        self.lab.wait(part=self.part, points=len(self.now[0]))
        self.lab.settle()
        self.lab.page.wait_for_function(ROWS, arg=self.now[0])
        expect(self.lab.frame.get_by_label("Budget of updates")).to_have_value(str(self.now[1]))


@pytest.mark.sweeps
@pytest.mark.parametrize("seed", range(2))
def test_the_board_always_ends_up_where_the_model_is(far_lab, network, seed):
    walk = Walk(far_lab, network, seed)
    troubles = ["none", "delay", "stall", "cut", "offline", "restart", "reload"]
    walk.random.shuffle(troubles)
    for trouble in troubles:
        network.delay = 0.4 * (trouble in ("delay", "cut", "restart", "reload"))
        if trouble == "stall":
            network.stall(3.5)
        if trouble == "offline":
            network.go_offline()
        for _ in range(walk.random.randint(2, 5)):
            walk.work()
        if trouble == "cut":
            network.cut()
        if trouble == "restart":
            network.restart()
        if trouble != "stall":
            network.mend()
        if trouble == "reload":
            far_lab.page.reload()
            Lab(far_lab.page)
        walk.check()
        walk.move()
        walk.check()

"""The homework experiments, against the published figures. Each tolerance is about four standard errors."""

import numpy as np
import pytest

from lab.playground.experiment import Experiment
from lab.state import presets
from lab.state.points import Points
from lab.state.scene import Scene
from simulator import datasets
from tests.course import course_file, course_table
from tests.sweeps import sampled, sweep
from tests.tab import Tab


def run_experiment(points, test=None, runs=0, fresh_size=0, **settings):
    experiment = Experiment(Scene(points, test).with_settings(**settings), runs, fresh_size)
    experiment.advance(np.inf)
    return experiment


def test_shuffled_runs_on_lins_homework_average_40_updates():
    updates = run_experiment(Points(*course_table("hw1_15_train.dat")), runs=500, fresh_size=0).column("updates")
    assert updates.mean() == pytest.approx(40, abs=2.2)


def test_test_errors_on_lins_noisy_homework():
    train, test = (Points(*course_table(f"hw1_18_{part}.dat")) for part in ("train", "test"))
    short, long = (
        run_experiment(train, test, order="random", budget=budget, runs=300, fresh_size=0) for budget in (50, 100)
    )
    assert short.column("pocket_error").mean() == pytest.approx(0.133, abs=0.007)
    assert short.column("pla_error").mean() == pytest.approx(0.35, abs=0.04)
    assert long.column("pocket_error").mean() == pytest.approx(0.116, abs=0.004)
    assert not short.column("converged").any()


@pytest.mark.parametrize(("size", "updates", "error"), sampled([(10, (7, 14), 0.11), (100, (80, 170), 0.013)], every=2))
def test_fresh_samples_from_a_target_line(size, updates, error):
    points = presets.generate(datasets.warm_up)
    experiment = run_experiment(points, order="random", budget=100_000, runs=500, fresh_size=size)
    assert updates[0] < experiment.column("updates").mean() < updates[1]
    assert experiment.column("pla_error").mean() == pytest.approx(error, rel=0.15)
    better = experiment.column("max_margin_error") < experiment.column("pla_error")
    assert better.mean() == pytest.approx(0.62, abs=0.09)


def test_results_do_not_depend_on_how_the_work_is_cut_up():
    whole = run_experiment(presets.generate(datasets.thin_gap), runs=20, fresh_size=0)
    sliced = Experiment(whole.scene, 20)
    while not sliced.finished:
        sliced.resume(0.001)
    assert repr(sliced.rows) == repr(whole.rows)


def final_readings(tab):
    while tab.answer["show"]["unfinished"]:
        tab.do()
    return tab.readings()


@sweep("runs", 16, 100)
def test_the_default_budget_cuts_no_run_short_on_separable_points(runs):
    data = course_file("ntu2023_hw1_train.dat").read_bytes()
    tab = Tab().open(data).set(order="random", on_line="negative", runs=runs).go("compare", part="experiment")
    readings = final_readings(tab)
    assert (float(readings["grid"][0][2]), readings["grid"][0][3]) == (
        pytest.approx(1100, abs=600 / runs**0.5),
        str(runs),
    )
    assert readings["story"][0] == "Every run went on until PLA converged."
    for budget, floors in ((1200, [True, False]), (900, [True, True])):
        row = final_readings(tab.set(budget=budget))["grid"][0]
        assert ([cell.startswith("≥") for cell in row[1:3]], row[3]) == (floors, str(runs))
    assert row[2] == "≥ 900"


def test_on_inseparable_points_there_is_no_count_of_updates_to_give():
    readings = final_readings(Tab("compare", part="experiment").data("XOR").set(runs=10))
    assert [row[0] for row in readings["grid"]] == ["Training error: PLA", "Training error: Pocket"]
    assert readings["story"][0].startswith("No line separates these points")


@pytest.mark.parametrize("share", [0.9, 0.6])
def test_holding_a_whole_class_out_is_refused_as_in_the_playground(share):
    tab = Tab().data("Li Hang, example 2.1").set(holdout=share)
    refusal = tab.readings()["prompt"]
    assert "all of one class" in refusal
    assert tab.go("compare", part="experiment").readings()["prompt"] == refusal


def test_the_csv_holds_every_run_even_while_they_are_running(monkeypatch):
    monkeypatch.setattr("lab.playground.histograms.SLICE_SECONDS", 0)
    tab = Tab("compare", part="experiment").data("Thin gap", size=200).set(runs=50)
    assert tab.answer["show"]["unfinished"]
    assert len(b"".join(tab.export("results.csv")).splitlines()) == 51

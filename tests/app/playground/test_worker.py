"""How the engine runs jobs in a browser, where it has one thread."""

import json

import pytest

from lab.engine import viewing, worker
from lab.resources import cache
from scripts.tab import decoded

LONG_RUN = [{"kind": "dataset", "values": {"name": "XOR"}}, {"kind": "set", "values": {"budget": 99_998}}]


def ask(report, **request):
    return decoded(worker.answer(json.dumps({"kind": "view", "address": {"page": ""}, **request}), report))


def test_light_work_reports_nothing():
    assert ask(lambda _share: pytest.fail("It reported."))["trainedOn"] == 12


def test_a_job_reports_how_far_it_is_and_stops_once_it_is_not_wanted(monkeypatch):
    monkeypatch.setattr(worker, "REPORT_SECONDS", 0)
    cache.clear()
    shares = []

    def wanted_until_half_way(share):
        shares.append(share or 0)
        return shares[-1] < 0.5

    assert "pending" in ask(wanted_until_half_way, actions=LONG_RUN, patient=True)
    assert shares == sorted(shares)
    assert shares[-2] < 0.5 <= shares[-1] < 0.6
    assert ask(lambda _share: True, actions=LONG_RUN, patient=True)["show"]["steps"] == 99_998


def test_a_fault_is_told_but_a_lack_of_memory_ends_the_worker(monkeypatch):
    def fail(_request):
        raise errors.pop()

    errors = [MemoryError, KeyError]
    monkeypatch.setattr(viewing, "view", fail)
    assert ask(None)["failed"]
    with pytest.raises(MemoryError):
        ask(None)

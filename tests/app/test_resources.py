"""The cache, the queue of heavy jobs and the arrival of files, which all visitors share."""

import json
import threading
from contextlib import suppress

import numpy as np
import pytest
from cachetools import TTLCache

from lab import engine, limits
from lab.files.exports import PIECE_BYTES
from lab.lessons.convergence import bound
from lab.resources import cache, jobs, pool, uploads
from scripts.tab import decoded
from simulator import progress
from tests.course import course_file
from tests.tab import Tab

PATIENCE = 30  # seconds after which a wait has failed


def table(rows, features, seed=0):
    X = np.random.RandomState(seed).randint(-99, 100, (rows, features))
    return "\n".join(",".join(map(str, [*x, 1 if x.sum() > 0 else -1])) for x in X).encode()


class Endless:
    """A heavy job that runs until it is let go or stopped."""

    def __init__(self):
        self.started, self.release, self.ended = threading.Event(), threading.Event(), threading.Event()

    def __call__(self):
        jobs.defer_if_heavy(np.inf)
        try:
            while not self.release.wait(0.005):
                progress.report(0.25)
                self.started.set()
            return b"done"
        finally:
            self.ended.set()


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(pool, "WAIT_SECONDS", 0.01)


def result(asker, work):
    """Ask until the job is done, as a browser does."""
    while True:
        with suppress(jobs.Pending):
            return pool.run(asker, "request", work)


def start(asker):
    pending(asker, job := Endless())
    assert job.started.wait(PATIENCE)
    return job


def pending(asker, work):
    with pytest.raises(jobs.Pending) as waiting:
        pool.run(asker, "request", work)
    return waiting.value


def test_heavy_jobs_take_turns_and_light_work_does_not_wait_for_them():
    first, second = start("first"), Endless()
    assert pending("first", first) == jobs.Pending(ahead=0, share=0.25)
    assert (pending("second", second).ahead, second.started.is_set()) == (1, False)
    assert Tab().add([1, 1, 1]).answer["trainedOn"] == 13
    first.release.set()
    second.release.set()
    assert [result("first", first), result("second", second)] == [b"done", b"done"]


def test_a_job_stops_when_its_asker_asks_for_something_else():
    job = start("asker")
    assert pool.run("asker", "another request", lambda: b"light") == b"light"
    assert job.ended.wait(PATIENCE)


def test_a_job_stops_when_nobody_asks_for_it(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(pool, "_jobs", TTLCache(10, pool._jobs.ttl, timer=lambda: clock[0]))
    job = start("gone")
    for _ask in range(3):
        clock[0] += 0.9 * pool.FORGET_SECONDS
        assert (pending("gone", None).share, job.ended.is_set()) == (0.25, False)
    clock[0] += 1.1 * pool.FORGET_SECONDS
    assert job.ended.wait(PATIENCE)


def test_work_that_did_not_say_that_it_is_heavy_moves_to_the_pool_all_the_same():
    def work():
        while threading.current_thread() is threading.main_thread():
            progress.report()
        return b"in the pool"

    assert result("asker", work) == b"in the pool"


def test_the_new_state_does_not_wait_for_a_heavy_picture():
    actions = [{"kind": "dataset", "values": {"name": "XOR"}}, {"kind": "set", "values": {"budget": 99_999}}]
    answer = decoded(engine.answer({"kind": "view", "address": {"page": ""}, "actions": actions}))
    assert (answer["heavy"], answer["state"]["settings"]) == (True, {"budget": 99_999})


def test_nor_does_it_when_a_large_file_has_to_be_read_again_first():
    tab = Tab().open(contents := table(20_000, 12)).set(budget=200)
    cache.clear()
    tab.upload(contents)
    while "pending" in (answer := decoded(engine.answer({"kind": "view", **tab.subject}, "asker"))):
        pass
    assert (answer["heavy"], bool(answer["tools"])) == (True, True)


def test_the_cache_keeps_to_its_budget_and_drops_what_was_used_longest_ago():
    third = np.empty(limits.CACHE_BYTES // 3 - 1000, np.uint8)
    for name in "abc":
        cache.keep(name, third)
    cache.recall("a")
    cache.keep("d", third)
    assert [cache.recall(name) is third for name in "abcd"] == [True, False, True, True]
    cache.clear()


def test_a_file_waits_for_room_and_one_that_has_room_keeps_it():
    uploads._arriving.clear()  # Other tests leave files half sent.
    size = limits.ARRIVING_BYTES // 2
    assert [uploads.receive(name, size, 0, b"x") for name in "ab"] == [1, 1]
    with pytest.raises(jobs.Pending):
        uploads.receive("c", size, 0, b"x")
    assert uploads.receive("a", size, 0, b"x") == 1  # A piece that comes twice counts once.
    for name in "ab":
        assert uploads.read(uploads.receive(name, size, 1, name.encode() * (size - 1)))[:2] == b"x" + name.encode()
    assert len(uploads.read(uploads.receive("c", 2, uploads.receive("c", 2, 0, b"x"), b"y"))) == 2
    cache.clear()


def test_large_data_stays_out_of_the_state_and_is_read_again_when_the_server_has_lost_it():
    tab = Tab().open(table(20_000, 12)).set(budget=20)
    readings = tab.readings()
    assert len(json.dumps(tab.state)) < 500
    cache.clear()
    assert "missing" in decoded(engine.answer({"kind": "view", **tab.subject}))
    assert tab.do().readings() == readings


def test_a_large_scene_and_its_test_data_come_back_whole():
    tab = Tab()
    tab.open(table(3000, 5), testing="file", test_file=tab.upload(table(2000, 5, seed=1))).set(budget=20)
    other = Tab().open(b"".join(tab.export("scene")))
    cache.clear()
    assert other.do().readings() == tab.do().readings()
    assert "/2000" in other.readings()["readouts"][-1]


def test_a_long_step_table_leaves_in_small_pieces():
    pieces = Tab().open(course_file("sonar.csv").read_bytes()).set(budget=2000).export("csv")
    assert (len(pieces) > 1, max(map(len, pieces)) < PIECE_BYTES) == (True, True)
    head, *rows = b"".join(pieces).splitlines()
    assert (head.count(b"Update"), [int(row.split(b",")[0]) for row in rows]) == (1, list(range(2001)))


def test_the_proofs_bound_is_worked_out_once(monkeypatch):
    calls, novikoff = [], bound.novikoff
    monkeypatch.setattr(bound, "novikoff", lambda *given: calls.append(1) or novikoff(*given))
    tab = Tab("convergence").data("Wide gap")
    before = len(calls)
    tab.set(order="first").do().export("csv")
    assert len(calls) == before > 0

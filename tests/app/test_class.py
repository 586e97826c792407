"""A live class: the browser's own modules, in Node, against the engine. The tests are in `tests/js/class/`."""

import base64
import json
import subprocess
from pathlib import Path

import pytest

from lab import engine
from lab.engine import classes as polls
from lab.lectures import classes

FOLDER = Path(__file__).parents[1] / "js" / "class"


@pytest.fixture
def run(monkeypatch):
    def restart():
        for held in (classes._classes, classes._ended, classes._students):
            held.clear()
        monkeypatch.setattr(classes, "_guesses", classes.Allowance())

    def run(script, *arguments):
        """Each line from the script is a request with the time of day, or a restart. An assertion goes to stderr."""
        restart()
        command = ["node", FOLDER / script, *map(str, arguments)]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as node:
            for message in map(json.loads, node.stdout):
                if message == "restart":
                    restart()
                    continue
                monkeypatch.setattr(polls, "_now", lambda now=message["time"]: now)
                node.stdin.write(base64.b64encode(engine.answer(message["request"], "asker")) + b"\n")
                node.stdin.flush()
        return node.returncode

    return run


def test_what_goes_wrong_in_a_classroom_leaves_the_count_true(run):
    assert run("mishaps.js") == 0


@pytest.mark.parametrize("seed", range(4))
def test_over_a_random_walk_no_answer_that_was_called_counted_is_missing(run, seed):
    assert run("walk.js", seed) == 0

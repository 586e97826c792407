"""A live class: the browser's own modules, in Deno, against the engine. The tests are in `web/tests/class/`."""

import base64
import json
import subprocess
from pathlib import Path

import pytest
from deno import find_deno_bin

from lab import engine
from lab.engine import classes as polls
from lab.lectures import classes

FOLDER = Path(__file__).parents[2] / "web" / "tests" / "class"


@pytest.fixture
def run(monkeypatch):
    def restart():
        for held in (classes._classes, classes._ended, classes._students):
            held.clear()
        monkeypatch.setattr(classes, "_guesses", classes.Allowance())

    def run(script, *arguments):
        """Each line from the script is a request with the time of day, or a restart. An assertion goes to stderr."""
        restart()
        command = [find_deno_bin(), "run", "--frozen", FOLDER / script, *map(str, arguments)]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as deno:
            for message in map(json.loads, deno.stdout):
                if message == "restart":
                    restart()
                    continue
                monkeypatch.setattr(polls, "_now", lambda now=message["time"]: now)
                deno.stdin.write(base64.b64encode(engine.answer(message["request"], "asker")) + b"\n")
                deno.stdin.flush()
        return deno.returncode

    return run


def test_what_goes_wrong_in_a_classroom_leaves_the_count_true(run):
    assert run("mishaps.ts") == 0


@pytest.mark.parametrize("seed", range(4))
def test_over_a_random_walk_no_answer_that_was_called_counted_is_missing(run, seed):
    assert run("walk.ts", seed) == 0

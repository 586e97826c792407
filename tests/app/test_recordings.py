"""A lecture with no server answers as the engine does: `recordings.ts`, in Deno, against the engine."""

import json
import random
import subprocess
from pathlib import Path

import deno

from lab.activities.attempts import Attempt
from tests.tab import Tab

BOOK = {"state": {"settings": {"order": "first"}, "points": {"columns": [[3, 4, 1], [3, 3, 1]], "y": [1, 1, -1]}}}
OWN_CHOICE = {"picture": "none", "question": "choice", "options": "a\nb\nc", "right": 2}
LESSON_CHOICE = {"page": "lines", "part": "beans", "card": "new"}
CHOICES = [
    OWN_CHOICE,
    OWN_CHOICE | {"right": 0},
    LESSON_CHOICE,
    {"page": "practice", "part": "why"},
    {"page": "lines", "part": "hand", "card": "bias"},
]
OTHERS = [
    BOOK | {"first": 1, "question": "update"},
    BOOK | {"first": 4, "question": "mistakes"},
    BOOK | {"question": "line"},
    {"page": "lines", "part": "beans", "card": "drag"},
    {"page": "update", "part": "book", "card": "second"},
    {"page": "practice"},
]
REPLAY = Path(__file__).parents[2] / "web/tests/replay_recordings.ts"
TAB = Tab()


def gesture(name, *words):
    return {"kind": "gesture", "name": name, "step": 0, "words": words}


def online(state, actions=()):
    return TAB.ask("view", address={"page": "lecture"}, known="en lecture", state=state, actions=actions)


def offline(versions_by_card):
    cases = []
    for card, versions in versions_by_card:
        recording = TAB.ask("record", state={"card": card})
        cases.append({"card": card, "sizes": recording["sizes"], "bytes": [*recording["bytes"]], "versions": versions})
    command = [deno.find_deno_bin(), "run", "--no-config", REPLAY]
    return json.loads(subprocess.run(command, input=json.dumps(cases).encode(), capture_output=True, check=True).stdout)


def essentials(answer):
    attempt = Attempt().with_settings(**answer["state"]["attempt"] | {"reached": ""})  # Only a moved board sets that.
    return attempt, answer["card"], answer["notice"], answer["show"]["picking"]


def versions_of(card, stream):
    """The server goes away after the first few gestures. Without it, only a choice can be checked."""
    names = [field["name"] for field in online({"card": card})["card"]["question"]["fields"]]
    if card in CHOICES:
        answers = [gesture("answer", name) for name in names]
    else:
        answers = [gesture("answer", *stream.choices("123", k=len(names))) for _ in range(3)]
    checks = [gesture("check")] * 4
    before = [*answers, *checks, gesture("hint")]
    after = [*answers, gesture("answer"), gesture("hint"), gesture("reveal"), *(checks if card in CHOICES else [])]
    for _ in range(15):
        state = online({"card": card}, stream.choices(before, k=stream.randrange(5)))["state"]
        actions = stream.choices(after, k=stream.randrange(7))
        yield {"state": state, "actions": actions}


def test_any_gestures_give_the_question_that_the_engine_gives():
    stream = random.Random(0)
    cases = [(card, list(versions_of(card, stream))) for card in CHOICES + OTHERS]
    for (card, versions), answers in zip(cases, offline(cases), strict=True):
        for version, answer in zip(versions, answers, strict=True):
            assert essentials(answer) == essentials(online(**version)), (card, version)


def test_a_second_miss_brings_the_hint():
    card = LESSON_CHOICE
    question = online({"card": card}, [gesture("reveal")])["card"]["question"]
    wrong = next(field["name"] for field in question["fields"] if field["name"] != question["truth"])
    miss = [gesture("answer", wrong), gesture("check")]
    ((once, twice),) = offline([(card, [{"state": {"card": card}, "actions": miss * times} for times in (1, 2)])])
    assert (once["card"]["question"]["hint"], bool(twice["card"]["question"]["hint"])) == ("", True)


def test_checking_what_only_the_server_can_mark_shows_the_answer():
    card = OTHERS[0]
    ((answer,),) = offline([(card, [{"state": {"card": card}, "actions": [gesture("answer", "1"), gesture("check")]}])])
    assert answer["card"] == online({"card": card}, [gesture("reveal")])["card"]

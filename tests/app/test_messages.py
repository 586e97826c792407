"""The types of messages: their TypeScript, and what becomes of a request that does not fit them."""

import copy
import json
import random
from functools import cache
from itertools import product

import pytest

from lab import engine, limits
from lab.board.labels import labels
from lab.catalogue import BOARDS
from lab.engine.situation import Situation
from lab.lectures.labels import lecture_labels
from lab.messages.answers import Answers
from lab.messages.checking import ACTIONS, REQUESTS
from scripts import typescript
from scripts.tab import VIEWED, decoded
from tests.marking import Teacher, hand_in
from tests.sweeps import sweep
from tests.tab import Tab

DAMAGED = "This page sent something damaged"
ABSENT = object()
JUNK = [ABSENT, None, True, 0, -1, 7, 0.5, 10**30, -1e308, "", "x", "\ud800", [], [[]], ["x"], [1], {}, {"x": 1}]
BOOK = {"settings": {"order": "first"}, "points": {"columns": [[3, 4, 1], [3, 3, 1]], "y": [1, 1, -1]}}
ADD = {"kind": "edit", "index": 0, "old": None, "new": [1, 2, 1]}


def test_the_typescript_is_up_to_date():
    assert typescript.TARGET.read_text(encoding="utf-8") == typescript.typescript(), "run python -m scripts.typescript"


def test_no_label_of_a_lecture_has_the_key_of_one_of_the_board():
    assert not labels().keys() & lecture_labels().keys()


def gesture(name, **more):
    return {"kind": "gesture", "name": name, "step": 0, **more}


@cache
def examples():
    """Requests that are sound, of every kind and with every kind of action."""
    tab = Tab()
    table = tab.upload(b"a,b,y\n1,2,1\n3,1,-1\n0,0,1")
    large = Tab().open("\n".join(",".join(map(str, [row, *range(99), row % 2])) for row in range(220)).encode())
    assert "source" in large.state["points"]
    card = {"id": "a", "state": BOOK, "first": 1, "question": "update", "layers": {"line": True}, "ink": [[0, 1, 2]]}
    lecture = json.dumps({"format": "perceptron-lab lecture", "version": 1, "title": "T", "cards": [card]})
    subject = {"address": {"page": ""}, "state": BOOK, "actions": [ADD], "progress": {}}
    iris = Tab().data("Fisher's iris").state
    hosted = {"name": "one", "stage": "open", "closedAt": None, "votes": {"v": [1, [2, 2, 0]]}, "card": card}
    poll = {"secret": "s", "run": "", "turn": [1, 1], "saved": True, "shown": "one", "rounds": [hosted], "url": "u"}
    heard = tab.ask("host", **poll)
    vote = {"round": "one", "at": 5, "numbers": [1, 2, 3]}
    result = {"time": "", "lecture": "", "number": 1, "title": "", "round": 1, "answered": 1, "truth": "", "class": ""}

    teacher = Teacher("set=3&size=2").give({"ada.txt": hand_in("set=3&size=2", "Ada")})
    marked, student = teacher.subject, teacher.row("Ada")["key"]

    def view(address, state, *actions):
        return "view", {"address": address, "state": state, "actions": actions, "known": "", "at": 0, "brief": True}

    assignment = {"page": "practice", "size": "2", "topics": "trace,code-loop", "each": "true", "who": "Ada"}
    typed = {"state": {"settings": {"first": ["1"]}}, "actions": [gesture("answer", words=["2"])]}
    requests = [
        view({"page": ""}, iris, {"kind": "dataset", "values": {"red": "virginica"}}, {"kind": "clear"}),
        view({"page": ""}, large.state),
        view({"page": ""}, BOOK, ADD | {"old": [3, 3, 1]}, {"kind": "paste", "text": "1 2", "at": 1, "label": 1}),
        view({"page": ""}, None, {"kind": "open", "draft": {"file": table, "label": 2}}, {"kind": "fit"}),
        view({"page": ""}, None, {"kind": "load", "address": {"s": tab.link()}}, gesture("ask", spot=[1, 1])),
        view({"page": "", "s": tab.link(), "lang": "zh"}, None),
        view({"page": "check"}, None, {"kind": "copy", "from": subject}, {"kind": "set", "values": {"trace": "1"}}),
        view({"page": "lines", "part": "beans", "card": "1"}, None, gesture("turn", spot=[1, 1]), {"kind": "reset"}),
        view({"page": "lines", "part": "beans", "card": "3"}, {"settings": {}, "attempt": {"given": ["red"]}}),
        view({"page": "practice", "set": "3", "card": "2"}, None, gesture("answer", words=["1"]), gesture("reveal")),
        view({"page": "lecture"}, {"card": card | {"question": "line"}}, gesture("draw", spot=[0, 0, 1, 1])),
        ("view", {"address": {"page": "practice"}, "progress": {"0": 1}}),
        ("link", subject | VIEWED | {"url": "u"}),
        ("points for a set", subject),
        ("hand in", {"address": assignment, "name": "Ada", "cards": [typed, typed | {"actions": [], "code": "a"}]}),
        ("export", subject | VIEWED | {"what": "csv", "piece": 0}),
        ("upload", {"upload": "u", "size": 6, "start": 0, "piece": "MSwy"}),
        ("review", {"draft": {"file": table}, "changes": {"label": 2}}),
        ("source", {"names": ["simulator.perceptron:perceptron_steps"]}),
        ("capture", subject | VIEWED | {"eye": [], "whole": False}),
        ("record", {"state": {"card": {"picture": "code", "page": "practice"}, "site": "u"}}),
        ("read lecture", {"file": tab.upload(lecture.encode())[0]}),
        ("player", {"piece": 99}),
        ("results", {"rounds": [result | {"rows": [{"name": "a", "count": 1}]}]}),
        ("view", marked | {"address": marked["address"] | {"student": student, "card": "2"}}),
        ("set of a link", {"link": "practice?set=3&each=true"}),
        ("marks", marked),
        ("grade book", marked),
        ("program", marked | {"student": student}),
        ("judge", marked | {"student": student, "outcomes": ["[]"]}),
        ("host", poll | {"run": heard["run"]}),
        ("follow", {"class": heard["class"], "student": "a", "round": "one", "version": "", "vote": vote}),
    ]
    return json.loads(json.dumps([{"kind": kind, "language": "en", **request} for kind, request in requests]))


def ask(request):
    while "pending" in (answer := decoded(engine.answer(request, "asker"))):
        pass
    return answer


def complaint(answer):
    return answer.get("problem") or answer.get("notice") or ""


def paths_in(value, path=()):
    entries = value.items() if isinstance(value, dict) else enumerate(value[:3]) if isinstance(value, list) else ()
    for key, entry in entries:
        yield (*path, key)
        yield from paths_in(entry, (*path, key))


def damage(request, path, junk):
    holder = request = copy.deepcopy(request)
    for key in path[:-1]:
        holder = holder[key]
    if junk is ABSENT:
        del holder[path[-1]]
    else:
        holder[path[-1]] = junk
    return request


def test_the_examples_are_of_every_kind_and_none_is_refused():
    assert {request["kind"] for request in examples()} == REQUESTS.keys() == Answers.__annotations__.keys()
    assert {action["kind"] for request in examples() for action in request.get("actions", ())} == ACTIONS.keys()
    assert [request for request in examples() if complaint(ask(request))] == []


@sweep("tries", 1, 6)
def test_damage_in_any_place_gets_an_answer_or_a_refusal_and_never_an_exception(tries):
    stream, refused = random.Random(0), []
    for request in examples():
        for path in paths_in(request):
            for junk in stream.sample(JUNK, tries):
                try:
                    refused.append(bool(complaint(ask(damage(request, path, junk)))))
                except Exception as error:
                    error.add_note(f"{request['kind']} with {junk!r} at {path}")
                    raise
    assert sum(refused) > len(refused) / 2


@pytest.mark.parametrize("page", BOARDS)
def test_a_gesture_that_a_board_does_not_expect_is_refused_or_leaves_a_state_that_can_be_stored(page):
    for part in BOARDS[page].parts:
        for number in range(1, len(part.cards) + 2):
            address = {"page": page, "part": part.name, "card": str(number)}
            for name, spot in product(["pick", "move", "guess", "0", "99", "x"], [[], [1], [1, 2, 3, 4]]):
                state = Situation.of({"address": address, "actions": [gesture(name, spot=spot)]}).to_json()
                assert not Situation.of({"address": address, "state": json.loads(json.dumps(state))}).notice


def test_a_second_click_on_a_finished_question_changes_nothing():
    for page in BOARDS.values():
        for part in page.parts:
            for number in (number for number, card in enumerate(part.cards, 1) if card.question):
                address = {"page": page.name, "part": part.name, "card": str(number)}
                once = Situation.of({"address": address, "actions": [gesture("reveal")]})
                twice = once.after(gesture("reveal")).after(gesture("check"))
                assert (twice.to_json(), twice.notice) == (once.to_json(), "")


def test_each_field_that_a_request_needs_is_missed():
    for request in examples():
        for name in REQUESTS[request["kind"]].__required_keys__:
            assert DAMAGED in ask(damage(request, [name], ABSENT))["problem"]


@pytest.mark.parametrize("request_", [None, [], "view", {}, {"kind": "veiw"}, {"kind": ["view"]}])
def test_what_is_no_request_is_refused(request_):
    assert DAMAGED in ask(request_)["problem"]


def test_a_refusal_is_in_the_language_that_was_asked_for():
    assert "已损坏" in ask({"kind": "view", "language": "zh"})["problem"]


@pytest.mark.parametrize("bad", [None, {"kind": "eidt"}, {"kind": "edit"}, ADD | {"new": [1]}, gesture("ask")])
def test_a_bad_action_loses_neither_the_state_nor_the_actions_around_it(bad):
    tab = Tab().add([0, 1, 1]).do(ADD, bad, ADD | {"new": [2, 2, -1]})
    assert (tab.state, DAMAGED in tab.notice) == (Tab().add([0, 1, 1], [1, 2, 1], [2, 2, -1]).state, True)


def test_an_action_with_a_field_that_it_no_longer_needs_still_applies():
    tab = Tab("distance").add([0, 1, 1]).do({"kind": "reset", "values": {"reset": None}})
    assert (tab.state, tab.notice) == (Tab("distance").state, "")


def test_half_of_a_character_in_a_teachers_words_does_not_lose_the_card():
    answer = ask({"kind": "view", "address": {"page": "lecture"}, "state": {"card": {"title": "a\ud83d"}}})
    assert (answer["card"]["title"], answer["notice"]) == ("a?", "")


def test_a_request_over_a_limit_is_told_that_limit():
    upload = {"kind": "upload", "upload": "u", "size": limits.FILE_BYTES + 1, "start": 0, "piece": ""}
    assert "20 MB" in ask(upload)["problem"]
    assert "takes numbers from" in Tab().add([10 * limits.COORDINATE, 0, 1]).notice

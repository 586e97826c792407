"""A lecture's cards and files, and a live class, through the engine."""

import csv
import html
import io
import json
import re
import secrets
from itertools import count
from pathlib import Path

import numpy as np
import pytest
from sklearn.svm import SVC

from lab import limits
from lab.catalogue import BOARDS
from lab.lectures import classes
from lab.lectures.cards import LectureCard
from lab.lectures.ready import ready_made
from lab.lectures.staging import Staged
from lab.lessons.lines import beans
from lab.lessons.pocket import keeping
from lab.locale import LANGUAGES
from lab.playground.experiment import Experiment
from lab.resources import pool
from lab.views.prose import teachers_markdown
from lab.views.show import Show
from scripts.course_files import COURSE_FILES
from scripts.tab import decoded
from simulator import fewest_mistakes
from tests.tab import Tab

BOOK = {"state": {"settings": {"order": "first"}, "points": {"columns": [[3, 4, 1], [3, 3, 1]], "y": [1, 1, -1]}}}
CHOICE = {"picture": "none", "question": "choice", "options": "=1+1\nsecret\n\nthird", "right": 2}
BEST_OF_NOISY = fewest_mistakes(keeping.BEANS.X, keeping.BEANS.y).line.tolist()
NO_ROUNDS = {"run": "", "turn": [1, 1], "saved": True, "shown": None, "rounds": []}


@pytest.fixture(autouse=True)
def no_classes(monkeypatch):
    classes._classes.clear()
    classes._students.clear()
    monkeypatch.setattr(classes, "_guesses", classes.Allowance())


def played(card, *gestures, language="en"):
    actions = [{"kind": "gesture", "name": name, "step": 0, **more} for name, more in gestures]
    return Tab(language=language).ask("view", address={"page": "lecture"}, state={"card": card}, actions=actions)


def verdict(card, name="answer", **given):
    return played(card, (name, given), ("check", {}))["card"]["question"]["verdict"]


def captured(tab, **more):
    viewed = {"step": None, "layers": {}, "eye": [], "hideFuture": False}
    return tab.ask("capture", **tab.subject, **viewed | more)


def read(document):
    tab = Tab()
    contents = document if isinstance(document, bytes) else json.dumps(document).encode()
    return tab.ask("read lecture", file=tab.upload(contents)[0])


def lecture(*cards, **more):
    return {"format": "perceptron-lab lecture", "version": 2, "title": "T", "cards": list(cards)} | more


def released_lectures():
    return [json.loads(path.read_bytes()) for path in COURSE_FILES.glob("released/lecture-1.json")]


class Teacher(Tab):
    """It speaks as `teaching.ts` and `voting.ts` do. `test_class.py` runs those themselves."""

    def __init__(self, card):
        super().__init__()
        self.secret, self.moments, self.heard = secrets.token_hex(), count(1), {}
        self.round = {"name": "first", "stage": "open", "closedAt": None, "card": card, "votes": {}}
        self.poll()
        self.poll()

    def poll(self, **changes):
        self.round |= changes
        name = self.round["name"]
        fields = {"run": self.heard.get("run", ""), "turn": [1, next(self.moments)], "saved": True, "shown": name}
        self.heard = self.ask("host", secret=self.secret, rounds=[self.round], **fields)
        if news := self.heard["rounds"].get(name):
            self.round["votes"], self.tally = self.round["votes"] | news["votes"], news["tally"]
        return self.heard

    def student(self, name, numbers=None, **more):
        vote = None if numbers is None else {"round": self.round["name"], "at": next(self.moments), "numbers": numbers}
        request = {"class": self.heard["class"], "student": name, "round": self.round["name"], "vote": vote}
        return self.ask("follow", **request | more)

    def counts(self):
        self.poll()
        return [row["count"] for row in self.tally["rows"]]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_of_the_ready_made_lecture_is_recorded_and_its_file_opens(language):
    tab, cards = Tab(language=language), ready_made()["cards"]
    for card in cards:
        recording = tab.ask("record", state={"card": card, "site": "http://example.org/"})
        opening = decoded(recording["bytes"][: recording["sizes"][0]])
        assert (opening["notice"], opening["show"]["notice"], bool(opening["card"]["title"])) == ("", "", True)
        assert len(recording["sizes"]) == 1 + bool(opening["card"]["question"])
    assert read(lecture(*cards))["cards"] == cards


@pytest.mark.parametrize(("page", "part"), [(name, part.name) for name in BOARDS for part in BOARDS[name].parts])
def test_any_board_can_be_added_and_keeps_its_run(page, part):
    tab = Tab(page, part=part)
    tab = tab.set(runs=5) if part == "experiment" else tab
    (card,) = captured(tab, step=0)["cards"]
    answer = played(card)
    assert (answer["notice"], answer["card"]["steps"]) == ("", [0, tab.show().steps])
    traces = [trace for panel in answer["show"]["panels"] for layer in panel["layers"] for trace in layer["traces"]]
    assert not any(trace["source"] for trace in traces)


def test_a_card_keeps_the_step_the_layers_and_the_camera():
    tab = Tab().open(b"1,2,3,1\n0,1,1,-1\n2,2,0,1\n-1,0,2,-1")
    (card,) = captured(tab, step=1, layers={"normal": False}, eye=[1, 2, 3])["cards"]
    answer = played(card)
    (panel,) = answer["show"]["panels"]
    assert (answer["card"]["steps"][0], panel["layout"]["scene"]["camera"]["eye"]) == (1, {"x": 1, "y": 2, "z": 3})
    assert [layer["shown"] for layer in panel["layers"] if layer["name"] == "normal"] == [False]


def test_a_card_names_the_settings_that_steer_its_run_and_offers_no_control():
    (note,) = played({"state": BOOK["state"] | {"settings": {"start": [1, 2, 3]}}})["show"]["controls"]
    assert (note["kind"], "(1, 2)" in note["label"]) == ("chip", True)


def test_the_simulators_questions_have_the_answers_of_li_hangs_table():
    update, mistakes = BOOK | {"first": 1, "question": "update"}, BOOK | {"first": 4, "question": "mistakes"}
    assert [verdict(update, words=words) for words in (["2", "2", "0"], ["1", "1", "1"])] == ["Right.", "Not quite."]
    assert [verdict(mistakes, words=words) for words in (["1", "2"], ["3"])] == ["Right.", "Not quite."]
    line = BOOK | {"question": "line"}
    view = Staged(LectureCard.read(line)).question.points.view
    verdicts = [verdict(line, "draw", spot=stroke_along([1, 1, b], view)) for b in (-4, -5.5, -7)]
    assert verdicts == ["Right.", "Partly right.", "Not quite."]
    assert "right after" in played(update | {"first": 7})["show"]["notice"]


def test_the_line_that_is_revealed_is_scikit_learns():
    staged = Staged(LectureCard.read(BOOK | {"question": "line"}))
    (line,) = [layer for layer in staged.own.picture(staged._opening.main_panel, True).layers if layer.name == "line"]
    ends = np.column_stack([line.traces[0].plotly[axis].rows[0] for axis in "xy"])
    peer = SVC(kernel="linear", C=1e9).fit([[3, 3], [4, 3], [1, 1]], [1, 1, -1])
    assert peer.decision_function(ends) == pytest.approx([0, 0], abs=1e-4)


@pytest.mark.parametrize(
    "words",
    [
        "<script>alert(1)</script> <img src=x onerror=alert(1)>",
        "[click](javascript:alert(1)) ![a](http://example.org/a.png) [a](JaVa&#115;cript:alert(1)) <vbscript:x>",
        "[a](data:text/html,x) [a](data:image/png;base64,AA) [a](file:///etc) [a](tel:1) [a](blob:http://a/1)",
        "[a](/lecture) [a](//example.org) [a](?s=1) [a](http:example.org) [a](https://bank.example@example.org)",
        "[a][1]\n\n[1]: javascript:alert(1)",
        r"$\text{<img src=x onerror=alert(1)>}$ $\href{javascript:alert(1)}{x}$",
        r'$\class{a" onclick="alert(1)}{x}$ $\style{position:fixed}{x}$ $\color{red" onclick="x}{y}$',
        r"$\frac{$ $\newcommand{\a}{\a\a}\a$ $$\begin{matrix}$$ $" + "{" * 900 + "$",
    ],
)
def test_a_teachers_words_stay_text_and_mathematics(words):
    tags = " ".join(re.findall(r"<[^>]*>", teachers_markdown(words)))
    assert not re.search(r'<(img|script)\b| (href|src|style|on\w+)="', tags)
    assert "<mi>x</mi><mo>&lt;</mo>" in teachers_markdown(f"{words}\n\n$x<1$")


@pytest.mark.parametrize("address", ["https://example.org/a@b?c=1", "http://example.org", "mailto:me@example.org"])
def test_a_link_opens_in_a_new_tab_with_no_referrer_or_opener_and_an_option_has_none(address):
    words = f"[Read it]({address} 'title')"
    card = played(CHOICE | {"words": words, "options": f"{words}\nNo"})["card"]
    attributes = dict(re.findall(r'(\w+)="(.*?)"', card["words"]))
    assert attributes == {"href": address, "target": "_blank", "rel": "noopener noreferrer"}
    assert card["question"]["fields"][0]["label"] == "Read it"


@pytest.mark.parametrize(
    "document", [lecture(CHOICE | {"ink": [[0, 1, 2, 3, 4]]}, BOOK, version=1), *released_lectures()]
)
def test_a_file_of_version_1_opens_whole_and_each_card_plays(document):
    opened = read(document)
    assert (document["version"], opened["title"], opened["cards"]) == (1, document["title"], document["cards"])
    assert [played(card)["notice"] for card in opened["cards"]] == [""] * len(document["cards"])


def test_a_file_keeps_its_notes_the_names_of_its_images_and_ink_on_the_slide():
    card = {"picture": "image", "image": "0a" * 16, "alt": "Mark I", "notes": "Pause.", "ink": [[-1, 0, 0, 9, 9]]}
    assert read(lecture(card))["cards"] == [card]


def test_a_phone_gets_an_images_description_as_text_and_never_the_notes():
    teacher = Teacher(CHOICE | {"picture": "image", "image": "0a" * 16, "alt": "<b>Mark I", "notes": "private"})
    for stage in ("open", "revealed"):
        teacher.poll(stage=stage)
        sent = teacher.student("a")["bytes"]
        assert decoded(sent)["card"]["words"] == "<p>On the projector: &lt;b&gt;Mark I</p>"
        assert (b"private" in sent, b"0a0a" in sent) == (False, False)


@pytest.mark.parametrize(
    ("document", "message"),
    [
        (b'{"format": "perceptron-lab lec', "cut off"),
        (b"\xff\xfe\x00", "cut off"),
        ({"format": "perceptron-lab", "version": 2}, "scene file opens"),
        (lecture({"new field": 1}, version=3), "newer"),
        (lecture(version=0), "damaged"),
        (lecture(version=[1]), "damaged"),
        (lecture({"image": "https://example.org/a.png"}), "This card is damaged"),
        (lecture({"image": "data:image/svg+xml,<svg/>"}), "This card is damaged"),
        (lecture({"notes": "x" * 2001}), "A text is limited to 2,000"),
        (lecture(*[{}] * 301), "up to 300 cards"),
        (lecture(title="x" * 2_100_000), "up to 300 cards"),
        (lecture({}, 7), "Card 2 cannot be opened"),
        (lecture({"page": "lines", "card": "nowhere"}), "Card 1 cannot be opened"),
        (lecture({"state": {"settings": {}, "points": {"source": {"scene": "0"}}}}), "Card 1 cannot be opened"),
        (
            lecture({"page": "bayes", "part": "file", "state": {"settings": {"train": ["0", "a"]}}}),
            "cannot hold a file",
        ),
        (lecture({"words": "x" * 2001}), "Card 1 cannot be opened. A text is limited to 2,000"),
        (lecture({"ink": [[0, "a"]]}), "Card 1 cannot be opened"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_a_message_that_names_the_cause(document, message):
    assert message in read(document)["problem"]


@pytest.mark.parametrize("card", [None, {"title": []}, {"page": None}, {"state": {"points": {"columns": []}}}])
def test_a_damaged_card_is_called_so_and_its_insides_are_not_quoted(card):
    assert read(lecture({}, card))["problem"] == "Card 2 cannot be opened. This card is damaged."


def with_points(rows, test_rows=0, **settings):
    def points(count):
        return {"columns": [list(range(count))] * 2, "y": [1, -1] * (count // 2)}

    return {
        "state": {"settings": settings, "points": points(rows)} | ({"test": points(test_rows)} if test_rows else {})
    }


@pytest.mark.parametrize("card", [with_points(5002), with_points(3000, 2002), with_points(2, picks=[1] * 10_001)])
def test_a_card_with_too_many_numbers_is_refused_on_every_way_in(card):
    recording = Tab().ask("record", state={"card": card})
    refusals = [
        read(lecture(card))["problem"],
        played(card)["notice"],
        decoded(recording["bytes"])["notice"],
    ]
    assert all("up to 10,000 numbers" in refusal for refusal in refusals)


def test_a_card_with_as_many_numbers_as_the_limit_opens():
    assert read(lecture(with_points(3000, 2000)))["cards"] == [with_points(3000, 2000)]


@pytest.mark.parametrize("where", [{}, {"page": "pocket", "part": "cost", "card": "count"}])
def test_a_card_plays_no_more_steps_than_the_limit(where):
    xor = {"columns": [[0, 0, 1, 1], [0, 1, 0, 1]], "y": [-1, 1, 1, -1]}
    card = where | {"state": {"settings": {"budget": 3000}, "points": xor}}
    assert played(card)["card"]["steps"] == [0, limits.CARD_STEPS]


def test_an_experiment_in_a_lecture_is_a_job_for_each_slice_and_ends_as_on_the_playground(monkeypatch):
    tab = Tab("compare", part="experiment").set(runs=10, seed=20)
    (card,) = captured(tab)["cards"]
    card["state"]["settings"]["runs"] = 20
    done, jobs_run = [], []
    advance, run_in_pool = Experiment.advance, pool._run_in_pool

    def one_run(experiment, _seconds):
        runs, experiment.runs = experiment.runs, len(experiment.rows) + 1
        advance(experiment, 60)
        experiment.runs = runs
        done.append(len(jobs_run))

    monkeypatch.setattr(Experiment, "advance", one_run)
    monkeypatch.setattr(pool, "_run_in_pool", lambda *job: jobs_run.append(job) or run_in_pool(*job))
    recording = tab.ask("record", state={"card": card})
    assert done == list(range(1, 21))
    wanted = tab.set(runs=20).readings()["grid"]
    assert decoded(recording["bytes"])["show"]["grid"]["rows"] == wanted


def test_each_student_has_one_vote_which_can_change_until_the_round_closes():
    teacher = Teacher(CHOICE)
    for name, vote in (("a", [0]), ("b", [1]), ("a", [1]), ("a", [1])):
        assert teacher.student(name, vote)["fate"] == "waiting"
    for vote in ([3], [0, 1], [], ["1"], [0.5], [True], [[0]], "1", {"a": 1}):
        assert teacher.student("c", vote)["fate"] == "refused"
    assert teacher.student("c", vote={"round": "another", "at": 1, "numbers": [0]})["fate"] == "unknown"
    teacher.poll(stage="closed", closedAt=next(teacher.moments))
    for at in (next(teacher.moments), -1):
        assert teacher.student("c", vote={"round": "first", "at": at, "numbers": [2]})["fate"] == "refused"
    assert teacher.counts() == [0, 2, 0]
    teacher.poll(name="second", stage="open", closedAt=None, votes={})
    teacher.student("a", [2])
    assert teacher.counts() == [0, 0, 1]


def test_nobody_learns_a_phones_name_and_the_name_that_the_teacher_has_changes_no_vote():
    teacher = Teacher(CHOICE)
    teacher.student("a-private-name", [0])
    assert "a-private-name" not in str(teacher.poll())
    (voter,) = teacher.round["votes"]
    teacher.poll()
    heard = teacher.student("b", [2])
    assert (heard["kept"], voter in str(heard), "a-private-name" in str(heard)) == (None, False, False)
    teacher.student(voter, [1])
    assert teacher.counts() == [1, 1, 1]
    teacher.poll(name="second", votes={})
    teacher.student("a-private-name", [0])
    assert voter not in str(teacher.poll())


def test_numbers_and_picked_points_are_counted():
    teacher = Teacher(BOOK | {"first": 1, "question": "update"})
    for name, vote in enumerate(([2, 2, 0], [2.0, 2, 0], [4, 4, 2], [1, 2])):
        teacher.student(str(name), vote)
    teacher.poll()
    assert [tuple(row.values()) for row in teacher.tally["rows"]] == [
        ("2, 2, 0", 2, True),
        ("4, 4, 2", 1, False),
    ]
    teacher.poll(name="second", votes={}, card=BOOK | {"first": 4, "question": "mistakes"})
    for name, vote in enumerate(([0, 1], [1], [1, 1])):
        teacher.student(str(name), vote)
    assert (teacher.counts(), teacher.tally["truth"]) == ([1, 2, 0], "Point 1; Point 2")


def test_the_right_answer_is_named_even_if_nobody_gave_it():
    teacher = Teacher(BOOK | {"first": 1, "question": "update"})
    teacher.student("a", [4, 4, 2])
    assert (teacher.counts(), teacher.tally["truth"]) == ([1], "2, 2, 0")


@pytest.mark.parametrize(
    "card", [card for card in ready_made()["cards"] if played(card)["card"]["polls"]] + [CHOICE], ids=str
)
def test_a_phone_gets_one_still_and_no_answer_before_the_reveal(card):
    teacher = Teacher(card)
    teacher.student("other", [0])
    heard = teacher.student("a")
    view = decoded(heard["bytes"])
    question = view["card"]["question"]
    assert (set(heard), heard["kept"]) == (
        {"round", "stage", "version", "kept", "saved", "ended", "time", "bytes", "arrays"},
        None,
    )
    assert (set(view), question["reply"], question["truth"], question["given"]) == (
        {"show", "card", "arrays", "bytes"},
        "",
        "",
        [],
    )
    assert all(
        len(each["list"]) == 1 if "list" in each else each["shape"][0] == 1 for each in view["arrays"] if each["moving"]
    )
    assert not any(view["show"][name] for name in ("story", "readouts", "curves", "table"))
    teacher.poll(stage="revealed")
    assert decoded(teacher.student("a", version=heard["version"])["bytes"])["card"]["question"]["done"]


def test_a_students_poll_builds_no_show_and_cannot_steer(monkeypatch):
    teacher = Teacher(BOOK | {"question": "line"})
    monkeypatch.setattr(Show, "__init__", None)
    version = teacher.student("a")["version"]
    assert teacher.student("a", version=version, stage="revealed", ended=True)["bytes"] == b""
    for known in ("class", "code"):
        assert "problem" not in teacher.ask("host", secret=teacher.heard[known], ended=True, **NO_ROUNDS)
    assert teacher.student("a")["stage"] == "open"


def test_after_a_restart_the_secret_brings_back_the_same_class_and_code():
    teacher = Teacher(CHOICE)
    before = teacher.heard
    classes._classes.clear()
    assert teacher.student("a", [0])["absent"]
    teacher.poll()
    assert [teacher.heard[name] for name in ("class", "code")] == [before[name] for name in ("class", "code")]
    assert teacher.student("a", [0])["absent"], "A poll that was made before the restart says nothing."
    teacher.poll()
    assert teacher.student("a", [0])["fate"] == "waiting"


def test_wrong_codes_are_slowed_down_but_the_qr_code_still_works():
    teacher = Teacher(CHOICE)
    assert teacher.ask("follow", code=f" {teacher.heard['code'].lower()} ")["class"] == teacher.heard["class"]
    problems = [teacher.ask("follow", code="000000")["problem"] for _ in range(2 * limits.CODE_GUESSES)]
    assert ("No class" in problems[0], sum("Too many" in each for each in problems) > 50) == (True, True)
    assert teacher.student("a")["stage"] == "open"


def test_past_the_limits_a_class_and_a_student_are_refused():
    teacher = Teacher(CHOICE)
    answers = [teacher.student(str(name), [0]) for name in range(limits.STUDENTS + 1)]
    assert ("500 students" in answers[-1]["problem"], teacher.counts()) == (True, [500, 0, 0])
    answers = [teacher.ask("host", secret=str(number), **NO_ROUNDS) for number in range(limits.CLASSES)]
    assert ["problem" in answer for answer in answers[-2:]] == [False, True]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_lessons_words_come_unwrapped_for_editing_and_read_the_same_once_they_are_the_teachers(language):
    def text(card):
        return re.sub(r"<(?!/?(p|li|tr)>)[^>]*>|\s", "", html.unescape(card["words"]))

    for card in ready_made()["cards"]:
        lessons = played(card, language=language)["card"]
        assert text(played(card | {"words": lessons["markdown"]}, language=language)["card"]) == text(lessons)
        assert not re.search(r"[a-z,]\n[a-z]", lessons["markdown"])


def test_prices_are_not_taken_for_a_formula():
    assert teachers_markdown("It costs $5 or $6.", inline=True) == "It costs $5 or $6."


def test_the_counts_stay_text_in_a_spreadsheet():
    teacher = Teacher(CHOICE)
    teacher.student("a", [0])
    teacher.poll()
    fields = {"time": "", "lecture": "@x", "number": 1, "title": "+a", "round": 1, "class": "-c"}
    text = teacher.ask("results", rounds=[fields | teacher.tally])["bytes"].decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(text)))[1] == ["", "'@x", "1", "'+a", "1", "1", "'=1+1", "1", "secret", "'-c"]


def test_a_saved_lecture_still_finds_every_lesson_card_that_it_could_name():
    names = json.loads((Path(__file__).with_name("samples") / "card-names.json").read_text())
    cards = [
        dict(zip(("page", "part", "card"), (*part.split("/"), name), strict=True))
        for part, some in names.items()
        for name in some.split()
    ]
    assert read(lecture(*cards))["cards"] == cards


def told(teacher, name, **more):
    heard = teacher.student(name, **more)
    return heard.get("verdict") or decoded(heard["bytes"])["card"]["question"]["verdict"]


def stroke_along(line, view):
    """Two spots on the line, as shares of the view from its top left."""
    w, b = np.array(line[:2]), line[2]
    foot = view.centre - (w @ view.centre + b) / (w @ w) * w
    ends = foot + np.outer([-0.5, 0.5], w[::-1] * [1, -1] / np.linalg.norm(w)) * view.half.min()
    return ((ends - view.centre) / view.half / [2, -2] + 0.5).ravel().tolist()


@pytest.mark.parametrize(
    ("card", "good", "bad"),
    [
        ({"page": "tour", "part": "tour", "card": "which", "question": "line"}, BEST_OF_NOISY, [4, 1, -25]),
        ({"page": "lines", "part": "beans", "card": "drag"}, None, [4, 1, -25]),
        ({"page": "pocket", "part": "best", "card": "noise"}, None, [4, 1, -25]),  # The best line has a mistake.
        ({"page": "margin", "part": "jiggle", "card": "widest"}, None, [3, 4, 0]),  # The narrow street has none.
    ],
)
def test_a_phone_hears_whether_its_line_was_right_but_not_before_the_reveal(card, good, bad):
    teacher, staged = Teacher(card), Staged(LectureCard.read(card))
    view = staged.question.points.view if good else staged.start.points.view
    right = stroke_along(good or staged.question.right["line"], view)
    strokes = {"right": right, "backwards": right[2:] + right[:2], "wrong": stroke_along(bad, view)}
    for name, stroke in strokes.items():
        teacher.student(name, stroke)
    teacher.poll()
    teacher.poll(stage="closed")
    assert [told(teacher, name) for name in strokes] == [""] * 3
    teacher.poll(stage="revealed")
    verdicts = ["Your line is right."] * 2 + ["Your line is not quite right.", "The answer:"]
    assert [told(teacher, name) for name in (*strokes, "silent")] == verdicts


def test_a_line_can_be_asked_for_among_the_most_points_that_are_allowed():
    X = np.random.default_rng(0).normal(size=(2, limits.ASKED_POINTS))
    rows = "\n".join(f"{x + np.sign(x)},{y},{np.sign(x):.0f}" for x, y in X.T)
    (card,) = captured(Tab().open(rows.encode()), step=0)["cards"]
    assert told(Teacher(card | {"question": "line"}), "a") == ""


def ready_card(title):
    return next(card for card in ready_made()["cards"] if title in (card.get("title"), card.get("card")))


def layers_of(answer):
    return {layer["name"] for layer in answer["show"]["panels"][0]["layers"] if layer["shown"]}


def test_a_teachers_questions_find_the_beans_behind_their_shapes():
    card, points = ready_card("machine"), beans.BEANS
    wrong = np.flatnonzero(points.y * (points.X @ [3, -15]) <= 0) + 1
    assert verdict(card | {"question": "mistakes"}, words=[*map(str, wrong)]) == "Right."
    after = np.array([3, -15, 0]) + points.y[wrong[0] - 1] * np.append(points.X[wrong[0] - 1], 1)
    assert verdict(card | {"question": "update"}, words=[*map(str, after)]) == "Right."
    assert Staged(LectureCard.read(card | {"question": "line"})).question.points.X.tolist() == points.X.tolist()
    assert "with a ring" in played(card | {"question": "mistakes", "first": 99})["show"]["notice"]


def test_revealed_mistakes_are_named_as_points_and_nothing_else_is_highlighted():
    card = ready_card("A whole run, as in the book") | {"question": "mistakes", "first": 1, "last": 1}
    revealed = played(card, ("reveal", {}))
    assert revealed["card"]["question"]["reply"] == "The only mistake is point 3."
    assert layers_of(revealed) & {"mistakes", "spotlight"} == {"mistakes"}
    assert "spotlight" in layers_of(played(card | {"last": 3}, ("reveal", {})))

    teacher, votes = Teacher(card), {"all": [2], "extra": [0, 2], "other": [1], "none": []}
    for name, vote in votes.items():
        teacher.student(name, vote)
    teacher.poll()
    assert teacher.tally["layer"]["traces"][0]["plotly"]["text"] == ["<b>1 vote</b>"] * 2 + ["<b>2 votes</b>"]
    teacher.poll(stage="revealed")
    assert [told(teacher, name) for name in votes] == ["Right.", "Partly right.", "Not quite.", "Not quite."]
    assert (bool(revealed["show"]["grid"]), decoded(teacher.student("all")["bytes"])["show"]["grid"]) == (True, None)


def test_both_screens_say_how_near_a_line_came_to_the_widest_margin():
    """The line x + y = c is (c − 2)/√2 from the green point, and (6 − c)/√2 from the nearest red one."""
    card = BOOK | {"question": "line"}
    teacher, view = Teacher(card), Staged(LectureCard.read(card)).question.points.view
    for c in (4, 4.4, 5, 7):
        teacher.student(str(c), stroke_along([1, 1, -c], view))
    assert teacher.counts() == [2, 1, 1]
    teacher.poll(stage="revealed")
    assert [told(teacher, str(c)) for c in (4, 4.4, 5, 7)] == [
        "Well drawn: your line's margin is 100% of the widest.",
        "Well drawn: your line's margin is 80% of the widest.",
        "Your line separates the points, but its margin is only 50% of the widest.",
        "Your line does not separate the points.",
    ]


def test_a_phone_gets_no_words_about_marks_that_its_picture_lacks():
    teacher = Teacher(ready_card("line"))
    assert decoded(teacher.student("a")["bytes"])["card"]["words"] == ""
    teacher.poll(stage="revealed")
    assert "pink side" in decoded(teacher.student("a")["bytes"])["card"]["words"]


def test_a_ready_made_card_follows_a_phones_language_until_it_is_edited():
    card = ready_card("Find the widest street")
    for sent, title in ((card, "找出最宽的马路"), (card | {"words": "Mine."}, card["title"])):
        assert decoded(Teacher(sent).student("a", language="zh")["bytes"])["card"]["title"] == title


def test_a_board_with_too_much_data_for_a_card_becomes_an_image(monkeypatch):
    monkeypatch.setattr(limits, "CARD_CELLS", 3)
    described = "PLA, from step 1"
    assert captured(Tab().add([2, 2, 1]), step=1)["cards"] == [{"picture": "image", "alt": described}]

"""All that is needed to present a lecture's card with no server. `web/src/lecture/recordings.ts` plays it.

A recording is the card as it opens and, if it asks something, as it is revealed. The first has a table of every
attempt that a person can reach, made by running `Attempt` itself, so that the browser needs none of its rules.
"""

from dataclasses import replace
from functools import cache
from typing import cast

from lab.activities.attempts import Attempt
from lab.board import wire
from lab.catalogue import LECTURE
from lab.engine import lectures
from lab.engine.questions import question_on_show
from lab.lectures.staging import Staged
from lab.limits import Refusal
from lab.messages.actions import Action, Address
from lab.messages.answers import AttemptTable, QuestionChange, RecordAnswer, RecordedAttempt, RecordedView, ViewAnswer
from lab.messages.gestures import Gesture
from lab.messages.requests import RecordRequest, ViewRequest
from lab.questions import WRONG, Question

TYPED = ("\0",)  # It stands for any answer that the table does not list.


def record(request: RecordRequest) -> RecordAnswer:
    def view_after(*actions: Action) -> ViewAnswer:
        address, known = Address(page=LECTURE.name), request.get("known")
        view = ViewRequest(kind="view", address=address, state=request["state"], actions=actions, known=known)
        return lectures.view(view) | {"page": None}

    views = [opening := view_after()]
    if opening["card"] and opening["card"]["question"]:
        staged = lectures.staged_in(request["state"])
        assert staged.question
        first: RecordedView = {**opening, "attempts": _table(staged, staged.question)}
        views = [first, view_after(lectures.REVEAL)]
    parts = [*map(wire.encode, views)]
    return {"sizes": [*map(len, parts)], "bytes": b"".join(parts)}


def _table(staged: Staged, question: Question) -> AttemptTable:
    listed, words = question.every_answer(), staged.words
    replies = [name.removeprefix("reply ") for name in words.fields if name.startswith("reply ")]
    outcomes = dict.fromkeys([*question.answers(), *replies, *question.usual_replies(), WRONG])
    gestures = [Gesture("answer", words=given) for given in [*listed, TYPED]]
    gestures += [Gesture(name) for name in ("check", "hint", "reveal")]
    _shown, solved = Attempt().after(Gesture("reveal"), question, staged.start)
    attempts, places = [Attempt()], {Attempt(): 0}

    def place_of(attempt: Attempt) -> int:
        if attempt not in places:
            places[attempt] = len(attempts)
            attempts.append(attempt)
        return places[attempt]

    def follow(attempt: Attempt, gesture: Gesture) -> int | str:
        if gesture.name == "check" and not listed:
            # Only the server can mark this, so the answer is shown. But it may have marked it before it went away.
            for outcome in outcomes:
                place_of(attempt.marked(outcome, question))
            gesture = Gesture("reveal")
        try:
            return place_of(attempt.after(gesture, question, staged.start)[0])
        except Refusal as refusal:
            return str(refusal)

    wording = cache(words.wording(staged.facts))
    opening = question_on_show(question, Attempt(), wording)
    changes: list[QuestionChange] = []  # Many attempts have the same reply or hint, which is written once.
    rows: list[RecordedAttempt] = []
    for attempt in attempts:  # The list grows as it is read.
        on_show = question_on_show(question, replace(attempt, given=()), wording)
        own = [cast(QuestionChange, dict([entry])) for entry in on_show.items() if entry not in opening.items()]
        changes += [change for change in own if change not in changes]
        # Once it is done, gestures go to the board, which only the server can move. A goal may then be left.
        following = [] if attempt.done else [follow(attempt, gesture) for gesture in gestures]
        for board in (solved, staged.start):
            place_of(attempt.on(board, question))
        rows.append({"attempt": attempt.settings(), "changes": [*map(changes.index, own)], "next": following})
    moves = [[gesture.name, *gesture.words] for gesture in gestures]
    return {"moves": moves, "typed": TYPED, "changes": changes, "rows": rows}

"""A question of any form, as the browser gets it."""

import html

from lab.activities.attempts import PREDICTED, SHOWN, Attempt
from lab.locale import _
from lab.messages import answers
from lab.questions.code import Code
from lab.questions.question import RIGHT, WRONG, Question, Wording


def question_on_show(question: Question, attempt: Attempt, wording: Wording) -> answers.Question:
    """It holds no more than the person may see yet."""
    verdicts = {"": "", SHOWN: "", RIGHT: _("Right."), PREDICTED: _("Now see what really happens.")}
    miss = _("Partly right.") if question.is_partly_right(attempt.outcome) else _("Not quite.")
    hint = wording("hint")
    asked: answers.Question = {
        "ask": wording("ask"),
        "form": question.FORM,
        "fields": [{"name": name, "label": label} for name, label in question.labels(wording).items()],
        "prediction": question.prediction,
        "truth": question.right_field if attempt.done else "",
        "given": attempt.given,
        "done": attempt.done,
        "right": attempt.outcome == RIGHT,
        "verdict": verdicts.get(attempt.outcome, miss),
        "reply": _reply(question, attempt, wording),
        "hasHint": bool(hint),
        "hint": hint if attempt.hinted and not attempt.done else "",
    }
    return _with_code(asked, question, attempt, wording) if isinstance(question, Code) else asked


def _with_code(asked: answers.Question, question: Code, attempt: Attempt, wording: Wording) -> answers.Question:
    """The verdict is that of the last run, whatever was asked for since."""
    outcome = question.outcome(attempt.given)
    coding = question.coding(attempt.given)
    coding["solution"] = question.solution if attempt.revealed else ""
    return asked | {
        "given": attempt.given[:1],
        "done": True,  # Nothing is held back until it is answered, so its run can be played.
        "right": outcome == RIGHT,
        "verdict": {"": "", RIGHT: _("Right.")}.get(outcome, _("Not quite.")),
        "reply": _reply(question, Attempt(outcome=outcome), wording),
        "hint": wording("hint") if attempt.hinted else "",
        "coding": coding,
    }


def _reply(question: Question, attempt: Attempt, wording: Wording) -> str:
    if attempt.done:
        return wording("answer")
    if not attempt.outcome:
        return ""
    usual = html.escape(question.usual_replies().get(attempt.outcome, ""))
    own = wording(f"reply {attempt.outcome}") or usual or wording(f"reply {WRONG}")
    return own or html.escape(_("Work through it once more, or ask for a hint."))

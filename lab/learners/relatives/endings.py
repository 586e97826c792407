"""A learner can finish as it should, and still make mistakes. Its verdict says both."""

from typing import Any

from lab.learners.learner import Trained
from lab.locale import _, ngettext
from lab.views.show import Verdict
from simulator import Ending


def verdict_on(trained: Trained[Any], text: str) -> Verdict:
    """These words, and then the answer's mistakes."""
    if not (count := trained.mistakes):
        return Verdict(text + _(" The answer makes no training mistakes."), good=trained.ending is Ending.CONVERGED)
    words = ngettext(
        " The answer makes {count} training mistake.", " The answer makes {count} training mistakes.", count
    )
    return Verdict(text + words.format(count=count), good=False)

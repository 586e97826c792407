"""One record for each learner. The playground, Compare and the command line all read this list."""

from typing import Any

from lab.learners.learner import Learner
from lab.learners.margin import MAX_MARGIN
from lab.learners.perceptron import PLA
from lab.learners.pocket import POCKET
from lab.learners.relatives.averaging import AVERAGED, VOTED
from lab.learners.relatives.kernel import KERNEL
from lab.learners.relatives.least_squares import LEAST_SQUARES
from lab.learners.relatives.logistic import LOGISTIC
from lab.learners.relatives.mira import MIRA

LEARNERS: dict[str, Learner[Any]] = {
    learner.name: learner
    for learner in (PLA, POCKET, MAX_MARGIN, AVERAGED, VOTED, MIRA, KERNEL, LOGISTIC, LEAST_SQUARES)
}
IN_VIEW = ("pla", "pocket", "max-margin")  # The others are under More.

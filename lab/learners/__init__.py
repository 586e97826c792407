"""One record for each learner. The playground, Compare and the command line all read this list."""

from typing import Any

from lab.learners.learner import Learner
from lab.learners.margin import MAX_MARGIN
from lab.learners.perceptron import PLA
from lab.learners.pocket import POCKET

LEARNERS: dict[str, Learner[Any]] = {learner.name: learner for learner in (PLA, POCKET, MAX_MARGIN)}

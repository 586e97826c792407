"""Stepping by example: a step is one visit to a point, even if it changes nothing."""

from typing import Any

from lab.learners.learner import Trained


def by_example(trained: Trained[Any]) -> Trained[Any]:
    return trained

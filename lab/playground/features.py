"""The playground's features: what the learner is given in place of the points' own columns."""

from dataclasses import replace
from typing import Any

from lab import limits
from lab.learners.changed_features import with_changes_first
from lab.learners.learner import Trained
from lab.learners.mistake_bound import with_bound
from lab.limits import Refusal
from lab.locale import _
from lab.playground.words import with_words, word_notes
from lab.state.scene import Scene, TrainingData
from lab.views.controls import Control, among
from lab.views.show import Section, Show
from simulator.features import count_monomials, is_badly_scaled

SAMPLED_CELLS = 50_000  # of polynomial features, which are enough to judge their scales by


def feature_rows(scene: Scene) -> list[list[Control]]:
    """Only the degrees that stay within the limits are offered."""
    degrees = [degree for degree in range(2, limits.DEGREE + 1) if degree == scene.degree or _fits(scene, degree)]
    names = {None: _("none")} | {n: _("up to degree {degree}").format(degree=n) for n in degrees}
    chosen = scene.degree if scene.degree in names else None
    return [[among("degree", _("Polynomial features"), chosen, "select", names)]] if degrees else []


def _fits(scene: Scene, degree: int) -> bool:
    rows = max(len(points.y) for points in (scene.points, scene.test) if points)
    features = count_monomials(scene.points.dimension, degree)
    return features <= limits.FEATURES and rows * features <= limits.CELLS


def needs_standardising(scene: Scene) -> bool:
    """Whether the learner's features are badly scaled. Powers often are, even if the points' own are not."""
    points, data = scene.points, TrainingData(replace(scene, standardize=True, holdout=0.0))
    if points.texts or not points.both_classes:
        return False
    try:
        every = 1 + len(points.y) * data.dimension // SAMPLED_CELLS if data.degree > 1 else 1
        return is_badly_scaled(data.to_features(points.X[::every]))
    except Refusal:
        return False


def with_features(show: Show, trained: Trained[Any]) -> Show:
    """The show with what follows from its features: their names, their units, and the bound that they set."""
    data = trained.data
    if data.points.texts or data.points.one_hot:
        show = with_changes_first(show, trained)
    if data.points.texts:
        show = with_words(show, trained)
    if data.scaler:
        words = _(
            "To standardise a feature, subtract its mean and divide by its standard deviation. All the features "
            "then have the same scale. The steps, scores and margins are in these standard units."
        )
        show = replace(show, sections=[*show.sections, Section(_("Standardised"), [words], tells_ending=False)])
    return with_bound(show, trained)


def feature_notes(trained: Trained[Any]) -> list[str]:
    """For the command line."""
    return word_notes(trained) if trained.data.points.texts else []

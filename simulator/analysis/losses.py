"""The losses of four learners, side by side."""

import numpy as np

from ..arrays import Floats


def four_losses(margins: Floats) -> dict[str, Floats]:
    """Each learner's loss at these functional margins. The logistic loss is in bits, so that it passes through 1."""
    return {
        "zero_one": (margins <= 0) * 1.0,
        "perceptron": np.maximum(-margins, 0),
        "hinge": np.maximum(1 - margins, 0),
        "logistic": np.logaddexp(0, -margins) / np.log(2),
    }

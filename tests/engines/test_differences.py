"""The comparison itself notices what it should."""

import numpy as np
import pytest

from lab.board import wire
from tests.engines.differences import differences, unpacked

ANSWER = {
    "words": "0.5",
    "steps": 7,
    "mask": np.array([True, False]),
    "picks": np.arange(2),
    "w": np.array([1, np.nan]),
}


def differences_with(**changes):
    return list(differences(unpacked(wire.encode(ANSWER)), unpacked(wire.encode(ANSWER | changes))))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("words", "0.50"),
        ("steps", 8),
        ("mask", np.array([True, True])),
        ("picks", np.array([0, 2])),
        ("w", np.array([1.001, np.nan])),
        ("w", np.array([1.0, 0])),
        ("more", None),
    ],
)
def test_a_difference_is_named(name, value):
    (difference,) = differences_with(**{name: value})
    assert difference.startswith(f".{name}")


def test_rounding_is_no_difference():
    assert not differences_with(w=np.array([1 + 1e-12, np.nan]))

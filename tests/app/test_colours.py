"""The two classes stay apart without colour, by lightness. They differ in shape as well."""

import re

import numpy as np
import pytest
from scipy.spatial.distance import pdist

from lab.board.assets import WEB
from lab.state.classes import COLOURS, shape_of
from lab.views.style import CLASSES

# Machado, Oliveira and Fernandes (2009), deuteranopia at full severity, for linear RGB.
DEUTERANOPIA = np.array([[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]])


@pytest.mark.parametrize("vision", [np.eye(3), DEUTERANOPIA], ids=["grey", "deuteranopia"])
@pytest.mark.parametrize("theme", [0, 1], ids=["light", "dark"])
def test_red_and_green_differ_in_lightness_and_shape(vision, theme):
    def luminance(name):
        found = re.findall(rf"--{name}: #(\w+)", (WEB / "src/board/theme.css").read_text())
        channels = np.array(list(bytes.fromhex(found[theme]))) / 255
        return vision @ ((channels + 0.055) / 1.055) ** 2.4 @ [0.2126, 0.7152, 0.0722]

    assert (luminance("green") + 0.05) / (luminance("red") + 0.05) > 2
    assert len({symbol for _, _, symbol in CLASSES}) == 2


@pytest.mark.parametrize("theme", [0, 1], ids=["light", "dark"])
def test_five_classes_differ_in_shape_and_in_colour_under_deuteranopia(theme):
    css = (WEB / "src/board/theme.css").read_text()
    channels = np.array([list(bytes.fromhex(re.findall(rf"--{name}: #(\w+)", css)[theme])) for name in COLOURS]) / 255
    seen = 255 * (((channels + 0.055) / 1.055) ** 2.4 @ DEUTERANOPIA.T).clip(0) ** (1 / 2.2)
    assert pdist(seen).min() > 60
    assert len({shape_of(place).symbol for place in range(len(COLOURS))}) == 5

"""Lesson: boundaries that are not straight."""

from pathlib import Path

from lab.activities.pages import Page, Part
from lab.lessons.curves import backward, building, lifting, trick
from lab.lessons.curves.heights import Lifted, lifted
from lab.lessons.curves.kernels import Kernels, with_kernel
from lab.lessons.curves.network import InNumbers, Network, one_pass, training
from lab.locale import N_
from simulator import backprop
from simulator.svm.kernels import Kernel

LESSON = Page(
    "curves",
    N_("What if it is not straight?"),
    [
        Part("lift", N_("Lift"), Lifted, lifted, lifting.CARDS, lifting.facts),
        Part("kernels", N_("Kernels"), Kernels, with_kernel, trick.CARDS, trick.facts, [Kernel]),
        Part("network", N_("Network"), Network, training, building.CARDS, building.facts, [backprop.network]),
        Part(
            "numbers",
            N_("In numbers"),
            InNumbers,
            one_pass,
            backward.CARDS,
            backward.facts,
            [backprop.forward, backprop.backward, backprop.gradients],
        ),
    ],
    Path(__file__).parent,
)

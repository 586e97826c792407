"""Lesson: boundaries that are not straight."""

from pathlib import Path

from lab.activities.pages import Page, Part
from lab.lessons.curves.kernels import Kernels, Lifted, lifted, with_kernel
from lab.lessons.curves.network import InNumbers, Network, one_pass, training
from lab.locale import N_
from simulator import backprop
from simulator.soft import Kernel

LESSON = Page(
    "curves",
    N_("What if it is not straight?"),
    [
        Part("lift", N_("Lift"), Lifted, lifted),
        Part("kernels", N_("Kernels"), Kernels, with_kernel, source=[Kernel]),
        Part("network", N_("Network"), Network, training, source=[backprop.network]),
        Part(
            "numbers",
            N_("In numbers"),
            InNumbers,
            one_pass,
            source=[backprop.forward, backprop.backward, backprop.gradients],
        ),
    ],
    Path(__file__).parent,
)

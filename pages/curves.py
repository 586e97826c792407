"""Lesson: what if the boundary is not straight?"""

from pages.ui.frame.lesson import Part, lesson
from pages.ui.lessons import curves
from pages.ui.locale import N_
from simulator import datasets
from simulator.backprop import backward, forward, gradients, network
from simulator.soft import Kernel

lesson(
    "curves",
    Part("lift", N_("Lift"), curves.lifted, datasets.rings),
    Part("kernels", N_("Kernels"), curves.kernels, datasets.moons, source=[Kernel]),
    Part("network", N_("Network"), curves.training, datasets.rings, source=[network]),
    Part(
        "numbers",
        N_("In numbers"),
        curves.one_pass,
        datasets.xor_gate,
        curves.pick_point,
        [forward, backward, gradients],
    ),
)

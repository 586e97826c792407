"""Lesson: what if the boundary is not straight?"""

from lab.lessons import curves, network
from lab.locale import N_
from pages.frame.lesson import Part, lesson
from simulator import backprop, datasets
from simulator.soft import Kernel

lesson(
    "curves",
    Part("lift", N_("Lift"), curves.lifted, datasets.rings),
    Part("kernels", N_("Kernels"), curves.kernels, datasets.moons, source=[Kernel]),
    Part("network", N_("Network"), network.training, datasets.rings, source=[backprop.network]),
    Part(
        "numbers",
        N_("In numbers"),
        network.one_pass,
        datasets.xor_gate,
        network.pick_point,
        [backprop.forward, backprop.backward, backprop.gradients],
    ),
)

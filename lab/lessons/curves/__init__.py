"""Lesson: boundaries that are not straight."""

from pathlib import Path

from lab.activities.pages import Lesson, Part
from lab.lessons.curves import backward, building, lifting, trick
from lab.lessons.curves.cover import cover
from lab.lessons.curves.heights import Height, lift_show
from lab.lessons.curves.kernels import Kernels, kernel_show
from lab.lessons.curves.network import InNumbers, Network, pass_show, training_show
from lab.locale import N_
from simulator import backprop
from simulator.svm.kernels import Kernel

LESSON = Lesson(
    "curves",
    N_("What if it is not straight?"),
    [
        Part("lift", N_("Lift"), Height, lift_show, lifting.CARDS, lifting.facts),
        Part("kernels", N_("Kernels"), Kernels, kernel_show, trick.CARDS, trick.facts, [Kernel]),
        Part("network", N_("Network"), Network, training_show, building.CARDS, building.facts, [backprop.network]),
        Part(
            "numbers",
            N_("In numbers"),
            InNumbers,
            pass_show,
            backward.CARDS,
            backward.facts,
            [backprop.forward, backprop.backward, backprop.gradients],
        ),
    ],
    Path(__file__).parent,
    cover=cover,
    promise=N_("Bend the boundary with new features, kernels and a small network."),
    terms={
        N_("kernels"): "kernels/kernel",
        N_("feature maps"): "lift/circle",
        N_("neural networks"): "network/wired",
        N_("backpropagation"): "numbers/back",
    },
    learnt=[
        N_("A flat boundary in a space of new features is a curved one in the plane."),
        N_("A kernel gives the dot product of those features without working them out."),
        N_("A neural network learns its own features, and backpropagation finds the gradient of each weight."),
    ],
)

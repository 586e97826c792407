"""Lesson: the pocket algorithm."""

from pathlib import Path

from lab.activities.pages import Lesson, Part
from lab.lessons.pocket import averaging, best, cost, keeping, misreading
from lab.lessons.pocket.cover import cover
from lab.locale import N_
from simulator.analysis.going_back import going_back_steps
from simulator.perceptron import pocket_steps
from simulator.relatives.averaging import running_means

LESSON = Lesson(
    "pocket",
    N_("What if no line exists?"),
    [
        Part(
            "best", N_("Keep the best"), best.KeepTheBest, best.best_line, keeping.CARDS, keeping.facts, [pocket_steps]
        ),
        Part(
            "misreading",
            N_("A misreading"),
            misreading.Misreading,
            misreading.misreading,
            misreading.CARDS,
            misreading.facts,
            [going_back_steps],
        ),
        Part("cost", N_("What it costs"), cost.Cost, cost.cost, cost.CARDS, cost.facts),
        Part(
            "average",
            N_("Averaging"),
            averaging.Averaging,
            averaging.averaging,
            averaging.CARDS,
            averaging.facts,
            [running_means],
        ),
    ],
    Path(__file__).parent,
    cover=cover,
    promise=N_("Get a good line from data in which some labels are wrong."),
    terms={
        N_("pocket algorithm"): "best/pocket",
        N_("noisy labels"): "best/noise",
        N_("NP-hardness"): "best/hard",
        N_("averaged perceptron"): "average/steady",
        N_("voted perceptron"): "average/vote",
    },
    learnt=[
        N_("With noise, PLA's last line can be much worse than one that it has already met."),
        N_("The pocket algorithm keeps a copy of the line with the fewest mistakes so far, while PLA goes on."),
        N_("It must count the mistakes after every update, and its line need not be the best possible."),
        N_("The average of PLA's lines is steadier than its last line, and needs no counting."),
    ],
)

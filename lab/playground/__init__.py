"""The playground, and Compare, which shows the same state in two other ways."""

from lab.activities.pages import Page, Part
from lab.locale import N_
from lab.playground.comparison import comparison_show, comparison_tools
from lab.playground.histograms import experiment_show, experiment_tools
from lab.playground.single import playground_show, toolbar
from lab.playground.state import Playground

PLAYGROUND = Page("", N_("Playground"), [Part("", "", Playground, playground_show, shares="playground", tools=toolbar)])
COMPARE = Page(
    "compare",
    N_("Compare"),
    [
        Part("abreast", N_("Side by side"), Playground, comparison_show, shares="playground", tools=comparison_tools),
        Part("experiment", N_("Experiment"), Playground, experiment_show, shares="playground", tools=experiment_tools),
    ],
)

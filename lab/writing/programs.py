"""Each step's starter code and its answer, as text for the editor. The app never runs them."""

from textwrap import indent

from lab.locale import _
from simulator import OnLine
from simulator.coding import Step
from simulator.conventions import Convention

TESTS = {
    OnLine.MISTAKE: "y[i] * (w @ X[i] + b) <= 0",
    OnLine.NEGATIVE: "(1 if w @ X[i] + b > 0 else -1) != y[i]",
    OnLine.POSITIVE: "(1 if w @ X[i] + b >= 0 else -1) != y[i]",
}
FIND_MISTAKE = """\
def find_mistake(w, b, X, y):
    for i in range(len(X)):
        if {test}:
            return i
    return None
"""
TRAIN = """\
import numpy as np

def train(X, y):
    w, b = np.zeros(2), 0
{before}    for t in range(100):
        i = find_mistake(w, b, X, y)
        if i is None:
            break
{update}
        show(w, b)
{within}    return {returned}

{find_mistake}"""
COUNT_MISTAKES = """
def count_mistakes(w, b, X, y):
    count = 0
    for i in range(len(X)):
        if {test}:
            count += 1
    return count
"""
KEEP_THE_BEST = """\
        count = count_mistakes(w, b, X, y)
        if count < fewest:
            best_w, best_b = w.copy(), b
            fewest = count
"""


def starter(step: Step, rules: Convention) -> str:
    match step:
        case Step.PREDICT:
            return (
                "def predict(w, b, x):\n"
                f"    # {_('w and x each hold two numbers: w[0] and w[1].')}\n"
                f"    score = 0  # {_('Work out w·x + b here.')}\n"
                "    return 1\n"
            )
        case Step.MISTAKE:
            return (
                "def find_mistake(w, b, X, y):\n"
                "    for i in range(len(X)):\n"
                "        score = w @ X[i] + b\n"
                f"        # {_('If point i is a mistake, return i.')}\n"
                "    return None\n"
            )
        case Step.UPDATE:
            return f"def update(w, b, x, y):\n    # {_('Correct the mistake (x, y) here.')}\n    return w, b\n"
        case Step.LOOP:
            return (
                "import numpy as np\n\n"
                "def train(X, y):\n"
                "    w, b = np.zeros(2), 0\n"
                "    for t in range(100):\n"
                f"        # {_('Find a mistake. If there is none, stop.')}\n"
                f"        # {_('Update w and b.')}\n"
                "        show(w, b)\n"
                "    return w, b\n"
            )
    within = f"        # {_('Is this the best line so far? Then keep it.')}\n"
    return _train(rules, f"    # {_('Start the pocket here.')}\n", within)


def solution(step: Step, rules: Convention) -> str:
    match step:
        case Step.PREDICT:
            test = "score > 0" if rules.on_line is OnLine.NEGATIVE else "score >= 0"
            return f"def predict(w, b, x):\n    score = w @ x + b\n    return 1 if {test} else -1\n"
        case Step.MISTAKE:
            return FIND_MISTAKE.format(test=TESTS[rules.on_line])
        case Step.UPDATE:
            return f"def update(w, b, x, y):\n{indent(_update(rules, 'x', 'y'), ' ' * 4)}\n    return w, b\n"
        case Step.LOOP:
            return _train(rules)
    before = "    best_w, best_b = w.copy(), b\n    fewest = count_mistakes(w, b, X, y)\n"
    return _train(rules, before, KEEP_THE_BEST, "best_w, best_b", COUNT_MISTAKES)


def _train(rules: Convention, before: str = "", within: str = "", returned: str = "w, b", more: str = "") -> str:
    return TRAIN.format(
        find_mistake=(FIND_MISTAKE + more).format(test=TESTS[rules.on_line]),
        before=before,
        update=indent(_update(rules, "X[i]", "y[i]"), " " * 8),
        within=within,
        returned=returned,
    )


def _update(rules: Convention, x: str, y: str) -> str:
    of_w, of_b = ("" if factor == 1 else f"{factor:.12g} * " for factor in (rules.rate, rules.rate * rules.x0**2))
    return f"w = w + {of_w}{y} * {x}" + (f"\nb = b + {of_b}{y}" if rules.bias else "")

"""Linear classifiers that record every step they take, in NumPy alone.

Start with `perceptron.py` and `hulls.py`: they hold the algorithms. The rest checks, scales and records.
"""

from . import datasets
from .dual import dual_pla
from .fewest import fewest_mistakes
from .margin import MarginRun, max_margin
from .orders import BadPick, Order
from .perceptron import OnLine
from .run import Ending, LinearRun, Run
from .training import PerceptronRun, PocketRun, pla, pocket

__all__ = [
    "BadPick",
    "Ending",
    "LinearRun",
    "MarginRun",
    "OnLine",
    "Order",
    "PerceptronRun",
    "PocketRun",
    "Run",
    "datasets",
    "dual_pla",
    "fewest_mistakes",
    "max_margin",
    "pla",
    "pocket",
]

"""Linear classifiers that record every step they take, in NumPy alone.

Start with `perceptron.py` and `svm/hulls.py`: they hold the algorithms. The rest checks, scales and records.
"""

from . import datasets, naive_bayes
from .analysis.convergence import novikoff
from .analysis.fewest import fewest_mistakes
from .backprop import NetworkRun, network
from .dual import dual_pla
from .homework import TraceCheck, TraceSlip, check_trace
from .mistakes import OnLine
from .orders import BadPick, Order
from .regression import LogisticRun, logistic
from .relatives.averaging import AveragedRun, VotedRun, averaged, voted
from .relatives.kernel import KernelPerceptronRun, kernel_perceptron
from .relatives.least_squares import least_squares
from .relatives.mira import MiraRun, mira
from .relatives.multiclass import MulticlassRun, RestRun, multiclass, one_against_rest
from .run import Ending, LinearRun, Run
from .svm.margin import MarginRun, max_margin
from .svm.soft import KernelRun, SoftRun, soft_margin
from .training import PerceptronRun, PocketRun, pla, pocket
from .visits import by_visit

__all__ = [
    "AveragedRun",
    "BadPick",
    "Ending",
    "KernelPerceptronRun",
    "KernelRun",
    "LinearRun",
    "LogisticRun",
    "MarginRun",
    "MiraRun",
    "MulticlassRun",
    "NetworkRun",
    "OnLine",
    "Order",
    "PerceptronRun",
    "PocketRun",
    "RestRun",
    "Run",
    "SoftRun",
    "TraceCheck",
    "TraceSlip",
    "VotedRun",
    "averaged",
    "by_visit",
    "check_trace",
    "datasets",
    "dual_pla",
    "fewest_mistakes",
    "kernel_perceptron",
    "least_squares",
    "logistic",
    "max_margin",
    "mira",
    "multiclass",
    "naive_bayes",
    "network",
    "novikoff",
    "one_against_rest",
    "pla",
    "pocket",
    "soft_margin",
    "voted",
]

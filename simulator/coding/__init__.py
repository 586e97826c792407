"""Writing PLA in five steps: the cases on which a student's function is tried, and the judging of what it did.

Nothing here runs a student's code. It gets only the values that came out of it.
"""

from .cases import Case, Kind, Step, own_case, unseen_cases
from .judging import Result, Slip, Trial, judge

__all__ = ["Case", "Kind", "Result", "Slip", "Step", "Trial", "judge", "own_case", "unseen_cases"]

"""Why is my answer different? `check_trace` follows a student's PLA, and `check_result` looks only at its end."""

from .checking import TraceCheck, check_trace
from .findings import TraceSlip
from .results import ResultCheck, check_result

__all__ = ["ResultCheck", "TraceCheck", "TraceSlip", "check_result", "check_trace"]

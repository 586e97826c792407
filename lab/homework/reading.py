"""What a student's output says: a whole trace, only a result, or why it cannot be judged."""

from dataclasses import dataclass, replace

from lab.homework.judging import Judge, Judgement, first_row
from lab.homework.marked import Statement, excerpt
from lab.homework.sizes import lines_of
from lab.learners.perceptron_runs import check_convention
from lab.locale import _
from lab.resources import jobs
from lab.state.scene import TrainingData
from lab.views.sentences import join_sentences
from simulator import Order, TraceCheck
from simulator.homework import ResultCheck
from simulator.homework.results import RUNS
from simulator.training import BUDGET

COST_OF_A_CHARACTER = 2_000  # Reading one takes about as long as this many multiplications.


@dataclass(frozen=True, eq=False)
class Reading:
    """It is kept in the cache, so it holds only the start of the text."""

    trace: TraceCheck | None
    result: ResultCheck | None  # if only the end of the run was given
    doubt: str  # why there is neither
    summary: str
    first_row: str
    excerpt: list[Statement]
    is_dual: bool


def read_output(
    text: str, data: TrainingData, rate: float | None, order: Order | None = None, chosen: tuple[int, ...] = ()
) -> Reading:
    """`order` is enforced. `chosen` has the places of a first weight and of a b among the numbers of the text."""
    check_convention(replace(data.scene, passes=None), data.points.dimension)
    jobs.defer_if_heavy(COST_OF_A_CHARACTER * len(text) + RUNS * min(BUDGET, len(text)) * data.X.size)
    found = Judge(data, rate, order).read(lines_of(text), chosen)
    rows, (trace, result) = found.rows, (None, None) if found.doubt else (found.trace, found.result)
    marked = excerpt(found.output, rows) if rows or chosen else []
    is_dual = bool(rows and rows.columns.is_dual)
    return Reading(trace, result, found.doubt, _summary(found), first_row(rows) if rows else "", marked, is_dual)


def _summary(found: Judgement) -> str:
    """What was understood, in words."""
    sentences = []
    if found.result and found.result.line is not None:
        sentences.append(_("Read as your final line."))
    elif found.rows and found.trace:
        counts = {"rows": len(found.rows.table), "updates": len(found.trace.printed.lines), "passes": found.passes}
        by_pass = _("Rows read: {rows:,}. Passes that end as PLA's do, with the points in turn: {passes:,}.")
        plain = _("Rows read: {rows:,}. Updates among them: {updates:,}.")
        sentences.append((by_pass if found.passes else plain).format(**counts))
    if found.result and found.result.updates is not None:
        sentences.append(_("Your count of updates is {count}.").format(count=found.result.updates))
    if found.rows and found.rows.columns.is_dual:
        sentences.append(_("Your rows hold the dual form's α, and w = Σ αᵢyᵢxᵢ."))
    if found.trace and found.trace.holds_w0:
        sentences.append(_("Your rows hold w₀, and b = x₀·w₀."))
    return join_sentences(sentences)

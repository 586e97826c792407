"""The choices on which courses' versions of PLA differ."""

from collections.abc import Sequence
from dataclasses import dataclass

from .arrays import Floats
from .mistakes import OnLine
from .orders import Order
from .training import PerceptronRun, pla


@dataclass(frozen=True)
class Convention:
    """Each field is the argument of `pla` with that name."""

    order: Order = Order.CYCLIC
    on_line: OnLine = OnLine.MISTAKE
    bias: bool = True
    x0: float = 1.0
    rate: float = 1.0
    start: tuple[float, ...] | None = None
    passes: int | None = None
    budget: int | None = None
    exact: bool = True

    @property
    def constant(self) -> float:
        """The last entry of each row: x₀, or 0 where there is no bias."""
        return self.x0 if self.bias else 0.0

    def run(self, X: Floats, y: Floats, picks: Sequence[int] = ()) -> PerceptronRun:
        return pla(X, y, **vars(self), picks=picks, effort=0)


FIXED_ORDERS = (Order.CYCLIC, Order.FIRST)
COURSES = {
    "Li Hang": Convention(order=Order.FIRST),
    "Lin": Convention(on_line=OnLine.NEGATIVE),
    "MIT 6.036": Convention(passes=100),  # The course leaves the number of passes, T, to the student.
    "MIT 6.036 simplified": Convention(bias=False, passes=100),  # its perceptron through the origin
    "scikit-learn": Convention(passes=1000, exact=False),  # Perceptron(tol=None, shuffle=False) on a dense array
}

"""Kernels, and the rows of features on which a linear learner solves a kernel's problem."""

from dataclasses import dataclass
from itertools import combinations_with_replacement
from math import comb, factorial, prod

import numpy as np

from ..arrays import Floats, positive_number, whole_number

MOST_MONOMIALS = 300


@dataclass(frozen=True)
class Kernel:
    name: str
    gamma: float
    degree: int

    def __call__(self, A: Floats, B: Floats) -> Floats:
        """The inner product, in the kernel's feature space, of each row of A with each row of B."""
        if self.name == "poly":
            gram: Floats = self.gamma * A @ B.T  # (gamma·x·z + 1)^degree, in place, since the matrix can be large
            gram += 1
            gram **= self.degree
            return gram
        A, B = A - B[0], B - B[0]  # Distances are the same, and lose fewer digits, near the origin.
        squared = (A**2).sum(axis=1)[:, None] + (B**2).sum(axis=1) - 2 * A @ B.T
        return np.asarray(np.exp(-self.gamma * np.maximum(squared, 0)))

    def has_few_features(self, dimension: int) -> bool:
        """Whether to use the explicit feature map. It is more accurate: a Gram matrix squares the condition number."""
        return self.name == "poly" and comb(dimension + self.degree, self.degree) <= MOST_MONOMIALS

    def features(self, X: Floats) -> Floats:
        """The polynomial kernel's φ(x) for each row, so that φ(x)·φ(z) = K(x, z), by the multinomial theorem."""
        rows = np.column_stack([np.ones(len(X)), np.sqrt(self.gamma) * X])
        columns = []
        for factors in combinations_with_replacement(range(rows.shape[1]), self.degree):
            orderings = factorial(self.degree) / prod(factorial(factors.count(each)) for each in set(factors))
            columns.append(np.sqrt(orderings) * rows[:, list(factors)].prod(axis=1))
        return np.column_stack(columns)

    def terms(self, X: Floats, training: Floats) -> Floats:
        """The classifier's inputs for each row of X: its features, or else its kernel with each training row."""
        return self.features(X) if self.has_few_features(X.shape[1]) else self(X, training)


def kernel_for(X: Floats, name: str, gamma: float, degree: int) -> Kernel:
    """From a caller's arguments. It is refused if it would overflow on these points."""
    if name not in ("poly", "rbf"):
        raise ValueError(f'kernel must be "poly" or "rbf", not {name!r}')
    kernel = Kernel(name, positive_number(gamma, "gamma"), whole_number(degree, "degree", 10))
    with np.errstate(over="ignore"):
        longest = X[[np.argmax((X**2).sum(axis=1))]]
        if not kernel(longest, longest).item() < 1e100:
            raise ValueError("X must be smaller for this kernel: standardise it")
    return kernel


def factor_gram(gram: Floats) -> tuple[Floats, Floats]:
    """Φ with ΦΦᵀ = gram, and a matrix M with gram·M = Φ, which turns weights on Φ into weights on the kernel's rows."""
    lengths = np.sqrt(gram.diagonal())[:, None]  # Scaling to a unit diagonal improves the conditioning.
    sizes, directions = np.linalg.eigh(gram / lengths / lengths.T)
    real = sizes > 1e-15 * sizes[-1]
    roots, directions = np.sqrt(sizes[real]), directions[:, real]
    return lengths * directions * roots, directions / roots / lengths

"""Linear equations: a quick way where they are well conditioned, and a careful one where they are not."""

from contextlib import suppress

import numpy as np

from .arrays import Floats
from .mistakes import MANY_NUMBERS

COLLINEAR = 1e-10  # A feature that is this close to a mix of the others adds nothing but rounding.
WELL_CONDITIONED = 1e-4  # the least ratio of XᵀX's eigenvalues at which it keeps twelve digits


def is_well_conditioned(A: Floats) -> bool:
    """For a symmetric A. It is, if A − εI is still positive definite, which Cholesky's method tells quickly."""
    with suppress(np.linalg.LinAlgError):  # In a browser NumPy gives NaN, and raises nothing.
        factor = np.linalg.cholesky(A - WELL_CONDITIONED * A.max() * np.eye(len(A)))
        return bool(np.isfinite(factor).all())
    return False


def solve(A: Floats, b: Floats) -> Floats:
    """A⁻¹b for a symmetric A, or the shortest solution if there are many."""
    return np.asarray(np.linalg.solve(A, b) if is_well_conditioned(A) else np.linalg.lstsq(A, b)[0], float)


def whitened(X: Floats) -> tuple[Floats, Floats, Floats]:
    """Orthonormal columns that span X's, its singular values from the largest down, and M with columns = X·Mᵀ."""
    if X.size > MANY_NUMBERS and len(X) > X.shape[1]:
        squares, axes = np.linalg.eigh(X.T @ X)  # far quicker than the SVD, but it squares the condition number
        if squares[0] > WELL_CONDITIONED * squares[-1]:
            sizes = np.sqrt(squares[::-1])
            back = (axes[:, ::-1] / sizes).T
            return (back @ X.T).T, sizes, back
    columns, sizes, directions = np.linalg.svd(X, full_matrices=False)
    real = sizes > COLLINEAR * sizes[0]
    return columns[:, real], sizes[real], directions[real] / sizes[real, None]

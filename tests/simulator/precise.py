"""The soft margin's dual in 120 digits, by the plainest method. It shares no code with the simulator."""

from decimal import Decimal, localcontext

import numpy as np


def optimum(X, y, C, kernel, gamma=1, degree=2):
    """The least objective, and the rows' scores there."""
    with localcontext(prec=120):
        X, y = (np.vectorize(Decimal, otypes=[object])(np.asarray(each, float)) for each in (X, y))
        K = _gram(X, kernel, Decimal(gamma), degree)
        Q, C, n = K * np.outer(y, y), Decimal(C), len(y)
        alpha, b = np.full(n, C / 2), Decimal(0)
        surplus, slack = np.full((2, n), Decimal(1))
        # Newton's method on α·surplus = (C − α)·slack = aim, with the aim lowered at each step.
        for _ in range(1000):
            room, margins = C - alpha, Q @ alpha + b * y
            gap, dual = alpha @ surplus + room @ slack, alpha.sum() - alpha @ Q @ alpha / 2
            if gap < dual / 10**12 and max(*abs(margins - 1 - surplus + slack), abs(alpha @ y) / dual) < 1e-12:
                return float(dual), (y * margins).astype(float)
            aim = gap / (20 * n)
            system = np.block([[Q + np.diag(surplus / alpha + slack / room), y[:, None]], [y, np.array([0])]])
            *move, db = _solve(system, np.append(1 - margins + aim / alpha - aim / room, -alpha @ y))
            move = np.array(move)
            moves = move, -move, (aim - surplus * move) / alpha - surplus, (aim + slack * move) / room - slack
            steepest = max(
                (-change / now).max() for change, now in zip(moves, (alpha, room, surplus, slack), strict=True)
            )
            length = 1 / max(Decimal(1), steepest * Decimal("1.05"))
            alpha, b = alpha + length * move, b + length * db
            surplus, slack = surplus + length * moves[2], slack + length * moves[3]
    raise AssertionError("the reference did not converge")


def _gram(X, kernel, gamma, degree):
    if kernel == "rbf":
        return np.exp(-gamma * ((X[:, None] - X) ** 2).sum(axis=2))
    return X @ X.T if kernel == "linear" else (gamma * X @ X.T + 1) ** degree


def _solve(system, right):
    rows = np.column_stack([system, right])
    for i in range(len(rows)):
        pivot = rows[i, i:] / rows[i, i]
        rows[:, i:] -= np.outer(rows[:, i], pivot)
        rows[i, i:] = pivot
    return rows[:, -1]

"""A column's numbers, to the last bit, and whole numbers past the 32 bits of the browser's `int`."""

import random
from decimal import Decimal, localcontext

import numpy as np
import pytest

from lab.files import points
from lab.files.reading.bulk import plain_numbers
from lab.files.reading.categories import apply_bins
from lab.files.reading.cells import number
from lab.state.points import Points


def hard_numerals():
    """Floats of every size, and the numerals at and beside the halfway point between two of them."""
    dice = random.Random(0)
    for _ in range(1000):
        value = dice.uniform(-1, 1) * 10.0 ** dice.choice([dice.randint(-320, 307), dice.randint(-5, 22)])
        with localcontext(prec=1200):
            half = (Decimal(value) + Decimal(np.nextafter(value, np.inf))) / 2
        yield from (repr(value), f"{value:.6f}", f"{half:e}", f"{half:.{dice.randint(15, 40)}e}", str(int(half)))


@pytest.mark.parametrize("mark", ".,")
@pytest.mark.parametrize("more", ["1", "-0", "-0.0", "+1", ".5", "5.", "007", " 2 ", "1e999", "1e-999", "-inf"])
def test_a_column_is_rounded_as_float_rounds(more, mark):
    cells = [*hard_numerals(), more]
    numbers = plain_numbers("\n".join(cells).replace(".", mark), mark)
    assert numbers.tobytes() == np.array([float(cell) for cell in cells]).tobytes()


@pytest.mark.parametrize("text", ["", " ", "1\n", "\n\n1", "?\n−2\nNA", "1\n N/A \n2", "nan\n1"])
def test_gaps_keep_their_rows(text):
    np.testing.assert_array_equal(plain_numbers(text, "."), [number(cell) for cell in text.split("\n")])


@pytest.mark.parametrize("cell", ["1,234", "true", "null", '"1"', "[1]", "1]", "1 2", "0x1", "\ud800"])
def test_other_cells_are_left_to_be_read_one_by_one(cell):
    assert plain_numbers(f"1\n{cell}", ".") is None


def test_whole_numbers_past_32_bits_are_kept():
    X = np.array([[3e9, -1e12], [2.0**31, 1]])
    written = points.to_json(Points(X, np.array([1.0, -1.0])))
    assert written["columns"] == [[3_000_000_000, 2**31], [-(10**12), 1]]
    assert apply_bins(X, {}).tolist() == X.tolist()

"""The file reader against pandas, its growth with the rows, and how fast it refuses."""

import io
import tracemalloc
import zipfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import numpy as np
import pandas as pd

from benchmarks.timing import compare, medians, report
from lab.files.reading import Sample, read_table, select, suggest
from lab.limits import Refusal

FEATURES = 50


def main() -> None:
    against_pandas("6 decimals", csv_file(20_000, "%.6f"))
    against_pandas("15 digits", csv_file(20_000, "%.15g"))
    against_pandas("semicolons and decimal commas", csv_file(20_000).replace(b",", b";").replace(b".", b","), ";", ",")
    growth()
    refusals()


def csv_file(rows: int, digits: str = "%.6f") -> bytes:
    X = np.random.RandomState(0).normal(size=(rows, FEATURES))
    header = ",".join([*(f"x{k + 1}" for k in range(FEATURES)), "label"])
    file = io.BytesIO()
    np.savetxt(file, np.c_[X, np.sign(X[:, 0])], [digits] * FEATURES + ["%d"], ",", header=header, comments="")
    return file.getvalue()


def read(data: bytes) -> Sample:
    table = read_table(data)
    return select(table, suggest(table))


def peak_megabytes(job: Callable[[], object]) -> float:
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def against_pandas(form: str, data: bytes, separator: str = ",", decimal: str = ".") -> None:
    ours, theirs = medians(lambda: read(data), lambda: pd.read_csv(io.BytesIO(data), sep=separator, decimal=decimal))
    compare(f"reading 20,000 × 50, {form} / read_csv", ours, theirs, most=5)


def growth() -> None:
    large, small = partial(read, csv_file(20_000)), partial(read, csv_file(2_000))
    long, short = medians(large, small)
    compare("time for 20,000 rows / 2,000", long, short, most=12)
    compare("memory for 20,000 rows / 2,000", peak_megabytes(large), peak_megabytes(small), most=12, unit="MB")


def refusals() -> None:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * 50_000_000)
    files = {
        "10 million short lines": b"1\n" * 10**7,
        "one 20 MB line": b"1," * 10**7,
        "50,001 rows": b"0.5,0.25,1\n" * 50_001,
        "10 million cells": (b"1," * 999 + b"1\n") * 10_000,
        "a LIBSVM index of 10⁹": b"+1 1:1 1000000000:1\n-1 1:2\n",
        "a workbook that unpacks to 50 MB": packed.getvalue(),
    }
    for name, data in files.items():
        job = partial(refuse, data)
        (time,), memory = medians(job, repeats=3), peak_megabytes(job)
        report(
            f"refusing {name}", f"{time:.0f} ms and {memory:.0f} MB, goal < 2 s and 300 MB", time < 2e3 and memory < 300
        )


def refuse(data: bytes) -> None:
    with suppress(Refusal):
        read(data)
        raise AssertionError("the file was not refused")

"""`perceptron-lab run FILE --algorithm multiclass`."""

import argparse

from lab.limits import Refusal


def run_multiclass(_options: argparse.Namespace) -> int:
    raise Refusal("The multiclass perceptron is not on the command line yet.")

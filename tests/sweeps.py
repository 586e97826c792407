"""Wide sweeps and long stories. `make test` runs a fixed sample, and `make test-sweeps` runs what that leaves out."""

import pytest


def sweep(name, sample, whole):
    """Give a test's argument the value `sample` in `make test`, and `whole` in `make test-sweeps`."""
    return pytest.mark.parametrize(name, [sample, pytest.param(whole, marks=pytest.mark.sweeps)])


def sampled(cases, every):
    """For `parametrize`: the first case and one in `every` after it. The others are left to `make test-sweeps`."""
    return [
        pytest.param(*(case if isinstance(case, tuple) else [case]), marks=pytest.mark.sweeps if index % every else ())
        for index, case in enumerate(cases)
    ]

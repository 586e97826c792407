import numpy as np
import pytest

from simulator import datasets, max_margin

SEEDED = [
    datasets.wide_gap,
    datasets.thin_gap,
    datasets.one_outlier,
    datasets.overlapping_clouds,
    datasets.rings,
    datasets.moons,
    datasets.target_line,
]


@pytest.mark.parametrize("make", SEEDED)
def test_a_seed_gives_the_same_rounded_points_inside_the_plane(make):
    data = make(size=51, seed=3)
    assert data.X.shape == (51, 2)
    assert np.abs(data.X).max() < 5
    assert np.array_equal(data.X, np.round(make(size=51, seed=3).X, 2))
    assert not np.array_equal(data.X, make(size=51, seed=4).X)


@pytest.mark.parametrize("seed", range(10))
def test_each_set_is_what_its_name_says(seed):
    def margin(make):
        data = make(seed=seed)
        return max_margin(data.X, data.y).margin

    assert margin(datasets.wide_gap) >= 1
    assert 0.08 <= margin(datasets.thin_gap) < 0.4
    assert [margin(make) for make in SEEDED[2:6]] == [0, 0, 0, 0]


def test_noise_flips_that_share_of_the_target_lines_labels():
    data = datasets.target_line(100, noise=0.1, seed=2)
    assert (np.sign(data.X @ data.target[:2] + data.target[2]) != data.y).sum() == 10


@pytest.mark.parametrize(
    ("make", "gate"),
    [(datasets.and_gate, np.logical_and), (datasets.or_gate, np.logical_or), (datasets.xor_gate, np.logical_xor)],
)
def test_gates(make, gate):
    assert np.array_equal(make().y > 0, gate(*make().X.T))

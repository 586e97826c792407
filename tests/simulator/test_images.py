import numpy as np
import pytest

from simulator import datasets, pla
from simulator.images import Handwriting, ink_levels, looks_like_images, recentred, shifted, side_of
from tests.handwriting import EIGHTS, THREES
from tests.simulator.peers import center_of_mass, load_digits, shift, zoom

PAIR = datasets.digits(3, 8)


def test_the_digits_are_scikit_learns():
    X, y = load_digits(return_X_y=True)
    assert np.array_equal(datasets.digits().X, X)
    assert np.array_equal(datasets.digits().y, y)
    assert np.array_equal(PAIR.X[PAIR.y > 0], X[y == 3])
    assert np.array_equal(PAIR.X[PAIR.y < 0], X[y == 8])


@pytest.mark.parametrize("pair", [(3, 3), (3, 10), (3, None), (-1, 2)])
def test_a_pair_is_two_different_digits(pair):
    with pytest.raises(ValueError, match="two different digits"):
        datasets.digits(*pair)


def test_pla_tells_3_from_8_in_67_updates():
    run = pla(PAIR.X, PAIR.y)
    assert (len(PAIR.y), run.updates, run.mistakes[-1], run.b) == (357, 67, 0, 1)


@pytest.mark.parametrize("right", range(-9, 10))
def test_a_shift_is_scipys(right):
    expected = shift(PAIR.X[:5].reshape(-1, 8, 8), (0, 0, right), order=0, cval=-1).reshape(-1, 64)
    assert np.array_equal(shifted(PAIR.X[:5], right, -1), expected)
    assert np.array_equal(shifted(PAIR.X[0], right, -1), expected[0])


def test_centring_brings_the_centre_of_mass_within_half_a_pixel_of_the_middle():
    wide = np.pad(PAIR.X[:40].reshape(-1, 8, 8), [(0, 0), (4, 4), (4, 4)]).reshape(-1, 256)
    centred = recentred(shifted(wide, 3))
    assert np.array_equal(centred, recentred(wide))
    assert max(abs(center_of_mass(x.reshape(16, 16))[1] - 7.5) for x in centred) <= 0.5


def enlarged(side):
    return zoom(PAIR.X.reshape(-1, 8, 8), (1, side / 8, side / 8), order=1).reshape(len(PAIR.y), -1) / 16


@pytest.mark.parametrize(("side", "blank", "full"), [(8, 0, 16), (16, -1, 1), (28, 0, 255), (28, 1, 0)])
def test_plain_threes_and_eights_are_read_rightly_whatever_the_images_size_and_range(side, blank, full):
    X = blank + (full - blank) * enlarged(side)
    assert ink_levels(X) == pytest.approx((blank, full))
    assert looks_like_images(X)
    run, hand = pla(X, PAIR.y, budget=5000), Handwriting.of(X)
    drawings = [*THREES, *EIGHTS] if side == 8 else [THREES[1], EIGHTS[0]]
    signs = np.sign(run.scores([hand.pixels(strokes) for strokes in drawings]))
    assert signs.tolist() == ([1] * len(THREES) + [-1] * len(EIGHTS) if side == 8 else [1, -1])


def test_a_drawing_has_the_datas_ink_and_whole_values_wherever_it_is_on_the_page():
    hand = Handwriting.of(PAIR.X)
    for strokes in (THREES[0], EIGHTS[0]):
        x = hand.pixels(strokes)
        assert set(x) <= set(range(17))
        assert x.sum() == pytest.approx(PAIR.X.sum(axis=1).mean(), rel=0.02)
        assert np.array_equal(hand.pixels([stroke / 4 + [70, 3] for stroke in strokes]), x)


@pytest.mark.parametrize("stroke", [[[5, 5]], [[5, 5], [5, 90]], [[5, 5], [90, 5]]])
def test_a_dot_or_a_straight_line_makes_an_image_even_among_blank_ones(stroke):
    assert Handwriting.of(PAIR.X).pixels([np.array(stroke, float)]).max() == 16
    assert not Handwriting.of(np.zeros((3, 64))).pixels([np.array(stroke, float)]).any()


def test_features_in_no_order_are_no_image():
    stream = np.random.RandomState(0)
    assert not looks_like_images(stream.standard_normal((200, 64)))
    assert not looks_like_images(PAIR.X[:, stream.permutation(64)])
    assert [side_of(count) for count in (60, 64, 784)] == [None, 8, 28]

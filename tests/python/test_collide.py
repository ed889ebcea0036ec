"""collide(), against pygame's masks."""

import itertools

import numpy as np
import pygame
import pytest
from PIL import Image

from spritechip import ChipError, collide

BOX = np.ones((8, 8), bool)


def pygame_mask(array):
    mask = pygame.mask.Mask(array.shape[::-1])
    for y, x in np.argwhere(array):
        mask.set_at((x, y))
    return mask


def pygame_contacts(arrays, ids, xs, ys):
    masks, found = [pygame_mask(array) for array in arrays], []
    ids, xs, ys = ids.tolist(), xs.tolist(), ys.tolist()
    for a, b in itertools.combinations(range(len(ids)), 2):
        offset = (xs[b] - xs[a], ys[b] - ys[a])
        if max(map(abs, offset)) > 1000:
            continue
        if pixels := masks[ids[a]].overlap_area(masks[ids[b]], offset):
            shared = masks[ids[a]].overlap_mask(masks[ids[b]], offset)
            width, height = shared.get_size()
            y, x = next(p for p in np.ndindex(height, width) if shared.get_at(p[::-1]))
            found.append((a, b, xs[a] + x, ys[a] + y, pixels))
    return sorted(found, key=lambda c: (c[3], c[2], c[0], c[1]))


def random_masks(random):
    return [random.random(random.integers(1, (20, 90))) < random.uniform(0.05, 1) for _ in range(6)]


@pytest.mark.parametrize("seed", range(20))
def test_pairs_and_pixels_agree_with_pygame(seed):
    random = np.random.default_rng(seed)
    masks, ids = random_masks(random), random.integers(0, 6, 60)
    xs, ys = random.integers(-150, 100, 60), random.integers(-60, 30, 60)
    expected = pygame_contacts(masks, ids, xs, ys)
    assert expected
    assert collide(masks, ids, xs, ys).tolist() == expected


@pytest.mark.parametrize("seed", range(10))
def test_places_may_be_further_apart_than_any_raster(seed):
    """The middle cluster lies across the place at which such a scene is split."""
    random = np.random.default_rng(seed)
    masks, ids = random_masks(random), random.integers(0, 6, 120)
    xs, ys = random.choice([-2_000_000_000, 0, 2_000_000_000], (2, 120))
    xs, ys = xs + random.integers(-50, 50, 120), ys + random.integers(-15, 15, 120)
    expected = pygame_contacts(masks, ids, xs, ys)
    assert expected
    assert collide(masks, ids, xs, ys).tolist() == expected


def test_every_kind_of_art_is_the_same_shape():
    rows = ["#..", ".2#"]
    array = np.array([[1, 0, 0], [0, 1, 1]])
    rgba = np.full((2, 3, 4), 200, np.uint8)
    rgba[:, :, 3] = 127 + array
    surface = pygame.image.frombuffer(rgba.tobytes(), (3, 2), "RGBA")
    keyed = pygame.Surface((3, 2))
    keyed.set_colorkey((0, 0, 0))
    for y, x in np.argwhere(array):
        keyed.set_at((x, y), "red")
    kinds = [rows, "\n  #..\n  .2#\n", array, array.tolist(), array > 0, array.T.copy().T, rgba]
    kinds += [Image.fromarray(rgba), Image.fromarray(array > 0), surface, keyed, pygame_mask(array)]
    kinds += ["#.. .2#", "\r\n#..\r\n.2#\r\n"]
    xs, ys = [0, 0, 1, 2, 0, 1, 2], [0, 0, 0, 0, 1, 1, 1]
    for art in kinds:
        found = collide([art, ["#"]], [0] + [1] * 6, xs, ys)
        assert found.b.tolist() == [1, 5, 6], art


def test_a_surface_with_both_alpha_and_a_key():
    surface = pygame.Surface((3, 1), pygame.SRCALPHA)
    surface.set_at((1, 0), "magenta")
    surface.set_at((2, 0), "red")
    surface.set_colorkey("magenta")
    assert collide([surface], [0, 0], [0, 0], [0, 0]).tolist() == [(0, 1, 2, 0, 1)]


def test_nothing_to_collide():
    assert len(collide([], [], [], [])) == 0
    assert len(collide([BOX], [0], [5], [5])) == 0
    assert len(collide([BOX, np.zeros((0, 0), bool)], [0, 1], [0, 1], [0, 1])) == 0


def test_arrays_of_any_whole_type_and_stride():
    places = np.array([[0, 0], [4, 6]], np.uint8)
    found = collide([BOX], np.zeros(2, ">i2"), places[:, 0], places[:, 1])
    assert found.tolist() == [(0, 1, 4, 6, 8)]
    assert (found.x - 5).tolist() == [-1]


@pytest.mark.parametrize(
    ("change", "error", "words"),
    [
        ({"xs": [0.5, 1]}, TypeError, "xs holds float64"),
        ({"xs": [0, 2**70]}, TypeError, "xs holds numbers too large"),
        ({"xs": [0, 2**32]}, ValueError, r"xs\[1\] is 4294967296"),
        ({"ys": np.array([0, 2**64 - 1], np.uint64)}, ValueError, r"ys\[1\] is 1844"),
        ({"ys": [[0, 1]]}, ValueError, r"ys has the shape \(1, 2\)"),
        ({"ys": [0]}, ValueError, "have 2, 2 and 1 items"),
        ({"ids": [0, -1]}, ValueError, r"ids\[1\] is -1; expected 0 to 0"),
        ({"ids": [1, 0]}, ValueError, r"ids\[0\] is 1"),
        ({"masks": [BOX, 5]}, TypeError, r"masks\[1\] is of type int"),
        ({"masks": "##"}, TypeError, "masks is of type str"),
        ({"masks": {"a": BOX}}, TypeError, "masks is of type dict"),
        ({"masks": [".#.", "###"]}, ValueError, "masks holds single rows"),
        ({"masks": np.ones((8, 8, 4), np.uint8)}, ValueError, "may be one RGBA image"),
        ({"masks": [np.ones((8, 8, 4), bool)]}, TypeError, "holds booleans"),
        ({"masks": ["# #\n###"]}, ValueError, "has a space"),
        ({"masks": [" #\n###"]}, ValueError, "has a space"),
        ({"masks": ["#x"]}, ValueError, "'x' in row 0"),
        ({"masks": [BOX * 256]}, ValueError, r"masks\[0\]\[0, 0\] is 256"),
        ({"masks": [np.ones((2, 2, 3), np.uint8)]}, ValueError, "4 channels"),
        ({"masks": [np.ones((1, 4097), bool)]}, ValueError, "4097 x 1"),
    ],
)
def test_a_mistake_is_named(change, error, words):
    with pytest.raises(error, match=words):
        collide(**{"masks": [BOX], "ids": [0, 0], "xs": [0, 1], "ys": [0, 1]} | change)


def test_too_many_pairs_are_an_error():
    zeros = np.zeros(3000, int)
    with pytest.raises(ChipError, match="4,194,304"):
        collide([BOX], zeros, zeros, zeros)

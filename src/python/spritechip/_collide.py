"""Contacts among sprites at any places."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._art import read_art, solid_pixels
from ._checks import Contacts, Numbers, as_contacts, check_range, wholes

THREADS = min(os.cpu_count() or 1, 8)
MIN_PLACE, MAX_PLACE = -(2**31), 2**31 - 1 - _native.MAX_SPRITE_SIDE


@dataclass
class _Masks:
    bitmaps: bytes
    shapes: Numbers  # a row for each mask: its width, its height, and its offset in the bitmaps


def _check_is_list(masks: Any) -> None:
    """Refuses one piece of art with no list around it, whose rows would each pass for art."""
    if isinstance(masks, str) or not isinstance(masks, Sequence | np.ndarray):
        raise TypeError(f"masks is of type {type(masks).__name__}; expected a list of art")
    if isinstance(masks, np.ndarray) and masks.shape[2:] == (4,) and masks.dtype != bool:
        raise ValueError("masks may be one RGBA image; give [masks] if so, or else list(masks)")
    if len(masks) > 1 and all(isinstance(art, str) and len(art.split()) == 1 for art in masks):
        raise ValueError("masks holds single rows of text; put each sprite's rows in a list")


def _pack(masks: Sequence[Any] | NDArray[Any]) -> _Masks:
    _check_is_list(masks)
    bitmaps, shapes, offset = [], [], 0
    for index, art in enumerate(masks):
        solid = solid_pixels(read_art(f"masks[{index}]", art))
        bitmaps.append(np.packbits(solid, axis=1).tobytes())
        shapes.append((solid.shape[1], solid.shape[0], offset))
        offset += len(bitmaps[-1])
    if offset > _native.MAX_VRAM:
        raise ValueError(f"masks take {offset} bytes; the limit is {_native.MAX_VRAM}")
    return _Masks(b"".join(bitmaps), np.array(shapes, np.int64))


def _in_parts(masks: _Masks, ids: Numbers, places: Numbers, numbers: Numbers) -> list[Contacts]:
    """The contacts among the sprites of `numbers`, which are split until each part fits a chip."""
    if len(numbers) < 2:
        return []
    starts = places[:, numbers]
    xs, ys = np.ascontiguousarray(starts)
    records = _native.collide(masks.bitmaps, masks.shapes, ids[numbers], xs, ys, THREADS)
    if records is not None:
        found = as_contacts(records)
        found["a"], found["b"] = numbers[found["a"]], numbers[found["b"]]
        return [found]
    axis = int(np.argmax(np.ptp(starts, axis=1)))
    start = starts[axis]
    middle = (start.min() + start.max()) // 2
    before = _in_parts(masks, ids, places, numbers[start < middle])
    after = _in_parts(
        masks, ids, places, numbers[start + masks.shapes[ids[numbers], axis] > middle]
    )
    # Two that both reach across the middle are in both parts.
    along = places[axis]
    return before + [
        part[np.maximum(along[part["a"]], along[part["b"]]) >= middle] for part in after
    ]


def collide(
    masks: Sequence[Any] | NDArray[Any], ids: ArrayLike, xs: ArrayLike, ys: ArrayLike
) -> Contacts:
    """Finds every pair of sprites that share a solid pixel.

    Sprite i has the art masks[ids[i]], with its top left corner at xs[i], ys[i]. The records are
    those of Chip.contacts(), and nothing is clipped.
    """
    packed = _pack(masks)
    ids, xs, ys = wholes("ids", ids), wholes("xs", xs), wholes("ys", ys)
    if not len(ids) == len(xs) == len(ys):
        raise ValueError(f"ids, xs and ys have {len(ids)}, {len(xs)} and {len(ys)} items")
    if len(ids) > _native.MAX_SPRITES:
        raise ValueError(f"there are {len(ids)} sprites; the limit is {_native.MAX_SPRITES}")
    records = _native.collide(packed.bitmaps, packed.shapes, ids, xs, ys, THREADS)
    if records is not None:
        return as_contacts(records)

    check_range("ids", ids, 0, len(masks) - 1)
    check_range("xs", xs, MIN_PLACE, MAX_PLACE)
    check_range("ys", ys, MIN_PLACE, MAX_PLACE)
    parts = _in_parts(packed, ids, np.stack([xs, ys]), np.arange(len(ids)))
    found = as_contacts(bytearray().join(part.tobytes() for part in parts))
    found.sort(order=["y", "x", "a", "b"])
    return found

"""Reads art of any kind into an array."""

import sys
import textwrap
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._checks import check_range, wholes
from ._native import MAX_SPRITE_SIDE

SOLID_ALPHA = 128  # as in a script's image(), and in pygame.mask.from_surface()
TEXT_VALUES = {".": 0, " ": 0, "#": 1} | {c: int(c, 16) for c in "0123456789abcdefABCDEF"}


def _is_of(art: Any, module: str, name: str) -> bool:
    """Pillow and pygame are not imported here. If the art is theirs, the user has done that."""
    return module in sys.modules and isinstance(art, getattr(sys.modules[module], name))


def _read_text(name: str, rows: list[str]) -> NDArray[Any]:
    rows = [row.rstrip(" ") for row in rows]
    values = np.zeros((len(rows), max(map(len, rows), default=0)), np.uint8)
    for y, row in enumerate(rows):
        try:
            values[y, : len(row)] = [TEXT_VALUES[character] for character in row]
        except KeyError as error:
            raise ValueError(
                f"{name} has {error} in row {y}; expected '.', ' ', '#' or a hex digit"
            ) from None
    return values


def _split_rows(name: str, text: str) -> list[str]:
    lines = textwrap.dedent(text).strip("\r\n").rstrip().splitlines()
    if len(lines) > 1 and any(" " in line.rstrip() for line in lines):
        raise ValueError(
            f"{name} has a space in one of its lines; write a clear pixel as '.', "
            "or give a list of rows"
        )
    return text.split()


def _read_surface(surface: Any) -> NDArray[Any]:
    width, height = surface.get_size()
    pixels = sys.modules["pygame"].image.tostring(surface, "RGBA")
    rgba = np.frombuffer(pixels, np.uint8).reshape(height, width, 4)
    alpha_bits = surface.get_masks()[3]
    if alpha_bits and surface.get_colorkey() is not None:
        # tostring() heeds only the key, but a blit also leaves out the pixels whose alpha is clear.
        unkeyed = surface.copy()
        unkeyed.set_colorkey(None)
        return np.asarray(np.minimum(rgba, _read_surface(unkeyed)))
    return rgba


def _read_array(name: str, art: Any) -> NDArray[Any]:
    if isinstance(art, np.ndarray) and art.dtype.char in "?B" and art.ndim in (2, 3):
        return art
    array = wholes(name, art, (3, 2))
    check_range(name, array, 0, 255)
    return array.astype(np.uint8)


def _read_any(name: str, art: Any) -> NDArray[Any]:
    if isinstance(art, np.ndarray):
        return _read_array(name, art)
    if isinstance(art, str):
        return _read_text(name, _split_rows(name, art))
    if isinstance(art, list | tuple):
        is_text = all(isinstance(row, str) for row in art)
        return _read_text(name, list(art)) if is_text else _read_array(name, art)
    if _is_of(art, "PIL.Image", "Image"):
        return (
            np.asarray(art.convert("L")) > 0 if art.mode == "1" else np.asarray(art.convert("RGBA"))
        )
    if _is_of(art, "pygame", "Surface"):
        return _read_surface(art)
    if _is_of(art, "pygame.mask", "MaskType"):
        return _read_surface(art.to_surface())[:, :, 0] > 0
    raise TypeError(
        f"{name} is of type {type(art).__name__}; expected rows of text, a NumPy array, "
        "a Pillow image, or a pygame Surface or Mask"
    )


def read_art(name: str, art: Any) -> NDArray[Any]:
    """Either [row, column] of values, where 0 is clear, or [row, column, channel] of RGBA."""
    array = _read_any(name, art)
    if array.ndim == 3 and array.shape[2] != 4:
        raise ValueError(f"{name} has the shape {array.shape}; expected 2-D, or 4 channels of RGBA")
    if array.ndim == 3 and array.dtype == bool:
        raise TypeError(f"{name} holds booleans; expected RGBA of 0 to 255")
    height, width = array.shape[:2]
    if max(width, height) > MAX_SPRITE_SIDE:
        raise ValueError(f"{name} is {width} x {height}; a side is at most {MAX_SPRITE_SIDE}")
    return array


def solid_pixels(array: NDArray[Any]) -> NDArray[Any]:
    """An array that is not 0 where the art is solid."""
    return array if array.ndim == 2 else array[:, :, 3] >= SOLID_ALPHA

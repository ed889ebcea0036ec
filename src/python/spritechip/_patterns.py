"""Stores art in a chip's memory, and remembers what a sprite needs in order to show it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._art import read_art, solid_pixels
from ._checks import Numbers
from ._model import Model

FIRST_IMAGE_COLOR, PALETTE_ENTRIES = 16, 256  # the default palette is left as it is


class Pattern(int):
    """Art in one chip's memory. As a number, it is the value of a sprite's `pattern` field."""

    memory: "PatternMemory"

    def __deepcopy__(self, copies: object) -> "Pattern":
        """A pattern never changes, so a copy of what holds one can share it."""
        return self


def _nearest(colors: NDArray[Any], palette: NDArray[Any]) -> NDArray[Any]:
    """For each 0xRRGGBB, the index of the closest in the palette."""
    best, least = np.zeros(len(colors), np.intp), np.full(len(colors), np.inf)
    for index, entry in enumerate(palette.tolist()):
        distance = sum(((colors >> n & 255) - (entry >> n & 255)) ** 2 for n in (0, 8, 16))
        best[distance < least] = index
        least = np.minimum(least, distance)
    return best


class PatternMemory:
    def __init__(self, native: _native.Chip, model: Model, sprites: int) -> None:
        self._native, self._model, self._sprites = native, model, sprites
        self._used: list[tuple[int, int]] = []  # each is a start and a size
        self._last_stored: dict[int, bytes] = {}  # at each start; a load may take it away again
        self._settings: dict[int, dict[str, int]] = {}
        self._starts: dict[tuple[Any, ...], int] = {}  # where each piece of art was stored
        self._colors_taken = 0

    def store(self, art: Any) -> Pattern:
        array = read_art("art", art)
        if not array.size:
            raise ValueError("art has no pixels")
        height, width = array.shape[:2]
        values, colors = self._to_values(array) if array.ndim == 3 else (array, b"")
        data, depth, area, tables, alignment, unit, self._colors_taken, more = (
            self._native.encode_art(values.tobytes(), width, colors, self._colors_taken)
        )
        key = (hash(data), width, height, depth, area, tables, more)
        start = self._starts.get(key)
        if start is None or self._read(start, len(data)) != data:
            start = self._find_room(len(data), area, alignment, [*tables, *self._used])
            self._native.write(self._model.pattern_memory + start, data, False)
            self._used.append((start, len(data)))
            self._starts[key], self._last_stored[start] = start, data

        number = (start - area[0]) // unit
        self._settings[number] = {name: value for name, value in more if name}
        if "format" in self._model.fields:
            self._settings[number] |= {"w": width, "h": height, "format": depth}
        # No Pattern is kept here: that cycle would leave a dropped chip to the garbage collector.
        pattern = Pattern(number)
        pattern.memory = self
        return pattern

    def settings_for(self, patterns: Numbers) -> dict[str, Numbers]:
        """The other fields that sprites need for these patterns. KEEP stands for no need."""
        distinct, which = np.unique(patterns, return_inverse=True)
        settings = [self._settings.get(pattern, {}) for pattern in distinct.tolist()]
        return {
            name: np.array([each.get(name, _native.KEEP) for each in settings], np.int64)[which]
            for name in {name for each in settings for name in each}
        }

    def follow_load(self) -> None:
        """Works out which art the loaded state has, since clear rows look like free memory."""
        self._used = [
            (start, len(data))
            for start, data in self._last_stored.items()
            if self._read(start, len(data)) == data
        ]
        if "format" not in self._model.fields:
            return
        start, width, height, depth = (
            np.frombuffer(self._native.get_fields(name, 0, self._sprites), np.int64)
            for name in ("pattern", "w", "h", "format")
        )
        ranges = zip(start.tolist(), ((width * depth + 7) // 8 * height).tolist(), strict=True)
        self._used = list({*self._used, *ranges})

    def _read(self, start: int, size: int) -> bytes:
        return self._native.read(self._model.pattern_memory + start, size, False)

    def _find_room(
        self, size: int, area: tuple[int, int], alignment: int, taken: list[tuple[int, int]]
    ) -> int:
        """The highest place that nothing has taken, and whose bytes are all 0."""
        end = sum(area)
        taken = sorted((each for each in taken if each[1]), key=sum)
        while end - size >= area[0]:
            start = end - size - (end - size - area[0]) % alignment
            if taken and sum(taken[-1]) > start:
                end = min(end, taken.pop()[0])
                continue
            found = self._read(start, size)
            if not found.strip(b"\0"):
                return start
            end = start + size - len(found.lstrip(b"\0"))
        raise _native.ChipError(f"pattern: there is no room for {size} more bytes of art")

    def _to_values(self, rgba: NDArray[Any]) -> tuple[NDArray[Any], bytes]:
        """Gives each colour a value. With no palette to set, also lists the values' colours."""
        solid = solid_pixels(rgba)
        red, green, blue = rgba[solid][:, :3].astype(np.int64).T
        colors, which = np.unique(red << 16 | green << 8 | blue, return_inverse=True)
        values = np.zeros(solid.shape, np.uint8)
        if self._model.can_set_palette:
            values[solid] = self._palette_entries(colors)[which]
            return values, b""
        if len(colors) >= PALETTE_ENTRIES:
            raise ValueError(f"art has {len(colors)} colours; expected at most 255")
        values[solid] = which + 1
        return values, np.resize(np.append(0, colors), PALETTE_ENTRIES).astype(np.uint32).tobytes()

    def _palette_entries(self, colors: NDArray[Any]) -> NDArray[Any]:
        """New colours take the black entries at the palette's end, and after that the nearest."""
        address = self._model.reg.PALETTE
        palette = np.frombuffer(self._native.read(address, PALETTE_ENTRIES * 4, False), "<u4")
        # The entry after the default palette stays black, so that art can use black too.
        count = max(len(np.trim_zeros(palette, "b")), FIRST_IMAGE_COLOR + 1)
        new = np.setdiff1d(colors, palette[FIRST_IMAGE_COLOR:count])
        room = PALETTE_ENTRIES - count
        if len(new) > room:
            new = new[np.linspace(0, len(new) - 1, room).astype(np.intp)]
        self._native.write(address + count * 4, new.astype("<u4").tobytes(), False)
        return 1 + _nearest(colors, np.append(palette[1:count], new))

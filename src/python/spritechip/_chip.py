"""One chip: its bus, its beam, its latches and its picture."""

from typing import Any, NoReturn, SupportsIndex, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._checks import Contacts, as_bytes, as_contacts, whole, wholes
from ._model import Model
from ._patterns import Pattern, PatternMemory
from ._sprites import Sprites

MAX_ADDRESS = MAX_COUNT = 2**32 - 1
MAX_THREADS = 64
MAX_DRAWN_SIDE = 4096

_Chip = TypeVar("_Chip", bound="Chip")


class Chip:
    """A chip at power-on. Only the SC-140 takes sizes.

    With `draw` false, runs only latch, and there is no picture. That is the default for a raster
    with a side of over 4,096 pixels.
    """

    def __init__(
        self,
        model: str = "sc140",
        *,
        width: int | None = None,
        height: int | None = None,
        sprites: int | None = None,
        vram: int | None = None,
        threads: int = 1,
        draw: bool | None = None,
    ) -> None:
        self._model = Model(model)
        sizes = []
        for name, value, most in (
            ("width", width, _native.MAX_SIDE),
            ("height", height, _native.MAX_SIDE),
            ("sprites", sprites, _native.MAX_SPRITES),
            ("vram", vram, _native.MAX_VRAM),
        ):
            if value is not None and not self._model.can_resize:
                raise ValueError(f"the {model} has fixed sizes; leave out {name}")
            sizes.append(0 if value is None else whole(name, value, 1, most))
        sizes.append(whole("threads", threads, 1, MAX_THREADS))
        self._native = _native.Chip(self._model.number, *sizes)
        self.reg = self._model.reg
        """The model's registers and bits by name, such as `chip.reg.BEAM_LINE`."""

        count = self._register(self.reg.SPRITE_COUNT)
        self._memory = PatternMemory(self._native, self._model, count)
        self.sprites = Sprites(self._native, self._model, self._memory, count)
        self._pixels = self._open_picture(draw)

    def _register(self, address: int) -> int:
        return int.from_bytes(self._native.read(address, 4, False), "little")

    def _open_picture(self, draw: bool | None) -> NDArray[np.uint32] | None:
        x, y, width, height = self._model.visible
        if not width or self._model.can_end_frame:
            width, height = self._register(self.reg.WIDTH), self._register(self.reg.HEIGHT)
        if not (max(width, height) <= MAX_DRAWN_SIDE if draw is None else draw):
            return None
        pixels = np.zeros((height, width), np.uint32)
        self._native.draw_into(pixels, x, y, width)
        return pixels

    def close(self) -> None:
        """Frees the chip now. Any later call but this one raises ValueError."""
        self._native.close()
        self._pixels = None

    def __enter__(self: _Chip) -> _Chip:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Chip cannot be copied or pickled; load() its save() into a new one")

    def pattern(self, art: Any) -> Pattern:
        """Stores rows of text, a NumPy array, a Pillow image, or a pygame Surface or Mask."""
        return self._memory.store(art)

    def place(
        self,
        xs: ArrayLike,
        ys: ArrayLike | None = None,
        pattern: ArrayLike | None = None,
        *,
        first: SupportsIndex = 0,
        **fields: ArrayLike,
    ) -> None:
        """Sets a sprite for each of `xs`, from sprite `first` on.

        The pattern and each other field is one value for all of them, or an array with one each.
        """
        xs = wholes("xs", xs)
        first = whole("first", first, 0, len(self.sprites) - 1)
        if first + len(xs) > len(self.sprites):
            raise ValueError(
                f"xs has {len(xs)} items from sprite {first}; the chip has {len(self.sprites)}"
            )
        if "x" in fields or ("y" in fields and ys is not None):
            raise TypeError("place() has x or y twice; give them as xs and ys")
        given = {"x": xs, "y": ys, "pattern": pattern} | fields
        self.sprites._write(first, len(xs), {k: v for k, v in given.items() if v is not None})

    def poke(self, address: SupportsIndex, value: ArrayLike, size: SupportsIndex = 1) -> None:
        """Writes a number of `size` bytes, little-endian, or bytes to consecutive addresses."""
        size = whole("size", size, 1, 8)
        bits = 8 * size
        if isinstance(value, int | np.integer):
            number = whole("value", value, -(2 ** (bits - 1)), 2**bits - 1)
            data = (number % 2**bits).to_bytes(size, "little")
        elif size == 1:
            data = as_bytes("value", value)
        else:
            raise TypeError(f"value is of type {type(value).__name__}; with a size, give a number")
        self._native.write(whole("address", address, 0, MAX_ADDRESS + 1 - len(data)), data, False)

    def send(self, address: SupportsIndex, data: ArrayLike) -> None:
        """Writes every byte to the one address, as to a port."""
        self._native.write(whole("address", address, 0, MAX_ADDRESS), as_bytes("data", data), True)

    def peek(self, address: SupportsIndex, size: SupportsIndex = 1) -> int:
        """Reads a number of `size` bytes as a processor would, so some latches clear."""
        size = whole("size", size, 1, 8)
        address = whole("address", address, 0, MAX_ADDRESS + 1 - size)
        return int.from_bytes(self._native.read(address, size, True), "little")

    def run_lines(self, lines: SupportsIndex = 1) -> int:
        """Returns how many were drawn. An enabled interrupt stops it early, as does VSYNC."""
        return self._native.run(whole("lines", lines, 0, MAX_COUNT), False)

    def run_clocks(self, clocks: SupportsIndex) -> int:
        """As run_lines(), by pixel clocks. The SC-140 has none."""
        return self._native.run(whole("clocks", clocks, 0, MAX_COUNT), True)

    def run_frame(self) -> None:
        """Runs to the end of this frame, through any interrupts."""
        height, line = self._register(self.reg.HEIGHT), self._register(self.reg.BEAM_LINE)
        while True:
            self._native.run(height - line, False)
            if not (line := self._register(self.reg.BEAM_LINE)):
                return

    def contacts(self) -> Contacts:
        """The pairs of this frame so far or, at line 0, of the frame just ended.

        Each record has the sprites `a` and `b`, their first shared pixel `x` and `y`, and how many
        `pixels` they share. They are in the order of y, x, a and b.
        """
        return as_contacts(self._native.contacts())

    def picture(self) -> NDArray[np.uint8]:
        """What a screen shows, as [row, column, RGB]. Below the beam, that is the frame before."""
        lines = self._register(self.reg.FRAME_LINES)
        if self._pixels is None:
            raise _native.ChipError("picture: this chip does not draw; make it with draw=True")
        pixels = self._pixels[:lines]
        return np.stack([(pixels >> shift).astype(np.uint8) for shift in (16, 8, 0)], axis=-1)

    def save(self) -> bytes:
        """The chip's state, in the C library's format."""
        return self._native.save()

    def load(self, state: bytes) -> None:
        """Loads a state of a chip of the same model and sizes. On an error, nothing changes."""
        self._native.load(as_bytes("state", state))
        self._memory.follow_load()

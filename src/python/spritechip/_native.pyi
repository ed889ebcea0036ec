from typing import Any, TypeAlias

from numpy.typing import NDArray

_Range: TypeAlias = tuple[int, int]
_Field: TypeAlias = tuple[str, int, int, int, int]
_Model: TypeAlias = tuple[
    str, int, int, int, int, tuple[int, int, int, int], list[tuple[str, int]], list[_Field]
]
_Encoded: TypeAlias = tuple[
    bytes, int, _Range, tuple[_Range, ...], int, int, int, tuple[tuple[str | None, int], ...]
]

VERSION: str
KEEP: int
MAX_SIDE: int
MAX_SPRITES: int
MAX_SPRITE_SIDE: int
MAX_VRAM: int
MODELS: list[_Model]

class ChipError(Exception): ...

class Chip:
    def __init__(
        self, model: int, width: int, height: int, sprites: int, vram: int, threads: int, /
    ) -> None: ...
    def close(self) -> None: ...
    def write(self, address: int, data: bytes, to_port: bool, /) -> None: ...
    def read(self, address: int, size: int, with_side_effects: bool, /) -> bytes: ...
    def run(self, count: int, by_clocks: bool, /) -> int: ...
    def draw_into(self, pixels: NDArray[Any], x: int, y: int, width: int, /) -> None: ...
    def save(self) -> bytes: ...
    def load(self, state: bytes, /) -> None: ...
    def contacts(self) -> bytearray: ...
    def get_fields(self, name: str, first: int, count: int, /) -> bytes: ...
    def set_fields(
        self, first: int, count: int, pairs: tuple[tuple[str, NDArray[Any]], ...], /
    ) -> None: ...
    def encode_art(
        self, values: bytes, width: int, colors: bytes, colors_taken: int, /
    ) -> _Encoded: ...

def collide(
    bitmaps: bytes,
    shapes: NDArray[Any],
    ids: NDArray[Any],
    xs: NDArray[Any],
    ys: NDArray[Any],
    threads: int,
    /,
) -> bytearray | None: ...

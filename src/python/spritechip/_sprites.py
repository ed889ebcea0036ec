"""Sprites, whose fields are the model's registers by name."""

from collections.abc import Iterator
from typing import Any, NoReturn, SupportsIndex

import numpy as np

from . import _native
from ._checks import Numbers, check_range, whole, wholes
from ._model import Model
from ._patterns import Pattern, PatternMemory


class Sprites:
    """All of a chip's sprites, by number."""

    def __init__(self, native: _native.Chip, model: Model, memory: PatternMemory, count: int):
        self._native, self._model, self._memory, self._count = native, model, memory, count

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, number: SupportsIndex) -> "Sprite":
        try:
            return Sprite(self, whole("the sprite", number, 0, self._count - 1))
        except ValueError as error:
            raise IndexError(*error.args) from None

    def __iter__(self) -> Iterator["Sprite"]:
        return (Sprite(self, number) for number in range(self._count))

    def _no_such_field(self, name: str) -> str:
        fields = ", ".join(self._model.fields)
        return f"a sprite of the {self._model.name} has no field {name!r}; it has {fields}"

    def _read(self, number: int, name: str) -> int:
        if name not in self._model.fields:
            raise AttributeError(self._no_such_field(name))
        value = int(np.frombuffer(self._native.get_fields(name, number, 1), np.int64)[0])
        return bool(value) if self._model.fields[name].is_flag else value

    def _check(self, name: str, values: Any, count: int | None) -> Numbers:
        """`count` is None for one sprite, whose fields take no arrays."""
        if name not in self._model.fields:
            raise TypeError(self._no_such_field(name))
        for value in values if isinstance(values, list | tuple) else [values]:
            if isinstance(value, Pattern) and value.memory is not self._memory:
                raise ValueError(f"{name} has another chip's pattern")
        field = self._model.fields[name]
        array = wholes(name, values, (0,) if count is None else (0, 1))
        if array.ndim and len(array) != count:
            raise ValueError(f"{name} has {len(array)} items; expected {count}, or one for all")
        check_range(name, array, field.low, field.high)
        if field.is_depth and (array & (array - 1)).any():
            raise ValueError(f"{name} must be 0 for solid, or 1, 2, 4 or 8 bits a pixel")
        return array.reshape(-1)

    def _write(self, first: int, count: int | None, fields: dict[str, Any]) -> None:
        """Checks all of the fields before it writes any."""
        columns = {name: self._check(name, values, count) for name, values in fields.items()}
        if "pattern" in columns:
            columns = self._memory.settings_for(columns["pattern"]) | columns
        self._native.set_fields(first, 1 if count is None else count, tuple(columns.items()))


class Sprite:
    """One sprite. Its fields are attributes, such as `sprite.x`."""

    __slots__ = ("_number", "_table")
    _number: int
    _table: Sprites

    def __init__(self, table: Sprites, number: int) -> None:
        object.__setattr__(self, "_table", table)
        object.__setattr__(self, "_number", number)

    def set(self, **fields: SupportsIndex) -> None:
        """Changes some fields. A pattern also sets the others that it needs."""
        self._table._write(self._number, None, fields)

    def __getattr__(self, name: str) -> int:
        if name.startswith("_"):
            raise AttributeError(name)
        return self._table._read(self._number, name)

    def __setattr__(self, name: str, value: SupportsIndex) -> None:
        self._table._write(self._number, None, {name: value})

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Sprite is part of its chip, and cannot be copied or pickled")

    def __repr__(self) -> str:
        fields = (f"{name}={getattr(self, name)}" for name in self._table._model.fields)
        return f"<Sprite {self._number}: {', '.join(fields)}>"

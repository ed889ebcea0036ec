"""What describe.h tells of each model."""

from dataclasses import dataclass
from types import SimpleNamespace

from . import _native


@dataclass(frozen=True)
class Field:
    low: int
    high: int
    is_flag: bool
    is_depth: bool  # its value is 0 or a power of two


class Model:
    def __init__(self, name: str) -> None:
        names = [model[0] for model in _native.MODELS]
        if name not in names:
            raise ValueError(f"model is {name!r}; expected one of {', '.join(names)}")
        self.name = name
        self.number = names.index(name)
        (
            _,
            self.can_resize,
            self.can_set_palette,
            self.can_end_frame,
            self.pattern_memory,
            self.visible,
            symbols,
            fields,
        ) = _native.MODELS[self.number]
        self.reg = SimpleNamespace(**dict(symbols))
        self.fields = {
            field: Field(low, high, bool(is_flag), bool(is_depth))
            for field, low, high, is_flag, is_depth in fields
        }

"""A sprite chip that says which pair collided, at which pixel, on which line."""

from ._chip import Chip
from ._collide import collide
from ._native import VERSION, ChipError
from ._patterns import Pattern
from ._sprites import Sprite

__version__ = VERSION
__all__ = ["Chip", "ChipError", "Pattern", "Sprite", "collide"]

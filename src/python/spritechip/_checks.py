"""Turns what a user gives into numbers and arrays, or raises an exception that names it."""

import operator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Numbers: TypeAlias = NDArray[np.int64]
Contacts: TypeAlias = "np.recarray[Any, np.dtype[np.record]]"

CONTACT = np.dtype(
    (np.record, [("a", "i4"), ("b", "i4"), ("x", "i4"), ("y", "i4"), ("pixels", "i8")])
)


def as_contacts(records: bytearray) -> Contacts:
    return np.frombuffer(records, CONTACT).view(np.recarray)


def whole(name: str, value: Any, low: int, high: int) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} is {value!r}; expected a whole number") from None
    if not low <= number <= high:
        raise ValueError(f"{name} is {number}; expected {low} to {high}")
    return number


def wholes(name: str, values: Any, dimensions: tuple[int, ...] = (1,)) -> Numbers:
    """An array of whole numbers, with one of the given numbers of dimensions."""
    try:
        array = np.asarray(values)
    except ValueError as error:
        raise ValueError(f"{name} is no array: {error}") from None
    if array.size and array.dtype.kind not in "biu":
        kind = "numbers too large, or other objects" if array.dtype.kind == "O" else array.dtype
        raise TypeError(f"{name} holds {kind}; expected whole numbers")
    if array.ndim not in dimensions:
        expected = f"{dimensions[-1]}-D" if dimensions[-1] else "one number"
        raise ValueError(f"{name} has the shape {array.shape}; expected {expected}")
    if array.dtype == np.uint64:
        check_range(name, array, 0, np.iinfo(np.int64).max)
    return np.asarray(array, np.int64, order="C")


def check_range(name: str, array: NDArray[Any], low: int, high: int) -> None:
    if array.size and not low <= int(array.min()) <= int(array.max()) <= high:
        at = np.unravel_index(np.argmax((array < low) | (array > high)), array.shape)
        place = f"[{', '.join(map(str, at))}]" if at else ""
        raise ValueError(f"{name}{place} is {array[at]}; expected {low} to {high}")


def as_bytes(name: str, data: Any) -> bytes:
    """One byte, or any number of them."""
    if isinstance(data, bytes | bytearray):
        return bytes(data)
    array = wholes(name, data, (0, 1))
    check_range(name, array, 0, 255)
    return array.astype(np.uint8).tobytes()

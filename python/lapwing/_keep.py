"""Keeps a NumPy array on the GPU for the length of a `with` block."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ._library import Error, check, library

_FIRST_ARGUMENT_IS_ILLEGAL = -1


class Kept:
    """What `with keep(a)` gives."""

    def __init__(self, address: int) -> None:
        self._address: int | None = address

    def changed(self) -> None:
        """Announces a write to the array, so that its next use uploads it again."""
        if self._address is None:
            raise Error("the array is no longer kept")
        check(library().lapwing_changed(self._address))


@contextmanager
def keep(array: Any, *, writable: bool = False) -> Iterator[Kept]:
    """Uploads a contiguous floating-point array once, for all the calls in a `with` block.

    The GPU would miss a write by NumPy, so meanwhile the array is read-only. After a write through
    an earlier view, or with `writable`, call changed() on what the block was given.
    """
    address = _address_of(array)
    locks = array.flags.writeable and not writable
    if locks:
        _require_unlockable(array)
    status = library().lapwing_keep(address, array.nbytes)
    if status == _FIRST_ARGUMENT_IS_ILLEGAL:
        raise ValueError("the array overlaps one that is kept already")
    check(status)
    kept = Kept(address)
    try:
        if locks:
            array.flags.writeable = False
        yield kept
    finally:
        kept._address = None
        check(library().lapwing_release(address))
        if locks:
            array.flags.writeable = True


def _require_unlockable(array: Any) -> None:
    """NumPy never makes an array writable again if it cannot ask the owner, as with a tensor."""
    try:
        array.flags.writeable = True
    except ValueError:
        raise ValueError(
            "the array does not own its memory, and would stay read-only after the block; "
            "keep a copy, or pass writable=True and announce each write with changed()"
        ) from None


def _address_of(array: Any) -> int:
    numpy = sys.modules.get("numpy")  # Lapwing itself does not need it.
    if numpy is None or not isinstance(array, numpy.ndarray):
        raise TypeError(f"keep needs a NumPy array, not {type(array).__name__}")
    if array.dtype.char not in "fdFD" or not array.dtype.isnative:
        raise TypeError(f"keep needs float32, float64, complex64 or complex128, not {array.dtype}")
    if array.size == 0:
        raise ValueError("the array is empty")
    if not array.flags.forc:
        raise ValueError("the array has gaps; keep the whole one, which covers its slices")
    return int(array.__array_interface__["data"][0])

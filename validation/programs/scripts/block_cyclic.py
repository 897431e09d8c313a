"""ScaLAPACK through ctypes, with nothing of Lapwing. SCALAPACK names the library."""

import ctypes
import os
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

Array: TypeAlias = np.ndarray[Any, Any]
PREFIXES = {"float32": "ps", "float64": "pd", "complex64": "pc", "complex128": "pz"}

ctypes.CDLL(os.environ.get("SCALAPACK", "libscalapack-openmpi.so.2.2"), ctypes.RTLD_GLOBAL)
GLOBAL = ctypes.CDLL(None)


def integer(value: int = 0) -> Array:
    return np.array([value], np.int32)


def fortran(name: str, *arguments: object) -> None:
    """A Matrix stands for its four arguments."""
    arrays = []
    for argument in arguments:
        if isinstance(argument, Matrix):
            arrays += [argument.local, *map(integer, argument.corner), argument.descriptor]
        elif isinstance(argument, str):
            arrays.append(np.frombuffer(argument.encode(), np.uint8))
        else:
            arrays.append(integer(argument) if isinstance(argument, int) else np.asarray(argument))
    addresses = [ctypes.c_void_p(array.ctypes.data) for array in arrays]
    GLOBAL[name + "_"](*addresses, *[ctypes.c_size_t(1)] * 4)


def world() -> tuple[int, int]:
    rank, ranks = integer(), integer()
    fortran("blacs_pinfo", rank, ranks)
    return int(rank[0]), int(ranks[0])


@dataclass
class Grid:
    context: int
    shape: tuple[int, int]
    place: tuple[int, int]


def make_grid(ranks: Array) -> Grid | None:
    """All ranks call it, and those in the two-dimensional array get a grid."""
    own = np.argwhere(ranks == world()[0])
    context = integer()
    fortran("blacs_get", -1, 0, context)
    fortran("blacs_gridmap", context, np.asfortranarray(ranks, np.int32), len(ranks), *ranks.shape)
    return Grid(int(context[0]), ranks.shape, tuple(own[0])) if len(own) else None


class Matrix:
    """A submatrix that starts `skip` rows and columns into a distributed array."""

    FILLER = 77

    def __init__(
        self,
        grid: Grid,
        shape: tuple[int, int],
        dtype: Any,
        block: int,
        skip: int = 0,
        source: tuple[int, int] = (0, 0),
    ) -> None:
        whole = [size + 2 * skip for size in shape]
        held = [
            np.flatnonzero((np.arange(size) // block + first) % count == own) - skip
            for size, first, count, own in zip(whole, source, grid.shape, grid.place, strict=True)
        ]
        inside = [(at >= 0) & (at < size) for at, size in zip(held, shape, strict=True)]
        self.rows, self.cols = held[0][inside[0]], held[1][inside[1]]
        self.first_row, first_col = (int(np.sum(at < 0)) for at in held)
        self.local = np.full((len(held[0]) + 8, len(held[1]) + 1), self.FILLER, dtype, order="F")
        self.own = self.local[self.first_row :, first_col:][: len(self.rows), : len(self.cols)]
        self.corner = (skip + 1, skip + 1)
        layout = [*whole, block, block, *source, len(self.local)]
        self.descriptor = np.array([1, grid.context, *layout], np.int32)

    def part_of(self, whole: Array) -> Array:
        return whole[np.ix_(self.rows, self.cols)]


def with_workspace(
    name: str, before: list[Any], stores: list[Any], *after: object, spare: int = 8
) -> None:
    """Asks for the lengths of workspace arrays of those types, and then calls."""
    answers = [np.zeros(8, dtype) for dtype in stores]
    fortran(name, *before, *[item for answer in answers for item in (answer, -1)], *after)
    arrays = [np.empty(2 * int(answer[0].real) + spare, answer.dtype) for answer in answers]
    fortran(name, *before, *[item for array in arrays for item in (array, len(array))], *after)

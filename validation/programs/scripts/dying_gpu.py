"""Kills the GPU's context with a faulting kernel while a call's results are arriving.

Usage: dying_gpu.py ROUTINE. Exits with 0 if the results are right all the same.
"""

import ctypes
import mmap
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

import numpy as np
from scipy.linalg import cython_blas, cython_lapack

ORDER = 8192  # What is left of the results must not fit in the staging buffers.
FAULTING_KERNEL = b"""
.version 6.3
.target sm_75
.address_size 64
.visible .entry fault() { trap; }
"""
Array: TypeAlias = np.ndarray[Any, np.dtype[Any]]


def routine(name: str) -> Callable[..., None]:
    """SciPy's own entry to it, called without the interpreter's lock."""
    capsule = (cython_blas if name == "dgemm" else cython_lapack).__pyx_capi__[name]
    api = ctypes.pythonapi
    api.PyCapsule_GetName.restype = ctypes.c_char_p
    api.PyCapsule_GetPointer.restype = ctypes.c_void_p
    given = ctypes.py_object(capsule)
    function = ctypes.CFUNCTYPE(None)(api.PyCapsule_GetPointer(given, api.PyCapsule_GetName(given)))

    def call(*arguments: bytes | float | Array) -> None:
        kinds = {int: np.intc, float: np.float64, bytes: np.bytes_}
        arrays = [
            x if isinstance(x, np.ndarray) else np.array(x, kinds[type(x)]) for x in arguments
        ]
        function(*(ctypes.c_void_p(array.ctypes.data) for array in arrays))

    return call


def gpu_killer() -> Callable[[], None]:
    """It returns when the context has died."""
    cuda = ctypes.CDLL("libcuda.so.1")
    context, module, kernel, stream = (ctypes.c_void_p() for _ in range(4))
    cuda.cuDevicePrimaryCtxRetain(ctypes.byref(context), 0)
    cuda.cuCtxSetCurrent(context)
    cuda.cuModuleLoadData(ctypes.byref(module), FAULTING_KERNEL)
    cuda.cuModuleGetFunction(ctypes.byref(kernel), module, b"fault")
    cuda.cuStreamCreateWithPriority(ctypes.byref(stream), 1, -100)

    def kill() -> None:
        cuda.cuCtxSetCurrent(context)
        cuda.cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, stream, None, None)
        cuda.cuStreamSynchronize(stream)

    return kill


@contextmanager
def before_first_write(columns: Array, action: Callable[[], None]) -> Iterator[None]:
    """Stops each thread that writes to the columns, by a page fault, until the action has run.

    A download would otherwise often end before the driver had heard of the kernel's fault.
    """
    libc = ctypes.CDLL(None)
    pages = ctypes.c_void_p(columns.ctypes.data + -columns.ctypes.data % mmap.PAGESIZE)
    length = ctypes.c_size_t(columns.nbytes - 2 * mmap.PAGESIZE)
    turn = threading.Lock()
    stopped: set[int] = set()

    def on_fault(_signal: int) -> None:
        with turn:
            if threading.get_native_id() in stopped:
                os.abort()  # The columns are writable by now, so this is a real fault.
            if not stopped:
                action()
            stopped.add(threading.get_native_id())
            libc.mprotect(pages, length, mmap.PROT_READ | mmap.PROT_WRITE)

    handler = ctypes.CFUNCTYPE(None, ctypes.c_int)(on_fault)
    libc.signal(signal.SIGSEGV, handler)
    libc.mprotect(pages, length, mmap.PROT_READ)
    yield
    libc.signal(signal.SIGSEGV, None)


def main(name: str) -> None:
    n, depth = ORDER, ORDER // 4
    random = np.random.default_rng(1)
    a = random.uniform(-1, 1, (n, n)).T
    if name in ("dpotrf", "dtrtri"):
        a[np.diag_indices(n)] = n
    original, x = a.copy(order="F"), random.uniform(-1, 1, n)
    info, pivots, tau, work = (
        np.zeros(1, np.intc),
        np.zeros(n, np.intc),
        np.zeros(n),
        np.zeros(n * 64),
    )
    arguments: dict[str, tuple[bytes | float | Array, ...]] = {
        "dgetrf": (n, n, a, n, pivots, info),
        "dpotrf": (b"L", n, a, n, info),
        "dgeqrf": (n, n, a, n, tau, work, len(work), info),
        "dtrtri": (b"L", b"N", n, a, n, info),
        "dgemm": (b"N", b"N", n, n, depth, 1.0, original, n, original, n, 2.0, a, n),
    }
    routine(name)(*arguments[name])  # Starts the GPU.
    a[...] = original
    with before_first_write(a[:, n // 16 :], gpu_killer()):
        routine(name)(*arguments[name])

    lower, expected = np.tril(a), original @ x
    if name == "dgetrf":
        upper_x = a @ x - lower @ x + a.diagonal() * x
        found = lower @ upper_x + (1 - a.diagonal()) * upper_x
        for step, pivot in enumerate(pivots):
            expected[[step, pivot - 1]] = expected[[pivot - 1, step]]
    elif name == "dpotrf":
        found = lower @ (lower.T @ x)
        expected = np.tril(original) @ x + np.tril(original, -1).T @ x
    elif name == "dgeqrf":
        found = a @ x - lower @ x + a.diagonal() * x
        for step in range(n):
            v = np.concatenate([[1], a[step + 1 :, step]])
            expected[step:] -= tau[step] * (v * expected[step:]).sum() * v
    elif name == "dtrtri":
        found, expected = lower @ (np.tril(original) @ x), x
    else:
        found, expected = a @ x, original[:, :depth] @ expected[:depth] + 2 * expected
    error = np.abs(found - expected).max() / np.abs(expected).max()
    print(f"info {info[0]}, error {error:.1e}")
    sys.exit(0 if info[0] == 0 and error < 1e-9 else 1)


if __name__ == "__main__":
    main(sys.argv[1])

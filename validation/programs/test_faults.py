"""A machine whose CUDA is broken or whose GPU is full costs a program its speed, and no more."""

import ctypes
import importlib.util
import sys

import pytest
from launcher import DROP_IN, EAGER, HERE, PROGRAMS, SIMULATED, run

CUDA_MODULE = DROP_IN.parent / "lapwing" / "liblapwing_cuda.so"
pytestmark = pytest.mark.skipif(not CUDA_MODULE.exists(), reason="built without CUDA")
needs_gpu = pytest.mark.skipif(SIMULATED, reason="needs a real GPU")


def check_fallback(cause, **variables):
    variables |= {"LAPWING_DEVICE_MODULE": "", "LAPWING_TUNING": EAGER}
    command = [PROGRAMS / "solver", "gesv=300", "posv=300"]
    automatic = run(*command, route="auto", **variables)
    assert automatic.cpu == {"dgesv": 1, "dposv": 1}
    assert cause in automatic.err
    forced = run(*command, check=False, **variables)
    assert forced.status != 0
    assert cause in forced.err


@pytest.fixture
def old_driver(tmp_path):
    (tmp_path / "libcuda.so.1").symlink_to(PROGRAMS / "liblapwing_old_driver.so")
    return tmp_path


def test_driver_that_does_not_load(tmp_path):
    (tmp_path / "libcuda.so.1").touch()
    check_fallback("no NVIDIA driver", LD_LIBRARY_PATH=tmp_path)


def test_driver_that_is_too_old(old_driver):
    check_fallback("CUDA did not start", LD_LIBRARY_PATH=old_driver)


def test_cublas_that_does_not_load(old_driver):
    for version in (12, 13):
        (old_driver / f"libcublas.so.{version}").touch()
    check_fallback("libcublas", LD_LIBRARY_PATH=old_driver)


def test_cublas_that_is_too_old(old_driver):
    # A library that loads, but has none of the routines.
    for version in (12, 13):
        (old_driver / f"libcublas.so.{version}").symlink_to(old_driver / "libcuda.so.1")
    check_fallback("cublas", LD_LIBRARY_PATH=old_driver)


@needs_gpu
def test_cusolver_that_is_too_old(tmp_path):
    # It has none of the routines. Unless it is loaded, Lapwing takes the one beside cuBLAS.
    for version in (11, 12):
        (tmp_path / f"libcusolver.so.{version}").symlink_to(PROGRAMS / "liblapwing_unset_bounds.so")
    script = """
import ctypes
import numpy as np
loaded = [ctypes.CDLL(f"libcusolver.so.{version}") for version in (11, 12)]
a = np.ones((200, 200)) + np.eye(200)
assert np.allclose(np.linalg.solve(a, a[0]), np.eye(200)[0])
factor = np.linalg.cholesky(a.astype(complex))
assert np.allclose(factor @ factor.conj().T, a)
"""
    variables = {"LD_LIBRARY_PATH": tmp_path, "LAPWING_TUNING": "routing.gpu_first=1"}
    outcome = run(sys.executable, "-c", script, route="auto", **variables)
    assert (outcome.gpu["dgesv"], outcome.cpu["zpotrf"]) == (1, 1)
    assert "cuSOLVER did not load" in outcome.err


@needs_gpu
def test_no_visible_gpu():
    check_fallback("sees no GPU", CUDA_VISIBLE_DEVICES="")


@needs_gpu
def test_another_process_holds_nearly_all_memory():
    cuda = ctypes.CDLL("libcuda.so.1")
    context, memory = ctypes.c_void_p(), ctypes.c_void_p()
    free, total = ctypes.c_size_t(), ctypes.c_size_t()
    assert cuda.cuInit(0) == 0
    assert cuda.cuCtxCreate_v2(ctypes.byref(context), 0, 0) == 0
    try:
        assert cuda.cuMemGetInfo_v2(ctypes.byref(free), ctypes.byref(total)) == 0
        assert cuda.cuMemAlloc_v2(ctypes.byref(memory), ctypes.c_size_t(free.value - 2**26)) == 0
        check_fallback("memory", LAPWING_DEVICE="0")
    finally:
        cuda.cuCtxDestroy_v2(context)


@needs_gpu
@pytest.mark.parametrize("routine", ["dgetrf", "dpotrf", "dgeqrf", "dgemm", "dtrtri"])
def test_gpu_that_dies_while_results_arrive(routine):
    variables = {"LAPWING_TUNING": EAGER, "OPENBLAS_NUM_THREADS": "16"}
    script = HERE / "scripts" / "dying_gpu.py"
    outcome = run(sys.executable, script, routine, route="auto", **variables)
    assert (outcome.gpu[routine], outcome.cpu[routine]) == (1, 1), outcome.err
    # trtri is rerun from a copy of its input.
    assert ("the CPU finished the call" in outcome.err) == (routine != "dtrtri")


@needs_gpu
def test_pytorch_in_the_same_process():
    if not importlib.util.find_spec("torch"):
        pytest.skip("needs PyTorch")
    script = HERE / "scripts" / "beside_pytorch.py"
    assert run(sys.executable, script, DROP_IN.parent / "liblapwing.so").gpu["dgesv"] == 4

"""Unchanged programs give right answers, and the report shows that the GPU gave them."""

import shutil
import sys

import pytest
from launcher import DROP_IN, EAGER, HERE, LAPWING, PROGRAMS, built, execute, require, run

NUMPY_ROUTINES = {"dsyrk", "dsyevd", "zheevd", "dorgqr", "zungqr"} | {
    precision + stem
    for precision in "dz"
    for stem in ["gemm", "gesv", "potrf", "geqrf", "gesdd", "geev", "getrf", "getrs"]
}


@pytest.mark.parametrize("libraries", [["-llapack", "-lblas"], ["-lopenblas"]])
def test_fortran(tmp_path, libraries):
    require(shutil.which("gfortran"), "gfortran")
    program = tmp_path / "solve"
    traps = "-ffpe-trap=invalid,zero,overflow"
    execute("gfortran", traps, HERE / "sources" / "solve.f90", "-o", program, *libraries)
    assert run(program).gpu == {"dgemm": 1, "dgesv": 1, "dposv": 1}
    assert run(program, route="auto", LAPWING_TUNING=EAGER).gpu["dgesv"] == 1


def test_lapacke_in_both_layouts():
    assert run(built("lapacke_layouts")).gpu == {"dgesv": 2, "dgels": 2}


def test_cblas_agrees_with_the_cpu_library_for_every_option():
    expected = execute(built("cblas_products")).out.split()
    outcome = run(built("cblas_products"))
    assert len(outcome.gpu) == 11
    assert not outcome.cpu
    pairs = zip(outcome.out.split(), expected, strict=True)
    assert all(abs(float(actual) - float(right)) < 1e-12 for actual, right in pairs)


def test_openmp_threads_share_one_team():
    outcome = run(built("openmp_solves"), LAPWING_THREADS="2")
    assert outcome.gpu == {"dgesv": 64}
    # CUDA has a few threads of its own.
    assert int(outcome.out) <= 16 + 2 + 8


def test_numpy_and_scipy_of_this_interpreter():
    assert set(run(sys.executable, HERE / "scripts" / "numpy_calls.py").gpu) >= NUMPY_ROUTINES


def test_numpy_and_scipy_wheels(wheel_python):
    script = HERE / "scripts" / "numpy_calls.py"
    assert set(run(wheel_python, script).gpu) >= NUMPY_ROUTINES
    assert execute(LAPWING, "run", wheel_python, script).err == ""


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_multiprocessing_workers_use_the_gpu(method):
    assert run(sys.executable, HERE / "scripts" / "workers.py", method).gpu["dgesv"] == 4


def test_workers_forked_after_the_gpu_started_use_the_cpu():
    command = [sys.executable, HERE / "scripts" / "workers.py", "fork", "parent-first"]
    outcome = run(*command, route="auto", LAPWING_TUNING=EAGER)
    assert (outcome.gpu["dgesv"], outcome.cpu["dgesv"]) == (1, 4)
    assert "forked after GPU use (4)" in outcome.err


def test_calls_from_an_exit_handler_that_predates_the_gpu():
    command = [PROGRAMS / "solver", "gesv-at-exit=70", "gesv=70"]
    outcome = run(*command, route="auto", LAPWING_TUNING=EAGER)
    assert outcome.gpu == outcome.cpu == {"dgesv": 1}
    assert "the process is exiting" in outcome.err


def test_dlopen_and_dlclose():
    command = [PROGRAMS / "late_loader", "reload", DROP_IN]
    assert execute(*command, LAPWING_ROUTE="gpu", LAPWING_LOG="summary").gpu == {"dgesv": 3}


def test_small_calls_after_the_first_take_the_short_path():
    """That path, which bin/programs/forwarding_cost times, does not even count them."""
    script = (
        "import ctypes, sys, numpy; numpy.linalg.inv(numpy.zeros((500, 3, 3)) + numpy.eye(3)); "
        "print(ctypes.CDLL(sys.argv[1]).lapwing_cpu_calls(b'dgesv'))"
    )
    command = [sys.executable, "-c", script, DROP_IN.parent / "liblapwing.so"]
    assert int(execute(LAPWING, "run", *command).out) <= 1
    assert run(*command, route="auto").out == "500\n"

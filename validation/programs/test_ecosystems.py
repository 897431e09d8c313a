"""The recipes in docs/drop-in.md. Each is skipped unless its software is installed."""

import os
import shutil
from pathlib import Path

import pytest
from launcher import DROP_IN, HERE, execute, run

SCRIPTS = HERE / "scripts"


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"needs {program}")


def needs_header(path):
    return pytest.mark.skipif(not Path("/usr/include", path).exists(), reason=f"needs {path}")


@needs("octave-cli")
def test_octave():
    outcome = run("octave-cli", "--no-history", SCRIPTS / "calls.m")
    assert set(outcome.gpu) >= {"dgemm", "dgetrf", "dpotrf", "dgeqrf", "dsyev", "dgesvd"}


@needs("Rscript")
def test_r():
    outcome = run("Rscript", SCRIPTS / "calls.R")
    assert set(outcome.gpu) >= {"dgemm", "dsyrk", "dgesv", "dpotrf", "dsyevr", "dgesdd", "dgeev"}


@needs("Rscript")
def test_r_in_a_running_interpreter():
    enable = f'dyn.load("{DROP_IN.parent}/liblapwing.so.0"); .C("lapwing_enable")'
    script = f'solve(diag(9)); {enable}; source("{SCRIPTS}/calls.R")'
    outcome = execute("Rscript", "-e", script, LAPWING_ROUTE="gpu", LAPWING_LOG="summary")
    assert set(outcome.gpu) >= {"dgemm", "dsyrk", "dgesv", "dpotrf", "dsyevr", "dgesdd", "dgeev"}


@needs("julia")
def test_julia():
    enable = f'@ccall "{DROP_IN.parent}/liblapwing.so".lapwing_enable()::Cint'
    command = ["julia", "-e", f'{enable}; include("{SCRIPTS}/calls.jl")']
    outcome = execute(*command, LAPWING_ROUTE="gpu", LAPWING_LOG="summary")
    assert set(outcome.gpu) >= {"dgemm", "dgetrf", "dpotrf", "dgesdd"}
    assert run(*command, route="auto").cpu["dgetrf"] == 1


@needs_header("armadillo")
def test_armadillo(tmp_path):
    execute("c++", SCRIPTS / "armadillo.cc", "-o", tmp_path / "program", "-larmadillo")
    assert set(run(tmp_path / "program").gpu) >= {"dgemm", "dgetrf", "dsyevd", "dgesdd"}


@needs_header("eigen3")
def test_eigen(tmp_path):
    flags = ["-I/usr/include/eigen3", "-DEIGEN_USE_BLAS", "-DEIGEN_USE_LAPACKE"]
    execute("c++", *flags, SCRIPTS / "eigen.cc", "-o", tmp_path / "program", "-llapacke", "-lblas")
    assert set(run(tmp_path / "program").gpu) >= {"dgemm", "dgetrf", "dpotrf", "dtrsm"}


@pytest.mark.skipif("MKLROOT" not in os.environ, reason="needs MKL, in MKLROOT")
@pytest.mark.parametrize("libraries", ["mkl_rt", "mkl_intel_lp64 mkl_sequential mkl_core m"])
def test_mkl(tmp_path, libraries):
    root, program = os.environ["MKLROOT"], tmp_path / "program"
    flags = [f"-I{root}/include", f"-L{root}/lib", f"-Wl,-rpath,{root}/lib,--no-as-needed"]
    flags += [f"-l{name}" for name in [*libraries.split(), "dl"]]
    execute("cc", SCRIPTS / "mkl_names.c", "-o", program, *flags)
    calls = {"dgetrf": 10, "dgemm": 3}
    assert run(program).gpu == run(program, route="cpu").cpu == calls
    settings = {"LAPWING_ROUTE": "gpu", "LAPWING_LOG": "summary"}
    assert execute(program, DROP_IN.parent / "liblapwing.so", **settings).gpu == calls

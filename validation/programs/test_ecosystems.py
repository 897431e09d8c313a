"""The recipes in docs/drop-in.md. Each is skipped unless its software is installed."""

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


@needs("julia")
def test_julia():
    enable = f'@ccall "{DROP_IN.parent}/liblapwing.so".lapwing_enable()::Cint'
    command = ["julia", "-e", f'{enable}; include("{SCRIPTS}/calls.jl")']
    outcome = run(*command)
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

"""Programs relinked against an installed Lapwing, by a linker that drops unneeded libraries."""

import re
import shutil

import pytest
from launcher import DROP_IN, HERE, SYSTEM_LIBRARIES, TREE, execute, require, run

FORTRAN = HERE / "sources" / "solve.f90"
CALLS = {"dgemm": 1, "dgesv": 1, "dposv": 1}


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    require(shutil.which("gfortran"), "gfortran")
    require((TREE / "cmake_install.cmake").exists(), "a whole build tree")
    folder = tmp_path_factory.mktemp("prefix")
    execute("cmake", "--install", TREE, "--prefix", folder)
    return folder


def link(prefix, program, source, *libraries):
    folder = prefix / DROP_IN.parent.name
    query = execute("pkg-config", "--libs", "lapwing-lapack", PKG_CONFIG_PATH=folder / "pkgconfig")
    flags = ["-Wl,--as-needed", f"-Wl,-rpath,{folder}"]
    execute("gfortran", *flags, source, "-o", program, *query.out.split(), *libraries)


def needed(program):
    names = re.findall(r"NEEDED.*\[lib(\w+)", execute("readelf", "-d", program).out)
    return [name for name in names if re.search("lapack|blas", name)]


def gpu_calls(program):
    return execute(program, LAPWING_ROUTE="gpu", LAPWING_LOG="summary").gpu


def test_pkg_config_keeps_a_cpu_library_that_the_drop_in_wholly_hides(prefix, tmp_path):
    link(prefix, tmp_path / "solve", FORTRAN, "-llapack", "-lblas")
    assert needed(tmp_path / "solve") == ["lapwing_lapack", "lapack", "blas"]
    assert gpu_calls(tmp_path / "solve") == CALLS


def test_pkg_config_keeps_a_drop_in_that_only_lapacke_calls(prefix, tmp_path):
    link(prefix, tmp_path / "solve", HERE / "sources" / "lapacke_layouts.c", "-llapacke")
    assert gpu_calls(tmp_path / "solve") == {"dgesv": 2, "dgels": 2}


def test_cmake_keeps_both(prefix, tmp_path):
    execute("cmake", "-S", HERE / "relink", "-B", tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}")
    execute("cmake", "--build", tmp_path)
    assert needed(tmp_path / "solve") == ["lapwing_lapack", "lapack", "blas"]
    assert gpu_calls(tmp_path / "solve") == CALLS


def test_a_statically_linked_program_is_reached_only_by_relinking(prefix, tmp_path):
    archives = [SYSTEM_LIBRARIES / "lapack/liblapack.a", SYSTEM_LIBRARIES / "blas/libblas.a"]
    require(all(archive.exists() for archive in archives), "liblapack-dev")
    execute("gfortran", FORTRAN, "-o", tmp_path / "static", *archives)
    assert "statically" in run(tmp_path / "static").err
    link(prefix, tmp_path / "relinked", FORTRAN, *archives)
    assert gpu_calls(tmp_path / "relinked") == CALLS

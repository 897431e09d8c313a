"""Each caller keeps the CPU library that it would have reached without Lapwing."""

import os
import re
import sys
from pathlib import Path

import pytest
from launcher import DROP_IN, HERE, LAPWING, PROGRAMS, SIMULATED, built, execute, run
from plugins import SOURCES, shared, solver, stand_in

# Opens every plug-in in turn, with the mode before its colon, and then has each solve twice.
HOST = """import ctypes, sys
plugins = [ctypes.CDLL(word.split(":")[1], int(word.split(":")[0])) for word in sys.argv[1:]]
for plugin in 2 * plugins:
    plugin.solve()"""


def host(*plugins, mode=os.RTLD_LOCAL):
    return [sys.executable, "-S", "-c", HOST, *(f"{mode}:{plugin}" for plugin in plugins)]


def solvers(outcome):
    return [line.removesuffix(" solves") for line in outcome.out.splitlines()]


@pytest.fixture(scope="module")
def plugins(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plugins")
    kinds = {"narrow": "int", "second": "int", "wide": "long"}
    return {
        name: solver(folder / f"{name}.so", integer, stand_in(folder, name, integer, "PROBE"))
        for name, integer in kinds.items()
    }


@pytest.mark.parametrize("names", [("narrow", "wide"), ("wide", "narrow"), ("narrow", "second")])
def test_local_plugins(plugins, names):
    command = host(*(plugins[name] for name in names))
    assert solvers(execute(LAPWING, "run", "--", *command)) == 2 * list(names)
    assert solvers(run(*command, route="cpu")) == 2 * list(names)
    forced = run(*command)
    assert solvers(forced) == 2 * [name for name in names if name == "wide"]
    assert forced.gpu == {"dgesv": 4 - len(solvers(forced))}


def test_lazy_binding_and_the_systems_library(plugins, tmp_path):
    system = solver(tmp_path / "system.so", "int", "-llapack")
    source = """#include <dlfcn.h>
    int main(int count, char** paths) {
      while (--count) ((void (*)(void))dlsym(dlopen(*++paths, RTLD_LAZY), "solve"))();
    }"""
    (tmp_path / "host.c").write_text(source)
    execute("cc", tmp_path / "host.c", "-o", tmp_path / "host", "-ldl")
    outcome = run(tmp_path / "host", plugins["wide"], system, plugins["narrow"], route="cpu")
    assert (solvers(outcome), outcome.cpu) == (["wide", "narrow"], {"dgesv": 2})


def test_a_global_library_comes_first_as_it_does_alone(plugins):
    command = [*host(plugins["narrow"], mode=os.RTLD_GLOBAL), f"0:{plugins['second']}"]
    assert solvers(run(*command, route="cpu")) == solvers(execute(*command)) == 4 * ["narrow"]


def test_deep_binding_is_left_alone(plugins):
    command = host(plugins["narrow"], mode=os.RTLD_GLOBAL)
    command.append(f"{os.RTLD_DEEPBIND}:{plugins['wide']}")
    assert solvers(run(*command, route="cpu")) == 2 * ["narrow", "wide"]


def test_a_plugin_that_holds_its_own_lapack(plugins, tmp_path):
    """As PyTorch's does, after PySCF's wheel has loaded another."""
    source = SOURCES / "stand_in_lapack.c"
    whole = solver(tmp_path / "whole.so", "int", source, '-DNAME="own"', "-DPROBE")
    outcome = run(*host(plugins["narrow"], whole), route="cpu")
    assert (solvers(outcome), outcome.cpu) == (2 * ["narrow", "own"], {"dgesv": 4})


def test_a_routine_that_the_loader_chooses_among_versions(plugins, tmp_path):
    source = """#include <stdio.h>
    static void chosen(void) { puts("chosen"), fflush(stdout); }
    static void* choose(void) { return chosen; }
    void dgesv_(void) __attribute__((ifunc("choose")));"""
    caller = "void dgesv_(); void solve(void) { int n = 0; dgesv_(&n, &n, 0, &n, 0, 0, &n, &n); }"
    plugin = shared(tmp_path / "plugin.so", caller, "-std=c11", shared(tmp_path / "lib.so", source))
    assert solvers(run(*host(plugins["wide"], plugin))) == 2 * ["wide", "chosen"]


def test_relinked_plugins(tmp_path):
    relinked = []
    for name in ("first", "second"):
        flags = ["-Wl,--no-as-needed", DROP_IN, f"-Wl,-rpath,{DROP_IN.parent}"]
        library = stand_in(tmp_path, name, "int", "PROBE")
        relinked.append(solver(tmp_path / f"{name}.so", "int", *flags, library))
    outcome = execute(*host(*relinked), LAPWING_LOG="summary")
    assert (solvers(outcome), outcome.cpu) == (2 * ["first", "second"], {"dgesv": 4})


@pytest.mark.parametrize("integer", ["int", "long"])
def test_integers_of_unknown_width_are_forwarded(tmp_path, integer):
    plugin = solver(tmp_path / "plugin.so", integer, stand_in(tmp_path, "mute", integer))
    outcome = run(*host(plugin))
    assert (solvers(outcome), outcome.gpu) == (2 * ["mute"], {})
    assert outcome.err.count("libmute.so are all forwarded") == 1
    assert re.search(r"^dgesv +2 ", outcome.err, re.MULTILINE)


@pytest.mark.parametrize("route", ["auto", "gpu"])
def test_cblas_sizes_are_forwarded_whole(tmp_path, route):
    source = """#include <stdio.h>
    void cblas_dgemm();
    void solve(void) {
      const long big = 5000000000;
      cblas_dgemm(102, 111, 112, 2L, 3L, big, 1.5, 0L, big + 1, 0L, big + 2, 2.5, 0L, big + 3);
      fflush(stdout);
    }"""
    library = stand_in(tmp_path, "wide", "long", "PROBE")
    command = host(shared(tmp_path / "plugin.so", source, "-std=c11", library))
    assert " 5000000000 1.5 1 5000000001 " in execute(*command).out
    assert execute(LAPWING, "run", "--route", route, *command).out == execute(*command).out


@pytest.mark.parametrize("symbol", ["dgesv", "DGESV"])
def test_bare_spellings_of_a_blas_are_taken(tmp_path, symbol):
    library = stand_in(tmp_path, "mkl", "int", "PROBE", "LIKE_MKL")
    command = host(solver(tmp_path / "plugin.so", "int", library, symbol=symbol))
    assert run(*command).gpu == {"dgesv": 2}
    assert solvers(run(*command, route="cpu")) == 2 * ["mkl"]


def test_a_c_function_with_a_bare_name_is_not(tmp_path):
    source = 'int dgesv(int), printf(const char*, ...); void solve() { printf("%d\\n", dgesv(6)); }'
    library = stand_in(tmp_path, "own", "int", "PROBE", "OWN_DGESV")
    assert run(*host(shared(tmp_path / "plugin.so", source, library))).out == "7\n7\n"


def test_lapacke_and_wide_cblas_names_that_call_nothing_public(tmp_path):
    source = """int LAPACKE_dgesv(int, int, int, double*, int, int*, double*, int);
    void cblas_dgemm_64(), abort(void);
    void solve(void) {
      double a = 2, b = 6, c = 0;
      if (LAPACKE_dgesv(102, 1, 1, &a, 1, &(int){0}, &b, 1) != 0 || b != 3) abort();
      cblas_dgemm_64(101, 111, 111, 1L, 1L, 1L, 5.0, &a, 1L, &b, 1L, 0.0, &c, 1L);
      if (c != 30) abort();
    }"""
    library = stand_in(tmp_path, "mkl", "int", "PROBE", "LIKE_MKL")
    outcome = run(*host(shared(tmp_path / "plugin.so", source, "-std=c11", library)))
    assert (outcome.out, outcome.gpu) == ("", {"dgesv": 2, "dgemm": 2})


def test_lapacke_gives_what_it_does_alone():
    program = built("lapacke_forms")
    outcome = run(program)
    once = ["dgesv", "zgetrf", "dgecon", "dgeqrf", "dgesvd", "dsyevr"]
    assert outcome.gpu == dict.fromkeys(once, 2) | {"dpotrf": 4}
    lines = zip(outcome.out.splitlines(), execute(program).out.splitlines(), strict=True)
    for ours, theirs in lines:
        assert [*map(float, ours.split())] == pytest.approx([*map(float, theirs.split())], abs=1e-9)


@pytest.mark.skipif(not SIMULATED, reason="needs the sources, and no GPU")
def test_lapackes_lists_are_fortrans_with_a_layout():
    """Lapwing reads LAPACKE's arguments by the tables, which are written in Fortran's order."""
    header = Path("/usr/include/lapacke.h").read_text()
    theirs = dict(re.findall(r"lapack_int (LAPACKE_\w+)\s*\((.*?)\);", header, re.DOTALL))
    script = """from pathlib import Path
from generator import drop_in, tables
for routine in drop_in.exported(tables.read_families(Path("tables"))):
    lists = {"lapacke": routine.signature.visible, "lapacke_work": routine.signature.arguments[:-1]}
    if routine.signature.arguments[-1].name != "info":
        lists["lapacke_work"] = routine.signature.arguments
    for name in drop_in.names_of(routine):
        if name.interface in lists:
            # In a _work form, a result at the head of a workspace has the workspace's name.
            other = "|[ri]?work" if name.interface == "lapacke_work" else ""
            names = [one.name + other * ("heads" in one.clauses) for one in lists[name.interface]]
            print(name.symbol, name.words, *names)"""
    folder = HERE.parents[1] / "src" / "api"
    rows = execute("env", "-C", folder, sys.executable, "-B", "-c", script).out.splitlines()
    assert len(rows) > 500
    for symbol, words, *ours in map(str.split, rows):
        names = [re.findall(r"\w+", parameter)[-1] for parameter in theirs[symbol].split(",")]
        if symbol.endswith("gesvdx"):  # LAPACKE renames the list of vectors that failed.
            names[names.index("superb")] = "iwork"
        pattern = " ".join(f"({name})" for name in ["matrix_layout", *ours])
        assert re.fullmatch(pattern, " ".join(names[: len(ours) + 1])), symbol
        assert len(names) <= int(words), symbol


@pytest.mark.parametrize("route", ["gpu", "cpu"])
@pytest.mark.parametrize("surface", ["fortran", "c"])
def test_a_callback_may_leave_by_longjmp(route, surface):
    outcome = run("timeout", "60", PROGRAMS / "escaping_select", surface, route=route)
    assert outcome.out == "jumped\njumped\nsorted\n"
    assert getattr(outcome, route) == {"dgees": 1, "dgesv": 1}

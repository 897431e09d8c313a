"""The ways in which standing in for LAPACK is known to go wrong."""

import re

import pytest
from launcher import DROP_IN, EAGER, LAPWING, PROGRAMS, SIMULATOR, execute, run

SOLVER = PROGRAMS / "solver"
LOADER = PROGRAMS / "late_loader"
WIDE_LAPACK = PROGRAMS / "liblapwing_wide_lapack.so"
DEVICE_LIBRARIES = re.compile("liblapwing_(cuda|simulator)|libcu(da|blas|solver)")


def quietly(*command, **variables):
    """Without the report, so that small calls take the drop-in's shortest path."""
    return execute(LAPWING, "run", "--", *command, **variables)


@pytest.mark.parametrize("library", ["liblapack.so.3", "none"])
def test_finds_a_library_with_local_scope_or_opens_one(library):
    assert run(LOADER, "solve", library, route="cpu").cpu == {"dgesv": 1}


def test_displaces_nothing_of_the_programs():
    assert not re.search("blas|libl?apack|libcu|libstdc", execute("ldd", DROP_IN).out)
    exports = execute("nm", "-D", "--defined-only", DROP_IN).out
    assert not re.search("xerbla|ilaenv| _Z", exports)


def test_exports_all_four_naming_schemes():
    exports = set(execute("nm", "-D", "--defined-only", "-j", DROP_IN).out.split())
    usual = {name for name in exports if not re.match("scipy_|lapwing_|LAPACKE_|p|.*64_?$", name)}
    assert {"dgesv_", "cblas_dgemm", "cblas_zher2k"} <= usual
    for name in usual:
        assert {f"{name}64_", f"scipy_{name}", f"scipy_{name}64_"} <= exports
    assert {"cblas_dgemm_64", "LAPACKE_zheevd", "LAPACKE_dgesv_work"} <= exports


def test_illegal_arguments_reach_the_programs_xerbla():
    outcome = run(SOLVER, "short-lda=5000")
    assert outcome.out == "own xerbla: DGESV 4\ninfo -4\n"
    assert not outcome.gpu


def test_the_cpu_librarys_inner_calls_stay_there(reference_lapack):
    outcome = run(SOLVER, "posv=90", "gesv=90", route="cpu", LD_LIBRARY_PATH=reference_lapack)
    assert outcome.cpu == {"dposv": 1, "dgesv": 1}


def test_drivers_are_taken_whole():
    assert run(SOLVER, "posv=90", "gesv=90").gpu == {"dposv": 1, "dgesv": 1}


@pytest.mark.parametrize("name", ["dpotrf_64_", "scipy_dpotrf_64_"])
def test_wide_names_and_garbage_string_lengths(name):
    assert quietly(LOADER, "wide", WIDE_LAPACK, name).out == f"{name} got length 1\n"
    outcome = run(LOADER, "wide", WIDE_LAPACK, name, LAPWING_DEVICE_MODULE="", route="cpu")
    assert outcome.cpu == {"dpotrf": 1}


def test_stays_out_of_the_way_of_wide_integers_under_the_usual_names():
    outcome = run(LOADER, "wide", WIDE_LAPACK, "dpotrf_")
    assert outcome.out == "dpotrf_ got length 1\n"
    assert not outcome.gpu


def test_workspace_queries_follow_the_programs_ilaenv(reference_lapack):
    outcome = run(SOLVER, "qr-workspace=3", "qr-workspace=50", LD_LIBRARY_PATH=reference_lapack)
    assert outcome.out == "workspace 3000\nworkspace 50000\n"


def test_single_precision_workspace_is_rounded_up():
    n = 3000
    assert int(run(SOLVER, f"ssyevd-workspace={n}").out.split()[1]) >= 1 + 6 * n + 2 * n * n


def test_small_and_single_mid_sized_calls_start_nothing_and_print_nothing():
    outcome = quietly(SOLVER, "gesv=3", "gesv=3", "gesv=1000", "status")
    assert outcome.err == ""
    assert "Threads:\t1\n" in outcome.out
    assert not DEVICE_LIBRARIES.search(outcome.out)


def test_many_mid_sized_calls_start_the_gpu():
    # The first call is expected to save 6 s, of a start-up cost of 10 s, and so is the second.
    tuning = "routing.start_up_ms=10000,routing.core_mflops=1"
    calls = ["gesv=197", "posv=238", "gesv-in-child=1", "status"]  # A fork awaits the start-up.
    outcome = run(SOLVER, *calls, route="auto", LAPWING_TUNING=tuning)
    assert outcome.err.count("start-up (1)") == 2
    assert DEVICE_LIBRARIES.search(outcome.out)


def test_without_a_gpu_everything_is_forwarded_in_silence():
    hidden = {"LAPWING_DEVICE_MODULE": "", "CUDA_VISIBLE_DEVICES": "", "LAPWING_TUNING": EAGER}
    outcome = quietly(SOLVER, "gesv=100", "gesv=100", "status", **hidden)
    assert outcome.err == ""
    assert not re.search("liblapwing_cuda|libcublas", outcome.out)
    assert "no usable GPU: " in run(SOLVER, "gesv=100", route="auto", **hidden).err


def test_a_bad_setting_is_said_once_and_stops_nothing():
    outcome = execute(SOLVER, "gesv=9", "posv=9", LD_PRELOAD=DROP_IN, LAPWING_MEMORY_LIMIT="lots")
    assert outcome.err.count("\n") == 1
    assert 'LAPWING_MEMORY_LIMIT is "lots"' in outcome.err


def test_a_busy_named_gpu_is_said_once_and_stops_only_the_forced_route():
    busy = {
        "LAPWING_DEVICE_MODULE": SIMULATOR,
        "LAPWING_SIMULATOR_DEVICES": "free,busy",
        "LAPWING_DEVICE": "1",
        "LAPWING_TUNING": EAGER,
    }
    assert quietly(SOLVER, "gesv=99", "gesv=99", **busy).err.count("GPU 1 is busy") == 1
    forced = run(SOLVER, "gesv=99", check=False, **busy)
    assert forced.status != 0
    assert "GPU 1 is busy" in forced.err


def test_a_gpu_that_is_not_there_stops_only_the_forced_route():
    absent = {"LAPWING_DEVICE_MODULE": SIMULATOR, "LAPWING_DEVICE": "7", "LAPWING_TUNING": EAGER}
    assert quietly(SOLVER, "gesv=99", "gesv=99", **absent).err.count("LAPWING_DEVICE") == 1
    forced = run(SOLVER, "gesv=99", check=False, **absent)
    assert forced.status != 0
    assert "LAPWING_DEVICE" in forced.err


def test_log_goes_to_its_file(tmp_path):
    log = tmp_path / "log"
    outcome = quietly(SOLVER, "gesv=9", "gesv-at-exit=9", LAPWING_LOG="calls", LAPWING_LOG_FILE=log)
    assert outcome.err == ""
    assert log.read_text().count("lapwing: dgesv n=9 nrhs=1: ") == 2
    assert "faster there (2)" in log.read_text()

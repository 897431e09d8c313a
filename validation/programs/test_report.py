"""The report accounts for the whole run, and watching a program does not change it."""

import json
import platform
import sys

import pytest
from launcher import EAGER, HERE, LAPWING, PROGRAMS, execute

SOLVER = PROGRAMS / "solver"
NO_GPU = {"LAPWING_DEVICE_MODULE": "", "CUDA_VISIBLE_DEVICES": ""}
COSINE_SINE = (
    "import numpy as n, scipy.linalg as s; r = n.random.default_rng(0).normal(size=(40, 40)); "
    "x = s.cossin(s.qr(r)[0], p=20, q=20)[0]; n.linalg.inv(x); x[0] @ x[1]"
)
LINK_OPTIONS = {
    "lazy": ["-Wl,-z,lazy"],
    "read-only": ["-fno-plt", "-Wl,-z,now,-z,relro"],
    "fixed": ["-fno-pie", "-no-pie", "-Wl,-z,noseparate-code,--hash-style=sysv"],
}
watching = pytest.mark.skipif(platform.machine() != "x86_64", reason="the stubs are for x86-64")


@pytest.fixture
def reported(tmp_path):
    """Runs a command, and returns its outcome and its report."""

    def run(*command, route="auto", **variables):
        path = tmp_path / "report.json"
        options = ["--route", route, "--report", "--report-json", path]
        outcome = execute(LAPWING, "run", *options, "--", *command, **variables)
        return outcome, json.loads(path.read_bytes().decode())

    return run


@pytest.fixture(scope="module")
def caller(request, tmp_path_factory):
    program = tmp_path_factory.mktemp("caller") / "other_routines"
    options = LINK_OPTIONS[getattr(request, "param", "lazy")]
    source = HERE / "sources" / "other_routines.c"
    libraries = ["-llapack", "-lblas", "-lm", "-ldl", "-pthread"]
    execute("cc", "-D_GNU_SOURCE", *options, source, "-o", program, *libraries)
    return program


def other_calls(report):
    return {row["name"]: row["calls"] for row in report["other_routines"]}


def library(path, source, *options):
    path.with_suffix(".c").write_text(source)
    execute("cc", "-shared", "-fPIC", path.with_suffix(".c"), "-o", path, *options)
    return path


def test_shows_wall_time_shares_and_sizes(reported):
    outcome, report = reported(SOLVER, "gesv=60", "pause=700", route="gpu")
    (row,) = report["routines"]
    assert (row["name"], row["gpu_calls"], row["typical_size"]) == ("dgesv", 1, "n=60 nrhs=1")
    assert report["wall_seconds"] > 0.7 + row["gpu_seconds"]
    assert row["share"] == pytest.approx(row["gpu_seconds"] / report["wall_seconds"], abs=1e-6)
    assert sum(report["seconds"].values()) == pytest.approx(report["wall_seconds"])
    assert outcome.gpu == {"dgesv": 1}
    assert outcome.err.endswith(f"\n{report['verdict']}\n")


def test_with_no_gpu_says_what_one_could_take_over(reported):
    _, report = reported(SOLVER, "gesv=1500", **NO_GPU, LAPWING_TUNING="routing.core_mflops=2000")
    (row,) = report["routines"]
    assert row["offloadable_seconds"] == row["cpu_seconds"] > 0
    assert report["verdict"].startswith("No GPU was usable; one could take over ")


@watching
def test_names_what_a_cosine_sine_decomposition_waits_for(reported):
    outcome, report = reported(sys.executable, "-c", COSINE_SINE)
    assert {"dorcsd", "ddot", "dcopy"} <= set(other_calls(report))
    assert "dbbcsd" not in other_calls(report)
    assert "\ndorcsd " in outcome.err
    assert "dorcsd" not in outcome.cpu + outcome.gpu


@watching
def test_names_them_in_the_wheels_too(reported, wheel_python):
    _, report = reported(wheel_python, "-c", COSINE_SINE)
    assert {"dorcsd", "ddot", "dcopy"} <= set(other_calls(report))
    assert not set(other_calls(report)) & {row["name"] for row in report["routines"]}


@watching
@pytest.mark.parametrize("caller", LINK_OPTIONS, indirect=True)
def test_changes_no_argument_result_or_probe(reported, caller):
    actions = ["values", "probes", "driver", "values"]
    outcome, report = reported(caller, *actions)
    assert outcome.out == execute(caller, *actions).out
    assert "info 0, rank 30" in outcome.out
    assert other_calls(report) == {"zdotc": 2, "idamax": 2, "drot": 2, "ddot": 4, "dggsvd3": 1}


@watching
def test_carries_on_after_a_longjmp(reported, caller):
    outcome, report = reported(caller, "jump", "jump", "driver")
    assert outcome.out == "jumped\njumped\ninfo 0, rank 30\n"
    assert other_calls(report) == {"dggsvd3": 1}


@watching
def test_lets_an_exception_through(reported, tmp_path):
    source = tmp_path / "throw.cpp"
    source.write_text(
        'extern "C" void xerbla_() { throw 7; }\n'
        'extern "C" void dgebak_(const char*, const char*, int*, int*, int*, void*, int*, void*, '
        "int*, int*, long, long);\n"
        'int main() { int n = 1; try { dgebak_("?", "?", &n, &n, &n, 0, &n, 0, &n, &n, 1, 1); }\n'
        "catch (int thrown) { return thrown - 7; } return 1; }\n"
    )
    execute("c++", source, "-o", tmp_path / "throw", "-llapack")
    assert reported(tmp_path / "throw")[0].status == 0


@watching
def test_counts_threads_and_children(reported, caller):
    _, report = reported("sh", "-c", '"$0" threads && "$0" child', caller)
    assert other_calls(report) == {"ddot": 5000}


@watching
@pytest.mark.parametrize("route", ["gpu", "cpu"])
def test_counts_no_time_twice(reported, caller, reference_lapack, route):
    _, report = reported(caller, "nested", route=route, LD_LIBRARY_PATH=reference_lapack)
    seconds = {row["name"]: row[f"{route}_seconds"] for row in report["routines"]}
    (driver,) = report["other_routines"]
    assert driver["name"] == "dggsvd3"
    assert seconds["dgeqp3"] > 0  # dggsvd3's own call.
    assert seconds["dgesv"] > 0
    assert sum(seconds.values()) + driver["seconds"] < report["wall_seconds"]


@watching
@pytest.mark.parametrize(
    "symbol",
    [
        *["dggsvd3_", "dggsvd3_64_", "scipy_dggsvd3_", "scipy_dggsvd3_64_"],
        *["LAPACKE_dggsvd3", "scipy_LAPACKE_dggsvd3_work64_"],
    ],
)
def test_each_caller_keeps_its_own_local_library(reported, tmp_path, symbol):
    plugins = []
    for mark in (1, 2):
        lapack = library(tmp_path / f"lapack{mark}.so", f"int {symbol}(void) {{ return {mark}; }}")
        source = f"int {symbol}(void); int ask(void) {{ return {symbol}(); }}"
        plugins.append(library(tmp_path / f"plugin{mark}.so", source, lapack))
    script = "import ctypes, sys; print(*(ctypes.CDLL(path).ask() for path in sys.argv[1:]))"
    outcome, report = reported(sys.executable, "-c", script, *plugins, *plugins)
    assert outcome.out == "1 2 1 2\n"
    assert other_calls(report) == {"dggsvd3": 4}


def test_json_is_valid_whatever_the_bytes(reported):
    legal = 'a"\\\n\t\x1b\x7fé€😀'
    broken = [b"\xff", b"\xc3", b"\xc0\xaf", b"\xe0\x80\xaf", b"\xed\xa0\x80", b"\xf4\x90\x80\x80"]
    module = "/no/" + legal + "é" * 200  # The cause is cut short, perhaps within a character.
    command = ["sh", "-c", '"$0" gesv=9', SOLVER, legal, *broken]
    settings = {"LAPWING_DEVICE_MODULE": module, "LAPWING_TUNING": EAGER}
    _, report = reported(*command, **settings)
    assert report["command"][4:] == [legal, *("\ufffd" * len(word) for word in broken)]
    assert legal in report["causes"][0]["cause"]


def test_json_alone_prints_nothing_and_survives_a_killed_program(tmp_path):
    path = tmp_path / "report.json"
    command = ["sh", "-c", '"$0" gesv=9; kill -KILL $$', SOLVER]
    outcome = execute(LAPWING, "run", f"--report-json={path}", *command, check=False)
    assert (outcome.status, outcome.err) == (-9, "")
    assert json.loads(path.read_text())["routines"][0]["cpu_calls"] == 1


@pytest.mark.parametrize(
    ("path", "out"), [("/no/such/file", ""), ("/", ""), ("/dev/full", "ran\n")]
)
def test_says_when_json_cannot_be_written(path, out):
    outcome = execute(LAPWING, "run", "--report-json", path, "echo", "ran", check=False)
    assert (outcome.status, outcome.out) == (125, out)
    assert f"lapwing: cannot write {path}: " in outcome.err

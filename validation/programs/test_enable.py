"""lapwing_enable(), in interpreters that are already running."""

import json
import shutil
import sys

import pytest
from launcher import DROP_IN, HERE, LAPWING, SIMULATED, execute

C_API = DROP_IN.parent / "liblapwing.so"
SCRIPTS = HERE / "scripts"
LOAD = f"import ctypes; lapwing = ctypes.CDLL('{C_API}')\n"
INFO = LOAD + "lapwing.lapwing_info_json.restype = ctypes.c_char_p\n"
INFO += "print(lapwing.lapwing_info_json().decode())"


def stages(*command):
    """For each stage of the script, the routines on the GPU and those not taken."""
    lines = execute(*command, SCRIPTS / "enabling.py", C_API, LAPWING_ROUTE="gpu").out.splitlines()
    halves = [line.split("|") for line in lines]
    return {taken.split()[0]: (taken.split()[1:], others.split()) for taken, others in halves}


@pytest.mark.parametrize("source", ["system", "wheels"])
def test_takes_over_and_gives_back(source, request):
    found = stages(
        sys.executable if source == "system" else request.getfixturevalue("wheel_python")
    )
    assert found["before"][0] == found["disabled"][0] == []
    assert found["enabled"][0] == found["again"][0] == ["dgemm", "dgesv"]
    assert found["later"] == (["dpotrf"], ["dasum"])


def test_gives_back_the_drop_ins_calls_too():
    found = stages(LAPWING, "run", "--", sys.executable)
    assert found["before"][0] == found["again"][0] == ["dgemm", "dgesv"]
    assert found["disabled"][0] == []


def test_needs_no_lapack_but_numpys_wide_one(wheel_python):
    script = f"""import glob, numpy as np
{LOAD}
(wide,) = glob.glob(np.__path__[0] + ".libs/libscipy_openblas64_*")
assert lapwing.lapwing_set_cpu_lapack(wide.encode()) == 0 and lapwing.lapwing_enable() == 0
a = np.random.default_rng(0).standard_normal((60, 60))
values, vectors = np.linalg.eig(a)
assert np.allclose(a @ vectors, vectors * values)
assert "/libopenblas" not in open("/proc/self/maps").read()"""
    outcome = execute(wheel_python, "-c", script, LAPWING_ROUTE="gpu", LAPWING_LOG="summary")
    assert outcome.gpu["dgeev"] == 1


def test_bad_settings_are_refused():
    script = LOAD + "print(lapwing.lapwing_enable(), lapwing.lapwing_set_recording(2))"
    assert execute(sys.executable, "-c", script, LAPWING_ROUTE="fast").out == "-1007 -1007\n"


def test_info_has_the_commands_facts():
    info = json.loads(execute(sys.executable, "-c", INFO).out)
    text = execute(LAPWING, "info").out
    assert info["cpu_library"]["path"] in text
    assert info["gpus"][0]["name"] in text
    assert (info["using_gpu"], info["why_no_gpu"]) == (0, None)
    assert len(info["crossovers"]) == 7
    assert SIMULATED or info["crossovers"][0]["started"]["double"] > 0


def test_info_says_why_there_is_no_gpu():
    hidden = {"LAPWING_DEVICE_MODULE": "", "CUDA_VISIBLE_DEVICES": ""}
    info = json.loads(execute(sys.executable, "-c", INFO, **hidden).out)
    assert (info["using_gpu"], info["gpus"]) == (None, [])
    assert info["why_no_gpu"] in execute(LAPWING, "info", **hidden).out
    why = LOAD + "lapwing.lapwing_why_no_gpu.restype = ctypes.c_char_p\n"
    why += "print((lapwing.lapwing_why_no_gpu() or b'').decode(), end='')"
    # It starts nothing, so on a machine with a driver it knows only after an attempt.
    tried = LOAD + "lapwing.lapwing_info_json()\n" + why
    assert execute(sys.executable, "-c", tried, **hidden).out == info["why_no_gpu"]
    assert execute(sys.executable, "-c", why).out == ""


@pytest.mark.parametrize(
    ("program", "line"),
    [
        ("Rscript", 'dyn.load("{}"); invisible(.C("lapwing_enable")); source("{}/calls.R")'),
        ("julia", '@ccall "{}".lapwing_enable()::Cint; include("{}/calls.jl")'),
    ],
)
def test_one_line(program, line):
    if not shutil.which(program):
        pytest.skip(f"needs {program}")
    settings = {"LAPWING_ROUTE": "gpu", "LAPWING_LOG": "summary"}
    outcome = execute(program, "-e", line.format(C_API, SCRIPTS), **settings)
    assert set(outcome.gpu) >= {"dgemm", "dpotrf", "dgesdd"}

"""The lapwing command itself."""

import os
import shutil
import signal
import subprocess
import sys

import pytest
from launcher import DROP_IN, LAPWING, PROGRAMS, SIMULATOR, environment, execute, run

SOLVER = PROGRAMS / "solver"
with_and_without_report = pytest.mark.parametrize("options", [[], ["--report"]])


@with_and_without_report
def test_passes_on_arguments_and_status(options):
    script = 'printf "[%s]" "$@"; exit 42'
    words = ["a b", "", "--report", "*"]
    outcome = execute(LAPWING, "run", *options, "--", "sh", "-c", script, "sh", *words, check=False)
    assert (outcome.status, outcome.out) == (42, "[a b][][--report][*]")


@with_and_without_report
def test_dies_as_the_program_does(options):
    outcome = execute(LAPWING, "run", *options, "sh", "-c", "kill -TERM $$", check=False)
    assert outcome.status == -signal.SIGTERM


@with_and_without_report
@pytest.mark.parametrize("name", ["TERM", "USR1"])
def test_passes_on_signals(options, name):
    script = f'trap "exit 7" {name}; echo ready; while :; do sleep 0.05; done'
    command = [LAPWING, "run", *options, "--", "sh", "-c", script]
    with subprocess.Popen(command, env=environment(), stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.Signals["SIG" + name])
        assert process.wait(timeout=60) == 7


# Real-time signals queue, so a second copy cannot hide in the first; and lower ones come first.
COUNT_SIGNALS = """
import os, signal, sys
if sys.argv[1] == "apart":
    os.setpgid(0, 0)
numbers = {signal.SIGTERM, signal.SIGRTMIN, signal.SIGRTMIN + 1}
signal.pthread_sigmask(signal.SIG_BLOCK, numbers)
print("ready", flush=True)
while (number := signal.sigwait(numbers)) != signal.SIGRTMIN + 1:
    print(int(number), flush=True)
"""


@pytest.mark.parametrize("group", ["together", "apart"])
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGRTMIN])
def test_a_signal_to_the_group_arrives_once(group, number):
    command = [LAPWING, "run", "--report", "--", sys.executable, "-c", COUNT_SIGNALS, group]
    with subprocess.Popen(
        command, env=environment(), stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        process.stdout.readline()
        os.killpg(process.pid, number)
        assert int(process.stdout.readline()) == number
        process.send_signal(signal.SIGRTMIN + 1)
        assert process.stdout.read() == ""
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)  # Nothing is left behind.


def test_keeps_an_existing_preload():
    drop_in, *_, kept = run("printenv", "LD_PRELOAD", LD_PRELOAD="libm.so.6").out.strip().split(":")
    assert drop_in.startswith(str(DROP_IN))
    assert kept == "libm.so.6"


@pytest.mark.parametrize("name", ["elsewhere", "with a space"])
def test_works_from_any_prefix(tmp_path, name):
    prefix = tmp_path / name
    libraries = prefix / DROP_IN.parent.name
    (libraries / "lapwing").mkdir(parents=True)
    (prefix / "bin").mkdir()
    shutil.copy(LAPWING, prefix / "bin")
    for pattern in ["liblapwing_lapack.so*", "lapwing/liblapwing_runtime.so*", "lapwing/*watch.so"]:
        for library in DROP_IN.parent.glob(pattern):
            shutil.copy(library, libraries / library.relative_to(DROP_IN.parent))
    (tmp_path / "link").symlink_to(prefix / "bin" / "lapwing")
    outcome = execute(tmp_path / "link", "run", "--report", SOLVER, "gesv=8", "status")
    assert outcome.cpu == {"dgesv": 1}
    assert f"{libraries}/liblapwing_lapack.so" in outcome.out


def test_report_says_why_and_leaves_no_file(tmp_path):
    outcome = run(SOLVER, "gesv=8", "gesv=8", route="auto", TMPDIR=tmp_path)
    assert "faster there (2)" in outcome.err
    assert not list(tmp_path.iterdir())


def test_report_suggests_static_linking():
    assert "statically" in run("true").err


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["run", "--", "/no/such/program"], 127, "cannot run /no/such/program"),
        (["run", "--route", "fast", "true"], 125, 'LAPWING_ROUTE is "fast"'),
        (["run", "--device=one", "true"], 125, 'LAPWING_DEVICE is "one"'),
        (["run", "--route"], 125, "--route needs a value"),
        (["run", "--report-json=", "true"], 125, "--report-json needs a file"),
        (["run", "--fast", "true"], 125, "no option --fast"),
        (["run", "--"], 125, "needs a program"),
        (["fly"], 125, 'no command "fly"'),
    ],
)
def test_explains_mistakes(words, status, message):
    outcome = execute(LAPWING, *words, check=False)
    assert outcome.status == status
    assert message in outcome.err


def info(devices):
    return execute(
        LAPWING, "info", LAPWING_DEVICE_MODULE=SIMULATOR, LAPWING_SIMULATOR_DEVICES=devices
    ).out


def test_info_shows_gpus_library_and_crossovers():
    text = info("busy,free")
    assert "compute-exclusive" in text
    assert "Using         GPU 1" in text
    assert "CPU library   /" in text
    assert "\ngesv " in text


def test_info_says_why_no_gpu_can_be_used():
    assert "no GPU: GPU 0 is busy" in info("busy")
    hidden = execute(LAPWING, "info", LAPWING_DEVICE_MODULE="", CUDA_VISIBLE_DEVICES="")
    assert "Using         no GPU: " in hidden.out

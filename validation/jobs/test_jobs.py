"""The benchmark runs, and gives no time for a wrong answer. LAPWING_TREE names the build tree."""

import csv
import os
import subprocess
import sys
from pathlib import Path

import pytest
from trial import Trial
from worker import GROUPS, jobs_of

LAPWING = Path(os.environ["LAPWING_TREE"]) / "bin" / "lapwing"


def benchmark(*words, lapwing=LAPWING, **variables):
    script = Path(__file__).with_name("run.py")
    command = [sys.executable, "-B", script, "--lapwing", lapwing, "--shrink", "100", *words]
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"} | variables
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def launcher(folder, script):
    """Stands in for the lapwing command."""
    path = folder / "launcher"
    path.write_text(f'#!/bin/sh\nshift 2\n{script}\nexec "$@"\n')
    path.chmod(0o755)
    return path


@pytest.mark.parametrize(("group", "name"), [(g, name) for g in GROUPS for name in jobs_of(g)])
def test_every_job_passes_its_checks(group, name):
    if group == "applications":
        pytest.importorskip(name.partition("_")[0])
    trial = Trial(shrink=60)
    jobs_of(group)[name](trial)
    assert trial.faults == []
    assert trial.checks > 0
    assert trial.seconds > 0


def test_times_both_sides_and_counts_the_gpus_calls(tmp_path):
    sheet = tmp_path / "jobs.csv"
    words = ["dgemm_x64", "--turns", "2", "--count-calls", "--csv", sheet]
    done = benchmark(*words, LAPWING_TUNING="routing.gpu_first=1")
    assert done.returncode == 0, done.stderr
    assert done.stdout.endswith(" 40 of 40\n")
    (row,) = csv.DictReader(sheet.read_text().splitlines())
    assert float(row["ratio"]) == float(row["alone_seconds"]) / float(row["lapwing_seconds"])
    assert float(row["lapwing_spread"]) > 0


def test_times_enable_after_an_import(tmp_path):
    (tmp_path / "first.py").write_text(
        "import sys; print('lapwing' in sys.modules, file=sys.stderr)"
    )
    sheet = tmp_path / "jobs.csv"
    words = ["dgemm_x64", "--turns=1", "--only=enable", "--import=first", "--count-calls"]
    variables = {"LAPWING_TUNING": "routing.gpu_first=1", "PYTHONPATH": str(tmp_path)}
    done = benchmark(*words, "--csv", sheet, **variables)
    assert (done.returncode, done.stderr) == (0, 2 * "False\n")
    (row,) = csv.DictReader(sheet.read_text().splitlines())
    assert (row["gpu_calls"], row["lapwing_seconds"]) == ("40", "")
    assert float(row["enable_seconds"]) > 0


def test_a_wrong_answer_is_caught(tmp_path):
    idle = tmp_path / "idle.so"
    source = "void dgemm_(void) {} void scipy_dgemm_(void) {}"
    subprocess.run(["cc", "-shared", "-xc", "-o", idle, "-"], input=source, text=True, check=True)
    faulty = launcher(tmp_path, f'export LD_PRELOAD="{idle}"')
    done = benchmark("dgemm_x64", "--turns", "1", lapwing=faulty)
    assert done.returncode == 1
    assert "FAILED lapwing: wrong answer: products" in done.stdout


def test_jobs_get_the_default_kernels_and_route(tmp_path):
    telling = launcher(tmp_path, 'echo "[$OPENBLAS_CORETYPE$OPENBLAS_L2_SIZE$LAPWING_ROUTE]" >&2')
    settings = {"OPENBLAS_CORETYPE": "Nehalem", "OPENBLAS_L2_SIZE": "256", "LAPWING_ROUTE": "gpu"}
    done = benchmark("dgesv_4096", "--turns=1", "--only=lapwing", lapwing=telling, **settings)
    assert (done.returncode, done.stderr) == (0, "[]\n")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["fly"], "no job or group fly"),
        (["--turns=0"], "at least 1"),
        (["--shrink=nan"], "not a positive number"),
        (["--lapwing=/no/such/file"], "cannot run /no/such/file"),
        (["--csv=/no/such/file"], "cannot write /no/such/file"),
    ],
)
def test_explains_mistakes(words, message):
    done = benchmark(*words)
    assert done.returncode == 2
    assert message in done.stderr

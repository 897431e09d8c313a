"""MPI programs that call ScaLAPACK."""

import json
import re
import sys
from pathlib import Path

import pytest
from launcher import EAGER, HERE, LAPWING, SIMULATED, Outcome, built, execute
from mpi_jobs import OPEN_MPI, Command, job, ranks

ALL_TYPES = "float32,float64,complex64,complex128"
SOLVERS = ("lu", "cholesky", "reduction", "product", "spectrum")
# The automatic route then takes every call, in pieces of a few columns.
WILLING = EAGER + ",cluster.start_up_ms=0,cluster.smallest_flops=1,cluster.piece_bytes=1024"

needs_simulator = pytest.mark.skipif(not SIMULATED, reason="needs the simulated device")


def script(*checks: str, grids: int = 1, rows: int = 2, types: str = "float64") -> Command:
    path = HERE / "scripts" / "distributed_calls.py"
    return [sys.executable, "-B", path, str(grids), str(rows), types, *checks]


def logged(log: Path, part: Command, **variables: str) -> tuple[Outcome, str]:
    outcome = job(part, mpirun="mpirun", LAPWING_LOG="calls", LAPWING_LOG_FILE=log, **variables)
    return outcome, log.read_text()


def digests(outcome: Outcome) -> list[str]:
    return sorted(re.findall(r"rank \d+ is right: \w+", outcome.out))


def test_scalapack_itself_passes_the_checks():
    outcome = job(ranks(4, *script(*SOLVERS, "refusals", types=ALL_TYPES), route=None))
    assert len(digests(outcome)) == 4


def test_results_return_in_scalapacks_layout_through_memory_or_messages(tmp_path):
    everything = ranks(4, *script(*SOLVERS, types=ALL_TYPES))
    (shared, shared_log), (sent, sent_log) = (
        logged(
            tmp_path / share, everything, LAPWING_TUNING=f"{WILLING},cluster.share_memory={share}"
        )
        for share in "10"
    )
    assert digests(shared) == digests(sent)
    for stem in "gesv", "getrs", "posv", "hegst", "gemm", "heev", "heevd":
        assert shared.gpu[f"pz{stem}"] == shared.gpu["ps" + stem.replace("he", "sy")] == 1
    assert not shared.cpu
    # A and B go both ways.
    traffic = rf"pdgesv n=23 nrhs=4 grid=2x2 bytes={2 * 8 * 23 * 27} pieces=12 messages=(\d+) "
    assert re.findall(traffic, shared_log) == ["0"]
    assert int(re.findall(traffic, sent_log)[0]) > 12


def near_and_far(part: Command, **variables: str | Path) -> list[Outcome]:
    """The job on one host, and then on two."""
    two_hosts = str(HERE / "scripts" / "two_hosts.sh")
    if execute(two_hosts, "--version", check=False).status != 0:
        pytest.skip("needs iproute2, and the right to make namespaces")
    return [job(part, mpirun=name, check=True, **variables) for name in ("mpirun", two_hosts)]


def test_two_hosts_give_the_same_bits(tmp_path):
    log = tmp_path / "log"
    everything = ranks(4, *script(*SOLVERS, types="complex128"))
    near, far = near_and_far(everything, LAPWING_LOG="calls", LAPWING_LOG_FILE=log)
    assert len(digests(far)) == 4
    assert digests(far) == digests(near)
    assert far.err.count("report on a run") == 1
    # The second host has 11 of the 23 rows of A and B, which go both ways.
    sent = re.findall(r"pzgesv .* message_bytes=(\d+)", log.read_text())
    assert sent == ["0", str(2 * 16 * 11 * 27)]


def test_a_slow_network_leaves_the_call_with_scalapack():
    solve = ranks(4, built("pdgesv"), "300", "32", route="auto")
    tuning = "routing.core_mflops=300,cluster.start_up_ms=0,cluster.smallest_flops=1"
    near, far = near_and_far(solve, LAPWING_TUNING=tuning)
    assert near.gpu["pdgesv"] == far.cpu["pdgesv"] == 1


def test_mpich():
    outcome = job(
        ranks(2, *script("lu", "spectrum")),
        mpirun="mpirun.mpich",
        SCALAPACK="libscalapack-mpich.so.2.2",
    )
    assert outcome.gpu["pdgesv"] == outcome.gpu["pdsyevd"] == 1
    assert outcome.err.count("report on a run") == 1


def test_the_example_gets_one_report_and_opens_one_gpu(tmp_path):
    report = tmp_path / "report.json"
    each = [LAPWING, "run", "--route", "gpu", "--report", "--report-json", report, "--"]
    outcome = job(ranks(3, *each, built("pdgesv"), "150", "32", route=None), LD_DEBUG="files")
    assert outcome.gpu == {"pdgesv": 1}
    assert outcome.err.count("report on a run") == 1
    assert [row["name"] for row in json.loads(report.read_text())["routines"]] == ["pdgesv"]
    assert len(re.findall(r"calling init: .*liblapwing_(simulator|cuda)", outcome.err)) == 1


def test_ranks_that_share_their_counts_are_not_counted_twice():
    whole = [LAPWING, "run", "--route", "gpu", "--report", "--", "mpirun", "-n", "2"]
    assert execute(*whole, built("pdgesv"), "50", "8", check=True, **OPEN_MPI).gpu == {"pdgesv": 1}


@needs_simulator
def test_grids_spread_over_the_gpus(tmp_path):
    two_grids = ranks(4, *script("lu", grids=2))
    outcome, log = logged(tmp_path / "log", two_grids, LAPWING_SIMULATOR_DEVICES="free,free")
    assert sorted(re.findall(r"pdgesv .* on GPU (\d+)", log)) == ["0", "1"]
    assert outcome.gpu["pdgesv"] == 2
    assert outcome.err.count("report on a run") == 1


@needs_simulator
def test_scalapack_answers_illegal_calls_and_its_inner_calls_take_each_ranks_gpu(tmp_path):
    refused = ranks(2, *script("refusals"))
    outcome, log = logged(tmp_path / "log", refused, LAPWING_SIMULATOR_DEVICES="free,free")
    assert outcome.cpu["pdpotrf"] == 1
    assert not outcome.gpu["pdgetri"]
    assert set(re.findall(r" dtrsm .* on GPU (\d+)", log)) == {"0", "1"}


def test_small_calls_start_no_gpu():
    outcome = job(ranks(2, *script("lu"), route="auto"))
    assert outcome.cpu == {"pdgesv": 1, "pdgetrs": 1}
    assert not outcome.gpu


@pytest.mark.parametrize(("other", "is_taken"), [("auto", True), ("cpu", False)])
def test_ranks_with_different_settings_agree(other, is_taken):
    outcome = job(ranks(1, *script("lu"), route=other), ranks(1, *script("lu")))
    assert (outcome.gpu["pdgesv"], outcome.cpu["pdgesv"]) == (is_taken, not is_taken)


@pytest.mark.parametrize("routes", [("gpu", None, "gpu"), (None, "gpu", "gpu")])
def test_a_rank_without_lapwing_leaves_all_with_scalapack(routes):
    parts = [ranks(1, *script("lu", "product", rows=1), route=route) for route in routes]
    outcome = job(*parts, LAPWING_TUNING="cluster.patience_ms=200")
    assert len(digests(outcome)) == 3
    assert not outcome.gpu["pdgesv"]
    assert "some ranks run without Lapwing" in outcome.err


def test_a_late_rank_costs_one_call():
    outcome = job(ranks(2, *script("late", "lu")), LAPWING_TUNING="cluster.patience_ms=100")
    assert outcome.cpu["pdgesv"] == outcome.gpu["pdgetrs"] == 1


@needs_simulator
@pytest.mark.parametrize(
    ("variable", "value", "reason"),
    [
        ("LAPWING_SIMULATOR_DEVICES", "none", "no usable GPU"),
        ("LAPWING_MEMORY_LIMIT", "1K", "out of GPU memory"),
        ("LAPWING_SIMULATOR_FAULT", "launch=5", "GPU route failed"),
        # Among the inputs, and then after some of the results have been written.
        ("LAPWING_SIMULATOR_FAULT", "copy=4", "GPU route failed"),
        ("LAPWING_SIMULATOR_FAULT", "copy=30+lose", "GPU route failed"),
    ],
)
def test_all_ranks_fall_back_with_their_inputs(variable, value, reason):
    variables = {variable: value, "LAPWING_TUNING": WILLING, "ORDER": "40"}
    outcome = job(ranks(4, *script("lu"), route="auto"), mpirun="mpirun", **variables)
    assert len(digests(outcome)) == 4
    assert re.search(rf"^pdgesv .*{reason}", outcome.err, re.MULTILINE), outcome.err

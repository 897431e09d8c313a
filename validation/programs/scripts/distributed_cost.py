"""What Lapwing adds to short ScaLAPACK calls, which is less than one job differs from the next.

Usage: distributed_cost.py LAPWING_COMMAND RANKS ROUTINE:ORDER:REPEATS...
Two jobs, one of them under Lapwing, take turns call by call on the same cores. The routines are
those of distributed_speed.py.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from block_cyclic import fortran, world
from distributed_speed import measure, squarest_grid


def take_turns(folder: Path, job: int, *cases: str) -> None:
    """A rank sleeps on a pipe while the other job's rank of the same number has their core."""
    rank = world()[0]
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, {cores[rank % len(cores)]})
    grid = squarest_grid()
    modes = [os.O_RDONLY if pipe == job else os.O_WRONLY for pipe in (0, 1)]
    pipes = [os.open(folder / f"{pipe}.{rank}", mode) for pipe, mode in enumerate(modes)]
    own, other = pipes[job], pipes[1 - job]
    if job == 1:
        os.write(other, b".")
    for case in cases:
        routine, order, repeats = case.split(":")
        seconds = []
        for _ in range(int(repeats)):
            os.read(own, 1)
            seconds.append(measure(grid, routine, int(order))[0])
            os.write(other, b".")
        if rank == 0:
            print(json.dumps(seconds), flush=True)
    if job == 0:
        os.read(own, 1)
    fortran("blacs_exit", 0)


def compare(lapwing: str, ranks: str, *cases: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        outputs = []
        for rank in range(int(ranks)):
            os.mkfifo(f"{folder}/0.{rank}")
            os.mkfifo(f"{folder}/1.{rank}")
        for job, launcher in enumerate([[], [lapwing, "run", "--"]]):
            command = ["mpirun", "-n", ranks, "--bind-to", "none", *launcher, sys.executable]
            command += [__file__, "--rank", folder, str(job), *cases]
            # Two mpiruns that start together would race to make the same folder.
            variables = os.environ | {"TMPDIR": tempfile.mkdtemp(dir=folder)}
            output = subprocess.Popen(command, stdout=subprocess.PIPE, env=variables).stdout
            assert output
            outputs.append(map(json.loads, output))
        for case, alone, ours in zip(cases, *outputs, strict=True):
            ratio = statistics.median(one / other for one, other in zip(ours, alone, strict=True))
            print(
                f"{case}: {1e3 * statistics.median(alone):.3f} ms alone. Lapwing takes {ratio:.3f} "
                f"times that in the median turn, and {sum(ours) / sum(alone):.3f} in all",
                flush=True,
            )


if __name__ == "__main__":
    if sys.argv[1] == "--rank":
        take_turns(Path(sys.argv[2]), int(sys.argv[3]), *sys.argv[4:])
    else:
        compare(*sys.argv[1:])

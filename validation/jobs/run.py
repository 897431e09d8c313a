#!/usr/bin/env python3
"""Times whole jobs in fresh processes, without Lapwing and under `lapwing run`."""

import argparse
import csv
import math
import os
import statistics
import sys
from pathlib import Path
from typing import TextIO

from contest import SIDES, Contest, Result
from worker import GROUPS, jobs_of

BUILT_COMMAND = Path(__file__).resolve().parents[2] / "build" / "release" / "bin" / "lapwing"
ROW = "{:<18} {:>8} {:>10} {:>6} {:>11} {:>14}"
CSV_HEADING = (
    *("group", "job", "shrink", "turns", "alone_seconds", "lapwing_seconds", "ratio"),
    *("alone_spread", "lapwing_spread", "gpu_calls", "cpu_calls", "failure"),
)


def positive(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"{text} is not a positive number")
    return float(text)


def parse(groups: dict[str, list[str]]) -> argparse.Namespace:
    listing = "\n".join(f"{group}: {' '.join(jobs)}" for group, jobs in groups.items())
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=listing, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help="jobs or groups; all by default")
    add("--lapwing", type=Path, default=BUILT_COMMAND, metavar="PATH", help="the lapwing command")
    add("--turns", type=int, default=3, metavar="N", help="runs of each side (default 3)")
    add("--only", choices=SIDES, help="skip the other side")
    add("--count-calls", action="store_true", help="count the GPU's calls in one more, untimed run")
    add("--shrink", type=positive, default=1.0, metavar="K", help="divide every size by K")
    add("--timeout", type=positive, default=600.0, metavar="SECONDS", help="for each run")
    add("--csv", type=Path, default=Path(os.devnull), metavar="FILE", help="also write rows there")
    options = parser.parse_args()

    for name in options.names:
        if name not in groups and not any(name in jobs for jobs in groups.values()):
            parser.error(f"there is no job or group {name}; see --help")
    if options.turns < 1:
        parser.error("--turns must be at least 1")
    if options.only == "alone" and options.count_calls:
        parser.error("--count-calls needs Lapwing, which --only alone leaves out")
    options.lapwing = options.lapwing.absolute()
    is_runnable = options.lapwing.is_file() and os.access(options.lapwing, os.X_OK)
    if options.only != "alone" and not is_runnable:
        parser.error(f"cannot run {options.lapwing}; build it, or give --lapwing")
    try:
        options.sheet = options.csv.open("w", newline="", buffering=1)
    except OSError as error:
        parser.error(f"cannot write {options.csv}: {error.strerror}")
    return options


def shown(value: float | None, form: str) -> str:
    return "-" if value is None else format(value, form)


def table_row(job: str, result: Result) -> str:
    if result.failure:
        return f"{job:<18} FAILED {result.failure}"
    times = [shown(result.median(side), ".3f") for side in SIDES]
    spreads = " ".join(f"{shown(result.spread(side), '.0%'):>4}" for side in SIDES)
    gpu, cpu = result.gpu_calls, result.cpu_calls
    calls = "-" if gpu is None or cpu is None else f"{gpu} of {gpu + cpu}"
    return ROW.format(job, *times, shown(result.ratio(), ".2f"), spreads, calls)


def run_group(contest: Contest, group: str, jobs: list[str], sheet: TextIO) -> bool:
    """Returns whether every answer was right."""
    results = []
    for job in jobs:
        results.append(result := contest.hold(group, job))
        print(table_row(job, result), flush=True)
        times = [*map(result.median, SIDES), result.ratio(), *map(result.spread, SIDES)]
        rest = [result.gpu_calls, result.cpu_calls, result.failure]
        csv.writer(sheet).writerow([group, job, contest.shrink, contest.turns, *times, *rest])
    ratios = [ratio for result in results if (ratio := result.ratio())]
    if len(ratios) == len(results) > 1:
        mean = statistics.geometric_mean(ratios)
        print(f"{f'  geometric mean of {len(ratios)}, {group}':<38} {mean:6.2f}", flush=True)
    return not any(result.failure for result in results)


def main() -> int:
    groups = {group: list(jobs_of(group)) for group in GROUPS}
    options = parse(groups)
    sides = (options.only,) if options.only else SIDES
    contest = Contest(
        options.lapwing, sides, options.turns, options.shrink, options.timeout, options.count_calls
    )
    wanted = set(options.names or groups)
    print(ROW.format("job", "alone s", "Lapwing s", "ratio", "spreads", "GPU calls"), flush=True)
    with options.sheet as sheet:
        csv.writer(sheet).writerow(CSV_HEADING)
        verdicts = [
            run_group(contest, group, [job for job in jobs if {group, job} & wanted], sheet)
            for group, jobs in groups.items()
        ]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())

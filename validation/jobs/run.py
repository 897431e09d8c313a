#!/usr/bin/env python3
"""Times whole jobs in fresh processes, alone, under `lapwing run`, and after lapwing.enable()."""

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
ENABLE_COLUMNS = " {:>10} {:>6} {:>6}"
IMPORT_HELP = "import it before each job, on every side, such as torch; may be repeated"
CSV_HEADING = (
    *("group", "job", "shrink", "turns", "alone_seconds", "lapwing_seconds", "ratio"),
    *("alone_spread", "lapwing_spread", "gpu_calls", "cpu_calls", "failure"),
    *("enable_seconds", "enable_spread"),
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
    add("--enable", action="store_true", help="time lapwing.enable() too, as a third side")
    add("--only", choices=SIDES, action="append", help="skip the other sides; may be repeated")
    add("--import", action="append", default=[], dest="imports", metavar="MODULE", help=IMPORT_HELP)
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
    wanted = {*(options.only or SIDES[:2]), *(["enable"] if options.enable else [])}
    options.sides = tuple(side for side in SIDES if side in wanted)
    if options.sides == ("alone",) and options.count_calls:
        parser.error("--count-calls needs Lapwing, which --only alone leaves out")
    options.lapwing = options.lapwing.absolute()
    is_runnable = options.lapwing.is_file() and os.access(options.lapwing, os.X_OK)
    if "lapwing" in options.sides and not is_runnable:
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
    times = [shown(result.median(side), ".3f") for side in SIDES[:2]]
    spreads = " ".join(f"{shown(result.spread(side), '.0%'):>4}" for side in SIDES[:2])
    gpu, cpu = result.gpu_calls, result.cpu_calls
    calls = "-" if gpu is None or cpu is None else f"{gpu} of {gpu + cpu}"
    row = ROW.format(job, *times, shown(result.ratio(), ".2f"), spreads, calls)
    if "enable" in result.seconds:
        row += ENABLE_COLUMNS.format(
            shown(result.median("enable"), ".3f"),
            shown(result.ratio("enable"), ".2f"),
            shown(result.spread("enable"), ".0%"),
        )
    return row


def run_group(contest: Contest, group: str, jobs: list[str], sheet: TextIO) -> bool:
    """Returns whether every answer was right."""
    results = []
    for job in jobs:
        results.append(result := contest.hold(group, job))
        print(table_row(job, result), flush=True)
        times = [*map(result.median, SIDES[:2]), result.ratio(), *map(result.spread, SIDES[:2])]
        rest = [result.gpu_calls, result.cpu_calls, result.failure]
        enabled = [result.median("enable"), result.spread("enable")]
        row = [group, job, contest.shrink, contest.turns, *times, *rest, *enabled]
        csv.writer(sheet).writerow(row)
    ratios = [ratio for result in results if (ratio := result.ratio())]
    if len(ratios) == len(results) > 1:
        mean = statistics.geometric_mean(ratios)
        print(f"{f'  geometric mean of {len(ratios)}, {group}':<38} {mean:6.2f}", flush=True)
    return not any(result.failure for result in results)


def main() -> int:
    groups = {group: list(jobs_of(group)) for group in GROUPS}
    options = parse(groups)
    contest = Contest(
        options.lapwing,
        options.sides,
        options.turns,
        options.shrink,
        options.timeout,
        options.count_calls,
        tuple(options.imports),
    )
    wanted = set(options.names or groups)
    heading = ROW.format("job", "alone s", "Lapwing s", "ratio", "spreads", "GPU calls")
    if "enable" in options.sides:
        heading += ENABLE_COLUMNS.format("enable() s", "ratio", "spread")
    print(heading, flush=True)
    with options.sheet as sheet:
        csv.writer(sheet).writerow(CSV_HEADING)
        verdicts = [
            run_group(contest, group, [job for job in jobs if {group, job} & wanted], sheet)
            for group, jobs in groups.items()
        ]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())

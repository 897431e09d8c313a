"""Times one NumPy script with and without `lapwing run`, and prints ratios beside targets.

    numpy_speed.py --lapwing build/release/bin/lapwing [CASE ...]

The cases are matmul, solve, eigh, svd and eig at one large order each, and sweep. Two processes,
one of them under Lapwing, last for the whole run and take turns. A figure is the median of repeated
calls; a call that takes seconds is made once. Where Lapwing seems slower, both sides are timed in a
fixed number of further turns, and the turn with the median ratio stands.
"""

import argparse
import os
import signal
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any, Self

import numpy as np

Times = tuple[float, float]  # Seconds alone, and under Lapwing.
Problem = tuple[str, int]  # A routine and an order.

# The order, and the least speed-up.
LARGE = {
    "matmul": (8192, 4),
    "solve": (16384, 2),
    "eigh": (8192, 10),
    "svd": (4096, 4),
    "eig": (4096, 6),
}
ORDERS = [2, 4, 8, 16, 32, 64, 128, 192, 256, 384, 512, 768, 1024, 1536, 2048, 4096]
MOST_SLOWDOWN = 1.10
FORWARDING_SECONDS = 30e-9
FURTHER_TURNS = 20
FURTHER_TURNS_OF_LONG_CALLS = 4
LONG_CALL_SECONDS = 0.1
# Up to this order a call stays on the CPU, and its time depends by a fifth or more on where the
# process's threads were placed when it began. So each further turn is taken by new processes.
LARGEST_RETIMED_AFRESH = 256

# Each routine, and the two sides of an equation that its result r satisfies for any vector x.
ROUTINES: dict[str, tuple[Callable[..., Any], Callable[..., tuple[Any, Any]]]] = {
    "matmul": (lambda a, x: a @ a, lambda a, x, r: (r @ x, a @ (a @ x))),
    "solve": (np.linalg.solve, lambda a, x, r: (a @ r, x)),
    "cholesky": (lambda a, x: np.linalg.cholesky(a), lambda a, x, r: (r @ (r.T @ x), a @ x)),
    "qr": (lambda a, x: np.linalg.qr(a), lambda a, x, r: (r[0] @ (r[1] @ x), a @ x)),
    "eigh": (lambda a, x: np.linalg.eigh(a), lambda a, x, r: (a @ (r[1] @ x), r[1] @ (r[0] * x))),
    "svd": (lambda a, x: np.linalg.svd(a), lambda a, x, r: (r[0] @ (r[1] * (r[2] @ x)), a @ x)),
    "eig": (lambda a, x: np.linalg.eig(a), lambda a, x, r: (a @ (r[1] @ x), r[1] @ (r[0] * x))),
}


def measure(name: str, n: int) -> float:
    random = np.random.default_rng(n)
    a, x = random.random((n, n)), random.random(n)
    a -= 0.5
    if name in ("cholesky", "eigh"):
        a = a + a.T
        a[np.diag_indices(n)] += n if name == "cholesky" else 0
    routine, equation = ROUTINES[name]

    samples: list[float] = []
    batch = 20 if n <= 32 else 1
    begun = time.perf_counter()
    while time.perf_counter() - begun < (0.08 if len(samples) >= 3 else 2.0):
        result = None  # Freeing the last result is not part of the call.
        start = time.perf_counter()
        for _ in range(batch):
            result = routine(a, x)
        samples.append((time.perf_counter() - start) / batch)

    left, right = equation(a, x, result)
    if not np.linalg.norm(left - right) < 1e-7 * np.linalg.norm(right):
        sys.exit(f"{name} at n = {n} gave a wrong answer")
    return statistics.median_low(samples)


class Worker:
    """This script in another process, which times what it is asked to."""

    def __init__(self, prefix: list[str]) -> None:
        command = [*prefix, sys.executable, __file__, "--serve"]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, process_group=0
        )
        self.measure("matmul", 2)  # Waits until it has started, and leaves it stopped.

    def measure(self, name: str, n: int) -> float:
        assert self.process.stdin and self.process.stdout
        os.killpg(self.process.pid, signal.SIGCONT)
        print(name, n, file=self.process.stdin, flush=True)
        seconds = float(self.process.stdout.readline() or sys.exit("a worker has failed"))
        # OpenBLAS's threads would go on spinning, and take the cores from the other worker.
        os.killpg(self.process.pid, signal.SIGSTOP)
        return seconds

    def finish(self) -> None:
        os.killpg(self.process.pid, signal.SIGCONT)
        self.process.communicate()


class Pair:
    """A worker without Lapwing and one with it."""

    def __init__(self, launcher: list[str]) -> None:
        self.launcher = launcher
        self.workers = Worker([]), Worker(launcher)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self.workers:
            worker.finish()

    def take_turn(self, problem: Problem, first: int = 0) -> Times:
        seconds = {side: self.workers[side].measure(*problem) for side in (first, 1 - first)}
        return seconds[0], seconds[1]


def serve() -> None:
    for line in sys.stdin:
        name, order = line.split()
        print(measure(name, int(order)), flush=True)


def is_slower(alone: float, under: float) -> bool:
    return under > MOST_SLOWDOWN * alone + FORWARDING_SECONDS


def median_turn(turns: list[Times]) -> Times:
    return sorted(turns, key=lambda turn: turn[1] / turn[0])[len(turns) // 2]


def compare(lasting: Pair, problems: list[Problem]) -> dict[Problem, Times]:
    turns = {problem: [lasting.take_turn(problem)] for problem in problems}
    doubtful = [problem for problem in problems if is_slower(*turns[problem][0])]
    afresh = [problem for problem in doubtful if problem[1] <= LARGEST_RETIMED_AFRESH]
    for problem in doubtful:
        if problem not in afresh:
            is_long = min(turns[problem][0]) > LONG_CALL_SECONDS
            count = FURTHER_TURNS_OF_LONG_CALLS if is_long else FURTHER_TURNS
            turns[problem] += [lasting.take_turn(problem, k % 2) for k in range(count)]
    for k in range(FURTHER_TURNS if afresh else 0):
        with Pair(lasting.launcher) as pair:
            for problem in afresh:
                turns[problem].append(pair.take_turn(problem, k % 2))
    for name, n in doubtful:
        slowdowns = " ".join(f"{under / alone:.2f}" for alone, under in turns[name, n])
        print(f"{name} at n = {n}, times as long in each turn: {slowdowns}", file=sys.stderr)
    return {problem: median_turn(turns[problem]) for problem in problems}


def print_large(names: list[str], times: dict[Problem, Times]) -> bool:
    met = True
    print(f"{'':8}{'n':>6}{'alone, s':>10}{'Lapwing, s':>12}{'speed-up':>10}{'target':>8}")
    for name in names:
        n, target = LARGE[name]
        alone, under = times[name, n]
        met &= alone >= target * under
        figures = f"{alone:10.3f}{under:12.3f}{alone / under:10.1f}{target:8}"
        print(f"{name:8}{n:6}{figures}{'' if alone >= target * under else '  MISSED'}")
    return met


def print_sweep(orders: list[int], times: dict[Problem, Times]) -> bool:
    print("Milliseconds alone, and the speed-up; ! marks a call more than 10% slower")
    print(f"{'n':>5}" + "".join(f"{name:>16} " for name in ROUTINES))
    for n in orders:
        row = f"{n:5}"
        for name in ROUTINES:
            alone, under = times[name, n]
            row += f"{1e3 * alone:10.4g}{alone / under:6.2f}{' !'[is_slower(alone, under)]}"
        print(row, flush=True)
    return not any(is_slower(*pair) for pair in times.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=[*LARGE, "sweep"])
    parser.add_argument("--lapwing", default="lapwing", help="the path of the command")
    parser.add_argument("--largest", type=int, default=ORDERS[-1], help="where the sweep ends")
    parser.add_argument(
        "--report", action="store_true", help="show where calls ran; slows tiny ones"
    )
    parser.add_argument(
        "--control", action="store_true", help="run both sides without Lapwing, to show the noise"
    )
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.serve:
        serve()
        return 0
    if unknown := set(options.cases) - {*LARGE, "sweep"}:
        parser.error(f"there is no case {unknown.pop()}")

    launcher = [options.lapwing, "run", *(["--report"] if options.report else []), "--"]
    if options.control:
        launcher = []
    large = [name for name in options.cases if name in LARGE]
    orders = [n for n in ORDERS if n <= options.largest and "sweep" in options.cases]
    with Pair(launcher) as lasting:
        times = compare(lasting, [(name, n) for n in orders for name in ROUTINES])
        met = print_sweep(orders, times) if orders else True
        problems = [(name, LARGE[name][0]) for name in large]
        times |= compare(lasting, [problem for problem in problems if problem not in times])
        met &= print_large(large, times) if large else True
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())

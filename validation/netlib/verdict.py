"""Judges a run from the tester's output and Lapwing's counts. The testers always exit with 0."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

_TROUBLE = re.compile(
    r"failed|not detected|error code|xerbla was called|returned info|fatal|suspect|\*\*\*\*\*\*\*"
    r"|not tested|not recognized|unrecognized|invalid|has not been tested",
    re.IGNORECASE,
)
_PASSED = re.compile(r"\(\s*(\d+) (?:tests run|CALLS)\)")
_COUNTS = re.compile(r"^(\w+) +(\d+) +[\d.]+ +(\d+) +[\d.]+ *(.*)$", re.MULTILINE)
# The only reasons for which the forced GPU route may leave a call to the CPU.
_EXCUSES = re.compile(r"(no GPU route|NaN or Inf in the input|more accurate there) \(\d+\)(, )?")
_HANDED_OVER = re.compile(r"more accurate there \((\d+)\)")
# The testers give these many graded matrices, in condensed form. Their dense ones are seldom so.
_CONDENSED = ("steqr", "stedc", "stebz", "stemr", "bdsqr", "bdsdc", "hseqr", "gghrd", "hgeqz")


def _hands_over_too_much(name: str, gpu_calls: int, why: str) -> bool:
    handed_over = sum(map(int, _HANDED_OVER.findall(why)))
    return handed_over > (3 * gpu_calls if name.endswith(_CONDENSED) else gpu_calls / 20)


@dataclass(frozen=True)
class Verdict:
    tests: int
    gpu_calls: dict[str, int]
    cpu_calls: dict[str, int]
    faults: list[str]


def judge(output: str, summary: str, routines: Iterable[str]) -> Verdict:
    """`summary` is what LAPWING_LOG=summary wrote; each of `routines` must have run on the GPU."""
    faults = [line.strip() for line in output.splitlines() if _TROUBLE.search(line)]
    if "end of tests" not in output.lower():
        faults.append("the tester did not finish")
    tests = sum(map(int, _PASSED.findall(output)))
    if tests == 0:
        faults.append("no test passed")

    rows = _COUNTS.findall(summary)
    gpu_calls = {name: int(gpu) for name, gpu, _, _ in rows}
    cpu_calls = {name: int(cpu) for name, _, cpu, _ in rows}
    faults += [f"{name} never ran on the GPU" for name in routines if not gpu_calls.get(name)]
    faults += [f"{name} ran on the CPU: {why}" for name, _, _, why in rows if _EXCUSES.sub("", why)]
    faults += [
        f"{name} was handed over too often: {why}"
        for name, gpu, _, why in rows
        if _hands_over_too_much(name, int(gpu), why)
    ]
    return Verdict(tests, gpu_calls, cpu_calls, faults)

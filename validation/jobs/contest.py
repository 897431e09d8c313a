"""Times one job in fresh processes, without Lapwing and with it by turns."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

SIDES = ("alone", "lapwing", "enable")  # The second is `lapwing run`.
WORKER = Path(__file__).with_name("worker.py")
# Each would make one side other than what a user gets by default.
UNSET = ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE", "LAPWING_ROUTE", "LAPWING_LOG")
# Without level-2 BLAS, with which the answers are checked.
SUMMARY_ROW = re.compile(
    r"^(?![sdcz](?:..mv|trsv) )\w+ +(\d+) +[\d.]+ +(\d+) +[\d.]+", re.MULTILINE
)


class JobError(Exception):
    pass


@dataclass
class Result:
    seconds: dict[str, list[float]] = field(default_factory=dict)  # For each side.
    gpu_calls: int | None = None
    cpu_calls: int | None = None
    failure: str = ""

    def median(self, side: str) -> float | None:
        return statistics.median(self.seconds[side]) if side in self.seconds else None

    def ratio(self, side: str = "lapwing") -> float | None:
        alone, lapwing = self.median("alone"), self.median(side)
        return alone / lapwing if alone and lapwing else None

    def spread(self, side: str) -> float | None:
        """The slowest turn less the fastest, over the median."""
        turns = self.seconds.get(side, [])
        return (max(turns) - min(turns)) / statistics.median(turns) if len(turns) > 1 else None


@dataclass(frozen=True)
class Contest:
    lapwing: Path
    sides: tuple[str, ...]
    turns: int
    shrink: float
    timeout: float
    counts_calls: bool
    imports: tuple[str, ...] = ()

    def hold(self, group: str, job: str) -> Result:
        """A job that fails in any run has no times."""
        result = Result()
        try:
            for turn in range(self.turns):
                # Neither side is always the one that follows the other.
                for side in self.sides[:: -1 if turn % 2 else 1]:
                    result.seconds.setdefault(side, []).append(self._run(side, group, job))
            if self.counts_calls:
                result.gpu_calls, result.cpu_calls = self._count_calls(group, job)
        except JobError as error:
            return Result(failure=str(error))
        return result

    def _count_calls(self, group: str, job: str) -> tuple[int, int]:
        """In a run of its own, since the log slows small calls."""
        with tempfile.NamedTemporaryFile("r", errors="replace") as log:
            side = "lapwing" if "lapwing" in self.sides else "enable"
            self._run(side, group, job, LAPWING_LOG="summary", LAPWING_LOG_FILE=log.name)
            rows = SUMMARY_ROW.findall(log.read())
        return sum(int(gpu) for gpu, _ in rows), sum(int(cpu) for _, cpu in rows)

    def _python_path(self) -> list[str]:
        """Puts the package of the command's own tree first. A wheel's needs no help."""
        ours = map(str, self.lapwing.parent.parent.glob("lib*/lapwing/python"))
        return [*ours, *filter(None, [os.environ.get("PYTHONPATH")])]

    def _run(self, side: str, group: str, job: str, **settings: str) -> float:
        launcher = [str(self.lapwing), "run", "--"] if side == "lapwing" else []
        kept = {name: value for name, value in os.environ.items() if name not in UNSET}
        words = [group, job, str(self.shrink), *self.imports]
        if side == "enable":
            words.append("enable")
            kept["PYTHONPATH"] = os.pathsep.join(self._python_path())
        try:
            done = subprocess.run(
                [*launcher, sys.executable, "-B", str(WORKER), *words],
                env=kept | settings,
                capture_output=True,
                errors="replace",
                timeout=self.timeout,
                check=False,
            )
        except subprocess.TimeoutExpired:
            raise JobError(f"{side}: not finished after {self.timeout:g} s") from None
        sys.stderr.write(done.stderr)
        if done.returncode != 0:
            last_words = done.stderr.strip().rpartition("\n")[2]
            raise JobError(f"{side}: {last_words or f'status {done.returncode}'}")
        try:
            return float(done.stdout.strip().rpartition("\n")[2])
        except ValueError:
            raise JobError(f"{side}: the job printed no time") from None

"""Starts MPI jobs whose ranks run under `lapwing run --report`."""

import shutil
from pathlib import Path

from launcher import LAPWING, Outcome, execute, require

OPEN_MPI = {
    "OMPI_ALLOW_RUN_AS_ROOT": "1",
    "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
    "OMPI_MCA_mpi_yield_when_idle": "1",
    "OMPI_MCA_rmaps_base_oversubscribe": "1",
    "PRTE_MCA_rmaps_default_mapping_policy": ":oversubscribe",
}

Command = list[str | Path]


def ranks(count: int, *program: str | Path, route: str | None = "gpu") -> Command:
    """Part of a job. With no route, these ranks lack Lapwing."""
    lapwing: Command = [LAPWING, "run", "--route", route, "--report", "--"] if route else []
    return ["-n", str(count), *lapwing, *program]


def job(
    *parts: Command, mpirun: str = "mpirun", check: bool = True, **variables: str | Path
) -> Outcome:
    require(shutil.which(mpirun), mpirun)
    words = [word for part in parts for word in (":", *part)][1:]
    return execute("timeout", "120", mpirun, *words, check=check, **(OPEN_MPI | variables))

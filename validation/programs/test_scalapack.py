"""The ScaLAPACK example on two ranks."""

import re
import shutil

from launcher import LAPWING, SIMULATED, built, execute, require

OPEN_MPI = {
    "OMPI_ALLOW_RUN_AS_ROOT": "1",
    "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
    "OMPI_MCA_mpi_yield_when_idle": "1",
}


def test_each_rank_takes_the_gpu_of_its_local_rank(tmp_path):
    require(shutil.which("mpirun"), "Open MPI")
    each_rank = [LAPWING, "run", "--route", "gpu", "--report", "--", built("pdgesv"), "150", "32"]
    outcome = execute(
        *["mpirun", "--oversubscribe", "-n", "2", *each_rank],
        LAPWING_SIMULATOR_DEVICES="free,free",
        LAPWING_LOG="calls",
        LAPWING_LOG_FILE=tmp_path / "log",
        **OPEN_MPI,
    )
    assert "2 ranks" in outcome.out
    assert outcome.gpu["dgemm"] > 0
    assert outcome.gpu["dtrsm"] > 0
    used = set(re.findall(r"dgemm .* on GPU (\d+)", (tmp_path / "log").read_text()))
    assert used == {"0", "1"} if SIMULATED else "0" in used

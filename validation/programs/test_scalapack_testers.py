"""ScaLAPACK's and the PBLAS's own testers on four ranks, with every call sent to the GPU.

SCALAPACK_TESTERS names a copy of their folder, with its inputs, and SCALAPACK_PRECISIONS
chooses among sdcz.
"""

import os
import re
from pathlib import Path

import pytest
from launcher import PROGRAMS, SIMULATED, SYSTEM_LIBRARIES, require
from mpi_jobs import job, ranks

FOLDER = Path(os.environ.get("SCALAPACK_TESTERS", SYSTEM_LIBRARIES / "scalapack" / "openmpi-tests"))

# Each tester's input, and the routines that it must have had run on the GPU.
TESTERS = {
    "x?lu": ("LU.dat", "getrf getrs"),
    "x?llt": ("LLT.dat", "potrf potrs"),
    "x?inv": ("INV.dat", "getri potri trtri"),
    "x?ls": ("LS.dat", "gels"),
    "x?svd": ("SVD.dat", "gesvd"),
    "x?sep": ("SEP.dat", "syevx syevd"),
    "x?gsep": ("SEP.dat", "sygvx"),
    "x?syevr": ("SEPR.dat", "syevr"),
    "PBLAS/?pb3tst": ("PBLAS/P?BLAS3TST.dat", "gemm syrk trmm trsm"),
}
# The way to the GPU sees only bytes, so two precisions do for the simulated device.
LETTERS = os.environ.get("SCALAPACK_PRECISIONS", "dc" if SIMULATED else "sdcz")
CASES = [(name, one) for name in TESTERS for one in LETTERS if "svd" not in name or one in "sd"]
# The BLAS calls with which the testers make and check their matrices stay on the CPU.
FORCED = "cluster.insist=1,cluster.piece_bytes=1024"
# sources/unset_bounds.c says why.
SCREENED = ["sh", "-c", 'LD_PRELOAD="$0:$LD_PRELOAD" "$1"', PROGRAMS / "liblapwing_unset_bounds.so"]
VOID_RUN = 77
# The PBLAS's input leaves out these options and layouts.
WIDER = {
    "number of tests problems": "8",
    "values of DIAG": "'N' 'U' 'N' 'U' 'U' 'N' 'U' 'N'",
    "values of SIDE": "'L' 'L' 'R' 'R' 'L' 'R' 'R' 'L'",
    "values of IMB_A": "1 9 2 7 5 3 4 2",
    "values of INB_B": "9 2 1 8 3 4 1 5",
    "values of IMB_C": "2 1 9 1 7 2 6 3",
    "values of RSRC_C": "0 1 0 0 1 0 0 0",
    "values of CSRC_A": "0 0 1 0 0 -1 0 0",
}
# The complex eigenvalue testers leave some failures out of their counts, but print the seed.
FAILURE = re.compile(r"FAILED *(stest.*)?$|Failed|ISEED|[1-9]\d* tests .*failed|overwrite|ERROR \*")


def adapted(text: str) -> str:
    """Without the condition estimates, the largest matrix and the repeats of right-hand sides."""
    for label, values in WIDER.items():
        text = re.sub(rf"^.*{label}$", f"{values} {label}", text, flags=re.MULTILINE)
    text = re.sub(r"^T(\s+\(T or F\) Test Cond)", r"F\1", text, flags=re.MULTILINE)
    text = re.sub(r"^500(\s+Matrix sizes)", r"60\1", text, flags=re.MULTILINE)
    return re.sub(r"^\d(\s+.umber of NB?RHS's)", r"1\1", text, flags=re.MULTILINE)


@pytest.mark.parametrize(("name", "letter"), CASES)
def test_passes(name, letter, tmp_path, monkeypatch):
    data, routines = TESTERS[name]
    if letter in "cz":
        name, routines = name.replace("sy", "he"), routines.replace("sy", "he")
    tester, source = FOLDER / name.replace("?", letter), FOLDER / data.replace("?", letter.upper())
    require(tester.exists(), "ScaLAPACK's testers")
    (tmp_path / source.name).write_text(adapted(source.read_text()))
    monkeypatch.chdir(tmp_path)

    # Only a run that the screen has cut short is repeated, and what it printed counts too.
    for _ in range(10):
        outcome = job(
            ranks(4, *SCREENED, tester, route="auto"),
            check=False,
            LAPWING_TUNING=FORCED,
            GFORTRAN_UNBUFFERED_ALL="1",
            LD_BIND_NOW="1",
        )
        assert not [line for line in outcome.out.splitlines() if FAILURE.search(line)]
        if outcome.status != VOID_RUN:
            break
    assert outcome.status == 0, outcome.err
    assert re.search("end of tests", outcome.out, re.IGNORECASE)
    assert not any(int(failed) for failed in re.findall(r"\| +P\w+ +\d+ +\d+ +(\d+)", outcome.out))
    for routine in routines.split():
        assert outcome.gpu[f"p{letter}{routine}"] > 4 * outcome.cpu[f"p{letter}{routine}"], (
            outcome.err
        )


def test_a_rank_outside_every_grid_joins_the_one_report(tmp_path, monkeypatch):
    """Of the tester's grids, two ranks are enough only for the first, which is 1 x 1."""
    require((FOLDER / "xdllt").exists(), "ScaLAPACK's testers")
    (tmp_path / "LLT.dat").write_text(adapted((FOLDER / "LLT.dat").read_text()))
    monkeypatch.chdir(tmp_path)
    outcome = job(ranks(2, FOLDER / "xdllt", route="auto"), LAPWING_TUNING=FORCED)
    assert outcome.gpu["pdpotrf"] > 0
    assert outcome.err.count("report on a run") == 1

"""The runs of netlib's testers, with their inputs.

netlib's own inputs repeat every test for five block sizes that Lapwing ignores, and stop at order
50, below which some faults do not show. These have one block size and fewer, larger orders.
"""

from dataclasses import dataclass, replace
from pathlib import Path

Orders = tuple[int, ...]
NONSYMMETRIC_DRIVERS = ("ev", "es", "vx", "sx")
PENCIL_DRIVERS = ("gs", "gv", "gx", "xv")


@dataclass(frozen=True)
class Run:
    path: str  # The name on the command line.
    precision: str
    tester: str  # Relative to the netlib folder.
    parameters: str  # The start of the input, which paths may have in common.
    selection: str  # The rest of it.
    routines: tuple[str, ...]  # Each must run on the GPU.
    examples: str = ""  # A file in the netlib folder, with which the input ends.


def routines_by_path() -> dict[str, list[str]]:
    """From the `netlib_path` of each entry in src/api/tables."""
    found: dict[str, list[str]] = {}
    for line in Path(__file__).with_name("routines.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            path, *names = line.split()
            found.setdefault(path, []).extend(names)
    return found


def _listed(*rows: Orders) -> str:
    """A count, then that many values in each row."""
    return "\n".join([str(len(rows[0])), *(" ".join(map(str, row)) for row in rows)])


def _text(*lines: str) -> str:
    return "\n".join(["Input for Lapwing", *lines, ""])


class _Runs:
    """The runs in one precision."""

    def __init__(self, precision: str) -> None:
        self.precision = precision
        self.letter = precision.upper()
        self.is_complex = precision in "cz"
        self.all: list[Run] = []

    def add(self, path: str, tester: str, parameters: str, selection: str = "") -> None:
        routines = tuple(name for name in routines_by_path()[path] if name[0] == self.precision)
        self.all.append(Run(path, self.precision, tester, parameters, selection, routines))

    def linear(self, path: str, rows: Orders, cols: Orders = ()) -> None:
        sizes = [_listed(rows), _listed(cols or rows), _listed((2,))]
        blocking = [_listed((20,), (1,)), _listed((50,))]
        selection = f"{self.letter}{path.upper()} 30\n"  # At least the number of matrix types.
        text = _text(*sizes, *blocking, "30.0", "T", "T", "T")
        self.add(path, f"lapack/xlintst{self.precision}", text, selection)

    def eigen(self, path: str, heading: str, *lines: str) -> None:
        text = "\n".join([heading, *lines, ""])
        # A nonsymmetric driver's input is complete in itself, so one may follow another.
        parts = ("", text) if path in NONSYMMETRIC_DRIVERS + PENCIL_DRIVERS else (text, "")
        self.add(path, f"lapack/xeigtst{self.precision}", *parts)


def _linear_equations(runs: _Runs) -> None:
    square = (0, 1, 5, 70)
    runs.linear("ge", (0, 1, 31, 70))
    runs.linear("po", square)
    runs.linear("pp", square)
    runs.linear("gb", (0, 1, 45))
    runs.linear("pb", (0, 1, 45))
    runs.linear("sy", square)
    if runs.is_complex:
        runs.linear("he", square)
    runs.linear("tr", square)
    runs.linear("ps", square)
    for path in ("sp", "sr", "sk", *(("hp", "hr", "hk") if runs.is_complex else ())):
        runs.linear(path, (0, 1, 5, 33))

    rows, cols = (1, 23, 66), (0, 23, 59)
    runs.linear("qr", rows, cols)
    runs.linear("lq", rows, cols)
    runs.linear("ql", rows, cols)
    runs.linear("rq", rows, cols)
    runs.linear("qp", rows, cols)
    runs.linear("qt", rows, cols)
    runs.linear("ls", (0, 1, 19, 55))

    if runs.precision in "dz":
        lower = "c" if runs.is_complex else "s"
        selections = [f"{runs.letter}GE 11", f"{runs.letter}PO 9"]
        text = _text(_listed((0, 1, 17, 132)), _listed((2,)), "30.0", "T", "T", *selections)
        runs.add("mixed", f"lapack/xlintst{runs.precision}{lower}", text)


def _eigenproblems(runs: _Runs) -> None:
    letter = runs.letter
    blocking = _listed((10,), (2,), (1,))
    flags = ("T", "T", "T", "1")  # Routines, drivers and error exits, from the usual seed.

    # netlib's own input leaves out type 9, on which its bisection and inverse iteration fail.
    # At order 40 its own dstemr fails one test, with no Lapwing involved.
    types = " ".join(str(k) for k in range(1, 22) if k != 9)
    runs.eigen("sep", "SEP", _listed((0, 1, 3, 41)), blocking, "50.0", *flags, "SEP 20", types)
    runs.eigen("se2", "SE2", _listed((0, 1, 3, 18)), blocking, "50.0", *flags, "SE2 20", types)
    heading = f"{letter}SG"
    runs.eigen("sg", heading, _listed((0, 1, 18)), blocking, "20.0", *flags, f"{heading} 21")

    shapes = _listed((0, 1, 30, 12, 60, 17), (3, 1, 30, 15, 17, 60))
    blocking = _listed((10,), (2,), (1,), (2,))
    runs.eigen("svd", "SVD", shapes, blocking, "50.0", *flags, "SVD 16")

    blocking = _listed((10,), (2,), (1,), (11,), (4,), (14,), (4,), (0,))
    orders = _listed((0, 1, 5, 30))
    runs.eigen("nep", "NEP", orders, blocking, "20.0", "T", "1", "NEP 21")
    for path in NONSYMMETRIC_DRIVERS:
        heading = letter + path.upper()
        orders = _listed((0, 1, 5, 60) if path in ("ev", "es") else (0, 20))
        lines = (orders, "3 3 1 11 4 8 2 0", "20.0", "T", "2", "2518 3899 995 397", f"{heading} 21")
        # The expert drivers' testers go on to read examples, which an order of 0 ends.
        examples = ["0 0 0"] if path in ("vx", "sx") else []
        runs.eigen(path, heading, *lines, *examples)

    shapes = _listed((6, 0, 8, 30, 70), (0, 5, 5, 20, 23), (5, 5, 8, 40, 61))
    runs.eigen("lse", "LSE", shapes, "20.0", "T", "1", "LSE 8")
    shapes = _listed((3, 55), (0, 20), (9, 38))
    runs.eigen("gqr", "GQR", shapes, "20.0", "T", "1", "GQR 8")
    shapes = _listed((0, 5, 8, 20, 23), (9, 0, 15, 12, 70), (5, 5, 10, 25, 61))
    runs.eigen("glm", "GLM", shapes, "20.0", "T", "1", "GLM 8")


def _schur_forms(runs: _Runs) -> None:
    runs.eigen("ec", "")
    runs.all[-1] = replace(runs.all[-1], parameters="", examples=f"lapack/{runs.precision}ec.in")


def _pencils(runs: _Runs) -> None:
    blocking = _listed((2,), (2,), (2,), (2,), (2,), (2,))
    heading = f"{runs.letter}GG"
    flags = ("T", "F", "T", "1")  # Routines and error exits, from the usual seed.
    runs.eigen("gg", heading, _listed((0, 1, 3, 16)), blocking, "20.0", *flags, f"{heading} 26")

    for path in PENCIL_DRIVERS:
        heading = runs.letter + path.upper()
        settings = ("1 1 1 2 1", "10", "T", "0")
        if path in ("gs", "gv"):
            runs.eigen(path, heading, _listed((2, 6, 20)), *settings, f"{heading} 26")
        else:  # These make up their own problems, of at most that order.
            runs.eigen(path, heading, "2" if path == "gx" else "5", *settings)


def _blas(runs: _Runs) -> None:
    stems = ["gemm", "symm", "trmm", "trsm", "syrk", "syr2k"]
    alphas, betas = "0.0 0.7", "0.0 1.3"
    if runs.is_complex:
        stems += ["hemm", "herk", "her2k"]
        alphas, betas = "(0.0,0.0) (0.7,-0.9)", "(0.0,0.0) (1.3,-1.1)"
    files = ["'summary'", "6", "'snapshot'", "-1", "F", "F", "T", "16.0"]
    values = [_listed((0, 1, 37)), "2", alphas, "2", betas]
    selections = [f"{(runs.precision + stem).upper():<6} T" for stem in stems]
    text = "\n".join([*files, *values, *selections, ""])
    runs.add("blas", f"blas/xblat3{runs.precision}", text)


def runs_in(precision: str) -> list[Run]:
    runs = _Runs(precision)
    _linear_equations(runs)
    _eigenproblems(runs)
    _schur_forms(runs)
    _pencils(runs)
    _blas(runs)
    return runs.all


def _merged(runs: list[Run]) -> list[Run]:
    """Joins the paths that one process can take, since each pays for starting the GPU."""
    joined: dict[tuple[str, str, str], Run] = {}
    for run in runs:
        key = (run.tester, run.parameters, run.examples)
        if earlier := joined.get(key):
            run = replace(
                run,
                path=f"{earlier.path},{run.path}",
                selection=earlier.selection + run.selection,
                routines=earlier.routines + run.routines,
            )
        joined[key] = run
    return list(joined.values())


def plan(precisions: str, paths: list[str]) -> list[Run]:
    """Every path comes once before any comes again, each starting with a different precision."""
    by_path: dict[str, list[Run]] = {}
    for precision in precisions:
        for run in _merged([run for run in runs_in(precision) if run.path in paths]):
            by_path.setdefault(run.path.split(",")[0], []).append(run)
    groups = list(enumerate(by_path.values()))
    return [
        group[(turn + offset) % len(group)]
        for turn in range(len(precisions))
        for offset, group in groups
        if turn < len(group)
    ]

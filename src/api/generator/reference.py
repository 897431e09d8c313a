"""Writes docs/routines.md."""

from .c_api import names
from .lapack_drivers import left_to_the_cpu
from .layout import NOTICE, document
from .model import Entry, Family, Signature

INTRODUCTION = """\
Each routine is `lapwing_NAME` on host pointers and `lapwing_device_NAME` on device pointers, with
the arguments shown. [The C, C++ and Fortran interfaces](api.md) has the conventions.

| Runs on | Host pointers | Device pointers |
|---|---|---|
| GPU | The GPU, or the CPU library when that is faster | The GPU |
| GPU for kept matrices | The GPU if the matrix is [kept](reuse.md), or else the CPU | The GPU |
| GPU for device pointers | The CPU, since the copy would cost more than the work | The GPU |
| CPU | The CPU library | The CPU library, with a copy each way |

The drop-in exports the routines that run on the GPU from host pointers, except those marked as
not in netlib.
"""

ON_THE_CPU = """\
## LAPACK's drivers that run on the CPU

These drivers of LAPACK 3.12 are not in the tables above. Nor are `geqr` and `gelq`, whose factors
have a layout that is private to the CPU library. Where that library calls its own routines by their
public names, as reference LAPACK does, those inner calls can still reach the GPU.

| Problem | Drivers |
|---|---|"""


def place(signature: Signature) -> str:
    if "driver" not in signature.keys:
        return "CPU"
    where = "GPU" if signature.accelerated else "GPU for device pointers"
    if signature.keys["kind"] == "matrix_vector":
        where = "GPU for kept matrices"
    if "gpu_note" in signature.keys:
        return f"{where} {signature.keys['gpu_note']}; otherwise CPU"
    return where


def rows(entry: Entry) -> list[str]:
    """One row, unless the real and complex routines differ in their arguments or place."""
    groups: dict[tuple[str, str], list[str]] = {}
    for routine in entry.routines:
        cells = (", ".join(names(routine)), place(routine.signature))
        groups.setdefault(cells, []).append(routine.name)
    summary = entry.summary.replace("|", "\\|")
    if entry.signatures[0].is_optional:
        summary += f" Optional: {entry.signatures[0].keys['optional']}."
    elif "cpu" in entry.signatures[0].keys:
        summary += " Not in netlib."
    return [
        f"| `{'` `'.join(routines)}` | `{arguments}` | {summary} | {where} |"
        for (arguments, where), routines in groups.items()
    ]


def page(families: list[Family]) -> str:
    lines = [f"<!-- {NOTICE} -->", "# Routines", "", INTRODUCTION]
    for family in families:
        lines += [f"## {family.title}", "", "| Names | Arguments | Purpose | Runs on |"]
        lines += ["|---|---|---|---|", *(row for e in family.entries for row in rows(e)), ""]
    lines.append(ON_THE_CPU)
    for problem, drivers in left_to_the_cpu(families).items():
        lines.append(f"| {problem} | `{'` `'.join(drivers)}` |")
    return document(lines)

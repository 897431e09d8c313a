"""Adds the tables' symbols to the lists that tests/abi/check.py holds the libraries to.

Nothing is ever taken out, so a routine that changes or goes still fails that check.
"""

import re
from pathlib import Path

from . import c_api, cula, drop_in
from .cula_names import Cula
from .model import Family, routines_of


def prototype(name: str, result: str, parameters: list[str]) -> str:
    return f"{name} {result}({','.join(item.rpartition(' ')[0] for item in parameters)})"


def symbols(families: list[Family], cula_routines: Cula) -> dict[str, list[str]]:
    """Each library's lines."""
    in_cula = []
    for routine in cula_routines.routines:
        for on_device in (False, True):
            parameters = cula.parameters(routine, on_device)
            external = routine.fortran_name(on_device)
            in_cula += [f"{external}_", external.upper()]
            in_cula.append(prototype(routine.c_name(on_device), "culaStatus", parameters))
    return {
        "lapwing": [
            prototype(prefix + routine.name, "int", c_api.parameters(routine))
            for routine in routines_of(families)
            for prefix in c_api.PREFIXES.values()
        ],
        "cula_lapack": in_cula,
        "lapwing_lapack": re.findall(r"^ +(\w+);$", drop_in.version_script(families), re.MULTILINE),
    }


def lists(root: Path, families: list[Family], cula_routines: Cula) -> dict[str, str]:
    files = {}
    for library, lines in symbols(families, cula_routines).items():
        name = f"tests/abi/{library}.txt"
        recorded = (root / name).read_text(encoding="utf-8").splitlines()
        files[name] = "".join(f"{line}\n" for line in sorted({*recorded, *lines}))
    return files

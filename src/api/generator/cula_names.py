"""Reads cula.toml, which says which routines CULA had and what it called them."""

import re
from dataclasses import dataclass
from pathlib import Path

from .model import OPERAND_ROLES, Argument, Family, Routine, routines_of
from .toml import tomllib


@dataclass(frozen=True)
class CulaRoutine:
    stem: str  # Such as "geTranspose".
    routine: Routine
    device_integers: tuple[str, ...]

    @property
    def suffix(self) -> str:
        return self.routine.precision.upper() + self.stem

    def c_name(self, on_device: bool) -> str:
        return ("culaDevice" if on_device else "cula") + self.suffix

    def fortran_name(self, on_device: bool) -> str:
        words = re.sub(r"([A-Z])", r"_\1", self.stem).lower()
        return ("cula_device_" if on_device else "cula_") + self.routine.precision + words

    def lies_on_device(self, argument: Argument) -> bool:
        is_floating = argument.role in OPERAND_ROLES and argument.element != "int"
        return is_floating or argument.name in self.device_integers


@dataclass(frozen=True)
class Cula:
    groups: dict[str, list[CulaRoutine]]  # "lapack" and "blas".
    missing: list[str]  # Listed, but in no table.

    @property
    def routines(self) -> list[CulaRoutine]:
        return [routine for group in self.groups.values() for routine in group]


def read_cula(path: Path, families: list[Family]) -> Cula:
    lists = tomllib.loads(path.read_text(encoding="utf-8"))
    device_integers = lists.pop("device_integers")
    known = {routine.name: routine for routine in routines_of(families)}
    cula = Cula({group: [] for group in lists}, [])
    for group, text in lists.items():
        for precisions, *words in map(str.split, text.strip().splitlines()):
            for word in words:
                stem, _, target = word.partition("=")
                integers = tuple(device_integers.get(stem, ()))
                for precision in precisions:
                    if routine := known.get((precision + (target or stem)).lower()):
                        cula.groups[group].append(CulaRoutine(stem, routine, integers))
                    else:
                        cula.missing.append(f"cula{precision}{stem}")
    return cula

"""Writes the CULA layer: its routine headers, Fortran modules and thunks."""

from . import descriptors, fortran
from .c_api import address, names
from .cula_names import Cula, CulaRoutine
from .layout import C_PREAMBLE, NOTICE, document, listing
from .model import INTEGER_ROLES, Argument, Family, Role, entries_of

TYPES = {"i": "Int", "s": "Float", "d": "Double", "c": "FloatComplex", "z": "DoubleComplex"}
# What each header was called before release 14.
OLD_HEADERS = {
    "cula_types": "culatypes",
    "cula_status": "culastatus",
    "cula_device": "culadevice",
    "cula_lapack": "culapack",
    "cula_lapack_device": "culapackdevice",
    "cula_blas": "culablas",
    "cula_blas_device": "culablasdevice",
}


def c_type(argument: Argument, precision: str, on_device: bool) -> str:
    if argument.role == Role.OPTION:
        return "char" if argument.by_value else "char*"
    if argument.role in INTEGER_ROLES:
        return "int"
    entry = TYPES[argument.kind(precision)]
    if argument.by_value:
        return f"cula{entry}"
    return f"culaDevice{entry}*" if on_device else f"cula{entry}*"


def parameters(cula_routine: CulaRoutine, on_device: bool) -> list[str]:
    routine = cula_routine.routine
    return [
        f"{c_type(a, routine.precision, on_device)} {a.name}" for a in routine.signature.visible
    ]


def guarded(name: str, lines: list[str]) -> str:
    guard = f"LAPWING_{name.upper().replace('.', '_')}"
    return document([*C_PREAMBLE, f"#ifndef {guard}", f"#define {guard}", "", *lines, "", "#endif"])


def prototypes(routines: list[CulaRoutine], on_device: bool) -> list[str]:
    return [
        *('#include "cula_device.h"', "", "#ifdef __cplusplus", 'extern "C" {', "#endif", ""),
        *(
            listing(f"culaStatus {r.c_name(on_device)}(", parameters(r, on_device), ");")
            for r in routines
        ),
        *("", "#ifdef __cplusplus", "}", "#endif"),
    ]


def overloads(routines: list[CulaRoutine], families: list[Family], on_device: bool) -> list[str]:
    """Real and complex partners answer to both names, such as culaSyev and culaHeev."""
    entry_of = {r.name: entry.key for entry in entries_of(families) for r in entry.routines}
    partners: dict[str, set[str]] = {}
    for r in routines:
        if r.stem == r.routine.signature.stem:
            partners.setdefault(entry_of[r.routine.name], set()).add(r.stem)
    taken = {r.suffix for r in routines}
    lines = []
    for r in routines:
        stems = partners.get(entry_of[r.routine.name], set())
        for stem in sorted(stems if r.stem in stems else {r.stem}):
            suffix = stem[0].upper() + stem[1:]
            if suffix in taken:  # culaDsgesv's overload would be culaSgesv.
                continue
            head = f"inline culaStatus cula{'Device' if on_device else ''}{suffix}("
            lines.append(listing(head, parameters(r, on_device), ") {"))
            lines += [listing(f"  return {r.c_name(on_device)}(", names(r.routine), ");"), "}"]
    return lines


def headers(cula: Cula, families: list[Family]) -> dict[str, str]:
    files: dict[str, list[str]] = {}
    for group, routines in cula.groups.items():
        for on_device in (False, True):
            stem = f"cula_{group}_device" if on_device else f"cula_{group}"
            files[f"{stem}.h"] = prototypes(routines, on_device)
            files[f"{stem}.hpp"] = [f'#include "{stem}.h"', ""]
            files[f"{stem}.hpp"] += overloads(routines, families, on_device)
    for extension in (".h", ".hpp"):
        parts = [name for name in files if name.endswith(extension)]
        files[f"cula{extension}"] = [f'#include "{name}"' for name in parts]
    for new, old in OLD_HEADERS.items():
        for extension in (".h", ".hpp") if f"{new}.hpp" in files else (".h",):
            files[old + extension] = [f'#include "{new}{extension}"']
    return {f"include/cula/{name}": guarded(name, lines) for name, lines in files.items()}


def fortran_modules(cula: Cula) -> dict[str, str]:
    """These declare the externals, since some compilers cannot pass a letter by value."""
    files = {}
    style = fortran.Style(results_are_arrays=True)
    for group, routines in cula.groups.items():
        lines = [f"! {NOTICE}", f"module cula_{group}", "  use, intrinsic :: iso_c_binding"]
        lines += ["  implicit none", "  private", ""]
        public = [r.fortran_name(False) for r in routines]
        lines += [fortran.statement("  public :: ", public, ""), "", "  interface"]
        for r in routines:
            lines += fortran.interface(r.routine, r.fortran_name(False), style)
        lines += ["  end interface", "end module"]
        files[f"fortran/cula/cula_{group}.f90"] = document(lines)
    return files


def routine_thunks(r: CulaRoutine, on_device: bool) -> list[str]:
    def body(name: str, addresses: list[str]) -> str:
        memory = "device" if on_device else "host"
        head = f'  return enter("{name}", routines::{r.routine.name}, Memory::{memory}, {{'
        return listing(head, addresses, "});") + "\n}"

    visible = r.routine.signature.visible
    function, external = r.c_name(on_device), r.fortran_name(on_device)
    held = [f"held_in({a.name})" if on_device and r.lies_on_device(a) else a.name for a in visible]
    return [
        listing(f"culaStatus {function}(", parameters(r, on_device), ") {"),
        body(function, [address(a) for a in visible]),
        listing(f"int {external}_(", [f"void* {a.name}" for a in visible], ") {"),
        body(external, held),
        f"LAPWING_CULA_ALIAS({external.upper()}, {external}_);",
    ]


def thunks(cula: Cula) -> str:
    routines = {r.routine.name: r.routine for r in cula.routines}
    lines = [*C_PREAMBLE, '#include "api/surfaces/cula/enter.hpp"', '#include "cula/cula.h"']
    lines += descriptors.declarations(list(routines.values()))
    lines += ["using lapwing::Memory;", "using namespace lapwing::api;"]
    lines += ["using namespace lapwing::cula;", "", 'extern "C" {']
    for routine in cula.routines:
        lines += [*routine_thunks(routine, False), *routine_thunks(routine, True)]
    return document([*lines, "}"])

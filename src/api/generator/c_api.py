"""Writes the C prototypes, their thunks, and the C++ overloads."""

from . import descriptors
from .layout import C_PREAMBLE, c_comment, document, listing, paragraph
from .model import Argument, Family, Role, Routine, routines_of

C_TYPES = {
    "i": "int",
    "s": "float",
    "d": "double",
    "c": "lapwing_complex_float",
    "z": "lapwing_complex_double",
}
PREFIXES = {"host": "lapwing_", "device": "lapwing_device_"}


def c_type(argument: Argument, precision: str) -> str:
    if argument.role == Role.OPTION:
        return "char" if argument.by_value else "char*"
    if argument.role == Role.CALLBACK:
        return f"lapwing_{precision}select{'_pencil' if argument.on_pencil else ''}"
    entry = C_TYPES[argument.kind(precision)]
    if argument.by_value:
        return entry
    return f"const {entry}*" if argument.access == "in" else f"{entry}*"


def parameters(routine: Routine) -> list[str]:
    return [f"{c_type(a, routine.precision)} {a.name}" for a in routine.signature.visible]


def names(routine: Routine) -> list[str]:
    return [argument.name for argument in routine.signature.visible]


def address(argument: Argument) -> str:
    if argument.role == Role.CALLBACK:
        return f"reinterpret_cast<const void*>({argument.name})"
    return f"&{argument.name}" if argument.by_value else argument.name


def pencil_callbacks(families: list[Family]) -> list[str]:
    """Their types, which are declared once a routine takes one."""
    types = {
        c_type(argument, routine.precision): routine.precision
        for routine in routines_of(families)
        for argument in routine.signature.arguments
        if argument.on_pencil
    }
    lines = []
    for name, precision in types.items():
        parts = ("alpha", "beta") if precision in "cz" else ("alphar", "alphai", "beta")
        pointers = [f"const {C_TYPES[precision]}* {part}" for part in parts]
        lines.append(listing(f"typedef int (*{name})(", pointers, ");"))
    return lines


def header(families: list[Family]) -> str:
    lines = [*C_PREAMBLE, "#ifndef LAPWING_LAPWING_H", '#error "Include <lapwing/lapwing.h>."']
    lines += ["#endif", "", *pencil_callbacks(families)]
    for family in families:
        lines += [c_comment(f"---- {family.title} ----"), ""]
        for entry in family.entries:
            lines.append(c_comment(entry.summary))
            lines += [
                listing(f"int {prefix}{routine.name}(", parameters(routine), ");")
                for prefix in PREFIXES.values()
                for routine in entry.routines
            ]
            lines.append("")
    return document(lines)


def thunks(families: list[Family]) -> str:
    routines = routines_of(families)
    lines = [
        *C_PREAMBLE,
        '#include "api/surfaces/c/c_api.hpp"',
        '#include "api/surfaces/c/public.hpp"',
    ]
    lines += descriptors.declarations(routines)
    lines += ["using lapwing::Memory;", "using namespace lapwing::api;", ""]
    for routine in routines:
        for memory, prefix in PREFIXES.items():
            head = f"  return enter_c(__func__, routines::{routine.name}, Memory::{memory}, {{"
            lines.append(listing(f"int {prefix}{routine.name}(", parameters(routine), ") {"))
            lines += [listing(head, map(address, routine.signature.visible), "});"), "}"]
    return document(lines)


def overloads(family: Family, prefix: str) -> list[str]:
    lines = []
    for entry in family.entries:
        lines.append(paragraph(entry.summary, "// ", "// "))
        for name, routines in entry.generic_names().items():
            for routine in routines:
                lines.append(listing(f"inline int {name}(", parameters(routine), ") {"))
                lines += [listing(f"  return {prefix}{routine.name}(", names(routine), ");"), "}"]
        lines.append("")
    return lines


def family_header(family: Family) -> str:
    return document(
        [
            *C_PREAMBLE,
            f"// {family.title}.",
            *("#ifndef LAPWING_LAPWING_HPP", '#error "Include <lapwing/lapwing.hpp>."', "#endif"),
            *("", "namespace lapwing {", ""),
            *overloads(family, PREFIXES["host"]),
            *("namespace device {", ""),
            *overloads(family, PREFIXES["device"]),
            *("}  // namespace device", "}  // namespace lapwing"),
        ]
    )


def cpp_headers(families: list[Family]) -> dict[str, str]:
    files = {f"families/{family.name}.hpp": family_header(family) for family in families}
    files["lapwing.hpp"] = document(
        [
            *C_PREAMBLE,
            "// The C API as overloads: lapwing::gesv, or lapwing::device::gesv on GPU arrays.",
            "// A complex routine's name, such as heev, also takes real matrices.",
            *("#ifndef LAPWING_LAPWING_HPP", "#define LAPWING_LAPWING_HPP", ""),
            *('#include "kept.hpp"', '#include "lapwing.h"', ""),
            *(f'#include "{name}"' for name in files),
            *("", "#endif"),
        ]
    )
    return {f"include/lapwing/{name}": text for name, text in files.items()}

"""Writes the drop-in's thunks and its list of exports."""

from dataclasses import dataclass

from . import descriptors
from .layout import C_PREAMBLE, NOTICE, document, listing
from .model import Argument, Family, Role, Routine, routines_of


@dataclass(frozen=True)
class Scheme:
    fortran: str
    cblas: str
    integer: str


SCHEMES = [
    Scheme("{}_", "cblas_{}", "int"),
    Scheme("{}_64_", "cblas_{}64_", "std::int64_t"),  # 64-bit OpenBLAS and Julia.
    Scheme("scipy_{}_", "scipy_cblas_{}", "int"),  # SciPy's wheels.
    Scheme("scipy_{}_64_", "scipy_cblas_{}64_", "std::int64_t"),  # NumPy's wheels.
]
# The BLAS's copies, which are in no table since they never use the GPU.
COPIES = ["scopy", "dcopy", "ccopy", "zcopy"]
# The runtime knows the drop-in by this name.
MARKER = "lapwing_drop_in"
# Only a call from within the drop-in can ask the loader what comes after it.
ATTACHMENT = """static void* next_definition(const char* name) {
  void* volatile address = dlsym(RTLD_NEXT, name);  // Not a tail call.
  return address;
}

[[gnu::constructor]] static void attach() { attach_drop_in(next_definition); }
"""


def exported(families: list[Family]) -> list[Routine]:
    return [routine for routine in routines_of(families) if routine.signature.in_drop_in]


def symbols(routine: Routine) -> list[str]:
    patterns = [scheme.fortran for scheme in SCHEMES]
    if "row_major" in routine.signature.keys:
        patterns += [scheme.cblas for scheme in SCHEMES]
    return [pattern.format(routine.name) for pattern in patterns]


def thunk(name: str, routine: str, scheme: Scheme, interface: str, words: int) -> list[str]:
    """Hands its arguments, whatever their types, to an entry point that many routines share."""
    names = [f"w{i}" for i in range(words)]
    reals = [f"r{i}" for i in range(4)]
    parameters = [f"Word {word}" for word in names] + [f"double {real}" for real in reals]
    entry = f"EntryPoints<{words}>::{'c' if interface == 'cblas' else 'fortran'}"
    descriptor = f"&routines::{routine}"
    if routine in COPIES:
        entry, descriptor = "copy_entry_point", "nullptr"
    fields = [f'"{name}"', descriptor, f"sizeof({scheme.integer})", f"Interface::{interface}"]
    return [
        listing(f"static constinit Export export_{name}{{", fields, "};"),
        listing(f"void {name}(", parameters, ") {"),
        listing(f"  {entry}(", [*names, *reals, f"as_context(export_{name})"], ");"),
        "}",
    ]


def cblas_type(argument: Argument, precision: str, scheme: Scheme) -> str:
    if argument.role == Role.OPTION:
        return "int"
    by_value = {"i": scheme.integer, "s": "float", "d": "double"}.get(argument.kind(precision))
    return by_value if argument.by_value and by_value else "void*"


def thunks_of(routine: Routine, scheme: Scheme) -> list[str]:
    name, arguments = routine.name, routine.signature.arguments
    lines = thunk(scheme.fortran.format(name), name, scheme, "fortran", len(arguments))
    if "row_major" in routine.signature.keys:
        types = [cblas_type(argument, routine.precision, scheme) for argument in arguments]
        words = 1 + sum(c_type not in ("float", "double") for c_type in types)
        lines += thunk(scheme.cblas.format(name), name, scheme, "cblas", words)
    return lines


def thunks(families: list[Family]) -> str:
    routines = exported(families)
    lines = [*C_PREAMBLE, "#include <dlfcn.h>", ""]
    lines += ['#include "api/drop_in.hpp"', '#include "api/rebinding.hpp"']
    lines += descriptors.declarations(routines)
    lines += ["using namespace lapwing::api;", "using lapwing::binding::Interface;", ""]
    lines += [ATTACHMENT, 'extern "C" {', f"void {MARKER}() {{}}"]
    for scheme in SCHEMES:
        for routine in routines:
            lines += thunks_of(routine, scheme)
        for copy in COPIES:
            lines += thunk(scheme.fortran.format(copy), copy, scheme, "fortran", 5)
    return document([*lines, "}"])


def version_script(families: list[Family]) -> str:
    """Has no version name, since the symbols stand in for unversioned ones."""
    names = [MARKER, *(name for routine in exported(families) for name in symbols(routine))]
    names += [scheme.fortran.format(copy) for copy in COPIES for scheme in SCHEMES]
    exports = [f"    {name};" for name in names]
    return document([f"/* {NOTICE} */", "{", "  global:", *exports, "  local: *;", "};"])

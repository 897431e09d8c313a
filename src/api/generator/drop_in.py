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
# LAPACKE lacks all but the last, and gives that no layout.
WITHOUT_LAPACKE = ("hesv_rook", "trevc3", "stebz")
MOST_WORDS = 32  # api::max_arguments.
# The runtime knows the drop-in by this name.
MARKER = "lapwing_drop_in"
SCALAPACK_NAMES = "p[sdcz]*_"  # Those in surfaces/scalapack/exports.cpp.
# Only a call from within the drop-in can ask the loader what comes after it.
ATTACHMENT = """static void* next_definition(const char* name) {
  void* volatile address = dlsym(RTLD_NEXT, name);  // Not a tail call.
  return address;
}

[[gnu::constructor]] static void attach() { attach_drop_in(next_definition); }
"""


def exported(families: list[Family]) -> list[Routine]:
    """Without the optional names, so that a program which probes for one gets the true answer."""
    taken = [routine for routine in routines_of(families) if routine.signature.in_drop_in]
    return [routine for routine in taken if not routine.signature.is_optional]


@dataclass(frozen=True)
class Name:
    """One exported function. `words` counts the integers and pointers that it passes on."""

    symbol: str
    routine: str
    integer: str
    interface: str
    words: int


def cblas_type(argument: Argument, precision: str, scheme: Scheme) -> str:
    if argument.role == Role.OPTION:
        return "int"
    by_value = {"i": scheme.integer, "s": "float", "d": "double"}.get(argument.kind(precision))
    return by_value if argument.by_value and by_value else "void*"


def names_of(routine: Routine) -> list[Name]:
    name, arguments = routine.name, routine.signature.arguments
    names = [
        Name(s.fortran.format(name), name, s.integer, "fortran", len(arguments)) for s in SCHEMES
    ]
    if "row_major" in routine.signature.keys:
        types = [cblas_type(argument, routine.precision, SCHEMES[0]) for argument in arguments]
        words = 1 + sum(c_type not in ("float", "double") for c_type in types)
        names += [Name(s.cblas.format(name), name, s.integer, "cblas", words) for s in SCHEMES]
        names.append(Name(f"cblas_{name}_64", name, "std::int64_t", "cblas", words))  # MKL, netlib.
    elif routine.signature.stem not in WITHOUT_LAPACKE:
        # Some of LAPACKE's end in an argument that Fortran's lack.
        words = min(len(arguments) + 2, MOST_WORDS)
        names.append(Name(f"LAPACKE_{name}", name, "int", "lapacke", words))
        names.append(Name(f"LAPACKE_{name}_work", name, "int", "lapacke_work", words))
    return names


def all_names(families: list[Family]) -> list[Name]:
    copies = [
        Name(s.fortran.format(c), c, s.integer, "fortran", 5) for c in COPIES for s in SCHEMES
    ]
    return [*(name for routine in exported(families) for name in names_of(routine)), *copies]


def thunk(name: Name) -> list[str]:
    """Hands its arguments, whatever their types, to an entry point that many routines share."""
    is_fortran = name.interface == "fortran"
    words = [f"w{i}" for i in range(name.words)]
    reals = [f"r{i}" for i in range(4)]
    parameters = [f"Word {word}" for word in words] + [f"double {real}" for real in reals]
    entry = f"EntryPoints<{name.words}>::{'fortran' if is_fortran else 'c'}"
    descriptor = f"&routines::{name.routine}"
    if name.routine in COPIES:
        entry, descriptor = "copy_entry_point", "nullptr"
    fields = [
        f'"{name.symbol}"',
        descriptor,
        f"sizeof({name.integer})",
        f"Interface::{name.interface}",
    ]
    return [
        listing(f"static constinit Export export_{name.symbol}{{", fields, "};"),
        listing(f"{'void' if is_fortran else 'Word'} {name.symbol}(", parameters, ") {"),
        listing(f"  return {entry}(", [*words, *reals, f"as_context(export_{name.symbol})"], ");"),
        "}",
    ]


def thunks(families: list[Family]) -> str:
    routines = exported(families)
    lines = [*C_PREAMBLE, "#include <dlfcn.h>", ""]
    lines += [
        '#include "api/surfaces/drop_in/drop_in.hpp"',
        '#include "api/surfaces/drop_in/rebinding.hpp"',
    ]
    lines += descriptors.declarations(routines)
    lines += ["using namespace lapwing::api;", "using lapwing::binding::Interface;", ""]
    lines += [ATTACHMENT, 'extern "C" {', f"void {MARKER}() {{}}"]
    lines += [line for name in all_names(families) for line in thunk(name)]
    return document([*lines, "}"])


def version_script(families: list[Family]) -> str:
    """Has no version name, since the symbols stand in for unversioned ones."""
    names = [MARKER, SCALAPACK_NAMES, *(name.symbol for name in all_names(families))]
    exports = [f"    {name};" for name in names]
    return document([f"/* {NOTICE} */", "{", "  global:", *exports, "  local: *;", "};"])

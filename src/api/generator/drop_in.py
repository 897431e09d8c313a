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
# Each CBLAS enumeration's first value, and the letters of its values.
ENUMERATIONS = {
    "trans": (111, "NTC"),
    "uplo": (121, "UL"),
    "diag": (131, "NU"),
    "side": (141, "LR"),
}
# The BLAS's copies, which are in no table since they never use the GPU, and their entries' bytes.
COPIES = {"scopy": 4, "dcopy": 8, "ccopy": 8, "zcopy": 16}
# host::find_symbol() knows the drop-in by this name.
MARKER = "lapwing_drop_in"


def exported(families: list[Family]) -> list[Routine]:
    return [routine for routine in routines_of(families) if routine.signature.in_drop_in]


def symbols(routine: Routine) -> list[str]:
    patterns = [scheme.fortran for scheme in SCHEMES]
    if "row_major" in routine.signature.keys:
        patterns += [scheme.cblas for scheme in SCHEMES]
    return [pattern.format(routine.name) for pattern in patterns]


def export(name: str, scheme: Scheme, fortran_name: str = "") -> str:
    twin = f', "{fortran_name}"' if fortran_name else ""
    return f'static constinit Export export_{name}{{"{name}", sizeof({scheme.integer}){twin}}};'


def shortcut(
    name: str, routine: Routine, scheme: Scheme, addresses: list[str], forward: str
) -> list[str]:
    """Forwards a small call from the thunk itself: each further call costs nanoseconds."""
    flops = f"routines::{descriptors.scope_of(routine.signature)}::flops"
    return [
        listing("  const std::initializer_list<const void*> addresses{", addresses, "};"),
        f"  const double flops = {flops}({{addresses.begin(), sizeof({scheme.integer})}});",
        f"  if (void* original = shortcut(export_{name}, flops)) return {forward};",
    ]


def flop_counts(routines: list[Routine]) -> list[str]:
    signatures = {descriptors.scope_of(r.signature): r.signature for r in routines}
    lines = ["namespace lapwing::api::routines {", "namespace {"]
    for scope, signature in signatures.items():
        lines += [f"namespace {scope} {{", descriptors.define_count(signature, "flops"), "}"]
    return [*lines, "}", "}", ""]


def fortran_thunk(routine: Routine, scheme: Scheme) -> list[str]:
    names = [argument.name for argument in routine.signature.arguments]
    name = scheme.fortran.format(routine.name)
    return [
        export(name, scheme),
        listing(f"void {name}(", [f"void* {argument}" for argument in names], ") {"),
        *shortcut(name, routine, scheme, names, f"call_directly(original, {', '.join(names)})"),
        f"  enter_fortran(export_{name}, routines::{routine.name}, addresses);",
        "}",
    ]


def copy_thunk(routine: str, scheme: Scheme) -> list[str]:
    name, arguments = scheme.fortran.format(routine), "n, x, incx, y, incy"
    return [
        export(name, scheme),
        f"void {name}({scheme.integer}* n, void* x, void* incx, void* y, void* incy) {{",
        f"  if (void* original = copy_shortcut(export_{name}, *n)) {{",
        f"    return call_directly(original, {arguments});",
        "  }",
        f"  enter_copy(export_{name}, {COPIES[routine]}, {arguments});",
        "}",
    ]


def cblas_argument(argument: Argument, precision: str, scheme: Scheme) -> tuple[str, str]:
    """The argument's C type, and its address in Fortran's form."""
    name = argument.name
    if argument.role == Role.OPTION:
        first, letters = ENUMERATIONS["trans" if name.startswith("trans") else name]
        return "int", f'cblas_letter({name}, {first}, "{letters}")'
    by_value = {"i": scheme.integer, "s": "float", "d": "double"}.get(argument.kind(precision))
    return (by_value, f"&{name}") if argument.by_value and by_value else ("void*", name)


def cblas_thunk(routine: Routine, scheme: Scheme) -> list[str]:
    name = scheme.cblas.format(routine.name)
    names, parameters, addresses = ["layout"], ["int layout"], []
    for argument in routine.signature.arguments:
        c_type, address = cblas_argument(argument, routine.precision, scheme)
        names.append(argument.name)
        parameters.append(f"{c_type} {argument.name}")
        addresses.append(address)
    forward = f"reinterpret_cast<decltype(&weigh_{name})>(original)({', '.join(names)})"
    # In a function of its own, so that the thunk's arguments stay in their registers.
    weigh = [
        listing(f"[[gnu::noinline]] static void weigh_{name}(", parameters, ") {"),
        "  const auto forward = [&](void* original) {",
        f"    {forward};",
        "  };",
        listing(
            f"  enter_cblas(export_{name}, routines::{routine.name}, layout, {{",
            addresses,
            "}, forward);",
        ),
        "}",
    ]
    return [
        export(name, scheme, scheme.fortran.format(routine.name)),
        *weigh,
        listing(f"[[gnu::flatten]] void {name}(", parameters, ") {"),
        *shortcut(name, routine, scheme, addresses, forward),
        listing(f"  weigh_{name}(", names, ");"),
        "}",
    ]


def thunks(families: list[Family]) -> str:
    routines = exported(families)
    lines = [*C_PREAMBLE, '#include "api/drop_in.hpp"', '#include "api/vocabulary.hpp"']
    lines += [*descriptors.declarations(routines), *flop_counts(routines)]
    lines += ["using namespace lapwing::api;", "", 'extern "C" {', f"void {MARKER}() {{}}"]
    for routine in routines:
        for scheme in SCHEMES:
            lines += fortran_thunk(routine, scheme)
            if "row_major" in routine.signature.keys:
                lines += cblas_thunk(routine, scheme)
    lines += [line for copy in COPIES for scheme in SCHEMES for line in copy_thunk(copy, scheme)]
    return document([*lines, "}"])


def version_script(families: list[Family]) -> str:
    """Has no version name, since the symbols stand in for unversioned ones."""
    names = [MARKER, *(name for routine in exported(families) for name in symbols(routine))]
    names += [scheme.fortran.format(copy) for copy in COPIES for scheme in SCHEMES]
    exports = [f"    {name};" for name in names]
    return document([f"/* {NOTICE} */", "{", "  global:", *exports, "  local: *;", "};"])

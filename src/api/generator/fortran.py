"""Writes the Fortran module `lapwing` and one for each family, around the parts in templates/."""

import re
from dataclasses import dataclass
from pathlib import Path
from string import Template

from .c_api import PREFIXES, names
from .layout import NOTICE, document, listing
from .model import INTEGER_ROLES, Argument, Entry, Family, Role, Routine, routines_of

TEMPLATES = Path(__file__).parent / "templates"
# What lapwing_common lends the families, and `lapwing` hides.
HELPERS = ["report", "refuse", "fits", "finish", "columns", "stride", "code", "letter"]
TYPES = {
    "i": "integer(c_int)",
    "s": "real(c_float)",
    "d": "real(c_double)",
    "c": "complex(c_float_complex)",
    "z": "complex(c_double_complex)",
}


@dataclass(frozen=True)
class Style:
    in_c: bool = False  # Values go by value.
    on_device: bool = False
    results_are_arrays: bool = False  # As CULA declared `iter`, `m` and their like.


def statement(head: str, items: list[str], tail: str) -> str:
    return listing(head, items, tail, continuation=" &")


def declarations(routine: Routine, style: Style, indent: int) -> list[str]:
    """Like arguments share a line. Integers come first, since they give the arrays' bounds."""
    value = "value" if style.in_c else "intent(in)"

    def declare(argument: Argument) -> tuple[str, str]:
        entry = TYPES[argument.kind(routine.precision)]
        if argument.role == Role.OPTION and not argument.by_value:
            return "character(kind=c_char), intent(inout)", ""
        if argument.role == Role.OPTION:
            return f"{'integer(c_signed_char)' if style.in_c else 'character'}, {value}", ""
        if argument.by_value:
            return f"{entry}, {value}", ""
        if argument.role == Role.CALLBACK:
            return f"type(c_funptr), {value}", ""
        if style.on_device:
            return f"type(c_ptr), {value}", ""
        bounds = "(*)" if argument.shape or style.results_are_arrays else ""
        if len(argument.shape) == 2:
            bounds = f"({routine.signature.leading_dimension(argument).name}, *)"
        # LAPACK may leave part of an output as it was, which intent(out) would let a compiler lose.
        return f"{entry}, intent({'in' if argument.access == 'in' else 'inout'})", bounds

    lines: dict[str, list[str]] = {}
    for argument in sorted(routine.signature.visible, key=lambda a: a.role not in INTEGER_ROLES):
        attributes, bounds = declare(argument)
        lines.setdefault(attributes, []).append(argument.name + bounds)
    margin = " " * indent
    return [statement(f"{margin}{kind} :: ", group, "") for kind, group in lines.items()]


def interface(routine: Routine, name: str, style: Style, c_name: str = "") -> list[str]:
    binding = f' bind(c, name="{c_name}")' if style.in_c else ""
    return [
        statement(f"    function {name}(", names(routine), f"){binding}"),
        "      import",
        *declarations(routine, style, 6),
        f"      integer(c_int) :: {name}",
        "    end function",
    ]


def specific(routine: Routine, name: str, on_device: bool) -> tuple[list[str], list[str]]:
    """The C function's interface, and a wrapper if it has option letters.

    gfortran 12 passes garbage for a character by value unless it is a constant or a plain variable,
    so the wrapper takes letters by reference and passes their codes.
    """
    in_c = Style(in_c=True, on_device=on_device)
    visible = routine.signature.visible
    letters = [a.name for a in visible if a.role == Role.OPTION and a.by_value]
    if not letters:
        return interface(routine, name, in_c, name), []
    passed = [f"code({a.name})" if a.name in letters else a.name for a in visible]
    return interface(routine, f"c_{name}", in_c, name), [
        statement(f"  integer(c_int) function {name}(", names(routine), ")"),
        *declarations(routine, Style(on_device=on_device), 4),
        statement(f"    {name} = c_{name}(", passed, ")"),
        "  end function",
    ]


def with_info(routine: Routine) -> list[str]:
    """The specific procedure behind a generic name with netlib's arguments."""
    return [
        statement(f"  subroutine {routine.name}_explicit(", [*names(routine), "info"], ")"),
        *declarations(routine, Style(), 4),
        "    integer, intent(out), optional :: info",
        statement(f"    call report(lapwing_{routine.name}(", names(routine), "), info)"),
        "  end subroutine",
    ]


def read_forms() -> dict[str, str]:
    """The assumed-shape subroutines, by the key of their table entry."""
    text = (TEMPLATES / "assumed_shape.f90").read_text(encoding="utf-8")
    pieces = re.split(r"^!== (\w+)\n", text, flags=re.MULTILINE)
    return dict(zip(pieces[1::2], pieces[2::2], strict=True))


def assumed_shape(routine: Routine, form: str) -> dict[str, str]:
    """That form's specific procedures for one precision, by name."""
    own, other = ("complex", "real") if routine.signature.is_complex else ("real", "complex")
    form = re.sub(rf"^.* !{other}\n| !{own}$", "", form, flags=re.MULTILINE)
    procedures = {}
    for rank, bounds in (("matrix", "(:, :)"), ("vector", "(:)"))[: 2 if "$rhs" in form else 1]:
        name = f"{routine.name}_{rank}"
        procedures[name] = Template(form.rstrip()).substitute(
            name=name,
            generic=f"lapwing_{routine.signature.stem}",
            routine=f"lapwing_{routine.name}",
            T=TYPES[routine.precision],
            R=TYPES[Argument("", Role.SCALAR, "R").kind(routine.precision)],
            rhs=bounds,
        )
    return procedures


def generics(entry: Entry, form: str | None) -> list[str]:
    lines = []
    for stem, routines in entry.generic_names().items():
        specifics = [f"{routine.name}_explicit" for routine in routines]
        specifics += [name for r in routines if form for name in assumed_shape(r, form)]
        if stem in (routine.name for routine in routines):  # The C function has that name.
            continue
        lines += [f"  public :: lapwing_{stem}", f"  interface lapwing_{stem}"]
        lines += [statement("    module procedure ", specifics, ""), "  end interface"]
    return lines


def kept_arrays() -> tuple[list[str], list[str]]:
    """The generics lapwing_keep, lapwing_changed and lapwing_release, and their procedures."""
    form = Template((TEMPLATES / "kept.f90").read_text(encoding="utf-8"))
    forms = {
        f"{precision}{rank}": {
            "T": TYPES[precision],
            "bounds": ", ".join(":" * rank),
            "ones": ", ".join("1" * rank),
        }
        for precision in "sdcz"
        for rank in (1, 2, 3)
    }
    interfaces = []
    for verb in ("keep", "changed", "release"):
        specifics = statement("    module procedure ", [f"{verb}_{suffix}" for suffix in forms], "")
        interfaces += [f"  interface lapwing_{verb}", specifics, "  end interface"]
    return interfaces, [form.substitute(words, suffix=suffix) for suffix, words in forms.items()]


def from_template(name: str, **parts: str) -> str:
    text = Template((TEMPLATES / name).read_text(encoding="utf-8")).substitute(parts)
    return document([f"! {NOTICE}", text])


def common_module() -> str:
    specification, procedures = kept_arrays()
    specification.append(statement("  public :: ", HELPERS, ""))
    return from_template(
        "common.f90", specification="\n".join(specification), procedures="\n".join(procedures)
    )


def family_module(family: Family) -> str:
    forms = read_forms()
    specification = ["  interface"]
    procedures = []
    for routine in routines_of([family]):
        for memory, prefix in PREFIXES.items():
            declaration, wrapper = specific(routine, prefix + routine.name, memory == "device")
            specification += declaration
            procedures += wrapper
    specification += ["  end interface", ""]
    for entry in family.entries:
        form = forms.get(entry.key)
        public = [
            prefix + routine.name for prefix in PREFIXES.values() for routine in entry.routines
        ]
        specification.append(statement("  public :: ", public, ""))
        if generic := generics(entry, form):
            specification += generic
            for routine in entry.routines:
                procedures += with_info(routine)
                procedures += assumed_shape(routine, form).values() if form else []
    return document(
        [
            f"! {NOTICE}",
            f"! {family.title}. Programs use `lapwing`.",
            f"module lapwing_family_{family.name}",
            *("  use, intrinsic :: iso_c_binding", "  use lapwing_common", "  implicit none"),
            *("  private", "", *specification, "", "contains", "", *procedures, "end module"),
        ]
    )


def modules(families: list[Family]) -> dict[str, str]:
    """In the order in which they must be compiled."""
    uses = "\n".join(f"  use lapwing_family_{family.name}" for family in families)
    private = statement("  private :: ", HELPERS, "")
    return {
        "fortran/common.f90": common_module(),
        **{f"fortran/families/{family.name}.f90": family_module(family) for family in families},
        "fortran/lapwing.f90": from_template("lapwing.f90", uses=uses, private=private),
    }


def single_source(families: list[Family]) -> str:
    """The installed lapwing.f90, which a program with another compiler builds by itself."""
    return "\n".join(modules(families).values())

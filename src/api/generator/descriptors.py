"""Writes each family's descriptors (api/descriptors/routine.hpp) for the private runtime."""

import json
import re

from .declarations import TableError, split_list
from .layout import C_PREAMBLE, document, listing
from .model import (
    INTEGER_ROLES,
    OPERAND_ROLES,
    Argument,
    Family,
    Role,
    Routine,
    Signature,
    routines_of,
)

CPP_TYPES = {"s": "float", "d": "double", "c": "ComplexFloat", "z": "ComplexDouble"}
ENTRY_TYPES = {"T": "T", "R": "Real<T>", "O": "OtherPrecision<T>"}
ELEMENTS = {"T": "own", "R": "real", "O": "other_precision", "int": "integer"}
DEFAULT_FAILURE = "see LAPACK's description of the routine"


def identifiers(code: str) -> set[str]:
    return set(re.findall(r"(?<![\w.'])(?<!::)[a-z]\w*", code))


def value_of(argument: Argument, i: int) -> str | None:
    """How a function that does not know the precision reads the argument, if it can."""
    if argument.role in INTEGER_ROLES:
        return f"call.integer({i})"
    if argument.role == Role.OPTION:
        return f"call.option({i})"
    return f"call.real({i})" if argument.role == Role.SCALAR else None


def real_value_of(argument: Argument, i: int) -> str | None:
    if argument.role in INTEGER_ROLES:
        return f"static_cast<double>(call.integer({i}))"
    return f"call.option({i})" if argument.role == Role.OPTION else None


def selector_type(callback: Argument) -> str:
    return "PencilSelector<T>" if callback.on_pencil else "Selector<T>"


def operand_of(argument: Argument, i: int, space: str) -> str | None:
    if argument.role == Role.OPTION and not argument.by_value:
        return f"static_cast<char*>(call.address({i}))"
    if argument.role == Role.SCALAR:
        return f"call.arguments().value<{ENTRY_TYPES[argument.element]}>({i})"
    if argument.role == Role.CALLBACK:
        return f"reinterpret_cast<{selector_type(argument)}>(call.address({i}))"
    if argument.role == Role.WORK and argument.element == "T":
        return f"static_cast<T*>(call.address({i}))"
    if argument.role not in OPERAND_ROLES:
        return value_of(argument, i)
    if argument.element == "int":
        return f"call.integers({i})"
    entry = ("const " if argument.access == "in" else "") + ENTRY_TYPES[argument.element]
    return f"call.view<{entry}, Space::{space}>({i})"


def function(head: str, signature: Signature, reads: list[str | None], body: list[str]) -> str:
    """Defines a function whose body may name any argument that `reads` can fetch."""
    used = identifiers(" ".join(body))
    lines = []
    if "complex" in used:
        lines.append(f"constexpr bool complex = {str(signature.is_complex).lower()};")
    for argument, read in zip(signature.arguments, reads, strict=True):
        if read and argument.name in used:
            lines.append(f"[[maybe_unused]] const auto {argument.name} = {read};")
    return "\n".join([head + " {", *(f"  {line}" for line in lines + body), "}"])


# The member of api::Facts that each clause sets.
FACTS = {
    "require": "rule_holds",
    "if": "referenced",
    "given": "is_read",
    "reads": "region",
    "filled": "is_filled",
    "destroyed": "destroyed",
    "positive": "is_positive",
}
# The PivotRule::Kind of each clause.
PIVOT_RULES = {"pivots": "rows", "block_pivots": "blocks", "rook_pivots": "rook_blocks"}
# What a prefix in `row_major` does to an option.
ROW_MAJOR_CHANGES = {"~": "opposite", "?": "impossible"}


def describe_argument(signature: Signature, argument: Argument, i: int) -> list[str]:
    clauses, shape = argument.clauses, argument.shape
    lines = [
        f"call[{i}].{fact} = {clauses[clause]};"
        for clause, fact in FACTS.items()
        if clause in clauses
    ]
    if argument.role == Role.OPTION and argument.access == "out":
        lines.append(f"call[{i}].is_read = false;")
    if "scaled_by" in clauses:
        lines.append(f"call[{i}].is_read = !call.is_zero({signature.index(clauses['scaled_by'])});")
    if argument.role == Role.LEADING_DIMENSION and argument.value:
        lines.append(f"call[{i}].minimum = {argument.value};")
    if argument.role not in OPERAND_ROLES:
        return lines

    if len(shape) == 2:
        stride = signature.leading_dimension(argument)
        lines.append(f"call.set_matrix({i}, {shape[0]}, {shape[1]}, {stride.name});")
        if not stride.value:
            lines.append(f"call[{signature.index(stride.name)}].minimum = call[{i}].rows;")
    elif "step" in clauses:
        lines.append(f"call.set_matrix({i}, 1, {shape[0]}, max(abs({clauses['step']}), 1));")
    else:
        lines.append(f"call.set_vector({i}, {shape[0] if shape else 1});")
    guard = f"if (call[{i}].is_read) " if "given" in clauses else ""
    for clause, kind in PIVOT_RULES.items():
        if clause in clauses:
            rule = f"{{PivotRule::Kind::{kind}, {clauses[clause]}}}"
            lines.append(f"{guard}call[{i}].pivots = {rule};")
    return lines


def describe(signature: Signature) -> list[str]:
    sizes = [argument.name for argument in signature.arguments if argument.role == Role.SIZE]
    any_size_zero = " || ".join(f"{size} == 0" for size in sizes) or "false"
    lines = [f"call.set_empty({signature.keys.get('empty', any_size_zero)});"]
    if "gpu_if" in signature.keys:
        lines.append(f"call.set_gpu_can_run({signature.keys['gpu_if']});")
    for i, argument in enumerate(signature.arguments):
        lines += describe_argument(signature, argument, i)
    return lines


def workspace_length(signature: Signature, work: Argument) -> str | None:
    """The Parameter::length of a workspace whose size the query gives."""
    if work.shape == ("query",):
        return "Parameter::queried"
    lengths = [argument.name for argument in signature.arguments if argument.role == Role.LENGTH]
    return str(signature.index(work.shape[0])) if work.shape[0] in lengths else None


def describe_workspace(signature: Signature) -> list[str]:
    lines = []
    fixed = {a.name: a.value for a in signature.arguments if a.role == Role.FIXED}
    for i, argument in enumerate(signature.arguments):
        if argument.role in (Role.LENGTH, Role.FIXED):
            lines.append(f"call[{i}].minimum = {argument.value};")
        elif "heads" in argument.clauses:
            lines.append(f"call[{i}].minimum = max({argument.clauses['heads']}, 1);")
        elif argument.role == Role.WORK and not workspace_length(signature, argument):
            size = argument.shape[0]
            for name, value in fixed.items():
                size = re.sub(rf"\b{name}\b", f"({value})", size)
            lines.append(f"call[{i}].minimum = {size};")
    return lines


def parameter(signature: Signature, argument: Argument) -> str:
    fields = [
        f'"{argument.name}"',
        f"Role::{argument.role.value}",
        f"Element::{ELEMENTS[argument.element]}",
        f"Access::{argument.access}",
        f'"{argument.letters}"',
        json.dumps(argument.clauses.get("require", "")),
    ]
    if argument.role == Role.WORK and (length := workspace_length(signature, argument)):
        fields.append(length)
    return f"    {{{', '.join(fields)}}},"


def instantiated_call(expression: str, prefix: str, first_argument: str) -> list[str]:
    parts = re.fullmatch(r"([\w:]+)(<.*?>)?\((.*)\)", expression)
    if not parts:
        raise TableError(f"'{expression}' is not a function call")
    callee = ("" if "::" in parts[1] else prefix) + parts[1] + (parts[2] or "<T>")
    return [f"return info_of([&] {{ return {callee}({first_argument}{parts[3]}); }});"]


def scope_of(signature: Signature) -> str:
    return f"{'complex' if signature.is_complex else 'real'}_{signature.stem}"


def define_count(signature: Signature, key: str) -> str:
    """Defines flops() or steps()."""
    reals = [real_value_of(argument, i) for i, argument in enumerate(signature.arguments)]
    factor = "4.0 * " if signature.is_complex and key == "flops" else ""
    head = f"double {key}([[maybe_unused]] Arguments call)"
    return function(head, signature, reals, [f"return {factor}({signature.keys.get(key, 0)});"])


def define_lookup(signature: Signature, name: str, result: str, clause: str) -> str:
    """Defines a function that gives an argument's clause, or the default if it has none."""
    arguments = list(enumerate(signature.arguments))
    cases = [
        f"if (which == {i}) return {result}({argument.clauses[clause]});"
        for i, argument in arguments
        if clause in argument.clauses
    ]
    if not cases:
        return f"constexpr auto {name} = &no_clause<{result}>;"
    head = f"{result} {name}([[maybe_unused]] const Call& call, int which)"
    values = [value_of(argument, i) for i, argument in arguments]
    return function(head, signature, values, [*cases, "return {};"])


def define_signature(signature: Signature) -> list[str]:
    keys, arguments = signature.keys, list(enumerate(signature.arguments))
    values = [value_of(argument, i) for i, argument in arguments]

    lines = [f"namespace {scope_of(signature)} {{", "constexpr Parameter parameters[] = {"]
    lines += [*(parameter(signature, argument) for argument in signature.arguments), "};"]
    lines += [define_count(signature, "flops"), define_count(signature, "steps")]
    lines.append(function("void describe(Call& call)", signature, values, describe(signature)))
    head = "void describe_workspace([[maybe_unused]] Call& call)"
    lines.append(function(head, signature, values, describe_workspace(signature)))
    lines.append(define_lookup(signature, "structure", "Structure", "holds"))
    lines.append(define_lookup(signature, "typical_value", "std::optional<double>", "typically"))

    if "driver" in keys:
        head = "template <class T>\nIndex on_gpu(Transaction& transaction, const Call& call)"
        reads = [operand_of(argument, i, "caller") for i, argument in arguments]
        body = instantiated_call(keys["driver"], "drivers::", "transaction, ")
        lines.append(function(head, signature, reads, body))
    if "cpu" in keys:
        head = "template <class T>\nIndex on_cpu(const Call& call)"
        reads = [operand_of(argument, i, "host") for i, argument in arguments]
        lines.append(function(head, signature, reads, instantiated_call(keys["cpu"], "", "")))
    if "row_major" in keys:
        sources = [
            f"{{{signature.index(name.lstrip('~?'))}, "
            f"RowMajorSource::Change::{ROW_MAJOR_CHANGES.get(name[0], 'none')}}}"
            for name in split_list(keys["row_major"])
        ]
        lines.append(listing("constexpr RowMajorSource row_major[] = {", sources, "};"))

    fields = [
        "parameters",
        f"Kind::{keys['kind']}",
        str(keys.get("non_finite") == "refuse").lower(),
        json.dumps(keys.get("failure", DEFAULT_FAILURE)),
        *("flops", "steps", "describe", "describe_workspace"),
        "row_major" if "row_major" in keys else "nullptr",
        *("structure", "typical_value"),
        *(["true"] if signature.is_optional else []),
    ]
    options = sum(argument.role == Role.OPTION for argument in signature.arguments)
    lines.append(f"static_assert({options} <= host::max_options);")
    lines.append("static_assert(std::size(parameters) <= max_arguments);")
    return [*lines, listing("constexpr Signature signature{", fields, "};"), "}", ""]


def if_built(routine: Routine, driver: str) -> str:
    """A driver's address, which is null if the build leaves out a precision that it needs."""
    if not routine.signature.is_complex:
        return driver
    is_mixed = any(argument.element == "O" for argument in routine.signature.arguments)
    return f"{{LAPWING_IF_{'Z' if is_mixed else routine.precision.upper()}({driver})}}"


def define_routine(routine: Routine) -> str:
    scope, keys = scope_of(routine.signature), routine.signature.keys
    fields = [f'"{routine.name}"', f"Precision::{routine.precision}", f"{scope}::signature"]
    scalar = CPP_TYPES[routine.precision]
    fields.append(
        if_built(routine, f"{scope}::on_gpu<{scalar}>") if "driver" in keys else "nullptr"
    )
    fields.append(f"{scope}::on_cpu<{scalar}>" if "cpu" in keys else "nullptr")
    return listing(f"extern constinit const Routine {routine.name}{{", fields, "};")


def family_source(family: Family) -> str:
    lines = [*C_PREAMBLE, '#include "api/descriptors/vocabulary.hpp"']
    lines += [f'#include "{header}"' for header in family.headers]
    lines += [
        "",
        "namespace lapwing::api::routines {",
        "namespace {",
        "using namespace drivers;",
        "",
    ]
    for entry in family.entries:
        for signature in entry.signatures:
            lines += define_signature(signature)
    lines += ["}", "", *map(define_routine, routines_of([family])), "}"]
    return document(lines)


def declarations(routines: list[Routine]) -> list[str]:
    names = [f"extern const Routine {routine.name};" for routine in routines]
    return ["namespace lapwing::api::routines {", *names, "}", ""]


def index_source(families: list[Family]) -> str:
    """Includes every driver, so that two templates of one name clash here and not at run time."""
    headers = sorted({header for family in families for header in family.headers})
    routines = routines_of(families)
    addresses = [f"&routines::{routine.name}" for routine in routines]
    return document(
        [
            *C_PREAMBLE,
            *(f'#include "{header}"' for header in ["api/descriptors/routine.hpp", *headers]),
            *declarations(routines),
            "std::span<const lapwing::api::Routine* const> lapwing::api::all_routines() {",
            listing("  static constexpr const Routine* all[] = {", addresses, "};"),
            "  return all;",
            "}",
        ]
    )

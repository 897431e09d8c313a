"""Writes the typed calls into the CPU library, from the parts in host/typed_call.hpp."""

from .declarations import TableError
from .descriptors import ENTRY_TYPES, selector_type, workspace_length
from .layout import C_PREAMBLE, document, listing, paragraph
from .model import INTEGER_ROLES, Argument, Entry, Family, Role, Signature

TYPES = {**ENTRY_TYPES, "int": "int"}


def member_type(argument: Argument) -> str | None:
    """None for what the call supplies itself."""
    if argument.role == Role.OPTION:
        return "Letter" if argument.by_value else "char*"
    if argument.role == Role.CALLBACK:
        return selector_type(argument)
    if argument.role == Role.SCALAR:
        return TYPES[argument.element]
    if argument.role != Role.ARRAY:
        return "Index" if argument.role in INTEGER_ROLES - {Role.LEADING_DIMENSION} else None
    entry = ("const " if argument.access == "in" else "") + TYPES[argument.element]
    return (f"{entry}*", f"std::span<{entry}>", f"HostView<{entry}>")[len(argument.shape)]


def members(entry: Entry) -> list[str]:
    """Those of both halves, so that one call serves every precision."""
    order: list[str] = []
    types: dict[str, list[str]] = {}
    for signature in reversed(entry.signatures):
        place = 0
        for argument in signature.arguments:
            if kind := member_type(argument):
                if argument.name not in order:
                    order.insert(place, argument.name)
                place = order.index(argument.name) + 1
                types.setdefault(argument.name, []).append(kind)
    lines = []
    for name in order:
        complex_, real = types[name][0], types[name][-1]
        either = f"std::conditional_t<is_complex<T>, {complex_}, {real}>"
        lines.append(f"  {real if real == complex_ else either} {name}{{}};")
    return lines


def values(entry: Entry, signature: Signature) -> list[str]:
    """Names the arguments that the table's expressions may use."""
    complex_letters = {a.name: a.letters for a in entry.signatures[-1].arguments}
    found = {}
    for argument in signature.arguments:
        name = argument.name
        if len(argument.shape) == 2:
            found[signature.leading_dimension(argument).name] = f"given.{name}.ld"
        elif argument.role == Role.OPTION and not argument.by_value:
            found[name] = f"given.{name} != nullptr ? *given.{name} : '\\0'"
        elif argument.role == Role.OPTION:
            lacks_adjoint = "C" in complex_letters.get(name, "") and "C" not in argument.letters
            found[name] = f"given.{name}.{'transpose_for_adjoint()' if lacks_adjoint else 'value'}"
        elif argument.by_value and argument.role != Role.LEADING_DIMENSION:
            found[name] = f"given.{name}"
    found |= {a.name: f"Index{{{a.value}}}" for a in signature.arguments if a.role == Role.FIXED}
    return [
        f"[[maybe_unused]] constexpr bool complex = {str(signature.is_complex).lower()};",
        *(f"[[maybe_unused]] const auto {name} = {value};" for name, value in found.items()),
    ]


def room_check(signature: Signature, argument: Argument) -> str:
    given, shape = f"given.{argument.name}", argument.shape
    if len(shape) == 2:
        needs = f"{given}, {shape[0]}, {shape[1]}"
    elif shape:
        needs = f"{given}, {shape[0]}, {argument.clauses.get('step', 1)}"
    else:
        needs = f"{given} != nullptr"
    check = f'require_room({needs}, "{signature.stem}\'s {argument.name}");'
    return f"if ({argument.clauses['if']}) {check}" if "if" in argument.clauses else check


def passed(argument: Argument) -> str:
    name = argument.name
    if argument.role == Role.INFO:
        return "&info"
    if argument.role == Role.WORK or "heads" in argument.clauses:
        return f"{name}.entries()"
    if argument.role == Role.CALLBACK:
        return f"reinterpret_cast<const void*>(given.{name})"
    if argument.by_value or argument.role in (Role.LENGTH, Role.FIXED):
        return name
    if len(argument.shape) < 2:
        return f"given.{name}"
    if argument.element == "int":
        raise TableError(f"{name}: a matrix of integers cannot be widened for a 64-bit library")
    return f"given.{name}.data"


def workspaces(signature: Signature) -> tuple[list[str], list[str]]:
    """Their declarations, and what sizes them after the query."""
    sizes = [a.name for a in signature.arguments if a.role in (Role.SIZE, Role.LEADING_DIMENSION)]
    declared = [f"[[maybe_unused]] const Index widest = max({', '.join(['1', *sizes])});"]
    grown = []
    for argument in signature.arguments:
        name, size = argument.name, argument.clauses.get("heads")
        if argument.role == Role.LENGTH:
            declared.append(f"Index {name} = -1;")
        elif argument.role == Role.WORK and not workspace_length(signature, argument):
            size = argument.shape[0]
        elif argument.role == Role.WORK:
            size, length = "1", argument.shape[0]
            if length == "query":
                grown.append(f"{name}.grow(1);")
            else:
                least = signature.arguments[signature.index(length)].value
                grown.append(f"{length} = {name}.grow({least});")
        if size:
            declared.append(f"Workspace<{TYPES[argument.element]}> {name}({size}, widest);")
    return declared, grown


def copy_head(argument: Argument, is_result: bool) -> str:
    """Between the caller's entries and the longer array that they head."""
    ends = [
        f"given.{argument.name}{'.data()' if argument.shape else ''}",
        f"{argument.name}.data()",
    ]
    source, target = reversed(ends) if is_result else ends
    return f"std::copy_n({source}, {argument.shape[0] if argument.shape else 1}, {target});"


def body(entry: Entry, signature: Signature) -> list[str]:
    stems = {r.name[1:] for r in entry.routines if r.signature is signature}
    if len(stems) > 1:
        raise TableError(f"{entry.key}: single and double precision must share their stem")
    arguments = [a for a in signature.arguments if a.role != Role.RESULT]
    callee = "call<T>" if len(arguments) == len(signature.arguments) else "call<T, Real<T>>"
    call = listing(f'{callee}("{stems.pop()}", ', map(passed, arguments), ");")
    declared, grown = workspaces(signature)

    lines = values(entry, signature)
    lines += [
        room_check(signature, a) for a in signature.visible if not a.by_value and member_type(a)
    ]
    lines += declared
    if callee != "call<T>":
        return [*lines, f"return {call}"]
    lines.append("int info = 0;")
    if grown:
        lines += [call, "if (info != 0) return info;", *grown]
    heads = [a for a in arguments if "heads" in a.clauses]
    lines += [copy_head(a, is_result=False) for a in heads if a.access == "inout"]
    lines += [call, *(copy_head(a, is_result=True) for a in heads)]
    return [*lines, "return info;"]


def typed_call(entry: Entry) -> list[str]:
    arguments = entry.key.capitalize() + "Arguments"
    result = "Real<T>" if entry.signatures[0].arguments[-1].role == Role.RESULT else "Index"
    has_it = " || ".join(f"precision_of<T> == Precision::{r.precision}" for r in entry.routines)
    lines = ["template <class T>", f"struct {arguments} {{", *members(entry), "};"]
    lines += [paragraph(entry.summary, "// ", "// "), "template <class T>"]
    lines += [
        f"{result} {entry.key}(const {arguments}<T>& given) {{",
        f"  static_assert({has_it});",
    ]
    for signature in entry.signatures:
        lines.append(f"  if constexpr ({'' if signature.is_complex else '!'}is_complex<T>) {{")
        lines += [*(f"    {line}" for line in body(entry, signature)), "  }"]
    return [*lines, "}", ""]


def header(family: Family) -> str:
    lines = [
        *C_PREAMBLE,
        "#pragma once",
        "#include <algorithm>",
        '#include "host/typed_call.hpp"',
        "",
    ]
    lines += ["namespace lapwing::host::lapack {", ""]
    for entry in family.entries:
        if "cpu" not in entry.signatures[0].keys:
            lines += typed_call(entry)
    return document([*lines, "}"])


def headers(families: list[Family]) -> dict[str, str]:
    return {f"include/host/calls/{family.name}.hpp": header(family) for family in families}

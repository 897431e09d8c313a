"""Parses an entry's `arguments`."""

import re
from dataclasses import replace

from .model import Argument, Role

CLAUSE = re.compile(
    r"\s(require|if|given|reads|holds|heads|typically|scaled_by|filled|destroyed|step|pivots"
    r"|block_pivots|rook_pivots|positive)\s"
)
OPTION = re.compile(r"(?:(out|inout) )?option ([A-Z0-9]+\*?)(?:/([A-Z0-9]+\*?))?")
ARRAY = re.compile(r"(in|out|inout|work)\s+(T|R|O|int)(?:\[(.+)\])?")
PLAIN_ROLES = {
    "size": Role.SIZE,
    "count": Role.COUNT,
    "int": Role.INTEGER,
    "ld": Role.LEADING_DIMENSION,
    "callback": Role.CALLBACK,
}
ROLES_WITH_VALUE = {"ld >= ": Role.LEADING_DIMENSION, "length ": Role.LENGTH, "fixed ": Role.FIXED}
# What the runtime can pass. The descriptors assert the first two against its own constants.
MAX_ARGUMENTS = 32
MAX_OPTIONS = 6
MAX_FUNCTION_ARGUMENTS = 8


class TableError(Exception):
    """A mistake in a table."""


def split_list(text: str) -> list[str]:
    """Splits at the commas that are outside parentheses."""
    items = [""]
    depth = 0
    for character in text:
        depth += (character == "(") - (character == ")")
        if character == "," and depth == 0:
            items.append("")
        else:
            items[-1] += character
    return [item.strip() for item in items]


def parse_declaration(name: str, text: str, is_complex: bool) -> Argument:
    if text in PLAIN_ROLES:
        return Argument(name, PLAIN_ROLES[text])
    if text == "pencil callback":
        return Argument(name, Role.CALLBACK, on_pencil=True)
    if text in ("T", "R"):
        return Argument(name, Role.SCALAR, text)
    if text == "returns R":
        return Argument(name, Role.RESULT, "R", "out")
    for prefix, role in ROLES_WITH_VALUE.items():
        if text.startswith(prefix):
            return Argument(name, role, value=text.removeprefix(prefix).strip())
    if option := OPTION.fullmatch(text):
        letters = option[3] if is_complex and option[3] else option[2]
        return Argument(name, Role.OPTION, access=option[1] or "in", letters=letters)
    if array := ARRAY.fullmatch(text):
        shape = tuple(split_list(array[3])) if array[3] else ()
        if array[1] == "work" and len(shape) == 1:
            return Argument(name, Role.WORK, array[2], "out", shape=shape)
        if array[1] != "work" and len(shape) <= 2:
            return Argument(name, Role.ARRAY, array[2], array[1], shape=shape)
    raise TableError(f"{name}: cannot read the declaration '{text}'")


def parse_line(line: str, is_complex: bool) -> Argument | None:
    """Returns None for a line that belongs to the other half of the entry."""
    if line == "info":
        return Argument("info", Role.INFO, access="out")
    parts = re.fullmatch(r"(?:(real|complex)\s+)?([a-z][a-z0-9_]*):\s*(.+)", line)
    if not parts:
        raise TableError(f"cannot read the line '{line}'")
    if parts[1] and (parts[1] == "complex") != is_complex:
        return None
    declaration, *rest = (piece.strip() for piece in CLAUSE.split(parts[3]))
    clauses = dict(zip(rest[::2], rest[1::2], strict=True))
    if 2 * len(clauses) != len(rest):
        raise TableError(f"{parts[2]}: a clause is repeated")
    return replace(parse_declaration(parts[2], declaration, is_complex), clauses=clauses)


def check_counts(arguments: list[Argument]) -> None:
    is_function = arguments[-1].role == Role.RESULT
    most = MAX_FUNCTION_ARGUMENTS if is_function else MAX_ARGUMENTS
    if len(arguments) - is_function > most:
        raise TableError(f"has more than {most} arguments")
    if sum(argument.role == Role.OPTION for argument in arguments) > MAX_OPTIONS:
        raise TableError(f"has more than {MAX_OPTIONS} options")


def check_clauses(arguments: list[Argument]) -> None:
    for argument in arguments:
        is_array = argument.role == Role.ARRAY
        suits = {
            "given": argument.access == "inout",
            "positive": is_array and argument.element == "R",
            "holds": is_array and argument.element != "int" and bool(argument.shape),
            "heads": is_array and argument.access != "in" and len(argument.shape) < 2,
            "typically": argument.by_value and argument.role != Role.OPTION,
        }
        for clause in argument.clauses:
            if not suits.get(clause, True):
                raise TableError(f"{argument.name} cannot have `{clause}`")
        if {"heads", "if"} <= argument.clauses.keys():
            raise TableError(f"{argument.name} cannot have both `heads` and `if`")


def check_list(arguments: list[Argument]) -> None:
    names = [argument.name for argument in arguments]
    if not names or len(set(names)) != len(names):
        raise TableError("the arguments must have distinct names")
    if any(argument.role in (Role.INFO, Role.RESULT) for argument in arguments[:-1]):
        raise TableError("`info` or `returns` must come last")
    pattern = "".join(
        "M" if len(argument.shape) == 2 else "l" if argument.role == Role.LEADING_DIMENSION else ""
        for argument in arguments
    )
    if pattern.replace("Ml", ""):
        raise TableError("each matrix must be followed by one `ld`")
    sized = {argument.shape[0] for argument in arguments if argument.role == Role.WORK}
    for argument in arguments:
        if argument.role == Role.LENGTH and argument.name not in sized:
            raise TableError(f"{argument.name} is the length of no workspace")


def parse_arguments(text: str, is_complex: bool) -> tuple[Argument, ...]:
    lines = [" ".join(line.split()) for line in re.sub(r"\n\s*\.\.\.", " ", text).splitlines()]
    parsed = [parse_line(line, is_complex) for line in lines if line and not line.startswith("#")]
    arguments = [argument for argument in parsed if argument]
    check_list(arguments)
    check_counts(arguments)
    check_clauses(arguments)
    return tuple(arguments)

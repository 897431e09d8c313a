"""The tables, once read: families of entries, each with a real and a complex signature."""

from dataclasses import dataclass, field
from enum import Enum


class Role(Enum):
    """Mirrors lapwing::api::Role."""

    SIZE = "size"
    COUNT = "count"
    INTEGER = "integer"
    OPTION = "option"
    SCALAR = "scalar"
    ARRAY = "array"
    LEADING_DIMENSION = "leading_dimension"
    RESULT = "result"
    CALLBACK = "callback"
    WORK = "work"
    LENGTH = "length"
    FIXED = "fixed"
    INFO = "info"


INTEGER_ROLES = {Role.SIZE, Role.COUNT, Role.INTEGER, Role.LEADING_DIMENSION}
OPERAND_ROLES = {Role.ARRAY, Role.RESULT}
HIDDEN_ROLES = {Role.WORK, Role.LENGTH, Role.FIXED, Role.INFO}

REAL_OF = {"s": "s", "d": "d", "c": "s", "z": "d"}
OTHER_OF = {"s": "d", "d": "s", "c": "z", "z": "c"}


@dataclass(frozen=True)
class Argument:
    name: str
    role: Role
    element: str = "int"  # T, R, O or int.
    access: str = "in"
    letters: str = ""
    shape: tuple[str, ...] = ()  # Empty for a single result.
    value: str = ""  # The expression after `ld >=`, `length` or `fixed`.
    on_pencil: bool = False  # A callback that also takes beta.
    clauses: dict[str, str] = field(default_factory=dict)

    @property
    def by_value(self) -> bool:
        if self.role == Role.OPTION:
            return self.access == "in"
        return self.role in INTEGER_ROLES or self.role == Role.SCALAR

    def kind(self, precision: str) -> str:
        """The entry type in that precision's routine: s, d, c or z, or i for an integer."""
        kinds = {"T": precision, "R": REAL_OF[precision], "O": OTHER_OF[precision], "int": "i"}
        return kinds[self.element]


@dataclass(frozen=True)
class Signature:
    """An entry's real or complex half. `keys` holds its strings from the table."""

    stem: str
    is_complex: bool
    arguments: tuple[Argument, ...]
    keys: dict[str, str]

    @property
    def visible(self) -> list[Argument]:
        """The arguments that the C API keeps."""
        return [argument for argument in self.arguments if argument.role not in HIDDEN_ROLES]

    @property
    def accelerated(self) -> bool:
        """Whether a call on host pointers can run on the GPU."""
        return "driver" in self.keys and self.keys["kind"] != "streaming"

    @property
    def is_optional(self) -> bool:
        """Whether only some CPU libraries have it."""
        return "optional" in self.keys

    @property
    def in_drop_in(self) -> bool:
        is_function = self.arguments[-1].role == Role.RESULT
        is_standard = "cpu" not in self.keys or self.is_optional
        return self.accelerated and is_standard and not is_function

    def index(self, name: str) -> int:
        return [argument.name for argument in self.arguments].index(name)

    def leading_dimension(self, matrix: Argument) -> Argument:
        later = self.arguments[self.index(matrix.name) :]
        return next(argument for argument in later if argument.role == Role.LEADING_DIMENSION)


@dataclass(frozen=True)
class Routine:
    name: str
    precision: str
    signature: Signature


@dataclass(frozen=True)
class Entry:
    key: str
    routines: tuple[Routine, ...]

    @property
    def signatures(self) -> list[Signature]:
        halves = {routine.signature.is_complex: routine.signature for routine in self.routines}
        return list(halves.values())

    @property
    def summary(self) -> str:
        return self.signatures[0].keys["summary"]

    def generic_names(self) -> dict[str, list[Routine]]:
        """Overloaded names. A complex stem also serves real types, so one template suits all."""
        names: dict[str, list[Routine]] = {}
        for signature in self.signatures:
            names[signature.stem] = [
                routine
                for routine in self.routines
                if signature.is_complex or not routine.signature.is_complex
            ]
        return names


@dataclass(frozen=True)
class Family:
    name: str
    title: str
    headers: tuple[str, ...]
    entries: tuple[Entry, ...]


def entries_of(families: list[Family]) -> list[Entry]:
    return [entry for family in families for entry in family.entries]


def routines_of(families: list[Family]) -> list[Routine]:
    return [routine for entry in entries_of(families) for routine in entry.routines]

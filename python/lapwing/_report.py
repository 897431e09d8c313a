"""Where the time went. docs/report.md describes the fields."""

from dataclasses import dataclass
from html import escape
from typing import NamedTuple, TypedDict

from ._table import Table


class CpuReason(TypedDict):
    reason: str
    calls: int
    seconds: float


class Routine(TypedDict):
    name: str
    gpu_calls: int
    gpu_seconds: float
    cpu_calls: int
    cpu_seconds: float
    share: float
    typical_size: str
    start_up_seconds: float
    transfer_seconds: float
    offloadable_seconds: float
    cpu_reasons: list[CpuReason]


class OtherRoutine(TypedDict):
    name: str
    calls: int
    seconds: float
    share: float


class Cause(TypedDict):
    reason: str
    cause: str


class _Part(NamedTuple):
    key: str
    label: str
    letter: str
    colour: str


# The colours are Okabe and Ito's, which the colour-blind can tell apart.
_PARTS = (
    _Part("gpu", "computing on the GPU", "G", "#009e73"),
    _Part("transfer", "waiting for transfers", "T", "#56b4e9"),
    _Part("start_up", "waiting for the GPU to start", "S", "#cc79a7"),
    _Part("cpu", "calls left to the CPU", "C", "#e69f00"),
    _Part("other_routines", "routines not taken", "N", "#d55e00"),
    _Part("program", "outside LAPACK and the BLAS", ".", "#999999"),
)
_BAR_LETTERS = 60
_MOST_OTHERS_SHOWN = 10


@dataclass(frozen=True, repr=False)
class Report:
    """The facts of `lapwing run --report`, for this process."""

    wall_seconds: float
    seconds: dict[str, float]
    gpu_starts: int
    gpu_start_seconds: float
    routines: list[Routine]
    other_routines: list[OtherRoutine]
    causes: list[Cause]
    verdict: str

    def __repr__(self) -> str:
        bar, reached = "", 0.0
        legend = []
        for part, share in self._shares():
            reached += share
            bar = bar.ljust(round(reached * _BAR_LETTERS), part.letter)
            legend.append((part.letter, part.label, *self._figures(part, share)))
        whole_run = f"[{bar}]\n{Table((), legend, numeric=(2, 3)).text()}"
        return "\n\n".join([whole_run, *(table.text() for table in self._tables()), self.verdict])

    def _repr_html_(self) -> str:
        bar = legend = ""
        for part, share in self._shares():
            words = f"{part.label}: {', '.join(self._figures(part, share))}"
            bar += f'<div title="{words}" style="width:{share:.2%};background:{part.colour}"></div>'
            legend += f'<div><span style="color:{part.colour}">&#9632;</span> {words}</div>'
        return (
            f'<div style="display:flex;height:1.5em;max-width:50em">{bar}</div>'
            f'<div style="columns:2;max-width:50em;margin:0.5em 0">{legend}</div>'
            + "".join(table.html() for table in self._tables())
            + f"<p>{escape(self.verdict)}</p>"
        )

    def _shares(self) -> list[tuple[_Part, float]]:
        whole = sum(self.seconds.values()) or 1.0
        return [(part, self.seconds[part.key] / whole) for part in _PARTS]

    def _figures(self, part: _Part, share: float) -> tuple[str, str]:
        return f"{self.seconds[part.key]:.3f} s", f"{share:.0%}"

    def _tables(self) -> list[Table]:
        counts = ("GPU calls", "seconds", "CPU calls", "seconds", "share")
        taken = Table(
            ("routine", *counts, "typical size", "why on the CPU"),
            [_row(routine) for routine in self.routines],
            numeric=range(1, 6),
        )
        others = Table(
            ("not taken by Lapwing", "calls", "seconds", "share"),
            [
                (other["name"], other["calls"], f"{other['seconds']:.3f}", f"{other['share']:.0%}")
                for other in self.other_routines[:_MOST_OTHERS_SHOWN]
            ],
            numeric=range(1, 4),
        )
        causes = Table((), [(cause["reason"], cause["cause"]) for cause in self.causes])
        return [table for table in (taken, causes, others) if table.rows]


def _row(routine: Routine) -> tuple[object, ...]:
    return (
        routine["name"],
        routine["gpu_calls"],
        f"{routine['gpu_seconds']:.3f}",
        routine["cpu_calls"],
        f"{routine['cpu_seconds']:.3f}",
        f"{routine['share']:.0%}",
        routine["typical_size"],
        ", ".join(f"{why['reason']} ({why['calls']})" for why in routine["cpu_reasons"]),
    )

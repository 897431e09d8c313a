"""A table, as text for a terminal and as HTML for a notebook."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from html import escape


@dataclass(frozen=True)
class Table:
    heading: Sequence[str]
    rows: Sequence[Sequence[object]]
    numeric: Container[int] = ()  # The columns that are flush right.

    def text(self) -> str:
        lines = [list(map(str, row)) for row in (self.heading, *self.rows) if row]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        return "\n".join(
            "  ".join(
                cell.rjust(widths[i]) if i in self.numeric else cell.ljust(widths[i])
                for i, cell in enumerate(line)
            ).rstrip()
            for line in lines
        )

    def html(self) -> str:
        body = "".join(self._html_row("td", row) for row in self.rows)
        head = f"<thead>{self._html_row('th', self.heading)}</thead>" if self.heading else ""
        return f"<table>{head}<tbody>{body}</tbody></table>"

    def _html_row(self, tag: str, row: Sequence[object]) -> str:
        cells = ""
        for i, cell in enumerate(row):
            side = "right" if i in self.numeric else "left"
            cells += f'<{tag} style="text-align:{side}">{escape(str(cell))}</{tag}>'
        return f"<tr>{cells}</tr>"

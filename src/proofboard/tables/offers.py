"""What a file holds, for someone who has yet to write its recipe."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from proofboard.tables.table import Format, Grid

MOST_OFFERS = 50
SAMPLED_ROWS = 20

_FIGURE = re.compile(r"[-+−$]?[.,]?\d[\d.,]*+(?:[eE][-+]?\d+)?(?:$|\s*[%±(*])")
# `Results #2`, `table:nth-of-type(2)`, `h2 + table`, `boards/1` or `$.boards[1]`
_POSITION = re.compile(r" #\d+$|:(?:nth|first|last)-| \+ |(?:^|[/\[])-?\d+(?:[/\]]|$)")


@dataclass(frozen=True, slots=True)
class Offer:
    """A table of `count` rows, with the `reads`, `rows` and `inside` that select it."""

    form: Format
    rows: str | None
    inside: str | None
    fields: tuple[str, ...]
    count: int
    # About how many of its cells are numbers. The table with the most is the likeliest to hold results.
    figures: int = field(default=0, compare=False, repr=False)


def is_by_position(rows: str | None) -> bool:
    """Whether `rows` could select another table once the file gains or loses one."""
    return bool(rows and _POSITION.search(rows))


def figures_in(sample: Sequence[Iterable[str]], count: int) -> int:
    """Estimate the numbers in `count` rows from the first few."""
    found = sum(1 for row in sample for cell in row if _FIGURE.match(cell))
    return found * count // max(len(sample), 1)


def offer_of(grid: Grid, form: Format, rows: str | None = None) -> Offer:
    body = grid.body()
    sample = [record.cells for record in body[:SAMPLED_ROWS]]
    return Offer(form, rows, None, grid.fields(), len(body), figures_in(sample, len(body)))

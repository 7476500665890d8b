"""A view's rows, kept in order from release to release, and the digest of all views."""

from __future__ import annotations

import hashlib
from bisect import bisect_left, bisect_right
from fractions import Fraction
from itertools import compress

from checks.documents import canonical
from checks.views import Place, Row, Standing, ranks


class Ranking:
    """One view. Changing a row moves that row alone: the rest are neither sorted nor encoded again."""

    def __init__(self) -> None:
        self._standings: dict[str, Standing] = {}
        # Every row in order: its place, and its canonical JSON with a gap for any rank.
        self._places: list[Place] = []
        self._templates: list[bytes] = []
        # The ranked rows in order: the depth, and whether the one above has the same.
        self._depths: list[tuple[float, Fraction]] = []
        self._tied: list[bool] = []
        self._text: bytes | None = None

    def __contains__(self, model: str) -> bool:
        return model in self._standings

    def put(self, standing: Standing) -> None:
        place, row = standing
        self.discard(row["model"])
        self._standings[row["model"]] = standing
        self._text = None
        template = canonical(row).replace(b"%", b"%%")
        if row["status"] == "ranked":
            # JSON escapes the quotes in a name, so only the row's own key can match.
            template = template.replace(b'"rank":null', b'"rank":%d')
            depth = place[:2]
            at = bisect_right(self._depths, depth)
            self._tied.insert(at, at > 0 and self._depths[at - 1] == depth)
            self._depths.insert(at, depth)
        at = bisect_left(self._places, place)
        self._places.insert(at, place)
        self._templates.insert(at, template)

    def discard(self, model: str) -> None:
        if model not in self._standings:
            return
        place, row = self._standings.pop(model)
        self._text = None
        if row["status"] == "ranked":
            # Of equal depths the last goes, so that the first still leads them.
            at = bisect_right(self._depths, place[:2]) - 1
            del self._depths[at], self._tied[at]
        at = bisect_left(self._places, place)
        del self._places[at], self._templates[at]

    def rows(self) -> list[Row]:
        ranked = zip(self._places, ranks(self._places))
        return [{**self._standings[model].row, "rank": rank} for (*_, model), rank in ranked]

    def text(self) -> bytes:
        """The canonical JSON of `rows`. One move can shift every rank, so all are filled in at one stroke."""
        if self._text is None:
            numbers = list(range(1, len(self._tied) + 1))
            for at in compress(range(len(numbers)), self._tied):
                numbers[at] = numbers[at - 1]
            self._text = b"[%b]" % b",".join(self._templates) % tuple(numbers)
        return self._text


def views_digest(views: dict[str, Ranking]) -> str:
    """The digest of every view's rows, by the view's name."""
    hashed = hashlib.sha256(b"{")
    for at, name in enumerate(sorted(views)):
        hashed.update(b"%b%b:" % (b"," if at else b"", canonical(name)))
        hashed.update(views[name].text())
    hashed.update(b"}")
    return hashed.hexdigest()

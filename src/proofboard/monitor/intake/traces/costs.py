"""What a task's model calls cost, each counted once, however many instruments reported it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cache
from pathlib import Path

from proofboard.files.problems import Refused
from proofboard.monitor.intake.traces.conventions import CALL, FORK, Span, Usage
from proofboard.monitor.intake.traces.tokens import Tokens
from proofboard.monitor.project import load_project
from proofboard.monitor.rules.settings import Price

_DATE = re.compile(r"[-@]\d{4}-?\d\d-?\d\d$")
_MILLIONTH = Decimal("0.000001")

# One model call as an instrument reported it, and its cost if that is known.
_Report = tuple[Span, Decimal | None]


class Prices:
    """The prices in a LEADERBOARD.md. It notes the models that it lacks, and tokens that are in doubt."""

    def __init__(self, by_model: Mapping[str, Price]) -> None:
        self._by_model = by_model
        self._find = cache(self._look_up)
        self.lacking: set[str] = set()
        self.doubts: set[tuple[str, str]] = set()

    @classmethod
    def of(cls, spec: Path) -> "Prices":
        """None, if the file is refused. Logging the session says why."""
        try:
            return cls(load_project(spec).settings.prices)
        except (Refused, OSError):
            return cls({})

    def cost(self, usage: Usage | None) -> Decimal | None:
        if usage is None:
            return None
        if usage.usd:
            return usage.usd
        price = self._find(usage.model) or self._find(usage.model_asked_for)
        return _at_price(usage.tokens, price) if price and not usage.tokens.doubt else None

    def note_unknown(self, usage: Usage) -> None:
        if usage.tokens.doubt:
            self.doubts.add((usage.model, usage.tokens.doubt))
        elif usage.model:
            self.lacking.add(usage.model)

    def _look_up(self, model: str) -> Price | None:
        name = model.casefold()
        return self._by_model.get(name) or self._by_model.get(_DATE.sub("", name))


def _at_price(tokens: Tokens, price: Price) -> Decimal | None:
    if tokens.output and price.output is None:
        return None
    total = tokens.input * price.input + tokens.output * (price.output or 0)
    if tokens.cache_read and price.cache_read is not None:
        total += tokens.cache_read * (price.cache_read - price.input)
    if tokens.cache_write and price.cache_write is not None:
        total += tokens.cache_write * (price.cache_write - price.input)
    return total * _MILLIONTH


def cost_of(spans: Sequence[Span], prices: Prices) -> Decimal | None:
    """`spans` are a task's, each parent before its children. One call of unknown cost makes it unknown."""
    if any(span.role is FORK for span in spans):
        return None
    reports = _innermost(spans, prices)
    if len({span.scope for span, _ in reports}) > 1:
        reports = list(_by_one_instrument(reports))
    costs: dict[object, Decimal | None] = {}
    for span, cost in reports:
        usage = span.usage
        call = (usage.response_id, usage.tokens[:2]) if usage and usage.response_id else span.id
        if costs.get(call) is None:
            costs[call] = cost
    known = [cost for cost in costs.values() if cost is not None]
    if known and len(known) == len(costs):
        return sum(known[1:], known[0])
    # An agent that runs elsewhere reports only its own total. Its tokens may be those of several models.
    own = spans[0].usage
    total = prices.cost(own) if own and (own.usd or not costs) else None
    if total is None:
        unpriced = [span.usage for span, cost in reports if cost is None] if reports else [own]
        for usage in filter(None, unpriced):
            prices.note_unknown(usage)
    return total


def _innermost(spans: Sequence[Span], prices: Prices) -> list[_Report]:
    """A framework's span of a call may hold the client's, or several if the call was tried again."""
    inside: dict[int | None, list[_Report]] = {}
    for span in reversed(spans):
        reports = inside.pop(span.id, None)
        if span.role is CALL:
            reports = _outer_or_inner(span, reports or [], prices)
        if reports:
            inside.setdefault(span.parent, []).extend(reports)
    return inside.get(spans[0].parent, [])


def _outer_or_inner(outer: Span, inner: list[_Report], prices: Prices) -> list[_Report]:
    if outer.usage is None:
        # A call that was refused is not billed. One that says nothing of its usage may have been.
        return inner or ([] if outer.failed else [(outer, None)])
    if inner and outer.usage.usd is None and all(cost is not None for _, cost in inner):
        return inner
    return [(outer, prices.cost(outer.usage))]


def _by_one_instrument(reports: list[_Report]) -> Iterator[_Report]:
    """Two instruments that report the same tokens at the same time saw the same call."""
    alike: defaultdict[object, list[_Report]] = defaultdict(list)
    for report in sorted(reports, key=lambda each: each[0].start):
        usage = report[0].usage
        alike[usage.tokens[:2] if usage and usage.tokens.input else report[0].id].append(report)
    for each in alike.values():
        by_scope: defaultdict[str, list[_Report]] = defaultdict(list)
        until = 0
        for span, cost in each:
            if by_scope and span.start >= until:
                yield from max(by_scope.values(), key=_worth)
                by_scope.clear()
            by_scope[span.scope].append((span, cost))
            until = max(until, span.end or span.start)
        yield from max(by_scope.values(), key=_worth)


def _worth(reports: list[_Report]) -> tuple[int, int, int]:
    """Which instrument to go by: the one that saw most calls, knows most costs, and states most."""
    known = sum(cost is not None for _, cost in reports)
    return len(reports), known, sum(bool(span.usage and span.usage.usd) for span, _ in reports)

"""JSONPath within limits. It gives locations, so that the caller can take each number in its own digits."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any

import regex
from jsonpath_rfc9535 import JSONPathEnvironment, JSONPathError, JSONPathNode, JSONPathQuery, Parser
from jsonpath_rfc9535.function_extensions import ExpressionType, FilterFunction
from jsonpath_rfc9535.segments import JSONPathChildSegment, JSONPathRecursiveDescentSegment, JSONPathSegment
from jsonpath_rfc9535.selectors import IndexSelector, NameSelector

from proofboard.files.problems import Code, Problem, Refused, quoted
from proofboard.tables.deadline import Deadline
from proofboard.tables.paths import Location

LONGEST_PATH = 1000
MOST_STEPS = 1_000_000
MOST_REPEATS = 1000
MATCHING_SECONDS = 1

_LEVELS_PER_STEP = 8


class Finder(JSONPathEnvironment):
    """Finds paths in one document, whose numbers are numbers, as a filter needs them."""

    def __init__(self, document: Any, shown: str) -> None:
        super().__init__()
        self.parser = _CountingParser(env=self)
        self.function_extensions |= {"match": _Matches(regex.fullmatch), "search": _Matches(regex.search)}
        self._document, self._shown, self._steps = document, shown, 0
        self.deadline = Deadline(shown, "path")

    def locations(self, path: str) -> list[Location]:
        return self._found(path, slice(None))

    def has_parent(self, path: str) -> bool:
        """Whether all but the last step finds anything."""
        return bool(self._found(path, slice(-1)))

    def ends_in_a_name(self, path: str) -> bool:
        """Whether the last step is a key or a position, and so no wildcard, filter or slice."""
        last = [selector for segment in self.compile(path).segments[-1:] for selector in segment.selectors]
        return all(isinstance(selector, NameSelector | IndexSelector) for selector in last)

    def counted(self, nodes: Iterable[JSONPathNode]) -> Iterator[JSONPathNode]:
        for node in nodes:
            # Each holds its whole location, so a deep one takes more memory.
            self._steps += 1 + len(node.location) // _LEVELS_PER_STEP
            if self._steps > MOST_STEPS:
                raise _PastLimit(f"takes more than the limit of {MOST_STEPS:,} steps")
            yield node

    def _found(self, path: str, part: slice) -> list[Location]:
        try:
            if len(path) > LONGEST_PATH:
                raise _PastLimit(f"is longer than the limit of {LONGEST_PATH:,} letters")
            query = JSONPathQuery(env=self, segments=self.compile(path).segments[part])
            return [node.location for node in query.finditer(self._document)]
        except _PastLimit as limit:
            cause, remedy = f"The path {quoted(path)} {limit}.", "Name the keys on the way to the rows."
        except (JSONPathError, RecursionError, OverflowError, regex.error) as error:
            cause = f"The path {quoted(path)} cannot be followed: {error}."
            remedy = "Write a JSONPath such as $.boards[?@.name=='Main'].results."
        raise Refused(Problem(self._shown, 1, Code.INVALID, cause, remedy))


class _PastLimit(Exception):
    pass


class _Counted(JSONPathSegment):
    env: Finder

    def resolve(self, nodes: Iterable[JSONPathNode]) -> Iterable[JSONPathNode]:
        return self.env.counted(super().resolve(self.env.deadline.timed(nodes)))  # type: ignore[safe-super]


class _Child(_Counted, JSONPathChildSegment):
    pass


class _Descent(_Counted, JSONPathRecursiveDescentSegment):
    pass


class _CountingParser(Parser):
    """The paths within a filter come through here too, so their steps count."""

    def parse_query(self, *args: Any, **options: Any) -> Iterable[JSONPathSegment]:
        for segment in super().parse_query(*args, **options):
            kind = _Child if isinstance(segment, JSONPathChildSegment) else _Descent
            yield kind(env=segment.env, token=segment.token, selectors=segment.selectors)


class _Matches(FilterFunction):
    """`match()` or `search()`. The library's own have no limit of time."""

    arg_types = [ExpressionType.VALUE, ExpressionType.VALUE]  # noqa: RUF012
    return_type = ExpressionType.LOGICAL

    def __init__(self, find: Callable[..., object]) -> None:
        self._find = find

    def __call__(self, text: object, pattern: object) -> bool:
        if not isinstance(text, str) or not isinstance(pattern, str):
            return False
        try:
            return bool(self._find(_compiled(pattern), text, timeout=MATCHING_SECONDS))
        except TimeoutError:
            raise _PastLimit(
                f"has a pattern that is slower than the limit of {MATCHING_SECONDS} second"
            ) from None


@lru_cache(maxsize=16)
def _compiled(pattern: str) -> Any:
    # Compiling writes out `a{1000}` in full.
    counts = (int(count) or 1 for count in regex.findall(r"\{([0-9]+)", pattern[:LONGEST_PATH]))
    if len(pattern) > LONGEST_PATH or math.prod(counts) > MOST_REPEATS:
        raise _PastLimit(f"has a pattern past the limit of {MOST_REPEATS:,} letters or repeats")
    return regex.compile(pattern)

"""What is said of logs that are read all the same, and how a repeated notice is said once."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence

from proofboard.agents.logs.agreement import Disagreement
from proofboard.agents.logs.attempts import Agent, Attempt
from proofboard.engine.wording import first_of
from proofboard.files.problems import Code, Problem, quoted

_MOST_NAMED = 5


def pooled_without_a_model(
    logs: Mapping[str, Sequence[Attempt]], names: Mapping[Agent, str], side_of: Callable[[str], object]
) -> Iterator[Problem]:
    pools: dict[tuple[str, object], dict[str, None]] = defaultdict(dict)
    unsure = set()
    for shown, attempts in logs.items():
        for agent in {each.agent for each in attempts}:
            pools[names[agent], side_of(shown)][shown] = None
            if agent.run is not None:
                unsure.add(names[agent])
    for (name, _), (first, *others) in sorted(pools.items()):
        if others and name in unsure:
            cause = f"This log is pooled as {quoted(name)} with {first_of(others, _MOST_NAMED)}."
            remedy = (
                "They do not name their model. If it was not the same, give each alone, with its own --agent."
            )
            yield Problem(first, 1, Code.LOOKALIKE, cause, remedy)


def spelled_two_ways(logs: Iterable[tuple[str, Mapping[str, int]]]) -> Iterator[Problem]:
    """Each log comes with its agents' names, and the line where each first stands."""
    spellings: dict[str, list[str]] = defaultdict(list)
    for shown, names in logs:
        for name, line in names.items():
            if name not in (known := spellings[name.casefold()]):
                if known:
                    cause = f"The agents {quoted(known[0])} and {quoted(name)} differ only in case."
                    remedy = "They are scored apart. If they are one, spell the name one way."
                    yield Problem(shown, line, Code.LOOKALIKE, cause, remedy)
                known.append(name)


def once_each(notices: Iterable[Problem]) -> Iterator[Problem]:
    alike: dict[Hashable, list[Problem]] = defaultdict(list)
    for notice in notices:
        alike[_kind(notice)].append(notice)
    for first, *others in alike.values():
        remedy = first.remedy
        if others:
            remedy += (
                f" The like goes for {len(others) + 1:,} files in all, the last being {others[-1].path}."
            )
        yield Problem(first.path, first.line, first.code, first.cause, remedy) if others else first


def _kind(notice: Problem) -> Hashable:
    if isinstance(notice, Disagreement):
        return notice.harness, notice.agents, notice.explained, tuple(dict(notice.reasons))
    return notice.code, notice.cause, notice.remedy

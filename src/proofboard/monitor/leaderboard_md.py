"""Read LEADERBOARD.md. An unknown key gets a notice, and a known key with a bad value is refused."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from functools import partial
from typing import Any, TypeAlias

from proofboard.files.numbers import read_number
from proofboard.files.problems import Code, Problem, Refused, Unreadable, quoted, suggestion
from proofboard.files.scalars import read_flag, read_prose
from proofboard.files.text import check_lines
from proofboard.files.yaml_reader import Mapping, Node, Null, Sequence, parse_yaml
from proofboard.monitor.rules.settings import Channel, Condition, Metric, Price, Settings
from proofboard.tables import column_key

LARGEST_SPEC = 2**20
MOST_LINES = 2000
MOST_DAYS = 3660

_SECONDS = {"ms": Fraction(1, 1000), "s": Fraction(1), "m": Fraction(60), "h": Fraction(3600)}
_DURATION = re.compile(r"(.*?) ?(?:(ms)|(s)(?:ecs?|econds?)?|(m)(?:ins?|inutes?)?|(h)(?:rs?|ours?)?)?")
_CONDITION = re.compile(r"(>=|<=|==|[≥≤=<>])? *(.*)")
_SPELLINGS = {"≥": ">=", "≤": "<=", "=": "=="}
_CHANNEL = re.compile(r"[A-Za-z][\w+.-]*://\S.*|\$\{\w+\}\S*")
_HEADING = re.compile(r" {0,3}(#{1,6})\s*(.*)")
_FENCE = re.compile(r"\s*(```|~~~)")
_KEY = re.compile(r"""(\s*)["']?([A-Za-z][\w-]*(?: [\w-]+){0,3})["']? *:""")
# YAML would take `>= 0.98` for the start of a block of text, and the braces of `${NAME}` for a mapping.
_BARE_CONDITION = re.compile(r"(?<=: )(>=? *[0-9.]+ ?%?)(?= *(?:[,}#]|$))")
_BARE_IN_LIST = re.compile(r"""(?<=[\[,]) *+(?=[^\s\[\],"']*?\$\{\w+\})([^\s\[\],"']++)(?= *+(?:[,\]]|$))""")


def read_quantity(text: str) -> Fraction:
    number = Fraction(read_number(text))
    if number < 0:
        raise Unreadable(f"{quoted(text)} is below 0.", "Use 0 or more.")
    return number


def read_change(text: str) -> Fraction:
    """A share of a baseline, which may be above 100% if it says so."""
    if text.endswith("%"):
        return read_quantity(text[:-1]) / 100
    if (share := read_quantity(text)) > 1:
        raise Unreadable(
            f"{quoted(text)} is ambiguous as a rate.", f"Write {text}%, or a number from 0 to 1."
        )
    return share


def read_rate(text: str) -> Fraction:
    if (rate := read_change(text)) > 1:
        raise Unreadable(f"{quoted(text)} is above 100%.", "Write a rate such as 0.95 or 95%.")
    return rate


def read_duration(text: str) -> Fraction:
    found = _DURATION.fullmatch(text.lower())
    number, *units = found.groups() if found else (text,)
    try:
        return read_quantity(number) * _SECONDS[next(filter(None, units), "s")]
    except Unreadable as fault:
        raise Unreadable(f"{quoted(text)} is not a duration.", "Write one such as 30, 30s or 2m.") from fault


def read_days(text: str) -> int:
    days = read_quantity(re.sub(r" ?d(ays?)?$", "", text.lower()))
    if days.denominator != 1 or not 1 <= days <= MOST_DAYS:
        raise Unreadable(
            f"{quoted(text)} is not a number of days from 1 to {MOST_DAYS}.", "Write one such as 30."
        )
    return int(days)


def read_cost_baseline(text: str) -> int:
    if found := re.fullmatch(r"first[ _-](\d+)[ _-]days?[ _-]average", text.lower()):
        return read_days(found[1])
    raise Unreadable(
        f"{quoted(text)} is not a baseline.", "Write first_30_day_average, with any number of days."
    )


def read_dollars(text: str) -> Decimal:
    amount = read_quantity(text.removeprefix("$"))
    return Decimal(amount.numerator) / amount.denominator


def reader_of(metric: Metric) -> Callable[[str], Fraction]:
    if metric in (Metric.P50, Metric.P95):
        return read_duration
    return read_quantity if metric is Metric.SAFETY else read_rate


def read_condition(metric: Metric, text: str) -> Condition:
    """A bare number means "this or better"."""
    found = _CONDITION.fullmatch(text)
    sign, bound = found.groups() if found else (None, text)
    comparison = _SPELLINGS.get(sign or "", sign) or ("<=" if metric.lower_is_better else ">=")
    return Condition(comparison, reader_of(metric)(bound))


@dataclass(frozen=True, slots=True)
class _Sets:
    """A key that sets one place in `Settings`: a field, then keys within it. With none, it is prose."""

    read: Callable[[str], object]
    place: tuple[Any, ...] = ()


_Layout: TypeAlias = "dict[str, _Layout] | _Sets"


def _sets(read: Callable[[str], object], *place: object) -> _Sets:
    return _Sets(read, place)


def _goals(metric: Metric) -> "dict[str, _Layout]":
    read = reader_of(metric)
    return {
        "target": _sets(read, "targets", metric),
        "warning_threshold": _sets(read, "warning_thresholds", metric),
    }


def _tier(tier: str) -> "_Layout":
    names = {"completion": Metric.COMPLETION, "accuracy": Metric.ACCURACY, "safety": Metric.SAFETY}
    names |= {metric: metric for metric in names.values()}
    return {name: _sets(partial(read_condition, each), "tiers", tier, each) for name, each in names.items()}


_CHANNELS = _sets(read_prose, "channels")
_PRICES = _sets(read_dollars, "prices")
_SECTIONS: dict[str, "dict[str, _Layout]"] = {
    "METRICS": {
        Metric.COMPLETION: _goals(Metric.COMPLETION),
        Metric.ACCURACY: _goals(Metric.ACCURACY)
        | {"measurement": _sets(read_prose), "sample_rate": _sets(read_rate, "sample_rate")},
        Metric.COST: {
            "baseline": _sets(read_cost_baseline, "cost_baseline_days"),
            "regression_threshold": _sets(read_change, "cost_threshold"),
            "prices": _PRICES,
        },
        "latency": {
            "p50_target": _sets(read_duration, "targets", Metric.P50),
            "p95_target": _sets(read_duration, "targets", Metric.P95),
        },
        Metric.SAFETY: _goals(Metric.SAFETY),
    },
    "BENCHMARKS": {
        "leaderboard_tiers": {tier: _tier(tier) for tier in Settings().tiers},
        "baseline_days": _sets(read_days, "baseline_days"),
        "regression_threshold": _sets(read_change, "regression_threshold"),
    },
    "REPORTING": {
        "log_file": _sets(read_prose, "log_file"),
        "channels": _CHANNELS,
        "mute_noise": _sets(read_flag, "mute_noise"),
    },
}


def read_settings(text: str, shown: str) -> tuple[Settings, list[Problem]]:
    """Return the settings, and a notice for each thing that was passed over."""
    check_lines(text, shown, MOST_LINES)
    reader = _Reader(shown)
    for block in _blocks(text):
        reader.block(block)
    if reader.problems:
        raise Refused(*reader.problems)
    return Settings(**reader.fields), reader.notices


@dataclass(slots=True)
class Block:
    """One top-level key and the lines below it. `section` is None outside the known sections."""

    section: str | None
    key: str
    line: int
    indent: int
    lines: list[str] = field(default_factory=list)

    def yaml(self) -> str:
        """The block on the same lines as in the file, so that a problem's line is the file's."""
        lines = (_BARE_IN_LIST.sub(r' "\1"', _BARE_CONDITION.sub(r'"\1"', line)) for line in self.lines)
        return "\n" * (self.line - 1) + "\n".join(lines)

    def takes(self, line: str) -> bool:
        bare = line.strip()
        if not bare or bare.startswith(("#", "]", "}")):
            return True
        indent = len(line) - len(line.lstrip())
        # YAML lets a list stand level with its key. After a key that has its value, a list is prose.
        opens = self.lines[0].partition("#")[0].rstrip().endswith(":")
        return indent > self.indent or (
            indent == self.indent and bare.startswith("- ") and self._is_list(opens)
        )

    def _is_list(self, opens: bool) -> bool:
        below = (line for line in self.lines[1:] if line.strip() and not line.lstrip().startswith("#"))
        return opens and next(below, " " * self.indent + "- ").startswith(" " * self.indent + "- ")


class _Reader:
    def __init__(self, shown: str) -> None:
        defaults = Settings()
        self.fields: dict[str, Any] = {
            "targets": dict(defaults.targets),
            "warning_thresholds": dict(defaults.warning_thresholds),
            "tiers": {tier: dict(conditions) for tier, conditions in defaults.tiers.items()},
        }
        self.problems: list[Problem] = []
        self.notices: list[Problem] = []
        self._shown = shown
        self._lines: dict[tuple[Any, ...], int] = {}

    def block(self, block: Block) -> None:
        layout = _SECTIONS.get(block.section or "", {})
        home = next((section for section, keys in _SECTIONS.items() if block.key in keys), None)
        if block.key in layout:
            try:
                self._value(layout[block.key], block.key, self._below(block), block.line)
            except Refused as refusal:
                secret = layout[block.key] is _CHANNELS
                self.problems += map(_unquoting, refusal.problems) if secret else refusal.problems
        elif home:
            self._pass_over(block.key, block.line, f"Move it under `## {home}`.")
        elif layout:
            self._unknown(block.key, block.line, layout)

    def _below(self, block: Block) -> Node:
        tree = parse_yaml(block.yaml(), self._shown)
        if not isinstance(tree, Mapping):
            cause = f"`{block.key}` has no space after its colon."
            raise Refused(Problem(self._shown, block.line, Code.INVALID, cause, "Write `key: value`."))
        below: Node = next(iter(tree.values()))
        return below

    def _value(self, layout: _Layout, key: str, node: Node, line: int) -> None:
        try:
            if isinstance(node, Null):
                return
            if isinstance(layout, _Sets):
                self._set(layout, node, line)
            elif not isinstance(node, Mapping):
                raise Unreadable("It needs keys of its own.", f"Indent these below it: {', '.join(layout)}.")
            else:
                self._keys(layout, node)
        except Unreadable as fault:
            self.problems.append(
                Problem(self._shown, line, fault.code, f"`{key}`: {fault.cause}", fault.remedy)
            )

    def _keys(self, layout: "dict[str, _Layout]", node: Mapping) -> None:
        for typed, below in node.items():
            if (key := column_key(typed)) in layout:
                self._value(layout[key], key, below, node.lines[typed])
            else:
                self._unknown(key, node.lines[typed], layout)

    def _set(self, sets: _Sets, node: Node, line: int) -> None:
        if not sets.place:
            return
        if sets.place in self._lines:
            raise Unreadable(f"This is also set on line {self._lines[sets.place]}.", "Keep one of the two.")
        self._lines[sets.place] = line
        if sets is _CHANNELS:
            value: object = _channels(node, line)
        elif sets is _PRICES:
            value = self._prices(node)
        elif isinstance(node, str):
            value = sets.read(node.strip())
        else:
            raise Unreadable("It takes a single value.", "Write it after the colon.")
        holder = self.fields
        for step in sets.place[:-1]:
            holder = holder[step]
        holder[sets.place[-1]] = value

    def _prices(self, node: Node) -> dict[str, Price]:
        example = "Write a line such as `atlas-2: {input: 3, output: 15}`, in dollars a million tokens."
        if not isinstance(node, Mapping):
            raise Unreadable("It needs a key for each model.", example)
        prices = {}
        for typed, below in node.items():
            model, line, faults = typed.strip().casefold(), node.lines[typed], len(self.problems)
            rates = self.fields.setdefault("prices", {}).setdefault(model, {})
            layout: _Layout = {key: _sets(read_dollars, "prices", model, key) for key in Price._fields}
            self._value(layout, typed, below, line)
            if "input" in rates:
                prices[model] = Price(**rates)
            elif len(self.problems) == faults:
                cause = f"{quoted(typed)} has no price for `input`."
                self.problems.append(Problem(self._shown, line, Code.INVALID, cause, example))
        return prices

    def _unknown(self, key: str, line: int, layout: "dict[str, _Layout]") -> None:
        self._pass_over(
            key, line, f"{suggestion(key, map(str, layout))}The keys here are: {', '.join(layout)}."
        )

    def _pass_over(self, key: str, line: int, remedy: str) -> None:
        self.notices.append(
            Problem(self._shown, line, Code.IGNORED, f"{quoted(key)} has no effect here.", remedy)
        )


def _unquoting(problem: Problem) -> Problem:
    """What the YAML reader says may quote the line, and with it a secret."""
    remedy = 'Write `channels:`, and below it a line such as - "slack://${SLACK_TOKEN}" for each.'
    return replace(problem, cause="`channels` is not a YAML list of URLs.", remedy=remedy)


def _channels(node: Node, line: int) -> tuple[Channel, ...]:
    typed: list[tuple[Any, int]]
    typed = list(zip(node, node.lines, strict=True)) if isinstance(node, Sequence) else [(node, line)]
    for url, at in typed:
        if not isinstance(url, str) or not _CHANNEL.fullmatch(url.strip()):
            # It is never quoted: a mistyped address may still hold its secret.
            cause = f"The channel on line {at} is not an Apprise URL."
            raise Unreadable(cause, "Write one such as slack://${SLACK_TOKEN}, with secrets as ${NAME}.")
    return tuple(Channel(url.strip(), at) for url, at in typed)


def _blocks(text: str) -> Iterator[Block]:
    """Find the YAML in a Markdown file that also has titles, quotes, rules, fences and prose."""
    section: str | None = None
    block: Block | None = None
    fenced = False
    for number, line in enumerate(text.replace("\xa0", " ").split("\n"), 1):
        heading = _HEADING.fullmatch(line)
        title = re.sub(r"[^A-Z]", "", heading[2].upper()) if heading else ""
        if _FENCE.match(line):
            fenced, line = not fenced, ""
        # One `#` is a comment as often as a title, and inside a fence so are two.
        starts_section = bool(heading) and (title in _SECTIONS or (line.startswith("## ") and not fenced))
        if block and not starts_section and block.takes(line):
            block.lines.append(line)
            continue
        if block:
            yield block
            block = None
        if starts_section:
            section = title if title in _SECTIONS else None
        elif key := _KEY.match(line):
            block = Block(section, column_key(key[2]), number, len(key[1]), [line])
    if block:
        yield block

"""One file of `data/methodology/`: the rules between its keys, and its canonical form."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from pathlib import PurePosixPath

from proofboard.engine.canonical import Json
from proofboard.engine.decode import decode_methodology
from proofboard.engine.methodology import Methodology
from proofboard.engine.views import CUSTOM, OVERALL
from proofboard.evidence.layout import schema_of
from proofboard.files.problems import Code, Problem, Refused, Unreadable, quoted, suggestion
from proofboard.files.schema import conform
from proofboard.files.yaml_reader import Mapping, Node

MOST_ENTRIES = 2000
MOST_DIGITS_IN_ALL = 10_000

_SECTIONS = ("evaluators", "parts", "tests", "side_boards", "presets")

_Faults = Iterator[tuple[int, Unreadable]]


@dataclass(frozen=True, slots=True)
class MethodologyFile:
    path: str
    document: Json
    methodology: Methodology


def read_methodology(tree: Node, path: str) -> MethodologyFile:
    problems: list[Problem] = []
    fields = conform(tree, schema_of("methodology"), path, problems)
    if fields is not None:
        for section in ("evaluators", "parts", "tests"):
            fields.setdefault(section, {})  # A board of agents alone has none.
        for check in (_size, _tests, _unbounded, _parts, _side_boards, _presets):
            problems += (fault.at(path, line) for line, fault in check(fields))
        if fields["version"] != PurePosixPath(path).stem.lower():
            cause = f"The version is {quoted(fields['version'])}, which is not the file's name."
            problems.append(
                Problem(path, fields.lines["version"], Code.INVALID, cause, "Make them the same.")
            )
    if fields is None or problems:
        raise Refused(*problems)
    document = _canonical(fields)
    return MethodologyFile(path, document, decode_methodology(document))


def _unknown(kind: str, name: str, known: Mapping) -> Unreadable:
    remedy = f"{suggestion(name, known)}Use one under `{kind}s`, or add it there."
    return Unreadable(f"This methodology has no {kind} {quoted(name)}.", remedy, Code.UNKNOWN)


def _size(fields: Mapping) -> _Faults:
    for section in _SECTIONS:
        if len(fields.get(section, ())) > MOST_ENTRIES:
            cause = f"`{section}` has more entries than the limit of {MOST_ENTRIES:,}."
            yield fields.lines[section], Unreadable(cause, "Split the board into several.")
    if sum(map(_digits, set(_divisors(fields)))) > MOST_DIGITS_IN_ALL:
        cause = f"The weights and scales have more digits in all than the limit of {MOST_DIGITS_IN_ALL:,}."
        yield fields.line, Unreadable(cause, "Round them, and use no large exponent.")


def _divisors(fields: Mapping) -> Iterator[str]:
    """What a score is divided by. Its exact fraction can be as long as all of these together."""
    for entry in (*fields["parts"].values(), *fields["tests"].values()):
        yield from entry.get("scale", {}).values()
        yield entry.get("weight", "1")
    for preset in fields.get("presets", {}).values():
        yield from preset["weights"].values()


def _digits(number: str) -> int:
    """How many it takes to write `number` with no exponent."""
    return sum(map(str.isdigit, f"{Decimal(number):f}"))


def _tests(fields: Mapping) -> _Faults:
    for test in fields["tests"].values():
        for kind in ("evaluator", "part"):
            if kind in test and test[kind] not in fields[f"{kind}s"]:
                yield test.lines[kind], _unknown(kind, test[kind], fields[f"{kind}s"])
        if "scale" in test and Fraction(test["scale"]["worst"]) == Fraction(test["scale"]["best"]):
            yield test.lines["scale"], Unreadable("`worst` equals `best`.", "Give the two ends of the range.")


def _unbounded(fields: Mapping) -> _Faults:
    """A value with no scale can only be averaged with others of its kind."""
    tests = fields["tests"]
    for test in (test for test in tests.values() if "better" in test):
        if "unit" in test or "scale" in test:
            cause = "`better` is for a test with no `unit` and no `scale`."
            yield test.lines["better"], Unreadable(cause, "Keep one. A scale has its worst value first.")
        elif not fields.get("own_unit"):
            cause = "A test with no scale has no figure out of 100."
            yield test.lines["better"], Unreadable(cause, "Add `own_unit: true` to the methodology.")
    score = [name for name, test in tests.items() if "part" in test]
    for view in (score, *(board["tests"] for board in fields.get("side_boards", {}).values())):
        kinds = {tests[name].get("better"): name for name in view if name in tests}
        if len(kinds) > 1:
            one, other, *_ = sorted(kinds.values(), key=lambda name: "better" not in tests[name])
            cause = f"{one} has no scale, so it cannot be added up with {other}."
            yield tests[one].lines["better"], Unreadable(cause, "Give it a `scale`, with a worst and a best.")


def _parts(fields: Mapping) -> _Faults:
    parts, tested = fields["parts"], {test.get("part") for test in fields["tests"].values()}
    for part in parts.keys() - tested:
        yield parts.lines[part], Unreadable(f"No test has `part: {part}`.", "Give it a test, or remove it.")
    taken = {OVERALL, CUSTOM}
    for views in (parts, fields.get("side_boards", {})):
        for view in views:
            if view in taken:
                cause = f"The id {quoted(view)} already names a view of the board."
                yield views.lines[view], Unreadable(cause, "Choose another id.")
            taken.add(view)


def _side_boards(fields: Mapping) -> _Faults:
    for board in fields.get("side_boards", {}).values():
        for test, line in zip(board["tests"], board["tests"].lines, strict=True):
            if test not in fields["tests"]:
                yield line, _unknown("test", test, fields["tests"])


def _presets(fields: Mapping) -> _Faults:
    for preset in fields.get("presets", {}).values():
        weights = preset["weights"]
        for part in weights.keys() - fields["parts"].keys():
            yield weights.lines[part], _unknown("part", part, fields["parts"])
        if not any(map(Fraction, weights.values())):
            yield (
                weights.line,
                Unreadable("Every weight of this preset is 0.", "Give a part a weight above 0."),
            )


def _canonical(fields: Mapping) -> Json:
    """Canonical JSON sorts its keys, so whatever has an order becomes a list."""
    document = dict(fields)
    for section in _SECTIONS:
        if section in fields:
            document[section] = [{"id": name, **entry} for name, entry in fields[section].items()]
    for test in document["tests"]:
        if "components" in test:
            test["components"] = [
                {"group": name, "names": names} for name, names in test["components"].items()
            ]
    return document

"""JUnit XML, as pytest, Surefire and most other test runners write it. A test case is a trial."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import islice
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl, Locator

from proofboard.agents.logs.attempts import (
    Agent,
    Amounts,
    Attempt,
    Batch,
    Counts,
    Evaluation,
    Reason,
    effort_in,
    settings_in,
)
from proofboard.agents.logs.documents import amount, count, not_whole, number
from proofboard.engine.fitness.suite import RELIABLE_OVER
from proofboard.files.problems import Code, Refused, Unreadable, quoted
from proofboard.files.text import too_many

MOST_TAGS = 2_000_000
MOST_ATTRIBUTES = 4_000_000
DEEPEST = 100

_START = re.compile(
    r"\s*+(?:<\?.*?\?>\s*+|<!--.*?-->\s*+)*+<(?:!DOCTYPE\s++(?i:(?!html))|testsuites?[\s>/])", re.DOTALL
)
_ATTRIBUTE = re.compile(r"""=\s*+["']""")
_PROPERTIES = ("agent", "model", "scaffold", "reasoning_effort", "tokens", "usd")
_OUTCOMES = ("failure", "error", "skipped")
_RERUNS = ("flakyFailure", "flakyError", "rerunFailure", "rerunError")
# How pytest-repeat numbers a test: `name[2-3]` or `name[parameter-2-3]`.
_REPEAT = re.compile(r"(?:\[|-)([0-9]{1,6})-([0-9]{1,6})\]$")
_FEWEST_REPEATS = RELIABLE_OVER  # Fewer would measure nothing.
# A suite's totals, each with the attributes that add up to it.
_TOTALS = {
    "tests": ("tests",),
    "failure": ("failures",),
    "error": ("errors",),
    "skipped": ("skipped", "skips", "disabled"),
}


@dataclass(slots=True)
class _Element:
    """A suite or a case. `marks` has the tag and the message of each outcome and rerun in it."""

    line: int
    attributes: dict[str, str]
    properties: dict[str, str] = field(default_factory=dict)
    marks: list[tuple[str, str]] = field(default_factory=list)
    cases: list["_Element"] = field(default_factory=list)
    suites: list["_Element"] = field(default_factory=list)

    @property
    def test(self) -> tuple[str, str]:
        return self.attributes.get("classname", ""), self.attributes.get("name", "")

    @property
    def ran(self) -> bool:
        return not self.messages("skipped") and self.attributes.get("status") not in ("notrun", "disabled")

    def messages(self, *tags: str) -> list[str]:
        return [message or tag for tag, message in self.marks if tag in tags]


def is_report(text: str) -> bool:
    return bool(_START.match(text)) and "<testsuite" in text


def read_report(text: str, shown: str, tasks: Collection[str] | None) -> Batch:
    report = sha256(text.encode()).hexdigest()[:12]
    attempts: list[Attempt] = []
    suites = _suites_in(text, shown)
    known = {task.casefold() for task in tasks or ()}
    repeats: dict[str, str] = {}
    for suite in suites:
        names = _without_repeats(suite, known)
        repeats |= {name: task for (_, name), task in names.items() if name != task}
        for case, earlier in _final_cases(suite):
            try:
                attempt = _attempt(case, suite, names[case.test], f"{report}/{len(attempts) + 1}")
            except Unreadable as fault:
                raise Refused(fault.at(shown, case.line)) from None
            attempts += attempt.after(earlier + case.messages(*_RERUNS))
    doubts = [_taken_for_repeats(*next(iter(repeats.items())))] if repeats and tasks is None else []
    return Batch("The report", attempts, _stated(suites), doubts)


def _taken_for_repeats(name: str, task: str) -> Unreadable:
    cause = f"Cases such as {quoted(name)} were taken for repeats of one task, {quoted(task)}."
    remedy = "If the numbers are parameters, give each case's full name as a task in the suite."
    return Unreadable(cause, remedy, Code.LOOKALIKE)


def _stated(suites: Sequence[_Element]) -> Counts | None:
    """The first of the suites holds all the others."""
    if not any("tests" in suite.attributes for suite in suites):
        return None
    tests, failures, errors, skipped = (_total(suites[0], kind) for kind in _TOTALS)
    return Counts(tests - skipped - failures - errors, tests - skipped)


def _total(suite: _Element, kind: str) -> int:
    """What the suite states, or else the sum of what is in it. Runners often state only some totals."""
    stated = [found for key in _TOTALS[kind] if (found := number(suite.attributes.get(key))) is not None]
    # An outer suite may state the disabled and be silent on the skipped.
    if stated and (kind != "skipped" or "skipped" in suite.attributes or not suite.suites):
        return int(sum(stated))
    own = (
        kind == "tests" or (not case.ran if kind == "skipped" else bool(case.messages(kind)))
        for case in suite.cases
    )
    return sum(own) + sum(_total(inner, kind) for inner in suite.suites)


def _attempt(case: _Element, suite: _Element, task: str, trial: str) -> Attempt:
    about = suite.properties | case.properties
    group = case.test[0] or suite.attributes.get("name", "")
    ran, name = case.ran, about.get("agent") or about.get("model", "")
    used = case.properties.get("tokens"), case.attributes.get("time"), case.properties.get("usd")
    return Attempt(
        Agent(name, about.get("scaffold", ""), effort_in(about), settings_in({"model": about.get("model")})),
        Evaluation(group),
        task,
        trial,
        score=ran and not case.messages(*_OUTCOMES),
        amounts=Amounts(*map(amount, used)) if ran else Amounts(),
        error=next(iter(case.messages("error")), None) if ran else "skipped",
        question=group,
        line=case.line,
        odd=Reason.SKIPPED if not ran else Reason.TEARDOWN if _failed_in_teardown(case) else None,
    )


def _final_cases(suite: _Element) -> Iterator[tuple[_Element, list[str]]]:
    """Each trial, with the errors of the attempts before it.

    pytest writes an attempt that failed and was run again as a bare case, which looks like a pass and is
    left out of the suite's count. A failure and then an error in its teardown are two cases of one trial.
    """
    if suite.attributes.get("name") != "pytest":
        yield from ((case, []) for case in suite.cases)
        return
    counted = len(suite.cases) + sum(map(_failed_in_teardown, suite.cases))
    has_reruns = 0 < count(suite.attributes.get("tests")) < counted
    by_test = defaultdict(list)
    for case in suite.cases:
        by_test[case.test].append(case)
    for cases in by_test.values():
        if len(cases) > 1 and _failed_in_teardown(cases[-1]) and cases[-2].messages("failure"):
            cases[-1].marks += cases.pop(-2).marks
        reruns = [case for case in cases[:-1] if has_reruns and not case.marks]
        yield from ((case, []) for case in cases[:-1] if case.marks or not has_reruns)
        yield cases[-1], ["failure"] * len(reruns)


def _failed_in_teardown(case: _Element) -> bool:
    return any(message.startswith("failed on teardown") for message in case.messages("error"))


def _without_repeats(suite: _Element, known: Collection[str]) -> dict[tuple[str, str], str]:
    """Each test's task. `add[1-2]` may be a repeat or two parameters, so the `known` tasks decide.

    Otherwise they are repeats only if every case of the test is in a whole series, and all of one length.
    """
    names = {case.test: case.test[1] for case in suite.cases}
    series = defaultdict(list)
    for group, name in names:
        found = _REPEAT.search(name)
        stem = name[: found.start()] + ("]" if found[0].startswith("-") else "") if found else name
        series[group, stem, int(found[2]) if found else 0].append((int(found[1]) if found else 0, name))
    whole = {
        key: key[2] == len(repeats) and {nth for nth, _ in repeats} == set(range(1, key[2] + 1))
        for key, repeats in series.items()
    }
    lengths = defaultdict(set)
    for (group, stem, length), is_whole in whole.items():
        lengths[group, stem.partition("[")[0]].add(length if is_whole else 0)

    def is_known(group: str, task: str) -> bool:
        return (
            task.casefold() in known or f"{group or suite.attributes.get('name')}/{task}".casefold() in known
        )

    for (group, stem, length), repeats in series.items():
        seem_so = length >= _FEWEST_REPEATS and lengths[group, stem.partition("[")[0]] == {length}
        if whole[group, stem, length] and (seem_so or is_known(group, stem)):
            names |= {(group, name): stem for _, name in repeats if not is_known(group, name)}
    return names


def _suites_in(text: str, shown: str) -> list[_Element]:
    from defusedxml import DTDForbidden, expatreader  # It brings urllib, which other logs need not wait for.

    if text.count("<") > MOST_TAGS:
        raise too_many(MOST_TAGS, "tags", shown)
    if next(islice(_ATTRIBUTE.finditer(text), MOST_ATTRIBUTES, None), None):
        raise too_many(MOST_ATTRIBUTES, "attributes", shown)
    parser = expatreader.create_parser(forbid_dtd=True)
    parser.setContentHandler(report := _Report(parser))
    try:
        parser.feed(text)
        parser.close()
    except SAXParseException as error:
        fault = not_whole("XML", error.getMessage())
    except DTDForbidden:
        cause = "The XML declares a document type, whose entities could fill the memory or read files."
        fault = Unreadable(cause, "Delete the <!DOCTYPE …>: no test runner needs one.")
    except Unreadable as error:
        fault = error
    else:
        return report.suites
    raise Refused(fault.at(shown, report.line))


class _Report(ContentHandler):
    """Gathers the suites, and keeps none of the text."""

    def __init__(self, place: Locator) -> None:
        self.suites: list[_Element] = []
        self._place = place
        self._open: list[tuple[_Element, _Element]] = []  # the nearest suite, and the nearest suite or case

    @property
    def line(self) -> int:
        return self._place.getLineNumber() or 1

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802
        if len(self._open) == DEEPEST:
            raise Unreadable(f"The XML is nested deeper than the limit of {DEEPEST} levels.", "Flatten it.")
        if name == "testsuite" or not self._open:
            inherited = dict(self._open[-1][0].properties) if self._open else {}
            self.suites.append(suite := _Element(self.line, dict(attrs.items()), inherited))
            holder = suite
            if self._open:
                self._open[-1][0].suites.append(suite)
        else:
            suite, holder = self._open[-1]
        if name == "testcase":
            suite.cases.append(holder := _Element(self.line, dict(attrs.items())))
        elif name == "property" and (key := attrs.get("name", "").strip().lower()) in _PROPERTIES:
            holder.properties[key] = attrs.get("value", "")
        elif name in _OUTCOMES or name in _RERUNS:
            holder.marks.append((name, attrs.get("message", "")))
        self._open.append((suite, holder))

    def endElement(self, name: str) -> None:  # noqa: N802
        self._open.pop()

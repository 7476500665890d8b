"""JUnit XML, as pytest, Surefire and most other test runners write it. A test case is a trial."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import islice
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl, Locator

from proofboard.agents.logs.attempts import Agent, Amounts, Attempt, Evaluation, effort_in
from proofboard.agents.logs.documents import amount, count, not_whole
from proofboard.files.problems import Refused, Unreadable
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


@dataclass(slots=True)
class _Element:
    """A suite or a case. `marks` has the tag and the message of each outcome and rerun in it."""

    line: int
    attributes: dict[str, str]
    properties: dict[str, str] = field(default_factory=dict)
    marks: list[tuple[str, str]] = field(default_factory=list)
    cases: list["_Element"] = field(default_factory=list)

    @property
    def test(self) -> tuple[str, str]:
        return self.attributes.get("classname", ""), self.attributes.get("name", "")

    def messages(self, *tags: str) -> list[str]:
        return [message or tag for tag, message in self.marks if tag in tags]


def is_report(text: str) -> bool:
    return bool(_START.match(text)) and "<testsuite" in text


def read_report(text: str, shown: str) -> list[Attempt]:
    report = sha256(text.encode()).hexdigest()[:12]
    attempts: list[Attempt] = []
    for suite in _suites_in(text, shown):
        names = _without_repeats([case.test for case in suite.cases])
        for case, earlier in _final_cases(suite):
            try:
                attempt = _attempt(case, suite, names[case.test], f"{report}/{len(attempts) + 1}")
            except Unreadable as fault:
                raise Refused(fault.at(shown, case.line)) from None
            attempts += attempt.after(earlier + case.messages(*_RERUNS))
    return attempts


def _attempt(case: _Element, suite: _Element, task: str, trial: str) -> Attempt:
    about = suite.properties | case.properties
    group = case.test[0] or suite.attributes.get("name", "")
    ran = not case.messages("skipped") and case.attributes.get("status") not in ("notrun", "disabled")
    used = case.properties.get("tokens"), case.attributes.get("time"), case.properties.get("usd")
    return Attempt(
        Agent(about.get("agent") or about.get("model", ""), about.get("scaffold", ""), effort_in(about)),
        Evaluation(group),
        task,
        trial,
        score=not case.messages(*_OUTCOMES),
        amounts=Amounts(*map(amount, used)) if ran else Amounts(),
        error=next(iter(case.messages("error")), None) if ran else "skipped",
        question=group,
        line=case.line,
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


def _without_repeats(tests: Sequence[tuple[str, str]]) -> dict[tuple[str, str], str]:
    """Each test's task. Numbers are taken for repeats only if all from the first to the last are there."""
    names = {test: test[1] for test in tests}
    series = defaultdict(list)
    for group, name in names:
        if found := _REPEAT.search(name):
            stem = name[: found.start()] + ("]" if found[0].startswith("-") else "")
            series[group, stem, int(found[2])].append((int(found[1]), name))
    for (group, stem, length), repeats in series.items():
        if 1 < length == len(repeats) and {nth for nth, _ in repeats} == set(range(1, length + 1)):
            names |= {(group, name): stem for _, name in repeats}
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

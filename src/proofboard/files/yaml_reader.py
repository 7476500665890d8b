"""YAML as text with line numbers.

The tree is built from the parser's events, so no scalar is ever taken for a number, a date or a
truth value, and the limits hold before any memory is spent.
"""

import json
import re
from collections.abc import Callable
from typing import Any, TypeAlias

import yaml

from proofboard.files.problems import Code, Problem, Refused, quoted
from proofboard.files.text import uncollected

DEEPEST = 64
MOST_VALUES = 4_000_000
MOST_ALIASED_VALUES = 1_000_000

# A list or mapping takes about the memory of this many scalars, and a scalar one for every 32 letters.
_CONTAINER_COST = 4
_LETTERS_PER_VALUE = 32
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_HARMLESS_TAG = re.compile(r"!|tag:yaml\.org,2002:(str|int|float|bool|null|timestamp|map|seq)")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_JSON_LITERAL = re.compile(r"true|false|-?(0|[1-9][0-9]{0,30})(\.[0-9]{1,30})?([eE][+-]?[0-9]{1,2})?")
Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Null(str):
    """An unquoted `null`, `~` or nothing at all. It keeps its letters, as every scalar does."""

    __slots__ = ()


class Quoted(str):
    """A scalar in quotes. Only where YAML stands for JSON does that make a difference."""

    __slots__ = ()


class Mapping(dict[str, Any]):
    __slots__ = ("line", "lines")

    def __init__(self, line: int) -> None:
        self.line = line
        self.lines: dict[str, int] = {}

    def line_of(self, key: str) -> int:
        return self.lines.get(key, self.line)


class Sequence(list[Any]):
    __slots__ = ("line", "lines")

    def __init__(self, line: int) -> None:
        self.line = line
        self.lines: list[int] = []


Node: TypeAlias = str | Mapping | Sequence


def parse_yaml(text: str, shown: str) -> Node:
    """Parse one YAML document. An empty one is `Null`."""
    if unprintable := _UNPRINTABLE.search(text):
        line = text.count("\n", 0, unprintable.start()) + 1
        cause = f"The file holds the control character U+{ord(unprintable[0]):04X}."
        raise Refused(Problem(shown, line, Code.INVALID, cause, "Remove it, and save the file as UTF-8."))
    try:
        with uncollected():
            return _Builder(Loader(text).get_event, shown).document()
    except yaml.MarkedYAMLError as error:
        raise Refused(_syntax_problem(error, text, shown)) from error


def as_json(node: Node) -> str:
    """Spell a tree as JSON. An unquoted scalar that JSON would take for a number or a word stays one."""
    if isinstance(node, Mapping):
        return "{" + ",".join(f"{json.dumps(key)}:{as_json(node[key])}" for key in sorted(node)) + "}"
    if isinstance(node, Sequence):
        return "[" + ",".join(map(as_json, node)) + "]"
    if isinstance(node, Null):
        return "null"
    return node if not isinstance(node, Quoted) and _JSON_LITERAL.fullmatch(node) else json.dumps(node)


def _syntax_problem(error: yaml.MarkedYAMLError, text: str, shown: str) -> Problem:
    lines = text.split("\n")
    mark = error.problem_mark or error.context_mark
    line = min(mark.line + 1, len(lines)) if mark else 1
    if "nesting depth" in str(error.problem):  # The parser looks ahead, and may meet its own limit first.
        return _too_deep(shown, line)
    cause = f"This is not valid YAML: {error.problem}"
    if error.context and error.context_mark:
        cause += f" ({error.context} from line {error.context_mark.line + 1})"
    remedy = "Check the indentation and brackets, and put text that has `: `, `#` or `,` in double quotes."
    if re.search(r"^(<{7}|>{7}) ", text, re.MULTILINE):
        remedy = "The file holds a merge conflict. Resolve it."
    elif lines[line - 1].startswith("```"):
        remedy = "Remove the ``` lines that came with the pasted text."
    elif re.match(r" *\t", lines[line - 1]):
        remedy = "Indent with plain spaces: this line has a tab."
    elif odd := re.search(r"^ *\xa0|:\xa0", text, re.MULTILINE):
        odd_line = text.count("\n", 0, odd.start()) + 1
        remedy = f"Use plain spaces: line {odd_line} has a no-break space."
    return Problem(shown, line, Code.INVALID, cause + ".", remedy)


def _too_deep(shown: str, line: int) -> Problem:
    cause = f"Lists and mappings are nested deeper than the limit of {DEEPEST}."
    return Problem(shown, line, Code.INVALID, cause, "Check the brackets and the indentation.")


class _Builder:
    def __init__(self, next_event: Callable[[], Any], shown: str) -> None:
        self._next = next_event
        self._shown = shown
        self._anchors: dict[str, Node] = {}
        self._values = 0
        self._aliased = 0
        self._repeats: list[Problem] = []

    def document(self) -> Node:
        found: Node = Null()
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if not isinstance(event, yaml.DocumentStartEvent):
                continue
            node = self._node(self._next(), 0)
            if isinstance(found, Null):
                found = node
            elif not isinstance(node, Null):
                raise self._refuse(event, "A second YAML document starts here.", "Give each its own file.")
        if self._repeats:
            raise Refused(*self._repeats)
        return found

    def _node(self, event: Any, depth: int) -> Node:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event, depth)
        node: Node
        if kind is yaml.ScalarEvent:
            node = (
                Quoted(event.value)
                if event.style
                else Null(event.value)
                if event.value in _NULLS
                else event.value
            )
            self._values += 1
        elif depth >= DEEPEST:
            raise Refused(_too_deep(self._shown, event.start_mark.line + 1))
        else:
            self._values += _CONTAINER_COST
            node = (self._mapping if kind is yaml.MappingStartEvent else self._sequence)(event, depth + 1)
        if self._values > MOST_VALUES:
            cause = f"The file holds more than the limit of {MOST_VALUES:,} values."
            raise self._refuse(event, cause, "Split it into smaller files.")
        if event.tag and not _HARMLESS_TAG.fullmatch(event.tag):
            cause = f"The tag {quoted(event.tag)} has no meaning here."
            raise self._refuse(event, cause, "Remove it, or put text that starts with `!` in quotes.")
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _sequence(self, start: Any, depth: int) -> Sequence:
        sequence = Sequence(start.start_mark.line + 1)
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            sequence.lines.append(event.start_mark.line + 1)
            sequence.append(self._node(event, depth))
        return sequence

    def _mapping(self, start: Any, depth: int) -> Mapping:
        mapping = Mapping(start.start_mark.line + 1)
        lines, merge = mapping.lines, None
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key, line = self._node(event, depth), event.start_mark.line + 1
            if not isinstance(key, str):
                raise self._refuse(event, "A key is a list or a mapping.", "Put the text in double quotes.")
            if key in lines and len(self._repeats) < 100:
                cause = f"The key {quoted(key)} is repeated: it is also on line {lines[key]}."
                self._repeats.append(Problem(self._shown, line, Code.INVALID, cause, "Keep one of the two."))
            mapping[key], lines[key] = self._node(self._next(), depth), line
            if key == "<<" and not getattr(event, "style", None):
                merge = event
        if merge is not None:
            self._merge(mapping, merge)
        return mapping

    def _merge(self, mapping: Mapping, event: Any) -> None:
        merged, line = mapping.pop("<<"), mapping.lines.pop("<<")
        for other in merged if isinstance(merged, Sequence) else [merged]:
            if not isinstance(other, Mapping):
                raise self._refuse(event, "`<<` merges only mappings.", "Point it at a mapping's anchor.")
            for key, value in other.items():
                if key not in mapping:
                    mapping[key], mapping.lines[key] = value, line

    def _alias(self, event: Any, depth: int) -> Node:
        if event.anchor not in self._anchors:
            cause = f"No finished anchor is named {quoted(event.anchor)}."
            raise self._refuse(event, cause, "Define it above, or put text that starts with `*` in quotes.")
        self._charge(self._anchors[event.anchor], event, depth)
        return self._anchors[event.anchor]

    def _charge(self, node: Node, event: Any, depth: int) -> None:
        """Count what an alias stands for, since every later step sees it written out."""
        if isinstance(node, str):
            self._aliased += 1 + len(node) // _LETTERS_PER_VALUE
        elif depth >= DEEPEST:
            raise Refused(_too_deep(self._shown, event.start_mark.line + 1))
        else:
            self._aliased += _CONTAINER_COST
            for child in [*node, *node.values()] if isinstance(node, Mapping) else node:
                self._charge(child, event, depth + 1)
        if self._aliased > MOST_ALIASED_VALUES:
            cause = f"The aliases expand to more than the limit of {MOST_ALIASED_VALUES:,} values."
            raise self._refuse(event, cause, "Write the values out, in smaller files.")

    def _refuse(self, event: Any, cause: str, remedy: str) -> Refused:
        return Refused(Problem(self._shown, event.start_mark.line + 1, Code.INVALID, cause, remedy))

"""Write and edit YAML that people also edit: comments stay, and no scalar is ever reinterpreted.

Entries are added and removed as whole lines, which leaves every other line as it is. A list in
brackets, or a file with aliases, goes through ruamel.yaml instead, which is far slower.
"""

import io
import json
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from operator import getitem
from typing import Any, NamedTuple, TypeAlias

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from proofboard.files.problems import Code, Problem, Refused
from proofboard.files.yaml_reader import Loader

_LONGEST_LINE = 240
_LONGEST_KEY = 1000  # YAML wants a `?` before a key of over 1,024 characters.
_BARE = re.compile(r"[-+.]?\w[\w.:%+-]*(?<!:)", re.ASCII)
_ESCAPED_BEYOND_JSON = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_PLAIN = re.compile(r"[A-Za-z][\w.@/()+ -]*(?<! )|https?://[\w./%~+-]+", re.ASCII)
_SPECIAL_WORDS = frozenset({"y", "n", "yes", "no", "on", "off", "true", "false", "null"})


@dataclass(frozen=True, slots=True)
class Bare:
    """A number, date or truth value, to be written in exactly these characters and unquoted."""

    text: str


Content: TypeAlias = "str | Bare | Sequence[Content] | Mapping[str, Content]"
Entries: TypeAlias = Sequence[Content] | Mapping[str, Content]
Place: TypeAlias = tuple[str | int, ...]  # the keys and positions that lead to an item of a list


class _TextResolver(VersionedResolver):
    """Leaves plain scalars as text, so that `4.10` is written back as `4.10`."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        if kind is ScalarNode and value not in ("", "<<"):
            return self.DEFAULT_SCALAR_TAG
        return super().resolve(kind, value, implicit)


def _yaml() -> YAML:
    editor = YAML()
    editor.Resolver = _TextResolver
    editor.preserve_quotes = True
    editor.width = 1 << 20
    editor.indent(mapping=2, sequence=4, offset=2)
    return editor


def open_document(text: str, shown: str) -> CommentedMap:
    """Open a file, which the strict reader has already accepted, for editing."""
    try:
        document = _yaml().load(text)
    except YAMLError as error:
        cause = f"The file cannot be edited in place: {' '.join(str(error).split())}"
        raise Refused(Problem(shown, 1, Code.INVALID, cause, "Write that part in plainer YAML.")) from None
    assert isinstance(document, CommentedMap)
    return document


def to_text(document: object) -> str:
    stream = io.StringIO()
    _yaml().dump(document, stream)
    return stream.getvalue()


def append(document: CommentedMap, key: str, entries: Entries) -> None:
    """Add entries to the list or mapping under `key`, each on a line of its own."""
    if not entries:
        return
    kind = CommentedMap if isinstance(entries, Mapping) else CommentedSeq
    if not isinstance(document.get(key), kind):
        document[key] = kind()
    document[key].fa.set_block_style()
    (document[key].update if kind is CommentedMap else document[key].extend)(node(entries))


def node(content: Content) -> object:
    """Lay content out: on one line where it fits, and quoted where any YAML reader could mistake it."""
    if isinstance(content, Bare):
        return content.text
    if isinstance(content, str):
        return content if _is_plain(content) else DoubleQuotedScalarString(content)
    collection: CommentedMap | CommentedSeq
    if isinstance(content, Mapping):
        collection = CommentedMap((node(key), node(value)) for key, value in content.items())
    else:
        collection = CommentedSeq(map(node, content))
    if _fits_a_line(content):
        collection.fa.set_flow_style()
    return collection


def _is_plain(text: str) -> bool:
    return bool(_PLAIN.fullmatch(text)) and text.lower() not in _SPECIAL_WORDS


def _fits_a_line(content: Entries) -> bool:
    values = content.values() if isinstance(content, Mapping) else content
    # A long run of numbers reads better as one line than as a screenful.
    return all(isinstance(value, Bare) for value in values) or _length(content) <= _LONGEST_LINE


def _length(content: Content) -> int:
    if isinstance(content, str):
        return len(content)
    if isinstance(content, Bare):
        return len(content.text)
    if isinstance(content, Mapping):
        return sum(len(key) + _length(value) + 4 for key, value in content.items())
    # A list of entries always gets a line for each.
    return sum(_LONGEST_LINE + 1 if isinstance(item, Mapping) else _length(item) + 2 for item in content)


def _quoted(text: str) -> str:
    return _ESCAPED_BEYOND_JSON.sub(lambda odd: f"\\u{ord(odd[0]):04X}", json.dumps(text, ensure_ascii=False))


@lru_cache(maxsize=256)
def _key(text: str, before_colon: str = "") -> str:
    key = _text(text)
    return f"{key}:" if len(key) <= _LONGEST_KEY else f"? {key}{before_colon}:"


@lru_cache(maxsize=1024)
def _text(text: str) -> str:
    return text if _is_plain(text) else _quoted(text)


def _one_line(content: Content) -> str:
    if isinstance(content, str):
        return _text(content)
    if isinstance(content, Bare):
        return content.text if _BARE.fullmatch(content.text) else _quoted(content.text)
    if isinstance(content, Mapping):
        return "{" + ", ".join([f"{_key(key)} {_one_line(value)}" for key, value in content.items()]) + "}"
    return "[" + ", ".join(map(_one_line, content)) + "]"


def _lines(entries: Entries, indent: str) -> Iterator[str]:
    """Each entry on a line of its own, or on several if it does not fit one."""
    leads = (
        [_key(key, f"\n{indent}") for key in entries]
        if isinstance(entries, Mapping)
        else ["-"] * len(entries)
    )
    for lead, value in zip(leads, entries.values() if isinstance(entries, Mapping) else entries, strict=True):
        if isinstance(value, (str, Bare)) or _fits_a_line(value):
            yield f"{indent}{lead} {_one_line(value)}\n"
            continue
        inner = _lines(value, indent + "  ")
        yield f"{indent}- {next(inner).lstrip(' ')}" if lead == "-" else f"{indent}{lead}\n"
        yield from inner


def inline(content: Content) -> str:
    """Content as it would stand in a file, for a message that shows what to type."""
    return "".join(_lines([content], "  ")).strip().removeprefix("- ")


class _Span(NamedTuple):
    """Where a value's text is. Only a list or mapping without brackets has `parts`, by position or key."""

    start: int
    end: int
    column: int
    parts: "Mapping[str | int, _Span]"


def _outline(text: str) -> _Span | None:
    """None if the text has an alias, since a line may then be part of several values."""
    next_event: Callable[[], Any] = Loader(text).get_event
    aliases = []

    def span(event: Any) -> _Span:
        start, end = event.start_mark.index, event.end_mark.index
        parts: dict[str | int, _Span] = {}
        if isinstance(event, yaml.AliasEvent):
            aliases.append(event)
        elif isinstance(event, yaml.CollectionStartEvent):
            while type(inner := next_event()) not in (yaml.SequenceEndEvent, yaml.MappingEndEvent):
                part = span(inner)
                if isinstance(event, yaml.MappingStartEvent):
                    parts[getattr(inner, "value", "")] = part = span(next_event())
                else:
                    parts[len(parts)] = part
                end = part.end
            if event.flow_style:
                end, parts = inner.end_mark.index, {}
        return _Span(start, end, event.start_mark.column, parts)

    while not isinstance(first := next_event(), yaml.NodeEvent):
        pass
    root = span(first)
    return None if aliases else root


def _line_after(text: str, span: _Span) -> int:
    return text.index("\n", span.end - 1) + 1


def _lead(text: str, span: _Span) -> str:
    """What stands before a value on its line."""
    return text[span.start - span.column : span.start]


def with_entries(text: str, shown: str, key: str, entries: Entries) -> str:
    """A file's text with more entries in the list or mapping under `key`. The reader has accepted `text`."""
    if not entries:
        return text
    text = text.removesuffix("\n") + "\n"
    root = _outline(text)
    if root and root.parts and not root.column and "<<" not in root.parts:
        section = root.parts.get(key)
        if section is None:
            at = _line_after(text, root)
            return "".join([text[:at], f"{key}:\n", *_lines(entries, "  "), text[at:]])
        is_empty = section.start == section.end
        replaces = isinstance(entries, Mapping) and not section.parts.keys().isdisjoint(entries)
        if is_empty or (section.parts and not replaces and not _lead(text, section).strip(" ")):
            at, indent = _line_after(text, section), 2 if is_empty else section.column
            return "".join([text[:at], *_lines(entries, " " * indent), text[at:]])
    document = open_document(text, shown)
    append(document, key, entries)
    return to_text(document)


def without_entries(text: str, shown: str, places: Collection[Place]) -> str:
    """A file's text without these items of its lists, none of which may be inside another."""
    if not places:
        return text
    text = text.removesuffix("\n") + "\n"
    root = _outline(text)
    spans = [reduce(lambda span, step: span and span.parts.get(step), place, root) for place in places]
    whole_lines = [span for span in spans if span and re.fullmatch(" *- +", _lead(text, span))]
    if len(whole_lines) == len(places):
        kept, at = [], 0
        for span in sorted(whole_lines):
            kept.append(text[at : span.start - span.column])
            at = _line_after(text, span)
        return "".join([*kept, text[at:]])
    document = open_document(text, shown)
    lists = [(last, reduce(getitem, steps, document)) for *steps, last in sorted(places, reverse=True)]
    for last, items in lists:
        del items[last]
    return to_text(document)


def with_values(text: str, shown: str, values: "Mapping[Place, Content | None]") -> str:
    """A file's text with these values, in mappings that it has. None removes one. Keys match in any case."""

    def spelled(holder: CommentedMap, key: str | int) -> object:
        alike = (each for each in holder if str(each).strip().lower() == str(key).lower())
        return key if key in holder else next(alike, key)

    document = open_document(text, shown)
    for (*steps, last), value in values.items():
        holder = reduce(lambda outer, step: outer[spelled(outer, step)], steps, document)
        old, new = holder.get(key := spelled(holder, last)), value is not None and node(value)
        if value is None:
            # The comments that follow it stay, after the entry before it.
            at = list(holder).index(key)
            if at and (comments := holder.ca.items.pop(key, None)):
                holder.ca.items.setdefault(list(holder)[at - 1], comments)
            del holder[key]
        elif key not in holder:
            holder.insert(max(len(holder) - 1, 0), key, new)  # What follows the last entry is not its own.
        elif isinstance(old, CommentedSeq) and isinstance(new, CommentedSeq):
            # In the same list, which keeps its layout and its comments.
            for at, item in enumerate(new):
                if at == len(old):
                    old.append(item)
                elif old[at] != item:
                    old[at] = item
            del old[len(new) :]
        else:
            holder[key] = new
    return to_text(document)


def without_items(text: str, shown: str, key: str, unwanted: Collection[str]) -> str:
    """A file's text without these items of the list under `key`, and without the list if they were all."""
    document = open_document(text, shown)
    for at in reversed(range(len(document[key]))):
        if str(document[key][at]).strip() in unwanted:
            del document[key][at]
    if not document[key]:
        del document[key]
    return to_text(document)

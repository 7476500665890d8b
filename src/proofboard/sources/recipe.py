"""A recipe: where an evaluator's file keeps its values, and which model each label means."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import urldefrag

from proofboard.engine.first_party import board_path
from proofboard.engine.records import Origin, Served
from proofboard.evidence import BoardFiles, schema_of
from proofboard.files.problems import Code, Problem, Refused, quoted, suggestion
from proofboard.files.schema import conform
from proofboard.files.yaml_reader import parse_yaml
from proofboard.files.yaml_writer import node, open_document, to_text, with_entries, without_entries
from proofboard.sources.addresses import can_read
from proofboard.sources.conditions import Conditions, conditions_of
from proofboard.tables import Format, tidy

FOLDER = "data/imports"
MARKS = {"point": ".", "comma": ","}


@dataclass(frozen=True, slots=True)
class TestFields:
    """The fields that hold one test's numbers."""

    test: str
    version: str
    value: str | None
    stderr: str | None
    interval: tuple[str, ...]
    cost_usd: str | None
    shown: tuple[str, ...]
    where: Conditions
    expect: Conditions
    lab_where: Conditions
    line: int = field(compare=False)


@dataclass(frozen=True, slots=True)
class Meaning:
    """What a label stands for."""

    model: str
    setting: str | None
    served: Served | None
    origin: Origin | None
    note: str | None
    line: int = field(compare=False)


@dataclass(frozen=True, slots=True)
class Ignored:
    reason: str | None
    line: int = field(compare=False)


@dataclass(frozen=True, slots=True)
class NewRows:
    """The fields that describe a model which enters by itself, and whether its label may state a setting."""

    provider: str | None = None
    released: str | None = None
    link: str | None = None
    settings: bool = True

    @property
    def fields(self) -> list[str]:
        return list(filter(None, (self.provider, self.released, self.link)))


@dataclass(frozen=True)
class Recipe:
    """Its fields are named as its file's keys are. `lines` says where each of those is."""

    id: str
    path: str
    fetch: tuple[str, ...]
    newest: bool
    formerly: tuple[str, ...]
    typed: tuple[str, ...]
    watch: str | None
    acknowledged: tuple[str, ...]
    ignore_unknown: bool
    reads: Format
    inside: str | None
    rows: str | None
    label: tuple[str, ...]
    setting: str | None
    models_as_columns: tuple[str, ...]
    decimal: str | None
    no_value: Mapping[str, tuple[str, ...]]
    new_rows: NewRows | None
    unread: tuple[str, ...]
    verdict: str | None
    where: Conditions
    expect: Conditions
    tests: tuple[TestFields, ...]
    labels: Mapping[str, Meaning]
    ignored: Mapping[str, Ignored]
    text: str = field(compare=False)
    lines: Mapping[str, int] = field(compare=False)

    @property
    def can_fetch(self) -> bool:
        """Outside a repository, a pattern cannot be listed. It only says which files results may cite."""
        return bool(self.fetch) and all(map(can_read, self.fetch))

    @property
    def is_local(self) -> bool:
        """Whether all that it reads is in the board's own folder."""
        return bool(self.fetch) and all(map(board_path, self.fetch))

    def meaning_of(self, label: str) -> Meaning | None:
        return self.labels.get(self._as_known(label))

    def ignoring(self, label: str) -> Ignored | None:
        return self.ignored.get(self._as_known(label))

    def _as_known(self, label: str) -> str:
        """A label matches in any case, unless the recipe itself tells two cases apart."""
        spellings = self._spellings.get(label.casefold(), ())
        return spellings[0] if len(spellings) == 1 else label

    @cached_property
    def _spellings(self) -> dict[str, list[str]]:
        spellings: dict[str, list[str]] = {}
        for label in (*self.labels, *self.ignored):
            spellings.setdefault(label.casefold(), []).append(label)
        return spellings

    def amended(self, mapped: Mapping[str, Mapping[str, str]], ignored: Sequence[str] = ()) -> "Recipe":
        """With more labels mapped, and so ignored no longer, or more ignored. Its comments are kept."""
        if not mapped and not ignored:
            return self
        freed = set(map(self._as_known, mapped)) & self.ignored.keys()
        document: Any = parse_yaml(self.text, self.path) if freed else {}
        places = [
            ("ignored", at)
            for at, entry in enumerate(document.get("ignored", ()))
            if tidy(str(entry.get("label") if isinstance(entry, dict) else entry)) in freed
        ]
        text = with_entries(without_entries(self.text, self.path, places), self.path, "labels", mapped)
        return _parse(self.id, self.path, with_entries(text, self.path, "ignored", ignored))

    def with_answer(self, label: str, entry: str | Mapping[str, str]) -> "Recipe":
        """With a label mapped to this entry's model or, if it has none, ignored. Whatever it was, goes."""
        known, document = self._as_known(tidy(label)), open_document(self.text, self.path)
        for name in [name for name in document.get("labels") or () if tidy(str(name)) == known]:
            del document["labels"][name]
        for at, each in reversed(list(enumerate(document.get("ignored") or ()))):
            if tidy(str(each["label"] if isinstance(each, Mapping) else each)) == known:
                del document["ignored"][at]
        text = to_text(document) if known in self.labels or known in self.ignored else self.text
        if isinstance(entry, Mapping) and "model" in entry:
            return _parse(self.id, self.path, with_entries(text, self.path, "labels", {known: entry}))
        return _parse(self.id, self.path, with_entries(text, self.path, "ignored", [entry]))

    def with_columns(self, shown: Sequence[str], unread: Sequence[str]) -> "Recipe":
        """With more columns shown, on its first test, or more left unread."""
        if not shown and not unread:
            return self
        document = open_document(self.text, self.path)
        first = next(iter(document["tests"].values()))
        for entry, key, names in ((first, "shown", shown), (document, "unread", unread)):
            if names:
                entry[key] = node([*map(str, entry.get(key) or ()), *names])
        return _parse(self.id, self.path, to_text(document))

    def problem(self, line: int, code: Code, cause: str, remedy: str) -> Problem:
        return Problem(self.path, line, code, cause, remedy)


def recipe_paths(root: Path) -> dict[str, str]:
    """Each recipe's path within the board, by id."""
    paths: dict[str, str] = {}
    for path in BoardFiles(root).yaml_files(FOLDER):
        if (first := paths.setdefault(PurePosixPath(path).stem.lower(), path)) != path:
            raise Refused(Problem(path, 1, Code.DUPLICATE, f"{first} has the same id.", "Keep only one."))
    return paths


def load_recipe(root: Path, recipe_id: str) -> Recipe:
    paths = recipe_paths(root)
    recipe_id = recipe_id.strip().lower()
    if recipe_id not in paths:
        known = f"The recipes are {', '.join(paths)}." if paths else "Write one there, as <id>.yaml."
        cause = f"There is no recipe {quoted(recipe_id)}."
        raise Refused(Problem(FOLDER, 1, Code.UNKNOWN, cause, suggestion(recipe_id, paths) + known))
    path = paths[recipe_id]
    return _parse(recipe_id, path, BoardFiles(root).text(path))


def _parse(recipe_id: str, path: str, text: str) -> Recipe:
    problems: list[Problem] = []
    document: Any = conform(parse_yaml(text, path), schema_of("recipe"), path, problems)
    if document is None or problems:
        raise Refused(*problems)
    label, tests, labels = document["label"], document["tests"], document.get("labels", {})
    ignored, new_rows = document.get("ignored", ()), dict(document.get("new_rows", {}))
    recipe = Recipe(
        id=recipe_id,
        path=path,
        fetch=tuple(dict.fromkeys(document.get("fetch", ()))),
        newest=document.get("newest", False),
        formerly=tuple(document.get("formerly", ())),
        typed=tuple(urldefrag(url).url for url in document.get("typed", ())),
        watch=document.get("watch"),
        acknowledged=tuple(document.get("acknowledged", ())),
        ignore_unknown=document.get("ignore_unknown", False),
        reads=Format(document["reads"]),
        inside=document.get("inside"),
        rows=document.get("rows"),
        label=_listed(label),
        setting=document.get("setting"),
        models_as_columns=tuple(document.get("models_as_columns", ())),
        decimal=MARKS.get(document.get("decimal")),
        no_value={name: _listed(texts) for name, texts in document.get("no_value", {}).items()},
        new_rows=NewRows(**new_rows) if new_rows.pop("enter", False) else None,
        unread=tuple(document.get("unread", ())),
        verdict=document.get("verdict"),
        where=conditions_of(document.get("where", {})),
        expect=conditions_of(document.get("expect", {})),
        tests=tuple(_test_fields(test, entry, tests.lines[test]) for test, entry in tests.items()),
        labels={tidy(name): _meaning(entry, labels.lines[name]) for name, entry in labels.items()},
        ignored=dict(map(_ignored, ignored, getattr(ignored, "lines", ()))),
        text=text,
        lines=document.lines,
    )
    if recipe.inside and recipe.reads is not Format.JSON:
        cause, remedy = "`inside` finds JSON in a page.", "Write `reads: json`. For a table, use `rows`."
        problems.append(recipe.problem(document.lines["inside"], Code.INVALID, cause, remedy))
    for fields in (fields for fields in recipe.tests if len(fields.interval) > 2):
        cause, remedy = "`interval` names more than two fields.", "Give one, or the low end and the high end."
        problems.append(recipe.problem(fields.line, Code.INVALID, cause, remedy))
    for name, entry in labels.items():
        if tidy(name) in recipe.ignored or recipe.labels[tidy(name)] != _meaning(entry, 0):
            cause = f"The label {quoted(name)} is here twice, under `labels` or `ignored`."
            problems.append(recipe.problem(labels.lines[name], Code.DUPLICATE, cause, "Keep only one."))
    if problems:
        raise Refused(*problems)
    return recipe


def _test_fields(test: str, entry: Mapping[str, Any], line: int) -> TestFields:
    return TestFields(
        test=test,
        version=entry["version"],
        value=entry.get("value"),
        stderr=entry.get("stderr"),
        interval=_listed(entry.get("interval", ())),
        cost_usd=entry.get("cost_usd"),
        shown=tuple(entry.get("shown", ())),
        where=conditions_of(entry.get("where", {})),
        expect=conditions_of(entry.get("expect", {})),
        lab_where=conditions_of(entry.get("lab_where", {})),
        line=line,
    )


def _listed(fields: str | Sequence[str]) -> tuple[str, ...]:
    return (fields,) if isinstance(fields, str) else tuple(fields)


def _meaning(entry: Mapping[str, str], line: int) -> Meaning:
    return Meaning(
        model=entry["model"],
        setting=entry.get("setting"),
        served=Served(entry["served"]) if "served" in entry else None,
        origin=Origin(entry["origin"]) if "origin" in entry else None,
        note=entry.get("note"),
        line=line,
    )


def _ignored(entry: str | Mapping[str, str], line: int) -> tuple[str, Ignored]:
    fields = {"label": entry} if isinstance(entry, str) else entry
    return tidy(fields["label"]), Ignored(fields.get("reason"), line)

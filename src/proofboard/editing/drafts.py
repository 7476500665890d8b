"""Start or extend a draft release. It is checked with the whole board before it is written.

Hold the board's lock from loading the folder until the draft is written.
"""

import hashlib
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from datetime import date
from itertools import product, takewhile
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from proofboard.engine.records import (
    Evidence,
    Key,
    Model,
    Origin,
    Release,
    Result,
    Source,
    Withdrawal,
)
from proofboard.engine.standing_evidence import StandingEvidence
from proofboard.engine.wording import key_in_words
from proofboard.evidence import RELEASES, BoardFiles, BoardFolder, inside, load_board
from proofboard.files.problems import Code, Problem, Refused, Unreadable
from proofboard.files.writing import board_lock, write_atomically, write_together
from proofboard.files.yaml_reader import parse_yaml
from proofboard.files.yaml_writer import Bare, Content, Place, inline, with_entries, without_entries

_LAST_DRAFT = "Give the last draft to --release, or leave --release out."
_MOST_LAPS = 60


@dataclass(frozen=True, slots=True)
class CheckedDraft:
    """A draft that the board accepts, and the board as it will be once the draft is written."""

    path: str
    text: str
    folder: BoardFolder
    attachments: Mapping[str, str]  # the text of the files that it names, by path

    def write(self, also: Mapping[str, str] | None = None) -> None:
        """The draft comes last, so that even a crash leaves no release that names a missing file.

        The files in `also` change together with it, or not at all.
        """
        root = self.folder.root
        with ExitStack() as undo:
            for path, text in self.attachments.items():
                if not (file := inside(root, path)).exists():
                    write_atomically(file, text.encode())
                    undo.callback(file.unlink)
            if also:
                write_together(root, {**also, self.path: self.text})
            else:
                write_atomically(root / self.path, self.text.encode())
            undo.pop_all()

    def write_as_one(self) -> None:
        """For attachments that the board would refuse if they stood without their draft."""
        for path in self.attachments:
            inside(self.folder.root, path)
        write_together(self.folder.root, {**self.attachments, self.path: self.text})


class Draft:
    """A release being edited. What people typed in it, comments included, is kept."""

    def __init__(self, folder: BoardFolder, release_id: str | None, *, today: date, summary: str) -> None:
        """Open the draft `release_id`. If there is none, start one with this `summary`."""
        self._folder, self._id = folder, release_id
        self._attachments: dict[str, str] = {}
        self._drafts = [release for release in folder.evidence.releases if release.id in folder.drafts]
        self._path = folder.release_paths.get(release_id or "")
        # Drafts replay by date, and a new one has to follow those that it builds on.
        self._date = max([today, *(release.date for release in self._drafts)])
        if self._path is None:
            self._text = f"format: 1\ndate: {self._date}\nsummary: {inline(summary)}\n"
        elif release_id in folder.drafts:
            self._text = BoardFiles(folder.root).text(self._path)
        else:
            cause = f"Release {release_id} is sealed, so it can never change."
            raise Refused(Problem(self._path, 1, Code.INVALID, cause, "Name a draft, or a new release."))

    @property
    def predecessors(self) -> tuple[Release, ...]:
        """The releases that replay before this one."""

        def is_earlier(release: Release) -> bool:
            if self._id is None or self._path is not None:
                return release.id != self._id
            return release.id not in self._folder.drafts or (release.date, release.id) < (
                self._date,
                self._id,
            )

        return tuple(takewhile(is_earlier, self._folder.evidence.releases))

    def add(self, section: str, entries: Sequence[Mapping[str, Content]]) -> None:
        """Add entries to one of the release's lists, such as `holds`."""
        self._text = with_entries(self._text, self._path or "", section, entries)

    def summarise(self, summary: str) -> None:
        """Replace the summary of a new draft. What a person wrote in an older one stays."""
        if self._path is None:
            self._text = re.sub(
                "(?m)^summary: .*", lambda _: f"summary: {inline(summary)}", self._text, count=1
            )

    def enter(self, models: Iterable[Model]) -> None:
        """Enter or revise models, in place of what this draft says of them."""
        by_id = {model.id: model for model in models}
        listed = _entries(self._tree(), "models")
        self._remove([place for place, entry in listed if str(entry.get("id")).strip().lower() in by_id])
        known = standing_after(self._folder.evidence, self.predecessors).models
        entries = (
            model if name in known else replace(model, revision=None) for name, model in sorted(by_id.items())
        )
        self.add("models", [_model_entry(model) for model in entries if model != known.get(model.id)])

    def add_results(self, results: Iterable[Result]) -> None:
        by_source: dict[Source, list[Content]] = {}
        for result in sorted(results, key=lambda each: each.key.order()):
            by_source.setdefault(result.source, []).append(_result_entry(result))
        self.add("sources", [_source_entry(source, entries) for source, entries in by_source.items()])

    def add_withdrawals(self, withdrawals: Iterable[Withdrawal]) -> None:
        self.add("withdrawals", [_withdrawal_entry(withdrawal) for withdrawal in withdrawals])

    def forget(self, keys: Collection[Key]) -> None:
        """Take out this draft's results and withdrawals with these keys: a release has each key once."""
        unwanted = {key.order() for key in keys}
        tree = self._tree()
        places = [place for place, entry in _entries(tree, "withdrawals") if _typed_key(entry) in unwanted]
        for outer, source in _entries(tree, "sources"):
            gone = [
                outer + place for place, row in _entries(source, "results") if _typed_key(row) in unwanted
            ]
            places += [outer] if gone and len(gone) == len(source["results"]) else gone
        self._remove(places)

    def forget_runs(self, suite: str, agents: Collection[str]) -> None:
        """Take out this draft's runs and withdrawals of these agents."""
        tree = self._tree()
        self._remove(
            [
                place
                for place, entry in (*_entries(tree, "runs"), *_entries(tree, "withdrawals"))
                if str(entry.get("suite")).strip().lower() == suite and str(entry["agent"]).strip() in agents
            ]
        )

    def _tree(self) -> Any:
        return parse_yaml(self._text, self._path or "")

    def _remove(self, places: Collection[Place]) -> None:
        self._text = without_entries(self._text, self._path or "", places)

    def attach(self, path: str, text: str) -> None:
        """Have a new file written with the draft. One that exists is never replaced."""
        self._attachments[path] = text

    def checked(self) -> CheckedDraft:
        """Load the board as if the draft were written. Raises `Refused` if it would be refused."""
        text = self._text
        path = self._path or f"{RELEASES}/{self._id or self._name_from(text)}.yaml"
        try:
            folder = self._folder.with_files({**self._attachments, path: text})
        except Refused as refusal:
            raise Refused(*self._out_of_turn(path, refusal.problems), *refusal.problems) from None
        return CheckedDraft(path, text, folder, self._attachments)

    def _out_of_turn(self, path: str, problems: Sequence[Problem]) -> Iterator[Problem]:
        """A later draft was sound until now, so its problems come from this one standing before it."""
        earlier = {self._id, *(release.id for release in self.predecessors)}
        later = {self._folder.release_paths[each.id] for each in self._drafts if each.id not in earlier}
        if upset := next((problem.path for problem in problems if problem.path in later), None):
            cause = f"This draft comes before {upset}, which no longer holds after it."
            yield Problem(path, 1, Code.INVALID, cause, _LAST_DRAFT)

    def _name_from(self, text: str) -> str:
        """The date and a hash, so that forks do not collide, sorting after the day's other drafts."""
        suffix = hashlib.sha256(text.encode()).hexdigest()[:8]
        last = max((release.id for release in self._drafts if release.date == self._date), default="")
        # "", a, b, …, z, za, zb, …: a busy day's names grow slowly, and stay within the limit of an id.
        steps = ("", *("z" * laps + letter for laps in range(_MOST_LAPS) for letter in ascii_lowercase))
        # After a name that a person chose, the day's names start with that one.
        stems = (self._date, re.sub(r"-[a-z]*[0-9a-f]{8}$", "", last))
        names = (f"{stem}-{step}{suffix}" for stem, step in product(stems, steps))
        free = (name for name in names if name > last and name not in self._folder.release_paths)
        return next(free, f"{last}-{suffix}")


def standing_after(evidence: Evidence, releases: Iterable[Release]) -> StandingEvidence:
    standing = StandingEvidence(evidence.methodologies)
    for release in releases:
        standing.apply(release)
    return standing


def overruled(draft: CheckedDraft, subject: Key | str) -> Problem:
    named = subject if isinstance(subject, str) else key_in_words(subject)
    cause = f"A later draft has the last word on {named}."
    return Problem(draft.path, 1, Code.INVALID, cause, _LAST_DRAFT)


def _entries(holder: Mapping[str, Any], key: str) -> list[tuple[Place, Any]]:
    return [((key, at), entry) for at, entry in enumerate(holder.get(key, ())) if isinstance(entry, dict)]


def _typed_key(entry: Mapping[str, object]) -> tuple[str, ...]:
    """An entry's key as `Key.order` spells it."""
    typed = {field: str(entry.get(field) or "").strip() for field in Key._fields}
    typed = {field: "" if text.lower() in ("null", "~") else text for field, text in typed.items()}
    typed["origin"] = typed["origin"] or Origin.EVALUATOR
    return tuple(text if field == "version" else text.lower() for field, text in typed.items())


def _key_entry(key: Key) -> dict[str, Content]:
    parts = zip(Key._fields, key, strict=True)
    return {field: str(part) for field, part in parts if part is not None and part is not Origin.EVALUATOR}


def _result_entry(result: Result) -> dict[str, Content]:
    optional: dict[str, Content | None] = {
        "row": result.row,
        "line": Bare(str(result.line)) if result.line else None,
        "components": _bare(result.components),
        **_bare({"value": result.value, "stderr": result.stderr, "cost_usd": result.cost_usd}),
        "interval": result.interval and _bare(result.interval._asdict()),
        "shown": dict(result.shown),
        "note": result.note,
        "revision": result.revision,
        "correction": Bare("true") if result.correction else None,
    }
    return _key_entry(result.key) | {field: content for field, content in optional.items() if content}


def _bare(numbers: Mapping[str, str | None]) -> dict[str, Content]:
    return {name: Bare(number) for name, number in numbers.items() if number is not None}


def _model_entry(model: Model) -> dict[str, Content]:
    def bare(**values: object) -> dict[str, Content]:
        return {name: Bare(str(value).lower()) for name, value in values.items() if value is not None}

    fields: dict[str, Content | None] = {
        **{name: getattr(model, name) for name in ("id", "name", "aliases", "provider", "url")},
        **bare(released=model.released),
        **{name: getattr(model, name) for name in ("settings", "own_setting", "own_setting_url")},
        **bare(refusal_fallback=model.refusal_fallback or None, open_weights=model.open_weights),
        "licence": model.licence,
        **bare(parameters=model.parameters, context_tokens=model.context_tokens),
        "price": _bare({"input": model.price_input, "output": model.price_output}),
        "facts_url": model.facts_url,
        "revision": model.revision,
    }
    return {name: content for name, content in fields.items() if content}


def _source_entry(source: Source, results: Sequence[Content]) -> dict[str, Content]:
    digest = {"sha256": source.sha256} if source.sha256 else {}
    return {"url": source.url, "as_of": Bare(source.as_of.isoformat()), **digest, "results": results}


def _withdrawal_entry(withdrawal: Withdrawal) -> dict[str, Content]:
    subject = _key_entry(withdrawal.key) if withdrawal.key else {}
    return {"model": withdrawal.model, **subject, "reason": withdrawal.reason}


def edit_board(
    root: Path, make: Callable[[BoardFolder], CheckedDraft | None]
) -> tuple[Evidence, CheckedDraft | None]:
    """Write the draft that `make` returns, if any. Returns the evidence as it was, and the draft."""
    with board_lock(root):
        folder = load_board(root)
        try:
            draft = make(folder)
        except Unreadable as fault:
            raise Refused(fault.at("command line", 1)) from fault
        if draft:
            draft.write()
    return folder.evidence, draft

"""`data/board.yaml`: what the site says of the board. No seal covers it, and it moves no figure."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from urllib.parse import quote

from proofboard.engine.methodology import Methodology, Test
from proofboard.evidence.accent import read_accent
from proofboard.evidence.layout import PRESENTATION, BoardFiles, schema_of
from proofboard.files.problems import Code, Problem, Refused, Unreadable, quoted, suggestion
from proofboard.files.schema import conform
from proofboard.files.yaml_reader import Mapping as YamlMapping

_ON_GITHUB = re.compile(
    r"https?://(www\.)?github\.com/(?P<project>[\w.-]+/[\w.-]+?)(\.git|/tree/(?P<folder>[^?#]+?))?/?"
)
_IMAGES = ("logo", "logo_dark", "icon")
_ACCENTS = ("accent", "accent_dark")


@dataclass(frozen=True, slots=True)
class Superseded:
    """A mark on one version of a test. `by` is the address of the newer one."""

    line: int
    version: str
    by: str
    note: str | None = None


@dataclass(frozen=True, slots=True)
class Presentation:
    title: str
    url: str | None = None
    repository: str | None = None
    description: str | None = None
    superseded: Mapping[str, Superseded] = field(default_factory=dict)  # by test
    images: Mapping[str, str] = field(default_factory=dict)  # paths in the board's folder, by key
    accent: str | None = None
    accent_dark: str | None = None
    links: Mapping[str, str] = field(default_factory=dict)
    citation: str | None = None
    lines: Mapping[str, int] = field(default_factory=dict, compare=False)  # by key

    @property
    def home(self) -> str | None:
        """Where the site is published, ready for a path to be added."""
        return quote(self.url.rstrip("/"), safe="%:/?#[]@!$&'()*+,;=") + "/" if self.url else None

    @property
    def files(self) -> str | None:
        """Where GitHub shows the board's own files as they are today, ready for a path to be added."""
        found = _ON_GITHUB.fullmatch(self.repository or "")
        return found and f"https://github.com/{found['project']}/blob/{found['folder'] or 'HEAD'}/"

    def mark_on(self, test: Test) -> Superseded | None:
        """A mark lapses once its test has another version."""
        mark = self.superseded.get(test.id)
        return mark if mark and mark.version == test.version else None


def read_presentation(files: BoardFiles, problems: list[Problem]) -> Presentation | None:
    try:
        typed = files.yaml(PRESENTATION)
        fields = conform(typed, schema_of("board"), PRESENTATION, problems)
    except Refused as refusal:
        problems += refusal.problems
        return None
    if not fields or not isinstance(typed, YamlMapping):
        return None
    if faults := _settle_look(fields, typed):
        problems += faults
        return None
    del fields["format"]
    marks = fields.pop("superseded", {})
    superseded = {test: Superseded(marks.line_of(test), **mark) for test, mark in marks.items()}
    images = {key: fields.pop(key) for key in _IMAGES if key in fields}
    return Presentation(**fields, superseded=superseded, images=images, lines=typed.lines)


def _settle_look(fields: YamlMapping, typed: YamlMapping) -> list[Problem]:
    """Give each colour and path its one spelling. Only a build opens the images."""
    faults = []
    for key in typed:
        try:
            if key in fields and key in _IMAGES:
                fields[key] = _read_path(fields[key])
            elif key in fields and key in _ACCENTS:
                fields[key] = read_accent(fields[key])
            elif key in _ACCENTS:
                cause = f"`{key}` is empty: YAML takes what follows a # for a comment."
                raise Unreadable(cause, f'Put the colour in quotes, as in `{key}: "#0b7a55"`.')
        except Unreadable as fault:
            faults.append(fault.at(PRESENTATION, typed.line_of(key)))
    return faults


def _read_path(text: str) -> str:
    path = PurePosixPath(text.replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or ":" in text or not path.name:
        cause = f"{quoted(text)} is not a path within the board's folder."
        raise Unreadable(cause, "Copy the image there, and name it like data/logo.svg.")
    return str(path)


def images_named(files: BoardFiles) -> tuple[str, ...]:
    """The paths of the logos and the icon, if the board can say."""
    presentation = read_presentation(files, [])
    return tuple(presentation.images.values()) if presentation else ()


def stray_marks(
    presentation: Presentation | None, methodologies: Sequence[Methodology]
) -> tuple[list[Problem], list[Problem]]:
    """Refusals for marks on a test that no methodology has, and warnings for those on such a version.

    The second is no refusal, since a board with nothing sealed moves to a new version in place.
    """
    versions: dict[str, set[str]] = {}
    for methodology in methodologies:
        for test in methodology.tests.values():
            versions.setdefault(test.id, set()).add(test.version)
    refusals, warnings = [], []
    for name, mark in presentation.superseded.items() if presentation else ():
        if name not in versions:
            cause = f"{quoted(name)} is marked as superseded, but no methodology has such a test."
            remedy = f"{suggestion(name, versions)}Use a test's id, or remove the mark."
            refusals.append(Problem(PRESENTATION, mark.line, Code.UNKNOWN, cause, remedy))
        elif mark.version not in versions[name]:
            cause = f"No methodology has version {quoted(mark.version)} of {name}, so nothing is marked."
            known = " or ".join(map(quoted, sorted(versions[name])))
            remedy = f"Remove the mark, or name the version that is superseded: {known}."
            warnings.append(Problem(PRESENTATION, mark.line, Code.UNKNOWN, cause, remedy))
    return refusals, warnings

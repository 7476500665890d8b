"""The models that a table's labels name. "Atlas 2 (low)" and "Atlas 2 (high)" are one, at two settings."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain, count
from typing import NamedTuple

from proofboard.engine.records import Model
from proofboard.evidence import Providers
from proofboard.files.problems import Unreadable
from proofboard.files.scalars import read_id, read_url
from proofboard.sources.labels import Ending, ending_of, in_order
from proofboard.tables import Row

_LONGEST_ID = 60
_LONGEST_STEM = 48
# These say where a model stands this week, and are no part of its name.
_AWARDS = "🥇🥈🥉🏅🏆👑🔥🆕 "
_SUMMARY_ROWS = ("total", "totals", "average", "avg", "mean", "median", "sum", "overall")
_BASELINE = re.compile(
    r"(single |average |expert )?(humans?|random|chance|majority|oracle)"
    r"( (baseline|performance|experts?|level|guess(ing)?|choice|chance|class|average|avg))*"
)


class Entry(NamedTuple):
    """What one row says of its model. None is for what it does not say."""

    label: str
    setting: str | None
    provider: str | None
    released: date | None
    url: str | None = None


class Named(NamedTuple):
    name: str
    setting: str | None


@dataclass(frozen=True, slots=True)
class ModelRow:
    """`labels` gives the setting that each label states. Those in `unstated` lack one, and need it."""

    id: str
    name: str
    provider: str | None
    released: date | None
    settings: tuple[str, ...]
    labels: Mapping[str, str | None]
    unstated: tuple[str, ...]
    url: str | None


def is_summary(label: str) -> bool:
    return label.casefold().rstrip(".:") in _SUMMARY_ROWS


def is_baseline(label: str) -> bool:
    return bool(_BASELINE.fullmatch(" ".join(re.findall(r"[^\W_]+", label.partition("(")[0].casefold()))))


def link_in(row: Row, name: str | None) -> str | None:
    """Where a cell leads, or the address that it holds. A relative link leads nowhere from a board."""
    try:
        return read_url(row.links.get(name or "") or row.fields.get(name or "", ""))
    except Unreadable:
        return None


def models_of(
    entries: Sequence[Entry], *, read_labels: bool, released: date | None, known: Collection[Model] = ()
) -> tuple[ModelRow, ...]:
    """`released` is for a model whose rows give no date. The `known` reserve ids and spell providers."""
    on_board, in_table = (Providers(each.provider for each in group) for group in (known, entries))
    # The importer matches labels in any case, so the first spelling serves for all.
    spelled = {entry.label.casefold(): entry.label for entry in reversed(entries)}
    labels = sorted(spelled.values())
    named = _split(labels) if read_labels else {label: Named(label, None) for label in labels}
    names = {each.name.casefold() for each in named.values()}
    for label, (name, setting) in named.items():
        if (plain := name.strip(_AWARDS)) and plain.casefold() not in names:
            named[label] = Named(plain, setting)
    by_name: dict[str, list[Entry]] = {}
    for entry in entries:
        label = spelled[entry.label.casefold()]
        usual = entry._replace(label=label, provider=on_board.spelling(in_table.spelling(entry.provider)))
        by_name.setdefault(named[label].name.casefold(), []).append(usual)
    groups = {min(named[entry.label].name for entry in group): group for _, group in sorted(by_name.items())}
    ids = ids_for(groups, {model.id for model in known})
    return tuple(_model(ids[name], name, group, named, released) for name, group in groups.items())


def _model(
    model_id: str, name: str, entries: Sequence[Entry], named: Mapping[str, Named], released: date | None
) -> ModelRow:
    stated = [(entry.label, named[entry.label].setting or entry.setting) for entry in entries]
    settings = in_order(setting for _, setting in stated if setting)
    return ModelRow(
        id=model_id,
        name=name,
        provider=next((entry.provider for entry in entries if entry.provider), None),
        released=min((entry.released for entry in entries if entry.released), default=released),
        settings=settings,
        labels={label: named[label].setting for label in sorted(entry.label for entry in entries)},
        unstated=tuple(sorted({label for label, setting in stated if settings and not setting})),
        url=next((entry.url for entry in entries if entry.url), None),
    )


def _split(labels: Collection[str]) -> dict[str, Named]:
    """Where there is any doubt, a label stays a model of its own, which hides no row."""
    named = {label: Named(label, None) for label in labels}
    families: dict[str, dict[str, Ending]] = {}
    for label in labels:
        if ending := ending_of(label):
            families.setdefault(ending.name.casefold(), {})[label] = ending
    for family in families.values():
        settings = [ending.setting for ending in family.values()]
        # With no other setting beside it, `comet-max` is just a name.
        is_plain = len(family) > 1 or all(ending.is_marked for ending in family.values())
        if is_plain and len(in_order(settings)) == len(settings):
            named |= {label: Named(ending.name, ending.setting) for label, ending in family.items()}
    return named


def ids_for(names: Collection[str], reserved: Collection[str] = ()) -> dict[str, str]:
    """A distinct id for each name, whatever their order. Names that would clash each get a hash."""
    slugs = {name: _slug(name) for name in names}
    uses = Counter([*slugs.values(), *reserved])
    return {
        name: slug if uses[slug] == 1 and _is_id(slug) else _hashed(slug, name)
        for name, slug in slugs.items()
    }


def free_id(name: str, taken: Collection[str]) -> str:
    """An id for `name`, with a number after it if need be."""
    [wanted] = ids_for([name[:_LONGEST_STEM]]).values()
    numbered = (f"{wanted}-{number}" for number in count(2))
    return next(each for each in chain([wanted], numbered) if each not in taken)


def _slug(name: str) -> str:
    letters = (each for each in unicodedata.normalize("NFKD", name) if not unicodedata.combining(each))
    spelled = "".join(letters).casefold().replace("+", " plus ")
    return re.sub(r"[^a-z0-9.]+", "-", spelled)[:_LONGEST_ID].strip("-.")


def _hashed(slug: str, name: str) -> str:
    return f"{slug.replace('.', '-')}-{hashlib.sha256(name.encode()).hexdigest()[:8]}".lstrip("-")


def _is_id(slug: str) -> bool:
    try:
        read_id(slug)
    except Unreadable:
        return False
    return True

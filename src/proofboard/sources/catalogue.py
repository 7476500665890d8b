"""`data/updates.yaml`, and the catalogue of models that it names, which is laid out as models.dev is."""

import re
import tomllib
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from proofboard.engine.records import FACTS, Model
from proofboard.evidence import BoardFiles, Providers, schema_of
from proofboard.files.numbers import read_amount
from proofboard.files.problems import Code, Problem, Refused, Unreadable
from proofboard.files.scalars import read_count, read_date, read_id, read_name
from proofboard.files.schema import conform
from proofboard.files.text import MEBIBYTE, too_many
from proofboard.files.yaml_reader import parse_yaml
from proofboard.sources.addresses import in_git
from proofboard.sources.kept import MOST_FILES
from proofboard.sources.labels import LEVELS, Matcher, words
from proofboard.sources.published import Place, Upstreams

UPDATES = "data/updates.yaml"
LARGEST_ENTRY = MEBIBYTE

# A name that adds only these to a board model's is often that very model, so a person has to say.
_STAGES = frozenset({"preview", "latest", "beta", "exp", "experimental"})
_DATE = re.compile(r"[ @_-]\(?(?:20\d\d-?\d\d-?\d\d|\d\d-?\d\d)\)?$")


@dataclass(frozen=True, slots=True)
class Policy:
    """Which models enter by themselves. With no number of `tests`, none does."""

    catalogue: str | None = None
    tests: int | None = None
    released_since: date = date.min
    acknowledged: tuple[str, ...] = ()
    text: str = ""


class Entry(NamedTuple):
    """A catalogue's model. Where it gives only the month of the release, the 28th stands in."""

    model: Model
    has_day: bool
    is_on_or_off: bool


def load_policy(root: Path) -> Policy:
    files = BoardFiles(root)
    if not files.exists(UPDATES):
        return Policy()
    problems: list[Problem] = []
    text = files.text(UPDATES)
    document = conform(parse_yaml(text, UPDATES), schema_of("updates"), UPDATES, problems)
    if document is None:
        raise Refused(*problems)
    catalogue, admit = document.get("catalogue", "").rstrip("/"), document.get("admit", {})
    if catalogue and not in_git(f"{catalogue}/blob/HEAD/models"):
        cause, remedy = (
            "The catalogue is no repository on GitHub.",
            "Give its address, with nothing after its name.",
        )
        raise Refused(Problem(UPDATES, document.lines["catalogue"], Code.INVALID, cause, remedy))
    since = date.fromisoformat(admit.get("released_since", date.min.isoformat()))
    tests = int(admit["tests"]) if admit else None
    return Policy(catalogue or None, tests, since, tuple(document.get("acknowledged", ())), text)


class Catalogue(NamedTuple):
    """`on_board` has what it says of the board's own models, by their ids. `others` are all the rest.

    `on_or_off` has the ids, of either kind, whose maker offers thinking with no level and no budget.
    """

    on_board: Mapping[str, Model] = {}
    others: Mapping[str, Entry] = {}
    url: str = ""
    on_or_off: Collection[str] = ()

    def with_facts(self, model: Model) -> Model:
        """Facts that somebody took from elsewhere are left as they are."""
        known = self.on_board.get(model.id)
        is_ours = (model.facts_url or "").startswith(f"{self.url}/") or not (model.facts or model.facts_url)
        if known is None or not is_ours or known.facts == model.facts:
            return model
        return replace(model, facts_url=known.facts_url, **{name: getattr(known, name) for name in FACTS})


def read_catalogue(url: str, upstreams: Upstreams, models: Collection[Model]) -> Catalogue:
    """`models` are all that the board ever entered. Many edit a catalogue, so a bad entry is skipped."""
    place = upstreams.place(f"{url}/blob/HEAD/models/*/*.toml")
    if place is None:
        raise Refused(Problem(url, 1, Code.UNREADABLE, "The catalogue is read through git.", "Install git."))
    if not (blobs := place.blobs()):
        cause = "The catalogue has no file such as models/LAB/ID.toml."
        raise Refused(Problem(url, 1, Code.UNREADABLE, cause, f"Mend `catalogue` in {UPDATES}."))
    if len(blobs) > MOST_FILES:
        raise too_many(MOST_FILES, "models", url)
    described = dict(sorted(_parsed(place, blobs).items(), key=lambda each: (len(each[0]), each[0])))
    matcher = Matcher(models)
    linked = {
        path: found for path, fields in described.items() if (found := _on_board(path, fields, matcher))
    }
    makers = _Makers(place, described, linked, models)

    on_board: dict[str, Entry] = {}
    others: dict[tuple[str, ...], Entry] = {}
    for path, fields in described.items():
        with suppress(Unreadable, LookupError, TypeError, AttributeError):
            entry = _entry(place, path, fields, makers)
            if path in linked:
                on_board.setdefault(linked[path].id, entry)
            elif not _may_be_on_board(entry.model, matcher):
                name = words(entry.model.name)
                others[name] = _with_copy(others[name], entry.model) if name in others else entry
    by_id = {entry.model.id: entry for entry in others.values()}
    taken = {model.id for model in models}
    entries = {name: entry for name, entry in by_id.items() if name not in taken} | on_board
    return Catalogue(
        {name: entry.model for name, entry in on_board.items()},
        by_id,
        place.address.repository,
        {name for name, entry in entries.items() if entry.is_on_or_off},
    )


def _with_copy(entry: Entry, copy: Model) -> Entry:
    """Evaluators use the id of an entry's dated copy. One released on another day is another build."""
    model = entry.model
    if _DATE.sub("", copy.id) != model.id or copy.released != model.released:
        return entry
    return entry._replace(model=replace(model, aliases=(*model.aliases, copy.id)))


def _parsed(place: Place, blobs: Mapping[str, str]) -> dict[str, dict[str, Any]]:
    files = {}
    for path, data in zip(blobs, place.clone.read(list(blobs.values()), LARGEST_ENTRY), strict=True):
        with suppress(ValueError, RecursionError):
            files[path] = tomllib.loads(data.decode(), parse_float=Decimal)
    return files


def _lab(path: str) -> str:
    return PurePosixPath(path).parent.name


def _name(fields: Mapping[str, Any]) -> str:
    return str(fields.get("name", "")).removesuffix("(latest)")


def _on_board(path: str, fields: Mapping[str, Any], matcher: Matcher) -> Model | None:
    """Where only one of two names has a date, the day of the release shows that they are one build."""

    def named(*names: str) -> Iterator[Model]:
        return (match.model for match in map(matcher.exact, names) if match and match.setting is None)

    names, day = (PurePosixPath(path).stem, _name(fields).strip()), str(fields.get("release_date", ""))
    dated = (f"{name} {spelled}" for name in names for spelled in (day, day.replace("-", "")))
    undated = (
        model for model in named(*(_DATE.sub("", name) for name in names)) if str(model.released) == day
    )
    return next(named(*names, *dated), None) or next(undated, None)


def _may_be_on_board(model: Model, matcher: Matcher) -> bool:
    near = matcher.nearest(model.name)
    return (
        near is not None and not near.setting and all(word in _STAGES or word.isdigit() for word in near.left)
    )


class _Makers:
    """Who makes each model, and the makers' own offers among the thousands of resellers'."""

    def __init__(
        self, place: Place, paths: Collection[str], linked: Mapping[str, Model], models: Collection[Model]
    ) -> None:
        self._place = place
        self._providers = Providers(model.provider for model in models)
        self._names = {_folder(model.provider): model.provider for model in models if model.provider}
        self._names |= {_lab(path): model.provider for path, model in linked.items() if model.provider}
        every = place.clone.files(place.commit or "", "providers")
        self._shelves: dict[tuple[str, str], list[str]] = {}
        for path in sorted(every, key=lambda each: (each.count("/"), len(each), each)):
            if found := re.fullmatch(r"providers/([^/]+)/models/(?:.+/)?([^/]+)\.toml", path):
                self._shelves.setdefault((found[1], _undated_id(found[2])), []).append(path)
        wanted = {each for path in paths for each in self._candidates(path)}
        wanted |= {f"providers/{_lab(path)}/provider.toml" for path in paths}
        self._files = _parsed(place, {path: every[path] for path in sorted(wanted & every.keys())})

    def name(self, path: str) -> str | None:
        """As the board spells it. The catalogue may add the shop's address, in brackets."""
        lab = _lab(path)
        listed = self._files.get(f"providers/{lab}/provider.toml", {}).get("name", lab)
        return self._providers.spelling(self._names.get(lab) or read_name(listed.partition(" (")[0]))

    def offer(self, path: str, fields: Mapping[str, Any]) -> tuple[str, Mapping[str, Any]]:
        """Its path and what it says, or nothing. One under another date must show that it is this build."""
        own = {PurePosixPath(each) for each in (path, self._place.real_path(path))}
        ids, bases = (
            {each.stem.casefold() for each in own},
            {f"{each.parent.name}/{each.stem}" for each in own},
        )

        def is_dated(offered: str) -> bool:
            return PurePosixPath(offered).stem.casefold() not in ids

        for offered in sorted(filter(self._files.__contains__, self._candidates(path)), key=is_dated):
            offer = self._files[offered]
            base, day = offer.get("base_model"), fields["release_date"]
            is_this_build = not is_dated(offered) or offer.get("release_date", base and day) == day
            if is_this_build and base in (None, *bases):
                return offered, offer
        return "", {}

    def _candidates(self, path: str) -> Iterator[str]:
        """A maker sells under the board's name for it, or the catalogue's."""
        for shop in (_folder(self._names.get(_lab(path), "")), _lab(path)):
            for each in (path, self._place.real_path(path)):
                yield from self._shelves.get((shop, _undated_id(PurePosixPath(each).stem)), ())


def _folder(provider: str) -> str:
    return "".join(words(provider))


def _undated_id(name: str) -> str:
    return _DATE.sub("", name).casefold()


def _entry(place: Place, path: str, fields: Mapping[str, Any], makers: _Makers) -> Entry:
    own_id, (offered, offer) = PurePosixPath(path).stem, makers.offer(path, fields)
    price = [read_amount(str(offer.get("cost", {}).get(way, ""))) for way in ("input", "output")]
    is_priced = any(amount and Decimal(amount) for amount in price)  # A subscription is listed at 0.
    options = offer.get("reasoning_options", ())
    efforts = [each.get("values", ()) for each in options if each["type"] == "effort"]
    released, context = str(fields["release_date"]), fields.get("limit", {}).get("context")
    has_day = released.count("-") == 2
    model = Model(
        id=read_id(own_id),
        name=read_name(_name(fields)) or own_id,
        provider=makers.name(path),
        released=read_date(released if has_day else f"{released}-28"),
        settings=tuple(level for level in LEVELS if any(level in values for values in efforts)),
        open_weights=fields["open_weights"] if isinstance(fields.get("open_weights"), bool) else None,
        licence=read_name(fields.get("license", "")) or None,
        context_tokens=read_count(str(context)) if context else None,
        price_input=price[0] if is_priced else None,
        price_output=price[1] if is_priced else None,
        facts_url=next(
            place.address.spellings(place.commit or "", place.real_path(offered if is_priced else path))
        ),
    )
    return Entry(model, has_day, {each["type"] for each in options} == {"toggle"})

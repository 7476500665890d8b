"""`data/updates.yaml`, and the catalogue of models that it names, which is laid out as models.dev is."""

import tomllib
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from proofboard.engine.records import FACTS, Model
from proofboard.evidence import BoardFiles, schema_of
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
    """`on_board` has what it says of the board's own models, by their ids. `others` are all the rest."""

    on_board: Mapping[str, Model] = {}
    others: Mapping[str, Entry] = {}
    url: str = ""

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
    providers = {_lab(path): model.provider for path, model in linked.items() if model.provider}
    offers = _offers(place, described, providers)

    on_board: dict[str, Model] = {}
    others: dict[tuple[str, ...], Entry] = {}
    for path, fields in described.items():
        with suppress(Unreadable, LookupError, TypeError, AttributeError):
            entry = _entry(place, path, fields, offers, providers)
            if path in linked:
                on_board.setdefault(linked[path].id, entry.model)
            elif not _may_be_on_board(entry.model, matcher):
                # A dated copy of an entry has the same name, and a longer id.
                others.setdefault(words(entry.model.name), entry)
    return Catalogue(on_board, {entry.model.id: entry for entry in others.values()}, place.address.repository)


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
    found = map(matcher.exact, (PurePosixPath(path).stem, _name(fields)))
    return next((match.model for match in found if match and match.setting is None), None)


def _may_be_on_board(model: Model, matcher: Matcher) -> bool:
    near = matcher.nearest(model.name)
    return (
        near is not None and not near.setting and all(word in _STAGES or word.isdigit() for word in near.left)
    )


def _offer_paths(path: str, providers: Mapping[str, str]) -> Iterator[str]:
    """Only the maker's own price counts. It sells under the board's name for it, or the catalogue's."""
    for shop in ("".join(words(providers.get(_lab(path), ""))), _lab(path)):
        yield f"providers/{shop}/models/{PurePosixPath(path).name}"


def _offers(place: Place, paths: Iterable[str], providers: Mapping[str, str]) -> dict[str, dict[str, Any]]:
    """The makers' own files, among the thousands of resellers'."""
    wanted = {each for path in paths for each in _offer_paths(path, providers)}
    wanted |= {f"providers/{_lab(path)}/provider.toml" for path in paths}
    every = place.clone.files(place.commit or "", "providers")
    return _parsed(place, {path: every[path] for path in sorted(wanted & every.keys())})


def _entry(
    place: Place,
    path: str,
    fields: Mapping[str, Any],
    offers: Mapping[str, Mapping[str, Any]],
    providers: Mapping[str, str],
) -> Entry:
    lab, own_id = _lab(path), PurePosixPath(path).stem
    own = (each for each in _offer_paths(path, providers) if each in offers)
    offered = next((each for each in own if offers[each].get("base_model") in (None, f"{lab}/{own_id}")), "")
    offer = offers.get(offered, {})
    price = [read_amount(str(offer.get("cost", {}).get(way, ""))) for way in ("input", "output")]
    is_priced = any(amount and Decimal(amount) for amount in price)  # A subscription is listed at 0.
    efforts = [
        each.get("values", ()) for each in offer.get("reasoning_options", ()) if each["type"] == "effort"
    ]
    released, context = str(fields["release_date"]), fields.get("limit", {}).get("context")
    has_day = released.count("-") == 2
    model = Model(
        id=read_id(own_id),
        name=read_name(_name(fields)) or own_id,
        provider=providers.get(lab)
        or read_name(offers.get(f"providers/{lab}/provider.toml", {}).get("name", lab)),
        released=read_date(released if has_day else f"{released}-28"),
        settings=tuple(level for level in LEVELS if any(level in values for values in efforts)),
        open_weights=fields["open_weights"] if isinstance(fields.get("open_weights"), bool) else None,
        licence=read_name(fields.get("license", "")) or None,
        context_tokens=read_count(str(context)) if context else None,
        price_input=price[0] if is_priced else None,
        price_output=price[1] if is_priced else None,
        facts_url=next(place.address.spellings(place.commit or "", offered if is_priced else path)),
    )
    return Entry(model, has_day)

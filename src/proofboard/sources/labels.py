"""Which model and setting a label names. A match is exact, or it is none: nothing fuzzy is ever applied."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import compress
from typing import NamedTuple, TypeAlias

from proofboard.engine.records import Model

LEVELS = ("none", "minimal", "low", "medium", "high", "xhigh", "max")
THINKING = "thinking"  # a setting only where the maker offers nothing but on and off
BUDGET = re.compile(r"[0-9]{1,6}k")

Words: TypeAlias = tuple[str, ...]

_FILLER = ("reasoning", "thinking", "effort")
_MOST_WORDS = 40
# A plus sign is part of a name: "Atlas+" is not "Atlas".
_WORD = re.compile(r"[0-9]+k(?![^\W\d_])|\d+|[^\W\d_]+|(?<=\w)\+")
_THINKS = "(?:think(?:ing)?|reasoning)"
_OFF = re.compile(rf"(?i)\b(?:(?:no|non|not|without) ?{_THINKS}|{_THINKS} (?:off|disabled|false))\b")
_ON = re.compile(rf"(?:with )?{_THINKS}(?: on| enabled| true)?")
_RESPELLED = {_OFF: "none thinking", re.compile(r"\b(x|extra) high\b"): "xhigh"}
_BRACKETED = re.compile(r"(?P<name>.*\S) ?[(\[](?P<said>[^()\[\]]{1,40})[)\]]")
_APPENDED = r"(?P<name>.*?\w)(?:, |[ @:_-])(?P<said>[^\W_]++(?:[ :=_-]++[^\W_]++){%d})"
# A setting and its filler are four words at most. The longest ending is tried first.
_ENDINGS = (_BRACKETED, *(re.compile(_APPENDED % more) for more in (3, 2, 1, 0)))


class Match(NamedTuple):
    """A model whose whole name is in a label. `left` is the words that neither it nor `setting` explains."""

    model: Model
    setting: str | None
    left: Words

    def entry(self) -> dict[str, str]:
        """What a recipe's `labels` would say."""
        return {"model": self.model.id} | ({"setting": self.setting} if self.setting else {})


class Matcher:
    """The makers of the models `on_or_off` offer no more than that, so "thinking" alone is a setting."""

    def __init__(self, models: Iterable[Model], on_or_off: Container[str] = ()) -> None:
        self._on_or_off = on_or_off
        names = [
            (name, model)
            for model in models
            for name in dict.fromkeys(map(words, (model.id, model.name, *model.aliases)))
            if name
        ]
        # Each name is filed under its rarest word, so that a label meets few of many thousands.
        uses = Counter(word for name, _ in names for word in name)
        self._names: dict[str, list[tuple[Words, Model]]] = {}
        for name, model in names:
            self._names.setdefault(min(name, key=uses.__getitem__), []).append((name, model))

    def exact(self, label: str) -> Match | None:
        """The one model, and at most one setting, that account for every word."""
        found = self.all_exact(label)
        return found[0] if len(found) == 1 else None

    def all_exact(self, label: str) -> list[Match]:
        """More than one means that the label is ambiguous."""
        return _longest(each for each in self._held(label) if not each[1].left)

    def nearest(self, label: str) -> Match | None:
        """The model with the longest name in the label, whatever is left over. It is only ever a question."""
        return next(iter(_longest(self._held(label))), None)

    def name_in(self, label: str) -> Words:
        """What the labels of one model have in common, at every setting and however they are spelled."""
        near = self.exact(label) or self.nearest(label)
        rest = near.left if near else words(label.rpartition("/")[2])
        bare = [word for word in rest if word not in _FILLER and not is_setting(word)]
        if rest and not bare:
            return words(label)  # Two settings, or filler with none: no other label need mean the same.
        bare.sort(key=lambda word: "" if word.isdigit() else word)  # Digits keep their order.
        return (f"={near.model.id}", *bare) if near else tuple(bare)

    def _held(self, label: str) -> Iterator[tuple[int, Match]]:
        said = words(label)
        for word in dict.fromkeys(said) if len(said) <= _MOST_WORDS else ():
            for name, model in self._names.get(word, ()):
                listed = (*model.settings, THINKING) if model.id in self._on_or_off else model.settings
                for typed in dict.fromkeys((_without_provider(said, model.provider or ""), said)):
                    if (rest := _without_name(typed, name)) is not None:
                        yield len(name), Match(model, *_setting_in(rest, name, listed))


def words(text: str) -> Words:
    """Runs of letters and runs of digits. Case, punctuation and symbols are nothing."""
    spaced = " ".join(_WORD.findall(unicodedata.normalize("NFKC", text).casefold()))
    for spelling, usual in _RESPELLED.items():
        spaced = spelling.sub(usual, spaced)
    return tuple(spaced.replace("+", "plus").split())


def _longest(found: Iterable[tuple[int, Match]]) -> list[Match]:
    """The longest name wins, so `comet-max` is that model wherever there is one, and not Comet at `max`."""
    ranked = sorted(found, key=lambda each: (-each[0], len(each[1].left), each[1].model.id))
    best = [match for length, match in ranked if length == ranked[0][0]]
    return list({match.model.id: match for match in reversed(best)}.values())[::-1]


def _without_provider(said: Words, provider: str) -> Words:
    """`x-ai`, `moonshotai` and `Moonshot` all spell their providers."""
    bare = "".join(words(provider)).removesuffix("ai")
    for start in range(len(said) if provider else 0):
        for end in range(min(start + 5, len(said)), start, -1):
            if "".join(said[start:end]) in (bare, f"{bare}ai"):
                return said[:start] + said[end:]
    return said


def _without_name(said: Words, name: Words) -> Words | None:
    """What is left once every word of `name` is taken out. Its digits must come in their order."""
    digits = [word for word in name if word.isdigit()]
    places = [at for at, word in enumerate(said) if word.isdigit()]
    runs = (places[start : start + len(digits)] for start in range(len(places) - len(digits) + 1))
    run = next((run for run in runs if [said[at] for at in run] == digits and _is_whole(said, run)), None)
    if run is None:
        return None
    rest = [word for at, word in enumerate(said) if at not in run]
    for word in name:
        if not word.isdigit():
            if word not in rest:
                return None
            rest.remove(word)
    return tuple(rest)


def _is_whole(said: Words, run: Sequence[int]) -> bool:
    """Neither `4.5` nor `5.5` is version 5. A longer number beside it, such as a date, is left over."""
    beside = (said[at] for at in (run[0] - 1, run[-1] + 1) if 0 <= at < len(said)) if run else ()
    return not any(word.isdigit() and len(word) <= 2 for word in beside)


def _setting_in(rest: Words, name: Words, listed: Sequence[str]) -> tuple[str | None, Words]:
    """The one setting that `rest` states, if it does, and the words that are left."""
    rest = tuple(word for word in rest if word not in name or word.isdigit() or is_setting(word))
    bare = tuple(word for word in rest if word not in _FILLER)
    if THINKING in listed and _ON.fullmatch(" ".join(rest)):
        return THINKING, ()
    for setting in listed:
        spelled = words(setting)
        if rest and spelled == tuple(word for word in rest if word in spelled or word not in _FILLER):
            return setting, ()
    stated = [word for word in bare if is_setting(word)]
    if len(stated) == 1:
        return stated[0], tuple(word for word in bare if word != stated[0])
    return None, rest


def is_setting(word: str) -> bool:
    return word in LEVELS or bool(BUDGET.fullmatch(word))


class Ending(NamedTuple):
    """A label as a name and the setting that ends it. Brackets or filler mark that as a setting."""

    name: str
    setting: str
    is_marked: bool


def ending_of(label: str) -> Ending | None:
    """For a label whose model is not known yet."""
    for pattern in _ENDINGS:
        if found := pattern.fullmatch(label):
            said = words(found["said"].removesuffix(" tokens"))
            bare = [word for word in said if word not in _FILLER]
            has_filler = len(bare) < len(said)
            # A bare `32k` is as likely the length of the context.
            if len(bare) == 1 and (is_setting(bare[0]) if has_filler else bare[0] in LEVELS):
                return Ending(found["name"], bare[0], has_filler or pattern is _BRACKETED)
    return None


def without_setting(label: str) -> str:
    """A label as the name of its model, with no provider, setting or filler."""
    spaced = re.sub(r"[\s(),@=:_-]+", " ", label.rpartition("/")[2])
    pieces = _OFF.sub("", spaced).split()
    is_name = (not (word in _FILLER or is_setting(word)) for word in map(str.lower, pieces))
    return " ".join(compress(pieces, is_name))


def in_order(settings: Iterable[str]) -> tuple[str, ...]:
    """Those whose place is certain, lowest effort first. Beside named levels, a budget has none."""
    ordered: tuple[str, ...] = ()
    for setting in sorted(set(settings), key=lambda each: (each not in LEVELS, each)):
        ordered = with_setting(ordered, setting) or ordered
    return ordered


def with_setting(settings: Sequence[str], new: str) -> tuple[str, ...] | None:
    """`settings` with `new` in its place by effort, or None if more than one place would do."""
    after = max((at + 1 for at, each in enumerate(settings) if _is_below(each, new)), default=0)
    before = min((at for at, each in enumerate(settings) if _is_below(new, each)), default=len(settings))
    return (*settings[:after], new, *settings[after:]) if after == before and is_setting(new) else None


def with_thinking(settings: Sequence[str]) -> tuple[str, ...]:
    """For a model that is on or off. A level that an evaluator asked of it all the same stays above both."""
    return tuple(dict.fromkeys(("none", THINKING, *settings)))


def _is_below(one: str, other: str) -> bool:
    """Nothing says how a budget compares with a named level, but that `none` and `thinking` are below all."""
    if one in LEVELS and other in LEVELS:
        return LEVELS.index(one) < LEVELS.index(other)
    if BUDGET.fullmatch(one) and BUDGET.fullmatch(other):
        return int(one[:-1]) < int(other[:-1])
    return one == "none" or (one == THINKING and other != "none")

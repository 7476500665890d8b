"""A release as published: all of it that can move a figure, or that the board repeats."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from checks.decimals import Number
from checks.documents import Fields, digest
from checks.facts import Facts, read_facts

DERIVED_ORIGINS = ("converted", "adjusted", "estimated", "copied", "filled")
_ORIGINS = ("evaluator", "lab", "relayed", *DERIVED_ORIGINS)
_SERVED = ("fallback_off", "never_activated", "recount", "fallback_on", "other_company")
_SAYS = ("fallback_off", "marks_fallback", "nothing")


class Key(NamedTuple):
    model: str
    test: str
    version: str
    setting: str | None
    served: str | None
    origin: str

    def __str__(self) -> str:
        details = ", ".join(filter(None, (self.setting, self.served, self.origin)))
        return f"{self.model} on {self.test} {self.version} ({details})"


class Values(NamedTuple):
    """What may not change without a revision."""

    value: Number | None
    components: dict[str, Number]
    stderr: Number | None
    cost_usd: Number | None
    interval: dict[str, Number]
    shown: list[tuple[str, str]]
    """Sorted, since their order means nothing."""


class Result(NamedTuple):
    key: Key
    values: Values
    url: str
    is_revision: bool


@dataclass(frozen=True)
class Model:
    id: str
    name: str
    provider: str | None
    released: str | None
    url: str | None
    settings: tuple[str, ...]
    own_setting: str | None
    own_setting_url: str | None
    refusal_fallback: bool
    aliases: tuple[str, ...]
    facts: Facts
    is_revision: bool = field(compare=False)


@dataclass(frozen=True)
class Statement:
    evaluator: str
    says: str
    url: str


@dataclass(frozen=True)
class Release:
    id: str
    sha256: str
    date: str
    methodology: str | None
    calibration: bool
    models: list[Model]
    statements: list[Statement]
    withdrawals: list[Key]
    removals: list[str]
    results: list[Result]
    lifts: list[str]
    holds: list[str]


def read_release(fields: Fields) -> Release:
    withdrawals = fields.children("withdrawals")
    return Release(
        id=fields.text("id"),
        sha256=digest(fields.raw),
        date=fields.date("date"),
        methodology=fields.optional_text("methodology"),
        calibration=fields.flag("calibration"),
        models=[_model(model) for model in fields.children("models")],
        statements=[
            Statement(statement.text("evaluator"), statement.word("says", _SAYS), statement.text("url"))
            for statement in fields.children("statements")
        ],
        withdrawals=[_key(entry) for entry in withdrawals if "test" in entry],
        removals=[entry.text("model") for entry in withdrawals if "model" in entry and "test" not in entry],
        results=[
            _result(result, source.text("url"))
            for source in fields.children("sources")
            for result in source.children("results")
        ],
        lifts=[lift.text("model") for lift in fields.children("lifts")],
        holds=[hold.text("model") for hold in fields.children("holds")],
    )


def _model(fields: Fields) -> Model:
    return Model(
        id=fields.text("id"),
        name=fields.text("name"),
        provider=fields.optional_text("provider"),
        released=fields.date("released") if "released" in fields else None,
        url=fields.optional_text("url"),
        settings=fields.texts("settings"),
        own_setting=fields.optional_text("own_setting"),
        own_setting_url=fields.optional_text("own_setting_url"),
        refusal_fallback=fields.flag("refusal_fallback"),
        aliases=fields.texts("aliases"),
        facts=read_facts(fields),
        is_revision=is_revision(fields),
    )


def _key(fields: Fields) -> Key:
    model, test, version = fields.text("model"), fields.text("test"), fields.text("version")
    setting = fields.optional_text("setting")
    served = fields.word("served", _SERVED) if "served" in fields.raw else None
    return Key(model, test, version, setting, served, fields.word("origin", _ORIGINS, "evaluator"))


def _result(fields: Fields, url: str) -> Result:
    fields.optional_count("line")  # It moves no figure, so only its form is checked.
    value, components = fields.optional_number("value"), fields.numbers("components")
    stderr, cost_usd = fields.optional_number("stderr"), fields.optional_number("cost_usd")
    interval = fields.numbers("interval")
    if "interval" in fields.raw and interval.keys() not in ({"low", "high"}, {"minus", "plus"}):
        fields.reject("interval", "low and high, or minus and plus")
    values = Values(value, components, stderr, cost_usd, interval, sorted(fields.pairs("shown")))
    return Result(_key(fields), values, url, is_revision(fields))


def is_revision(fields: Fields) -> bool:
    return "revision" in fields.raw and bool(fields.text("revision").strip())

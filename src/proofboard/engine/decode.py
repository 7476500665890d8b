"""From the canonical JSON of `evidence.json` to records. The input is already valid."""

from datetime import date
from fractions import Fraction

from .canonical import Json, digest
from .methodology import (
    Effort,
    Evaluator,
    Group,
    Methodology,
    Part,
    Preset,
    RunsAt,
    Scale,
    SideBoard,
    Test,
    Unbounded,
    Unit,
)
from .records import (
    Evidence,
    Interval,
    Key,
    Mode,
    Model,
    Origin,
    Outcome,
    Release,
    Result,
    Review,
    Ruling,
    Run,
    RunWithdrawal,
    Says,
    Served,
    Source,
    Statement,
    Withdrawal,
)

_UNIT_SCALES = {Unit.PERCENT: Scale.between("0", "100"), Unit.FRACTION: Scale.between("0", "1")}


def decode_evidence(document: Json) -> Evidence:
    methodologies = map(decode_methodology, document["methodologies"])
    return Evidence(
        methodologies={methodology.version: methodology for methodology in methodologies},
        releases=tuple(map(decode_release, document["releases"])),
    )


def decode_methodology(document: Json) -> Methodology:
    evaluators = {entry["id"]: _evaluator(entry) for entry in document["evaluators"]}
    tests = {entry["id"]: _test(entry, evaluators[entry["evaluator"]]) for entry in document["tests"]}
    half_the_score_tests = (sum(test.is_score_test for test in tests.values()) + 1) // 2
    return Methodology(
        version=document["version"],
        digest=digest(document),
        score_name=document["score_name"],
        decimals=int(document.get("decimals", 2)),
        early_from=int(document.get("early_from", half_the_score_tests)),
        evaluators=evaluators,
        parts={
            entry["id"]: Part(entry["id"], entry["name"], Fraction(entry["weight"]), entry.get("tab", True))
            for entry in document["parts"]
        },
        tests=tests,
        side_boards={
            entry["id"]: SideBoard(entry["id"], entry["name"], tuple(entry["tests"]))
            for entry in document.get("side_boards", ())
        },
        presets={entry["id"]: _preset(entry) for entry in document.get("presets", ())},
        own_unit=document.get("own_unit", False),
        value_decimals=_count(document, "value_decimals"),
    )


def _evaluator(entry: Json) -> Evaluator:
    said = entry.get("runs_at")
    runs_at = RunsAt(Effort(said["setting"]), said["url"]) if said else None
    return Evaluator(entry["id"], entry["name"], tuple(entry["publishes_at"]), runs_at)


def _test(entry: Json, evaluator: Evaluator) -> Test:
    unit, scale = _measure(entry)
    return Test(
        id=entry["id"],
        name=entry["name"],
        version=entry["version"],
        evaluator=evaluator,
        part=entry.get("part"),
        weight=Fraction(entry.get("weight", 1)),
        unit=unit,
        scale=scale,
        formula=tuple(Group(group["group"], tuple(group["names"])) for group in entry.get("components", ())),
        url=entry.get("url"),
        caveat=entry.get("caveat"),
        decimals=_count(entry, "decimals"),
    )


def _measure(test: Json) -> tuple[Unit, Scale | Unbounded]:
    if "better" in test:
        return Unit.UNBOUNDED, Unbounded(lower_is_better=test["better"] == "lower")
    if "scale" in test:
        return Unit.SCALE, Scale.between(test["scale"]["worst"], test["scale"]["best"])
    unit = Unit(test.get("unit", Unit.PERCENT))
    return unit, _UNIT_SCALES[unit]


def _count(entry: Json, key: str) -> int | None:
    return int(entry[key]) if key in entry else None


def _preset(entry: Json) -> Preset:
    weights = {part: Fraction(weight) for part, weight in entry["weights"].items()}
    return Preset(entry["id"], entry["name"], weights)


def decode_release(document: Json) -> Release:
    """Every list keeps the document's order, and `results` runs through the sources in theirs."""
    withdrawals = document.get("withdrawals", ())
    return Release(
        id=document["id"],
        digest=digest(document),
        date=date.fromisoformat(document["date"]),
        summary=document["summary"],
        methodology=document.get("methodology"),
        calibration=document.get("calibration", False),
        models=tuple(map(_model, document.get("models", ()))),
        statements=tuple(map(_statement, document.get("statements", ()))),
        withdrawals=tuple(_withdrawal(entry) for entry in withdrawals if "model" in entry),
        results=tuple(result for source in document.get("sources", ()) for result in _results(source)),
        lifts=tuple(map(_ruling, document.get("lifts", ()))),
        holds=tuple(map(_ruling, document.get("holds", ()))),
        reviews=tuple(map(_review, document.get("reviews", ()))),
        runs=tuple(map(_run, document.get("runs", ()))),
        run_withdrawals=tuple(RunWithdrawal(**entry) for entry in withdrawals if "model" not in entry),
        reveals=tuple((entry["suite"], entry["sha256"]) for entry in document.get("reveals", ())),
    )


def _model(entry: Json) -> Model:
    return Model(
        id=entry["id"],
        name=entry["name"],
        provider=entry.get("provider"),
        released=date.fromisoformat(entry["released"]) if "released" in entry else None,
        settings=tuple(entry.get("settings", ())),
        own_setting=entry.get("own_setting"),
        own_setting_url=entry.get("own_setting_url"),
        refusal_fallback=entry.get("refusal_fallback", False),
        revision=entry.get("revision"),
        aliases=tuple(entry.get("aliases", ())),
        open_weights=entry.get("open_weights"),
        licence=entry.get("licence"),
        parameters=entry.get("parameters"),
        context_tokens=entry.get("context_tokens"),
        price_input=entry.get("price", {}).get("input"),
        price_output=entry.get("price", {}).get("output"),
        facts_url=entry.get("facts_url"),
        url=entry.get("url"),
    )


def _statement(entry: Json) -> Statement:
    return Statement(entry["evaluator"], Says(entry["says"]), entry["url"])


def _key(entry: Json) -> Key:
    served = Served(entry["served"]) if "served" in entry else None
    origin = Origin(entry["origin"]) if "origin" in entry else Origin.EVALUATOR
    return Key(entry["model"], entry["test"], entry["version"], entry.get("setting"), served, origin)


def _results(entry: Json) -> list[Result]:
    source = Source(entry["url"], date.fromisoformat(entry["as_of"]), entry.get("sha256"))
    return [
        Result(
            key=_key(row),
            source=source,
            value=row.get("value"),
            components=row.get("components", {}),
            stderr=row.get("stderr"),
            cost_usd=row.get("cost_usd"),
            row=row.get("row"),
            note=row.get("note"),
            revision=row.get("revision"),
            correction=row.get("correction", False),
            line=_count(row, "line"),
            interval=Interval(**row["interval"]) if "interval" in row else None,
            shown=tuple(map(tuple, row["shown"])) if "shown" in row else (),
        )
        for row in entry.get("results", ())
    ]


def _withdrawal(entry: Json) -> Withdrawal:
    return Withdrawal(entry["model"], _key(entry) if "test" in entry else None, entry["reason"])


def _ruling(entry: Json) -> Ruling:
    return Ruling(entry["model"], entry["reason"], entry["ruled_by"], date.fromisoformat(entry["date"]))


def _review(entry: Json) -> Review:
    checkpoint = date.fromisoformat(entry["checkpoint"])
    return Review(entry["test"], checkpoint, Outcome(entry["outcome"]), entry["by"], entry["text"])


def _run(entry: Json) -> Run:
    return Run(
        suite=entry["suite"],
        agent=entry["agent"],
        name=entry.get("name") or entry["agent"],
        mode=Mode(entry["mode"]),
        suite_sha256=entry["suite_sha256"],
        trials_sha256=entry["trials_sha256"],
        certificate_sha256=entry.get("certificate_sha256"),
        url=entry.get("url"),
        note=entry.get("note"),
        revision=entry.get("revision"),
        pass_at=entry.get("pass_at"),
    )

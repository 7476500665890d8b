"""Random histories that the reader accepts, and that reach every rule of the engine."""

from decimal import Decimal
from random import Random

from tests.boards import TESTS, Board, hold, lift, methodology, model, result, statement, withdrawal

ALL_TESTS = [*TESTS, "errands"]
SETTINGS = ["low", "medium", "high"]
THINKING = ["none", "thinking"]
SERVED = ["fallback_off", "never_activated", "recount", "fallback_on", "other_company"]
ADDRESSES = [
    "https://news.example/table",
    "https://code.example/southern/a",
    "https://code.example/south/../a",
]
TEST_KINDS = {
    "coding": {"components": {"Web": ["html", "css"], "Systems": ["rust"]}},
    "terminal": {"weight": 2},
    "facts": {"unit": "fraction"},
    "vision": {"scale": {"worst": 120, "best": -20}},
}
BOUNDED = [
    {"unit": "percent"},
    {"unit": "fraction"},
    *(
        {"scale": {"worst": worst, "best": best}}
        for worst, best in [("0.0", "1e2"), (100, 0), (-3, 7), (4, "-0.5")]
    ),
]
UNBOUNDED = [{"better": "higher"}, {"better": "lower"}]


def random_own_unit_board(root, dice: Random):
    """Its tests share one scale, or have several, or have no bounds."""
    scales = dice.choice([[dice.choice(BOUNDED)], BOUNDED, [dice.choice(UNBOUNDED)]])
    tests = {test: dice.choice(scales) | _sometimes(dice, decimals=dice.randint(0, 5)) for test in ALL_TESTS}
    tests["coding"] |= TEST_KINDS["coding"]
    tests["terminal"] |= TEST_KINDS["terminal"]

    def number(dice, test):
        low, high = _ends(tests[test])
        # Twentieths of the scale often put a mean exactly between two roundings.
        share = dice.choice(
            [Decimal("0.5"), Decimal(dice.randint(0, 20)) / 20, Decimal(f"{dice.random():.5f}")]
        )
        return str(low + share * (high - low))

    fields = _sometimes(dice, value_decimals=dice.randint(0, 12)) | _sometimes(
        dice, decimals=dice.randint(0, 4)
    )
    if "better" in scales[0]:
        fields["presets"] = {}
    board = Board(root, tests=tests, own_unit=True, **fields)
    for entries in random_history(dice, number=number):
        board.release(*(_with_unscored_keys(dice, *entry) for entry in entries))
    return board


def random_runs_at_board(root, dice: Random):
    """Some evaluators state the setting once, many rows name none, and some models only think or do not."""
    board = Board(root, tests=TEST_KINDS, evaluators=_evaluators(dice))
    for entries in random_history(dice, cast=_thinking_model, key_fields=_seldom_stated):
        board.release(*entries)
    if dice.random() < 0.25:
        board.signed_methodology("2.0", board.root / "key", tests=TEST_KINDS, evaluators=_evaluators(dice))
        board.release(methodology="2.0", calibration=True)
    return board


def _evaluators(dice):
    evaluators = methodology()["evaluators"]
    for each in evaluators.values():
        if setting := dice.choice([None, "highest", "default"]):
            each["runs_at"] = {"setting": setting, "url": f"{each['publishes_at'][0]}/method"}
    return evaluators


def _thinking_model(dice, name):
    fields = {"refusal_fallback": dice.random() < 0.4}
    if settings := dice.choice([None, SETTINGS, SETTINGS, THINKING, THINKING]):
        fields["settings"] = settings
        fields |= _sometimes(
            dice, own_setting=dice.choice(settings), own_setting_url="https://lab.example/own"
        )
    return model(name, **fields)


def _seldom_stated(dice, entry):
    fields = _key_fields(dice, {})
    # A row that is set aside early often names one, since that must not displace the rows that name none.
    if "settings" in entry and dice.random() < (0.6 if fields.keys() & {"origin", "version"} else 0.15):
        fields["setting"] = dice.choice(entry["settings"])
    return fields


def _sometimes(dice, **fields):
    return fields if dice.random() < 0.4 else {}


def _ends(test):
    if "scale" in test:
        return map(Decimal, test["scale"].values())
    return {"percent": (0, 100), "fraction": (0, 1), None: (-1500, 1500)}[test.get("unit")]


def _with_unscored_keys(dice, section, entry):
    if section == "models":
        unknown = dice.sample(["provider", "released"], dice.randint(0, 2))
        entry = {key: value for key, value in entry.items() if key not in unknown}
        entry |= _sometimes(dice, url="https://lab.example/model")
    elif section == "results":
        row = entry[1]
        row |= _sometimes(dice, shown={"Size": str(dice.randint(1, 9)), "Licence": "Open"})
        if row.get("value", "N/A") != "N/A":
            ends = dict.fromkeys(["low", "high"], row["value"])
            row |= _sometimes(dice, interval=dice.choice([ends, {"minus": "0.1", "plus": "0.20"}]))
    return section, entry


def _number(dice, test):
    # Few distinct values make ties, and many digits make rounding matter.
    return dice.choice(["50", "50.0", "0", f"{dice.uniform(0, 100):.3f}"]) + (
        "e-2" if test == "facts" else ""
    )


def _model(dice, name):
    fields = {"refusal_fallback": dice.random() < 0.4}
    if dice.random() < 0.5:
        fields["settings"] = SETTINGS
        if dice.random() < 0.3:
            fields |= {"own_setting": "medium", "own_setting_url": "https://lab.example/own"}
    return model(name, **fields)


def _key_fields(dice, entry):
    fields = {}
    if "settings" in entry and dice.random() < 0.97:
        fields["setting"] = dice.choice([*SETTINGS, *["medium"] * 12])
    if dice.random() < 0.25:
        fields["served"] = dice.choice(SERVED)
    if dice.random() < 0.04:
        fields["origin"] = dice.choice(["lab", "relayed"])
    if dice.random() < 0.03:
        fields["version"] = "0"
    return fields


def random_history(dice: Random, most_releases=4, number=_number, cast=_model, key_fields=_key_fields):
    """A list of releases, each a list of entries. The functions make up a value, a model and a row's key."""
    live, held, history = set(), set(), []
    models = [cast(dice, f"m{index}") for index in range(dice.randint(2, 6))]
    for earlier in range(dice.randint(1, most_releases)):
        entries, touched = ([] if earlier else list(models)), set()
        for key in sorted(live, key=repr):
            if dice.random() < 0.08:
                entries.append(withdrawal(*key[:2], **dict(key[2])))
                touched.add(key)
        live -= touched
        for _, entry in models:
            for test in ALL_TESTS:
                for _ in range(dice.choice([0, 0, 0, 1] if earlier else [0, *[1] * 7, 2, 3])):
                    key = (entry["id"], test, tuple(key_fields(dice, entry).items()))
                    if key not in touched:
                        entries.append(_result(dice, key, number, revised=key in live))
                        touched.add(key)
                        live.add(key)
            if dice.random() < 0.08:
                entries.append((lift if entry["id"] in held else hold)(entry["id"]))
                held ^= {entry["id"]}
        if dice.random() < 0.4:
            says = dice.choice(["fallback_off", "marks_fallback", "nothing"])
            entries.append(statement(dice.choice(["north", "south"]), says))
        history.append(entries)
    return history


def write_history(root, history):
    board = Board(root, tests=TEST_KINDS)
    for entries in history:
        board.release(*entries)
    return board


def _result(dice, key, number, revised):
    name, test, fields = key

    def value():
        printed = number(dice, test)
        return "N/A" if dice.random() < 0.02 else printed

    more = (
        {"components": {part: value() for part in ("html", "css", "rust")}}
        if test == "coding"
        else {"value": value()}
    )
    if revised:
        more["revision"] = "Regraded."
    if dice.random() < 0.03:
        more["url"] = dice.choice(ADDRESSES)
    return result(name, test, **dict(fields), **more)

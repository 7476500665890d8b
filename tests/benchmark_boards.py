"""Made-up boards whose figures are in their tests' own unit."""

from tests.boards import Board, hold, methodology, result

ERROR_RATE = {"scale": {"worst": 100, "best": 0}, "decimals": 2}
RATING = {"better": "higher", "decimals": 0}
# Of the held model, whose every number and cell must stay off the page.
HELD_TEXTS = ("1999", "Sealed", "999B")


def own_unit_board(root, kind, *tests):
    """Each of `tests` is a part with no tab, and is of the same `kind`."""
    board = Board(root, title="North Bench")
    rules = methodology(score_name="Average", own_unit=True, early_from=2)
    rules["evaluators"].pop("south")
    rules["parts"] = {test: {"name": test.title(), "weight": 1, "tab": False} for test in tests}
    rules["tests"] = {
        test: {"name": test.title(), "version": "1", "evaluator": "north", "part": test, **kind}
        for test in tests
    }
    del rules["side_boards"], rules["presets"]
    board.write("data/methodology/1.0.yaml", rules)
    return board


def bare(name, **fields):
    """A model with no provider and no date."""
    return "models", {"id": name, "name": name.title(), **fields}


def speech_board(root):
    """Lower is better. Cirrus has a gap."""
    return own_unit_board(root, ERROR_RATE, "calls", "talks").release(
        *map(bare, ("atlas", "borealis", "cirrus")),
        result("atlas", "calls", "5.4"),
        result("atlas", "talks", "4.6"),
        result("borealis", "calls", 9),
        result("borealis", "talks", 7),
        result("cirrus", "calls", shown={"Speed": "40"}),
        result("cirrus", "talks", "0.011"),
    )


def arena_board(root):
    """One test with no bounds. Dune has no result, Ember only its lab's, and Secret is held."""

    def rated(name, value, reach, **cells):
        return result(name, "rating", value, interval={"minus": reach, "plus": reach}, shown=cells)

    return own_unit_board(root, RATING, "rating").release(
        bare("atlas", provider="Example Labs", released="2025-01-01", url="https://atlas.example/"),
        bare("borealis", released="2025-08-01"),
        *map(bare, ("cirrus", "dune", "ember", "secret")),
        rated("atlas", 1312, 10, Size="70B", Paper="https://papers.example/atlas"),
        rated("borealis", 1300, 5, Size="350M", Paper="<b>soon</b>"),
        rated("cirrus", 987, 13, Paper="none yet"),
        result("dune", "rating"),
        result("ember", "rating", 1400, origin="lab", shown={"Size": "7B"}),
        rated("secret", 1999, 1500, Size="999B", Sealed="yes"),
        hold("secret"),
    )

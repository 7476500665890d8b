"""Made-up boards whose figures are in their tests' own unit."""

from tests.boards import TESTS, Board, result


def bare(name, **fields):
    """A model with no provider and no release date."""
    return "models", {"id": name, "name": name.title(), **fields}


def own_board(root, tests, printed_as, decimals):
    """Each of `tests` is a part of its own, and all weigh the same."""
    own = {test: {"part": test, "decimals": decimals, **printed_as} for test in tests}
    return Board(
        root,
        tests=dict.fromkeys([*TESTS, "errands"]) | own,
        parts={test: {"name": test.title(), "weight": 1} for test in tests},
        side_boards={},
        presets={},
        own_unit=True,
    )


def errors_board(root):
    """Error rates, where lower is better. Cirrus has a gap, and only Atlas and Cirrus have a date."""
    tests = ("terminal", "coding", "puzzles")
    values = {
        "atlas": ("4.10", "5.15", "7.01"),
        "borealis": ("6.00", "6.50", "9.25"),
        "cirrus": ("1.00", "2.00"),
    }
    price = {"input": "1", "output": "2"}
    return own_board(root, tests, {"scale": {"worst": 100, "best": 0}}, 2).release(
        bare("atlas", released="2025-06-01", price=price, url="https://labs.example/atlas"),
        bare("borealis", provider="Example Labs"),
        bare("cirrus", released="2025-08-01", price=price),
        *(
            result(name, test, value)
            for name, own in values.items()
            for test, value in zip(tests, own, strict=False)
        ),
    )


def ratings_board(root):
    """One rating with no bounds. Its second release changes an interval and an unscored cell."""

    def atlas(plus, licence, **more):
        shown = {"Licence": licence, "value": "7"}
        return result("atlas", "terminal", 1312, interval={"minus": "9", "plus": plus}, shown=shown, **more)

    board = own_board(root, ["terminal"], {"better": "higher"}, 0).release(
        *map(bare, ["atlas", "borealis", "cirrus", "dune"]),
        atlas("11", "Closed"),
        result("borealis", "terminal", 1298, interval={"low": "1290", "high": "1303"}),
        result("cirrus", "terminal", -40, interval={"minus": "5", "plus": "5"}),
        result("dune", "terminal", shown={"Licence": "Open"}),
    )
    return board.release(atlas("12", "Open", revision="More votes."))

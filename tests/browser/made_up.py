"""A board on which a little of everything has happened."""

from tests.boards import Board, hold, model, result, results, withdrawal

MARKUP = '<img src=x onerror="alert(1)"> & </title><script>alert(2)</script>'
CROWD = 250


def eventful_board(root):
    board = Board(root, title=f"Board {MARKUP}", tests={"facts": {"caveat": MARKUP}})
    board.write(
        "data/pages/methodology.md", f"# Our notes\n\n{MARKUP} ![chart](https://pictures.example/a.png)"
    )
    board.release(
        model("atlas", refusal_fallback=True),
        *results("atlas", 80, facts=None),
        result("atlas", "facts", "80.0", stderr="1.25", cost_usd="0.42", note=MARKUP),
        result("atlas", "facts", 99, origin="lab"),
        model("marked", name=MARKUP, provider=MARKUP),
        *results("marked", 60, vision=None, essays=0),
        model("secret"),
        *results("secret", "77.77"),
        model("thin"),
        result("thin", "coding", 40),
        *(model(f"crowd-{number:03}") for number in range(CROWD)),
        summary=f"{MARKUP} [Run](javascript:alert(3))",
    )
    return board.release(
        result("atlas", "puzzles", 84, revision="Regraded."),
        result("atlas", "coding", 70, revision="Mistyped.", correction=True),
        result("atlas", "facts", "80.0", stderr="1.25", cost_usd="0.43", note=MARKUP, revision="New prices."),
        result("secret", "puzzles", "88.88", revision="It was 77.77."),
        withdrawal("marked", "terminal", reason="Taken down."),
        hold("secret"),
    )

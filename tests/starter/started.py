"""Reading a board that `proofboard init` made."""

import json

from tests.boards import run


def figures(root):
    report = json.loads(run("board", "--json", "--root", root).stdout)
    return {row["model"]: row["figure"] for row in report["views"]["overall"]}

"""The two ways to name a place in JSON or YAML: keys joined by `/`, and JSONPath (RFC 9535)."""

from collections.abc import Iterable

from proofboard.files.text import too_many
from proofboard.tables.table import MOST_COLUMNS, column_key

ABSENT = object()

Location = tuple[str | int, ...]


def is_json_path(path: str) -> bool:
    return path == "$" or path.startswith(("$.", "$["))


def follow(node: object, steps: list[str]) -> object:
    """What the keys lead to, or `ABSENT`."""
    if not steps:
        return node
    if isinstance(node, list):
        return follow({str(at): item for at, item in enumerate(node)}, steps)
    if not isinstance(node, dict):
        return ABSENT
    # A key may itself hold a slash, so each way to split the path is tried.
    for length in range(1, len(steps) + 1):
        wanted = "/".join(steps[:length])
        keys = [wanted] if wanted in node else [key for key in node if column_key(key) == column_key(wanted)]
        if len(keys) == 1 and (found := follow(node[keys[0]], steps[length:])) is not ABSENT:
            return found
    return ABSENT


def leaves(entries: Iterable[object], shown: str) -> tuple[str, ...]:
    """The path to each value in the rows, in the order in which they first come. Lists are not entered."""
    found: dict[str, None] = {}
    for entry in entries:
        pending = [("", entry)] if isinstance(entry, dict) else []
        while pending:
            path, node = pending.pop()
            if isinstance(node, dict):
                pending += [(f"{path}/{key}", child) for key, child in reversed(node.items())]
            else:
                found[path[1:]] = None
        if len(found) > MOST_COLUMNS:
            raise too_many(MOST_COLUMNS, "different keys in its rows", shown)
    return tuple(found)

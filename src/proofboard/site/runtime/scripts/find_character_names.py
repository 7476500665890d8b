"""Runs in Pyodide: prints where in memory the names of Unicode's characters lie.

They are packed as a graph whose paths spell the names. CPython's Modules/unicodedata.c gives the layout.
"""

import ctypes
import sys
import unicodedata
from string import ascii_uppercase

# Python's constant data lies below anything that it allocates.
MEMORY = bytes((ctypes.c_char * id(object())).from_address(0))
SPELLED_BY_RULE = ("CJK UNIFIED IDEOGRAPH-", "HANGUL SYLLABLE ")
KNOWN = {
    name
    for point in range(sys.maxunicode + 1)
    if (name := unicodedata.name(chr(point), "")) and not name.startswith(SPELLED_BY_RULE)
}


def number(at: int) -> tuple[int, int]:
    """LEB128, and the address after it."""
    if MEMORY[at] < 0x80:
        return MEMORY[at], at + 1
    rest, after = number(at + 1)
    return MEMORY[at] - 0x80 + (rest << 7), after


def node(at: int) -> tuple[dict[bytes, int], int]:
    """Where each label leads, and the address after the node."""
    _, target = number(at)
    if not MEMORY[target]:
        return {}, target + 1
    edges, at, last = {}, target, 0
    while not last:
        head, at = number(at)
        target, one_letter, last = target + (head >> 2), head & 2, head & 1
        start, size = (at, 1) if one_letter else (at + 1, MEMORY[at])
        at = start + size
        edges[MEMORY[start:at]] = target
    return edges, at


def is_root(at: int) -> bool:
    """A node opens with the count of names below it, and some name begins with each letter."""
    initials = b"".join(sorted(label[:1] for label in node(at)[0]))
    return number(at)[0] >> 1 >= len(KNOWN) and initials == ascii_uppercase.encode()


inside = MEMORY.index(b"RUB EL HIZ")
root = next(at for at in range(inside, 0, -1) if is_root(at))

names, ends, paths = set(), {}, [(b"", root)]
for spelled, at in paths:
    edges, ends[at] = node(at)
    paths += [(spelled + label, target) for label, target in edges.items()]
    if MEMORY[at] & 1:
        names.add(spelled.decode())

starts = sorted(ends)
assert [ends[at] for at in starts[:-1]] == starts[1:], "Something else lies between the nodes."
assert number(root)[0] >> 1 == len(names), "The root counts other names."
assert names >= KNOWN, "Some names lie elsewhere."
print(f"{root}-{max(ends.values())}")

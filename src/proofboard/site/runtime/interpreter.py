"""Pyodide's WebAssembly and its script, less what no page can reach.

Pyodide is linked so that packages can be loaded into it: it exports 8,560 symbols, and prepares each as it
starts. A site loads no package. No instruction of the interpreter is changed.
"""

import io
import re
from collections.abc import Iterator, Set
from pathlib import Path

from proofboard.site.runtime.pins import LOADER, SCRIPT, WASM

# Stretches of memory, from `survey.py`: the tables of codecs that no site ships, and the characters' names.
UNUSED_TABLES = Path(__file__).with_name("unused_tables.txt")

# Both give an address to every function, which only a package that links to it would look up.
_LINKING = ("updateGOT(origExports);", "updateTableMap(0,wasmTable.length)")
_BINDINGS = re.compile(
    r"var (_set_method_docstring,[\w$,]+);function assignWasmExports\(wasmExports\)\{(.*?)\}"
)
_NAME = re.compile(r"[\w$]+")
_PLUMBING = {"Module", "wasmExports", "value", "0"}

_HEADER_BYTES = 8
_EXPORTS, _DATA = 7, 11
_AT_ADDRESS = b"\x00\x41"  # an active segment, then `i32.const`


def slim_script(stock: Path) -> str:
    """The script binds a variable to each export. Keep those that something then names."""
    script, loader = ((stock / name).read_bytes().decode() for name in (SCRIPT, LOADER))
    for call in _LINKING:
        before, after = script.split(call)
        script = before + after
    before, variables, bindings, after = _BINDINGS.split(script)
    used = set(_NAME.findall(f"{before} {after} {loader}")) - _PLUMBING
    kept = ";".join(each for each in bindings.split(";") if not used.isdisjoint(_NAME.findall(each)))
    used.update(_NAME.findall(kept))
    declared = ",".join(name for name in variables.split(",") if name in used)
    return f"{before}var {declared};function assignWasmExports(wasmExports){{{kept}}}{after}"


def slim_wasm(stock: Path) -> bytes:
    """The format is that of https://webassembly.github.io/spec/core/binary/modules.html."""
    names = set(_NAME.findall(slim_script(stock)))
    module = _Reader((stock / WASM).read_bytes())
    slimmed = module.read(_HEADER_BYTES)
    while kind := module.read(1):
        section = module.sized()
        if kind[0] == _EXPORTS:
            section = _vector(list(_named_exports(_Reader(section), names)))
        elif kind[0] == _DATA:
            section = _vector(list(_blanked_segments(_Reader(section))))
        slimmed += kind + _sized(section)
    return slimmed


class _Reader(io.BytesIO):
    def number(self) -> int:
        """LEB128. Addresses are signed, but none is negative."""
        (byte,) = self.read(1)
        return byte if byte < 0x80 else byte - 0x80 + (self.number() << 7)

    def sized(self) -> bytes:
        return self.read(self.number())


def _named_exports(section: _Reader, names: Set[str]) -> Iterator[bytes]:
    for _ in range(section.number()):
        name, kind, index = section.sized(), section.read(1), section.number()
        if name.decode() in names:
            yield _sized(name) + kind + _number(index)


def _blanked_segments(section: _Reader) -> Iterator[bytes]:
    """Zeros take the tables' place, so nothing else moves, and a host's gzip leaves little of them."""
    tables = [tuple(map(int, line.split("-"))) for line in UNUSED_TABLES.read_text(encoding="utf-8").split()]
    for _ in range(section.number()):
        if section.read(len(_AT_ADDRESS)) != _AT_ADDRESS:
            raise ValueError("A data segment has no fixed address.")
        address, end_mark, content = section.number(), section.read(1), bytearray(section.sized())
        for start, end in tables:
            first, last = max(start - address, 0), min(end - address, len(content))
            if first < last:
                content[first:last] = bytes(last - first)
        yield _AT_ADDRESS + _number(address, signed=True) + end_mark + _sized(bytes(content))


def _number(value: int, *, signed: bool = False) -> bytes:
    if value < (0x40 if signed else 0x80):
        return bytes([value])
    return bytes([value & 0x7F | 0x80]) + _number(value >> 7, signed=signed)


def _sized(content: bytes) -> bytes:
    return _number(len(content)) + content


def _vector(items: list[bytes]) -> bytes:
    return _number(len(items)) + b"".join(items)

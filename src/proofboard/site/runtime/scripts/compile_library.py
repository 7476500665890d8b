"""Runs in Pyodide: does to library.zip what `pyodide py-compile` does under `python -OO`."""

import marshal
from importlib.util import MAGIC_NUMBER, source_hash
from zipfile import ZipFile

CHECKED_HASH_FLAGS = (0b11).to_bytes(4, "little")

with ZipFile("library.zip") as library:
    sources = {name: library.read(name) for name in library.namelist()}

with ZipFile("library.zip", "w") as library:
    for name, source in sources.items():
        code = compile(source, name, "exec", dont_inherit=True, optimize=2)
        header = MAGIC_NUMBER + CHECKED_HASH_FLAGS + source_hash(source)
        library.writestr(name + "c", header + marshal.dumps(code))

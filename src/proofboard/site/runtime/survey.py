"""Rewrites modules.txt from what the probe loads when it has the whole library, and unused_tables.txt.

Usage: python -m proofboard.site.runtime.survey
"""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from proofboard.site.runtime.cache import Cache, stock_pyodide
from proofboard.site.runtime.interpreter import UNUSED_TABLES
from proofboard.site.runtime.library import MODULE_LIST, SCRIPTS, run_in_pyodide, with_stand_ins
from proofboard.site.runtime.pins import LIBRARY
from proofboard.site.trees import pack


def survey() -> list[str]:
    """Return the modules that Pyodide and the engine need from the library."""
    stock = stock_pyodide(Cache.of_user(), given=None)
    with TemporaryDirectory() as scratch:
        runtime = Path(shutil.copytree(stock, Path(scratch, "runtime")))
        (runtime / LIBRARY).write_bytes(pack(with_stand_ins(stock / LIBRARY)))
        return run_in_pyodide(runtime, SCRIPTS / "probe.py", cwd=runtime).split()


def unused_tables() -> list[str]:
    stock = stock_pyodide(Cache.of_user(), given=None)
    finders = ("find_codec_tables.py", "find_character_names.py")
    return [span for name in finders for span in run_in_pyodide(stock, SCRIPTS / name, cwd=stock).split()]


if __name__ == "__main__":
    UNUSED_TABLES.write_text("\n".join(unused_tables()) + "\n", encoding="utf-8", newline="\n")
    MODULE_LIST.write_text("\n".join(survey()) + "\n", encoding="utf-8", newline="\n")

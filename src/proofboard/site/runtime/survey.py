"""Rewrites modules.txt from what the probe loads in stock Pyodide.

Usage: python -m proofboard.site.runtime.survey
"""

from proofboard.site.runtime.cache import Cache
from proofboard.site.runtime.library import MODULE_LIST
from proofboard.site.runtime.node import SCRIPTS, run_in_pyodide
from proofboard.site.runtime.sources import stock_pyodide


def survey() -> list[str]:
    """Return the modules that Pyodide and the engine need from the library."""
    stock = stock_pyodide(Cache.of_user(), given=None)
    return run_in_pyodide(stock, SCRIPTS / "probe.py", cwd=stock).split()


if __name__ == "__main__":
    MODULE_LIST.write_text("\n".join(survey()) + "\n", encoding="utf-8", newline="\n")

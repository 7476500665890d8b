"""The Python that a page imports: the standard library, cut down to what it needs, and the engine.

Only the Python version inside Pyodide can compile them.
"""

import hashlib
import platform
import sys
import zipfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from proofboard.outside.programs import AttemptFailed, run
from proofboard.site.runtime import pins
from proofboard.site.runtime.interpreter import UNUSED_TABLES
from proofboard.site.runtime.stand_ins import STAND_INS
from proofboard.site.trees import pack, unpack

_HERE = Path(__file__).parent
SCRIPTS = _HERE / "scripts"
MODULE_LIST = _HERE / "modules.txt"

# Raise this with any change to how the library or the interpreter is made, so that caches drop the old ones.
RECIPE = 4


def modules() -> list[str]:
    return MODULE_LIST.read_text(encoding="utf-8").split()


def fingerprint() -> str:
    """Name the runtime by what it is made from. Compilers differ, and pages must not differ with them."""
    inputs = [
        pins.VERSION,
        str(RECIPE),
        *modules(),
        *STAND_INS.values(),
        *UNUSED_TABLES.read_text("utf-8").split(),
    ]
    return hashlib.sha256("\n".join(inputs).encode()).hexdigest()[:12]


def with_stand_ins(library: Path) -> dict[str, bytes]:
    return unpack(library) | {name: source.encode() for name, source in STAND_INS.items()}


def trim(library: Path) -> dict[str, bytes]:
    """Return the source of each listed module, by its name in the zip."""
    stems = [module.replace(".", "/") for module in modules()]
    wanted = {stem + ending for stem in stems for ending in (".py", "/__init__.py")}
    return {name: source for name, source in with_stand_ins(library).items() if name in wanted}


def engine_source() -> dict[str, bytes]:
    """The very files that make this build's figures, whatever line ends their checkout gave them."""
    package = _HERE.parents[1]
    return {"proofboard/__init__.py": b""} | {
        f"proofboard/{path.relative_to(package).as_posix()}": path.read_text("utf-8").encode()
        for name in ("engine", "answers")
        for path in (package / name).rglob("*.py")
    }


def run_in_pyodide(runtime: Path, script: Path, cwd: Path) -> str:
    """Return what `script` prints in the Pyodide that lies in `runtime`. The script sees only `cwd`."""
    return run("node", _HERE / "run.mjs", runtime.absolute(), script.absolute(), cwd=cwd)


@dataclass(frozen=True, slots=True)
class Compiler:
    """`rewrite` takes the stock folder and a zip, and turns each .py in the zip into a .pyc."""

    name: str
    cache_key: str
    rewrite: Callable[[Path, Path], None]
    python: str | None = None  # the host's version, where the bytecode depends on it

    def compile(self, sources: Mapping[str, bytes], stock: Path, scratch: Path) -> dict[str, bytes]:
        archive = scratch / "library.zip"
        archive.write_bytes(pack(sources))
        self.rewrite(stock, archive)
        try:
            compiled = unpack(archive)
        except zipfile.BadZipFile as error:
            raise AttemptFailed(f"{self.name} left a damaged library") from error
        # A mistake here would show only in readers' browsers.
        usable = {name for name, code in compiled.items() if code.startswith(pins.BYTECODE_MAGIC)}
        if usable != {name + "c" for name in sources}:
            raise AttemptFailed(f"{self.name} did not write the bytecode of Pyodide {pins.VERSION}")
        return compiled


def compilers() -> list[Compiler]:
    """Return the compilers that could work on this host, best first."""
    under_node = Compiler("pyodide-under-node", "node", _with_node)
    if sys.version_info[:2] != pins.PYTHON:
        return [under_node]
    # Patch releases of Python compile some code differently.
    key, python = f"python-{sys.hexversion:x}", platform.python_version()
    return [Compiler("pyodide-build", key, _with_pyodide_build, python), under_node]


def _with_pyodide_build(_stock: Path, archive: Path) -> None:
    # The command has no option to drop docstrings, but follows the interpreter's -OO.
    command = ("-OO", "-B", "-m", "pyodide_cli", "py-compile", "--silent", archive)
    # With SOURCE_DATE_EPOCH set, a .pyc records the hash of its source in place of a time.
    env = {"SOURCE_DATE_EPOCH": "315532800", "PYTHONHASHSEED": "0", "PYTHONNODEBUGRANGES": "1"}
    run(sys.executable, *command, cwd=archive.parent, env=env)


def _with_node(stock: Path, archive: Path) -> None:
    run_in_pyodide(stock, SCRIPTS / "compile_library.py", cwd=archive.parent)

"""Cutting Python's standard library down to what a page needs, and packing it repeatably."""

import hashlib
import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

from proofboard.site.runtime import pins

MODULE_LIST = Path(__file__).with_name("modules.txt")

# Raise this with any change to how the library is made, so that caches and browsers drop the old one.
RECIPE = 1


def modules() -> list[str]:
    return MODULE_LIST.read_text(encoding="utf-8").split()


def fingerprint() -> str:
    """Name the library by what it is made from. Compilers differ, and pages must not differ with them."""
    inputs = [pins.VERSION, str(RECIPE), *modules()]
    return hashlib.sha256("\n".join(inputs).encode()).hexdigest()[:12]


def trim(library: Path) -> dict[str, bytes]:
    """Return the source of each listed module, by its name in the zip."""
    stems = [module.replace(".", "/") for module in modules()]
    wanted = {stem + ending for stem in stems for ending in (".py", "/__init__.py")}
    return {name: source for name, source in unpack(library).items() if name in wanted}


def unpack(library: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(library) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def pack(files: Mapping[str, bytes]) -> bytes:
    """Return a zip that records nothing of the clock or the system that made it."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0))
            entry.create_system = 0
            # Hosts do not compress a .zip, and the bytes saved outweigh the time to inflate.
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED, compresslevel=9)
    return packed.getvalue()

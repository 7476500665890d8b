"""The styles, the scripts and the engine's source, in a folder whose name changes when they do."""

import hashlib
import zipfile
from collections.abc import Mapping
from pathlib import Path

from proofboard import engine
from proofboard.engine.canonical import digest
from proofboard.site.zipping import pack


def write_assets(folder: Path, assets: Mapping[str, bytes]) -> str:
    """Return the assets' folder, relative to the site. No cache can then mix two deployments' files."""
    # Stored, because deflate's bytes differ from one host's zlib to another's.
    files = {**assets, "engine.zip": pack(_engine_source(), zipfile.ZIP_STORED)}
    fingerprint = digest({name: hashlib.sha256(content).hexdigest() for name, content in files.items()})
    home = f"assets/{fingerprint[:12]}"
    for name, content in files.items():
        path = folder / home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return home


def _engine_source() -> dict[str, bytes]:
    """The very files that made this build's figures, whatever line ends their checkout gave them."""
    package = Path(engine.__file__).parent
    return {"proofboard/__init__.py": b""} | {
        f"proofboard/engine/{path.relative_to(package).as_posix()}": path.read_text("utf-8").encode()
        for path in package.rglob("*.py")
    }

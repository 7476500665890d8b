"""manifest.json: the digest of every file, and the mark by which a build knows its own output."""

import hashlib
import json
from pathlib import Path

from proofboard.site.runtime import Runtime

MANIFEST = "manifest.json"
_GENERATOR = "proofboard"

# The manifest of a board of ten thousand models is about 1 MB.
_LARGEST_BYTES = 100_000_000


def write_manifest(site: Path, runtime: Runtime) -> None:
    paths = (path.relative_to(site) for path in site.rglob("*") if path.is_file())
    manifest = {
        "format": "1",
        "generator": _GENERATOR,
        "runtime": {"pyodide": runtime.version, "compiler": runtime.compiler},
        "files": {
            path.as_posix(): hashlib.sha256((site / path).read_bytes()).hexdigest()
            for path in paths
            if not any(part.startswith(".") for part in path.parts)
        },
    }
    (site / MANIFEST).write_bytes(json.dumps(manifest, indent=1, sort_keys=True).encode() + b"\n")


def is_built_site(folder: Path) -> bool:
    """Web apps and browser extensions have a manifest.json too, so the name alone proves nothing."""
    try:
        with (folder / MANIFEST).open("rb") as file:
            manifest = json.loads(file.read(_LARGEST_BYTES))
    except (OSError, ValueError, RecursionError):
        return False
    return isinstance(manifest, dict) and manifest.get("generator") == _GENERATOR

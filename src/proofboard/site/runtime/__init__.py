"""The Python that a site carries to the reader's browser: Pyodide, pinned, trimmed and compiled."""

from proofboard.site.runtime.prepare import Runtime, prepare_runtime

__all__ = ["Runtime", "prepare_runtime"]

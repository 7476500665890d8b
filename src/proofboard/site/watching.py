"""`serve --watch`: build again when a file of the board changes, and have the open pages reload."""

import json
import secrets
import threading
from collections.abc import Callable, Collection
from pathlib import Path, PurePath

from proofboard.files.bundled import SITE_SRC
from proofboard.files.problems import Code, Problem, Refused
from proofboard.site.build import Built, build_site
from proofboard.site.serve import SiteServer

_SCRIPT, _STATE = "/.watch/reload.js", "/.watch/state.json"
# An editor saves in several steps, and a command writes several files.
_QUIET_MILLISECONDS = 200


class WatchingServer(SiteServer):
    """Only what it serves gains the script that reloads. The folder holds just what `build` would write."""

    def __init__(self, root: Path, folder: Path, port: int) -> None:
        self._root, self._stopped = root.resolve(), threading.Event()
        self._state: dict[str, str | None] = {"build": "", "problem": None}
        super().__init__(folder, port, "/")

    def build(self) -> Built | Refused:
        """After a refusal the last good site stays, and its pages say that it is stale."""
        try:
            built = build_site(self._root, self.folder)
        except (Refused, OSError) as error:
            refusal = error if isinstance(error, Refused) else _unreadable(error)
            self._state = {**self._state, "problem": str(refusal)}
            return refusal
        self._state = {"build": secrets.token_hex(8), "problem": None}
        return built

    def follow(self, tell: Callable[[Collection[PurePath], Built | Refused], None]) -> None:
        """Until the server is closed. `tell` hears of each build, and of the files that set it off."""
        from watchfiles import DefaultFilter, watch  # Slow to import, and only this needs it.

        usual = DefaultFilter()
        changes = watch(
            self._root,
            watch_filter=lambda change, name: usual(change, name) and self._is_the_boards(Path(name)),
            step=_QUIET_MILLISECONDS,
            stop_event=self._stopped,
            ignore_permission_denied=True,
        )
        for changed in changes:
            tell({PurePath(path).relative_to(self._root) for _, path in changed}, self.build())

    def server_close(self) -> None:
        self._stopped.set()
        super().server_close()

    def made_up(self, address: str) -> bytes | None:
        if address == _SCRIPT:
            return (SITE_SRC / "serve/reload.js").read_bytes()
        return json.dumps(self._state).encode() if address == _STATE else None

    def page(self, html: bytes) -> bytes:
        script = f'<script type="module" src="{_SCRIPT}?build={self._state["build"]}"></script></head>'
        return html.replace(b"</head>", script.encode(), 1)

    def _is_the_boards(self, path: Path) -> bool:
        is_hidden = any(part.startswith(".") for part in path.relative_to(self._root).parts)
        return not (is_hidden or path.is_relative_to(self.folder) or path.is_dir())


def _unreadable(error: OSError) -> Refused:
    """A file may go while it is read, and that must not end the watch."""
    path, cause = str(error.filename or "."), f"{error.strerror}."
    return Refused(Problem(path, 1, Code.UNREADABLE, cause, "Mend it, and save a file of the board again."))

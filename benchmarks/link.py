"""The preview server behind a link that counts its bytes, and may be slow.

The browser's own throttling does not reach a worker's requests, so the server does it.
"""

import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from proofboard.site.serve import SiteServer

_PIECE_BYTES = 16_384


class Link(SiteServer):
    """All connections share the one rate. `sent` counts headers and bodies."""

    compression = 6  # as public hosts have it

    def __init__(self, folder: Path, megabits: float | None, round_trip_seconds: float) -> None:
        super().__init__(folder, 0, "/")
        self.sent = 0
        self._megabits, self._round_trip_seconds = megabits, round_trip_seconds
        self._free_at = 0.0
        self._lock = threading.Lock()

    def get_request(self) -> tuple[socket.socket, Any]:
        connection, address = super().get_request()
        metered = _Connection(fileno=connection.detach())
        metered.link = self
        return metered, address

    def carry(self, content: bytes) -> Iterator[bytes]:
        """Yield `content` piece by piece, each when it would have arrived."""
        with self._lock:
            self.sent += len(content)
        if self._megabits is None:
            yield content
            return
        if content.startswith(b"HTTP/"):
            time.sleep(self._round_trip_seconds)
        began = time.monotonic()
        for start in range(0, len(content), _PIECE_BYTES):
            piece = content[start : start + _PIECE_BYTES]
            with self._lock:
                # Counted on the link's own schedule, so a sleep that overruns does not lower the rate.
                due = self._free_at = max(self._free_at, began) + len(piece) * 8 / (self._megabits * 1e6)
            time.sleep(max(0, due - time.monotonic()))
            yield piece


class _Connection(socket.socket):
    link: Link

    def sendall(self, content: Any, flags: int = 0, /) -> None:
        for piece in self.link.carry(content):
            super().sendall(piece, flags)


@contextmanager
def linked(folder: Path, megabits: float | None = None, round_trip_seconds: float = 0) -> Iterator[Link]:
    with Link(folder, megabits, round_trip_seconds) as link:
        threading.Thread(target=link.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield link
        finally:
            link.shutdown()

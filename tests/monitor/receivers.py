"""A webhook and a mail server on loopback."""

import json
import threading
from contextlib import contextmanager
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import StreamRequestHandler, ThreadingTCPServer


class _Hook(BaseHTTPRequestHandler):
    def do_POST(self):
        server, status = self.server, self.server.status
        sent = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.called.set()
        if status is None:
            server.closing.wait()
            return
        if status == 200:
            server.received.append(sent | {"path": self.path})
        self.send_response(status)
        self.end_headers()

    def log_message(self, *_):
        pass


class _Mail(StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            if line.upper().startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                letter = b"".join(iter(self.rfile.readline, b".\r\n"))
                self.server.received.append(message_from_bytes(letter, policy=policy.default))
            self.wfile.write(b"250 ok\r\n")


@contextmanager
def _serving(server, url):
    server.url = url.format(server.server_address[1])
    server.received, server.status = [], 200
    server.called, server.closing = threading.Event(), threading.Event()
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    with server:
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()


def webhook():
    """It answers with its `status`, and with None it never answers."""
    return _serving(ThreadingHTTPServer(("127.0.0.1", 0), _Hook), "json://127.0.0.1:{}")


def mail_server():
    url = "mailto://127.0.0.1:{}?from=monitor@example.com&to=team@example.com"
    return _serving(ThreadingTCPServer(("127.0.0.1", 0), _Mail), url)

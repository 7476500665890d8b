import gzip
import http.client
import mimetypes
import threading
from contextlib import closing

import pytest

from proofboard.files.problems import Code, Refused
from proofboard.site.serve import make_server


@pytest.fixture
def site(tmp_path):
    folder = tmp_path / "site"
    (folder / "models/é 1").mkdir(parents=True)
    (folder / "index.html").write_text("board")
    (folder / "models/é 1/index.html").write_text("model")
    return folder


@pytest.fixture
def server(site):
    with make_server(site, 0, "/a/b/") as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def ask(server, address, headers=None, method="GET"):
    with closing(http.client.HTTPConnection(*server.server_address, timeout=30)) as connection:
        connection.request(method, address, headers=headers or {})
        response = connection.getresponse()
        response.body = response.read()
        return response


def test_listens_on_loopback_only(server):
    assert server.url == f"http://127.0.0.1:{server.server_port}/a/b/"
    assert server.socket.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize(
    ("name", "media_type"),
    [
        ("a.mjs", "text/javascript; charset=utf-8"),
        ("a.js", "text/javascript; charset=utf-8"),
        ("a.wasm", "application/wasm"),
        ("a.css", "text/css; charset=utf-8"),
        ("a.json", "application/json"),
        ("a.SVG", "image/svg+xml"),
        ("a.unknown", "application/octet-stream"),
    ],
)
def test_types_do_not_depend_on_the_system(server, site, monkeypatch, name, media_type):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    (site / name).write_text("x")
    assert ask(server, f"/a/b/{name}?v=1").getheader("Content-Type") == media_type


@pytest.mark.parametrize("accepted", ["gzip", "br, GZIP, zstd", "gzip;q=0.5", "gzip; q=1.0"])
def test_compresses_for_a_client_that_accepts_it(server, accepted):
    response = ask(server, "/a/b/", {"Accept-Encoding": accepted})
    assert response.getheader("Content-Encoding") == "gzip"
    assert gzip.decompress(response.body) == b"board"


@pytest.mark.parametrize("accepted", ["", "identity", "br", "gzip;q=0", "gzip;q=0.000, br"])
def test_does_not_compress_for_any_other(server, accepted):
    response = ask(server, "/a/b/", {"Accept-Encoding": accepted})
    assert (response.getheader("Content-Encoding"), response.body) == (None, b"board")


def test_a_kept_file_is_good_until_its_bytes_change(server, site):
    first = ask(server, "/a/b/")
    kept = {"If-None-Match": first.getheader("ETag")}
    assert first.getheader("Cache-Control") == "no-cache"
    assert ask(server, "/a/b/", kept).status == 304
    (site / "index.html").write_text("BOARD")
    assert ask(server, "/a/b/", kept).body == b"BOARD"


def test_only_a_file_that_is_named_by_its_content_is_kept_without_asking(server, site):
    (folder := site / "assets" / "0123456789ab").mkdir(parents=True)
    (folder / "boot.js").write_text("")
    assert ask(server, "/a/b/assets/0123456789ab/boot.js").getheader("Cache-Control") == "max-age=600"
    assert ask(server, "/a/b/assets/0123456789ab/gone.js").getheader("Cache-Control") == "no-cache"


def test_a_site_that_is_swapped_in_shows_at_once(server, site):
    site.rename(site.with_name("old"))
    site.mkdir()
    (site / "index.html").write_text("new")
    assert ask(server, "/a/b/").body == b"new"


@pytest.mark.parametrize(
    ("address", "location"),
    [("/a/b", "/a/b/"), ("/a/b//models/%C3%A9%201?view=agents", "/a/b/models/%C3%A9%201/?view=agents")],
)
def test_a_folder_redirects_to_its_final_slash(server, address, location):
    assert ask(server, address).getheader("Location") == location
    assert ask(server, location).status == 200


def test_head_gives_the_length_and_no_body(server):
    response = ask(server, "/a/b/", method="HEAD")
    assert (response.getheader("Content-Length"), response.body) == ("5", b"")


@pytest.mark.parametrize(
    "address",
    [
        "/index.html",
        "/a/b/absent",
        "/a/b/models/",
        "/a/b/index.html/",
        "/a/b/.hidden",
        "/a/b/../outside.txt",
        "/a/b/%2e%2e%2foutside.txt",
        "/a/b/link.txt",
        "/a/b/loop",
        "/a/b/%00",
        "/a/b/%ff",
        pytest.param("/a/b/" + "n" * 5000, id="long"),
    ],
)
def test_only_the_files_of_the_site_are_found(server, site, address):
    (site.parent / "outside.txt").write_text("outside")
    (site / ".hidden").write_text("hidden")
    (site / "link.txt").symlink_to(site.parent / "outside.txt")
    (site / "loop").symlink_to(site / "loop")
    assert ask(server, address).status == 404


def test_a_busy_port_is_refused_with_a_remedy(server, site):
    with pytest.raises(Refused, match=r"another program is using it\.\n.*--port") as refusal:
        make_server(site, server.server_port)
    assert refusal.value.problems[0].code is Code.UNAVAILABLE

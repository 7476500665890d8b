"""The command, on whole sites in a folder and on loopback."""

import contextlib
import functools
import hashlib
import json
import os
import shutil
import subprocess
import sys
import threading
import zipapp
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from checks import hosts, sites
from checks.main import main
from tests.auditor.published import POLICY

DATA = [
    f"api/v1/{name}"
    for name in (
        "evidence.json",
        "board.json",
        "board.csv",
        "trials.json",
        "leaderboard.json",
        "leaderboard.csv",
    )
]


@pytest.fixture
def audit(capsys):
    """Run the command, and give each finding's path and kind."""

    def run(target, *options):
        status = main([str(target), "--json", *options])
        findings = json.loads(capsys.readouterr().out)["findings"]
        assert status == bool(findings)
        return [(finding["path"], finding["kind"]) for finding in findings]

    return run


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.path.startswith("/slow/"):
            self._drip()
        elif self.path.startswith("/moved/"):
            self._redirect(f"http://localhost:{self.server.server_port}/board/")
        elif self.path.endswith("/index.html"):
            self._redirect(self.path.removesuffix("index.html"))
        else:
            super().do_GET()

    def _redirect(self, location):
        self.send_response(302)
        self.send_header("Location", location)
        self.end_headers()

    def _drip(self):
        with contextlib.suppress(OSError):
            while not self.server.done.wait(0.01):
                self.wfile.write(b"H")

    def log_message(self, *_):
        pass


@pytest.fixture
def host(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=tmp_path)) as server:
        server.url, server.asked, server.done = (
            f"http://127.0.0.1:{server.server_port}",
            [],
            threading.Event(),
        )
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.done.set()
        server.shutdown()


def test_zipped_auditor_needs_only_the_standard_library(site, tmp_path):
    shutil.copytree(Path(sites.__file__).parent, tmp_path / "app/checks")
    start = "import sys\nfrom checks.main import main\nraise SystemExit(main(sys.argv[1:]))"
    (tmp_path / "app/__main__.py").write_text(start)
    zipapp.create_archive(tmp_path / "app", tmp_path / "audit.pyz")
    python = os.environ.get("AUDITOR_PYTHON", sys.executable)
    command = [python, "-I", "-S", tmp_path / "audit.pyz", site.write(tmp_path / "site"), "--json"]
    assert json.loads(subprocess.run(command, check=True, capture_output=True).stdout) == {
        "releases": [{"id": name, "derived": 0, "sealed": False} for name in ("r1", "r2")],
        "seal": None,
        "findings": [],
    }


@pytest.mark.parametrize("argv", [[], [""], ["no-such-folder"], [".", "--fast"], ["https://"], ["http://["]])
def test_wrong_call_exits_2(argv):
    assert main(argv) == 2


def test_mending_the_manifest_does_not_hide_an_edit(site, tmp_path, audit):
    site.rows["ash"]["figure"] = "99.00"
    assert audit(site.write(tmp_path)) == [
        ("api/v1/board.json", "derived"),
        ("changelog/index.html", "changelog"),
    ]


def test_data_only_needs_no_manifest(site, tmp_path, audit):
    (site.write(tmp_path) / "manifest.json").unlink()
    assert audit(tmp_path, "--data-only") == []
    assert audit(tmp_path) == [("manifest.json", "unreadable")]


@pytest.mark.parametrize("path", DATA)
def test_no_data_file_may_be_left_out(site, tmp_path, audit, path):
    (site.write(tmp_path) / path).unlink()
    assert audit(tmp_path, "--data-only") == [(path, "unreadable")]


def test_changed_unlisted_and_lost_files_are_refused_but_not_dotfiles_or_the_signature(site, tmp_path, audit):
    site.write(tmp_path, listed={"lost.css": "0" * 64})
    for name in ("index.html", "extra.js", ".nojekyll", "manifest.json.sig"):
        (tmp_path / name).write_text(POLICY + "changed")
    assert audit(tmp_path) == [
        ("extra.js", "manifest"),
        ("index.html", "manifest"),
        ("lost.css", "unreadable"),
    ]


def test_changelog_cannot_be_left_out(site, tmp_path, audit):
    del site.pages["changelog/index.html"]
    assert audit(site.write(tmp_path)) == [("changelog/index.html", "manifest")]


@pytest.mark.parametrize(
    "path", ["../outside", "a/../../outside", "/outside", "..\\outside", "C:outside", "a\0"]
)
def test_manifest_path_may_not_leave_the_site(site, tmp_path, audit, path):
    (tmp_path / "outside").touch()
    folder = site.write(tmp_path / "site", listed={path: hashlib.sha256().hexdigest()})
    assert audit(folder) == [("manifest.json", "manifest")]


def test_link_may_not_leave_the_site(site, tmp_path, audit):
    (tmp_path / "outside").touch()
    folder = site.write(tmp_path / "site", listed={"file": hashlib.sha256().hexdigest()})
    (folder / "file").symlink_to(tmp_path / "outside")
    (folder / "folder").symlink_to(tmp_path)
    assert audit(folder) == [("folder", "manifest"), ("file", "unreadable")]


@pytest.mark.parametrize(
    "element", ['<td data-figure="score">65.00</td>', "<B DATA-FIGURE>", "<img data-figure/>"]
)
def test_figure_in_served_html_is_refused(site, tmp_path, audit, element):
    site.pages["models/ash/index.html"] = POLICY + element
    assert audit(site.write(tmp_path)) == [("models/ash/index.html", "served_figure")]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('data-derived="0"', 'data-derived="1"'),
        ("<b>0", "<b>1"),
        ('data-derived="0"', ""),
        ('"r2"><p', '"r2"></li><p'),
        ("<li", '<li data-release="r9"></li><li'),
    ],
)
def test_changelog_must_state_the_auditors_count_for_each_release(site, tmp_path, audit, old, new):
    site.pages["changelog/index.html"] = site.pages["changelog/index.html"].replace(old, new, 1)
    assert audit(site.write(tmp_path)) == [("changelog/index.html", "changelog")]


@pytest.mark.parametrize(
    "content",
    [b"", b"null", b"\xff", b"[" * 100_000, b"9" * 5000, b'{"a":NaN}', b'{"a":1,"a":1}'],
    ids=lambda content: ascii(content[:12]),
)
@pytest.mark.parametrize("path", [*DATA, "manifest.json"])
def test_malformed_file_gives_a_finding(site, tmp_path, audit, path, content):
    (site.write(tmp_path) / path).write_bytes(content)
    assert (path, "malformed") in audit(tmp_path)


def test_sites_text_cannot_steer_the_terminal(site, tmp_path, capsys):
    site.rows["ash"]["model"] = "\x1b[2J\nPassed.\ud800"
    assert main([str(site.write(tmp_path))]) == 1
    assert "In overall, \\x1b[2J\\nPassed.\\ud800 shows" in capsys.readouterr().err


@pytest.mark.parametrize("address", ["/board", "/board/", "/board/index.html?view=overall#top"])
def test_site_under_a_sub_path_passes_by_url(site, tmp_path, host, audit, address):
    site.pages["odd name#1.txt"] = "text"
    site.write(tmp_path / "board")
    assert audit(host.url + address) == []


def test_changed_and_lost_files_are_refused_by_url(site, tmp_path, host, audit):
    (site.write(tmp_path, listed={"lost.css": "0" * 64}) / "index.html").write_text(POLICY + "changed")
    assert audit(host.url) == [("index.html", "manifest"), ("lost.css", "unreadable")]


def test_redirect_to_another_host_is_not_followed(host, audit):
    assert {kind for _, kind in audit(host.url + "/moved")} == {"unreadable"}
    assert "/board/" not in host.asked


def test_host_that_drips_is_given_up_on(host, audit, monkeypatch):
    monkeypatch.setattr(hosts, "MAX_FILE_SECONDS", 0.1)
    assert audit(host.url + "/slow") == [("api/v1/evidence.json", "unreadable")]


def test_file_over_the_size_limit_is_refused(site, tmp_path, host, audit, monkeypatch):
    monkeypatch.setattr(sites, "MAX_BYTES", 10_000)
    site.pages["big.txt"] = "x" * 10_001
    assert audit(site.write(tmp_path)) == audit(host.url) == [("big.txt", "unreadable")]


def test_a_page_that_may_ask_a_host_which_nothing_cites_is_refused(site, tmp_path, audit):
    policy = "default-src 'self'; connect-src https://huggingface.co"
    site.pages["models/ash/index.html"] = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    assert audit(site.write(tmp_path)) == [("models/ash/index.html", "policy")]


@pytest.mark.parametrize(
    "page",
    [
        "<head><title>Ash</title></head>",
        f"<head></head><body>{POLICY}",
        f"<title>Ash</title><p>Ash</p>{POLICY}",
        f"<head><!-- {POLICY} --></head>",
        f"<head><noscript>{POLICY}</noscript></head>",
        POLICY.replace("Policy", "Policy-Report-Only"),
    ],
)
def test_a_page_with_no_policy_that_a_browser_heeds_is_refused(site, tmp_path, audit, page):
    site.pages["models/ash/index.html"] = page
    assert audit(site.write(tmp_path)) == [("models/ash/index.html", "policy")]


def test_html_among_a_boards_own_files_needs_no_policy(site, tmp_path, audit):
    site.pages["assets/0123456789ab/font/index.html"] = site.pages["previews/about.html"] = "<p>A specimen."
    assert audit(site.write(tmp_path)) == []

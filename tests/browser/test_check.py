"""What a reader sees when the published files, the host or the browser let them down."""

import hashlib
import json
import shutil
import subprocess
import sys

import pytest

from proofboard.site.build import build_site
from tests.boards import Board, model, results

pytestmark = pytest.mark.browser


def edit(site, name, change):
    """Edit a published file, and mend the manifest to match."""
    document = json.loads((site / name).read_bytes())
    change(document)
    content = json.dumps(document, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()
    (site / name).write_bytes(content)
    manifest = json.loads((site / "manifest.json").read_bytes())
    manifest["files"][name] = hashlib.sha256(content).hexdigest()
    (site / "manifest.json").write_text(json.dumps(manifest))


def audit(site):
    return subprocess.run([sys.executable, site / "audit.pyz", site], capture_output=True).returncode


def one_score(board):
    board["views"]["overall"][0]["figure"] = "70.14"


def one_rank(board):
    next(row for row in board["views"]["overall"] if row["status"] == "at_least")["rank"] = 3


def one_result(evidence):
    rows = (row for source in evidence["releases"][-1]["sources"] for row in source["results"])
    next(row for row in rows if row["test"] == "zerobench" and "value" in row)["value"] = "99.0"


def assert_fails(reader, cause):
    assert reader.outcome() == "failed"
    assert cause in reader.page.get_by_role("alert").inner_text()
    assert reader.count("[data-figure], [data-model]") == 0
    assert "An early figure" not in reader.complaints
    assert reader.page.get_by_role("link", name="audit.pyz").first.is_visible()
    assert reader.page.get_by_role("button", name="Try again").is_visible()


@pytest.mark.parametrize(
    ("name", "change"),
    [("api/v1/board.json", one_score), ("api/v1/board.json", one_rank), ("api/v1/evidence.json", one_result)],
)
def test_one_edit_leaves_no_figure_and_the_auditor_refuses(site_copy, new_reader, name, change):
    edit(site_copy, name, change)
    reader = new_reader(site_copy)
    reader.open()
    assert_fails(reader, "board.json")
    assert audit(site_copy) == 1


def test_a_verified_visit_does_not_vouch_for_later_bytes(site_copy, new_reader):
    edit(site_copy, "api/v1/board.json", lambda board: None)
    reader = new_reader(site_copy)
    assert (reader.open(), audit(site_copy)) == ("verified", 0)
    kept = "async () => (await (await caches.open((await caches.keys())[0])).keys()).length"
    assert any(reader.page.evaluate(kept) == 2 for _ in range(5000)), "the runtime is kept in the background"
    edit(site_copy, "api/v1/board.json", one_score)
    seen = len(reader.requests)
    reader.open("models/claude-fable-5/")
    assert_fails(reader, "does not follow from the evidence")
    assert not any(url.endswith(".wasm") for url in reader.requests[seen:]), "the runtime is fetched once"


def test_a_new_deployment_shows_whole_or_not_at_all(tmp_path, new_reader):
    board = Board(tmp_path / "board").release(model("atlas"), *results("atlas", 50))
    site = build_site(board.root, tmp_path / "site").folder
    old_page = shutil.copy(site / "index.html", tmp_path)
    reader = new_reader(site)
    reader.open()
    build_site(board.release(model("borealis"), *results("borealis", 60)).root, site)
    reader.open()
    assert [row["figure"] for row in reader.rows()] == ["60.00", "50.00"]

    shutil.copy(old_page, site)
    reader.open()
    assert_fails(reader, "built from other evidence")


@pytest.mark.parametrize(
    ("pattern", "content", "cause"),
    [
        ("runtime/*/*.wasm", None, "pyodide.asm.wasm could not be fetched: the host answered 404"),
        ("runtime/*/*.wasm", b"<html>", "pyodide.asm.wasm is damaged"),
        ("api/v1/evidence.json", None, "evidence.json could not be fetched"),
        ("assets/*/js/worker/store.js", None, "A script of this site did not load"),
    ],
)
def test_a_missing_or_damaged_file_is_named(site_copy, new_reader, pattern, content, cause):
    (path,) = site_copy.glob(pattern)
    if content is None:
        path.unlink()
    else:
        path.write_bytes(content)
    reader = new_reader(site_copy)
    reader.open()
    assert_fails(reader, cause)


def test_a_host_with_the_wrong_media_type_is_named(default_site, new_reader):
    reader = new_reader(default_site)
    reader.page.context.route("**/*.mjs", lambda route: route.fulfill(body="", content_type="text/plain"))
    reader.open()
    assert_fails(reader, "The host sends scripts as text/plain")


def test_a_stalled_check_ends_in_a_message(default_site, new_reader):
    reader = new_reader(default_site)
    stalled = []
    reader.page.context.route("**/*.wasm", lambda route: stalled.append(route))
    reader.page.clock.install()
    reader.page.goto(reader.url)
    reader.page.get_by_text("Fetching Python").wait_for()
    assert reader.page.get_by_role("progressbar").is_visible()
    while reader.page.get_attribute("html", "data-state") == "checking":
        reader.page.clock.fast_forward(31_000)
    assert_fails(reader, "no progress for 30 seconds")
    for route in stalled:
        route.abort()


def test_opened_as_a_file_the_page_names_the_command(default_site, new_reader):
    reader = new_reader(default_site)
    reader.page.goto((default_site / "index.html").as_uri())
    assert_fails(reader, "proofboard serve")


def test_without_javascript_the_page_says_so_and_links_the_data(default_site, new_reader):
    reader = new_reader(default_site, java_script_enabled=False)
    reader.page.goto(reader.url)
    assert "needs JavaScript" in reader.page.get_by_role("alert").inner_text()
    assert reader.page.get_by_role("link", name="evidence.json").is_visible()
    assert reader.count("[data-figure]") == 0


def test_the_check_needs_no_storage(default_site, new_reader):
    def without_storage(route):
        body = "for (const name of ['indexedDB', 'caches']) Object.defineProperty(self, name, {});"
        route.fulfill(response=(reply := route.fetch()), body=reply.text() + body)

    reader = new_reader(default_site)
    reader.page.context.route("**/worker/store.js", without_storage)
    assert reader.open() == "verified"
    assert reader.page.evaluate("indexedDB.databases()") == []
    assert reader.rows()[0]["figure"] == "70.13"

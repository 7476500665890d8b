"""What a reader sees when the published files, the host or the browser let them down."""

import shutil

import pytest

from proofboard.site.build import build_site
from proofboard.site.trees import pack
from tests.boards import Board, model, results
from tests.browser.editing import audit, edit
from tests.browser.launching import launch
from tests.browser.reading import Reader, served

pytestmark = pytest.mark.browser


def one_score(board):
    board["views"]["overall"][0]["figure"] = "70.14"


def one_rank(board):
    next(row for row in board["views"]["overall"] if row["status"] == "at_least")["rank"] = 3


def one_result(evidence):
    rows = (row for source in evidence["releases"][-1]["sources"] for row in source["results"])
    next(row for row in rows if row["test"] == "zerobench" and "value" in row)["value"] = "99.0"


def wait_until_kept(reader):
    """The runtime and the usual answers are kept in the background, after the first figure."""
    reader.page.wait_for_selector("html[data-kept]")
    count = """async () => {
      const [name] = await caches.keys();
      return name && (await (await caches.open(name)).keys()).length;
    }"""
    assert any(reader.page.evaluate(count) == 2 for _ in range(5000))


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
    wait_until_kept(reader)
    edit(site_copy, "api/v1/board.json", one_score)
    seen = len(reader.requests)
    reader.open("models/claude-fable-5/")
    assert_fails(reader, "does not follow from the evidence")
    assert not any(url.endswith(".wasm") for url in reader.requests[seen:]), "the runtime is fetched once"


def test_kept_answers_serve_only_the_engine_that_gave_them(site_copy, new_reader):
    reader = new_reader(site_copy)
    reader.open()
    wait_until_kept(reader)
    seen = len(reader.requests)
    assert reader.open() == "verified"
    assert not any("/pyodide." in url for url in reader.requests[seen:])

    (engine,) = site_copy.glob("runtime/*/engine-*.zip")
    engine.write_bytes(pack({"proofboard/__init__.py": b"1 / 0"}))
    reader.open()
    assert_fails(reader, "engine could not be loaded: ZeroDivisionError")


def test_a_returning_reader_starts_no_worker_and_is_told_of_every_script_at_once(default_site, new_reader):
    reader = new_reader(default_site)
    reader.open()
    wait_until_kept(reader)
    assert reader.open("models/claude-fable-5/") == "verified"
    assert reader.page.workers == []
    loaded = reader.page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    named = reader.page.locator("link[rel=modulepreload]").evaluate_all("all => all.map(each => each.href)")
    assert {url for url in loaded if url.endswith(".js") and "boot" not in url} == set(named)


def python_starts(reader):
    """Each start loads Pyodide's script, and nothing else does."""
    return sum(url.endswith("/pyodide.mjs") for url in reader.requests)


def without_background_work(reader):
    """As for a reader who is quicker than all of it, or a board so long that it takes minutes."""

    def stalled(route):
        body = (reply := route.fetch()).text()
        assert "await store.put(hash, batch)" in body
        route.fulfill(response=reply, body=body.replace("store.put(hash, batch)", "new Promise(() => {})"))

    reader.page.context.route("**/worker/main.js", stalled)


@pytest.mark.parametrize(
    "link", ["[data-model] a[href*='models/'] >> nth=-1", "main a[href*='tests/'] >> nth=0"]
)
def test_a_page_opened_at_once_does_not_start_python_again(default_site, new_reader, link):
    reader = new_reader(default_site)
    without_background_work(reader)
    assert reader.open("" if "models/" in link else "models/claude-fable-5/") == "verified"
    address = reader.page.locator(link).evaluate("link => (link.click(), link.href)")
    reader.page.wait_for_url(address)
    assert reader.outcome() == "verified"
    assert reader.count("[data-figure]") > 0
    assert python_starts(reader) == 1


def test_a_wait_after_the_first_figure_shows_progress(default_site, new_reader):
    reader = new_reader(default_site)
    reader.open()
    wait_until_kept(reader)
    held = []
    reader.page.context.route("**/pyodide.mjs", lambda route: held.append(route))
    assert reader.open() == "verified"
    assert reader.page.get_by_role("progressbar").count() == 0
    reader.page.click("#tab-custom")
    reader.page.locator("#wait").get_by_role("progressbar").wait_for()
    while not held:
        reader.page.wait_for_timeout(20)
    (route,) = held
    route.continue_()
    assert reader.rows()
    reader.page.locator("#wait").wait_for(state="hidden")


def test_a_new_deployment_shows_whole_or_not_at_all(tmp_path, new_reader):
    board = Board(tmp_path / "board").release(model("atlas"), *results("atlas", 50))
    site = build_site(board.root, tmp_path / "site").folder
    old_page = shutil.copy(site / "index.html", tmp_path)
    reader = new_reader(site)
    reader.open()
    wait_until_kept(reader)
    seen = len(reader.requests)
    build_site(board.release(model("borealis"), *results("borealis", 60)).root, site)
    reader.open()
    assert [row["figure"] for row in reader.rows()] == ["60.00", "50.00"]
    assert not any(url.endswith((".wasm", "stdlib.zip")) for url in reader.requests[seen:]), "Python stays"

    shutil.copy(old_page, site)
    reader.open()
    assert_fails(reader, "built from other evidence")


@pytest.mark.parametrize(
    ("pattern", "content", "cause"),
    [
        ("runtime/*/*.wasm", None, "pyodide.asm.wasm could not be fetched: the host answered 404"),
        ("runtime/*/*.wasm", b"<html>", "pyodide.asm.wasm is damaged"),
        ("runtime/*/python_stdlib.zip", b"<html>", "Python could not start"),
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


def test_a_wasm_file_of_the_right_length_that_cannot_run_fails_at_once(site_copy, new_reader):
    (wasm,) = site_copy.glob("runtime/*/*.wasm")
    wasm.write_bytes(bytes(wasm.stat().st_size))
    reader = new_reader(site_copy)
    reader.open()
    assert_fails(reader, "Python could not start")


def test_progress_follows_the_download_and_then_each_step(default_site, new_reader):
    reader = new_reader(default_site)
    reader.page.add_init_script(
        """window.told = [];
        new MutationObserver(() => {
          const [bar, words] = ["progress", "verdict"].map((id) => document.getElementById(id));
          if (bar && words) told.push([bar.value, words.textContent]);
        }).observe(document, {subtree: true, childList: true, attributes: true});"""
    )
    assert reader.open() == "verified"
    told = reader.page.evaluate("told")
    assert [done for done, _ in told] == sorted(done for done, _ in told)
    assert len({done for done, words in told if words.startswith("Fetching Python")}) > 2
    assert {"Starting Python…", "Recomputing every figure…"} <= {words for _, words in told}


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
    reader.page.add_init_script("Object.defineProperty(self, 'localStorage', {get() { throw new Error(); }})")
    assert reader.open() == "verified"
    assert reader.page.evaluate("indexedDB.databases()") == []
    assert reader.rows()[0]["figure"] == "70.13"


def test_the_check_runs_on_plain_http(chromium, default_site):
    # Browsers trust loopback by its address. Under another name it is as any host without HTTPS.
    renamed = ["--host-resolver-rules=MAP board.test 127.0.0.1", "--no-proxy-server"]
    with served(default_site) as url, launch(chromium.browser_type, *renamed) as browser:
        reader = Reader(browser.new_context(), url.replace("127.0.0.1", "board.test"))
        assert reader.open() == "verified"
        assert reader.page.evaluate("[typeof crypto.subtle, typeof caches]") == ["undefined", "undefined"]
        assert reader.rows()[0]["figure"] == "70.13"
        assert reader.complaints == []

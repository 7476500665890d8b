"""The check at the source, against an evaluator on loopback. The browser reaches no other host."""

import hashlib
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
import yaml

from checks.files import audit_site
from checks.sites import Folder
from proofboard.site.build import build_site
from tests.boards import Board, model, result, results
from tests.browser.reading import Reader, served
from tests.browser.sweeping import layout_faults

pytestmark = pytest.mark.browser

FORGE, COMMIT = "https://raw.githubusercontent.com", "0123456789" * 4
MARKUP = "<img src=x onerror=alert(1)>"
RUNS = [{"name": "Atlas 2 (max)", "score": 99}, {"name": "Atlas 2", "note": "{", "score": 71.2}]
FILES = {
    "table.csv": f"model,score,note\r\nAtlas 2 (max),99,\r\nAtlas 2,71.2,{MARKUP}\r\n",
    "commas.csv": "model;score\nAtlas 2;71,2\n",
    "page.html": "<table>\n<tr>\n<td>Atlas 2 (max)</td>\n<td>99</td>\n</tr>\n"
    '<tr>\n<td>Atlas&nbsp;<i>2</i></td>\n<td data-was="60"><b>71.2</b>%</td> <!-- 61 -->\n</tr>\n</table>',
    "runs.json": json.dumps(RUNS, indent=2),
    "packed.json": json.dumps(RUNS),
    "runs.yaml": yaml.dump(RUNS),
    "README.md": "| Model | Score |\n|-|-|\n| [Atlas 2](https://labs.example/62) | **71.2** |\n",
}
# The file, line and value that a result cites for the label "Atlas 2", and what the check must make of them.
CASES = [
    ("table.csv", 3, "71.2", "found"),
    ("table.csv", None, "71.2", "found"),
    ("commas.csv", 2, "71.2", "found"),
    ("page.html", 6, "71.2", "found"),
    ("page.html", None, "71.2", "found"),
    ("runs.json", 6, "71.2", "found"),
    ("packed.json", None, "71.2", "found"),
    ("runs.yaml", 3, "71.2", "found"),
    ("README.md", 3, "71.2", "found"),
    ("table.csv", 3, "71", "unconfirmed"),
    ("table.csv", 3, "2", "unconfirmed"),
    ("table.csv", 2, "99", "unconfirmed"),
    ("table.csv", 9, "71.2", "unconfirmed"),
    ("page.html", None, "99", "unconfirmed"),
    ("page.html", 6, "60", "unconfirmed"),
    ("page.html", 6, "61", "unconfirmed"),
    ("packed.json", None, "99", "unconfirmed"),
    ("README.md", 3, "62", "unconfirmed"),
]


def cited(name):
    return f"https://github.com/north/results/blob/{COMMIT}/{name}"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    evaluators = {
        "north": {"name": "North", "publishes_at": ["https://github.com/north", "https://north.example"]},
        "south": {"name": "South", "publishes_at": ["https://code.example/south"]},
    }
    board = Board(tmp_path_factory.mktemp("cited") / "board", evaluators=evaluators)
    entries = [model("plain"), *results("plain", 50)]
    for at, (name, line, value, _) in enumerate(CASES):
        place = {"url": cited(name), "row": "Atlas 2"} | ({"line": line} if line else {})
        entries += [model(f"m{at}"), result(f"m{at}", "coding", value, **place)]
    board.release(*entries, *results("m0", 80, coding=None))
    release = yaml.safe_load((board.root / "evidence_releases/r1.yaml").read_text())
    for source in release["sources"]:
        if text := FILES.get(source["url"].rpartition("/")[2]):
            source["sha256"] = hashlib.sha256(text.encode()).hexdigest()
    board.write("evidence_releases/r1.yaml", release)
    return build_site(board.root, board.root.with_name("site")).folder


class Evaluator(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append((self.path, self.headers))
        text = self.server.files.get(self.path.removeprefix(f"/north/results/{COMMIT}/"))
        self.send_response(404 if text is None else 200)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()
        self.wfile.write((text or "").encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def evaluator():
    with ThreadingHTTPServer(("127.0.0.1", 0), Evaluator) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def visitor(chromium, site, evaluator):
    def to_loopback(route):
        if evaluator.is_down or not route.request.url.startswith(f"{FORGE}/"):
            return route.abort("connectionrefused")
        address = f"http://127.0.0.1:{evaluator.server_port}{urlsplit(route.request.url).path}"
        return route.fulfill(response=route.fetch(url=address, headers=route.request.all_headers()))

    # Whatever the route should miss ends at the evaluator too, which passes nothing on.
    dead_end = {"server": f"http://127.0.0.1:{evaluator.server_port}", "bypass": "127.0.0.1"}
    with served(site) as url, chromium.new_context(proxy=dead_end) as context:
        context.route(re.compile("^https://"), to_loopback)
        context.add_cookies([{"name": "session", "value": "mine", "url": FORGE, "sameSite": "None"}])
        reader = Reader(context, url)
        assert reader.open() == "verified"
        reader.page.wait_for_selector("html[data-kept]")
        yield reader


@pytest.fixture
def reader(visitor, evaluator):
    evaluator.files, evaluator.asked, evaluator.is_down = dict(FILES), [], False
    visitor.requests.clear()
    visitor.complaints.clear()
    return visitor


def press(reader):
    reader.page.get_by_role("button", name="Check at the source").click()
    return reader.page.get_attribute("[data-outcome]", "data-outcome")


def test_a_true_value_passes_and_nothing_is_asked_before_the_press(reader, evaluator):
    reader.open("models/m0/")
    reader.page.wait_for_selector(".source-check")
    assert [url for url in reader.requests if not url.removeprefix("blob:").startswith("http://127.")] == []
    assert press(reader) == "found", (reader.text("[data-outcome]"), reader.complaints)
    assert reader.texts(".source-check pre") == ["model,score,note", f"Atlas 2,71.2,{MARKUP}"]
    assert "Only proofboard trace shows that the commit is the evaluator's" in reader.text("[data-outcome]")
    [(path, headers)] = evaluator.asked
    assert (path, headers["Cookie"], headers["Referer"]) == (f"/north/results/{COMMIT}/table.csv", None, None)
    assert (reader.complaints, list(layout_faults(reader))) == ([], [])


@pytest.mark.parametrize("case", CASES[1:], ids=str)
def test_a_value_is_found_only_in_its_own_row(reader, case):
    reader.open(f"models/m{CASES.index(case)}/")
    assert press(reader) == case[-1]
    if case[-1] == "found":
        shown = reader.texts(".source-check pre")[-1]
        assert ("71.2" in shown.replace(",2", ".2"), "99" in shown) == (True, False)


def test_a_changed_file_fails_though_its_row_is_the_same(reader, evaluator):
    evaluator.files["table.csv"] += "Comet,1,\r\n"
    reader.open("models/m0/")
    assert press(reader) == "changed"
    assert hashlib.sha256(evaluator.files["table.csv"].encode()).hexdigest() in reader.text("[data-outcome]")
    assert reader.count(".source-check pre") == 0


def test_a_host_that_cannot_be_reached_says_nothing_and_can_be_tried_again(reader, evaluator):
    evaluator.is_down = True
    reader.open("models/m0/")
    assert press(reader) == "unchecked"
    assert "raw.githubusercontent.com could not be reached. That says nothing" in reader.text(
        "[data-outcome]"
    )
    evaluator.is_down = False
    assert press(reader) == "found"


@pytest.mark.parametrize(
    ("times", "text", "words"),
    [
        (0, None, "status 404"),
        (16 * 2**20 + 1, "x", "limit of 16 MiB"),
        (1, "version https://git-lfs.github.com/spec/v1\n", "Git LFS"),
    ],
)
def test_a_file_that_cannot_be_had_is_not_called_changed(reader, evaluator, times, text, words):
    evaluator.files["table.csv"] = text and text * times
    reader.open("models/m0/")
    assert press(reader) == "unchecked"
    assert words in reader.text("[data-outcome]")


@pytest.mark.parametrize("page", ["", "embed/"])
def test_a_cells_note_has_the_check(reader, evaluator, page):
    reader.open(page)
    reader.page.locator("[data-model=m0] td.test", has_text="71.2").click()
    assert evaluator.asked == []
    assert press(reader) == "found"


def test_only_pages_that_cite_the_forge_may_ask_it(site):
    pages = {page.relative_to(site).as_posix(): page.read_text() for page in site.rglob("*.html")}
    open_to_it = {name for name, text in pages.items() if f"connect-src 'self' {FORGE};" in text}
    homes = ["", "embed/", "revise/", *(f"models/m{at}/" for at in range(len(CASES)))]
    assert open_to_it == {f"{home}index.html" for home in homes}
    assert open_to_it == {name for name, text in pages.items() if "connect-src" in text}
    assert audit_site(Folder(site)).findings == []

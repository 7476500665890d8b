"""How long a reader waits for the browser check, beside stock Pyodide's start, and on a long board."""

import os
import shutil
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.large_board import write_board
from benchmarks.link import Link, linked
from benchmarks.measure import Measure
from proofboard.site.build import build_site
from proofboard.site.runtime.cache import Cache

_HERE = Path(__file__).parent
_MEGABITS = 20
_ROUND_TRIP_SECONDS = 0.02
_MANY_MODELS = 1000
_READING_MS = 1000  # between the first figure and the click that leads to the second page

# The page keeps the time itself, from the start of navigation, so that driving the browser adds nothing.
_STOPWATCH = """
window.whenShown = (selector) => new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(`${selector}, [data-state=failed]`)) return;
    observer.disconnect();
    resolve(performance.now());
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
});
window.firstFigure = whenShown("[data-figure]");
window.started = whenShown("[data-state=verified]");
"""

# From the event to the end of the first frame that has other figures in it.
_MOVE_SLIDER = """async (slider, step) => {
  const figures = () => [...document.querySelectorAll("[data-figure=score]")]
    .map((each) => each.textContent).join();
  const before = figures();
  const began = performance.now();
  slider.value = step % 2 ? slider.max : slider.min;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  do {
    await new Promise(requestAnimationFrame);
    if (performance.now() - began > 30_000) throw new Error("The slider changed no figure.");
  } while (["", before].includes(figures()));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - began;
}"""

# Each sample runs from a gesture to the end of the frame that shows it.
_HANDLE_BOARD = """async (models) => {
  const samples = { sort: [], search: [], scroll: [], find: [] };
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const rows = () => [...document.querySelectorAll("[data-model]")].map((row) => row.dataset.model);
  const time = async (name, gesture) => {
    const began = performance.now();
    gesture();
    await frame();
    samples[name].push(performance.now() - began);
  };
  const change = async (name, gesture) => {
    const before = rows().join();
    await time(name, gesture);
    if (rows().join() === before) throw new Error(`The gesture "${name}" changed no row.`);
  };
  const sort = (column) => change("sort", () => document.querySelector(`[data-sort="${column}"]`).click());
  for (const column of ["model", "model", "test:code", "test:code", "figure"]) await sort(column);
  const search = document.getElementById("search");
  for (const value of ["9", "99", "999", "99", "9", ""]) {
    await change("search", () => Object.assign(search, { value }).dispatchEvent(new Event("input")));
  }
  await change("find", () => dispatchEvent(new KeyboardEvent("keydown", { key: "f", ctrlKey: true })));
  await sort("model");
  while (rows().length < models || scrollY + 2 * innerHeight < document.body.scrollHeight) {
    await time("scroll", () => scrollBy(0, innerHeight / 2));
    if (samples.scroll.length > 10 * models) throw new Error("Scrolling does not reach every model.");
  }
  return samples;
}"""

_CLICK_THE_LAST_MODEL = """() => {
  [...document.querySelectorAll("[data-model] a[href*='models/']")].at(-1).click();
  return performance.timeOrigin + performance.now();
}"""

Samples = defaultdict[str, list[float]]


@contextmanager
def chromium() -> Iterator[Browser]:
    path = os.environ.get("PROOFBOARD_CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path) as browser:
        yield browser


def first_figure(browser: Browser, url: str) -> float:
    """Milliseconds, on a first visit."""
    with new_page(browser) as page:
        return open_page(page, url, "firstFigure")


def run(scratch: Path, rounds: int) -> Iterator[Measure]:
    built = build_site(_HERE.parent, scratch / "site")
    stock = shutil.copytree(Cache.of_user().stock, scratch / "stock")
    shutil.copytree(_HERE / "stock", stock, dirs_exist_ok=True)
    with chromium() as browser:
        with linked(built.folder) as site, linked(stock) as baseline:
            _visits(browser, site, baseline, rounds=1)  # The server compresses each file once.
            quick = _visits(browser, site, baseline, rounds)
            at_once = [_open_a_model_at_once(browser, site) for _ in range(rounds)]
            moves = _slider_moves(browser, site, 10 * rounds)
        slow_link = (_MEGABITS, _ROUND_TRIP_SECONDS)
        with linked(built.folder, *slow_link) as site, linked(stock, *slow_link) as baseline:
            slow = _visits(browser, site, baseline, (rounds + 1) // 2)
        large = build_site(write_board(scratch / "large", _MANY_MODELS), scratch / "large-site")
        with linked(large.folder) as site:
            handling = list(_handling(browser, site))
        version = browser.version
    yield Measure(
        f"Stock Pyodide starts, in Chromium {version.partition('.')[0]}", median(quick["stock"]), "ms"
    )
    yield Measure(f"First figure, library by `{built.runtime.compiler}`", median(quick["first"]), "ms")
    yield Measure("First figure ÷ stock's start", ratio(quick["first"], quick["stock"]), at_most=0.65)
    yield Measure("Second page", median(quick["second"]), "ms")
    yield Measure("Second page ÷ first figure", ratio(quick["second"], quick["first"]), at_most=0.15)
    yield Measure("A model opened at once ÷ first figure", median(at_once), at_most=0.15)
    yield Measure(f"Slider move to repaint, {len(built.board.assessments)} models", median(moves), "ms", 100)
    yield from handling
    for name, what, at_most in [
        ("stock", "stock Pyodide", None),
        ("first", "the first page", 3900),
        ("second", "the second page", None),
    ]:
        yield Measure(f"Sent for {what}", median(quick[f"{name} bytes"]) / 1000, "kB", at_most)
    for name, what in [
        ("stock", "Stock Pyodide starts"),
        ("first", "First figure"),
        ("second", "Second page"),
    ]:
        yield Measure(f"{what}, at {_MEGABITS} Mbit/s", median(slow[name]), "ms")


def _visits(browser: Browser, site: Link, baseline: Link, rounds: int) -> Samples:
    """Take turns, so that whatever else the machine is doing weighs on both alike."""
    samples: Samples = defaultdict(list)

    def visit(name: str, page: Page, link: Link, address: str, event: str) -> None:
        before = link.sent
        samples[name].append(open_page(page, link.url + address, event))
        samples[f"{name} bytes"].append(link.sent - before)

    for _ in range(rounds):
        with new_page(browser) as page:
            visit("stock", page, baseline, "", "started")
        with new_page(browser) as page:
            visit("first", page, site, "", "firstFigure")
            leader = page.get_attribute("[data-model]", "data-model")
            page.wait_for_timeout(_READING_MS)
            visit("second", page, site, f"models/{leader}/", "firstFigure")
    return samples


def _open_a_model_at_once(browser: Browser, site: Link) -> float:
    """As a share of the first figure's wait. From the click, since the first page may hold the link."""
    with new_page(browser) as page:
        first = open_page(page, site.url, "firstFigure")
        clicked = page.evaluate(_CLICK_THE_LAST_MODEL)
        page.wait_for_url("**/models/*/", wait_until="commit")
        shown = page.evaluate("firstFigure.then((shown) => performance.timeOrigin + shown)")
    return float(shown - clicked) / first


def _slider_moves(browser: Browser, site: Link, moves: int) -> list[float]:
    with new_page(browser) as page:
        open_page(page, f"{site.url}?view=custom", "firstFigure")
        page.wait_for_timeout(_READING_MS)
        slider = page.locator("input[type=range]").first
        return [slider.evaluate(_MOVE_SLIDER, step) for step in range(moves)]


def _handling(browser: Browser, site: Link) -> Iterator[Measure]:
    with new_page(browser) as page:
        first = open_page(page, site.url, "firstFigure")
        page.wait_for_selector("html[data-kept]", timeout=300_000)
        second = open_page(page, site.url, "firstFigure")
        samples = page.evaluate(_HANDLE_BOARD, _MANY_MODELS)
    models = f"{_MANY_MODELS:,} models"
    yield Measure(f"First figure, {models}", first, "ms")
    yield Measure(f"First figure on a return, {models}", second, "ms")
    yield Measure(f"Sort to repaint, {models}", median(samples["sort"]), "ms", 50)
    yield Measure(f"Keystroke of a search to repaint, {models}", median(samples["search"]), "ms", 100)
    yield Measure(f"Scrolling through {models}, median frame", median(samples["scroll"]), "ms")
    slow = quantiles(samples["scroll"], n=20)[-1]
    yield Measure(f"Scrolling through {models}, 95th percentile", slow, "ms", 50)
    yield Measure(f"Ctrl-F draws all {models}", samples["find"][0], "ms")


def new_page(browser: Browser) -> Page:
    """In a context of its own, so with nothing cached, stored or compiled."""
    page = browser.new_page()
    page.add_init_script(_STOPWATCH)
    return page


def open_page(page: Page, url: str, event: str) -> float:
    page.goto(url, wait_until="commit")
    milliseconds = float(page.evaluate(event))
    if page.get_attribute("html", "data-state") != "verified":
        raise RuntimeError(f"{url} was not verified: {page.text_content('#cause')}")
    return milliseconds


def ratio(these: list[float], those: list[float]) -> float:
    return median(this / that for this, that in zip(these, those, strict=True))

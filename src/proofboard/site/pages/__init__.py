"""The site's pages. They are frames: every figure is drawn by the browser, once it has checked it."""

import hashlib
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from proofboard.answers.age import age_of_board, age_of_test
from proofboard.answers.citation import hosts_to_ask
from proofboard.answers.timeline import Timeline
from proofboard.answers.units import about_unit
from proofboard.answers.withheld import free_text, release_summary
from proofboard.engine.coverage import review_coverage
from proofboard.engine.fitness.board import fitness_board
from proofboard.engine.methodology import Test
from proofboard.engine.records import Evidence, Model, Source
from proofboard.engine.replay import Board
from proofboard.engine.views import OVERALL
from proofboard.engine.wording import SERVING, SET_ASIDE
from proofboard.evidence import BoardFolder, inside
from proofboard.files.problems import Problem
from proofboard.files.text import MEBIBYTE, read_text
from proofboard.site.pages.fitness import fitness_files
from proofboard.site.pages.look import Templates, address_of_test, load_look, modules_by_page, write_assets
from proofboard.site.pages.offers import charts_to_show, pages_to_offer
from proofboard.site.pages.own import OwnPages
from proofboard.site.pages.prose import first_paragraph
from proofboard.site.pages.sitemap import sitemap_files
from proofboard.site.runtime import Runtime
from proofboard.site.trees import listing, write_files

_CHECKED_FILES = ("api/v1/evidence.json", "api/v1/board.json")
_FITNESS_FILES = ("api/v1/trials.json", "api/v1/leaderboard.json")
_ABOUT_THE_SCORE = ("charts/", "compare/", "coverage/", "methodology/", "revise/", "tests/")


def write_pages(
    folder: Path, board: BoardFolder, boards: Sequence[Board], derived: Mapping[str, int], runtime: Runtime
) -> list[Problem]:
    """Add pages and assets to `folder`, and return warnings. `derived` is the auditor's count by release."""
    look = load_look(board.root, board.presentation)
    latest = boards[-1]
    timeline = Timeline(boards, fitness_board(board.evidence.releases, board.trials))
    own = OwnPages(board.root)
    offered = pages_to_offer(boards, has_runs=bool(timeline.suites))
    hosts = _hosts_by_model(board.evidence)
    templates = Templates(
        look.templates,
        {
            "site": board.presentation,
            "site_address": board.presentation.home,
            "board": latest,
            "unit": about_unit(latest.views[OVERALL]),
            "charts": charts_to_show(boards),
            "offered": offered,
            "own_pages": [(page.address, page.title) for page in own.pages],
            "drafts": board.drafts,
            "derived": derived,
            "age_of_board": age_of_board,
            "age_of_test": age_of_test,
            "last_cited": _last_cited,
            "source_hosts": hosts,
            "has_runs": bool(timeline.suites),
            "assets": write_assets(folder, look.assets),
            "modules": modules_by_page(look.assets),
            "images": look.images,
            "check": _check_settings(folder, timeline, runtime),
        },
    )

    addresses = []

    def render(address: str, template: str, **context: object) -> str:
        addresses.append(address)
        return templates.render(template, root="../" * address.count("/") or "./", **context)

    def write(address: str, template: str, **context: object) -> None:
        if address in _ABOUT_THE_SCORE and not latest.methodology.parts:
            template = "unscored.html"
        write_files(folder, {f"{address}index.html": render(address, template, **context).encode()})

    # Past boards link to their own tests, so a test that was dropped keeps its page.
    last_seen = {test: each for each in boards for test in each.methodology.tests}
    about = {test: _notes(board.root, f"tests/{test}") for test in last_seen}
    if latest.methodology.parts:
        marked_versions = [(test, mark.version) for test, mark in board.presentation.superseded.items()]
        # A citation gives a seal only for the very release that the browser has checked.
        write(
            "",
            "board.html",
            seals=[(f"{each.release} {each.release_sha256}", each.seal) for each in board.seals],
            superseded=list(filter(board.presentation.mark_on, latest.methodology.tests.values())),
            marked_versions=marked_versions,
            descriptions=[(test, first_paragraph(notes)) for test, notes in about.items() if notes],
        )
        # Not in the sitemap: it is a part of other people's pages.
        embedded = templates.render("embed.html", root="../", marked_versions=marked_versions)
        write_files(folder, {"embed/index.html": embedded.encode()})
    write(
        "changelog/",
        "changelog.html",
        boards=boards,
        seals={each.release: each for each in board.seals},
        release_summary=partial(release_summary, timeline),
        free_text=partial(free_text, timeline),
    )
    write(
        "coverage/", "coverage.html", coverage=review_coverage(boards), free_text=partial(free_text, timeline)
    )
    write("compare/", "compare.html")
    write("charts/", "charts.html")
    write("revise/", "revise.html")
    notes = _notes(board.root, "methodology")
    results = [result for each in latest.assessments.values() for result in each.results.values()]
    write(
        "methodology/",
        "methodology.html",
        notes=notes,
        set_aside=SET_ASIDE,
        serving=SERVING,
        has_intervals=any(each.interval for each in results),
        has_cells=any(each.shown for each in results),
    )
    write("trust/integrity/", "integrity.html", seals=board.seals, suites=timeline.suites)
    write("tests/", "tests.html", last_seen=last_seen, notes=about)
    under = {each.methodology.version: each for each in boards}
    for test, last in last_seen.items():
        write(
            address_of_test(test),
            "test.html",
            test=last.methodology.tests[test],
            last=last,
            earlier={version: each for version, each in under.items() if test in each.methodology.tests},
            notes=about[test],
        )
    entered: dict[str, dict[str, Model]] = {}
    for release in (each.release for each in boards):
        for model in release.models:
            entered.setdefault(model.id, {})[release.id] = model
    for model_id, assessment in timeline.entries.items():
        earlier = dict(list(entered[model_id].items())[:-1])
        write(
            f"models/{model_id}/",
            "model.html",
            model=assessment.model,
            labelled=assessment.labelled,
            earlier=earlier,
        )
    for name, text in fitness_files(timeline, board.trials, render):
        write_files(folder, {name: text.encode()})
    write_files(folder / "previews", look.previews)
    # Last, since they may link to anything else.
    published = {*listing(folder), "manifest.json", *sitemap_files(board.presentation, ())}
    write_files(folder, dict(own.files(published, render)))
    write_files(folder, sitemap_files(board.presentation, addresses))
    return [*look.warnings, *sorted(own.warnings)]


def _check_settings(folder: Path, timeline: Timeline, runtime: Runtime) -> dict[str, object]:
    """What `boot.js` is told, as `data-` attributes."""
    data = hashlib.sha256()
    for name in _CHECKED_FILES + _FITNESS_FILES:
        data.update((folder / name).read_bytes())
    return {
        "data-edition": timeline.edition,
        "data-version": data.hexdigest()[:12],
        "data-runtime": runtime.folder,
        "data-engine": f"{runtime.folder}/{runtime.engine}",
        # A host that compresses it does not say how long it is.
        "data-wasm-bytes": runtime.files["pyodide.asm.wasm"].stat().st_size,
    }


def _hosts_by_model(evidence: Evidence) -> dict[str, list[str]]:
    """Where each model's values can be checked, in any release: a page can show a past board."""
    urls: dict[str, set[str]] = {}
    for release in evidence.releases:
        for result in release.results:
            urls.setdefault(result.key.model, set()).add(result.source.url)
    return {model: hosts_to_ask(cited) for model, cited in urls.items()}


def _last_cited(board: Board, test: Test) -> Source | None:
    """The newest file behind a result that counts, which shows the test as the board scores it."""
    sources = (
        each.counted[test.id].result.source for each in board.assessments.values() if test.id in each.counted
    )
    return max(sources, key=lambda source: (source.as_of, source.url), default=None)


def _notes(root: Path, page: str) -> str:
    """The Markdown that the board's maintainers wrote for a page, if any."""
    name = f"data/pages/{page}.md"
    path = inside(root, name)
    return read_text(path, name, MEBIBYTE) if path.exists() else ""

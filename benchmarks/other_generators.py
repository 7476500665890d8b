"""The same models as pages for Hugo and for MkDocs, which are handed their figures and only render."""

import csv
import shutil
import sys
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path

_HUGO_LAYOUT = "<!doctype html><html lang=en><title>{{ .Title }}</title><main>{{ .Content }}</main></html>\n"


def pages_of(site: Path) -> dict[str, str]:
    """Markdown for as many pages as `site` has: the board, each model, and prose for the rest."""
    with (site / "api/v1/board.csv").open(encoding="utf-8-sig", newline="") as table:
        rows = list(csv.DictReader(table))
    pages = {"index": _table({f"[{row['name']}](models/{row['model']}.md)": row["score"] for row in rows})}
    pages |= {f"models/{row['model']}": _table(row) for row in rows}
    others = len(list(site.rglob("index.html"))) - len(pages)
    return pages | {f"about-{number}": "How the board works.\n" for number in range(others)}


def hugo(folder: Path, pages: Mapping[str, str]) -> list[str] | None:
    """Write a project and return the command that builds it, or None where Hugo is not installed."""
    if (program := shutil.which("hugo")) is None:
        return None
    files = {
        f"content/{name.replace('index', '_index')}.md": _titled(name, text) for name, text in pages.items()
    }
    files |= dict.fromkeys(("layouts/_default/single.html", "layouts/_default/list.html"), _HUGO_LAYOUT)
    _write(folder, files | {"hugo.toml": 'disableKinds = ["taxonomy", "term", "section"]\n'})
    return [program, "--quiet", "--source", str(folder)]


def mkdocs(folder: Path, pages: Mapping[str, str]) -> list[str] | None:
    if find_spec("mkdocs") is None:
        return None
    # By default each page would list every other, and feed a search index. Proofboard's do neither.
    settings = "site_name: A large board\nnav: [index.md]\nplugins: []\n"
    _write(
        folder,
        {f"docs/{name}.md": _titled(name, text) for name, text in pages.items()} | {"mkdocs.yml": settings},
    )
    return [sys.executable, "-m", "mkdocs", "build", "--quiet", "--config-file", str(folder / "mkdocs.yml")]


def _table(cells: Mapping[str, str]) -> str:
    return "| What | Value |\n|---|---|\n" + "".join(
        f"| {name} | {value} |\n" for name, value in cells.items()
    )


def _titled(name: str, text: str) -> str:
    return f"---\ntitle: {name}\n---\n\n{text}"


def _write(folder: Path, files: Mapping[str, str]) -> None:
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")

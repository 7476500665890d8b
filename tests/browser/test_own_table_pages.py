"""How pages name a table that the board keeps in its own repository."""

import pytest

from proofboard.site.build import build_site
from tests.boards import run

pytestmark = pytest.mark.browser

REPOSITORY = "https://github.com/north/bench"
PAGES = ("models/atlas-2/", "tests/puzzles/", "methodology/", "revise/?model=atlas-2&test=puzzles")


@pytest.mark.parametrize("repository", [REPOSITORY, None])
def test_the_table_is_named_and_linked_only_where_the_repository_is_known(new_reader, tmp_path, repository):
    table, root = tmp_path / "all runs.csv", tmp_path / "board"
    table.write_text("Model,Puzzles,Essays\nAtlas 2,41.5,80.0\nComet 1,55.0,62.0\n")
    assert run("init", root, "--from", table).exit_code == 0
    with (root / "data/board.yaml").open("a") as presentation:
        presentation.write(f"repository: {repository}\n" if repository else "")
    reader = new_reader(build_site(root, tmp_path / "site").folder)
    for page in PAGES:
        assert reader.open(page) == "verified"
        assert "all runs.csv in this board's repository" in reader.text("main")
        links = reader.page.locator("a[href*='runs.csv']").evaluate_all("all => all.map(link => link.href)")
        assert set(links) == ({f"{REPOSITORY}/blob/HEAD/all%20runs.csv"} if repository else set())
    assert "Edit it there, and open a pull request." in reader.text("#proposal")

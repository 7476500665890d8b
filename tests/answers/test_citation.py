"""A value links to its file, at its commit and line."""

import pytest

from proofboard.answers.citation import citation, file_to_fetch, hosts_to_ask

COMMIT = "0123456789" * 4
FILE = f"{COMMIT}/public/my%20table.csv"
GITHUB, HUB = "https://github.com/north/board", "https://huggingface.co/datasets/north/board"


@pytest.mark.parametrize(
    ("url", "repository", "as_text"),
    [
        (f"{GITHUB}/blob/{FILE}#L3", GITHUB, "plain=1"),
        (f"{GITHUB}/raw/{FILE}", GITHUB, "plain=1"),
        (f"https://raw.githubusercontent.com/north/board/{FILE}", GITHUB, "plain=1"),
        (f"{HUB}/resolve/{FILE}?download=true", HUB, "code=true"),
        (f"https://hf.co/north/board/raw/{FILE}", "https://huggingface.co/north/board", "code=true"),
    ],
)
def test_a_pinned_file_links_to_its_page_with_the_line_selected(url, repository, as_text):
    pinned = {"repository": repository.removeprefix("https://"), "commit": "0123456", "file": "my table.csv"}
    page = f"{repository}/blob/{FILE}"
    assert citation(url, 12) == {"link": f"{page}?{as_text}#L12", "line": 12, "pinned": pinned}
    assert citation(url, None)["link"] == page


@pytest.mark.parametrize(
    "url",
    [
        f"{GITHUB}/blob/main/table.csv",
        f"{GITHUB}/blob/{COMMIT}/%2e%2e/main/table.csv",
        f"https://github.com.north.example/north/board/blob/{FILE}",
    ],
)
def test_any_other_address_links_as_it_is(url):
    assert citation(url, 12) == {"link": url, "line": 12, "pinned": None}


@pytest.mark.parametrize(
    ("url", "host", "path"),
    [
        (f"{GITHUB}/blob/{FILE}#L3", "https://raw.githubusercontent.com", f"/north/board/{FILE}"),
        (f"{HUB}/blob/{FILE}", "https://huggingface.co", f"/datasets/north/board/resolve/{FILE}"),
    ],
)
def test_a_pinned_file_is_fetched_from_the_one_host_that_the_policy_allows(url, host, path):
    assert file_to_fetch(url, "ab") == {"address": host + path, "sha256": "ab"}
    assert hosts_to_ask([url, f"{GITHUB}/blob/main/table.csv"]) == [host]

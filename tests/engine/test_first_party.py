"""An evaluator's own address never covers what others can write under it."""

import pytest

from proofboard.engine.first_party import is_own_address

WORDS = ["issues", "pull", "pulls", "discussions", "wiki", "compare", "commit", "commits"]


def is_own(address):
    """To an evaluator that has the whole host, so that only this rule can refuse the address."""
    return is_own_address(f"https://{address}", (f"https://{address.partition('/')[0]}",))


@pytest.mark.parametrize(
    "address",
    [
        *(f"github.com/north/board/{word}/1" for word in WORDS),
        *(f"api.github.com/repos/north/board/{word}" for word in [*WORDS, "comments"]),
        "www.github.com/north/board/blob/../%43ompare/main...fork:main",
        "github.com/orgs/north/discussions/4",
        "github.com/north/board/raw/refs/pull/7/head/x.csv",
        "raw.githubusercontent.com/north/board/pull/7/merge/x.csv",
        "raw.githubusercontent.com/wiki/north/board/x.md",
        "media.githubusercontent.com/media/north/board/refs/pull/7/head/x.csv",
        "codeload.github.com/north/board/zip/pull/7/head",
        "api.github.com/repos/north/board/contents/x.csv?a=1&ref=Pull%2F7%2Fhead",
        "huggingface.co/datasets/north/board/resolve/refs%2Fpr%2F3/x.csv",
        "www.huggingface.co/north/board/commit/abc",
        "hf.co/api/spaces/north/board/discussions/3",
        "huggingface.co/api/models/north/board/compare/a..b",
        "datasets-server.huggingface.co/rows?dataset=north/board&revision=refs%2Fpr%2F3",
    ],
)
def test_what_others_can_write_is_not_the_evaluators_own(address):
    assert not is_own(address)


@pytest.mark.parametrize(
    "address",
    [
        "github.com/north/board/blob/main/compare/x.csv",
        "github.com/north/compare/blob/main/x.csv?plain=1#refs/pull/7",
        "github.com/north/board/blob/main/pull/seven/head/x.csv",
        "raw.githubusercontent.com/north/board/refs/heads/main/discussions/x.csv",
        "raw.githubusercontent.com/north/wiki/commit/x.csv",
        "api.github.com/repos/north/board/contents/comments?ref=pull/7/header",
        "huggingface.co/datasets/north/compare/resolve/main/discussions/x.csv",
        "huggingface.co/api/datasets/north/commit",
        "datasets-server.huggingface.co/rows?dataset=north/board",
        "north.example/a/b/discussions/refs/pull/7?ref=refs/pr/3",
    ],
)
def test_the_same_words_elsewhere_change_nothing(address):
    assert is_own(address)


@pytest.mark.parametrize(
    ("url", "home", "is_own"),
    [
        ("board:results.csv", "board:results.csv", True),
        ("board:runs/a%20b/scores.json", "board:runs", True),
        ("board:Results.csv", "board:results.csv", False),
        ("board:runs2/a.csv", "board:runs", False),
        ("board:runs/../a.csv", "board:runs", False),
        ("board:runs/%2E%2E/a.csv", "board:runs", False),
        ("board:runs//a.csv", "board:runs", False),
        ("board:runs/a b.csv", "board:runs", False),
        ("board:runs/a\\b.csv", "board:runs", False),
        ("board:results.csv", "board:", False),
        ("board:results.csv", "https://north.example/", False),
        ("https://north.example/results.csv", "board:results.csv", False),
    ],
)
def test_a_file_in_the_board_is_an_evaluators_own_only_under_its_path(url, home, is_own):
    assert is_own_address(url, (home,)) is is_own

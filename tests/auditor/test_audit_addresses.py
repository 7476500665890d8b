"""What others can write under an evaluator's name is not its own, for the auditor and the engine alike."""

import random
from collections import Counter

import pytest

from checks.addresses import is_own
from proofboard.engine.first_party import is_own_address
from proofboard.files.problems import Unreadable
from proofboard.files.scalars import read_url

HOSTS = (
    *("github.com", "www.github.com", "api.github.com", "codeload.github.com"),
    *("raw.githubusercontent.com", "media.githubusercontent.com"),
    *("huggingface.co", "www.huggingface.co", "hf.co", "datasets-server.huggingface.co"),
    "north.example",
)
HOMES = tuple(f"https://{host}" for host in HOSTS)
SECTIONS = ("issues", "pull", "pulls", "discussions", "wiki", "compare", "commit", "commits")


@pytest.mark.parametrize(
    "address",
    [
        *(f"github.com/north/board/{section}/1" for section in SECTIONS),
        *(f"api.github.com/repos/north/board/{section}" for section in (*SECTIONS, "comments")),
        "www.github.com/orgs/north/discussions/4",
        "github.com/north/board/blob/refs/pull/3/head/x.csv",
        "raw.githubusercontent.com/north/board/pull/3/merge/x.csv",
        "raw.githubusercontent.com/wiki/north/board/x.md",
        "media.githubusercontent.com/media/north/board/refs/x/../Pull/3/head/x.csv",
        "codeload.github.com/north/board/zip/pull/3/head",
        "huggingface.co/datasets/north/board/resolve/refs%2Fpr%2F3/x.csv",
        "www.huggingface.co/api/spaces/north/board/discussions/3",
        "hf.co/north/board/commit/abc",
        "hf.co/api/north/board/compare",
        "api.github.com/repos/north/board/contents/x.csv?a=b&ref=Pull%2F3%2Fhead",
        "github.com/north/board?ref=refs/pull/3/head",
        "datasets-server.huggingface.co/rows?dataset=north/board&revision=refs%2Fpr%2F3",
    ],
)
def test_place_that_others_can_write_is_not_the_evaluators_own(address):
    assert not is_own(f"https://{address}", HOMES)


@pytest.mark.parametrize(
    "address",
    [
        "github.com/north/board/blob/main/compare/x.csv",
        "github.com/north/compare",
        "github.com/north/board/comments",
        "github.com/north/board/blob/main/pull/3/x.csv",
        "github.com/north/board/blob/main/refs/pulled/x.csv?ref=pull/3/header#refs/pull/3",
        "raw.githubusercontent.com/north/wiki/commit/x.csv",
        "api.github.com/repos/north/board/contents/issues?ref=main",
        "huggingface.co/datasets/north/board/blob/main/discussions/x.csv",
        "huggingface.co/datasets/north/compare",
        "huggingface.co/api/models/north/commit",
        "north.example/north/board/pull/3/head?ref=refs/pr/3",
    ],
)
def test_place_that_only_shares_a_word_with_one_stays_its_own(address):
    assert is_own(f"https://{address}", HOMES)


def made_up_address(dice):
    refs = ("refs/pull", "refs/pr", "refs/pull/3/head", "refs/pr/3", "pull/3/head", "pull/12/merge")
    near = ("pull/x/head", "pull/٣/head", "pull/3", "pull/3/heads", "pull/3/head%0A", "refs", "xrefs/pr/1")
    starts = ("orgs", "repos", "api", "models", "datasets", "spaces", "api/datasets", "wiki")
    words = (*SECTIONS, "comments", *starts, *refs, *near, "blob/main", "x.csv", ".", "..", "")

    def spelled(text):
        return dice.choice([text, text, text.upper(), text.replace("/", "%2F"), text.replace("s", "%73")])

    path = [*dice.choices(starts, k=dice.randrange(2)), *["north", "board"][: dice.choice([0, 1, 2, 2])]]
    path += dice.choices(words, k=dice.randrange(4))
    query = [
        dice.choice(["ref=", "ref=", "a=b=", "=", ""]) + spelled(dice.choice((*refs, *near, "main")))
        for _ in range(dice.choice([0, 0, 1, 2]))
    ]
    rest = dice.choice("???#") + "&".join(query)
    return f"https://{spelled(dice.choice(HOSTS))}/{'/'.join(map(spelled, path))}{rest}"


def test_auditor_and_engine_agree_on_made_up_addresses():
    dice = random.Random(1)
    verdicts = {url: is_own(url, HOMES) for url in (made_up_address(dice) for _ in range(3000))}
    for url, own in verdicts.items():
        if is_own_address(url, HOMES) != own:
            # The engine resolves no escape in a host, which is safe only while no release can have one.
            assert (own, "%" in url.split("/")[2]) == (True, True), url
            with pytest.raises(Unreadable):
                read_url(url)
    assert min(Counter(verdicts.values())[own] for own in (True, False)) > 500


BOARD_HOMES = ("board:results.csv", "board:runs/north", "https://north.example")


@pytest.mark.parametrize("path", ["results.csv", "runs/north/a.csv", "runs/north/week%201.csv"])
def test_a_file_at_or_under_a_board_address_is_the_evaluators_own(path):
    assert is_own(f"board:{path}", BOARD_HOMES)
    assert not is_own(f"board:{path}", HOMES)


@pytest.mark.parametrize(
    "path",
    [
        *(
            "",
            "Results.csv",
            "results.csv.old",
            "runs",
            "runs/northern/a.csv",
            "/results.csv",
            "//north.example",
        ),
        *(f"runs/north/{rest}" for rest in ("", "/a", "./a", "../a", "%2e%2e/a", "a\\b", "a%5Cb", "a b")),
    ],
)
def test_any_other_board_address_is_not(path):
    assert not is_own(f"board:{path}", BOARD_HOMES)

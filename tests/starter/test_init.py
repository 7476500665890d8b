"""`proofboard init` makes a board that works, says what it assumed, and asks about the rest."""

from pathlib import Path

import pytest

from proofboard.engine.replay import replay
from proofboard.evidence.folder import load_board
from proofboard.sources.survey.models import ids_for
from tests.boards import run
from tests.starter.started import figures, init

CLEAN = "Model,Coding,Accuracy\nAtlas 2,81.5,0.75\nBeacon 1,62.5,0.58\n"

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")


def everything():
    return sorted(path.as_posix() for path in Path().rglob("*"))


def test_the_example_works_and_agrees_with_its_csv():
    assert run("init", "a/board").exit_code == 0
    assert figures("a/board") == {
        "atlas-2": "81.83",
        "comet-3": "78.33",
        "beacon-1": "63.50",
        "dune-1": "51.66",
    }
    assert (
        run("import", "results", "--root", "a/board", "--file", "a/board/results.csv", "--check").exit_code
        == 0
    )
    assert run("import", "--check", "--root", "a/board").exit_code == 0


@pytest.mark.parametrize("folder", [".", "..", "a"])
def test_the_folder_is_named_so_that_it_reads_well(folder, tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir("here")
    named = {".": "this folder", "..": tmp_path.resolve()}.get(folder, folder)
    assert run("init", folder, "--title", "B").stdout.startswith(f"Started B in {named}. Made-up")


@pytest.mark.parametrize("title", ["no", "4.10", 'A: "b" #c', "<b>{{ 1 }}</b>", "模型 榜", "x " * 140 + "y"])
def test_any_title_is_kept_as_typed(title):
    run("init", "board", "--title", title)
    assert load_board(Path("board")).presentation.title == title


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        "\ufeffOur model results, March\n\n" + CLEAN.upper(),
        CLEAN + "\nAverage,72,0.665\nSource: our own runs\n",
        CLEAN + "atlas 2,81.5,0.75\n",
        ",Accuracy,Size,name,Coding,\n0,0.58,7B,Beacon 1,62.5%,\n1,0.75,70B,Atlas 2,81.5 %,\n",
    ],
)
def test_a_csv_gives_the_same_board_however_it_was_saved(content):
    assert init(content).stderr == ""
    assert figures("board") == {"atlas-2": "78.25", "beacon-1": "60.25"}


@pytest.mark.parametrize(
    ("column", "value", "option", "figure"),
    [
        ("Moves", "1200", "--scale Moves=800:1600", "45.00"),
        ("Marks", "7.5", "--scale marks=0:10", "57.50"),
        ("Gain", "-5", "--scale Gain=-10:10", "32.50"),
        ("error_rate", "0.25", "--lower-is-better error_rate", "57.50"),
        ("Turns", "120", "--skip Turns", None),
        ("Notes", "1.2.3", "--skip Notes", None),
    ],
)
def test_an_ambiguous_column_is_refused_with_the_option_that_settles_it(column, value, option, figure):
    content = f"Model,{column},Coding\nAtlas,{value},40\n"
    refused = init(content)
    assert refused.exit_code == 1
    assert f"{option.split()[0]} {column}" in refused.stderr
    assert everything() == ["in.csv"]
    init(content, option)
    assert figures("board") == {"atlas": figure or "40.00"}


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("", "", "The file is empty"),
        ("Who,What,Coding\nAtlas,Chat,50\n", "", "--model-column"),
        ("Model,Coding\n", "", "No table here has a row"),
        ("Model,Coding\nAtlas,good\n", "", "No named column has a number"),
        ("Model,A,A\nAtlas,50,60\n", "", "Columns 2 and 3"),
        (CLEAN + "Comet,50\n", "", "in.csv:4: invalid: This row has 2 cells"),
        (CLEAN + "Atlas 2,50,0.5\n", "", "in.csv:4: duplicate"),
        ("Model,Cost\nAtlas,50\n", "", "--rank-by Cost"),
        (CLEAN, "--table 2", "No table goes by '2'"),
        (CLEAN, "--value-column Coding", "--test-column"),
        (CLEAN, "--test Codng", "Did you mean 'Coding'?"),
        (CLEAN, "--skip Codng", "Did you mean 'Coding'?"),
        (CLEAN, "--scale Coding=0:70", "in.csv:2: invalid"),
        (CLEAN, "--scale Coding=0:100 --lower-is-better Coding", "disagree"),
        (CLEAN, "--scale Coding=5:5", "the worst is also the best"),
        (CLEAN, "--url https://github.com/north/results/issues/1", "not_first_party"),
        (CLEAN, "--owner 'a b'", "cannot own code"),
        ("Model,Released,A\nAtlas,01/02/2025,50\n", "", "in.csv:2: invalid: Under 'Released'"),
        ("Model" + ",A" * 1000 + "\nAtlas,1\n", "", "limit of 1,000 columns"),
    ],
    ids=lambda each: each[:30],
)
def test_bad_input_is_named_and_leaves_nothing(content, options, message):
    outcome = init(content, options)
    assert outcome.exit_code != 0
    assert message in outcome.stderr
    assert everything() == ["in.csv"]


def test_each_assumption_is_printed_and_marked_in_the_files():
    printed = init(CLEAN).stdout
    for words in ("weigh the same", "'Accuracy': from 0 (worst) to 1"):
        assert words in printed
    assert Path("board/data/methodology/1.0.yaml").read_text().count("# Assumed") == 5
    assert next(Path("board/evidence_releases").iterdir()).read_text().count("# Assumed") == 0


def test_stated_facts_are_used_and_not_called_assumptions():
    content = "Who,Provider,Release date,A\nAtlas,Example Labs,1 March 2025,50\nBeacon,Sample,,60\n"
    printed = init(
        content, "--model-column who --released 2025-01-02 --evaluator North --scale A=0:100"
    ).stdout
    models = [each.model for each in replay(load_board(Path("board")).evidence)[-1].assessments.values()]
    stated = {(model.provider, str(model.released)) for model in models}
    assert stated == {("Example Labs", "2025-03-01"), ("Sample", "2025-01-02")}
    assert [word for word in ("provider", "Today", "evaluator", "(worst)") if word in printed] == []


def test_names_that_mean_something_to_yaml_stay_text():
    init('Model,"a: {b}, #c",Custom,数学\n"*x, [y]",20,40,60\n1.10,30,50,70\n')
    assert figures("board") == {"1.10": "50.00", "x-y": "40.00"}


def test_names_that_would_share_an_id_get_their_own_in_any_order():
    names = ["Atlas 2", "Atlas-2", "Atlas 2+", "模型", "榜", "con", "Éclair"]
    ids = ids_for(names)
    assert ids == ids_for(names[::-1])
    assert len(set(ids.values())) == len(names)
    assert (ids["Atlas 2+"], ids["Éclair"]) == ("atlas-2-plus", "eclair")


@pytest.mark.parametrize("name", ["data", "evidence_releases/old.yaml", ".github/requirements.txt"])
def test_nothing_is_overwritten_or_added_to(name):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text("mine")
    before = everything()
    assert "overwrites nothing" in run("init", ".").stderr
    assert (everything(), Path(name).read_text()) == (before, "mine")


@pytest.mark.parametrize("folder", [".", "board"])
def test_a_write_that_fails_midway_leaves_nothing(folder, tmp_path, monkeypatch):
    real_open = Path.open

    def full_disk(path, *args, **options):
        if path.name == "CODEOWNERS" and path.absolute().is_relative_to(tmp_path):
            raise OSError(28, "No space left on device")
        return real_open(path, *args, **options)

    monkeypatch.setattr(Path, "open", full_disk)
    assert "No space left" in run("init", folder).stderr
    assert everything() == []


def test_a_second_source_is_refused_and_not_dropped():
    outcome = run("init", "board", "--from", "a.csv", "--from", "b.csv")
    assert outcome.exit_code == 2
    assert "a pattern" in outcome.stderr


def test_an_address_is_cited_as_it_is_read():
    outcome = run("init", "board", "--from", "https://north.example/a", "--url", "https://north.example/b")
    assert "Leave out --url" in outcome.stderr

"""Each kind of log, through `proofboard fitness`."""

import json
import sys

import pytest

from proofboard.agents.logs import documents
from tests.boards import run
from tests.tables.samples import bytes_as
from tests.trials import TASKS, lines, suite, trials

if sys.version_info >= (3, 14):
    import zipfile
else:
    from backports.zstd import zipfile


@pytest.fixture
def fitness(tmp_path):
    (tmp_path / "suite.yaml").write_text(json.dumps(suite()))

    def call(content, *options):
        log = tmp_path / "helper.log"  # The name says nothing of the format.
        if callable(content):
            content(log)
        else:
            log.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
        return run("fitness", "--suite", tmp_path / "suite.yaml", log, *options)

    return call


@pytest.fixture
def agent(fitness):
    def call(content, *options):
        outcome = fitness(content, "--json", "--details", *options)
        assert outcome.stderr == ""
        [row] = json.loads(outcome.stdout)["agents"]
        return row

    return call


@pytest.fixture
def refusal(fitness):
    def call(content, *options):
        outcome = fitness(content, *options)
        assert (outcome.exit_code, outcome.stdout) == (1, "")
        return outcome.stderr

    return call


def inspect_log(value="C", **header):
    usage = {"model_usage": {"lab/helper": {"total_tokens": 100}}, "total_time": 1.0}
    samples = [
        {"id": task, "epoch": epoch, "scores": {"match": {"value": value}}, **usage}
        for task in TASKS
        for epoch in (1, 2, 3)
    ]
    about = {"eval": {"eval_id": "e1", "model": "lab/helper"}, "results": {"total_samples": 9}}
    return {"status": "success", **about, "samples": samples} | header


def packed(members, method=zipfile.ZIP_DEFLATED):
    def write(path):
        with zipfile.ZipFile(path, "w", method) as file:
            for name, content in members.items():
                file.writestr(name, json.dumps(content))

    return write


def eval_members():
    log = inspect_log()
    return {"summaries.json": log.pop("samples"), "header.json": log}


def tau_bench_log():
    result = {"reward": 1.0, "info": {"user_cost": 0.5}, "traj": []}
    return [{"task_id": task, "trial": trial, **result} for task in TASKS for trial in range(3)]


def tau2_log():
    spent = {"duration": 1, "agent_cost": 0.25, "user_cost": 0.5, "reward_info": {"reward": 1.0}}
    return {
        "info": {"num_trials": 3, "agent_info": {"llm": "helper"}},
        "tasks": [{"id": task} for task in TASKS],
        "simulations": [{"id": f"{task}{n}", "task_id": task, **spent} for task in TASKS for n in range(3)],
    }


@pytest.mark.parametrize(
    "log",
    [
        pytest.param(lines(trials("helper")), id="JSON Lines"),
        pytest.param(trials("helper"), id="a JSON list"),
        pytest.param(inspect_log(), id="Inspect on one line"),
        pytest.param(json.dumps(inspect_log(), indent=2), id="Inspect laid out"),
        pytest.param(packed(eval_members()), id="deflate"),
        pytest.param(packed(eval_members(), zipfile.ZIP_ZSTANDARD), id="zstd"),
    ],
)
def test_the_same_trials_give_the_same_figure_and_never_a_live_mode(agent, log):
    row = agent(log)
    assert (row["composite"], row["mode"]) == ("97.0", "recorded")


def as_yaml(rows):
    return "".join("- " + "".join(f"{key}: {cell}\n  " for key, cell in row.items())[:-2] for row in rows)


def as_markdown(rows):
    table = [rows[0], ["---"] * len(rows[0]), *(row.values() for row in rows)]
    return "".join(f"| {' | '.join(map(str, cells))} |\n" for cells in table)


def as_html(rows):
    table = [("th", rows[0]), *(("td", row.values()) for row in rows)]
    cells = ("".join(f"<{tag}>{cell}</{tag}>" for cell in row) for tag, row in table)
    return f"<table><tr>{'</tr><tr>'.join(cells)}</tr></table>"


@pytest.mark.parametrize(("name", "spell"), [("a.yaml", as_yaml), ("a.md", as_markdown), ("a.html", as_html)])
def test_a_log_is_any_table_that_has_the_required_columns(tmp_path, fitness, name, spell):
    log, rows = tmp_path / name, trials("helper", "PPF PPP FFF")
    command = ("fitness", "--suite", tmp_path / "suite.yaml", log)
    log.write_text(spell(rows))
    assert run(*command).stdout == fitness(lines(rows)).stdout != ""
    log.write_text(spell(rows).replace("passed", "won"))
    assert "No column is named 'passed'" in run(*command).stderr


def test_an_archive_without_summaries_is_read_from_its_samples(agent):
    members = eval_members()
    members |= {f"samples/{n}.json": sample for n, sample in enumerate(members.pop("summaries.json"))}
    assert agent(packed(members))["composite"] == "97.0"


@pytest.mark.parametrize("name", ["run.json", "run.jsonl", "run.csv", "run"])
def test_a_harness_is_known_under_any_name(tmp_path, fitness, name):
    (tmp_path / name).write_text(json.dumps(inspect_log()))
    printed = run("fitness", "--suite", tmp_path / "suite.yaml", tmp_path / name).stdout
    assert "97.0" in printed


def test_a_row_that_mentions_an_eval_is_still_a_row(agent):
    assert agent(lines(trials("helper", eval={"id": 1})))["composite"] == "97.0"


def test_any_csv_is_read_by_naming_its_columns(agent):
    sheet = "Job;OK;Used;seconds\n" + "".join(f"{task};yes;100;1,0\n" for task in TASKS * 3)
    row = agent(sheet, "--column=task=Job", "--column=passed=OK", "--column=tokens=Used", "--agent=mine")
    assert (row["agent"], row["composite"]) == ("mine", "97.0")


def test_a_named_column_that_is_absent_is_refused_not_counted_as_unknown(refusal):
    assert "No column is named 'used'" in refusal(lines(trials("helper")), "--column=tokens=used")


def test_one_name_never_merges_two_agents(refusal):
    assert "several agents" in refusal(lines(trials("one") + trials("two")), "--agent=both")


@pytest.mark.parametrize(
    "log",
    [
        inspect_log(status="started"),
        inspect_log(status="error"),
        inspect_log(invalidated=True),
        inspect_log(results={"total_samples": 10}),
        packed({"_journal/start.json": {}}),
        tau_bench_log()[:-1],
        tau2_log() | {"simulations": tau2_log()["simulations"][:-1]},
    ],
)
def test_an_unfinished_run_is_refused(refusal, log):
    assert "unfinished" in refusal(log)


def test_an_errored_trial_fails_and_is_kept(fitness):
    inspected, tau, tau2 = inspect_log(), tau_bench_log(), tau2_log()
    inspected["samples"][0] |= {"scores": None, "error": {"message": "Timed out."}}
    tau[0] |= {"reward": 0.0, "info": {"error": "Timed out."}}
    tau2["simulations"][0] |= {"reward_info": None, "termination_reason": "infrastructure_error"}
    assert [" 8/9 " in fitness(log).stdout for log in (inspected, tau, tau2)] == [True] * 3


def test_the_simulated_users_cost_is_not_the_agents(agent):
    assert [agent(log)["means"]["usd"] for log in (tau_bench_log(), tau2_log())] == [None, "0.2500"]


def test_the_graders_tokens_are_not_the_agents(agent):
    log = inspect_log()
    for sample in log["samples"]:
        sample["role_usage"] = {"grader": {"total_tokens": 40}}
    assert agent(log)["means"]["tokens"] == "60"


@pytest.mark.parametrize(("value", "passed"), [(True, 9), (1.0, 9), ("yes", 9), ("P", 0), (0.9, 0), ("N", 0)])
def test_only_full_marks_pass(agent, value, passed):
    assert agent(inspect_log(value))["passed"] == passed


def test_a_score_on_another_scale_is_refused(refusal):
    assert "'7' is neither a pass nor a failure" in refusal(inspect_log(7))


def test_of_several_scores_the_user_chooses(agent, refusal):
    log = inspect_log({"right": 1, "polite": 0})
    assert "'match/polite', 'match/right'" in refusal(log)
    assert "no scorer 'wrong'" in refusal(log, "--scorer=wrong")
    assert [agent(log, f"--scorer=match/{key}")["passed"] for key in ("right", "polite")] == [9, 0]


@pytest.mark.parametrize("limit", ["MOST_MEMBERS", "MOST_UNPACKED"])
def test_an_archive_past_a_limit_is_refused(refusal, monkeypatch, limit):
    monkeypatch.setattr(documents, limit, 1)
    assert "limit of" in refusal(packed(eval_members()))


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_ZSTANDARD])
@pytest.mark.parametrize("spoil", [lambda data: data[:-30], lambda data: data[:60] + bytes(20) + data[80:]])
def test_a_damaged_archive_is_refused(refusal, method, spoil):
    def write(path):
        packed(eval_members(), method)(path)
        path.write_bytes(spoil(path.read_bytes()))

    assert "damaged" in refusal(write)


@pytest.mark.parametrize(
    "log",
    [
        "",
        "[]",
        '{\n"eval": {',
        '[{"a":' + "[" * 200_000,
        '{\n"other": 1}',
        inspect_log(samples=None),
        inspect_log(samples=[1]),
        inspect_log(results={"total_samples": "many"}),
        tau2_log() | {"tasks": 3},
        packed({"header.json": []}),
        packed({"sheet.xml": ""}),
    ],
    ids=range(11),
)
def test_a_malformed_log_is_refused_by_name(refusal, log):
    assert "helper.log:" in refusal(log)


def test_another_zip_is_named_as_one(refusal):
    assert "not a log of Inspect" in refusal(packed({"job/result.json": {}}))


def test_the_table_names_gaps_and_marks_every_simulated_row(fitness):
    rows = trials("real") + trials("stand-in", "PPP PPF P", mode="simulated")
    printed = fitness(lines(rows), "--details").stdout.splitlines()
    assert ["◐ Simulated run" in line for line in printed if "stand-in" in line] == [True] * 4
    assert any(line.endswith("fewer than 3 trials on spell.") for line in printed)


def test_a_reliably_wrong_agent_has_full_agreement_and_no_pass(agent):
    row = agent(lines(trials("helper", "FFF FFF FFF")))
    assert (row["agreement"], row["pass_k"]) == ("1.000", ["0.000"] * 3)


def test_a_suite_is_written_once_and_only_for_a_sound_log(tmp_path):
    log, path = tmp_path / "run.jsonl", tmp_path / "My chores.yaml"
    write = ("fitness", "--write-suite", path, "--budget", "tokens=1000", log)
    log.write_text(lines(trials("helper", tokens=-1)))
    assert (run(*write).exit_code, path.exists()) == (1, False)
    log.write_text(lines(trials("helper")))
    first = run(*write)
    assert "97.0" in first.stdout
    assert run("fitness", "--suite", path, log).stdout == first.stdout
    assert run(*write).exit_code == 2


@pytest.mark.parametrize("cell", ["1;2", "1\n2"])
def test_two_amounts_in_one_cell_are_refused(refusal, cell):
    assert "`tokens`" in refusal(lines(trials("helper", tokens=cell)))


def test_two_rows_on_one_line_are_refused_by_line(refusal):
    assert "helper.log:1:" in refusal(lines(trials("helper")).replace("\n", ",", 1))


def test_tokens_with_a_thousands_point_are_not_taken_for_a_handful(refusal):
    assert "ambiguous" in refusal(lines(trials("helper", tokens="1.200")))


def sheet_of(seconds, usd):
    return "agent;task;passed;seconds;usd\n" + "".join(f"a;{task};1;{seconds};{usd}\n" for task in TASKS * 3)


@pytest.mark.parametrize("usd", ["0,5", "0,125", "1.200,50"])
def test_a_decimal_comma_puts_a_point_in_another_column_in_doubt(refusal, usd):
    assert "helper.log:2: invalid: `seconds`: '1.020' is ambiguous" in refusal(sheet_of("1.020", usd))


@pytest.mark.parametrize(
    ("seconds", "usd", "means"),
    [
        ("2,5", "1,125", ("2.5", "1.1250")),
        ("1.020,5", "0,5", ("1020.5", "0.5000")),
        ("1,020.5", "1.125", ("1020.5", "1.1250")),
    ],
)
def test_a_logs_other_amounts_settle_its_separators(agent, seconds, usd, means):
    found = agent(sheet_of(seconds, usd))["means"]
    assert (found["seconds"], found["usd"]) == means


def test_an_invisible_difference_never_splits_an_agent(refusal):
    assert "cannot be seen" in refusal(lines(trials("my helper") + trials("my\u00a0helper")))


def test_a_row_that_starts_with_a_brace_does_not_make_a_csv_json(agent):
    rows = "".join(f"{{}},helper,{task},yes,100,1\n" for task in TASKS * 3)
    assert agent("note,agent,task,passed,tokens,seconds\n" + rows)["composite"] == "97.0"


def test_a_task_in_other_letter_case_is_no_hole_in_a_tau_bench_run(agent):
    log = tau_bench_log()
    log[0]["task_id"] = f" {log[0]['task_id'].upper()}"
    assert agent(log) == agent(tau_bench_log())


@pytest.mark.parametrize("suffix", ["xlsx", "parquet"])
def test_a_workbook_or_parquet_gives_what_json_lines_does(agent, suffix):
    rows = trials("helper", "PF")
    assert agent(lambda log: log.write_bytes(bytes_as(suffix, rows))) == agent(lines(rows))

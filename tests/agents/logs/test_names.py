"""Different agents and different tasks are never pooled, and one kind keeps its plain name."""

import pytest

from proofboard.evidence import load_suite
from tests.agents.logs.harnesses import (
    case,
    harbor,
    harbor_trial,
    inspect,
    junit,
    promptfoo,
    tau2,
    terminal_bench,
    terminal_bench_results,
    write,
)
from tests.trials import TASKS, suite


def composites(rows):
    return {name: row["composite"] for name, row in rows.items()}


@pytest.fixture
def tasks(tmp_path):
    return lambda: list(load_suite(tmp_path / "suite.yaml").suite.tasks)


def test_two_efforts_are_two_agents_unless_one_name_joins_them(agents):
    logs = inspect(config={"reasoning_effort": "high"}), inspect("I", config={"reasoning_effort": "low"})
    assert composites(agents(*logs)) == {
        "lab/helper (high effort)": "97.0",
        "lab/helper (low effort)": "27.0",
    }
    assert composites(agents(*logs, "--agent=both")) == {"both": "48.5"}
    assert list(agents(logs[0])) == ["lab/helper"]


def test_two_scaffolds_are_two_agents(agents):
    found = agents(inspect(solvers=("think", "generate")), inspect("I"))
    assert composites(found) == {"lab/helper (think+generate)": "97.0", "lab/helper (generate)": "27.0"}


def test_a_budget_of_reasoning_tokens_is_an_effort(agents):
    found = agents(inspect(config={"reasoning_tokens": 4096}), inspect())
    assert set(found) == {"lab/helper (4096 reasoning tokens)", "lab/helper (default effort)"}


@pytest.mark.parametrize(
    "log",
    [lambda _, **kind: tau2(**kind), harbor, terminal_bench],
    ids=["tau2", "Harbor", "Terminal-Bench"],
)
def test_every_harness_names_how_its_agents_differ(agents, tmp_path, log):
    kinds = [("plain", "low"), ("plain", "high"), ("tools", "high")]
    logs = [log(tmp_path / f"{one}-{other}", scaffold=one, effort=other) for one, other in kinds]
    assert set(agents(*logs)) == {f"lab/helper ({one}, {other} effort)" for one, other in kinds}


def test_each_of_promptfoos_columns_is_an_agent(agents):
    found = agents(promptfoo(efforts=("high", "low"), prompts=("Ask", "Beg")))
    names = [
        f"lab/helper ({one} effort, prompt={other})" for one in ("high", "low") for other in ("Ask", "Beg")
    ]
    assert {name: row["trials"] for name, row in found.items()} == dict.fromkeys(names, 9)


def test_a_scaffolds_settings_part_agents_but_its_plumbing_does_not(agents):
    turns = agents(inspect(params={"turns": 1, "api_key": "a"}), inspect(params={"turns": 5, "api_key": "b"}))
    assert set(turns) == {"lab/helper (generate.turns=1)", "lab/helper (generate.turns=5)"}
    assert list(agents(inspect(params={"cache": True}), inspect())) == ["lab/helper"]


def test_two_evaluations_have_their_own_tasks_and_their_own_prompts(agent, tasks):
    row = agent(inspect(params={"hint": "Add."}), inspect("I", task="spelling", params={"hint": "Spell."}))
    assert (row["agent"], row["reliability"]) == ("lab/helper", "0.500")
    assert tasks() == ["spelling/1", "spelling/2", "sums/1", "sums/2"]


def test_one_evaluation_keeps_its_ids_and_also_fits_a_suite_of_two(agent, tasks):
    agent(inspect())
    assert tasks() == ["1", "2"]
    agent(inspect(), inspect(task="spelling"))
    assert agent(inspect(), same_suite=True)["unmeasured"] == ["spelling/1", "spelling/2"]


def test_two_evaluations_are_not_pooled_on_a_suite_of_one(agent, refusal):
    agent(inspect())
    assert "no task 'spelling/1'" in refusal(inspect(), inspect(task="spelling"), same_suite=True)


def test_two_harnesses_share_a_suite_of_named_tasks(agents, tmp_path):
    write(tmp_path / "suite.yaml", suite())
    logs = harbor(tmp_path / "a", source="chores-2", scaffold="new"), terminal_bench(tmp_path / "b")
    assert [row["status"] for row in agents(*logs, same_suite=True).values()] == ["ranked"] * 2


def test_arguments_that_change_the_questions_make_another_evaluation(agent, tasks):
    agent(inspect(args={"level": "easy"}), inspect(args={"level": "hard"}))
    assert tasks()[::2] == ["sums (level=easy)/1", "sums (level=hard)/1"]


def test_other_questions_under_the_same_ids_are_refused(refusal):
    assert "other questions" in refusal(inspect(), inspect(solvers=("think",), input="Something else?"))


def test_domains_and_classes_are_evaluations(agent, tasks):
    agent(tau2(), tau2(domain="retail"))
    assert tasks() == ["airline/0", "retail/0"]
    agent(junit(case(group="a"), case(group="b")))
    assert tasks() == ["a/sum", "b/sum"]


def test_promptfoos_tests_of_one_description_stay_apart(agent, tasks):
    log = promptfoo()
    for row in log["results"]["results"]:
        row["testCase"] = {"description": "sum", "vars": {"n": row["testIdx"] // 3}}
    assert (agent(log)["status"], len(tasks())) == ("ranked", 3)


def harbor_with(folder, reward=1, *, config=None, version="1", **asked):
    results = [harbor_trial(task, n, reward) for task in TASKS for n in range(3)]
    for result in results:
        result["id"] += folder.name
        result["config"] = {"agent": {"model_name": "lab/helper"} | asked, **(config or {})}
        result["agent_info"]["version"] = version
    results[0]["agent_info"]["version"] = "unknown"
    return write(folder / "result.json", {"n_total_trials": 9, "trial_results": results})


def test_a_skill_makes_another_agent(agents, tmp_path):
    logs = harbor_with(tmp_path / "a", 0, skills=[]), harbor_with(tmp_path / "b", skills=["skills/tidy"])
    assert composites(agents(*logs)) == {"lab/helper (skills=skills/tidy)": "97.0", "lab/helper": "27.0"}


@pytest.mark.parametrize(
    ("other", "count"),
    [
        ({"mcp_servers": [{"name": "search"}]}, 2),
        ({"import_path": "mine:Agent"}, 2),
        ({"env": {"MODE": "private"}}, 2),
        ({"version": "2"}, 2),
        ({"config": {"extra_instructions": ["Be brief."]}}, 2),
        ({"config": {"timeout_multiplier": 4}}, 2),
        ({"config": {"timeout_multiplier": 1.0}}, 1),
        ({"n_concurrent": 4, "resume_trajectory": False, "env": {"LAB_API_KEY": "private"}}, 1),
    ],
)
def test_harbors_jobs_are_pooled_only_if_their_agents_were_set_up_alike(agents, tmp_path, other, count):
    found = agents(harbor_with(tmp_path / "a"), harbor_with(tmp_path / "b", **other))
    assert [row["trials"] for row in found.values()] == [18 // count] * count
    assert "private" not in str(found)


def test_sampling_parts_agents_but_a_seed_does_not(agents):
    assert set(agents(inspect(config={"temperature": 1}), inspect())) == {
        "lab/helper (temperature=1)",
        "lab/helper",
    }
    assert list(agents(inspect(config={"seed": 1, "max_connections": 2}), inspect())) == ["lab/helper"]


def test_what_the_user_set_parts_agents_across_evaluations(agents):
    warm = tau2(domain="retail")
    warm["info"]["agent_info"]["llm_args"]["temperature"] = 1
    assert set(agents(warm, tau2())) == {"lab/helper (temperature=1)", "lab/helper"}


def test_one_label_does_not_pool_two_models_or_two_prompts(agents):
    about = '<properties><property name="model" value="{}"/></properties>'
    found = agents(junit(case(inner=about.format("atlas")), case(inner=about.format("beacon"))))
    assert set(found) == {"lab/helper (model=atlas)", "lab/helper (model=beacon)"}
    logs = promptfoo(), promptfoo(0)
    for log, template in zip(logs, ("Add up.", "Guess."), strict=True):
        log["results"]["prompts"][0]["raw"] = template
    assert sorted(composites(agents(*logs)).values()) == ["27.0", "97.0"]


def without_a_model(folder, attempts, tests=("passed", "passed")):
    results = terminal_bench_results(tests, folder.name)["results"][:: 3 if attempts == 1 else 1]
    for result in results:
        result["trial_name"] = result["trial_name"].replace("of-3", f"of-{attempts}")
    write(folder / "run_metadata.json", {"agent_name": "Wrench", "model_name": None, "run_id": folder.name})
    return write(folder / "results.json", {"results": results})


def test_whole_runs_that_name_no_model_stay_apart(agents, refusal, tmp_path):
    logs = (
        without_a_model(tmp_path / "atlas", 3),
        without_a_model(tmp_path / "beacon", 3, ("failed", "failed")),
    )
    assert composites(agents(*logs)) == {"Wrench (run atlas)": "97.0", "Wrench (run beacon)": "27.0"}
    assert list(agents(logs[0])) == ["Wrench"]
    assert "duplicate" in refusal(logs[0], logs[0])


def test_runs_that_name_no_model_and_need_each_other_are_pooled_with_a_notice(agent, fitness, tmp_path):
    logs = [without_a_model(tmp_path / name, 1) for name in "abc"]
    assert agent(*logs)["composite"] == "97.0"
    assert f"pooled as 'Wrench' with {logs[1]}, {logs[2]}." in fitness(*logs).stderr
    assert "pooled" not in fitness(*logs, "--agent=mine").stderr
    assert "pooled" not in fitness(terminal_bench(tmp_path / "d"), terminal_bench(tmp_path / "e")).stderr


def test_names_that_differ_only_in_case_are_scored_apart_with_a_warning(agents, fitness):
    log = "agent,task,passed\nCareful,t,no\n" + "careful,t,yes\n" * 3
    assert set(agents(log)) == {"Careful", "careful"}
    assert ":3: lookalike: The agents 'Careful' and 'careful' differ only in case." in fitness(log).stderr

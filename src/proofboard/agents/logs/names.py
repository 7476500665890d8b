"""Names that keep different agents, and the tasks of different evaluations, apart.

A name says only what it must: where the logs hold one kind, it is the model's or the task's own.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from proofboard.agents.logs.attempts import Agent, Attempt, Evaluation, Reason, Settings
from proofboard.engine.fitness.suite import RELIABLE_OVER
from proofboard.files.problems import Code, Unreadable, quoted

Task = tuple[Evaluation, str]


def agent_names(attempts: Sequence[Attempt]) -> dict[Agent, str]:
    by_model: dict[str, set[tuple[Agent, str]]] = defaultdict(set)
    for each in attempts:
        by_model[each.agent.model].add((each.agent, each.evaluation.name))
    words = {agent: kind for uses in by_model.values() for agent, kind in _kinds_of_one_model(uses).items()}
    namesakes: dict[str, list[Attempt]] = defaultdict(list)
    for each in attempts:
        namesakes[_qualified(each.agent.model, words[each.agent])].append(each)
    for kin in namesakes.values():
        for agent, word in _last_differences(kin).items():
            words[agent].append(word)
    return {agent: _qualified(agent.model, kind) for agent, kind in words.items()}


def _kinds_of_one_model(uses: Collection[tuple[Agent, str]]) -> dict[Agent, list[str]]:
    agents = {agent for agent, _ in uses}
    scaffolds, efforts = {agent.scaffold for agent in agents}, {agent.effort for agent in agents}
    rivals: dict[tuple[str, ...], set[Settings]] = defaultdict(set)
    for agent, evaluation in uses:
        rivals[agent.scaffold, agent.effort].add(agent.settings)
        # Each evaluation brings its own prompts and tools, so these tell agents apart only within one.
        rivals[agent.scaffold, agent.effort, evaluation].add(agent.prompting)
    keys = set().union(*map(_differing, rivals.values()))

    def kind(agent: Agent) -> list[str]:
        words = [agent.scaffold or "no scaffold"] if len(scaffolds) > 1 else []
        words += [agent.effort or "default effort"] if len(efforts) > 1 else []
        return words + _words(tuple(sorted({*agent.settings, *agent.prompting})), keys)

    return {agent: kind(agent) for agent in agents}


def _last_differences(kin: Sequence[Attempt]) -> dict[Agent, str]:
    """What parts the agents of attempts that are alike in all else: a version, or else the run."""
    versions = {(each.evaluation.name, each.agent.version) for each in kin if each.agent.version}
    if len(versions) > len(dict(versions)):
        return {each.agent: f"version {each.agent.version or 'unknown'}" for each in kin}
    return {each.agent: f"run {each.agent.run}" for each in kin} if _stand_alone(kin) else {}


def _stand_alone(kin: Sequence[Attempt]) -> bool:
    """Runs that name no model may be of different ones. They are pooled only if one needs the others."""
    runs = {each.agent.run for each in kin}
    if len(runs) == 1 or not all(runs):
        return False
    tasks = {(each.evaluation, each.task) for each in kin}
    trials = Counter(
        (each.agent.run, each.evaluation, each.task) for each in kin if each.odd is not Reason.RETRIED
    )
    are_copies = len({(each.task, each.trial) for each in kin}) < len(kin)
    return len(trials) == len(runs) * len(tasks) and min(trials.values()) >= RELIABLE_OVER and not are_copies


def task_names(attempts: Sequence[Attempt], suite: Collection[str] | None) -> dict[Task, str]:
    """`suite` holds the ids that the names must be found among, if there is a suite yet."""
    questions: dict[Evaluation, dict[str, str | None]] = defaultdict(dict)
    for each in attempts:
        questions[each.evaluation].setdefault(each.task, each.question)
    labels = _labels(questions)
    namesakes: dict[str, dict[str, str | None]] = defaultdict(dict)
    for evaluation, asked in questions.items():
        for task, question in asked.items():
            if evaluation.name:
                namesakes[task][labels[evaluation]] = question
    known = {task.casefold() for task in suite or ()}
    are_several = len(set(labels.values()) - {""}) > 1

    def name(label: str, task: str) -> str:
        full = f"{label}/{task}" if label and task.strip() else task
        if suite is None:
            return full if are_several else task
        return full if full.casefold() in known or _is_ambiguous(task, namesakes[task]) else task

    return {(each, task): name(labels[each], task) for each, asked in questions.items() for task in asked}


def _is_ambiguous(task: str, questions: Mapping[str, str | None]) -> bool:
    """Two harnesses may well run one task under its name, but a number means nothing outside its own."""
    return len(questions) > 1 and (task.isdigit() or len(set(questions.values()) - {None}) > 1)


def _labels(questions: Mapping[Evaluation, Mapping[str, str | None]]) -> dict[Evaluation, str]:
    """Settings make another evaluation of the same name only if they change what is asked."""
    by_name: dict[str, list[Evaluation]] = defaultdict(list)
    for evaluation in questions:
        by_name[evaluation.name].append(evaluation)
    labels: dict[Evaluation, str] = {}
    for name, kin in by_name.items():
        are_unlike = any(_ask_other_things(questions[kin[0]], questions[other]) for other in kin[1:])
        keys = _differing({each.settings for each in kin}) if are_unlike else set()
        labels |= {each: _qualified(name, _words(each.settings, keys)) for each in kin}
    return labels


def require_same_questions(log: Iterable[Attempt], names: Mapping[Task, str], asked: dict[str, str]) -> None:
    """Refuse a log that asks other things under the ids of earlier logs. `asked` gathers their questions."""
    own = {names[each.evaluation, each.task]: each.question for each in log if each.question}
    if _ask_other_things(asked, own):
        task = quoted(next(task for task in own if task in asked))
        cause = f"This log asks other questions than an earlier one under the same ids, such as {task}."
        remedy = "Score each on a suite of its own, or give the evaluations different names."
        raise Unreadable(cause, remedy, Code.DIFFERS)
    asked |= own


def _ask_other_things(one: Mapping[str, str | None], other: Mapping[str, str | None]) -> bool:
    """A question that was reworded here and there does not make another evaluation."""
    alike = [one[task] == question for task, question in other.items() if question and one.get(task)]
    return 2 * sum(alike) < len(alike)


def _differing(settings: Collection[Settings]) -> set[str]:
    pairs = list(map(set, settings))
    return {key for key, _ in set.union(*pairs) - set.intersection(*pairs)}


def _words(settings: Settings, keys: Collection[str]) -> list[str]:
    return [f"{key}={value}" for key, value in settings if key in keys]


def _qualified(name: str, words: Sequence[str]) -> str:
    return f"{name} ({', '.join(words)})" if name and words else name

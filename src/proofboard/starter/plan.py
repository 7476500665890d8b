"""All that a new board is made from, which of it nobody stated, and the text of its files."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from importlib.metadata import distribution
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from proofboard.evidence import METHODOLOGIES, PRESENTATION, RELEASES
from proofboard.files.problems import quoted
from proofboard.files.yaml_writer import Bare, Content, inline
from proofboard.sources import FOLDER as RECIPES
from proofboard.sources import Origin, Sheet, TestColumn, some

_UNCERTAINTY = {"stderr": "standard error", "interval": "interval"}


@dataclass(frozen=True, slots=True)
class Plan:
    """`requirement` is the line with which pip installs Proofboard, if one is known.

    With `joins`, the table is added to a board, whose models are the only ones that it has results for.
    """

    title: str
    sheet: Sheet
    origin: Origin
    evaluator: str | None
    owner: str | None
    requirement: str | None
    today: date
    is_example: bool
    joins: bool = False

    @property
    def evaluator_name(self) -> str:
        return self.evaluator or (self.title if self.origin.kept else self.origin.publisher)

    @property
    def score_name(self) -> str:
        name = self.sheet.headline and self.sheet.headline.name
        return re.sub("[↑↓⇑⇓⬆⬇\ufe0f]", "", name or "").strip() or "Score"

    @property
    def selection(self) -> dict[str, Content]:
        """The recipe's keys that find the rows, name each, and read their numbers."""
        sheet = self.sheet
        offer, layout = sheet.offer, sheet.layout
        keys: dict[str, Content | None] = {"inside": offer.inside, "rows": offer.rows}
        keys |= {"models_as_columns": sheet.turned, "label": _one_or_many(layout.label)}
        keys |= {"setting": layout.setting, "where": layout.where, "expect": layout.expect}
        keys |= {"decimal": sheet.choices.decimal, "no_value": layout.no_value}
        return {key: value for key, value in keys.items() if value}

    @property
    def new_rows(self) -> dict[str, Content]:
        sheet = self.sheet
        keys: dict[str, Content | None] = {"enter": Bare("true"), "provider": sheet.layout.provider}
        keys |= {"released": sheet.layout.released, "link": sheet.link}
        keys["settings"] = Bare("false") if sheet.choices.no_settings else None
        return {key: value for key, value in keys.items() if value}

    def fields_of(self, test: TestColumn) -> dict[str, Content]:
        keys: dict[str, Content] = {"version": "1", "value": test.field}
        keys |= {key: _one_or_many(names) for key, names in test.uncertainty.items()}
        keys["shown"] = tuple(self.sheet.shown) if test is self.sheet.tests[0] else ()
        keys |= {"where": test.where, "lab_where": self.sheet.layout.lab_where_of(test.field)}
        return {key: value for key, value in keys.items() if value}

    def ranking(self) -> Iterator[str]:
        """What the board ranks by, and why."""
        headline, tests = self.sheet.headline, self.sheet.tests
        if headline:
            way = "Lower" if tests[0].lower_is_better else "Higher"
            yield f"It ranks by {quoted(headline.name or '')}, since {headline.why}. {way} is better."
        if len(tests) > 1:
            which = "That is the plain mean of" if headline else "It ranks by the mean of"
            yield f"{which} {some([test.name for test in tests])}."
            yield "The board works the mean out, and a row with a gap gets no rank."
        if self.sheet.shown:
            yield f"Shown, and never scored: {some(self.sheet.shown)}."

    def left_out(self) -> Iterator[str]:
        return (f"As {why}: {some(names)}." for why, names in self.sheet.left_out.items())

    def assumptions(self) -> Iterator[str]:
        sheet = self.sheet
        yield from sheet.layout.assumptions
        yield from () if self.joins else self._about_labels()
        if sheet.layout.tests:
            named, value = some(sheet.layout.tests), quoted(sheet.tests[0].field)
            yield f"Each row is one test, named under {named}, with its result under {value}."
        yield "Each test is at version 1" + (", and all weigh the same." if len(sheet.tests) > 1 else ".")
        assumed = [test for test in sheet.tests if test.scale_is_assumed]
        for scale in dict.fromkeys(test.scale for test in assumed):
            names = [test.name for test in assumed if test.scale == scale]
            subject = some(names) if len(names) == 1 or len(names) < len(sheet.tests) else "Each test"
            yield (
                f"{subject}: from {scale.worst} (worst) to {scale.best} (best)."
                if scale
                else f"{subject}: no bounds."
            )
        for key, fields in dict.fromkeys(each for test in sheet.tests for each in test.uncertainty.items()):
            if fields[0] not in (test.field for test in sheet.tests):
                yield f"The {_UNCERTAINTY[key]} is under {some(fields)}. It is drawn, and never scored."
        beside = (key for test in sheet.tests for key, own in test.uncertainty.items() if test.field in own)
        for key in dict.fromkeys(beside):
            yield f"What follows a value is its published {_UNCERTAINTY[key]}. It is drawn, and never scored."
        if sheet.layout.passed_over:
            yield f"These are not models: {some(sorted(sheet.layout.passed_over))}."
        if self.evaluator is None:
            after = "its address" if not self.origin.kept else "its file" if self.joins else "the board"
            yield f"The evaluator is called {self.evaluator_name}, after {after}. --evaluator names it."

    def _about_labels(self) -> Iterator[str]:
        columns, models = some(self.sheet.layout.label), self.sheet.models
        stated = [(label, model, at) for model in models for label, at in model.labels.items() if at]
        if not stated:
            yield f"Each name under {columns} is a model of its own."
        else:
            label, model, setting = stated[0]
            yield (
                f"A name under {columns} may end in an effort setting: "
                f"{quoted(label)} is {quoted(model.name)} at {setting}. --no-settings keeps names whole."
            )
        if unstated := [label for model in models for label in model.unstated]:
            yield f"These lack a setting where their model has one, so they do not count: {some(unstated)}."

    def loose_ends(self) -> Iterator[str]:
        """What GitHub needs before the files in .github/ can do their work."""
        if self.origin.is_copied:
            yield f"The results are copied to {self.origin.path_in_board} in the board. Edit them there."
        if self.origin.kept:
            yield f"Name the `repository` in {PRESENTATION}, so that pages can link to the results."
        if not self.origin.can_update:
            yield "`update` lists a folder only in a repository. Elsewhere, use `import --file`."
        yield from unnamed(self)


@dataclass(frozen=True, slots=True)
class AgentsPlan:
    """A board of agents alone, which starts with no table."""

    title: str
    owner: str | None
    requirement: str | None
    today: date
    is_example: bool = False


def unnamed(plan: Plan | AgentsPlan) -> Iterator[str]:
    if plan.requirement is None:
        yield "Say where to install Proofboard from: see .github/requirements.txt."
    if plan.owner is None:
        yield "Name an owner in .github/CODEOWNERS, which guards nothing until then."


def _one_or_many(names: tuple[str, ...]) -> Content:
    return names if len(names) > 1 else names[0]


# No user name, port or host without a dot: a runner on GitHub could not be expected to reach those.
_OPEN_ADDRESS = re.compile(r"https://(?:[\w-]+\.)+[a-z]{2,}/[\w./~-]+", re.ASCII)


def own_requirement() -> str | None:
    return requirement_from(distribution("proofboard").read_text("direct_url.json"))


def requirement_from(direct_url: str | None) -> str | None:
    """The line for pip that installs the same commit, given the installer's record of its origin."""
    origin = json.loads(direct_url or "{}")
    url, checkout = origin.get("url", ""), origin.get("vcs_info", {})
    if checkout.get("vcs") != "git" or "subdirectory" in origin or not _OPEN_ADDRESS.fullmatch(url):
        return None
    return f"proofboard @ git+{url}@{checkout['commit_id']}"


FILES = Path(__file__).with_name("files")
EXAMPLE = FILES / "results.csv"
RECIPE = "results"
_RECIPE_TEMPLATE = "recipe.yaml.jinja"
_FOR_A_TABLE = (_RECIPE_TEMPLATE, "trace.yml", "update.yml", "update.sh")


def _one_line(content: Content) -> str:
    """`inline` would give a long entry several lines."""
    if isinstance(content, Mapping):
        return "{" + ", ".join(f"{inline(key)}: {_one_line(value)}" for key, value in content.items()) + "}"
    return f"[{', '.join(map(inline, content))}]" if isinstance(content, tuple) else inline(content)


def _filled(template: str, plan: Plan | AgentsPlan) -> str:
    templates = Environment(
        loader=FileSystemLoader(FILES),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters.update(yaml=_one_line, quoted=quoted)
    return templates.get_template(template).render(
        plan=plan, sheet=plan.sheet if isinstance(plan, Plan) else None
    )


def recipe_text(plan: Plan) -> str:
    return _filled(_RECIPE_TEMPLATE, plan)


def render(plan: Plan | AgentsPlan) -> dict[str, bytes]:
    """Each file by its path in the board. The first release has its models, and as yet no results."""
    kind = "agents/" if isinstance(plan, AgentsPlan) else ""
    # Packaging tools and git give dotfiles a meaning, so they are kept under plain names.
    sources = {
        PRESENTATION: "board.yaml.jinja",
        f"{METHODOLOGIES}/1.0.yaml": f"{kind}methodology.yaml.jinja",
        f"{RECIPES}/{RECIPE}.yaml": _RECIPE_TEMPLATE,
        f"{RELEASES}/{plan.today}.yaml": f"{kind}release.yaml.jinja",
        "README.md": f"{kind}README.md.jinja",
        ".gitignore": "gitignore",
        ".gitattributes": "gitattributes",
    }
    for path in sorted(FILES.glob("github/**/*.*")):
        source = path.relative_to(FILES).as_posix()
        sources[f".{source.removesuffix('.jinja')}"] = source
    if plan.is_example:
        sources[EXAMPLE.name] = EXAMPLE.name

    return {
        path: _filled(source, plan).encode() if source.endswith(".jinja") else (FILES / source).read_bytes()
        for path, source in sources.items()
        if isinstance(plan, Plan) or Path(source).name not in _FOR_A_TABLE
    }

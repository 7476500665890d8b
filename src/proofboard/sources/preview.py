"""What a file offers, and what a recipe reads from it. Nothing is written."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from proofboard.editing import standing_after
from proofboard.engine.records import Evidence, Model
from proofboard.evidence import load_board
from proofboard.files.problems import Problem, Refused
from proofboard.sources.copies import LocalCopy, files_at, from_disk
from proofboard.sources.published import File, Upstreams
from proofboard.sources.reading import Listed, Reading, gather, read_files
from proofboard.sources.recipe import Meaning, Recipe, load_recipe
from proofboard.tables import Offer, Selection, tables_in

_FIRST_ROWS = 10


@dataclass(frozen=True, slots=True)
class Preview:
    """`offers` and `fields` are the first file's, each field with its first cell that is not empty.

    `first` are the first of the `results`. A label that is `unmapped` stands in there for its model.
    """

    files: Sequence[File]
    offers: Sequence[Offer]
    fields: Mapping[str, str]
    first: Sequence[Listed] = ()
    results: int = 0
    unmapped: Sequence[str] = ()
    warnings: Sequence[str] = ()
    problems: Sequence[Problem] = ()


def preview_files(copies: Sequence[LocalCopy], url: str | None) -> Preview:
    """For one who has no recipe yet, and perhaps no board."""
    files = files_at(url) if url else from_disk(copies, None)
    offers = tables_in(files[0].data, files[0].shown)
    return Preview(files, offers, _fields(files[0], offers[0]) if offers else {})


def preview_recipe(root: Path, recipe_id: str, copies: Sequence[LocalCopy]) -> Preview:
    """A recipe that cannot read the file still gets what the file offers, with the problems."""
    recipe, evidence = load_recipe(root, recipe_id), load_board(root).evidence
    files = gather(recipe, copies, evidence, Upstreams(root))
    offers: Sequence[Offer] = ()
    fields: Mapping[str, str] = {}
    with suppress(Refused):  # Reading by the recipe says why.
        offers = tables_in(files[0].data, files[0].shown)
        fields = _fields(files[0], offers[0]) if offers else {}
    with suppress(Refused):
        fields = _fields(files[0], Offer(recipe.reads, recipe.rows, recipe.inside, (), 0))
    reading, unmapped = _read_all(recipe, files, evidence)
    first = list(islice(reading.listed.values(), _FIRST_ROWS))
    return Preview(
        files, offers, fields, first, len(reading.listed), unmapped, reading.warnings, reading.problems
    )


def _fields(file: File, offer: Offer) -> dict[str, str]:
    table = file.table(offer.form, Selection((), rows=offer.rows, inside=offer.inside, others=True))
    fields = dict.fromkeys(table.columns, "")
    for row in islice(table, 1000):
        fields |= {name: cell for name, cell in row.fields.items() if not fields[name]}
    return fields | file.path_fields()


def _read_all(recipe: Recipe, files: Sequence[File], evidence: Evidence) -> tuple[Reading, list[str]]:
    """Read the rows of new labels too, each as a model of its own."""
    models = standing_after(evidence, evidence.releases).models
    reading = read_files(recipe, files, evidence, models)
    new = [label for label in reading.unmapped if label in reading.new_labels]
    stand_ins = {
        f"?{label}": Model(f"?{label}", label, None, None, reading.about(label, ())[1]) for label in new
    }
    labels = {model.name: Meaning(name, None, None, None, None, 1) for name, model in stand_ins.items()}
    widened = replace(recipe, labels={**recipe.labels, **labels})
    return read_files(widened, files, evidence, {**models, **stand_ins}), new

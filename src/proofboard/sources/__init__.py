"""From an evaluator's files to a draft release, and back. In the order of the work:

recipe      where a file keeps its values
conditions  what it asks of a row
addresses   an address on a forge, as a repository and a path
kept        the files in the board's own folder, and their history
published   the bytes, and the address and hash that cite them
copies      the same, from the disk
reading     rows to results, by the recipe
labels      which model and setting a label names
comparison  the files against the live results, by key
importing   the release that records the differences
preview     what a file offers, and what a recipe reads from it
trace       each live result, back to the file that it cites
omissions   what a recipe could hide
survey      a recipe, worked out from a table
update      every recipe at once, with nobody at the keyboard
catalogue   the models that the board does not have yet
admission   which labels are mapped, and which models enter
new_rows    the same, where each row of a table enters by itself
new_columns what else such a table has, and whether its order is the board's
versions    the files of a test's later versions
builds      names that differ only by a date or "preview"
doubts      signs that a file, a test or a label has changed its meaning
questions   what is left for a person
answering   that person's answer, written into the recipe
adopting    a test, moved to its new version
"""

from proofboard.sources.adopting import adopt_version, take_results
from proofboard.sources.answering import acknowledge, follow_table, ignore_label, map_label
from proofboard.sources.comparison import check_recipes
from proofboard.sources.copies import LocalCopy, files_at
from proofboard.sources.importing import Imported, Request, import_files
from proofboard.sources.new_columns import ColumnAnswers
from proofboard.sources.preview import Preview, preview_files, preview_recipe
from proofboard.sources.questions import Question
from proofboard.sources.recipe import FOLDER, load_recipe, recipe_paths
from proofboard.sources.survey.agreement import Agreement, agreement_of
from proofboard.sources.survey.choices import (
    PERCENT,
    Answer,
    Ask,
    Choices,
    Doubt,
    Scale,
    Unsettled,
    read_scale,
)
from proofboard.sources.survey.grids import some
from proofboard.sources.survey.joining import JOINING, Joining, board_doubts, board_scales, for_table
from proofboard.sources.survey.models import free_id
from proofboard.sources.survey.origin import Origin, is_address, origin_of
from proofboard.sources.survey.sheet import Sheet, TestColumn, read_sheet
from proofboard.sources.trace import State, Traced, trace_board
from proofboard.sources.update import Updated, update_board

__all__ = [
    "FOLDER",
    "JOINING",
    "PERCENT",
    "Agreement",
    "Answer",
    "Ask",
    "Choices",
    "ColumnAnswers",
    "Doubt",
    "Imported",
    "Joining",
    "LocalCopy",
    "Origin",
    "Preview",
    "Question",
    "Request",
    "Scale",
    "Sheet",
    "State",
    "TestColumn",
    "Traced",
    "Unsettled",
    "Updated",
    "acknowledge",
    "adopt_version",
    "agreement_of",
    "board_doubts",
    "board_scales",
    "check_recipes",
    "files_at",
    "follow_table",
    "for_table",
    "free_id",
    "ignore_label",
    "import_files",
    "is_address",
    "load_recipe",
    "map_label",
    "origin_of",
    "preview_files",
    "preview_recipe",
    "read_scale",
    "read_sheet",
    "recipe_paths",
    "some",
    "take_results",
    "trace_board",
    "update_board",
]

import random

import pytest
import yaml

from proofboard.files.yaml_reader import parse_yaml
from proofboard.files.yaml_writer import Bare, inline, with_entries, without_entries

TYPED = """\
# Résumé 😀
models:   # by name
- id: a
  # inside a
  note: |
    # text, and no comment

# about b
- {id: b}   # beside b
-   {id: c,
     name: C}

# about the holds
holds:  # none yet
labels:
    One: {model: a}
    # the end
"""
ODD = [
    "ignored: [a, b]  # kept",
    "ignored:  # kept\n  -\n    a\n  - b\n",
    "ignored: &all  # kept\n  - a\n  - b\n",
    "first: &first a  # kept\nignored:\n  - *first\n  - b\n",
    "  ignored:  # kept\n    - a\n    - b\n",
    "---\nignored:  # kept\n  - a\n  - b\n...\n",
    '# kept\n{"ignored": ["a", "b"]}',
    "<<: {ignored: [a, b]}  # kept\nother: c\n",
]
PIECES = [*"\"'\\#:,-?[]{}&*!|>%@` \t\n\r\0\x1b\x7f\x85\xa0\u2028\u2029\ufeff\uffffé😀", "no", "4.10", "a"]


def test_new_entries_leave_every_other_line_as_it_was_typed():
    text = with_entries(TYPED, "a.yaml", "models", [{"id": "d", "parameters": Bare("7")}])
    text = with_entries(text, "a.yaml", "holds", ["no"])
    text = with_entries(text, "a.yaml", "labels", {"Two: 2": {"model": "b"}})
    text = with_entries(text, "a.yaml", "sources", [{"url": "https://a.example/a", "results": [{"id": "a"}]}])
    assert text == (
        TYPED.replace("C}\n", "C}\n- {id: d, parameters: 7}\n")
        .replace("yet\n", 'yet\n  - "no"\n')
        .replace(
            "    # the end\n",
            '    "Two: 2": {model: b}\n'
            "sources:\n  - url: https://a.example/a\n    results:\n      - {id: a}\n    # the end\n",
        )
    )


def test_an_entry_is_removed_with_its_own_lines_and_no_others():
    text = without_entries(TYPED, "a.yaml", [("models", 2), ("models", 0)])
    assert text == (
        "# Résumé 😀\nmodels:   # by name\n# about b\n- {id: b}   # beside b\n" + TYPED.partition("C}\n")[2]
    )


def test_a_key_that_is_there_already_is_replaced():
    text = with_entries(TYPED, "a.yaml", "labels", {"One": {"model": "b"}})
    assert parse_yaml(text, "a.yaml")["labels"] == {"One": {"model": "b"}}


@pytest.mark.parametrize("text", ODD)
def test_any_layout_can_be_edited(text):
    longer = with_entries(text, "a.yaml", "ignored", ["c"])
    shorter = without_entries(text, "a.yaml", [("ignored", 0)])
    assert parse_yaml(longer, "a.yaml")["ignored"] == ["a", "b", "c"]
    assert parse_yaml(shorter, "a.yaml")["ignored"] == ["b"]
    assert "# kept" in longer


def test_every_text_is_read_back_as_it_was_written():
    chance = random.Random(1)
    for _ in range(150):
        said = "".join(chance.choices(PIECES, k=chance.choice([0, 1, 2, 5, 100, 700])))
        entries = {said: {said: [said, {said: said}]}, "short": {said: said}}
        text = with_entries("format: one\n", "a.yaml", "labels", entries)
        assert parse_yaml(text, "a.yaml")["labels"] == entries
        assert yaml.safe_load(inline(said)) == said

"""One YAML document."""

import json
from collections.abc import Iterator

from proofboard.files.yaml_reader import Mapping, Node, Sequence, as_json, parse_yaml
from proofboard.tables.nested import Document, offers_in
from proofboard.tables.offers import Offer
from proofboard.tables.table import Format, Selection, Table


def read(text: str, shown: str, selection: Selection) -> Table:
    return _document(text, shown).table(selection)


def offers(text: str, shown: str) -> Iterator[Offer]:
    return offers_in(_document(text, shown), Format.YAML)


def _document(text: str, shown: str) -> Document:
    tree = parse_yaml(text, shown)
    return Document(tree, lambda: _typed(tree), shown)


def _typed(node: Node) -> object:
    if isinstance(node, Mapping):
        return {key: _typed(child) for key, child in node.items()}
    return list(map(_typed, node)) if isinstance(node, Sequence) else json.loads(as_json(node))

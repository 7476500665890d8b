"""One file of `evidence_releases/`, on its way from YAML to its canonical form."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from proofboard.engine.methodology import Methodology, Test
from proofboard.engine.records import Release
from proofboard.evidence.layout import schema_of
from proofboard.files.numbers import read_amount, read_value
from proofboard.files.problems import Code, Refused, Unreadable
from proofboard.files.scalars import read_id
from proofboard.files.schema import Reading, salvage
from proofboard.files.yaml_reader import Mapping, Node, Sequence

_KEY = ("model", "test", "version", "setting", "served", "origin")
_SORTED_BY = {
    "models": ("id",),
    "statements": ("evaluator",),
    "withdrawals": (*_KEY, "suite", "agent"),
    "runs": ("suite", "agent"),
    "reveals": ("suite",),
    "holds": ("model",),
    "lifts": ("model",),
    "reviews": ("test", "checkpoint"),
}
_SOURCE = ("url", "as_of", "sha256")


@dataclass(frozen=True, slots=True)
class ReleaseFile:
    """`document` is the file's sound part. Its entries remember their lines, whatever their order."""

    id: str
    document: Mapping
    reading: Reading
    decoded: Release | None = None  # if an earlier load has settled `document`

    @property
    def path(self) -> str:
        return self.reading.shown

    def entries(self, section: str) -> list[Mapping]:
        """The entries of a section, in the order of the decoded release's own."""
        if section == "results":
            return [row for source in self.entries("sources") for row in source.get("results", ())]
        if section in ("withdrawals", "run_withdrawals"):
            of_models = section == "withdrawals"
            return [each for each in self.document.get("withdrawals", ()) if ("model" in each) == of_models]
        return list(self.document.get(section, ()))

    def drop(self, section: str, entry: Mapping, fault: Unreadable | Refused) -> None:
        """Report an entry whose files cannot be used, and go on without it."""
        found = fault.problems if isinstance(fault, Refused) else [fault.at(self.path, entry.line)]
        self.reading.problems.extend(found)
        self.document[section] = [other for other in self.document[section] if other is not entry]

    def lost_entries(self) -> set[tuple[str, str]]:
        """What each entry that was left out was about: (model, test), or (model, "") for the whole model."""
        return {subject for node in self.reading.dropped for subject in _subjects(node)}

    def settle(self, methodology: Methodology | None) -> None:
        """Finish the canonical form, which needs the methodology in force to read each value."""
        sources: dict[tuple[str, ...], Mapping] = {}
        for source in self.entries("sources"):
            rows = [row for row in source.pop("results", ()) if self._read_values(row, methodology)]
            # Whether one source's rows are listed in one place or in two means nothing.
            first = sources.setdefault(_order(source, _SOURCE), source)
            if rows:
                first.setdefault("results", []).extend(rows)
        for source in sources.values():
            source.get("results", []).sort(key=lambda row: _order(row, _KEY))
        self.document["sources"] = [sources[order] for order in sorted(sources)]
        for section, keys in _SORTED_BY.items():
            self.document[section] = sorted(
                self.document.get(section, ()), key=lambda entry: _order(entry, keys)
            )
        for section in [section for section, entries in self.document.items() if entries == []]:
            del self.document[section]

    def _read_values(self, row: Mapping, methodology: Methodology | None) -> bool:
        test = methodology.tests.get(row["test"]) if methodology else None
        if test is not None and test.version != row["version"]:
            test = None
        if "shown" in row:  # Canonical JSON sorts its keys, so whatever has an order becomes a list.
            row["shown"] = [[column, cell] for column, cell in row["shown"].items() if cell]
        faults = list(_value_faults(row, test))
        for line, fault in faults:
            self.reading.report(fault, line)
            self.reading.dropped.append(row)
        return not faults


def read_release(tree: Node, path: str) -> ReleaseFile:
    try:
        release_id = read_id(PurePosixPath(path).stem)
    except Unreadable as fault:
        named = Unreadable(
            f"The file's name is the release's id. {fault.cause}", f"Rename it. {fault.remedy}"
        )
        raise Refused(named.at(path, 1)) from fault
    reading = Reading(path)
    document = salvage(tree, schema_of("release"), reading)
    document["id"] = release_id
    return ReleaseFile(release_id, document, reading)


def _value_faults(row: Mapping, test: Test | None) -> Iterator[tuple[int, Unreadable]]:
    """Respell each number of `row` in place, and yield what is wrong with any."""
    components = row.get("components")
    fields = [(row, "value", read_value, test), (row, "stderr", read_amount, test)]
    fields.append((row, "cost_usd", read_amount, None))
    if components is not None:
        scored = test.components if test else ()
        fields += [(components, name, read_value, test if name in scored else None) for name in components]
    for holder, name, read, held_to in fields:
        if name not in holder:
            continue
        try:
            holder[name] = read(holder[name], held_to)
        except Unreadable as fault:
            yield holder.lines[name], fault
        if holder[name] is None:
            del holder[name]
    if components is not None and not components:
        del row["components"]
    if test is not None and test.formula and "value" in row:
        cause = f"{test.name} is scored by its evaluator's formula, and a `value` cannot stand in for that."
        remedy = f"Remove `value`, and give `components`: {', '.join(test.components)}."
        yield row.lines["value"], Unreadable(cause, remedy, Code.DERIVED)


def _order(entry: Mapping, keys: tuple[str, ...]) -> tuple[str, ...]:
    return tuple([entry.get(key, "") for key in keys])


def _subjects(node: Node) -> Iterator[tuple[str, str]]:
    if isinstance(node, Mapping):
        model, test = node.get("id", node.get("model")), node.get("test")
        if isinstance(model, str):
            yield model.strip().lower(), test.strip().lower() if isinstance(test, str) else ""
    if isinstance(node, Mapping | Sequence):
        for child in node.values() if isinstance(node, Mapping) else node:
            yield from _subjects(child)

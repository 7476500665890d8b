"""The accuracy sample: which outputs a person reviews, and the file beside the log that keeps them."""

import io
import json
import math
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from fractions import Fraction
from pathlib import Path
from random import Random, SystemRandom
from typing import NamedTuple, TypeVar

from proofboard.files.text import read_bytes, too_many
from proofboard.monitor.log import LARGEST_LOG, MOST_LINES, append_rows
from proofboard.monitor.rules.sessions import cut

_OWNER_ONLY = 0o600
_Drawn = TypeVar("_Drawn")


class Output(NamedTuple):
    """A task's answer, with what a person needs to judge it. What is not known is empty."""

    text: str
    input: str = ""
    trace_id: str = ""


@dataclass(frozen=True, slots=True)
class Sampled:
    """An output that was drawn. `correct` is None until a person has said."""

    output_id: str
    agent_id: str
    session_id: str
    output: str
    correct: bool | None = None
    input: str = ""
    trace_id: str = ""


def sample_file(log: Path) -> Path:
    return log.with_name(f"{log.name}.sample.jsonl")


def draw(outputs: Sequence[_Drawn], rate: Fraction, random: Random) -> list[_Drawn]:
    """Each output has exactly the chance `rate`, and their number is within one of that share."""
    count = math.floor(len(outputs) * rate + Fraction(random.random()))
    return [outputs[at] for at in sorted(random.sample(range(len(outputs)), count))]


def keep_sample(log: Path, outputs: Mapping[tuple[str, str], Sequence[Output]], rate: Fraction) -> None:
    """`outputs` are by agent and session id.

    The draw comes after the session, from the system's randomness, so no name, order or seed steers it.
    """
    # The letter keeps a spreadsheet from taking an id for a number.
    drawn = [
        Sampled(f"o-{secrets.token_hex(6)}", *session, cut(text), None, cut(asked), trace_id)
        for session, its in outputs.items()
        for text, asked, trace_id in draw(its, rate, SystemRandom())
    ]
    if drawn:
        append_rows(sample_file(log), [asdict(output) for output in drawn], _OWNER_ONLY)


def keep_verdicts(log: Path, verdicts: Mapping[str, bool]) -> None:
    if verdicts:
        rows = [{"output_id": output_id, "correct": correct} for output_id, correct in verdicts.items()]
        append_rows(sample_file(log), rows, _OWNER_ONLY)


def read_sample(log: Path) -> dict[str, Sampled]:
    """By id, oldest first, each with its latest verdict."""
    path = sample_file(log)
    sample: dict[str, Sampled] = {}
    data = read_bytes(path, str(path), LARGEST_LOG) if path.exists() else b""
    if data.count(b"\n") > MOST_LINES:
        raise too_many(MOST_LINES, "lines", str(path))
    for line in io.BytesIO(data):
        with suppress(ValueError, TypeError, KeyError, RecursionError):  # A write that was cut off.
            row = json.loads(line)
            known = sample.get(row["output_id"])
            sample[row["output_id"]] = replace(known, **row) if known else Sampled(**row)
    return sample

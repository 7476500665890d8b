"""The accuracy sample: which outputs a person reviews, and the file beside the log that keeps them."""

import io
import json
import math
import secrets
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from fractions import Fraction
from pathlib import Path
from random import Random, SystemRandom
from typing import NamedTuple, TypeVar

from proofboard.files.text import read_bytes, too_many
from proofboard.monitor.log import LARGEST_LOG, MOST_LINES, PartKey, append_rows
from proofboard.monitor.rules.sessions import cut

OWNER_ONLY = 0o600
_Drawn = TypeVar("_Drawn")


class Output(NamedTuple):
    """A task's answer, with what a person needs to judge it. What is not known is empty."""

    text: str
    input: str = ""
    trace_id: str = ""


@dataclass(frozen=True, slots=True)
class Sampled:
    """An output that was drawn. `correct` is None until a person has said.

    `part` is the last of the session's parts that were drawn from together.
    """

    output_id: str
    agent_id: str
    session_id: str
    output: str = ""
    correct: bool | None = None
    input: str = ""
    trace_id: str = ""
    part: str = ""


def sample_file(log: Path) -> Path:
    return log.with_name(f"{log.name}.sample.jsonl")


def draw(outputs: Sequence[_Drawn], rate: Fraction, random: Random) -> list[_Drawn]:
    """Each output has exactly the chance `rate`, and their number is within one of that share."""
    count = math.floor(len(outputs) * rate + Fraction(random.random()))
    return [outputs[at] for at in sorted(random.sample(range(len(outputs)), count))]


def keep_sample(log: Path, outputs: Mapping[PartKey, Sequence[Output]], rate: Fraction) -> None:
    """`outputs` are by agent, session id and last part.

    The draw comes after the session, from the system's randomness, so no name, order or seed steers it.
    """
    # The letter keeps a spreadsheet from taking an id for a number.
    drawn = [
        Sampled(f"o-{secrets.token_hex(6)}", agent, session_id, cut(text), None, cut(asked), trace_id, part)
        for (agent, session_id, part), its in outputs.items()
        for text, asked, trace_id in draw(its, rate, SystemRandom())
    ]
    if drawn:
        append_rows(sample_file(log), [asdict(output) for output in drawn], OWNER_ONLY)


def keep_verdicts(log: Path, judged: Iterable[Sampled]) -> None:
    """Each names its session, so that it still counts once a worker's sample is gone."""
    kept = ("output_id", "agent_id", "session_id", "correct")
    if rows := [{key: getattr(each, key) for key in kept} for each in judged]:
        append_rows(sample_file(log), rows, OWNER_ONLY)


def read_sample(*logs: Path) -> dict[str, Sampled]:
    """By id, oldest first, each with its latest verdict. A later log's verdict is the later."""
    sample: dict[str, Sampled] = {}
    for path in filter(Path.exists, map(sample_file, logs)):
        data = read_bytes(path, str(path), LARGEST_LOG)
        if data.count(b"\n") > MOST_LINES:
            raise too_many(MOST_LINES, "lines", str(path))
        for line in io.BytesIO(data):
            with suppress(ValueError, TypeError, KeyError, RecursionError):  # A write that was cut off.
                row = {key: cell for key, cell in dict(json.loads(line)).items() if cell is not None}
                known = sample.get(row["output_id"])
                sample[row["output_id"]] = replace(known, **row) if known else Sampled(**row)
    return sample

"""A suite: its tasks, and what one trial may spend."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..canonical import Json, digest

AMOUNTS = ("tokens", "seconds", "usd")
RELIABLE_OVER = 3


@dataclass(frozen=True, slots=True)
class Task:
    """`prompt` and `check` are only for running the suite. No figure depends on them."""

    id: str
    prompt: str | None
    check: Json | None


@dataclass(frozen=True, slots=True)
class Suite:
    id: str
    name: str
    version: str
    digest: str
    description: str | None
    budget: Mapping[str, str]  # by amount, as printed
    trials: int
    tasks: Mapping[str, Task]


def decode_suite(document: Json) -> Suite:
    return Suite(
        id=document["id"],
        name=document["name"],
        version=document["version"],
        digest=digest(document),
        description=document.get("description"),
        budget={amount: document["budget"][amount] for amount in AMOUNTS if amount in document["budget"]},
        trials=int(document.get("trials", RELIABLE_OVER)),
        tasks={
            each["id"]: Task(each["id"], each.get("prompt"), each.get("check")) for each in document["tasks"]
        },
    )

"""A mapping that is worked out when it is first read."""

from collections.abc import Callable, ItemsView, Iterator, KeysView, Mapping, ValuesView
from functools import cached_property
from typing import TypeVar

_Value = TypeVar("_Value")


class Deferred(Mapping[str, _Value]):
    """If `work_out` raises, every reading raises, and nothing is given."""

    def __init__(self, work_out: Callable[[], Mapping[str, _Value]]) -> None:
        self._work_out = work_out

    @cached_property
    def _whole(self) -> Mapping[str, _Value]:
        return self._work_out()

    def __getitem__(self, key: str) -> _Value:
        return self._whole[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._whole)

    def __len__(self) -> int:
        return len(self._whole)

    # The inherited views would call `__getitem__` for each member.
    def keys(self) -> KeysView[str]:
        return self._whole.keys()

    def values(self) -> ValuesView[_Value]:
        return self._whole.values()

    def items(self) -> ItemsView[str, _Value]:
        return self._whole.items()

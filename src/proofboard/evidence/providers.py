"""A provider is one provider, whatever its case."""

from collections import Counter
from collections.abc import Iterable


class Providers:
    """The usual spelling of each of `names`: the most common, and of those the first."""

    def __init__(self, names: Iterable[str | None]) -> None:
        commonest = Counter(filter(None, names)).most_common()
        self._usual = {name.casefold(): name for name, _ in reversed(commonest)}

    def spelling(self, name: str | None) -> str | None:
        """A new provider keeps its own."""
        return name and self._usual.get(name.casefold(), name)

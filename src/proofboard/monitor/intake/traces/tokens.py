"""A model call's tokens, under whatever names its instrument gave them, made to add up."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

_LARGEST_AMOUNT = 10**12
_PREFIXES = ("gen_ai.usage.", "llm.token_count.", "llm.usage.")
_KINDS = re.compile(
    r"""(?:gen_ai\.usage|llm\.token_count|llm\.usage)\.(?:
        (?P<input>input|prompt) | (?P<output>output|completion) | (?P<total>total)
      | (?P<cache_read>(?:.*[._])?(?:cache[._]?(?:read|hit)|cached)(?:[._]?(?:input|content))?)
      | (?P<cache_write>.*cache[._]?(?:write|creation)(?:[._]?input)?)
      | (?P<thinking>.*(?:reasoning|thinking|thoughts)(?:[._]?output)?)
      | (?P<other_cache>(?!.*(?:miss|uncached|no_?cache|cost)).*cache.*)
    )(?:[._]?tokens)?""",
    re.VERBOSE | re.IGNORECASE,
)


class Tokens(NamedTuple):
    """`input` includes the cached ones, and `output` the thinking. `doubt` says how they fail to add up."""

    input: int
    output: int
    cache_read: int
    cache_write: int
    doubt: str = ""


def read_tokens(attributes: Mapping[str, Any]) -> Tokens:
    counts: dict[str, int] = {}
    doubt = ""
    for key in attributes:
        if kind := _kind(key):
            count, known = int(amount(attributes[key])), counts.get(kind, 0)
            if count and known and count != known and kind != "other_cache":
                doubt = f"two counts of the {kind.replace('_', ' ')} tokens differ"
            counts[kind] = max(count, known)
    read, written = counts.get("input", 0), counts.get("output", 0)
    from_cache, to_cache = counts.get("cache_read", 0), counts.get("cache_write", 0)
    cached, thinking = from_cache + to_cache, counts.get("thinking")
    if counts.get("other_cache") and not cached:
        doubt = "cached tokens are counted under a name that does not say if they were read or written"
    beyond = counts["total"] - read - written if counts.get("total") and (read or cached) else 0
    if (left_out := _left_out(read, written, cached, thinking, beyond)) is None:
        return Tokens(read, written, from_cache, to_cache, "the stated total is not the sum of the parts")
    return Tokens(read + left_out[0], written + left_out[1], from_cache, to_cache, doubt)


def _left_out(
    read: int, written: int, cached: int, thinking: int | None, beyond: int
) -> tuple[int, int] | None:
    """What the input and the output each leave out, if the total is `beyond` their sum. None if nothing fits.

    Anthropic's and Bedrock's own counts leave the cache out of the input, and Gemini's the thinking out of
    the output. Some instruments pass them on as they are.
    """
    thought = thinking or 0
    # A part that is larger than its whole cannot be inside it.
    least = cached if cached > read else 0, thought if thought > written else 0
    if not beyond:
        return least
    for each in ((cached, 0), (0, thought), (cached, thought)):
        if sum(each) == beyond:
            return max(each[0], least[0]), max(each[1], least[1])
    return (0, beyond) if beyond > 0 and thinking is None and cached <= read else None


@lru_cache(maxsize=4096)
def _kind(key: object) -> str | None:
    found = isinstance(key, str) and key.startswith(_PREFIXES) and _KINDS.fullmatch(key)
    return found.lastgroup if found else None


def amount(given: Any) -> float:
    """0 for what is no amount."""
    try:
        number = float(given)
    except (TypeError, ValueError, OverflowError):
        return 0
    return number if 0 <= number <= _LARGEST_AMOUNT else 0

"""The one spelling of a JSON value, and its digest."""

import hashlib
import json
from typing import Any

# JSON at the engine's two edges. Between them, everything is a frozen dataclass.
Json = dict[str, Any]


def canonical(value: object) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def digest(value: object) -> str:
    return hashlib.sha256(canonical(value).encode()).hexdigest()

"""Runs in Pyodide: prints a digest of each property of characters, over every code point."""

import hashlib
import json
import sys
import unicodedata
from functools import partial

PROPERTIES = {
    name: getattr(unicodedata, name)
    for name in ("bidirectional", "category", "combining", "decomposition", "east_asian_width", "mirrored")
}
for name in ("decimal", "digit", "name", "numeric"):
    PROPERTIES[name] = partial(lambda read, character: read(character, None), getattr(unicodedata, name))
for form in ("NFC", "NFD", "NFKC", "NFKD"):
    PROPERTIES[form] = partial(unicodedata.normalize, form)
PROPERTIES["recomposed"] = lambda character: PROPERTIES["NFC"](PROPERTIES["NFD"](character))
for name in ("casefold", "lower", "title", "upper", "isalnum", "isidentifier", "isprintable", "isspace"):
    PROPERTIES[name] = getattr(str, name)


def digest(read):
    values = list(map(read, map(chr, range(sys.maxunicode + 1))))
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()


print(json.dumps({name: digest(read) for name, read in PROPERTIES.items()}))

"""What a column of Parquet really unpacks to.

Arrow takes memory for whatever each page's header asks, and never holds that to the sizes in the footer.
Nor does it show those headers, so they are read here. They are in Thrift's compact encoding.
"""

import io
from collections.abc import Iterator
from typing import Any

_UNPACKED, _PACKED, _ENTRIES = (2,), (3,), (7, 1)  # the fields of a header, and of its dictionary
_TRUTHS, _INTEGERS, _BYTES, _STRUCT = (1, 2), (4, 5, 6), 8, 12  # the types of a field
_BYTES_PER_ENTRY = 16
_DEEPEST = 2
_DAMAGED = "A page's header is damaged"


def page_sizes(data: bytes, chunk: Any) -> Iterator[int]:
    """The unpacked size of each page in one column of one group of rows."""
    start = chunk.data_page_offset
    if chunk.has_dictionary_page and 0 < chunk.dictionary_page_offset < start:
        start = chunk.dictionary_page_offset
    file = io.BytesIO(data)
    file.seek(start)
    while file.tell() < start + chunk.total_compressed_size:
        header = _struct(file)
        file.seek(header.get(_PACKED, 0), io.SEEK_CUR)
        yield max(
            header.get(_UNPACKED, 0), header.get(_PACKED, 0), _BYTES_PER_ENTRY * header.get(_ENTRIES, 0)
        )


def _struct(file: io.BytesIO, within: tuple[int, ...] = ()) -> dict[tuple[int, ...], int]:
    """Its integers, by the numbers of the fields that lead to each."""
    fields: dict[tuple[int, ...], int] = {}
    number = 0
    while mark := _byte(file):
        step, kind = divmod(mark, 16)
        before, number = number, number + step if step else _natural(file) // 2
        if not before < number < 32:
            raise ValueError(_DAMAGED)
        if kind in _INTEGERS:
            # The lowest bit is the sign, and Arrow refuses a size below 0.
            fields[*within, number] = _natural(file) // 2
        elif kind == _BYTES:
            file.seek(_natural(file) % 2**32, io.SEEK_CUR)
        elif kind == _STRUCT and len(within) < _DEEPEST:
            fields |= _struct(file, (*within, number))
        elif kind not in _TRUTHS:
            raise ValueError(_DAMAGED)
    return fields


def _natural(file: io.BytesIO) -> int:
    number = 0
    for shift in range(0, 63, 7):
        number |= ((byte := _byte(file)) & 127) << shift
        if byte < 128:
            return number
    raise ValueError(_DAMAGED)


def _byte(file: io.BytesIO) -> int:
    if byte := file.read(1):
        return byte[0]
    raise ValueError(_DAMAGED)

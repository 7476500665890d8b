import sys
from datetime import date, datetime
from decimal import Decimal

import pyarrow as pa
import pytest

from proofboard.files.problems import Refused
from proofboard.tables import confined
from tests.tables.samples import columns, parquet


@pytest.mark.parametrize(
    ("array", "texts"),
    [
        (pa.array([41.3, 0.1, 80, None], pa.float32()), ["41.3", "0.1", "80", ""]),
        (pa.array([41.3, 0.1], pa.float32()).cast(pa.float16()), ["41.3", "0.1"]),
        (pa.array([0.1 + 0.2, 1e-7, float("nan")]), ["0.30000000000000004", "0.0000001", "NaN"]),
        (pa.array([Decimal("41.50")]), ["41.50"]),
        (pa.array([2**63 - 1]), ["9223372036854775807"]),
        (pa.array([True, None]), ["true", ""]),
        (pa.array([None]), [""]),
        (pa.array([date(2026, 3, 2)]), ["2026-03-02"]),
        (pa.array([datetime.fromisoformat("2026-03-02T09:30Z")]), ["2026-03-02T09:30:00Z"]),
        (pa.array(["high", "low", "high"]).dictionary_encode(), ["high", "low", "high"]),
        (pa.array([b"Atlas 2"]), ["Atlas 2"]),
        (pa.array([[1, 2]]), ["[…]"]),
    ],
)
def test_a_value_keeps_its_shortest_exact_spelling(array, texts):
    assert columns(parquet({"a": array})) == {"a": texts}


def test_a_struct_gives_a_column_for_each_key():
    data = parquet({"run": [{"acc": 0.5, "by": {"name": "North"}}, None], "a.b": [1, 2]})
    assert columns(data) == {"run/acc": ["0.5", ""], "run/by/name": ["North", ""], "a.b": ["1", "2"]}


def test_a_missing_library_names_its_install_command(monkeypatch):
    data = parquet({"a": [1]})
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(Refused, match=r"pip install 'proofboard\[parquet\]'"):
        columns(data)


@pytest.mark.parametrize("options", [{}, {"use_dictionary": False}])
def test_a_column_that_inflates_is_refused_only_where_it_is_wanted(options):
    data = parquet({"a": ["x" * 10_000] * 7000, "b": [1] * 7000}, compression="zstd", **options)
    assert columns(data, "b") == {"b": ["1"] * 7000}
    with pytest.raises(Refused, match="limit of 64 MiB when unpacked"):
        columns(data, "a")


def test_a_long_text_that_every_row_repeats_ends_at_the_limit_of_memory(monkeypatch):
    monkeypatch.setattr(confined, "MOST_MEMORY", 256 * 2**20)
    repeated = pa.DictionaryArray.from_arrays([0] * 1000, ["x" * 2**20])
    with pytest.raises(Refused, match="takes more than the limit of 256 MiB of memory"):
        columns(parquet({"a": repeated}, store_schema=False))


@pytest.mark.parametrize(
    ("width", "height", "name", "limit"),
    [
        (1001, 1, "", "1,000 columns"),
        (51, 100_000, "", "5,000,000 cells"),
        (5, 1, "x", "4 MiB in its footer"),
    ],
)
def test_each_limit_refuses(width, height, name, limit):
    with pytest.raises(Refused, match=f"limit of {limit}"):
        columns(parquet({f"{name * 2**19}{at}": pa.nulls(height) for at in range(width)}))


def test_rows_are_counted_before_any_is_unpacked():
    with pytest.raises(Refused, match="limit of 100,000 rows"):
        columns(parquet({"a": pa.nulls(100_001)}))


def test_a_cut_off_file_is_refused():
    with pytest.raises(Refused, match="not a whole Parquet file"):
        columns(parquet({"a": [1]})[:-9], shown="results.parquet")


@pytest.mark.parametrize(
    "options",
    [
        {"data_page_version": "2.0"},
        {"write_page_checksum": True, "write_page_index": True},
        {"row_group_size": 7, "compression": "zstd"},
        {"data_page_size": 1, "write_batch_size": 3, "use_dictionary": False},
    ],
)
def test_pages_and_groups_of_any_size_give_the_same_rows(options):
    texts = [f"model {number}" for number in range(20)]
    assert columns(parquet({"a": texts}, **options)) == {"a": texts}

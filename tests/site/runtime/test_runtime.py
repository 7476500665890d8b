import json
import re
import shutil
import threading
from pathlib import Path

import pytest

from proofboard.files.problems import Code, Refused
from proofboard.outside.programs import AttemptFailed
from proofboard.site.runtime import cache, library, pins, prepare_runtime
from proofboard.site.runtime.cache import Cache
from proofboard.site.runtime.interpreter import UNUSED_TABLES
from proofboard.site.runtime.library import Compiler, run_in_pyodide
from proofboard.site.runtime.survey import survey, unused_tables
from proofboard.site.serve import make_server
from proofboard.site.trees import unpack

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def stock():
    return cache.stock_pyodide(Cache.of_user(), None)


@pytest.fixture
def cdn(stock, tmp_path, monkeypatch):
    """A machine with an empty cache, no npm and no Node. Returns the folder that stands in for the CDN."""
    folder = shutil.copytree(stock, tmp_path / "cdn")
    monkeypatch.setenv("PROOFBOARD_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "no-programs"))
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(pins, "PYTHON", (0, 0))
    with make_server(folder, 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        monkeypatch.setattr(cache, "CDN", server.url)
        yield folder
        server.shutdown()


@pytest.fixture
def shipped(node, tmp_path):
    for name, path in prepare_runtime().files.items():
        shutil.copyfile(path, tmp_path / name)
    return tmp_path


def contents(runtime):
    return {name: path.read_bytes() for name, path in runtime.files.items()}


def test_with_no_npm_the_cdn_serves_and_with_no_compiler_source_ships(cdn):
    runtime = prepare_runtime()
    assert runtime.compiler == "source"
    assert "node is not installed" in runtime.notice
    assert pins.is_pinned_file(pins.LOADER, contents(runtime)[pins.LOADER])
    assert {"NOTICE.txt", "LICENSE-pyodide.txt", "LICENSE-python.txt"} <= runtime.files.keys()
    shipped = unpack(runtime.files[pins.LIBRARY])
    assert "fractions.py" in shipped
    assert len(shipped) == len(library.modules())


def test_a_warm_cache_needs_no_download(cdn):
    first = prepare_runtime()
    shutil.rmtree(cdn)
    assert prepare_runtime() == first


@pytest.mark.parametrize("name", [pins.LOADER, pins.WASM, pins.LIBRARY])
def test_a_damaged_file_in_the_cache_is_made_again(cdn, name):
    runtime = prepare_runtime()
    sound = contents(runtime)
    runtime.files[name].write_bytes(b"damaged")
    assert contents(prepare_runtime()) == sound


def test_a_download_that_differs_from_its_pin_is_refused_and_not_kept(cdn):
    (cdn / "pyodide.asm.mjs").write_text("altered")
    with pytest.raises(Refused, match=r"pyodide\.asm\.mjs does not have the digest"):
        prepare_runtime()
    assert not Cache.of_user().stock.exists()


def test_a_failed_download_names_both_causes_and_the_way_round(cdn):
    shutil.rmtree(cdn)
    with pytest.raises(Refused, match=r"npm is not installed.*answered 404.*\n.*--runtime"):
        prepare_runtime()


def test_a_given_folder_needs_no_download(cdn, stock):
    shutil.rmtree(cdn)
    assert prepare_runtime(stock).version == pins.VERSION


@pytest.mark.parametrize(
    ("given", "code"),
    [("absent.tgz", Code.UNREADABLE), ("cdn/pyodide.mjs", Code.DIFFERS), ("cdn", Code.DIFFERS)],
)
def test_a_wrong_runtime_path_is_refused_even_with_a_warm_cache(cdn, given, code):
    prepare_runtime()
    (cdn / "pyodide.mjs").write_text("altered")
    with pytest.raises(Refused) as refusal:
        prepare_runtime(cdn.parent / given)
    assert refusal.value.problems[0].code is code


def test_a_cache_that_cannot_be_written_names_its_setting(cdn, monkeypatch):
    monkeypatch.setenv("PROOFBOARD_CACHE", str(cdn / "pyodide.mjs"))
    with pytest.raises(Refused, match="Set PROOFBOARD_CACHE"):
        prepare_runtime()


def test_a_compiler_that_writes_no_bytecode_is_not_believed(stock, tmp_path):
    idle = Compiler("idle", "idle", lambda _stock, _archive: None)
    with pytest.raises(AttemptFailed, match="did not write the bytecode"):
        idle.compile({"a.py": b""}, stock, tmp_path)


@pytest.mark.usefixtures("node")
def test_a_library_compiled_afresh_has_the_same_bytes(stock, tmp_path, monkeypatch):
    usual = prepare_runtime()
    monkeypatch.setenv("PROOFBOARD_CACHE", str(tmp_path))
    afresh = prepare_runtime(stock)
    assert afresh.notice is None
    assert "fractions.pyc" in unpack(afresh.files[pins.LIBRARY])
    assert "proofboard/engine/replay.pyc" in unpack(afresh.files[afresh.engine])
    assert (afresh.folder, contents(afresh)) == (usual.folder, contents(usual))


@pytest.mark.usefixtures("node")
def test_the_list_of_modules_is_what_the_survey_finds():
    assert survey() == library.modules()


@pytest.mark.usefixtures("node")
def test_only_the_surveyed_tables_are_zeroed_and_no_shipped_codec_reads_them():
    assert unused_tables() == UNUSED_TABLES.read_text().split()
    codecs = {name for name in library.modules() if name.startswith("encodings.")}
    assert codecs == {"encodings.aliases", "encodings.utf_8", "encodings.utf_8_sig"}


def test_no_shipped_source_needs_the_names_of_characters(stock):
    by_name = re.compile(rb"\\N\{|namereplace|unicodedata(\.name|\.lookup| import| as)\b")
    sources = library.trim(stock / pins.LIBRARY) | library.engine_source()
    # The parser looks up a name only for a pattern that holds one.
    assert {name for name, source in sources.items() if by_name.search(source)} == {"re/_parser.py"}


def test_all_else_about_every_character_is_as_in_stock_pyodide(stock, shipped):
    script = Path(__file__).with_name("describe_characters.py")
    ours, theirs = (json.loads(run_in_pyodide(runtime, script, cwd=shipped)) for runtime in (shipped, stock))
    assert ours.pop("name") != theirs.pop("name")
    assert ours == theirs


def test_the_shipped_runtime_passes_the_probe(shipped):
    assert "fractions" in run_in_pyodide(shipped, library.SCRIPTS / "probe.py", cwd=shipped).split()


@pytest.mark.parametrize("source", ["1 / 0", r"'\N{EM DASH}'"])
def test_the_shipped_runtime_reports_an_error(shipped, source):
    (shipped / "faulty.py").write_text(source)
    with pytest.raises(AttemptFailed, match="PythonError: Traceback"):
        run_in_pyodide(shipped, shipped / "faulty.py", cwd=shipped)


def test_a_changed_engine_has_a_new_name_beside_the_same_python(cdn, monkeypatch):
    before, source = prepare_runtime(), library.engine_source()
    monkeypatch.setattr(library, "engine_source", lambda: source | {"proofboard/__init__.py": b"pass"})
    after = prepare_runtime()
    assert (after.folder, after.engine != before.engine) == (before.folder, True)
    assert unpack(after.files[after.engine])["proofboard/__init__.py"] == b"pass"

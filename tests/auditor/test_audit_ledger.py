"""The ledger ties each sealed release to its methodology and to all before it."""

import json

import pytest

from checks.audit import audit_data
from checks.main import main
from tests.auditor.published import digest, evidence, kinds, methodology, release

KEYS = ("format", "release", "release_sha256", "methodology", "methodology_sha256", "previous")


def reseal(entry):
    entry["seal"] = digest({key: value for key, value in entry.items() if key != "seal"})


def seal(published, *versions):
    """Seal one release for each version given, which is the one in force after it."""
    ledger = published["ledger"] = []
    for each, version in zip(published["releases"], versions, strict=False):
        previous = ledger[-1]["seal"] if ledger else None
        values = ("1", each["id"], digest(each), version, digest(methodology(version)), previous)
        entry = dict(zip(KEYS, values, strict=True))
        if each.get("calibration"):
            entry["signature"] = {"key": "made up"}
        reseal(entry)
        ledger.append(entry)
    return published


def history(count=4):
    """Four releases, the first `count` sealed. The second restates the methodology; the third changes it."""
    releases = release(), release(methodology="1"), release(methodology="2", calibration=True), release()
    return seal(evidence(*releases, methodologies=[methodology(), methodology("2")]), *"1122"[:count])


def faults(published):
    return [each.message for each in audit_data(published, {}, b"").findings if each.kind == "seal_broken"]


@pytest.mark.parametrize("count", range(5))
def test_any_number_of_the_first_releases_may_be_sealed(count):
    assert faults(history(count)) == []


@pytest.mark.parametrize("count", [1, 4])
@pytest.mark.parametrize("key", KEYS)
def test_wrong_or_missing_key_is_refused_even_under_a_fresh_seal(key, count):
    published = history(count)
    entry = published["ledger"][-1]
    entry[key] = "9"
    reseal(entry)
    [fault] = faults(published)
    assert f'release r{count} has {key} "9"' in fault
    del entry[key]
    reseal(entry)
    assert faults(published) == [f"The ledger's entry for release r{count} has no {key}."]


def test_key_may_be_added_to_an_entry_only_under_its_seal():
    published = history()
    published["ledger"][-1]["added"] = "later"
    [fault] = faults(published)
    assert "r4 has seal" in fault
    reseal(published["ledger"][-1])
    assert faults(published) == []


def test_resealing_an_edited_release_breaks_the_next_link():
    published = history()
    published["releases"][0]["summary"] = "Edited."
    published["ledger"][0]["release_sha256"] = digest(published["releases"][0])
    reseal(published["ledger"][0])
    [fault] = faults(published)
    assert "r2 has previous" in fault


def test_edited_methodology_breaks_each_seal_made_under_it():
    published = history()
    published["methodologies"][1]["decimals"] = "3"
    assert ["has methodology_sha256" in fault for fault in faults(published)] == [True, True]


def test_removed_release_is_refused():
    published = history()
    published["releases"].pop()
    assert faults(published) == ['The ledger seals "r4" after the last release.']


@pytest.mark.parametrize(
    ("count", "signature"),
    [
        (1, {"signature": {}}),
        (2, {"signature": {}}),
        (4, {"signature": None}),
        (3, {}),
        (3, {"signature": "x"}),
    ],
)
def test_signature_stands_exactly_where_the_methodology_changes(count, signature):
    published = history(count)
    entry = published["ledger"][-1]
    entry.pop("signature", None)
    entry.update(signature)
    reseal(entry)
    [fault] = faults(published)
    assert "signature" in fault


@pytest.mark.parametrize("earlier", [{"date": "2026-01-31"}, {"id": "r0"}])
def test_drafts_go_by_date_then_id_but_may_predate_a_sealed_release(earlier):
    published = evidence(release(), release(**earlier))
    [fault] = faults(published)
    assert fault.startswith("Draft r1 stands before")
    assert faults(seal(published, "1")) == faults(seal(published, "1", "1")) == []


@pytest.mark.parametrize("ledger", [None, {}, "sealed", [None], [[]]])
def test_ledger_that_is_no_list_of_objects_is_malformed(site, ledger):
    site.evidence["ledger"] = ledger
    assert kinds(site.audit()) == {"malformed"}


@pytest.mark.parametrize(
    ("count", "words"), [(0, "0 sealed, 2 drafts"), (1, "1 sealed, 1 draft"), (2, "2 sealed, 0 drafts")]
)
def test_output_tells_sealed_releases_from_drafts(site, tmp_path, capsys, count, words):
    ledger = seal(site.evidence, *"1" * count)["ledger"]
    last = ledger[-1]["seal"] if ledger else None
    assert main([str(site.write(tmp_path))]) == 0
    assert f"Releases: {words}. Last seal: {last or 'none'}\n" in capsys.readouterr().out
    assert main([str(tmp_path), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert ([each["sealed"] for each in printed["releases"]], printed["seal"]) == (
        [count > 0, count > 1],
        last,
    )

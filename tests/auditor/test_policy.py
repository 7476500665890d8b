"""A page may ask only the hosts of the files that its values cite."""

import pytest

from checks.connections import hosts_by_page
from checks.documents import Fields
from checks.pages import check_policy
from checks.report import Report

COMMIT = "0123456789" * 4
GITHUB, HUB = "https://raw.githubusercontent.com", "https://huggingface.co"


def test_a_host_is_needed_where_a_value_of_any_release_cites_a_commit_there():
    cited = {
        "ash": f"https://github.com/north/results/blob/{COMMIT}/a.csv",
        "birch": f"https://hf.co/datasets/north/results/resolve/{COMMIT}/a.csv",
        "cedar": "https://github.com/north/results/blob/main/a.csv",
        "dune": f"https://north.example/results/blob/{COMMIT}/a.csv",
    }
    releases = [{"sources": [{"url": url, "results": [{"model": model}]}]} for model, url in cited.items()]
    assert hosts_by_page(Fields({"releases": releases})) == {
        **{f"{home}index.html": {GITHUB, HUB} for home in ("", "embed/", "revise/")},
        "models/ash/index.html": {GITHUB},
        "models/birch/index.html": {HUB},
    }


@pytest.mark.parametrize(
    ("policy", "kinds"),
    [
        ("default-src 'self'", []),
        (f"default-src 'self'; connect-src 'self' {GITHUB}", []),
        (f"default-src 'self'; connect-src 'self' {GITHUB} {HUB}", ["policy"]),
        ("default-src 'self'; CONNECT-SRC https:; connect-src 'self'", ["policy"]),
        ("default-src *", ["policy"]),
        ("script-src 'self'", ["policy"]),
    ],
)
def test_a_policy_that_allows_more_is_refused(policy, kinds):
    report, page = Report(), f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    check_policy("index.html", page.encode(), {GITHUB}, report)
    assert [finding.kind for finding in report.findings] == kinds

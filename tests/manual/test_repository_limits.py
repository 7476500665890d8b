"""The limits on repositories that docs/limits.md states are the program's own."""

import re

from proofboard.files.text import MEBIBYTE
from proofboard.outside import git, git_links, programs
from proofboard.sources import catalogue, kept
from tests.manual.pages import text_of


def test_the_manual_states_the_limits_on_repositories():
    section = text_of("docs/limits.md").split("## Repositories")[1].split("\n## ")[0]
    assert [int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", section)] == [
        programs.GIT_SECONDS,
        git.LARGEST_CLONE // MEBIBYTE,
        kept.MOST_FILES,
        git.MOST_BYTES,
        catalogue.LARGEST_ENTRY // MEBIBYTE,
        git_links.MOST_HOPS,
        git.MOST_LINKED,
    ]

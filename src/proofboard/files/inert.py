"""Users' text, made unable to steer whatever shows it. Rules that a browser needs are in `answers`."""

import re

from proofboard.answers.escaping import as_text, inert, markdown_text, one_line

__all__ = ["as_text", "code_span", "inert", "markdown_text", "one_line"]


def code_span(text: str) -> str:
    """For Markdown. Escapes would not stop GitHub from linking addresses and mentions. A code span does."""
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    padding = " " if "`" in text else ""
    return f"{fence}{padding}{one_line(text) or ' '}{padding}{fence}"

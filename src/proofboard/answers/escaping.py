"""Users' text, kept as text in a terminal, a spreadsheet, Markdown and LaTeX."""

import re

_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_NUMBER = re.compile(r"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")

# A cell's end, struck text, mathematics, and the addresses that GitHub links by itself.
_GITHUB_SIGN = re.compile(r"[|~$]|:(?=//)|(?<=www)\.", re.IGNORECASE)
# GitHub finds mentions, mail addresses and emoji after it has read the escapes. Only a comment parts them.
_GITHUB_WORD = re.compile(r"(?<![^\W_])@|@(?=[\w\\-]*\.)|:(?=[\w\\+-]+:)")

_GREEK = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi mathit{o} pi rho varsigma"
    " sigma tau upsilon phi chi psi omega"
)
_LATEX = {
    **{sign: f"\\{sign}" for sign in "&%$#_{}"},
    **{sign: f"{{{sign}}}" for sign in "[]*"},  # After `\\`, these would be its arguments.
    **{chr(code): f"$\\{name}$" for code, name in enumerate(_GREEK.split(), 0x3B1)},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\texttt{\char34}",
    "`": r"\texttt{\char18}",
    "±": r"$\pm$",
    "≈": r"$\approx$",
    "≤": r"$\leq$",
    "≥": r"$\geq$",
    "\u2212": "$-$",
}
# What LaTeX sets with no package: ASCII, dashes, quotes, and the Latin letters that its first fonts have.
_LATEX_SETS = re.compile(
    "(?![ÐðÞþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲų])[ -~²³·À-ž\u2013\u2014\u2018\u2019\u201c\u201d\u2026]"
)
# Any other character stops pdfLaTeX, and other engines drop it if the font lacks it. This prints its number.
LATEX_CHARACTER = (
    r"\providecommand{\boardchar}[2]"
    r'{\ifdefined\Umathchar\iffontchar\font"#1 #2\else[U+#1]\fi\else[U+#1]\fi}'
)


def inert(text: str) -> str:
    """Spell out each character that would steer a terminal, or turn a line around, instead of showing."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str) -> str:
    """On one line, text cannot pose as another line of a report."""
    return " ".join(text.split())


def as_text(cell: str) -> str:
    """Keep a spreadsheet from running a stranger's text as a formula."""
    # Where the list separator is a semicolon, a spreadsheet starts a new cell there, quoted or not.
    cell = re.sub(r"""(?<=[;\t])(?=[ "]*[=+\-@])""", "'", cell)
    could_run = cell.startswith(("\t", "\r")) or cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if could_run and not _NUMBER.fullmatch(cell) else cell


def csv_cell(text: str) -> str:
    """The browser's Python has no `csv`."""
    cell = as_text(inert(one_line(text)))
    return '"' + cell.replace('"', '""') + '"' if re.search('[",]', cell) else cell


def markdown_text(text: str) -> str:
    """For a sentence of Markdown that the site shows."""
    text = one_line(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"[\\`*_\[\]]", r"\\\g<0>", text)


def github_text(text: str) -> str:
    """For a cell or a sentence of GitHub's Markdown, which reads more into text than the site's does."""
    escaped = _GITHUB_SIGN.sub(r"\\\g<0>", markdown_text(inert(one_line(text))))
    return _GITHUB_WORD.sub(r"\g<0><!-- -->", escaped)


def latex_text(text: str) -> str:
    """The outcome may use the command that `LATEX_CHARACTER` defines."""
    escaped = "".join(map(_latex_character, inert(one_line(text))))
    return re.sub(r"([-',])(?=\1)", r"\1\\/", escaped)  # Two hyphens would join as a dash.


def _latex_character(sign: str) -> str:
    if sign in _LATEX:
        return _LATEX[sign]
    return sign if _LATEX_SETS.match(sign) else f"\\boardchar{{{ord(sign):04X}}}{{{sign}}}"

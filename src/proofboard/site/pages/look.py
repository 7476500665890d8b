"""A board's look: the files of `site_src/`, each bundled unless the board has its own, and what
`data/board.yaml` adds to them.
"""

import hashlib
import posixpath
import re
import traceback
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from jinja2 import BytecodeCache, FunctionLoader, StrictUndefined, TemplateSyntaxError
from jinja2.bccache import Bucket
from jinja2.sandbox import ImmutableSandboxedEnvironment

from proofboard.answers.standings import range_in_words, share_in_words
from proofboard.engine.canonical import digest
from proofboard.engine.first_party import board_path
from proofboard.engine.wording import full_name
from proofboard.evidence import DARK, LIGHT, PRESENTATION, Presentation, inside
from proofboard.files.bundled import SITE_SRC
from proofboard.files.inert import inert
from proofboard.files.problems import Code, Problem, Refused, quoted
from proofboard.files.text import read_bytes, read_text
from proofboard.site.pages.images import read_image
from proofboard.site.pages.prose import first_paragraph, is_web_address, render_markdown
from proofboard.site.trees import listing, write_files

FOLDER = "site_src"
_HOME = f"{FOLDER}/templates/"
_TEXT = (".css", ".js", ".json", ".mjs", ".svg", ".txt")
_IMPORT = re.compile(r'^import .* "(\S+)\.js";', re.MULTILINE)
_BUNDLED_ACCENT = b"#0f5e9c"


@dataclass(frozen=True, slots=True)
class Look:
    """The files are by the path below their own folder of `site_src/`."""

    templates: dict[str, str]
    assets: dict[str, bytes]
    previews: dict[str, bytes]
    images: dict[str, str]  # which asset is the `icon`, and any `logo`, `logo_dark` or `shared` picture
    warnings: tuple[Problem, ...]


def load_look(root: Path, site: Presentation) -> Look:
    def files(kind: str) -> dict[str, Path]:
        own = f"{FOLDER}/{kind}"
        bundled = {name: SITE_SRC / kind / name for name in listing(SITE_SRC / kind)}
        return bundled | {name: inside(root, f"{own}/{name}") for name in listing(inside(root, own))}

    assets = {name: _asset(path, f"{FOLDER}/assets/{name}") for name, path in files("assets").items()}
    images = {}
    for key, name in site.images.items():
        images[key] = f"own/{key}{PurePosixPath(name).suffix.lower()}"
        assets[images[key]] = _own_image(root, name, site.lines[key])
    # Chats show no SVG.
    bitmaps = [images[key] for key in ("icon", "logo") if not images.get(key, ".svg").endswith(".svg")]
    if bitmaps and not any(listing(inside(root, f"{FOLDER}/previews"))):
        images["shared"] = bitmaps[0]
    images.setdefault("icon", images.get("logo", "icon.svg"))
    warnings = _colour(assets, site, site.accent) if site.accent else []
    return Look(
        {name: read_text(path, f"{FOLDER}/templates/{name}") for name, path in files("templates").items()},
        assets,
        {name: _asset(path, f"{FOLDER}/previews/{name}") for name, path in files("previews").items()},
        images,
        tuple(warnings),
    )


def _own_image(root: Path, name: str, line: int) -> bytes:
    if not inside(root, name).is_file():
        cause = f"The board has no file {quoted(name)}."
        remedy = "Give its path from the board's folder, such as data/logo.svg."
        raise Refused(Problem(PRESENTATION, line, Code.UNREADABLE, cause, remedy))
    return read_image(root, name)


def _colour(assets: dict[str, bytes], site: Presentation, accent: str) -> list[Problem]:
    """Put the board's accent into `assets`. Returns a warning for each scheme that needed it changed."""
    warnings = []
    for scheme, media, key, chosen in (
        (LIGHT, "all", "accent", accent),
        (DARK, "screen and (prefers-color-scheme: dark)", "accent_dark", site.accent_dark or accent),
    ):
        shown = scheme.readable(chosen)
        rule = f":root {{ --accent: {shown}; --shading: {scheme.shading(shown)}; }}"
        assets["css/base.css"] += f"@media {media} {{ {rule} }}\n".encode()
        if shown != chosen:
            cause = f"{chosen} would be hard to read on {scheme.name} pages, so they use {shown}."
            remedy = f'To keep that, write `{key}: "{shown}"`. Or choose another colour.'
            line = site.lines.get(key, site.lines["accent"])
            warnings.append(Problem(PRESENTATION, line, Code.IGNORED, cause, remedy))
    assets["icon.svg"] = assets["icon.svg"].replace(_BUNDLED_ACCENT, LIGHT.readable(accent).encode())
    return warnings


def _asset(path: Path, shown: str) -> bytes:
    # Git gives a checkout on Windows other line ends, and its build must still match.
    return read_text(path, shown).encode() if path.suffix in _TEXT else read_bytes(path, shown)


def write_assets(folder: Path, assets: Mapping[str, bytes]) -> str:
    """Return the assets' folder in the site. Its name changes with them, so no cache mixes deployments."""
    fingerprint = digest({name: hashlib.sha256(content).hexdigest() for name, content in assets.items()})
    home = f"assets/{fingerprint[:12]}"
    write_files(folder / home, assets)
    return home


def modules_by_page(assets: Mapping[str, bytes]) -> dict[str, str]:
    """All that each page's script comes to import. A browser would find them one round trip at a time."""

    def reached(*modules: str) -> str:
        found = list(modules)
        for module in found:
            paths = _IMPORT.findall(assets.get(f"js/{module}.js", b"").decode())
            imported = (posixpath.normpath(f"{module}/../{path}") for path in paths)
            found += [each for each in dict.fromkeys(imported) if each not in found]
        return " ".join(found)

    pages = (PurePosixPath(name).stem for name in assets if name.startswith("js/pages/"))
    return {page: reached("kept", "engine", f"pages/{page}") for page in pages}


def address_of_test(test_id: str) -> str:
    # The list of tests has that one name already, and no id starts with an underscore.
    return f"tests/{'_' if test_id == 'index.html' else ''}{test_id}/"


class _Compiled(BytecodeCache):
    """Compiling templates is most of a small build, so a process that builds again does it once.

    Jinja takes the code only if the template's source is the same.
    """

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


class Templates:
    """A board may bring its own, so they run in Jinja's sandbox."""

    def __init__(self, sources: Mapping[str, str], shared: Mapping[str, object]) -> None:
        """Every template, and every macro that it imports, sees the names in `shared`."""
        self._environment = ImmutableSandboxedEnvironment(
            loader=FunctionLoader(
                lambda name: (sources[name], _HOME + name, None) if name in sources else None
            ),
            bytecode_cache=_COMPILED,
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
        )
        self._environment.globals.update(shared)
        self._environment.globals["address_of_test"] = address_of_test
        self._environment.tests["web_address"] = is_web_address
        self._environment.filters.update(
            board_path=board_path,
            markdown=render_markdown,
            first_paragraph=first_paragraph,
            full_name=full_name,
            share=share_in_words,
            range=range_in_words,
        )

    def render(self, name: str, **context: object) -> str:
        """Text that a script must get back letter for letter goes through `tojson`."""
        try:
            return inert(self._environment.get_template(name).render(context))
        except Exception as error:  # a template is a program, and can fail as any does
            path, line = _place(error) or (_HOME + name, 1)
            cause = f"The template fails with {type(error).__name__}: {error}"
            remedy = "Mend it, or remove it to use the bundled one."
            raise Refused(Problem(path, line, Code.INVALID, cause, remedy)) from error


def _place(error: Exception) -> tuple[str, int] | None:
    if isinstance(error, TemplateSyntaxError) and error.filename:
        return error.filename, error.lineno
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith(_HOME)
    ]
    return (frames[-1].filename, frames[-1].lineno or 1) if frames else None

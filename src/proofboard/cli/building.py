"""`proofboard build`."""

import shlex
import shutil
import sysconfig
from pathlib import Path

import click

from proofboard.cli.options import root_option
from proofboard.cli.terminal import say, warn
from proofboard.site.build import build_site
from proofboard.site.publish import DEFAULT_OUT


@click.command("build")
@root_option
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help=f"Where the site goes: a new or empty folder, or an earlier build. Default: ROOT/{DEFAULT_OUT}.",
)
@click.option(
    "--runtime",
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="Pyodide's npm package, packed or unpacked, for a build with no network.",
)
def build_command(root: Path, out: Path | None, runtime: Path | None) -> None:
    """Build the site, if the auditor passes it.

    A build that is refused or interrupted leaves the last site as it was. The first build
    downloads Pyodide and keeps it in your cache.

    \b
    Examples:
      proofboard build
      proofboard build --root my-board --out public
      proofboard build --runtime pyodide-314.0.8.tgz
    """
    out = out or root / DEFAULT_OUT
    built = build_site(root, out, runtime)
    for warning in built.warnings:
        warn(str(warning))
    if built.runtime.notice:
        warn(built.runtime.notice)
    say(f"Built release {built.board.release.id} into {out}")
    say(f"Models: {len(built.board.assessments)}. Derived values scored: {sum(built.derived.values())}.")
    say(f"To open it: {shlex.join([_program(), 'serve', str(out), '--open'])}")


def _program() -> str:
    """Return a way to start Proofboard that works in the user's shell, with its environment active or not."""
    installed = shutil.which("proofboard", path=sysconfig.get_path("scripts"))
    return "proofboard" if installed in (None, shutil.which("proofboard")) else str(installed)

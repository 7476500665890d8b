"""The `proofboard` command. Each subcommand parses, calls and prints, and holds no rule."""

import os
from typing import Any

import click

from proofboard.cli.lazy_group import LazyGroup
from proofboard.cli.terminal import warn
from proofboard.files.problems import Code, Problem, Refused

_COMMANDS = {
    "For readers": {
        "board": "readers:board_command",
        "coverage": "readers:coverage_command",
        "verify": "readers:verify_command",
        "certificate": "certificates:certificate_command",
    },
    "For a board of your own": {
        "init": "boards:init_command",
        "add": "calibrations:add_command",
        "build": "boards:build_command",
        "serve": "boards:serve_command",
    },
    "For contributors": {
        "revise": "contributors:revise_command",
        "import": "sources:import_command",
        "trace": "tracing:trace_command",
        "check": "contributors:check_command",
        "diff": "contributors:diff_command",
    },
    "For maintainers": {
        "update": "sources:update_command",
        "adopt": "calibrations:adopt_command",
        "answer": "sources:answer_command",
        "model": "maintainers:model_command",
        "release": "maintainers:release_command",
        "sign": "maintainers:sign_command",
        "hold": "maintainers:hold_command",
        "lift": "maintainers:lift_command",
        "review": "maintainers:review_command",
    },
    "For builders of agents": {
        "fitness": "fitness:fitness_command",
        "screen": "screening:screen_command",
        "enter": "fitness:enter_command",
        "withdraw": "fitness:withdraw_command",
        "suite": "suites:suite_command",
        "monitor": "monitor:monitor_command",
    },
}


class _Proofboard(LazyGroup):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # The reader, such as `head`, has had enough. Click ends quietly.
        except (Refused, OSError) as error:
            if ctx.params["verbose"]:
                raise
            for problem in error.problems if isinstance(error, Refused) else [_as_problem(error)]:
                warn(str(problem))
            ctx.exit(1)


def _as_problem(error: OSError) -> Problem:
    cause = f"The system refused: {error.strerror or error}."
    remedy = "Check the path, its permissions and the free space. `proofboard --verbose` shows more."
    return Problem(os.fsdecode(error.filename or "."), 1, Code.UNAVAILABLE, cause, remedy)


@click.group(cls=_Proofboard, sections=_COMMANDS, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="proofboard")
@click.option("--verbose", is_flag=True, help="Show a traceback with a refusal.")
def main(verbose: bool) -> None:
    """A leaderboard whose every figure the reader's own browser recomputes.

    Each command has its own --help. It exits 0 when it is done, 1 when it refuses, and 2 when it is
    called wrongly.

    \b
    Examples:
      proofboard board
      proofboard build && proofboard serve
    """

"""The cubecards command. Each subcommand is imported only when it is run, so that look-ups start fast."""

import atexit
import gc
import sys
from importlib import import_module
from io import TextIOWrapper
from typing import Any

import click

from cubecards.errors import CubecardsError, suggest
from cubecards.version import VERSION

# Each is the function of its own name, in the module of that name.
COMMANDS = (
    "build",
    "cards",
    "equity",
    "double",
    "cube",
    "settle",
    "chouette",
    "review",
    "analyse",
    "split",
    "table",
    "compare",
    "init",
    "check",
    "serve",
    "translate",
    "diff",
)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = cmd_name.lower()
        if name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            ctx.fail(f"There is no command '{cmd_name}'. {suggest(name, COMMANDS)}")
        command: click.Command = getattr(import_module(f"cubecards.cli.{name}"), name)
        return command

    def main(self, *arguments: Any, **options: Any) -> Any:
        """Click sees to a closed pipe, and lets the system's other refusals through, such as a full disk."""
        # Imports make little garbage, and at the exit none matters: looking for it would slow every look-up.
        gc.set_threshold(max(gc.get_threshold()[0], 20_000))
        atexit.register(gc.freeze)
        try:
            return super().main(*arguments, **options)
        except OSError as error:
            if error.errno is None:
                raise
            from cubecards.cli.output import give_up

            give_up(error)

    def invoke(self, ctx: click.Context) -> object:
        from cubecards.cli.output import warn

        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, TextIOWrapper):
                stream.reconfigure(errors="replace")
        try:
            return super().invoke(ctx)
        except CubecardsError as error:
            warn(*error.faults, label="Error")
            ctx.exit(1)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(VERSION, prog_name="cubecards")
def main() -> None:
    """Backgammon match equities, take points and settlements: look-ups, a static site and pocket cards.

    \b
    Examples:
      cubecards build
      cubecards equity 3 5
      cubecards double 3 7 --wins 75% --gammon-wins 25%
      cubecards cube --score 3-3 --length 7
      cubecards settle --wins 25 --cube 16 --owner me
    """

"""Options that several commands share."""

import os
import re
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from itertools import pairwise
from pathlib import Path
from typing import Any

import click

from cubecards.ask import Source
from cubecards.cli.output import warn
from cubecards.errors import CubecardsError, Fault
from cubecards.formats.typed import read_amount, read_chance, read_needs, read_points
from cubecards.maths.met.computed import computed_table, skill_from_rating
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import STANDARD_LENGTH, Score
from cubecards.project.catalogue import COMPUTED
from cubecards.project.project import Project

Command = Callable[..., None]

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object and nothing else.")
working_option = click.option("--working", is_flag=True, help="Also print how the answer was worked out.")
table_option = click.option(
    "--table",
    "table_name",
    metavar="TABLE",
    help="A formula, a published table, 'computed' or a table file. Default: the project's reference table.",
)


def together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def add(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return add


class ScoreCommand(click.Command):
    """Lets -3 -5 through as points needed, where click would look for options by those names."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        valued = {
            name for each in self.params if isinstance(each, click.Option) and not each.is_flag for name in each.opts
        }
        words = (
            word if before in valued else re.sub(r"^-(?=[0-9])", "−", word) for before, word in pairwise(["", *args])
        )
        return super().parse_args(ctx, list(words))


def score_options(command: Command) -> Command:
    """MINE THEIRS, or --score with --length, passed to the command as one `score`."""
    return _with_score(command, money=False)


def score_or_money_options(command: Command) -> Command:
    """The same, where no score at all means money, and is passed as None."""
    return _with_score(command, money=True)


def _with_score(command: Command, money: bool) -> Command:
    @click.argument("needs", nargs=-1, metavar="[MINE THEIRS]")
    @click.option("--score", "points", metavar="MINE-THEIRS", help="Points won, in place of points needed.")
    @click.option("--length", type=int, metavar="N", help="The match length, with --score.")
    @click.option("--post-crawford", is_flag=True, help="A player is 1-away and the Crawford game is over.")
    @wraps(command)
    def with_score(
        needs: tuple[str, ...], points: str | None, length: int | None, post_crawford: bool, **rest: Any
    ) -> None:
        # Beside a position, --post-crawford may speak of the ID's own score.
        unscored = not post_crawford or rest.get("position_id") is not None
        for_money = money and not needs and points is None and length is None and unscored
        command(score=None if for_money else typed_score(needs, points, length, post_crawford), **rest)

    return with_score


def typed_score(needs: tuple[str, ...], points: str | None, length: int | None, post_crawford: bool) -> Score:
    """A score that cannot arise is remarked on, and still answered."""
    typed = " ".join(needs)
    if points is not None and length is not None and not needs:
        score = Score.from_points(*read_points(points), length, post_crawford)
    elif points is None and needs and not typed.isdigit():
        score = _score_needed(typed, length, post_crawford)
    elif points is not None and not needs:
        raise CubecardsError(
            f"--score gives the points won, so it needs the match length: add --length. "
            f"If those are the points needed, leave --score out and write '{points}' alone."
        )
    else:
        raise CubecardsError(
            "Give the score one way: the points that each player needs, as in '3 5', "
            "or the points won and the match length, as in '--score 4-2 --length 7'."
        )
    if length is not None and not score.can_arise(length):
        warn("This score cannot arise: after the Crawford game the trailer has won at least that game.")
    return score


def _score_needed(typed: str, length: int | None, post_crawford: bool) -> Score:
    mine, theirs = read_needs(typed)
    could_be_won = typed.lstrip()[0].isdigit() and "a" not in typed.lower()
    as_won = f"--score {mine}-{theirs} --length {length or 'N'}"
    if could_be_won and length is not None:
        raise CubecardsError(
            f"Give the score one way: '{as_won}' if those are the points won, "
            f"or '{mine} {theirs}' with no --length if they are the points needed."
        )
    if could_be_won and 0 in (mine, theirs):
        raise CubecardsError(f"If a player needs 0, the match is already over. For points won, write '{as_won}'.")
    if length is not None and max(mine, theirs) > length:
        raise CubecardsError(f"Nobody needs {max(mine, theirs)} points in a match to {length}. Correct one of them.")
    return Score(mine, theirs, post_crawford)


class Tables(Source):
    """Finds tables by name, with the command line's changes to the computed one."""

    def __init__(self, project: Project, changes: dict[str, float]) -> None:
        self.project, self._changes = project, changes

    def find(self, *names: str | None, reach: int = STANDARD_LENGTH) -> list[EquityTable]:
        """Each table's warnings are printed."""
        tables = [self.project.table(name, reach) for name in names]
        if self._changes:
            computed = self.project.table(COMPUTED, reach)
            if computed not in tables:
                raise CubecardsError(
                    "--gammon-rate, --skill and --rating-gap change the table 'computed' only. "
                    "Choose that table, or leave them out."
                )
            model = replace(self.project.settings.computed, **self._changes)
            tables[tables.index(computed)] = computed_table(model, computed.length)
        for name, table in zip(names, tables, strict=True):
            file = self.project.catalogue.tables.get(table.name) if name is None or table.name == name.lower() else name
            warn(*(Fault(warning, file) for warning in table.warnings))
        return tables

    def table(self, name: str | None, reach: int = STANDARD_LENGTH) -> EquityTable:
        return self.find(name, reach=reach)[0]


def model_options(command: Command) -> Command:
    """The options of the computed table, passed to the command as `tables`, a Tables."""

    @click.option("--gammon-rate", metavar="G", help="For 'computed': the share of wins that are gammons.")
    @click.option("--skill", metavar="P", help="For 'computed': your chance in a single cubeless game.")
    @click.option("--rating-gap", metavar="POINTS", help="For 'computed': your rating less your opponent's.")
    @wraps(command)
    def with_tables(gammon_rate: str | None, skill: str | None, rating_gap: str | None, **rest: Any) -> None:
        if skill is not None and rating_gap is not None:
            raise CubecardsError("--skill and --rating-gap say the same thing. Give one of them.")
        typed = {"gammon_rate": gammon_rate, "skill": skill}
        changes = {key: float(read_chance(text)) for key, text in typed.items() if text is not None}
        if rating_gap is not None:
            changes["skill"] = skill_from_rating(float(read_amount(rating_gap)))
        command(tables=Tables(Project(), changes), **rest)

    return with_tables


def real_path(typed: str) -> Path:
    """A shell leaves the ~ alone in --out=~/cards.pdf."""
    return Path(os.path.realpath(os.path.expanduser(typed)))  # noqa: PTH111 (never raises)

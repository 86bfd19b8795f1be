"""What `double` and `cube` both ask."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from cubecards.ask.cube_action import situation
from cubecards.cli.estimates import estimate_options
from cubecards.cli.house_rules import HOUSE_RULES, changed_rules, house_rule_options
from cubecards.cli.options import (
    Command,
    Tables,
    json_option,
    model_options,
    score_or_money_options,
    table_option,
    together,
    working_option,
)
from cubecards.errors import CubecardsError
from cubecards.maths.score import Score

_WITH_POSITION = ("money", "deep", "scores")
_position_options = together(
    click.option(
        "--position",
        "position_id",
        metavar="ID",
        help="An XGID or a GNUbg ID, or a text or file that holds one; '-' reads it from input.",
    ),
    click.option("--money", is_flag=True, default=None, help="With --position: for money, whatever the ID's score."),
    click.option("--deep", is_flag=True, default=None, help="With --position: judge contact by a short rollout."),
    click.option("--scores", type=int, metavar="N", help="With --position: add every score to N-away, up to 11."),
)


def cube_options(doubled: bool) -> Callable[[Command], Command]:
    """Passed to the command as `asked`, a Situation, with `outcomes`, `working` and `as_json`.

    A position is answered here.
    """

    def add(command: Command) -> Command:
        @score_or_money_options
        @click.option("--cube", type=int, metavar="C", help="The cube before it is turned. Default: 1, or the ID's.")
        @_position_options
        @estimate_options
        @house_rule_options
        @table_option
        @model_options
        @working_option
        @json_option
        @wraps(command)
        def with_situation(
            score: Score | None, cube: int | None, table_name: str | None, tables: Tables, **rest: Any
        ) -> None:
            rules = changed_rules({name: rest.pop(name) for name in HOUSE_RULES})
            if (position_id := rest.pop("position_id")) is not None:
                from cubecards.cli.position import answer_position

                return answer_position(tables, position_id, score, cube, table_name, rules, doubled, **rest)
            if stray := [name for name in _WITH_POSITION if rest.pop(name) is not None]:
                raise CubecardsError(f"--{stray[0]} goes with a position. Add --position ID, or leave it out.")
            command(asked=situation(tables, score, 1 if cube is None else cube, table_name, rules), **rest)

        return with_situation

    return add

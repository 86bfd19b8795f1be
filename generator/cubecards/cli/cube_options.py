"""What `double` and `cube` both ask."""

from functools import wraps
from typing import Any

import click

from cubecards.ask.cube import situation
from cubecards.cli.estimates import estimate_options
from cubecards.cli.house_rules import HOUSE_RULES, changed_rules, house_rule_options
from cubecards.cli.options import Command, Tables, json_option, model_options, score_or_money_options, table_option
from cubecards.maths.score import Score


def cube_options(command: Command) -> Command:
    """Passed to the command as `asked`, a Situation, with `outcomes` and `as_json`."""

    @score_or_money_options
    @click.option("--cube", type=int, default=1, metavar="C", help="The cube before it is turned. Default: 1.")
    @estimate_options
    @house_rule_options
    @table_option
    @model_options
    @json_option
    @wraps(command)
    def with_situation(score: Score | None, cube: int, table_name: str | None, tables: Tables, **rest: Any) -> None:
        rules = changed_rules({name: rest.pop(name) for name in HOUSE_RULES})
        command(asked=situation(tables, score, cube, table_name, rules), **rest)

    return with_situation

import click

from cubecards.cli.options import Tables, json_option, model_options
from cubecards.cli.output import say, say_json
from cubecards.maths.met.comparison import Errors
from cubecards.maths.met.comparison import compare as compared
from cubecards.render.terminal.text import grid_text
from cubecards.views.comparison import TOLERANCES, error_map, headline, summary_grid, trust
from cubecards.views.league import league_grid


@click.command()
@click.argument("name", required=False, metavar="[TABLE]")
@click.option("--against", metavar="TABLE", help="Default: the project's reference table.")
@click.option("--length", type=int, metavar="N", help="Only scores of a match to N. Default: as far as both go.")
@click.option("--map", "with_map", is_flag=True, help="Also print the error at every score.")
@model_options
@json_option
def compare(
    name: str | None, against: str | None, length: int | None, with_map: bool, tables: Tables, as_json: bool
) -> None:
    """How wrong a formula or a table is, and where.

    With no TABLE, it ranks every formula and table of the project.

    \b
    Examples:
      cubecards compare janowski --length 15
      cubecards compare woolsey --against rockwell-kazaross --map
      cubecards compare
    """
    names = tables.project.table_names() if name is None else [name]
    *found, reference = tables.find(*names, against, reach=length or 0)
    if name is None:
        longest = reference.corner(reference.length if length is None else length).length
        others = [table for table in found if table.name != reference.name]
        ranked = [compared(table, reference, min(table.length, longest)) for table in others]
        if as_json:
            say_json({each.table.name: _figures(each.normal) for each in ranked})
        else:
            say(*grid_text(league_grid(ranked, "ranking", "Every formula and table")))
        return
    comparison = compared(found[0], reference, length)
    if as_json:
        say_json(
            {
                **_figures(comparison.normal),
                "crawford": _figures(comparison.crawford),
                "post_crawford": _figures(comparison.post_crawford),
                "trusted_to": {str(tolerance): comparison.trusted_to(tolerance) for tolerance in TOLERANCES},
                "table": comparison.table.name,
                "against": reference.name,
                "length": comparison.length,
            }
        )
        return
    say(headline(comparison), *trust(comparison), "", *grid_text(summary_grid(comparison)))
    if with_map:
        say("", *grid_text(error_map(comparison)))


def _figures(errors: Errors) -> dict[str, object]:
    worst = errors.worst
    return {
        "max_error": errors.largest,
        "mean_error": errors.mean,
        "worst": worst and [worst.mine, worst.theirs],
        "missing": len(errors.missing),
    }

import click

from cubecards.ask.sets import findings_for, lacking
from cubecards.cli.output import say
from cubecards.cli.progress import progress_bar
from cubecards.errors import CubecardsError, Faults
from cubecards.project.project import Project
from cubecards.project.sets import Findings
from cubecards.project.sets.writing import set_name, store_findings
from cubecards.views.figures import count


@click.command()
@click.argument("sets", metavar="[SET]...", nargs=-1)
@click.option("--deep", is_flag=True, help="Roll out, also where the engine's quick look is stored already.")
def analyse(sets: tuple[str, ...], deep: bool) -> None:
    """Store the analysis that a set of positions lacks.

    SET is a name in content/positions. With none, it takes every set. Analysis from another program is kept.

    \b
    Examples:
      cubecards analyse
      cubecards analyse --deep
    """
    project = Project()
    names, faults = list(dict.fromkeys(map(set_name, sets))) or project.set_names(), Faults()
    with faults.gather():
        project.table()
    if not sets:
        faults.found += [each for each in project.catalogue.faults if (each.file or "").startswith("content/positions")]
    wanted: dict[str, list[int]] = {}
    for name in names:
        with faults.gather():
            project.catalogue.check(name, "positions")
            wanted[name] = lacking(project, name, deep)
    faults.raise_any()
    if not names:
        raise CubecardsError("There is no set of positions. Write one in content/positions/, or use review --save.")
    for name, numbers in wanted.items():
        stored = project.position_set(name)
        if numbers:
            store_findings(project, name, _found(project, name, numbers, deep))
            say(f"Stored the analysis of {count(len(numbers), 'position')} in {stored.file}.")
        else:
            say(f"{stored.file} lacks nothing: {count(len(stored.entries), 'position')}.")


def _found(project: Project, name: str, numbers: list[int], deep: bool) -> dict[str, Findings]:
    entries, found, faults = project.position_set(name).entries, {}, Faults()
    with progress_bar(f"Analysing {name}") as report:
        for done, number in enumerate(numbers):
            report(done, len(numbers))
            with faults.gather():
                found[entries[number - 1].key] = findings_for(project, name, number, deep)
    faults.raise_any()
    return found

from pathlib import Path

import click

from cubecards.build.check import find_faults
from cubecards.build.engine import site_and_cards
from cubecards.build.notices import content_warnings, notices
from cubecards.cli.build import ProgressLine, no_cards_option, out_option
from cubecards.cli.output import say, warn
from cubecards.language import ENGLISH
from cubecards.project.project import Project
from cubecards.views.figures import count


@click.command()
@out_option
@no_cards_option
def check(out: Path, no_cards: bool) -> None:
    """Find every fault that would stop a build.

    It tries the settings, the content, the templates, the cards and the output folder, and writes nothing.

    \b
    Example:
      cubecards check
    """
    project, found, warnings = Project(with_cards=not no_cards), 0, list[str]()
    warn(*notices(project))
    with ProgressLine() as progress:
        for fault in find_faults(project, out, progress, warnings=warnings):
            progress.clear()
            warn(fault, label="Error")
            found += 1
    if found:
        click.echo(f"Found {count(found, 'fault')}.", err=True)
        raise SystemExit(1)
    warn(*content_warnings(project), *warnings)
    if project.settings.language != ENGLISH.code:
        _say_untranslated(project)
    catalogue = project.catalogue
    kinds = {"formula": catalogue.formulas, "table": catalogue.tables, "scenario": catalogue.scenarios}
    checked = ", ".join(count(len(names), kind) for kind, names in kinds.items())
    if sets := project.set_names():
        checked += f", {count(len(sets), 'set')} of positions"
    rest = " or the templates" if no_cards else ", the templates or the cards"
    say(f"No faults in the settings, {checked}, {count(len(project.page_names()), 'page')}{rest}.")


def _say_untranslated(project: Project) -> None:
    from cubecards.build.untranslated import untranslated

    with ProgressLine() as progress:
        parts = untranslated(project, site_and_cards(project), progress)
    if not parts:
        say("Every message is translated.")
        return
    width = max(len(part.name) for part in parts)
    say("Messages that are not translated, and so stay English:")
    say(*(f"  {part.name:{width}}  {part.left:4} of {part.messages}" for part in parts))
    if left_out := project.lessons_left_out:
        say("Lessons that are left out until they are translated:")
        say(*(f"  {name}: {count(left, 'message')} to go" for name, left in left_out.items()))

import click

from cubecards.build.engine import site_and_cards
from cubecards.build.translating import POCKET_MARK, translators_file
from cubecards.cli.build import ProgressLine
from cubecards.cli.output import say
from cubecards.project.languages import language_code, locale_of
from cubecards.project.project import Project
from cubecards.project.saving import write_whole


@click.command()
@click.argument("language", metavar="LANGUAGE")
def translate(language: str) -> None:
    """Write a file for a translator, or bring it up to date.

    LANGUAGE is a code such as da or pt-BR. The file is content/locales/LANGUAGE.po, which Poedit opens. Whatever has
    been translated is kept.

    \b
    Example:
      cubecards translate da
    """
    project, code = Project(), language_code(language)
    project.lessons_left_out = {}  # They too need notes on their gaps.
    name = locale_of(code).english_name
    with ProgressLine() as progress:
        made = translators_file(project, code, site_and_cards(project), progress)
    write_whole(project.folders.root / made.path, made.data, made.path)
    if code == "en":
        say(f"Wrote {made.path}. Fill in only the messages that you want to change.")
        return
    say(f"Wrote {made.path}: {made.left} of {made.messages} messages have no {name} yet.")
    if made.pocket_left:
        say(f"The pocket deck needs {made.pocket_left} of them. They come first, marked {POCKET_MARK}.")
    if project.settings.language != code:
        say(f'To build in {name}, put language = "{code}" at the top of cubecards.toml.')

"""For each set of positions, a job for its flash cards with their sheets, and one for its quiz."""

from functools import partial

from cubecards.project.card_size import PAPERS
from cubecards.project.cards import set_card_name
from cubecards.project.project import Project
from cubecards.render.jobs import Files, Job


def set_card_jobs(project: Project) -> list[Job]:
    return [
        Job(f"cards/sets/{name}/{part}", partial(make, project, name))
        for name in project.set_names()
        for part, make in (("cards", _cards), ("quiz", _quiz))
    ]


def set_files(project: Project, name: str) -> dict[str, object]:
    """For the list of cards."""
    files = {"pdf": set_pdf(name), "preview": _preview(name), "sheets": _sheets(project, name)}
    return {**files, "quiz": _quizzes(name), "page": f"positions/{name}/index.html"}


def set_pdf(name: str, *parts: str) -> str:
    return f"cards/{'-'.join((set_card_name(name), *parts))}.pdf"


def _cards(project: Project, name: str, _: Files) -> Files:
    from cubecards.render.cards.deck import card_file
    from cubecards.render.cards.flash import render_set
    from cubecards.render.cards.imposition import sheet_files
    from cubecards.render.cards.style import style_for

    if not project.position_set(name).entries:
        return {}
    size = project.settings.card_size
    rendered = render_set(project, name, style_for(project, size))
    sheets = sheet_files(project, set_card_name(name), card_file(rendered.pdf), filled=False)
    return {set_pdf(name): rendered.pdf, _preview(name): rendered.preview(), **sheets}


def _quiz(project: Project, name: str, _: Files) -> Files:
    from cubecards.render.cards.quiz import quiz_pdfs
    from cubecards.render.cards.style import style_for

    if not project.position_set(name).entries:
        return {}
    pdfs = quiz_pdfs(project, name, PAPERS.values(), style_for(project, project.settings.card_size))
    return dict(zip(_quizzes(name).values(), pdfs, strict=True))


def _sheets(project: Project, name: str) -> dict[str, str]:
    return {key: set_pdf(name, key) for key in project.settings.card_size.papers}


def _quizzes(name: str) -> dict[str, str]:
    return {key: set_pdf(name, "quiz", key) for key in PAPERS}


def _preview(name: str) -> str:
    return f"cards/previews/{set_card_name(name)}.svg"

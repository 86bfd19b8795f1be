"""A job for each card with its sheets, and one for the deck and the list of cards."""

import json
from functools import partial

from cubecards.project.cards import CARDS, card_names, entry_of, set_card_name, sheet_path
from cubecards.project.project import Project
from cubecards.render.cards.set_jobs import set_card_jobs, set_files, set_pdf
from cubecards.render.jobs import Files, Job
from cubecards.render.templates import template_text

INDEX = "cards/cards.json"


def card_jobs(project: Project) -> list[Job]:
    cards = [Job(f"cards/{name}", partial(_card, project, name)) for name in _every_name(project)]
    return [*cards, *set_card_jobs(project), Job("cards/deck", partial(_deck, project))]


def _card(project: Project, name: str, _: Files) -> Files:
    from cubecards.render.cards.deck import card_file
    from cubecards.render.cards.imposition import sheet_files
    from cubecards.render.cards.printing import render_named
    from cubecards.render.cards.style import style_for

    if not _linked(project, name):
        return {}
    rendered = render_named(project, name, style_for(project, project.settings.card_size))
    sheets = sheet_files(project, name, card_file(rendered.pdf)) if _sheets(project, name) else {}
    return {_pdf(name): rendered.pdf, _preview(name): rendered.preview(), **sheets}


def _deck(project: Project, earlier: Files) -> Files:
    from cubecards.render.cards.deck import bound, card_file, stamp_of
    from cubecards.render.cards.printing import deck_title, render_cover
    from cubecards.render.cards.style import style_for

    settings, size = project.settings, project.settings.card_size

    def entry(name: str, title: str, stamp: str, faces: int) -> dict[str, object]:
        files = {"pdf": _pdf(name), "preview": _preview(name), "sheets": _sheets(project, name)}
        sides = {"width_mm": size.width, "height_mm": size.height}
        return {"name": name, "title": title, **files, **sides, "stamp": stamp, "faces": faces}

    cards = {name: card_file(earlier[_pdf(name)]) for name in _every_name(project) if _linked(project, name)}
    chosen = {name: cards[name] for name in card_names(settings.lengths, settings.deck)}
    cover = render_cover(project, chosen, style_for(project, size))
    deck, title = [card_file(cover.pdf), *chosen.values()], deck_title(project)
    entries = [entry(name, card.title, card.stamp, len(card.pages)) for name, card in cards.items()]
    for name in project.set_names():
        if project.position_set(name).entries:
            flash = card_file(earlier[set_pdf(name)])
            entries.append(
                entry(set_card_name(name), flash.title, flash.stamp, len(flash.pages)) | set_files(project, name)
            )
    entries.append(entry("deck", title, stamp_of(deck), sum(len(card.pages) for card in deck)))
    index = json.dumps({"format": 1, "size": size.name, "cards": entries}, indent=1, ensure_ascii=False)
    return {_pdf("deck"): bound(title, deck), _preview("deck"): cover.preview(), INDEX: f"{index}\n".encode()}


def _every_name(project: Project) -> list[str]:
    return card_names(project.settings.lengths, (*CARDS, *project.catalogue.cards))


def _linked(project: Project, name: str) -> bool:
    """An extra card is made only for the deck, or for a page or a template of the club's that may link to it."""
    entry, own = entry_of(name), project.folders.is_own
    if not (entry and entry.extra) or name in project.settings.deck:
        return True
    pages = [project.page(page).body for page, path in project.catalogue.pages.items() if own(path)]
    paths = [path for path in project.folders.files("templates/site") if own(path) and path.endswith(".html")]
    texts = [*pages, *(template_text(project, path.removeprefix("templates/")) for path in paths)]
    return any(f"{name}.pdf" in text or "}}.pdf" in text for text in texts)


def _sheets(project: Project, name: str) -> dict[str, str]:
    entry = entry_of(name)
    return {key: sheet_path(name, key) for key in project.settings.card_size.papers if entry and entry.sheets}


def _pdf(name: str) -> str:
    return f"cards/{name}.pdf"


def _preview(name: str) -> str:
    return f"cards/previews/{name}.svg"

"""A job for each card, and one for the deck and the list of cards."""

import json
from functools import partial

from cubecards.project.cards import card_names
from cubecards.project.project import Project
from cubecards.render.jobs import Files, Job
from cubecards.views.cards import card_named

INDEX = "cards/cards.json"


def card_jobs(project: Project) -> list[Job]:
    cards = [Job(f"cards/{name}", partial(_card, project, name)) for name in card_names(project.settings.lengths)]
    return [*cards, Job("cards/deck", partial(_deck, project))]


def _card(project: Project, name: str, _: Files) -> Files:
    from cubecards.render.cards.proof import prove
    from cubecards.render.cards.style import style_for

    style = style_for(project, project.settings.card_size)
    proof = prove(project, card_named(project, name), style)
    return {_pdf(name): proof.pdf, _preview(name): proof.preview()}


def _deck(project: Project, earlier: Files) -> Files:
    from cubecards.render.cards.deck import CardFile, Deck, bind_deck
    from cubecards.render.cards.style import style_for

    settings, size = project.settings, project.settings.card_size
    cards = {name: CardFile(earlier[_pdf(name)]) for name in card_names(settings.lengths)}
    chosen = {name: cards[name] for name in card_names(settings.lengths, settings.deck)}
    deck = bind_deck(project, chosen, style_for(project, size))
    listed: dict[str, CardFile | Deck] = {**cards, "deck": deck}
    entries = [
        {
            "name": name,
            "title": card.title,
            "pdf": _pdf(name),
            "preview": _preview(name),
            "width_mm": size.width,
            "height_mm": size.height,
            "stamp": card.stamp,
            "faces": card.faces,
        }
        for name, card in listed.items()
    ]
    index = json.dumps({"format": 1, "size": size.name, "cards": entries}, indent=1, ensure_ascii=False)
    return {_pdf("deck"): deck.pdf, _preview("deck"): deck.cover.preview(), INDEX: f"{index}\n".encode()}


def _pdf(name: str) -> str:
    return f"cards/{name}.pdf"


def _preview(name: str) -> str:
    return f"cards/previews/{name}.svg"

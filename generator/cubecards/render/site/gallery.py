"""The gallery of cards."""

import json

from cubecards.project.card_size import PAPERS
from cubecards.project.cards import inkjet_sheets, match_length
from cubecards.project.project import Project
from cubecards.render.cards.jobs import INDEX
from cubecards.render.jobs import Files, Job
from cubecards.render.site.page import Context, page_job
from cubecards.views.equities import TOURNAMENT_RULE


def gallery_jobs(project: Project) -> list[Job]:
    def context(built: Files) -> Context:
        *listed, deck = json.loads(built[INDEX])["cards"]
        cards = [card for card in listed if "quiz" not in card]
        return {
            "title": "Cards",
            "description": "Cards to print: the pocket deck, one for each match length, and more.",
            "section": "cards",
            "pocket": next(card for card in cards if card["name"] == "pocket"),
            "matches": [card for card in cards if match_length(card["name"])],
            "others": [card for card in cards if not match_length(card["name"])],
            "sets": [card for card in listed if "quiz" in card],
            "papers": PAPERS,
            "deck": deck,
            "inkjet": inkjet_sheets("pocket", built),
            "tournament_rule": TOURNAMENT_RULE,
        }

    return [page_job(project, "cards/index.html", "gallery.html", context)]

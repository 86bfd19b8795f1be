"""The gallery of cards."""

import json

from cubecards.language import _
from cubecards.project.card_size import PAPERS
from cubecards.project.cards import inkjet_sheets, match_length
from cubecards.project.project import Project
from cubecards.render.cards.jobs import INDEX
from cubecards.render.jobs import Files, Job
from cubecards.render.site.page import Context, page_job
from cubecards.views.equities import TOURNAMENT_RULE

_USUAL_LENGTH = 7


def gallery_jobs(project: Project) -> list[Job]:
    def context(built: Files) -> Context:
        cards = {card["name"]: card for card in json.loads(built[INDEX])["cards"]}
        pocket, pack = cards.pop("pocket"), cards.pop(f"positions-{project.pack_name}", None)
        matches = {length: card for name, card in cards.items() if (length := match_length(name))}
        return {
            "title": _("Cards"),
            "description": _("Cards to print: the pocket deck, one for each match length, and more."),
            "section": "cards",
            "pocket": pocket,
            "pack": pack,
            "matches": matches,
            "tonight": min(matches, key=lambda length: abs(length - _USUAL_LENGTH)),
            "others": [card for name, card in cards.items() if not match_length(name)],
            "papers": PAPERS,
            "inkjet": inkjet_sheets("pocket", built),
            "pack_inkjet": inkjet_sheets(f"positions-{project.pack_name}", built),
            "tournament_rule": _(TOURNAMENT_RULE),
        }

    return [page_job(project, "cards/index.html", "gallery.html", context)]

"""A chouette as text."""

from cubecards.maths.position import Position
from cubecards.maths.settling.chouette import Chouette
from cubecards.maths.settling.settlement import LastRoll
from cubecards.render.terminal.board import board_text
from cubecards.render.terminal.text import aligned, paragraphs
from cubecards.views.chouette import account_rows, who_pays
from cubecards.views.figures import count
from cubecards.views.last_roll import house_rules_words, worded
from cubecards.views.settling import Terms


def chouette_text(chouette: Chouette, terms: Terms) -> list[str]:
    first = chouette.accounts[0].settlement
    roller, other = ("The box", "The team") if chouette.box_on_roll else ("The team", "The box")
    if isinstance(first.game, LastRoll):
        kind = worded(first.game.kind).title.lower()
        game = [f"{roller} is on roll, with {count(first.game.wins, 'winning roll')} of 36 ({kind})."]
    else:
        assert isinstance(first.game, Position)
        dice = first.game.dice
        game = [
            f"{roller} {f'has rolled {dice.high}-{dice.low}' if dice else 'is on roll'}. "
            "Each player’s own cube is valued as a game of its own.",
            "",
            board_text(first.game, roller, other),
        ]
    accounts = aligned(account_rows(chouette, terms), left=3)
    return paragraphs(who_pays(chouette, terms), accounts, game, [house_rules_words(first.rules)])

"""A chouette as text."""

from cubecards.maths.position import Position
from cubecards.maths.settling.chouette import Chouette
from cubecards.render.terminal.board import board_text
from cubecards.render.terminal.judge import settlement_judge
from cubecards.render.terminal.text import aligned, paragraphs
from cubecards.views.chouette import account_rows, game_words, throws, unturned, who_pays
from cubecards.views.settling import Terms


def chouette_text(chouette: Chouette, terms: Terms) -> list[str]:
    sides = ("The box", "The team") if chouette.box_on_roll else ("The team", "The box")
    board = [board_text(found.game, *sides) for found in chouette.settlements[:1] if isinstance(found.game, Position)]
    accounts = aligned(account_rows(chouette, terms), left=3)
    judges = dict.fromkeys(line for found in chouette.settlements for line in settlement_judge(found))
    game = [*game_words(chouette), *judges]
    paid = [*who_pays(chouette, terms), *unturned(chouette)]
    return paragraphs(paid, accounts, game, throws(chouette, terms), board)

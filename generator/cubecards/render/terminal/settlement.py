"""A settlement as text."""

from collections.abc import Sequence

from cubecards.formats.positions import read_position
from cubecards.maths.cube import Owner
from cubecards.maths.position import Position
from cubecards.maths.settling.fracture import Scenario
from cubecards.maths.settling.settlement import Settlement
from cubecards.render.terminal.board import board_text
from cubecards.render.terminal.judge import settlement_judge
from cubecards.render.terminal.text import aligned, grid_text, paragraphs
from cubecards.views import settling
from cubecards.views.fracture import working_grids
from cubecards.views.payment import throw_words
from cubecards.views.settling import Terms
from cubecards.views.situation import method_words, situation

_IF_OWNED = {Owner.ME: "If you own the cube", Owner.OPPONENT: "If your opponent owns the cube"}


def settlement_text(settlement: Settlement, terms: Terms) -> list[str]:
    return paragraphs(*_answer(settlement, terms), *_evidence(settlement))


def either_owner_text(settlements: Sequence[Settlement], terms: Terms) -> list[str]:
    """The same game with the cube on each side, for someone who did not say who owns it."""
    headings = [_IF_OWNED[settlement.cube.owner] for settlement in settlements]
    headlines = [settling.headline(settlement, terms) for settlement in settlements]
    parts = [[f"{if_}, {line[0].lower()}{line[1:]}" for if_, line in zip(headings, headlines, strict=True)]]
    for heading, settlement in zip(headings, settlements, strict=True):
        first, *rest = _answer(settlement, terms)
        body = [f"  {line}".rstrip() for line in paragraphs(first[1:], *rest)]
        parts.append([f"{heading} (--owner {settlement.cube.owner}):", *body])
    return paragraphs(*parts, *_evidence(settlements[0]))


def _answer(settlement: Settlement, terms: Terms) -> list[list[str]]:
    verdict = [settling.worth_words(settlement, terms), settling.action_sentence(settlement), method_words(settlement)]
    verdict += settlement_judge(settlement)
    return [
        [settling.headline(settlement, terms), *filter(None, verdict)],
        situation(settlement),
        [f"  {line}" for line in aligned(settling.choices(settlement), left=1, last_left=True)],
        [] if settlement.table else throw_words(settlement.value, terms),
    ]


def _evidence(settlement: Settlement) -> list[list[str]]:
    game = settlement.game
    if isinstance(game, Scenario):
        board = [board_text(read_position(game.position))] if game.position else []
        return [board, *map(grid_text, working_grids(game, settlement.rules)), [game.credit]]
    return [[board_text(game)]] if isinstance(game, Position) else []

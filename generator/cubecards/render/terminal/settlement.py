"""A settlement as text."""

from collections.abc import Sequence

from cubecards.formats.positions import read_position
from cubecards.maths.cube import Owner
from cubecards.maths.position import Position
from cubecards.maths.rounding import rounded
from cubecards.maths.settling.fracture import Scenario
from cubecards.maths.settling.last_roll import BACKGAME, BEAROFF, DEFENDER, GAMMONS
from cubecards.maths.settling.settlement import LastRoll, Settlement
from cubecards.render.terminal.board import board_text
from cubecards.render.terminal.judge import settlement_judge
from cubecards.render.terminal.text import MORE, aligned, grid_text, paragraphs
from cubecards.views import settling
from cubecards.views.figures import count, money, short
from cubecards.views.fracture import working_grids
from cubecards.views.payment import throw_words
from cubecards.views.race import count_words
from cubecards.views.settling import Terms
from cubecards.views.situation import circumstances, game_words, method_words, situation

_IF_OWNED = {Owner.ME: "If you own the cube", Owner.OPPONENT: "If your opponent owns the cube"}
_AT_STAKE = {
    BEAROFF: "Bear-off: a single game either way.",
    BACKGAME: "Back game: hit and cash, or miss and be gammoned.",
    DEFENDER: "Defender: win a gammon, or be cashed.",
    GAMMONS: "Gammons: a gammon either way.",
}


def settlement_text(settlement: Settlement, terms: Terms, working: bool = False) -> list[str]:
    answer = [settling.headline(settlement, terms), *_worth(settlement, terms) * working, *_verdict(settlement)]
    game, *rest = situation(settlement)
    asked = [game, *_kind(settlement), *rest]
    figures = [f"{settling.choices_title(settlement)}:", *_choices(settlement, working)]
    if not working:
        return paragraphs(answer, asked, [*figures, _more(settlement)], _board(settlement))
    return paragraphs(answer, asked, figures, _throw(settlement, terms), _board(settlement), *_sums(settlement))


def either_owner_text(settlements: Sequence[Settlement], terms: Terms, working: bool = False) -> list[str]:
    """The same game with the cube on each side, for someone who did not say who owns it. What is alike is said once."""
    first = settlements[0]
    told = [[*_verdict(each), *_kind(each), *circumstances(each)] for each in settlements]
    alike = [line for line in told[0] if all(line in lines for lines in told)]
    answers, owners = [], []
    for each, lines in zip(settlements, told, strict=True):
        if_owned, headline = _IF_OWNED[each.cube.owner], settling.headline(each, terms)
        answers.append(f"{if_owned}, {headline[0].lower()}{headline[1:]}")
        own = " ".join(line for line in lines if line not in alike)
        owners += [f"With --owner {each.cube.owner}: {own}".rstrip(), *_choices(each, working)]
        if working:
            owners += [f"  {line}" for line in (*_worth(each, terms), *_throw(each, terms))]
    asked = [" ".join([*game_words(first), f"The cube is on {first.cube.value}."]), *alike]
    if not working:
        return paragraphs(answers, asked, [*owners, _more(first)], _board(first))
    return paragraphs(answers, asked, owners, _board(first), *_sums(first))


def _verdict(settlement: Settlement) -> list[str]:
    action = settling.action_sentence(settlement)
    if others := sum(play.value == settlement.value for play in settlement.plays[1:]):
        action += f" {count(others, 'other play')} would do as well."
    return [action, *filter(None, [method_words(settlement)]), *settlement_judge(settlement)]


def _kind(settlement: Settlement) -> list[str]:
    """The page says this beside its choice of last rolls."""
    if not isinstance(settlement.game, LastRoll):
        return []
    kind = settlement.game.kind
    line = _AT_STAKE[kind]
    if kind.owner and not settlement.cube.gammons_count(settlement.rules):
        line += " The gammon counts only after a double."
    return [f"{line} A truer way is --kind lastshot --wins HITTERS --off CHECKERS." if kind.owner else line]


def _choices(settlement: Settlement, working: bool) -> list[str]:
    return [f"  {line}" for line in aligned(settling.choices(settlement, sums=working), left=1, last_left=True)]


def _more(settlement: Settlement) -> str:
    return (
        MORE
        if settlement.table
        else "Add --working for the sums, and for a throw of the dice that settles any fraction."
    )


def _worth(settlement: Settlement, terms: Terms) -> list[str]:
    if not (terms.stake and settlement.value):
        return list(filter(None, [settling.worth_words(settlement)]))
    rate = money(terms.stake, terms.currency) if terms.stake == rounded(terms.stake, 2) else short(terms.stake, 15)
    points = f"{'about ' if settlement.doubt else ''}{settling.points_owed(settlement)}"
    return [f"The game is worth {points} to {'you' if settlement.value > 0 else 'your opponent'}, at {rate} a point."]


def _throw(settlement: Settlement, terms: Terms) -> list[str]:
    return [] if settlement.table else throw_words(settlement.value, terms)


def _board(settlement: Settlement) -> list[str]:
    game = settlement.game
    if isinstance(game, Scenario) and game.position:
        return [board_text(read_position(game.position))]
    return [board_text(game)] if isinstance(game, Position) else []


def _sums(settlement: Settlement) -> list[list[str]]:
    game = settlement.game
    if isinstance(game, Scenario):
        return [*map(grid_text, working_grids(game, settlement.rules)), [game.credit]]
    return [count_words(game)] if isinstance(game, Position) else []

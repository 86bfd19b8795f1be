"""What was settled and how, so that a slip in the question shows."""

from cubecards.language import N_, _, content, ngettext
from cubecards.maths.cube import Owner
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.dice import ROLLS
from cubecards.maths.position import CHECKERS, Position, Seat
from cubecards.maths.settling.fracture import Scenario
from cubecards.maths.settling.last_shot import TWO_BLOTS, LastShot
from cubecards.maths.settling.settlement import LastRoll, Pips, Settlement
from cubecards.views.board import cube_words, turn_words
from cubecards.views.figures import number, percent, short
from cubecards.views.house_rules import money_rules_words
from cubecards.views.last_roll import KLEINMAN_ASSUMES
from cubecards.views.last_shot import ASSUMES, SECOND_BLOT
from cubecards.views.race import pip_words
from cubecards.views.score_names import score_name
from cubecards.views.table_words import table_title

_SHOWN = 0.0005
_SEATS = {
    Seat.TOP: N_("You are the player on roll (the top player in the ID)."),
    Seat.BOTTOM: N_("You are the player on roll (the bottom player in the ID)."),
}
_BEFORE_DOUBLE = {
    Owner.ME: N_("As it stood before the double: you own the cube on {cube}."),
    Owner.OPPONENT: N_("As it stood before the double: your opponent owns the cube on {cube}."),
    Owner.CENTRE: N_("As it stood before the double: the cube is centred on {cube}."),
}
_GAMMONS_WON = (
    N_("You win a gammon in {gammons}% of games."),
    N_("You win a gammon in {gammons}% of games, and a backgammon in {backgammons}%."),
)
_GAMMONS_LOST = (
    N_("You lose a gammon in {gammons}% of games."),
    N_("You lose a gammon in {gammons}% of games, and a backgammon in {backgammons}%."),
)


def situation(settlement: Settlement) -> list[str]:
    """Line by line. A scenario's title comes first."""
    game, cube = settlement.game, cube_sentence(settlement)
    if isinstance(game, Scenario):
        caveat = _("The value is as good as the scenario’s estimates.")
        asked = [content(game.title), f"{_('You are on roll.')} {cube} {caveat}"]
    else:
        asked = [" ".join([*game_words(settlement), cube])]
    return [*asked, *circumstances(settlement)]


def circumstances(settlement: Settlement) -> list[str]:
    """The chances, what is assumed, and the score or the house rules, line by line."""
    chances = " ".join([*chance_words(settlement), *gammon_words(settlement)])
    played_for = score_words(settlement) or [money_rules_words(settlement.rules)]
    return [*filter(None, [chances]), *assumptions(settlement), *played_for]


def game_words(settlement: Settlement) -> list[str]:
    """Who is on roll, and with what."""
    match settlement.game:
        case LastRoll(wins=wins):
            return [
                ngettext(
                    "You are on roll, with {n} winning roll of {all}.",
                    "You are on roll, with {n} winning rolls of {all}.",
                    wins,
                    all=ROLLS,
                )
            ]
        case LastShot(hitters, off):
            return [
                _("You are on roll, and {hitters} of 36 hit.", hitters=hitters),
                ngettext("Your opponent has {n} checker off.", "Your opponent has {n} checkers off.", off),
            ]
        case Position() as position:
            who = _(_SEATS[position.seat]) if position.seat else _("You are on roll.")
            return [who, f"{turn_words(position)}."] if position.dice or position.offer else [who]
        case Pips(mine, theirs):
            return [_("You are on roll."), pip_words(mine, theirs)]
        case Outcomes(wins):
            return [_("Understood as a chance: you are on roll, and win {wins}% of games.", wins=short(100 * wins))]
    return []


def cube_sentence(settlement: Settlement) -> str:
    cube = settlement.cube
    return _(_BEFORE_DOUBLE[cube.owner], cube=cube.value) if settlement.offer else f"{cube_words(cube)}."


def assumptions(settlement: Settlement) -> list[str]:
    match settlement.game:
        case LastRoll(kind) if kind.owner:
            return [_(KLEINMAN_ASSUMES)]
        case LastShot(off=off):
            return [_(ASSUMES), _(SECOND_BLOT)] if off == TWO_BLOTS else [_(ASSUMES)]
        case Scenario() as scenario:
            return [
                _(
                    "Check “{branch}”: the value has you take the redouble, but on those estimates you should pass.",
                    branch=content(branch.name),
                )
                for branch in scenario.wrong_takes(settlement.rules)
            ]
    return []


def method_words(settlement: Settlement) -> str:
    """Exact or estimated, and how far off an estimate is likely to be. A scenario's own words say that."""
    game, doubt = settlement.game, settlement.doubt
    if doubt is None:
        if isinstance(game, Position) and settlement.table:
            return _("These figures are exact, for this match equity table.")
        exact = isinstance(game, Position) or (isinstance(game, LastRoll) and not game.kind.owner)
        return _("These figures are exact.") if exact else ""
    if settlement.table:
        points = _("{figure} percentage points", figure=number(max(100 * doubt.value, 0.1), 1))
    else:
        points = _("{figure} points", figure=number(max(doubt.value, 0.01)))
    wins = short(100 * (doubt.wins or 0))
    match game:
        case Position(contact=False):
            return _(
                "This is an estimate: the winning chance is likely to be within {wins} of a percentage point, and "
                "the value within {points}.",
                points=points,
                wins=wins,
            )
        case Pips():
            return _(
                "This is an estimate from the pips alone, gammons aside. Wasted pips typically move the winning "
                "chance by {wins} percentage points, and the value by {points}. The checkers themselves give a far "
                "closer figure.",
                points=points,
                wins=wins,
            )
        case Outcomes():
            return _(
                "This is an estimate, by the cube model, and no better than your own: {wins} percentage points on "
                "your winning chance move the value by about {points}.",
                points=points,
                wins=wins,
            )
    # Translators: {points} is a distance with its unit, such as “0.05 points”.
    return _("This is an estimate, likely to be within {points} of the true value.", points=points)


def gammon_words(settlement: Settlement) -> list[str]:
    game = settlement.game
    if isinstance(game, Outcomes):
        return _gammons(game) or [_("No gammons are counted.")]
    if not isinstance(game, Position):
        return []
    chances = _gammons(settlement.outcomes) if settlement.outcomes else []
    if not (chances if settlement.outcomes else CHECKERS in map(len, (game.mine, game.theirs))):
        return []
    if not game.cube.gammons_count(game.rules):
        return [*chances, _("A side that bears nothing off is gammoned, and that is counted once the cube is turned.")]
    return chances if game.contact else [*chances, _("A side that bears nothing off is gammoned, and that is counted.")]


def score_words(settlement: Settlement) -> list[str]:
    if not (settlement.table and settlement.score):
        return []
    where = _(
        "The score is {score}, yours first, on {table}.",
        score=score_name(settlement.score),
        table=table_title(settlement.table),
    )
    return [where, *[_("The players are unequal: you are the player in the table’s rows.")] * settlement.table.unequal]


def chance_words(settlement: Settlement) -> list[str]:
    """Where we worked it out."""
    if not isinstance(settlement.game, Position | Pips):
        return []
    assert settlement.win_chance is not None
    if not settlement.outcomes:
        return [_("Played to the end, you win {wins}% of games.", wins=percent(settlement.win_chance, 2))]
    return [_("Played to the end, you win about {wins}% of games.", wins=number(100 * settlement.win_chance, 1))]


def _gammons(chances: Outcomes) -> list[str]:
    """Those that come to a tenth of a percent."""
    sides = (
        (chances.gammon_wins, chances.backgammon_wins, _GAMMONS_WON),
        (chances.gammon_losses, chances.backgammon_losses, _GAMMONS_LOST),
    )
    return [
        _(said[backgammons >= _SHOWN], gammons=short(100 * gammons, 1), backgammons=short(100 * backgammons, 1))
        for gammons, backgammons, said in sides
        if gammons >= _SHOWN
    ]

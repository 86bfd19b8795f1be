"""What was settled and how, so that a slip in the question shows."""

from cubecards.language import _
from cubecards.maths.cube import Owner
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.dice import ROLLS
from cubecards.maths.position import CHECKERS, Position
from cubecards.maths.settling.fracture import Scenario
from cubecards.maths.settling.last_roll import Kind
from cubecards.maths.settling.last_shot import TWO_BLOTS, LastShot
from cubecards.maths.settling.settlement import LastRoll, Pips, Settlement
from cubecards.views.board import cube_words, turn_words
from cubecards.views.figures import count, number, percent, short
from cubecards.views.house_rules import money_rules_words
from cubecards.views.last_roll import worded
from cubecards.views.race import count_words
from cubecards.words import race, score
from cubecards.words.settling import say

_SHOWN = 0.0005


def situation(settlement: Settlement) -> list[str]:
    game, cube = settlement.game, f"{cube_words(settlement.cube)}."
    match game:
        case LastRoll(kind, wins):
            lines = [
                f"You are on roll, with {count(wins, 'winning roll')} of {ROLLS}. {cube}",
                *_at_stake(kind, settlement),
            ]
        case LastShot(hitters, off):
            lines = [race.say("lastshot_game", hitters=hitters, off=count(off, "checker")), cube]
        case Position():
            lines = _position(settlement, game, cube)
        case Pips(mine, theirs):
            pips = race.say("pips", mine=mine, theirs=theirs)
            lines = [f"You are on roll. {pips}", cube, *_score(settlement), *_chances(settlement)]
        case Outcomes(wins):
            understood = race.say("understood_chance", wins=short(100 * wins))
            lines = [understood, *(_gammons(game) or [race.say("no_gammons")]), cube, *_score(settlement)]
        case _:
            assert isinstance(game, Scenario)
            lines = [game.title, f"You are on roll. {cube} The value is as good as the scenario’s estimates."]
    return [*lines, *assumptions(settlement), *([] if settlement.table else [money_rules_words(settlement.rules)])]


def assumptions(settlement: Settlement) -> list[str]:
    match settlement.game:
        case LastRoll(kind) if kind.owner:
            return [race.say("kleinman_assumes"), "For that, use --kind lastshot --wins HITTERS --off CHECKERS."]
        case LastShot(off=off):
            return [race.say("lastshot_assumes"), *[race.say("lastshot_two_blots")] * (off == TWO_BLOTS)]
        case Scenario() as scenario:
            return [say("wrong_take", branch=branch.name) for branch in scenario.wrong_takes(settlement.rules)]
    return []


def method_words(settlement: Settlement) -> str:
    """Exact or estimated, and how far off an estimate is likely to be. A scenario's own words say that."""
    game, doubt = settlement.game, settlement.doubt
    if doubt is None:
        if isinstance(game, Position):
            return race.say("exact_on_table" if settlement.table else "exact")
        return race.say("exact") if isinstance(game, LastRoll) and not game.kind.owner else ""
    if settlement.table:
        points = f"{number(max(100 * doubt.value, 0.1), 1)} percentage points"
    else:
        points = f"{number(max(doubt.value, 0.01))} points"
    if isinstance(game, Position) and game.contact:
        return race.say("likely_error", points=points)
    keys = {Position: "likely_error_race", Pips: "likely_error_pips", Outcomes: "likely_error_yours"}
    return race.say(keys.get(type(game), "likely_error"), points=points, wins=short(100 * (doubt.wins or 0)))


def _at_stake(kind: Kind, settlement: Settlement) -> list[str]:
    """A back-game kind's usual words name the cube's owner."""
    if not kind.owner or settlement.cube.owner is kind.owner:
        return [f"{worded(kind).title}: {worded(kind).at_stake}."]
    stakes = (
        _("Back game: hit and cash, or miss and be gammoned.")
        if kind.owner is Owner.ME
        else _("Defender: win a gammon, or be cashed.")
    )
    counts = settlement.cube.gammons_count(settlement.rules)
    return [stakes] if counts else [stakes, _("The gammon counts only after a double.")]


def _position(settlement: Settlement, position: Position, cube: str) -> list[str]:
    seat = f" (the {position.seat} player in the ID)" if position.seat else ""
    turn = f" {turn_words(position)}." if position.dice or position.offer else ""
    cube = f"As it stood before the double: {cube.lower()}" if position.offer else cube
    lines = [f"You are the player on roll{seat}.{turn}", cube, *_score(settlement), *_chances(settlement)]
    gammons = (
        _gammons(settlement.outcomes) if settlement.outcomes else CHECKERS in map(len, (position.mine, position.theirs))
    )
    if gammons and not (position.contact and position.cube.gammons_count(position.rules)):
        when = "" if position.cube.gammons_count(position.rules) else race.say("once_turned")
        lines.append(race.say("gammons_counted", when=when))
    return [*lines, *count_words(position)]


def _score(settlement: Settlement) -> list[str]:
    if not settlement.table:
        return []
    where = race.say("score", score=settlement.score, table=settlement.table.title)
    return [where, *[score.say("unequal")] * settlement.table.unequal]


def _chances(settlement: Settlement) -> list[str]:
    assert settlement.win_chance is not None
    if not settlement.outcomes:
        return [say("win_chance", wins=percent(settlement.win_chance, 2))]
    return [race.say("about_win_chance", wins=number(100 * settlement.win_chance, 1)), *_gammons(settlement.outcomes)]


def _gammons(chances: Outcomes) -> list[str]:
    """Those that come to a tenth of a percent."""
    sides = {
        "wins": (chances.gammon_wins, chances.backgammon_wins),
        "losses": (chances.gammon_losses, chances.backgammon_losses),
    }
    return [
        race.say(
            f"{'back' * (backgammons >= _SHOWN)}gammon_{side}",
            gammons=short(100 * gammons, 1),
            backgammons=short(100 * backgammons, 1),
        )
        for side, (gammons, backgammons) in sides.items()
        if gammons >= _SHOWN
    ]

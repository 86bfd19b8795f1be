"""Questions of what a game is worth."""

from dataclasses import replace

from cubecards.ask import Source
from cubecards.maths.cube import NO_HOUSE_RULES, Cube
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.position import Position
from cubecards.maths.score import Score
from cubecards.maths.settling.estimates import settle_agreed, settle_estimates, settle_last_shot, settle_pips
from cubecards.maths.settling.fracture import Scenario
from cubecards.maths.settling.last_roll import Kind
from cubecards.maths.settling.last_shot import LastShot
from cubecards.maths.settling.races import settle_position
from cubecards.maths.settling.settlement import (
    Agreed,
    Game,
    LastRoll,
    Pips,
    Settlement,
    settle_last_roll,
    settle_scenario,
)


def last_roll(source: Source, wins: int, cube: int, owner: str | None, kind: str) -> Settlement:
    stakes = Kind.named(kind)
    return settle_last_roll(stakes, wins, Cube.stated(cube, owner or stakes.owner), source.rules())


def scenario(source: Source, name: str) -> Settlement:
    return settle_scenario(source.scenario(name), source.rules())


def position(source: Source, given: Position, table: str | None = None) -> Settlement:
    return any_game(source, given, given.cube, given.score, table)


def any_game(
    source: Source, game: Game, cube: Cube, score: Score | None = None, table: str | None = None
) -> Settlement:
    """With this cube and score in place of any that the game has. Only a position, pips or a chance has a score."""
    rules = source.rules(game if isinstance(game, Position) else None)
    found = source.table(table, score.trailer_needs) if score else None
    match game:
        case LastRoll(kind, wins):
            return settle_last_roll(kind, wins, cube, rules)
        case LastShot():
            return settle_last_shot(game, cube, rules)
        case Scenario():
            return settle_scenario(game.with_cube(cube), rules)
        case Agreed():
            return settle_agreed(game, cube, rules)
        case Outcomes():
            return settle_estimates(game, cube, rules, found, score)
        case Pips():
            return settle_pips(game, cube, rules, found, score)
        case Position():
            asked = replace(game, cube=cube, score=score, rules=NO_HOUSE_RULES if score else rules)
            if asked.contact and source.asks_the_engine:
                from cubecards.ask.contact import settle_contact

                return settle_contact(asked, found)
            return settle_position(asked, found)

"""Questions of what a game is worth."""

from dataclasses import replace

from cubecards.ask import Source
from cubecards.maths.cube import Cube
from cubecards.maths.position import Position
from cubecards.maths.settling.last_roll import Kind
from cubecards.maths.settling.races import settle_position
from cubecards.maths.settling.settlement import Settlement, settle_last_roll, settle_scenario


def last_roll(source: Source, wins: int, cube: int, owner: str | None, kind: str) -> Settlement:
    stakes = Kind.named(kind)
    return settle_last_roll(stakes, wins, Cube.stated(cube, owner or stakes.owner), source.rules())


def scenario(source: Source, name: str) -> Settlement:
    return settle_scenario(source.scenario(name), source.rules())


def position(source: Source, given: Position, table: str | None = None) -> Settlement:
    found = source.table(table, given.score.trailer_needs) if given.score else None
    return settle_position(replace(given, rules=source.rules(given)), found)

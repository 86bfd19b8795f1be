"""Follows one game, row by row, and keeps each turn at which the cube could be turned."""

from dataclasses import replace

from cubecards.errors import CubecardsError
from cubecards.formats.matches.rows import NUMBERED, Turn, Verb, entries
from cubecards.maths.cube import Cube, HouseRules, Owner
from cubecards.maths.played import Played
from cubecards.maths.plays import play
from cubecards.maths.position import Position
from cubecards.maths.record import CubeTurn

_REPLIES = {Verb.TAKES: Played.TAKE, Verb.DROPS: Played.PASS, Verb.BEAVERS: Played.TAKE}


class Replay:
    """Side 0 is the left column."""

    def __init__(self, start: Position, cube_limit: int | None) -> None:
        """`start` is seen from the left. A match has no house rules, but a site may still limit its cube."""
        self._start = start
        self._limit = HouseRules(cube_limit=cube_limit)
        self._checkers = [start.mine, start.theirs]
        self._cube = 1
        self._owner: int | None = None
        self._on_roll: int | None = None
        self._offers = 0
        """How often the cube has been turned since the last roll: 2 after a beaver."""
        self._answering: int | None = None
        self._stopped = ""
        """Why no more can be played."""
        self._row = 0
        self._line = 0
        self.turns: list[CubeTurn] = []
        self.illegal_lines: list[int] = []
        self._blank_line: int | None = None
        self.won: int | None = None
        """The points, once the record gives a result."""

    @property
    def finished(self) -> bool:
        return self.won is not None or bool(self._stopped)

    def read(self, text: str, line: int) -> None:
        self._line = line
        if numbered := NUMBERED.match(text):
            self._row += 1
            if int(numbered[1]) != self._row:
                raise CubecardsError(f"This is row {numbered[1]}, where row {self._row} should be.")
        found = entries(text[numbered.end() if numbered else 0 :])
        acts = sum(entry.verb not in (Verb.WINS, Verb.LOSES) for entry in found)
        if acts > 2:
            raise CubecardsError("The row has more than one entry for each player.")
        for column, entry in enumerate(found):
            if entry.verb is Verb.WINS:
                self.won = entry.amount or 0
            elif entry.verb is Verb.LOSES:
                self._stopped = self._stopped or "the game has ended"
            elif self.finished:
                raise CubecardsError(f"Play goes on after {self._stopped or 'the game has been won'}.")
            else:
                # Where spaces have been squeezed, a lone entry is on the right if the left has nothing to do.
                waits = self._on_roll is None or (self._offers > 2 and self._on_roll == 1 and entry.verb is Verb.ROLLS)
                self._act(1 if acts == 1 and (entry.indented or waits) else column, entry)

    def _act(self, side: int, entry: Turn) -> None:
        if self._blank_line:
            self.illegal_lines.append(self._blank_line)
            self._blank_line = None
        if entry.verb in _REPLIES:
            self._reply(side, entry)
            return
        if self._answering is not None:
            if self._offers == 1:
                raise CubecardsError("The double before this has no 'Takes' or 'Drops'.")
            # A beaver is taken without a word.
            self._answering = None
        if self._on_roll not in (None, side):
            raise CubecardsError("One player has two turns running.")
        if entry.verb is Verb.DOUBLES:
            self._double(side, entry.amount)
        else:
            self._roll(side, entry)

    def _roll(self, side: int, entry: Turn) -> None:
        if self._on_roll is not None and not self._offers and self._owner in (None, side):
            position = self._position(side)
            score = position.score
            if position.cube.may_turn(self._limit) and not (score and (score.crawford or score.mine <= self._cube)):
                self.turns.append(CubeTurn(position, side, self._row, self._line))
        self._on_roll, self._offers = 1 - side, 0
        steps = entry.steps
        if steps is None:
            self._stopped = "a roll that was never played"
            return
        played = play(self._checkers[side], self._checkers[1 - side], entry.dice, steps)
        self._checkers[side], self._checkers[1 - side] = played.mine, played.theirs
        if not played.legal and steps:
            self.illegal_lines.append(self._line)
        elif not played.legal:
            # A player who resigns leaves the last roll blank.
            self._blank_line = self._line
        if not played.mine:
            self._stopped = "the last checker is off"

    def _double(self, side: int, offered: int | None) -> None:
        score = self._start.score
        if self._on_roll is None or self._offers:
            raise CubecardsError("A double comes where a roll should be.")
        if self._owner == 1 - side:
            raise CubecardsError("A player doubles while the opponent owns the cube.")
        if score and score.crawford:
            raise CubecardsError("A player doubles in what the scores show to be the Crawford game.")
        if offered and offered > 2 and self._owner is None and not score:
            # Automatic doubles show only in the size of the first offer.
            cube = Cube(offered // 2)
            self._cube = cube.value
            self.turns = [replace(turn, position=replace(turn.position, cube=cube)) for turn in self.turns]
        self.turns.append(CubeTurn(self._position(side), side, self._row, self._line, doubled=True))
        self._owner = 1 - side
        self._turn_cube(side, offered)

    def _reply(self, side: int, entry: Turn) -> None:
        if self._answering != side:
            raise CubecardsError(f"'{entry.text.capitalize()}' answers no double.")
        if self._offers == 1:
            self.turns[-1] = replace(self.turns[-1], reply=_REPLIES[entry.verb], beavered=entry.verb is Verb.BEAVERS)
        self._answering = None
        if entry.verb is Verb.DROPS:
            self._stopped = "a double was passed"
        elif entry.verb is Verb.BEAVERS:
            if self._start.score:
                raise CubecardsError("There is no beaver in a match: it belongs to money play.")
            self._owner = side
            self._turn_cube(side, entry.amount)

    def _turn_cube(self, side: int, offered: int | None) -> None:
        if offered not in (None, 2 * self._cube):
            raise CubecardsError(f"The cube is on {self._cube}, so it cannot be turned to {offered}.")
        if not self._limit.allows(2 * self._cube):
            raise CubecardsError(f"The cube is turned past its limit of {self._limit.cube_limit}.")
        self._cube *= 2
        self._offers += 1
        self._answering = 1 - side

    def _position(self, side: int) -> Position:
        start = self._start
        owner = Owner.CENTRE if self._owner is None else Owner.ME if self._owner == side else Owner.OPPONENT
        return Position(
            self._checkers[side],
            self._checkers[1 - side],
            Cube(self._cube, owner),
            start.rules,
            start.score.flipped() if start.score and side else start.score,
            start.length,
            rules_stated=start.rules_stated,
        )

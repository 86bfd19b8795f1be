"""Matches as text: the .mat files that most programs and sites export."""

import re
from dataclasses import dataclass, field, replace

from cubecards.errors import CubecardsError, Fault
from cubecards.formats.matches.layout import GameText, MatchText, lay_out
from cubecards.formats.matches.replay import Replay
from cubecards.maths.cube import HouseRules
from cubecards.maths.plays import NACKGAMMON, OPENING
from cubecards.maths.position import Position
from cubecards.maths.record import RecordedGame
from cubecards.maths.score import Score

_SCORES = re.compile(r"(.*?):\s*([0-9]{1,9})(?:\s(.*)):\s*([0-9]{1,9})")
_STARTS = {"backgammon": OPENING, "standard": OPENING, "nackgammon": NACKGAMMON}
_SWITCH = {"on": True, "yes": True, "true": True, "1": True, "off": False, "no": False, "false": False, "0": False}
_NO_LIMIT = ("", "0", "none", "off", "unlimited")
_USUAL_LIMIT = 1024
"""Programs write this where nobody has set one."""
_CURE = "Correct the line, or export the match again."


@dataclass
class Matches:
    games: list[RecordedGame] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    """What was left out, and what was taken on trust."""
    rest: str = ""
    """The text with the matches' lines left empty."""


def read_matches(text: str, file: str) -> Matches:
    """Every game that can be followed. Each of the others has a warning."""
    layout = lay_out(text)
    found = Matches(rest="\n".join(layout.rest))
    for match in layout.matches:
        try:
            reader = _MatchReader(match, file)
        except CubecardsError as error:
            found.warnings.append(Fault(f"The match is left out. {error}", file, match.line))
            continue
        found.games += filter(None, map(reader.game, match.games))
        found.warnings += reader.warnings
    stray = "The rows from here belong to no game, and are left out. A game starts with a line such as 'Game 1'."
    found.warnings += [Fault(stray, file, line) for line in layout.stray_lines]
    return found


class _MatchReader:
    """Takes a match's games in order, since the Crawford game is known only from the scores before it."""

    def __init__(self, match: MatchText, file: str) -> None:
        if match.length is None:
            raise CubecardsError("Its length is missing. Put a line such as '7 point match' above this; 0 is money.")
        if not match.games:
            raise CubecardsError("It has no games. Export it again.")
        variation = match.header.get("variation") or "backgammon"
        if variation.lower() not in _STARTS:
            raise CubecardsError(f"It is {variation[:30]}. Only backgammon and Nackgammon can be reviewed.")
        checkers = _STARTS[variation.lower()]
        self._start = Position(checkers, checkers, length=match.length or None)
        self._limit = _cube_limit(match)
        if not match.length:
            self._start = _with_house_rules(self._start, match, self._limit)
        self._file, self._line, self._header = file, match.line, match.header
        self._crawford_rule = _switch(match, "crawford") is not False
        self._before: tuple[int, tuple[int, int]] | None = None
        """The number and the score of the last game whose score could be read."""
        self._won: int | None = None
        self.warnings: list[Fault] = []
        if match.length and not self._crawford_rule:
            self._warn("The match has no Crawford rule, but the table that judges it assumes one.", match.line)

    def game(self, text: GameText) -> RecordedGame | None:
        line = text.line
        won, self._won = self._won, None
        try:
            if not text.rows:
                raise CubecardsError("It has no rows.")
            line, heading = text.rows[0]
            if not (found := _SCORES.fullmatch(heading)):
                raise CubecardsError("This line should give both names and scores, as in 'Ann : 0   Bob : 2'.")
            score = self._score(text, (int(found[2]), int(found[4])), won)
            replay = Replay(replace(self._start, score=score), self._limit)
            for line, row in text.rows[1:]:
                replay.read(row, line)
        except CubecardsError as error:
            self._warn(f"Game {text.number} is left out. {error.faults[0].message} {_CURE}", line)
            return None
        self._won = replay.won
        for illegal in replay.illegal_lines:
            self._warn("A play in this row is illegal for its roll. It stands, as written.", illegal)
        if not replay.finished:
            self._warn(f"Game {text.number} stops here with no result. It is reviewed this far.", line)
        left, right = (found[2 * side + 1].strip() or self._header.get(f"player {side + 1}", "") for side in (0, 1))
        return RecordedGame(self._file, self._line, text.number, (left, right), tuple(replay.turns))

    def _score(self, text: GameText, points: tuple[int, int], won: int | None) -> Score | None:
        length = self._start.length
        if not length:
            return None
        number, before = self._before or (0, (0, 0))
        follows = text.number == number + 1
        self._before = text.number, points
        score = Score.from_points(*points, length)
        gains = sorted(now - then for now, then in zip(points, before, strict=True))
        if number and follows and won and gains != [0, won]:
            self._warn("This score does not follow from the game before. It is used as written.", text.rows[0][0])
        elif number and not follows:
            self._warn(f"Game {text.number} follows game {number}. Any between them are missing.", text.line)
        if not score.crawford:
            return score
        # Where the game before is missing, only a double can show that the Crawford game is over.
        doubled = any("doubles" in row.lower() for _, row in text.rows[1:])
        over = max(before) == length - 1 or (doubled and not (number and follows))
        return replace(score, post_crawford=over or not self._crawford_rule)

    def _warn(self, message: str, line: int) -> None:
        self.warnings.append(Fault(message, self._file, line))


def _cube_limit(match: MatchText) -> int | None:
    limit = match.header.get("cubelimit", "")
    if limit.lower() in _NO_LIMIT:
        return None
    if not re.fullmatch(r"[0-9]{1,9}", limit) or int(limit).bit_count() != 1:
        raise CubecardsError(f"Its CubeLimit is '{limit[:30]}'. Make it a value of the cube, such as 64.")
    return int(limit) if int(limit) < _USUAL_LIMIT else None


def _with_house_rules(start: Position, match: MatchText, limit: int | None) -> Position:
    """Those of the header. A beaver in the play shows that they were allowed."""
    beavered = any("beavers" in row.lower() for game in match.games for _, row in game.rows[1:])
    beavers, jacoby = beavered or _switch(match, "beaver"), _switch(match, "jacoby")
    rules = HouseRules(bool(beavers), bool(jacoby), limit)
    given = {"beavers": beavers, "jacoby": jacoby, "cube_limit": rules.cube_limit}
    return replace(start, rules=rules, rules_stated=tuple(name for name in given if given[name] is not None))


def _switch(match: MatchText, key: str) -> bool | None:
    value = match.header.get(key, "").lower()
    if value and value not in _SWITCH:
        raise CubecardsError(f'Its header gives {key.capitalize()} as \'{value[:30]}\'. Make it "On" or "Off".')
    return _SWITCH.get(value)

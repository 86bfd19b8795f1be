"""Which cube decisions in a pile of matches were wrong, and the answers to a list of positions."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from cubecards import engine
from cubecards.ask import Source
from cubecards.ask.cores import on_cores
from cubecards.ask.positions import analyse, screen
from cubecards.engine import Progress
from cubecards.errors import CubecardsError, Fault
from cubecards.formats.positions.listed import Listed
from cubecards.maths.analysis import Analysis
from cubecards.maths.cube import HouseRules
from cubecards.maths.met.table import EquityTable
from cubecards.maths.mistakes import Choice, choices
from cubecards.maths.position import Offer, Position
from cubecards.maths.record import CubeTurn, RecordedGame
from cubecards.project.played_files import Material

NO_NAME = "(no name)"
INSTALL = "pip install 'cubecards[engine]'"

_NEAR, _NEAR_IN_A_BEAROFF = 0.04, 0.2
"""A turn gets the full look if the rough one has doubling this close to right. It misjudges short bear-offs."""
_SHORT_BEAROFF = 7
_GAMES_IN_A_BATCH = 200
_POSITIONS_FOR_A_WORKER = 4
"""Fewer do not pay for starting one."""
_NAMES_SHOWN = 40

_Answers = Mapping[Position, Analysis | str]
"""Or why there is none."""


class Answered(NamedTuple):
    listed: Listed
    analysis: Analysis


@dataclass
class Review:
    table: EquityTable
    matches: int = 0
    games: int = 0
    players: list[str] = field(default_factory=list)
    """Those asked for, as the matches spell them."""
    decisions: int = 0
    """In matches: each turn at which a reviewed player could double, and each double that they answered."""
    choices: list[Choice] = field(default_factory=list)
    """Worst first."""
    answers: list[Answered] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)


class _Task(NamedTuple):
    game: RecordedGame
    sides: tuple[int, ...]


def review(
    source: Source,
    material: Material,
    players: Sequence[str],
    min_loss: float,
    rules: Mapping[str, Any],
    workers: int,
    progress: Progress,
) -> Review:
    """`rules` are changes to the house rules, named as in HouseRules."""
    found = Review(source.table(None))
    wanted = _chosen(players, material.games) if material.games else set()
    if players and not material.games:
        found.warnings.append(Fault("--player changes nothing here: only a match says who played."))
    usual, tasks = source.rules(), []
    for game in material.games:
        sides = tuple(side for side in (0, 1) if not wanted or _plain(game.names[side]) in wanted)
        if sides:
            tasks.append(_Task(_under_the_rules(game, usual, rules, found), sides))
    names = {_plain(game.names[side]): game.names[side] for game, sides in reversed(tasks) for side in sides}
    found.players = sorted(names.values()) if wanted else []

    listed = [
        each if each.analysis else replace(each, position=_ruled(each.position, usual, rules))
        for each in material.listed
    ]
    batches = [tasks[start : start + _GAMES_IN_A_BATCH] for start in range(0, len(tasks), _GAMES_IN_A_BATCH)]
    screened = list(chain.from_iterable(on_cores(partial(_screened, found.table), batches, workers, lambda *_: None)))
    asked = [_as_played(turn) for turns in screened if not isinstance(turns, str) for turn in turns]
    asked = list(dict.fromkeys([*asked, *(each.position for each in listed if not each.analysis)]))
    workers = min(workers, len(asked) // _POSITIONS_FOR_A_WORKER)
    answers = dict(zip(asked, on_cores(partial(_judged, found.table), asked, workers, progress), strict=True))

    _add_games(found, zip(tasks, screened, strict=True), answers)
    found.choices = sorted((each for each in found.choices if each.loss >= min_loss), key=lambda each: -each.loss)
    _add_listed(found, listed, answers)
    if not (found.games or found.answers):
        raise CubecardsError(*found.warnings)
    return found


def _add_games(found: Review, screened: Iterable[tuple[_Task, list[CubeTurn] | str]], answers: _Answers) -> None:
    matches = set()
    for (game, sides), turns in screened:
        results = {} if isinstance(turns, str) else {turn: answers[_as_played(turn)] for turn in turns}
        if reason := next((each for each in (turns, *results.values()) if isinstance(each, str)), None):
            found.warnings.append(Fault(f"Game {game.number} is left out. {reason}", game.file, game.turns[0].line))
            continue
        matches.add((game.file, game.match_line))
        found.games += 1
        for turn in game.turns:
            found.decisions += (turn.side in sides) + bool(turn.reply and 1 - turn.side in sides)
        judged = {turn: result for turn, result in results.items() if isinstance(result, Analysis)}
        found.choices += sorted(choices(game, sides, judged), key=lambda choice: (choice.turn.line, choice.turn.side))
    found.matches = len(matches)


def _add_listed(found: Review, listed: list[Listed], answers: _Answers) -> None:
    for each in listed:
        answer = each.analysis or answers[each.position]
        if isinstance(answer, str):
            found.warnings.append(Fault(f"This position is left out. {answer}", each.file, each.line))
        else:
            found.answers.append(Answered(each, answer))


def _screened(table: EquityTable, tasks: list[_Task]) -> list[list[CubeTurn] | str]:
    """For each game, the turns that deserve the full look, or why it cannot be judged."""
    games = [[turn for turn in game.turns if turn.side in sides or turn.reply] for game, sides in tasks]
    try:
        rough = iter(screen([turn.position for turns in games for turn in turns], table))
    except engine.NoEngine:
        raise CubecardsError(f"Reviewing a match needs the engine: {INSTALL}") from None
    except CubecardsError as error:
        if len(tasks) == 1:
            return [error.faults[0].message]
        return _screened(table, tasks[: len(tasks) // 2]) + _screened(table, tasks[len(tasks) // 2 :])
    return [[turn for turn in turns if _is_near(turn.position, next(rough)) or turn.doubled] for turns in games]


def _is_near(position: Position, rough: Analysis) -> bool:
    short = position.all_home and max(len(position.mine), len(position.theirs)) <= _SHORT_BEAROFF
    doubled, near = rough.decision.doubled, _NEAR_IN_A_BEAROFF if short else _NEAR
    return doubled is not None and doubled > rough.decision.no_double - near


def _as_played(turn: CubeTurn) -> Position:
    """A double with a dead cube has an answer only once it is offered."""
    position = turn.position
    dead = position.score and position.score.mine <= position.cube.value
    return replace(position, offer=Offer.DOUBLE) if dead else position


def _judged(table: EquityTable, position: Position) -> Analysis | str:
    try:
        return analyse(position, table)
    except engine.NoEngine:
        return f"It has contact and came with no analysis, so it needs the engine: {INSTALL}"
    except CubecardsError as error:
        return error.faults[0].message


def _under_the_rules(game: RecordedGame, usual: HouseRules, changes: Mapping[str, Any], found: Review) -> RecordedGame:
    if not game.turns or game.turns[0].position.score:
        return game
    turns = tuple(replace(turn, position=_ruled(turn.position, usual, changes)) for turn in game.turns)
    if "jacoby" not in (*changes, *game.turns[0].position.rules_stated):
        taken, other = ("with", "--no-jacoby") if usual.jacoby else ("without", "--jacoby")
        said = f"A session with no Jacoby header is judged {taken} that rule. To change that, add {other}."
        found.warnings += [Fault(said)] * (Fault(said) not in found.warnings)
    return replace(game, turns=turns)


def _ruled(position: Position, usual: HouseRules, changes: Mapping[str, Any]) -> Position:
    """The settings fill in what the file leaves out, and the options come before both."""
    if position.score:
        return position
    rules = replace(position.rules_over(usual), **changes)
    if not rules.allows(position.cube.value):
        rules = replace(rules, cube_limit=position.rules.cube_limit)
    return replace(position, rules=rules)


def _chosen(players: Sequence[str], games: list[RecordedGame]) -> set[str]:
    counts = Counter(name or NO_NAME for game in games for name in game.names)
    known = set(map(_plain, counts))
    if unknown := [player for player in players if _plain(player) not in known]:
        names = [name for name, _ in counts.most_common(_NAMES_SHOWN)]
        more = f", and {len(counts) - len(names):,} who played less" if len(counts) > len(names) else ""
        cure = f"The players are: {', '.join(names)}{more}."
        raise CubecardsError(*(f"Nobody called '{player}' plays in these matches. {cure}" for player in unknown))
    return set(map(_plain, players))


def _plain(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split()) or NO_NAME

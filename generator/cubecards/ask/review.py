"""Which cube decisions in a pile of matches were wrong, and the answers to a list of positions."""

import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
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
_GAMES_FOR_A_WORKER, _POSITIONS_FOR_A_WORKER = 2, 6
"""Fewer do not pay for starting one."""
_NAMES_SHOWN = 40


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
    if material.games and not engine.installed():
        raise CubecardsError(f"Reviewing a match needs the engine: {INSTALL}")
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
    asked = list(dict.fromkeys(each.position for each in listed if not each.analysis))
    total = len(tasks) + len(asked)
    judged = on_cores(
        partial(_judge_game, found.table, min_loss),
        tasks,
        min(workers, len(tasks) // _GAMES_FOR_A_WORKER),
        lambda done, _: progress(done, total),
    )
    _add_games(found, tasks, judged)
    answers = on_cores(
        partial(_judge_position, found.table),
        asked,
        min(workers, sum(position.contact for position in asked) // _POSITIONS_FOR_A_WORKER),
        lambda done, _: progress(len(tasks) + done, total),
    )
    _add_listed(found, listed, dict(zip(asked, answers, strict=True)))
    if not (found.games or found.answers):
        raise CubecardsError(*found.warnings)
    return found


def _add_games(found: Review, tasks: list[_Task], judged: list[list[Choice] | Fault]) -> None:
    matches = set()
    for (game, sides), result in zip(tasks, judged, strict=True):
        if isinstance(result, Fault):
            found.warnings.append(result)
            continue
        matches.add((game.file, game.match_line))
        found.games += 1
        found.decisions += sum(
            (turn.side in sides) + bool(turn.reply and 1 - turn.side in sides) for turn in game.turns
        )
        found.choices += result
    found.matches = len(matches)
    found.choices.sort(key=lambda choice: -choice.loss)


def _add_listed(found: Review, listed: list[Listed], answers: dict[Position, Analysis | str]) -> None:
    for each in listed:
        answer = each.analysis or answers[each.position]
        if isinstance(answer, str):
            found.warnings.append(Fault(f"This position is left out. {answer}", each.file, each.line))
        else:
            found.answers.append(Answered(each, answer))


def _judge_game(table: EquityTable, min_loss: float, task: _Task) -> list[Choice] | Fault:
    game, sides = task
    turns = [turn for turn in game.turns if turn.side in sides or turn.reply]
    judged: dict[CubeTurn, Analysis] = {}
    try:
        for turn, rough in zip(turns, screen([turn.position for turn in turns], table), strict=True):
            if turn.doubled or _is_near(turn.position, rough):
                judged[turn] = analyse(_as_played(turn), table)
    except CubecardsError as error:
        return Fault(f"Game {game.number} is left out. {error.faults[0].message}", game.file, turns[0].line)
    return sorted(
        (choice for choice in choices(game, sides, judged) if choice.loss >= min_loss),
        key=lambda choice: (choice.turn.line, choice.turn.side),
    )


def _is_near(position: Position, rough: Analysis) -> bool:
    doubled, near = rough.decision.doubled, _NEAR_IN_A_BEAROFF if position.all_home else _NEAR
    return doubled is not None and doubled > rough.decision.no_double - near


def _as_played(turn: CubeTurn) -> Position:
    """A double with a dead cube has an answer only once it is offered."""
    position = turn.position
    dead = position.score and position.score.mine <= position.cube.value
    return replace(position, offer=Offer.DOUBLE) if dead else position


def _judge_position(table: EquityTable, position: Position) -> Analysis | str:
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

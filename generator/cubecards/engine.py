"""bgsage, the optional engine that judges positions with contact. No other module looks into it.

It plays to the Kazaross-XG2 table and knows no cube limit. Equities are scaled so that a pass is 1.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from typing import Any, NamedTuple

from cubecards.errors import CubecardsError
from cubecards.maths.analysis import Analysis
from cubecards.maths.cube import Decision, Owner
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.turn import after_beaver
from cubecards.maths.dice import Roll
from cubecards.maths.position import BAR, Checkers, Position, across, arranged

NAME = "bgsage"
PLIES = 3
JUDGE = f"{NAME}, {PLIES}-ply"
TABLE = "Kazaross-XG2"
LONGEST = 25
"""Past this many points away it reads 50%, with no error."""

Progress = Callable[[int, int], None]
"""Is told how much is done, and out of how much."""

_ONE_THREAD = ContextVar("one_thread", default=False)
_OWNERS = {Owner.CENTRE: "centered", Owner.ME: "player", Owner.OPPONENT: "opponent"}
_FREE_DOUBLE = 0.0001
"""Breaks a tie in favour of a double that risks nothing. Too small to show in three decimals."""


class NoEngine(CubecardsError):
    def __init__(self, *_: object) -> None:
        super().__init__(
            "A position with contact needs the engine: pip install 'cubecards[engine]', "
            "or give estimates in place of the position, such as --wins 70% --gammon-wins 15%."
        )


@dataclass(frozen=True)
class Rollout:
    """Its seed is fixed, so that the same question gets the same answer."""

    trials: int = 360
    turns: int = 7
    """A trial stops after so many turns, and its position is judged. With 0 it is played to the end."""
    plies: int = 1
    """The depth of the plays and cube decisions within a trial."""
    seed: int = 42
    careful: bool = False
    """Looks one ply deeper at what matters most: a trial's first play, its cube decisions and its last position."""


class Candidate(NamedTuple):
    """A way to play the dice, and the checkers that it leaves."""

    moves: tuple[tuple[int, int], ...]
    hits: tuple[int, ...]
    mine: Checkers
    theirs: Checkers


def installed() -> bool:
    """Does not import it."""
    return find_spec(NAME) is not None


@contextmanager
def one_thread() -> Iterator[None]:
    """For a caller that shares the cores out itself."""
    before = _ONE_THREAD.set(True)
    try:
        yield
    finally:
        _ONE_THREAD.reset(before)


def judge(position: Position, plies: int = PLIES) -> Analysis:
    """The cube decision before the roll."""
    check_score(position)
    return _analysis(position, _ask(_searcher(plies, _threads()), position), f"{NAME}, {plies}-ply")


def screen(positions: Sequence[Position]) -> list[Analysis]:
    """A rough look at many positions, hundreds of times faster than `judge`."""
    found: dict[int, Analysis] = {}
    for position in positions:
        check_score(position)
    for jacoby, beaver in {(each.rules.jacoby, each.rules.beavers) for each in positions}:
        batch = {n: p for n, p in enumerate(positions) if (p.rules.jacoby, p.rules.beavers) == (jacoby, beaver)}
        results = _bgsage().batch_cube_action(
            list(map(_question, batch.values())), n_threads=_threads(), jacoby=jacoby, beaver=beaver
        )
        for (number, position), result in zip(batch.items(), results, strict=True):
            found[number] = _analysis(position, result, f"{NAME}, 1-ply")
    return [found[number] for number in range(len(positions))]


def roll_out(position: Position, rollout: Rollout, progress: Progress | None = None) -> Analysis:
    from concurrent.futures import ThreadPoolExecutor

    check_score(position)
    depths: dict[str, Any] = {"decision_ply": rollout.plies}
    if rollout.careful:
        deeper = rollout.plies + 1
        depths = {"decision_ply": deeper, "truncation_ply": deeper, "late_ply": rollout.plies, "late_threshold": 1}
        depths |= dict.fromkeys(("cube", "cube_late"), _bgsage().TrialEvalConfig(ply=deeper))
    roller = _bgsage().BgBotAnalyzer(
        eval_level="rollout",
        n_trials=rollout.trials,
        truncation_depth=rollout.turns,
        seed=rollout.seed,
        parallel_threads=_threads(),
        **depths,
    )
    report = (lambda done, total, _: progress(done, total)) if progress else None
    # On a thread of its own, since Ctrl+C does not reach into compiled code.
    with ThreadPoolExecutor(1) as pool:
        try:
            result = pool.submit(_ask, roller, position, progress_callback=report).result()
        except KeyboardInterrupt:
            roller.cancel()
            raise
    return _analysis(position, result, f"{NAME}, rollout of {rollout.trials} trials")


def play(turns: Sequence[tuple[Position, Roll]]) -> list[Position]:
    """Each roll is played at 1-ply, for money. In the positions that come back, the other side is on roll."""
    asked = [{"board": _board(position), "die1": roll.high, "die2": roll.low} for position, roll in turns]
    results = _bgsage().batch_checker_play(asked, jacoby=False)
    return [_turned(result.moves[0].board if result.moves else result.board) for result in results]


def plays(position: Position, most: int = 4) -> list[Candidate]:
    """The likeliest plays of the dice that were rolled. A roll that cannot be played has one, with no moves."""
    assert position.dice
    check_score(position)
    high, low, rules, before = position.dice.high, position.dice.low, position.rules, _board(position)
    found = _searcher(2, _threads()).checker_play(
        **_question(position), die1=high, die2=low, jacoby=rules.jacoby, beaver=rules.beavers
    )
    candidates = []
    for after in [list(move.board) for move in found.moves[:most]] or [before]:
        orders = (position.dice.moves, position.dice.moves[::-1])
        moves = max((each for dice in orders for each in _ways(before, after, dice)), key=len)
        hits = tuple(point for point in range(1, BAR) if before[point] < 0 <= after[point])
        mine = [point for point in range(1, BAR + 1) for _ in range(after[point])]
        theirs = [across(point) for point in range(1, BAR) for _ in range(-after[point])] + [BAR] * after[0]
        candidates.append(Candidate(tuple(sorted(moves, reverse=True)), hits, arranged(mine), arranged(theirs)))
    return candidates


def _ways(board: list[int], goal: list[int], dice: Sequence[int]) -> Iterator[tuple[tuple[int, int], ...]]:
    """The moves that lead from one board to the other."""
    if board == goal:
        yield ()
    elif dice:
        for step in _bgsage().possible_single_die_moves(board, dice[0]):
            for rest in _ways(list(step["board"]), goal, dice[1:]):
                yield ((step["from"], max(step["from"] - dice[0], 0)), *rest)


def check_score(position: Position) -> None:
    if position.score and position.score.trailer_needs > LONGEST:
        raise CubecardsError(
            f"The engine's table stops at {LONGEST}-away, so it cannot judge a position with contact at "
            f"{position.score}. Give a shorter score, or estimates with --table computed."
        )


def _bgsage() -> Any:
    try:
        import bgsage
    except ImportError:
        raise NoEngine from None
    return bgsage


def _threads() -> int:
    return 1 if _ONE_THREAD.get() else min(os.cpu_count() or 1, 8)


@cache
def _searcher(plies: int, threads: int) -> Any:
    return _bgsage().BgBotAnalyzer(eval_level=f"{plies}ply", parallel_threads=threads)


def _board(position: Position) -> list[int]:
    """Points count from the roller's side, where the roller's checkers are positive. Both bars are positive."""
    board = [0] * (BAR + 1)
    for point in position.mine:
        board[point] += 1
    for point in position.theirs:
        board[across(point)] += 1 if point == BAR else -1
    return board


def _turned(board: list[int]) -> Position:
    mine = [point for point in range(1, BAR + 1) for _ in range(board[point])]
    theirs = [BAR] * board[0] + [across(point) for point in range(1, BAR) for _ in range(-board[point])]
    return Position(tuple(theirs), tuple(mine))


def _question(position: Position) -> dict[str, Any]:
    cube, score = position.cube, position.score
    question = {"board": _board(position), "cube_value": cube.value, "cube_owner": _OWNERS[cube.owner]}
    if score:
        question |= {"away1": score.mine, "away2": score.theirs, "is_crawford": score.crawford}
    return question


def _ask(analyzer: Any, position: Position, **more: Any) -> Any:
    # Both rules are on unless it is told otherwise.
    rules = position.rules
    return analyzer.cube_action(**_question(position), jacoby=rules.jacoby, beaver=rules.beavers, **more)


def _analysis(position: Position, result: Any, judged_by: str) -> Analysis:
    decision = _decision(position, result)
    errors = [result.equity_nd_se, None if decision.double_take is None else result.equity_dt_se]
    error = max((each for each in errors if each is not None), default=None)
    return Analysis(_chances(result.probs), decision, judged_by, error)


def _chances(probs: Any) -> Outcomes:
    """A rollout's estimates can stray a little outside what is possible."""

    def within(chance: float, most: float) -> float:
        return min(max(chance, 0.0), most)

    wins = within(probs.win, 1.0)
    won, lost = within(probs.gammon_win, wins), within(probs.gammon_loss, 1 - wins)
    return Outcomes(wins, won, lost, within(probs.backgammon_win, won), within(probs.backgammon_loss, lost))


def _decision(position: Position, result: Any) -> Decision:
    cube, score, held, taken = position.cube, position.score, result.equity_nd, result.equity_dt
    # It gives figures even for a cube that cannot be turned.
    dead = score is not None and (score.crawford or score.mine <= cube.value)
    if not position.offer and (dead or not cube.may_turn(position.rules)):
        return Decision(held)
    if score:
        if score.theirs <= cube.value and not dead and taken <= 1:
            held = min(held, taken - _FREE_DOUBLE)
        return Decision(held, taken, 1.0)
    if result.is_beaver:
        # It has put the beaver's value in place of the take's.
        taken /= 2
    beavered = after_beaver(2 * taken, 1.0) if position.rules.allows_beaver(cube.value) else None
    return Decision(held, taken, 1.0, beavered)

"""What a player did at a cube decision, and whether it was wrong."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum

from cubecards.maths.analysis import Analysis
from cubecards.maths.played import Played, loss
from cubecards.maths.record import CubeTurn, RecordedGame
from cubecards.maths.score import Score


class MistakeKind(Enum):
    MISSED_DOUBLE = Played.NO_DOUBLE
    WRONG_DOUBLE = Played.DOUBLE
    WRONG_TAKE = Played.TAKE
    WRONG_PASS = Played.PASS


@dataclass(frozen=True)
class Choice:
    """One player's part in a cube turn."""

    file: str
    game: int
    turn: CubeTurn
    player: str
    played: Played
    analysis: Analysis
    missed_on: tuple[int, ...] = ()
    """For a missed double, the moves running on which it was missed. This is the worst of them."""

    @property
    def beavered(self) -> bool:
        return self.played is Played.TAKE and self.turn.beavered

    @property
    def loss(self) -> float:
        decision = self.analysis.decision
        if self.beavered and decision.beavered is not None and decision.doubled is not None:
            return float(decision.beavered - decision.doubled)
        return loss(decision, self.played)

    @property
    def kind(self) -> MistakeKind:
        """If it is a mistake."""
        return MistakeKind(self.played)

    @property
    def score(self) -> Score | None:
        """From this player's side."""
        score = self.turn.position.score
        return score.flipped() if score and self.played in (Played.TAKE, Played.PASS) else score


def choices(game: RecordedGame, sides: tuple[int, ...], judged: Mapping[CubeTurn, Analysis]) -> Iterator[Choice]:
    """Every double, take, pass and missed double. A turn that is not `judged` was rightly no double."""
    for side in sides:
        missed: list[Choice] = []
        for turn in game.turns:
            played = turn.reply if turn.side != side else Played.DOUBLE if turn.doubled else Played.NO_DOUBLE
            choice = None
            if played and turn in judged:
                choice = Choice(game.file, game.number, turn, game.names[side], played, judged[turn])
            if choice and played is Played.NO_DOUBLE and choice.loss > 0:
                missed.append(choice)
            elif played:
                yield from _worst(missed)
                missed = []
                if choice and played is not Played.NO_DOUBLE:
                    yield choice
        yield from _worst(missed)


def _worst(run: list[Choice]) -> list[Choice]:
    moves = tuple(choice.turn.move for choice in run)
    return [replace(max(run, key=lambda choice: choice.loss), missed_on=moves)] if run else []

"""The drill of estimates: the pack's positions at any score, and others that no card prints."""

import zlib
from collections.abc import Iterator, Sequence
from functools import cache

from cubecards.ask.sets import Solved, solved_set
from cubecards.formats.positions import write_xgid
from cubecards.language import N_, _, content
from cubecards.maths.analysis import Analysis
from cubecards.maths.cube import Action, Decision
from cubecards.maths.cube.count import by_the_count
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.situation import Situation
from cubecards.maths.families import Family, family_of
from cubecards.maths.position import Position
from cubecards.maths.score import Score
from cubecards.project.practice import practice_positions
from cubecards.project.project import Project
from cubecards.project.sets import position_key
from cubecards.views.position_answer import REPLIES, replies, reply_labels
from cubecards.views.questions import Drill, Place, Question, score_key

ESTIMATES = "estimates"
FAMILIES = {
    Family.EARLY: N_("Early advantage"),
    Family.ONE_BACK: N_("One checker back"),
    Family.HOLDING: N_("Holding game"),
    Family.MUTUAL_HOLDING: N_("Mutual holding game"),
    Family.PRIMES: N_("Prime against prime"),
    Family.BLITZ: N_("Blitz"),
    Family.LOW_ANCHOR: N_("Low anchor"),
    Family.BACK_GAME: N_("Back game"),
    Family.LATE_HIT: N_("Late hit"),
}
_PACK_OFTEN = 2
_NOWHERE = Place("", "")


def estimates_drill(project: Project, pack: str) -> Drill:
    return Drill(
        _("Estimates from the board"),
        _("You are on roll. Estimate in percent of all games, then choose the action."),
        "",
        lambda: _questions(project, pack),
        choices=reply_labels(),
        subjects={"pack": _("The pack, at any score")} | {name: _(words) for name, words in FAMILIES.items()},
        kind=ESTIMATES,
    )


def _questions(project: Project, pack: str) -> Iterator[Question]:
    """The pack's come first, so that the others can name the nearest of them by its place."""
    table = project.table()

    @cache
    def has_window(score: Score | None, cube: int) -> bool:
        return by_the_count(Situation(table if score else None, score, cube), Outcomes(0.5)) is not None

    def can_ask(position: Position, score: Score | None, decision: Decision) -> bool:
        return decision.action is not Action.CANNOT_DOUBLE and has_window(score, position.cube.value)

    known = [
        solved
        for solved in solved_set(project, pack).positions
        if can_ask(solved.position, solved.position.score, solved.analysis.decision)
    ]
    families = [_family(solved) for solved in known]
    for solved, family in zip(known, families, strict=True):
        entry, printed_actions = solved.entry, solved.scores.actions()
        scores = {
            score_key(score): _marking(decision, printed_actions[score])
            for score, decision in solved.scores.decisions.items()
            if score and score != entry.position.score and can_ask(entry.position, score, decision)
        }
        link = f"positions/{pack}/index.html#p-{solved.number}"
        card = {"number": solved.number, "title": content(entry.title), "link": link}
        yield _question(entry.position, solved.analysis, (family, "pack"), _PACK_OFTEN, scores=scores, card=card)
    printed = {solved.entry.key for solved in known}
    for position, analysis in practice_positions():
        if position_key(position) not in printed:
            family = family_of(position)
            alike = [place for place, each in enumerate(families) if each is family]
            nearest = min(alike, key=lambda place: _distance(analysis, known[place].analysis), default=None)
            yield _question(position, analysis, (family,), 1, nearest=nearest)


def _question(
    position: Position, analysis: Analysis, subjects: tuple[str, ...], weight: int, **more: object
) -> Question:
    chances = analysis.chances
    board = {
        "id": write_xgid(position),
        "chances": [round(1000 * each) for each in (chances.wins, chances.gammon_wins, chances.gammon_losses)],
        "marking": _marking(analysis.decision),
        **more,
    }
    key = f"{zlib.crc32(position_key(position).encode()):08x}"
    return Question(
        key, _("What are your chances?"), "", None, _NOWHERE, weight=weight, subjects=subjects, more={"estimate": board}
    )


def _marking(decision: Decision, printed: Action | None = None) -> Sequence[int]:
    """The place of the right reply, and then what each reply costs, in thousandths. It follows a card's map."""
    priced = replies(decision)
    right = [reply.action is printed if printed in REPLIES else reply.right for reply in priced]
    return [right.index(True), *(round(1000 * reply.lost) for reply in priced)]


def _family(solved: Solved) -> Family:
    """The one that its card names, if we know it: one change can take a position over the border of another."""
    named = (family for family, words in FAMILIES.items() if words == solved.entry.family)
    return next(named, None) or family_of(solved.position)


def _distance(first: Analysis, second: Analysis) -> float:
    """How much a player who recalls the one has to adjust for the other."""
    one, other = first.chances, second.chances
    return abs(float(one.wins - other.wins)) + abs(float(one.gammon_wins - other.gammon_wins))

"""A review as text for a person, and as an object for a script."""

import math
from collections.abc import Sequence
from typing import Any

from cubecards.ask.keeping import USUAL_DECK, Kept
from cubecards.ask.review import NO_NAME, Answered, Review
from cubecards.formats.positions import write_xgid
from cubecards.maths.analysis import Method
from cubecards.maths.cube import Action, Owner
from cubecards.maths.mistakes import Choice, MistakeKind
from cubecards.maths.played import Played
from cubecards.maths.score import Score
from cubecards.project.project import Project
from cubecards.render.position_json import position_json
from cubecards.render.terminal.text import aligned, paragraphs
from cubecards.views.actions import ACTION_NAMES
from cubecards.views.figures import count, listed, number, percent, short
from cubecards.views.study import POCKET, Losses, cards_to_study, lessons_to_study, tallies

_KINDS = {
    MistakeKind.MISSED_DOUBLE: "Missed doubles",
    MistakeKind.WRONG_DOUBLE: "Wrong doubles",
    MistakeKind.WRONG_TAKE: "Wrong takes",
    MistakeKind.WRONG_PASS: "Wrong passes",
}
_ANSWERS = {Action.DOUBLE_TAKE: "take", Action.DOUBLE_PASS: "pass", Action.DOUBLE_BEAVER: "beaver"}
_SCORES_SHOWN, _TO_STUDY = 3, 3


def review_text(project: Project, review: Review, min_loss: float, worst: int | None) -> list[str]:
    choices, answers = _shown(review, worst)
    mistakes = _mistakes(review)
    hidden = len(review.choices) + len(review.answers) - len(choices) - len(answers)
    summed = " The sums count every error." * bool(mistakes)
    return paragraphs(
        _verdict(review, mistakes, min_loss) if review.games else [],
        _choices_text(choices),
        [line for each in answers for line in _answer_text(each)],
        [f"{hidden} more not shown.{summed}"] if hidden else [],
        *(_sums(mistakes) if mistakes else []),
        _study(project, mistakes) if mistakes else [],
    )


def kept_text(kept: Kept) -> list[str]:
    lines = []
    if kept.cut:
        lines.append(f"--save takes the worst {USUAL_DECK}. For another number, add --worst N.")
    if kept.no_decision:
        lines.append(f"Not saved: {count(kept.no_decision, 'position')} in which the cube cannot be turned.")
    if not (kept.added or kept.there_already):
        return [*lines, f"There is nothing to save, so {kept.file} is not written."]
    already = f" It had {kept.there_already} of those chosen already." if kept.there_already else ""
    return [
        *lines,
        f"Added {count(kept.added, 'position')} to {kept.file}, which now has {kept.total}.{already}",
        f"To print them: cubecards cards --positions {kept.name} --sheet a4 --out {kept.name}.pdf",
    ]


def review_json(project: Project, review: Review, worst: int | None, kept: Kept | None) -> dict[str, object]:
    choices, answers = _shown(review, worst)
    mistakes = _mistakes(review)
    kinds = {tally.key: tally for tally in tallies(mistakes, lambda mistake: [mistake.kind])}
    return {
        "decisions": review.decisions + len(review.answers),
        "matches": review.matches,
        "games": review.games,
        "positions": [
            *map(_choice_json, choices),
            *(position_json(at.position, found) | {"file": at.file, "line": at.line} for at, found in answers),
        ],
        "kinds": {kind.name.lower(): _tally_json(kinds.get(kind, Losses(kind, []))) for kind in MistakeKind},
        "scores": [
            {"mine": each.key and each.key.mine, "theirs": each.key and each.key.theirs, **_tally_json(each)}
            for each in _by_score(mistakes)
        ],
        "cards": [each.key._asdict() | _tally_json(each) for each in cards_to_study(project, mistakes)],
        "lessons": [{"name": each.key} | _tally_json(each) for each in lessons_to_study(project, mistakes)],
        "warnings": [vars(warning) for warning in review.warnings],
        "saved": kept and {name: getattr(kept, name) for name in ("file", "added", "there_already", "total")},
    }


def _shown(review: Review, worst: int | None) -> tuple[list[Choice], list[Answered]]:
    choices = review.choices[:worst]
    return choices, review.answers[: worst and worst - len(choices)]


def _mistakes(review: Review) -> list[Choice]:
    return [choice for choice in review.choices if choice.loss > 0]


def _by_score(mistakes: Sequence[Choice]) -> list[Losses[Score | None]]:
    return tallies(mistakes, lambda mistake: [mistake.score])


def _choice_json(choice: Choice) -> dict[str, object]:
    return position_json(choice.turn.position, choice.analysis, choice.played) | {
        "loss": choice.loss,
        "player": choice.player,
        "played_beaver": choice.beavered,
        "missed_on": choice.missed_on,
        "file": choice.file,
        "line": choice.turn.line,
        "game": choice.game,
        "move": choice.turn.move,
    }


def _tally_json(tally: Losses[Any]) -> dict[str, object]:
    return {"errors": len(tally.mistakes), "loss": tally.cost}


def _verdict(review: Review, mistakes: list[Choice], min_loss: float) -> list[str]:
    who = listed([name or NO_NAME for name in review.players]) if review.players else "The players"
    errors = count(len(mistakes), "cube error") if mistakes else "no cube error"
    size = f" of {short(min_loss, 4)} or more" if min_loss else ""
    cost = f", costing {number(math.fsum(each.loss for each in mistakes), 3)}" if mistakes else ""
    matches = f"{review.matches} match{'es' * (review.matches != 1)}"
    lines = [
        f"{who} made {errors}{size}{cost}.",
        f"Reviewed: {count(review.decisions, 'decision')} in {count(review.games, 'game')} of {matches}.",
    ]
    if review.choices:
        judges = {each.analysis.judged_by for each in review.choices if each.analysis.method is Method.ESTIMATE}
        how = f"estimates ({'; '.join(sorted(judges))}) unless marked exact" if judges else "exact"
        lines += [f"Costs are {how}.", "A passed double is worth 1. Each score is from that player's side."]
    return lines


def _choices_text(choices: list[Choice]) -> list[str]:
    width, lines = len(str(len(choices))), []
    for place, choice in enumerate(choices, 1):
        cube = choice.turn.position.cube.value
        terms = f"{_at(choice.score)}{f', cube on {cube}' * (cube > 1)}"
        exact = " Exact." * (choice.analysis.method is Method.EXACT)
        where = f"{choice.file}:{choice.turn.line}, game {choice.game}, move {choice.turn.move}"
        lines += [
            f"{place:>{width}}. {number(choice.loss, 3)}  {choice.player or NO_NAME} {_did(choice)}, {terms}.{exact}",
            f"{'':{width + 9}}{write_xgid(choice.turn.position)}  {where}",
        ]
    return lines


def _did(choice: Choice) -> str:
    decision = choice.analysis.decision
    double = "double" if choice.turn.position.cube.owner is Owner.CENTRE else "redouble"
    if choice.played is Played.NO_DOUBLE:
        running = f" on {len(choice.missed_on)} turns running" * (len(choice.missed_on) > 1)
        return f"missed a {double} (a {_ANSWERS[decision.answer]}){running}"
    if choice.played is Played.DOUBLE:
        wrongly = "when too good" if decision.action is Action.TOO_GOOD else "wrongly"
        return f"{double}d {wrongly if choice.loss else 'rightly'}"
    did = "beavered" if choice.beavered else "took" if choice.played is Played.TAKE else "passed"
    return f"{did} what was a {_ANSWERS[decision.answer]}" if choice.loss else f"{did} rightly"


def _answer_text(answered: Answered) -> list[str]:
    at, analysis = answered
    decision = analysis.decision
    equities = {"no double": decision.no_double, "take": decision.double_take, "pass": decision.double_pass}
    if decision.answer is Action.DOUBLE_BEAVER:
        equities["beaver"] = decision.beavered
    figures = ", ".join(f"{name} {number(value, 3, True)}" for name, value in equities.items() if value is not None)
    return [
        f"{at.file}:{at.line}: {ACTION_NAMES[decision.action].capitalize()}, {_at(at.position.score)}.",
        f"  Wins {percent(analysis.chances.wins)}%; {figures} ({analysis.judged_by})",
        f"  {write_xgid(at.position)}",
    ]


def _sums(mistakes: list[Choice]) -> list[list[str]]:
    def at_scores(tally: Losses[MistakeKind]) -> str:
        dearest = _by_score(tally.mistakes)[:_SCORES_SHOWN]
        return ", ".join(f"{_brief(each.key)} ({number(each.cost)})" for each in dearest)

    kinds = [
        (_KINDS[tally.key], *_cells(tally), at_scores(tally))
        for tally in tallies(mistakes, lambda mistake: [mistake.kind])
    ]
    by_score = _by_score(mistakes)
    scores = [(_score(each.key), each) for each in by_score[: 2 * _SCORES_SHOWN]]
    if rest := [mistake for each in by_score[len(scores) :] for mistake in each.mistakes]:
        scores.append(("the others", Losses(None, rest)))
    rows = [(name, *_cells(tally)) for name, tally in scores]
    return [
        aligned([("By kind", "Errors", "Cost", "Most at"), *kinds], left=1, last_left=True),
        aligned([("By score", "Errors", "Cost"), *rows], left=1),
    ]


def _study(project: Project, mistakes: list[Choice]) -> list[str]:
    rows = [("What to study", "Errors", "Cost", "In the built site")]
    for cards in cards_to_study(project, mistakes)[:_TO_STUDY]:
        name, title = cards.key
        whose = "The pocket deck's" if name == POCKET else "The"
        rows.append((f'{whose} card "{title}"', *_cells(cards), f"cards/{name}.pdf"))
    for lessons in lessons_to_study(project, mistakes)[:_TO_STUDY]:
        rows.append((f'The lesson "{project.page(lessons.key).title}"', *_cells(lessons), f"learn/{lessons.key}/"))
    return aligned(rows, left=1, last_left=True)


def _cells(tally: Losses[Any]) -> tuple[str, str]:
    return str(len(tally.mistakes)), number(tally.cost, 3)


def _score(score: Score | None) -> str:
    return str(score or "money")


def _at(score: Score | None) -> str:
    return f"at {score}" if score else "for money"


def _brief(score: Score | None) -> str:
    return f"{score.mine}a-{score.theirs}a" if score else "money"

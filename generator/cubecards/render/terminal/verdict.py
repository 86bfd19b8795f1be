"""A position's cube decision as text, for the player on roll or for the one who is `doubled`."""

from cubecards.ask.verdict import Obstacle, Verdict
from cubecards.maths.analysis import ScoreMap
from cubecards.maths.cube import Action, Decision, Owner
from cubecards.maths.cube.count import in_decimals
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.position import Offer
from cubecards.maths.rounding import Number
from cubecards.maths.score import Score
from cubecards.render.terminal.board import board_text
from cubecards.render.terminal.judge import judge_words
from cubecards.render.terminal.text import MORE, aligned, paragraphs
from cubecards.views.actions import ACTION_NAMES, verdict_words
from cubecards.views.count_words import read_at_words, too_good_working
from cubecards.views.cube_window import texts
from cubecards.views.figures import number, percent
from cubecards.views.house_rules import money_rules_words

_REPLIES = {Action.DOUBLE_TAKE: "take", Action.DOUBLE_BEAVER: "beaver", Action.DOUBLE_PASS: "pass"}
_LETTERS = {
    Action.NO_DOUBLE: "N",
    Action.DOUBLE_TAKE: "T",
    Action.DOUBLE_BEAVER: "B",
    Action.DOUBLE_PASS: "P",
    Action.TOO_GOOD: "G",
    Action.CANNOT_DOUBLE: "-",
}
_OBSTACLES = {
    Obstacle.CRAWFORD: "it is the Crawford game",
    Obstacle.OPPONENTS_CUBE: "{owner} the cube",
    Obstacle.DEAD_CUBE: "winning this game already wins the match",
    Obstacle.CUBE_LIMIT: "the cube is at its limit",
}
_SHOWN = 0.0005


def verdict_text(found: Verdict, doubled: bool, working: bool = False) -> list[str]:
    analysis, asked = found.analysis, found.situation
    judge = judge_words(analysis.judged_by, asked.table, asked.rules.cube_limit)
    if analysis.standard_error:
        judge[0] += f" The standard error of its equities is {number(analysis.standard_error, 3)}."
    return paragraphs(
        [_headline(found, doubled), _where(found, doubled), *_moment(found)],
        [board_text(found.given, "Your opponent", "You") if doubled else board_text(found.given)],
        [
            *_equities(analysis.decision, doubled),
            _chances(analysis.chances.flipped() if doubled else analysis.chances),
            *judge,
        ],
        _count(found, doubled, working),
        _map(found, found.scores, doubled) if found.scores else [],
    )


def _headline(found: Verdict, doubled: bool) -> str:
    decision = found.analysis.decision
    if found.obstacle:
        why = _OBSTACLES[found.obstacle].format(owner="you own" if doubled else "your opponent owns")
        return f"{'Your opponent' if doubled else 'You'} cannot double: {why}."
    reply, cost = _REPLIES[decision.answer], number(decision.doubler_margin, 3)
    if doubled:
        mistake = f" The double is a mistake, and costs your opponent {cost}." if decision.double_is_wrong else ""
        return f"{reply.capitalize()}.{mistake}"
    action = f"{verdict_words(decision.action)}."
    if decision.optional:
        return f"{action} Doubling and holding are worth the same."
    if found.given.offer and decision.double_is_wrong:
        return f"{action} Your double costs {cost}, and your opponent should {reply}."
    return action


def _where(found: Verdict, doubled: bool) -> str:
    cube, asked = found.given.cube, found.situation
    whose = "your" if (cube.owner is Owner.ME) != doubled else "your opponent's"
    held = f"the cube centred on {cube.value}" if cube.owner is Owner.CENTRE else f"{whose} cube on {cube.value}"
    if asked.score and asked.table:
        return f"At {asked.score.flipped() if doubled else asked.score}, with {held}, on {asked.table.title}."
    return f"For money, with {held}. {money_rules_words(asked.rules)}"


def _moment(found: Verdict) -> list[str]:
    dice, offer = found.given.dice, found.given.offer
    if dice:
        return [f"The ID has dice, {dice.high}-{dice.low}: this is the decision before the roll."]
    if offer in (Offer.BEAVER, Offer.RACCOON):
        return [f"The ID has a {offer} waiting: this is the double that came before it."]
    return ["The ID has a double waiting: this is that decision."] if offer else []


def _equities(decision: Decision, doubled: bool) -> list[str]:
    """For the one who asks. A beaver is shown only where it is the right reply."""
    if decision.doubled is None:
        return [f"  As it stands  {number(-decision.no_double if doubled else decision.no_double, 3, signed=True)}"]
    best = decision.answer if doubled else decision.best_choice
    rows = [
        (verdict_words(each), number(-value if doubled else value, 3, signed=True), "best" * (each is best))
        for each, value in decision.choices.items()
    ]
    return [f"  {line}" for line in aligned(rows, left=1, last_left=True)]


def _chances(chances: Outcomes) -> str:
    def side(games: Number, gammons: Number, backgammons: Number) -> str:
        worse = {"gammons": gammons, "backgammons": backgammons}
        shown = ", ".join(f"{name} {percent(chance)}%" for name, chance in worse.items() if chance >= _SHOWN)
        return f"{percent(games)}% ({shown or 'no gammons'})"

    won = side(chances.wins, chances.gammon_wins, chances.backgammon_wins)
    return f"You win {won} and lose {side(chances.losses, chances.gammon_losses, chances.backgammon_losses)}."


def _count(found: Verdict, doubled: bool, working: bool) -> list[str]:
    counted, chances, decision = found.counted, found.analysis.chances, found.analysis.decision
    if counted is None:
        return []
    card, count = texts(counted.window), number(100 * counted.count, 1)
    if working:
        count = (
            f"{percent(chances.wins)} + {card['my_gammon']} × {number(100 * chances.gammon_wins, 1)} − "
            f"{card['their_gammon']} × {number(100 * chances.gammon_losses, 1)} = {count}"
        )
    if doubled:
        says, right = "take" if counted.takes else "pass", _REPLIES[decision.answer]
        line = f"By the cards, your opponent's count is {count}, and you pass above {card['cash']}: {says}."
    else:
        says, right = ACTION_NAMES[counted.action], ACTION_NAMES[decision.action]
        window = f"a window of {card['double']} to {card['cash']}"
        if not counted.window.double:
            window = f"a window that is open up to {card['cash']}"
        line = f"By the cards, the count is {count}, against {window}: {says}."
    lines = [*read_at_words(counted.window), line]
    if working and not doubled:
        lines += too_good_working(counted.window, in_decimals(chances))
    if found.count_misleads(doubled):
        lines.append(f"The count disagrees here. It is only a short cut: the answer is {right}.")
    return lines if working else [*lines, MORE]


def _map(found: Verdict, scores: ScoreMap, doubled: bool) -> list[str]:
    needs = sorted({score.mine for score in scores.decisions if score})
    actions = scores.actions(found.situation.score)
    rows = [["", *(f"{theirs}a" for theirs in needs)]]
    for mine in needs:
        row = [Score(theirs, mine) if doubled else Score(mine, theirs) for theirs in needs]
        rows.append([f"{mine}a", *(_LETTERS[actions[score]] for score in row)])
    used = {actions[score] for score in actions if score}
    key = "; ".join(f"{letter} {ACTION_NAMES[action]}" for action, letter in _LETTERS.items() if action in used)
    assert found.table
    judge = judge_words(scores.judged_by, found.table, None) if scores.judged_by != found.analysis.judged_by else []
    return [
        f"At each score, on {found.table.title}. Rows: what you need. Columns: what your opponent needs.",
        *(f"  {line}" for line in aligned(rows, left=1)),
        f"{key}.",
        f"For money: {ACTION_NAMES[actions[None]]}. {money_rules_words(found.money_rules)}",
        *judge,
    ]

"""A position's cube decision as text, for the player on roll or for the one who is `doubled`."""

from cubecards.ask.verdict import Verdict
from cubecards.maths.analysis import ScoreMap
from cubecards.maths.cube import Action, Decision, HouseRules, Owner
from cubecards.maths.cube.count import in_decimals
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.position import Offer
from cubecards.maths.rounding import Number
from cubecards.maths.score import Score
from cubecards.render.terminal.board import board_text
from cubecards.render.terminal.judge import judge_words
from cubecards.render.terminal.text import aligned, paragraphs
from cubecards.views.actions import ACTION_NAMES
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
_SHOWN = 0.0005


def verdict_text(found: Verdict, doubled: bool) -> list[str]:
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
        _count(found, doubled),
        _map(found, found.scores, doubled) if found.scores else [],
    )


def _headline(found: Verdict, doubled: bool) -> str:
    decision = found.analysis.decision
    if decision.action is Action.CANNOT_DOUBLE:
        return f"{'Your opponent' if doubled else 'You'} cannot double: {_why_not(found, doubled)}."
    reply, cost = _REPLIES[decision.answer], number(decision.doubler_margin, 3)
    wrong = not (decision.action.doubles or _optional(decision))
    if doubled:
        mistake = f" The double is a mistake, and costs your opponent {cost}." if wrong else ""
        return f"{reply.capitalize()}.{mistake}"
    action = f"{ACTION_NAMES[decision.action].capitalize()}."
    if _optional(decision):
        return f"{action} Doubling and holding are worth the same."
    if found.given.offer and not decision.action.doubles:
        return f"{action} Your double costs {cost}, and your opponent should {reply}."
    return action


def _optional(decision: Decision) -> bool:
    """Holding is best, but by nothing that three decimals show."""
    return not decision.action.doubles and decision.doubler_margin < _SHOWN


def _why_not(found: Verdict, doubled: bool) -> str:
    score = found.given.score
    if score and score.crawford:
        return "it is the Crawford game"
    if not found.has_the_cube:
        return "you own the cube" if doubled else "your opponent owns the cube"
    return "winning this game already wins the match" if score else "the cube is at its limit"


def _where(found: Verdict, doubled: bool) -> str:
    cube, asked = found.given.cube, found.situation
    whose = "your" if (cube.owner is Owner.ME) != doubled else "your opponent's"
    held = f"the cube centred on {cube.value}" if cube.owner is Owner.CENTRE else f"{whose} cube on {cube.value}"
    if asked.score and asked.table:
        return f"At {asked.score.flipped() if doubled else asked.score}, with {held}, on {asked.table.title}."
    return f"For money, with {held}. {_rules(asked.rules)}"


def _rules(rules: HouseRules) -> str:
    return money_rules_words(rules)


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
    beavered = decision.beavered if decision.answer is Action.DOUBLE_BEAVER else None
    values = {
        Action.NO_DOUBLE: decision.no_double,
        Action.DOUBLE_TAKE: decision.double_take,
        Action.DOUBLE_BEAVER: beavered,
        Action.DOUBLE_PASS: decision.double_pass,
    }
    best = decision.answer if doubled or decision.action.doubles else Action.NO_DOUBLE
    rows = [
        (ACTION_NAMES[each].capitalize(), number(-value if doubled else value, 3, signed=True), "best" * (each is best))
        for each, value in values.items()
        if value is not None
    ]
    return [f"  {line}" for line in aligned(rows, left=1, last_left=True)]


def _chances(chances: Outcomes) -> str:
    def side(games: Number, gammons: Number, backgammons: Number) -> str:
        worse = {"gammons": gammons, "backgammons": backgammons}
        shown = ", ".join(f"{name} {percent(chance)}%" for name, chance in worse.items() if chance >= _SHOWN)
        return f"{percent(games)}% ({shown or 'no gammons'})"

    won = side(chances.wins, chances.gammon_wins, chances.backgammon_wins)
    return f"You win {won} and lose {side(chances.losses, chances.gammon_losses, chances.backgammon_losses)}."


def _count(found: Verdict, doubled: bool) -> list[str]:
    counted, chances, decision = found.counted, found.analysis.chances, found.analysis.decision
    if counted is None:
        return []
    card = texts(counted.window)
    working = (
        f"{percent(chances.wins)} + {card['my_gammon']} × {number(100 * chances.gammon_wins, 1)} − "
        f"{card['their_gammon']} × {number(100 * chances.gammon_losses, 1)} = {number(100 * counted.count, 1)}"
    )
    if doubled:
        takes = counted.count <= counted.window.cash
        says, right, agrees = "take" if takes else "pass", _REPLIES[decision.answer], takes == decision.taken
        line = f"By the cards, your opponent's count is {working}, and you pass above {card['cash']}: {says}."
    else:
        says, right = ACTION_NAMES[counted.action], ACTION_NAMES[decision.action]
        agrees = counted.action is decision.action or (_optional(decision) and counted.action is decision.answer)
        window = f"a window of {card['double']} to {card['cash']}"
        if not counted.window.double:
            window = f"a window that is open up to {card['cash']}"
        line = f"By the cards, the count is {working}, against {window}: {says}."
    too_good = [] if doubled else too_good_working(counted.window, in_decimals(chances))
    disagrees = [] if agrees else [f"The count disagrees here. It is only a short cut: the answer is {right}."]
    return [*read_at_words(counted.window), line, *too_good, *disagrees]


def _map(found: Verdict, scores: ScoreMap, doubled: bool) -> list[str]:
    needs = sorted({score.mine for score in scores.decisions if score})
    actions = {score: decision.action for score, decision in scores.decisions.items()}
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
        f"For money: {ACTION_NAMES[actions[None]]}. {_rules(found.money_rules)}",
        *judge,
    ]

"""A settlement in words: who pays whom, the cube action, and the working."""

from fractions import Fraction
from typing import NamedTuple

from cubecards.language import N_, _, ngettext, pgettext
from cubecards.maths.bearoff import Play
from cubecards.maths.cube import Action, Owner
from cubecards.maths.dice import ROLLS
from cubecards.maths.position import BAR, Offer, Position
from cubecards.maths.rounding import Number, rounded
from cubecards.maths.settling.payment import HALF_POINT
from cubecards.maths.settling.settlement import LastRoll, Settlement
from cubecards.reasons import Reason
from cubecards.views.figures import exact, money, number, percent, short, with_percent_sign

_READABLE_DENOMINATOR = ROLLS**3
_MOST_PLAYS = 5
_ANSWERS = {Action.DOUBLE_TAKE: "take", Action.DOUBLE_PASS: "pass", Action.DOUBLE_BEAVER: "beaver"}
# Each pair is for a centred cube, and for one that is owned.
_ADVICE = {
    "take": (N_("Double, and your opponent should take."), N_("Redouble, and your opponent should take.")),
    "pass": (N_("Double, and your opponent should pass."), N_("Redouble, and your opponent should pass.")),
    "beaver": (N_("Double, and your opponent should beaver."), N_("Redouble, and your opponent should beaver.")),
    "either": (
        N_("Double, and your opponent may take or pass: the two are equal."),
        N_("Redouble, and your opponent may take or pass: the two are equal."),
    ),
    "hold": (N_("No double: leave the cube where it is."), N_("No redouble: leave the cube where it is.")),
    "hold_or_turn": (
        N_("No double: leave the cube where it is; turning it is worth the same."),
        N_("No redouble: leave the cube where it is; turning it is worth the same."),
    ),
    "too_good": (
        N_("Too good to double: play on for the gammon."),
        N_("Too good to redouble: play on for the gammon."),
    ),
    "mistake": (N_("The double was a mistake."), N_("The redouble was a mistake.")),
}
_ROWS = {
    "hold": (N_("No double"), N_("No redouble")),
    "take": (N_("Double, take"), N_("Redouble, take")),
    "beaver": (N_("Double, beaver"), N_("Redouble, beaver")),
    "pass": (N_("Double, pass"), N_("Redouble, pass")),
}
_REPLIES = {
    Offer.DOUBLE: {
        "take": N_("Your opponent should take."),
        "pass": N_("Your opponent should pass."),
        "beaver": N_("Your opponent should beaver."),
        "beaver_passed": N_("Your opponent should beaver, and you should pass that."),
        "either": N_("Your opponent may take or pass: the two are equal."),
    },
    Offer.BEAVER: {
        "take": N_("You should take the beaver."),
        "pass": N_("You should pass the beaver."),
        "either": N_("You may take or pass the beaver: the two are equal."),
    },
    Offer.RACCOON: {
        "take": N_("Your opponent should take the raccoon."),
        "pass": N_("Your opponent should pass the raccoon."),
        "either": N_("Your opponent may take or pass the raccoon: the two are equal."),
    },
}
_REPLY_ROWS = {
    Offer.BEAVER: (N_("Take the beaver"), N_("Pass the beaver")),
    Offer.RACCOON: (N_("Take the raccoon"), N_("Pass the raccoon")),
}


class Terms(NamedTuple):
    """How the players pay."""

    stake: Fraction | None = None
    currency: str = ""
    whole_points: bool = False

    @property
    def step(self) -> Fraction:
        """Between the two amounts of a throw."""
        return Fraction(1) if self.whole_points else HALF_POINT


def headline(settlement: Settlement, terms: Terms) -> str:
    value = settlement.value
    if settlement.table:
        return _("Your chance of winning the match is {chance}%.", chance=percent(value, 1 if settlement.doubt else 2))
    owed = _owed(settlement) * (terms.stake or 1)
    if not rounded(owed, 2):
        return _("Nobody pays: the game is all but even.") if value else _("Nobody pays: the game is even.")
    amount = money(owed, terms.currency) if terms.stake else _points(owed)
    if value > 0:
        # Translators: {amount} is money, or points with their unit, such as “0.56 points”.
        return _("Your opponent pays you {amount}.", amount=amount)
    return _("You pay your opponent {amount}.", amount=amount)


def worth_words(settlement: Settlement) -> str:
    """The value in full, where a headline in points does not already give it."""
    if settlement.table or settlement.doubt or settlement.value == rounded(settlement.value, 2):
        return ""
    if settlement.value > 0:
        # Translators: {points} has its unit, such as “5/9 = 0.5556 points”.
        return _("The game is worth {points} to you.", points=points_owed(settlement))
    return _("The game is worth {points} to your opponent.", points=points_owed(settlement))


def points_owed(settlement: Settlement) -> str:
    """To as many places as are known, after the fraction if that can be read."""
    value = _owed(settlement)
    if settlement.doubt:
        return _points(value)
    readable = isinstance(value, Fraction) and 1 < value.denominator <= _READABLE_DENOMINATOR
    return f"{exact(Fraction(value))} = {_points(value, 4)}" if readable else _points(value, 4)


def action_sentence(settlement: Settlement) -> str:
    decision, owned = settlement.decision, settlement.cube.owner is not Owner.CENTRE
    if settlement.plays and not settlement.plays[0].moves:
        # That takes contact, which only the command can judge.
        return "You cannot move. The dice are rolled, so it is too late to double."
    if settlement.plays:
        # Translators: a checker that is borne off, in a play such as 5/off 2/1.
        play = play_notation(settlement.plays[0], pgettext("in a play", "off"))
        return _("Play {play}. The dice are rolled, so it is too late to double.", play=play)
    if settlement.offer and settlement.accepted is not None:
        answer = "take" if settlement.value == settlement.accepted else "pass"
        return _(_REPLIES[settlement.offer]["either" if settlement.accepted == settlement.refused else answer])
    if decision.doubled is None:
        return _why_no_double(settlement)
    either = decision.take_and_pass_tie and decision.answer is Action.DOUBLE_TAKE
    answer = "either" if either else _ANSWERS[decision.answer]
    if settlement.offer:
        passed = decision.answer is Action.DOUBLE_BEAVER and _beaver_passed(settlement)
        reply = _(_REPLIES[Offer.DOUBLE]["beaver_passed" if passed else answer])
        return f"{reply} {_(_ADVICE['mistake'][owned])}" if decision.no_double > decision.doubled else reply
    if decision.action is Action.TOO_GOOD:
        return _(_ADVICE["too_good"][owned])
    if decision.action is Action.NO_DOUBLE:
        return _(_ADVICE["hold_or_turn" if decision.no_double == decision.doubled else "hold"][owned])
    return _(_ADVICE[answer][owned])


def choices_title(settlement: Settlement) -> str:
    return _("Your chance in the match") if settlement.table else _("Points for you, on roll")


def choices(settlement: Settlement, sums: bool = True) -> list[tuple[str, str, str]]:
    """Each thing that can happen now: its name, its value for you, and any remark or sum."""

    def figure(value: Number) -> str:
        if settlement.table:
            return with_percent_sign(percent(value, 2 if settlement.doubt else 3))
        places = 3 if settlement.doubt else 4
        return number(value, places if isinstance(settlement.game, Position) else 2, signed=True)

    def worked(times: int) -> str:
        return _formula(settlement, times * settlement.cube.value, times > 1) if sums else ""

    if settlement.plays and settlement.plays[0].moves:
        return [(play_notation(play), figure(play.value), "") for play in settlement.plays[:_MOST_PLAYS]]
    if settlement.offer and settlement.accepted is not None:
        take, drop = _REPLY_ROWS[settlement.offer]
        return [(_(take), figure(settlement.accepted), ""), (_(drop), figure(settlement.refused), "")]
    decision, owned = settlement.decision, settlement.cube.owner is not Owner.CENTRE
    rows = [
        (N_("As it stands") if decision.doubled is None else _ROWS["hold"][owned], decision.no_double, worked(1)),
        (_ROWS["take"][owned], decision.double_take, worked(2)),
        (_ROWS["beaver"][owned], settlement.beavered, _beaver_remark(settlement) or worked(4)),
        (_ROWS["pass"][owned], decision.double_pass, ""),
    ]
    return [(_(name), figure(value), working) for name, value, working in rows if value is not None]


def play_notation(play: Play, off: str = "off") -> str:
    """As programs write it, and as JSON gives it."""
    ends = [end for _start, end in play.moves]
    return " ".join(
        f"{'bar' if start == BAR else start}/{end or off}{'*' * (end in play.hits and end not in ends[:number])}"
        for number, (start, end) in enumerate(play.moves)
    )


def _beaver_passed(settlement: Settlement) -> bool:
    return settlement.beavered == -2 * settlement.cube.value


def _beaver_remark(settlement: Settlement) -> str:
    if settlement.decision.beavered is not None:
        # Translators: this and the next two are small remarks beside the row “Double, beaver”.
        return _("you pass the beaver") if _beaver_passed(settlement) else ""
    return _("if beavers were allowed, you would pass") if _beaver_passed(settlement) else _("if beavers were allowed")


def _owed(settlement: Settlement) -> Number:
    return max(settlement.value, -settlement.value)


def _points(value: Number, places: int = 2) -> str:
    if value == int(value):
        return ngettext("{n} point", "{n} points", int(value))
    return _(
        "{figure} points", figure=short(value, places) if value == rounded(value, places) else number(value, places)
    )


def _why_no_double(settlement: Settlement) -> str:
    game, score = settlement.game, settlement.score
    if score and score.crawford:
        return _(Reason.CRAWFORD.value)
    if settlement.cube.owner is Owner.OPPONENT:
        return _("You cannot double: your opponent owns the cube.")
    if score:
        return _(Reason.DEAD_FOR_ME.value)
    if isinstance(game, LastRoll) and game.kind.owner is Owner.ME:
        return _("There is no double before this roll: the cash after a hit is already counted.")
    return _("You cannot double: the cube is at its limit.")


def _formula(settlement: Settlement, cube: int, turned: bool) -> str:
    game = settlement.game
    if not isinstance(game, LastRoll):
        return ""
    counted = turned or settlement.cube.gammons_count(settlement.rules)
    win, loss = (f"{times} × " if counted and times > 1 else "" for times in (game.kind.win, game.kind.loss))
    return f"{cube} × ({win}{game.wins} − {loss}{ROLLS - game.wins}) ÷ {ROLLS}"

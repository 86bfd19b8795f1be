"""A chouette as text: who pays what and for which game or, if asked, the accounts and the throws too."""

from fractions import Fraction

from cubecards.maths.analysis import Method
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.dice import ROLLS
from cubecards.maths.position import Position
from cubecards.maths.settling.chouette import Account, Chouette
from cubecards.maths.settling.fracture import Scenario
from cubecards.maths.settling.last_shot import LastShot
from cubecards.maths.settling.settlement import Agreed, LastRoll, Pips, Settlement
from cubecards.render.terminal.board import board_text
from cubecards.render.terminal.judge import settlement_judge
from cubecards.render.terminal.text import aligned, paragraphs
from cubecards.views.actions import action_words
from cubecards.views.chouette import doubt_words, holder_words, throws, unturned, who_pays
from cubecards.views.figures import count, number, percent, short
from cubecards.views.house_rules import money_rules_words
from cubecards.views.last_roll import worded
from cubecards.views.payment import throw_heading
from cubecards.views.settling import Terms
from cubecards.views.situation import assumptions


def chouette_text(chouette: Chouette, terms: Terms, working: bool = False) -> list[str]:
    sides = ("The box", "The team") if chouette.box_on_roll else ("The team", "The box")
    board = [board_text(found.game, *sides) for found in chouette.settlements[:1] if isinstance(found.game, Position)]
    judges = dict.fromkeys(line for found in chouette.settlements for line in settlement_judge(found))
    game = [*_game_lines(chouette, sides[0], working), *judges]
    if terms.whole_points:
        game.append("Each account is rounded to a whole point.")
    paid = [*who_pays(chouette, terms), *unturned(chouette)]
    if not working:
        more = "Add --working for each account, and for a throw of the dice that settles its fraction."
        return paragraphs(paid, [*game, more], board)
    thrown = throws(chouette, terms)
    heading = "To be fair on average instead, throw two dice for each." if terms.whole_points else throw_heading(terms)
    accounts = aligned(_account_rows(chouette, terms), left=3)
    return paragraphs(paid, accounts, game, [heading, *thrown] if thrown else [], board)


def _account_rows(chouette: Chouette, terms: Terms) -> list[list[str]]:
    """With the headings first, and the box and the sum last."""

    def row(account: Account) -> list[str]:
        player, settlement = account.player, account.settlement
        action = action_words(settlement.decision) if settlement and not isinstance(settlement.game, Agreed) else ""
        return [player.name, holder_words(chouette, player), action]

    rows = [
        ["", "Cube", f"{'Box' if chouette.box_on_roll else 'Team'} on roll"],
        *map(row, chouette.accounts),
        *([name, "", ""] for name in (*chouette.box, "Sum")),
    ]
    columns = [("Points", Fraction(1), 0 if terms.whole_points else 2)]
    if terms.stake:
        columns.append(("Amount", terms.stake, 2))
    for heading, stake, places in columns:
        players, box = chouette.payments(stake, terms.whole_points)
        figures = [number(value, places, signed=True) for value in (*players, *box, sum(players + box, Fraction(0)))]
        rows = [[*row, figure] for row, figure in zip(rows, [heading, *figures], strict=True)]
    return rows


def _game_lines(chouette: Chouette, roller: str, working: bool) -> list[str]:
    """What was settled, so that a slip in the question shows."""
    if not chouette.settlements:
        return []
    first = chouette.settlements[0]
    lines = [_game(first, roller), *assumptions(first), *doubt_words(chouette)]
    if isinstance(first.game, Position):
        if first.method is Method.EXACT and not doubt_words(chouette):
            lines.append("These figures are exact.")
        if working:
            lines.append("Each player’s own cube is valued as a game of its own.")
    return lines if isinstance(first.game, Agreed) else [*lines, money_rules_words(first.rules)]


def _game(settlement: Settlement, roller: str) -> str:
    wins = percent(settlement.win_chance or 0)
    match settlement.game:
        case LastRoll(kind, rolls):
            return (
                f"{roller} is on roll, with {count(rolls, 'winning roll')} of {ROLLS} ({worded(kind).title.lower()})."
            )
        case LastShot(hitters, off):
            return f"{roller} has the last shot: {hitters} of {ROLLS} hit, against {count(off, 'checker')} off."
        case Position(mine, theirs, dice=dice):
            turn = f"has rolled {dice.high}-{dice.low}" if dice else "is on roll"
            return f"{roller} {turn}, with {count(sum(mine), 'pip')} against {sum(theirs)}, and wins {wins}% of games."
        case Pips(mine, theirs):
            return f"{roller} is on roll, with {count(mine, 'pip')} against {theirs}, and wins about {wins}% of games."
        case Outcomes(gammon_wins=won, gammon_losses=lost):
            gammons = f", {percent(won)}% with a gammon, and is gammoned in {percent(lost)}%" if won or lost else ""
            return f"Understood as a chance: {roller.lower()} is on roll, and wins {wins}% of games{gammons}."
        case Scenario(title=title):
            return f"{roller} is on roll in “{title}”. The accounts are as good as its estimates."
        case Agreed(value):
            return f"{roller} is agreed to be worth {short(value, 4)} for each point on the cube, which is not turned."

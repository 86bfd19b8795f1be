"""A settlement or a chouette, as text for a person and as an object for a script."""

from collections.abc import Sequence
from fractions import Fraction

from cubecards.formats.positions import read_position, write_xgid
from cubecards.maths.cube import Owner
from cubecards.maths.dice import ways
from cubecards.maths.position import Position
from cubecards.maths.settling.chouette import Account, Chouette, Holder
from cubecards.maths.settling.fracture import Scenario
from cubecards.maths.settling.payment import throw_for
from cubecards.maths.settling.settlement import LastRoll, Settlement
from cubecards.render.terminal.board import board_text
from cubecards.render.terminal.text import aligned, grid_text
from cubecards.views import settling
from cubecards.views.figures import count, money, number
from cubecards.views.fracture import working_grids
from cubecards.views.last_roll import action_words, house_rules_words
from cubecards.views.settling import Terms

_IF_OWNED = {Owner.ME: "If you own the cube", Owner.OPPONENT: "If your opponent owns the cube"}


def settlement_text(settlement: Settlement, terms: Terms) -> list[str]:
    return _paragraphs(*_answer(settlement, terms), *_evidence(settlement))


def either_owner_text(settlements: Sequence[Settlement], terms: Terms) -> list[str]:
    """The same game with the cube on each side, for someone who did not say who owns it."""
    headings = [_IF_OWNED[settlement.cube.owner] for settlement in settlements]
    headlines = [settling.headline(settlement, terms) for settlement in settlements]
    paragraphs = [[f"{if_}, {line[0].lower()}{line[1:]}" for if_, line in zip(headings, headlines, strict=True)]]
    for heading, settlement in zip(headings, settlements, strict=True):
        first, *rest = _answer(settlement, terms)
        body = [f"  {line}".rstrip() for line in _paragraphs(first[1:], *rest)]
        paragraphs.append([f"{heading} (--owner {settlement.cube.owner}):", *body])
    return _paragraphs(*paragraphs, *_evidence(settlements[0]))


def settlement_json(settlement: Settlement, terms: Terms) -> dict[str, object]:
    decision, game = settlement.decision, settlement.game
    answer: dict[str, object] = {
        "match_equity" if settlement.table else "points": settlement.value,
        "exact": None if settlement.exact is None else str(settlement.exact),
        "no_double": decision.no_double,
        "double_take": decision.double_take,
        "double_pass": decision.double_pass,
        "beavered": settlement.beavered,
        "action": settlement.action,
        "take_and_pass_tie": decision.take_and_pass_tie,
        "win_chance": settlement.win_chance,
        "cube": settlement.cube.value,
        "owner": settlement.cube.owner,
    }
    if isinstance(game, Position):
        answer |= {
            "on_roll": game.seat,
            "pending": game.offer,
            "play": settling.play_words(settlement.plays[0]) if settlement.plays else None,
            "xgid": write_xgid(game),
        }
    if settlement.table:
        return answer | {"table": settlement.table.name}
    throw = throw_for(settlement.value, terms.step)
    sign = 1 if settlement.value > 0 else -1
    return answer | {
        "amount": terms.stake and settlement.value * terms.stake,
        "throw": throw
        and {
            "condition": throw.condition,
            "rolls": ways(throw.rolls),
            "if_met": sign * throw.if_met,
            "otherwise": sign * throw.otherwise,
            "average": sign * throw.average,
        },
    }


def chouette_text(chouette: Chouette, terms: Terms) -> list[str]:
    def amount(value: Fraction) -> str:
        return money(value, terms.currency) if terms.stake else f"{number(value)} points"

    box = chouette.box
    *payments, net = chouette.payments(terms.stake or Fraction(1))
    sentences = []
    for account, paid in zip(chouette.accounts, payments, strict=True):
        payer, payee = (box, account.player.name) if paid > 0 else (account.player.name, box)
        sentences.append(f"{payer} pays {payee} {amount(abs(paid))}" if paid else f"{payer} and {payee} are even")
    sentences.append(
        f"In all, {box} {'wins' if net > 0 else 'loses'} {amount(abs(net))}" if net else f"In all, {box} is even"
    )

    rows = [
        ["", "Cube", f"{'Box' if chouette.box_on_roll else 'Team'} on roll"],
        *([a.player.name, _cube_words(a, box), action_words(a.settlement.decision)] for a in chouette.accounts),
        [box, "", ""],
        ["Sum", "", ""],
    ]
    columns = {"Points": Fraction(1), **({"Amount": terms.stake} if terms.stake else {})}
    for heading, stake in columns.items():
        values = chouette.payments(stake)
        figures = [number(value, signed=True) for value in (*values, sum(values, Fraction(0)))]
        rows = [[*row, figure] for row, figure in zip(rows, [heading, *figures], strict=True)]

    first = chouette.accounts[0].settlement
    roller, other = ("The box", "The team") if chouette.box_on_roll else ("The team", "The box")
    if isinstance(first.game, LastRoll):
        kind = first.game.kind.title.lower()
        game = [f"{roller} is on roll, with {count(first.game.wins, 'winning roll')} of 36 ({kind})."]
    else:
        assert isinstance(first.game, Position)
        dice = first.game.dice
        game = [
            f"{roller} {f'has rolled {dice.high}-{dice.low}' if dice else 'is on roll'}. "
            "Each player’s own cube is valued as a game of its own.",
            "",
            board_text(first.game, roller, other),
        ]
    sentences = [sentence.removesuffix(".") + "." for sentence in sentences]
    return _paragraphs(sentences, aligned(rows, left=3), game, [house_rules_words(first.rules)])


def chouette_json(chouette: Chouette, terms: Terms) -> dict[str, object]:
    amounts = chouette.payments(terms.stake) if terms.stake else [None] * (len(chouette.accounts) + 1)
    players = [
        {
            "name": account.player.name,
            "points": account.points,
            "amount": amount,
            "cube": account.player.cube,
            "owner": account.player.holder,
            "action": account.settlement.action,
        }
        for account, amount in zip(chouette.accounts, amounts[:-1], strict=True)
    ]
    return {
        "on_roll": "box" if chouette.box_on_roll else "team",
        "box": {"name": chouette.box, "points": chouette.box_points, "amount": amounts[-1]},
        "players": players,
    }


def _cube_words(account: Account, box: str) -> str:
    player = account.player
    holders = {Holder.PLAYER: f"with {player.name}", Holder.BOX: f"with {box}", Holder.CENTRE: "centred"}
    return f"{player.cube} {holders[player.holder]}"


def _answer(settlement: Settlement, terms: Terms) -> list[list[str]]:
    verdict = settling.worth_words(settlement, terms), settling.action_sentence(settlement)
    return [
        [settling.headline(settlement, terms), *filter(None, verdict)],
        settling.situation(settlement),
        [f"  {line}" for line in aligned(settling.choices(settlement), left=1, last_left=True)],
        settling.throw_words(settlement, terms),
    ]


def _evidence(settlement: Settlement) -> list[list[str]]:
    game = settlement.game
    if isinstance(game, Scenario):
        board = [board_text(read_position(game.position))] if game.position else []
        return [board, *map(grid_text, working_grids(game, settlement.rules)), [game.credit]]
    return [[board_text(game)]] if isinstance(game, Position) else []


def _paragraphs(*paragraphs: list[str]) -> list[str]:
    return [line for paragraph in paragraphs if any(paragraph) for line in ("", *paragraph)][1:]

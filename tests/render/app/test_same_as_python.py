"""The settlement calculators give Python's figures and words, over a seeded spread of inputs."""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import chain, repeat
from random import Random

import pytest
from playwright.sync_api import expect

from browsing import answers
from bundled import PROJECT
from cubecards.errors import CubecardsError
from cubecards.formats.positions import read_position, write_xgid
from cubecards.formats.positions.typed import read_stake
from cubecards.language import _, speaking
from cubecards.maths.bearoff import Play, every_side
from cubecards.maths.bearoff.estimate import estimate
from cubecards.maths.cube import Cube, Decision, HouseRules, Owner
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.dice import ALL_ROLLS
from cubecards.maths.position import Offer, Position, Seat, arranged
from cubecards.maths.score import Score
from cubecards.maths.settling.estimates import settle_estimates, settle_last_shot, settle_pips
from cubecards.maths.settling.fracture import Branch, Games, Scenario
from cubecards.maths.settling.last_roll import KINDS
from cubecards.maths.settling.last_shot import LastShot
from cubecards.maths.settling.races import settle_position
from cubecards.maths.settling.settlement import Pips, settle_last_roll, settle_scenario
from cubecards.project.project import Project
from cubecards.views import settling, situation
from cubecards.views.figures import short
from cubecards.views.house_rules import cubes_in_play
from cubecards.views.payment import throw_words
from cubecards.views.race import count_words
from gnubg_id import write_gnubg_id
from pseudo import spelled_out
from spelled import said, spell_out

# Some of these put the amount on an exact half cent.
STAKES = ("", "1", "0.03", "0.09", "0.001", "2,5", "0.45", "1000000", "7.77", "€5", "2 kr")
TABLE = PROJECT.table("kazaross-xg2")


def agrees(shown, settlement, terms, where):
    """Every message of the answer and of the working, in order and with its gaps."""
    answer, working = said(shown["answer"]["text"]), said(shown["working"]["text"])
    if settlement.plays:
        # Of equal plays the page may name another, in another order.
        play = named_play(shown["answer"]["text"], settlement)
        settlement = replace(settlement, plays=(play,))
    with speaking(spelled_out()):
        assert answer == said(*answer_words(settlement, terms)), where
        rows = [[name, note, figure] for name, figure, note in settling.choices(replace(settlement, plays=()), False)]
        told = [
            *(count_words(settlement.game) if isinstance(settlement.game, Position) else []),
            *situation.game_words(settlement),
            *situation.gammon_words(settlement),
            *situation.assumptions(settlement),
            *situation.score_words(settlement),
            situation.cube_sentence(settlement),
        ]
        if isinstance(settlement.game, Scenario):
            # The worksheet's own table comes first, and it gives each value as a fraction too.
            assert [said(row[0], row[-1]) for row in shown["working"]["rows"][-len(rows) :]] == [
                said(*row) for row in rows
            ], where
            [last_figure, *ending] = working[-len(said(*told)) - 1 :]
            assert ending == said(*told) and isinstance(last_figure, str), where
        else:
            throw = [] if settlement.table else throw_words(settlement.value, terms)[:2]
            assert working == said(*throw, settling.choices_title(settlement), *chain(*rows), *told), where


def answer_words(settlement, terms):
    action, method = [settling.action_sentence(settlement)], situation.method_words(settlement)
    if settlement.decision.double_gains and not (settlement.table or settlement.offer):
        held = replace(settlement, decision=Decision(settlement.decision.no_double))
        action = [_("Turn the cube first."), *action, _("That is with the cube turned."), without_the_turn(held, terms)]
    if isinstance(settlement.game, Scenario):
        method = _("The value is as good as your estimates.")
    return [settling.headline(settlement, terms), *action, *situation.chance_words(settlement), method]


def without_the_turn(held, terms):
    """Only the page says this. Its amount is that of the command's headline for a cube that stays."""
    amount = re.search("amount=(.*).$", settling.headline(held, terms))
    if not amount:
        return _("Without the turn, nobody pays.")
    if held.value > 0:
        return _("Without the turn, your opponent pays you {amount}.", amount=amount[1])
    return _("Without the turn, you pay your opponent {amount}.", amount=amount[1])


def named_play(text, settlement):
    """The play that the page names, which must leave what one of the best does."""
    moves = [(int(start), int(end or 0)) for start, end in re.findall(r"(\d+)/(\d*)", text)]
    left = list(settlement.game.mine)
    for start, end in moves:
        left.remove(start)
        left += [end] if end else []
    assert arranged(left) in [play.leaves for play in settlement.plays if play.value == settlement.value]
    return Play(tuple(moves), arranged(left), settlement.value)


@pytest.fixture(params=["built_site", "club_site"])
def settles_alike(request, open_site):
    """Checks a page against Python, with no house rules and with all of them."""
    site = request.getfixturevalue(request.param)
    project, random = Project(site.parent), Random(3)
    settings = project.settings

    def check(path, *draws):
        cases = []
        for draw in chain(*(repeat(draw, how_many) for draw, how_many in draws)):
            cube = Cube(random.choice(cubes_in_play(settings.house_rules)), random.choice(list(Owner)))
            rules = replace(settings.house_rules, jacoby=random.random() < 0.5, beavers=random.random() < 0.5)
            fields, settlement = draw(random, cube, rules)
            fields = {name: "yes" if getattr(rules, name) else "no" for name in ("jacoby", "beavers")} | fields
            # Python multiplies a float by the stake in floats, so the two could part on an exact half cent.
            stake = random.choice(STAKES if settlement.exact is not None else STAKES[:2])
            cases.append(({"cube": cube.value, "owner": settlement.cube.owner, "stake": stake} | fields, settlement))
        # A reader cannot set an owner that the kind dictates, so those kinds come last.
        cases.sort(key=lambda case: case[0].get("kind") in ("backgame", "defender"))
        page = spell_out(open_site(f"{site.as_uri()}/"), project)
        page.goto(path)
        for (fields, settlement), shown in zip(cases, answers(page, [case[0] for case in cases]), strict=True):
            stake, currency = read_stake(fields["stake"]) if fields["stake"] else (None, "")
            agrees(shown, settlement, settling.Terms(stake, currency or settings.currency), fields)

    return check


def test_the_calculator(settles_alike):
    def last_roll(random, cube, rules):
        kind, wins = random.choice(list(KINDS.values())), random.randrange(37)
        cube = Cube(cube.value, kind.owner or cube.owner)
        return {"kind": kind.name, "wins": wins}, settle_last_roll(kind, wins, cube, rules)

    def last_shot(random, cube, rules):
        shot = LastShot(random.randrange(37), random.randrange(15))
        return {"kind": "lastshot", "wins": shot.hitters, "off": shot.off}, settle_last_shot(shot, cube, rules)

    def estimates(random, cube, rules):
        wins = random.randrange(101)
        won, lost = random.randint(0, wins // 2), random.randint(0, (100 - wins) // 2)
        percents = (wins, won, lost, won // 9, lost // 9)
        names = ("chance", "gammon_wins", "gammon_losses", "backgammon_wins", "backgammon_losses")
        fields, score = any_score(random)
        settlement = settle_estimates(Outcomes(*(Fraction(each, 100) for each in percents)), cube, rules, *score)
        return dict(zip(names, percents, strict=True), kind="estimates") | fields, settlement

    settles_alike("tools/settle/index.html", (last_roll, 250), (last_shot, 120), (estimates, 80))


def test_the_race_calculator(settles_alike):
    def typed(mine, theirs, cube, rules):
        fields = {"from": "checkers", "mine": ",".join(map(str, mine)), "theirs": " ".join(map(str, theirs[::-1]))}
        return fields, settle_position(Position(mine, theirs, cube=cube, rules=rules))

    def ending(random, cube, rules):
        return typed(*(random.choice(every_side(random.choice((2, 3)))) for _each in "12"), cube, rules)

    def race(random, cube, rules):
        return typed(*any_race(random), cube, rules)

    def pips(random, cube, rules):
        mine = random.randint(1, 160)
        counts = Pips(mine, max(1, mine + random.randint(-15, 25)))
        fields, score = any_score(random)
        fields |= {"from": "pips", "my_pips": mine, "their_pips": counts.theirs}
        return fields, settle_pips(counts, cube, rules, *score)

    def pasted(random, cube, rules):
        # What a GNUbg ID leaves unsaid is the club's: beavers come with its limit here.
        usual = replace(rules, beavers=bool(rules.cube_limit))
        sides = random.choices(every_side(2), k=2)
        if random.random() < 0.2:
            sides = random.choice((any_race(random), random.sample(((6, 5, *[1] * 13), (2, 1, 1)), 2)))
        score = random.choice((None, Score(random.randint(2, 7), random.randint(2, 7)), Score(1, 4, True)))
        turn = random.choice(({}, {"dice": random.choice(ALL_ROLLS)}, {"offer": random.choice(list(Offer))}))
        cube = Cube(min(cube.value, 2), cube.owner)
        try:
            own = HouseRules(random.random() < 0.5, random.random() < 0.5, random.choice((None, 16)))
            position = Position(*sides, cube, own, score, seat=random.choice(list(Seat)), **turn)
            text = random.choice((write_xgid, write_gnubg_id))(position)
            read = read_position(text)
            return {"from": "id", "id": text}, settle_position(replace(read, rules=read.rules_over(usual)), TABLE)
        except CubecardsError:
            return pasted(random, cube, rules)

    settles_alike("tools/bearoff/index.html", (ending, 120), (race, 4), (pips, 8), (pasted, 40))


def any_score(random):
    """The fields, and the table and score, for money or for a match to 7."""
    if random.random() < 0.6:
        return {"play": "money"}, ()
    score = Score(random.randint(2, 7), random.randint(2, 7))
    return {"play": "match", "you": 7 - score.mine, "opponent": 7 - score.theirs}, (TABLE, score)


def any_race(random):
    """Both sides home, or one far back, or between. The longest exact ones take seconds, and are left out."""
    farthest = random.choice((6, 7, 9, 12, 20))
    return [
        arranged(
            random.randint(1, reach) for _each in range(random.choice((12, 15) if farthest < 9 else (4, 9, 15, 15)))
        )
        for reach in random.sample((farthest, min(farthest, 24 - farthest)), 2)
    ]


def test_a_bearoff_is_exact_where_one_sided_rolls_would_be_a_point_out(disk):
    position = Position((6, 4, 3, 3, 3), (3, 3, 1))
    exact, estimated = settle_position(position), estimate(position)
    assert abs(exact.win_chance - estimated.win_chance) > 0.01
    spell_out(disk, PROJECT).goto("tools/bearoff/index.html")
    [shown] = answers(disk, [{"mine": "6,4,3(3)", "theirs": "3,3,1"}])
    agrees(shown, exact, settling.Terms(), position)


def test_a_double_that_was_a_mistake_is_called_one(kept):
    """Two checkers that need 11 pips, against one on the 6-point that comes off with 27 rolls."""
    kept["disk"].goto("tools/bearoff/index.html?id=XGID=-----AA------------a------:0:0:1:D:0:0:0:0:10")
    expect(kept["disk"].locator(".action")).to_have_text("Your opponent should take. The double was a mistake.")


def test_the_fracture_worksheet(settles_alike):
    def games(random, count, redoubled=False):
        def share(most):
            return Fraction(random.randint(0, int(4 * most)), 4)

        wins = max(share(count), share(count))
        return Games(wins, share(wins), share(count - wins), redoubled)

    def draw(random, cube, rules):
        sorting = random.choices("abcdef"[: random.randint(1, 6)], k=21)
        fields, branches = {"rolls": "".join(sorting)}, []
        for letter in sorted(set(sorting)):
            count = sum(roll.ways for roll, its in zip(ALL_ROLLS, sorting, strict=True) if its == letter)
            held, doubled = games(random, count), games(random, count, random.random() < 0.3)
            with speaking(spelled_out()):
                name = _("Branch {letter}", letter=letter.upper())
            branches.append(Branch(name, count, held, doubled))
            fields[f"{letter}-redoubled"] = "yes" if doubled.redoubled else ""
            for key in ("wins", "gammon_wins", "gammon_losses"):
                fields[f"{letter}-{key}"] = short(getattr(held, key))
                fields[f"{letter}-doubled-{key}"] = short(getattr(doubled, key))
        return fields, settle_scenario(Scenario("drawn", "Drawn", cube, tuple(branches)), rules)

    settles_alike("tools/fracture/index.html", (draw, 200))

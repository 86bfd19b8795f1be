"""The settlement calculators give Python's figures and words, over a seeded spread of inputs."""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import chain, dropwhile, repeat
from random import Random

import pytest

from browsing import answers
from bundled import PROJECT
from cubecards.errors import CubecardsError
from cubecards.formats.positions import read_position, write_xgid
from cubecards.formats.positions.typed import read_stake
from cubecards.maths.bearoff import every_side
from cubecards.maths.bearoff.estimate import estimate
from cubecards.maths.cube import Cube, HouseRules, Owner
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
from cubecards.views import settling
from cubecards.views.figures import short
from cubecards.views.house_rules import cubes_in_play
from cubecards.views.payment import throw_words
from cubecards.views.situation import method_words, situation
from gnubg_id import write_gnubg_id

# Some of these put the amount on an exact half cent.
STAKES = ("", "1", "0.03", "0.09", "0.001", "2,5", "0.45", "1000000", "7.77", "€5", "2 kr")
SHARED = "Check|Played|Understood|You (win|lose)|No gam|A side|Pips|At the|By that|The score|It assumes|With 13"
TABLE = PROJECT.table("kazaross-xg2")


def agrees(shown, settlement, terms, where):
    said, working = shown["answer"]["text"], shown["working"]["text"]
    assert said.startswith(settling.headline(settlement, terms)), where
    assert method_words(settlement) in said, where
    if not settlement.table and not isinstance(settlement.game, Scenario):
        assert " ".join(throw_words(settlement.value, terms)[:2]) in working, where
    shared = [line for line in situation(settlement) if re.match(SHARED, line)]
    assert [line for line in shared if line not in said + working] == [], where
    assert working.count("Check “") == sum(line.startswith("Check") for line in shared), where
    if settlement.plays:
        best = [play for play in settlement.plays if play.value == settlement.value]
        assert left_after(settlement.game.mine, said) in [play.leaves for play in best], where
    elif settlement.offer:
        advice = re.compile("(You|Your opponent) (should \\w+|may take or pass)")
        assert advice.search(said)[0] == advice.search(settling.action_sentence(settlement))[0], where
    else:
        assert settling.action_sentence(settlement) in said, where
        turned = settlement.value > settlement.decision.no_double and not settlement.table
        assert ("Turn the cube first" in said) == turned, where
        rows = [
            [f"{name} if beavers were allowed" if "if beavers" in note else name, figure]
            for name, figure, note in settling.choices(settlement)
        ]
        below = dropwhile(lambda row: row[0] != rows[0][0], shown["working"]["rows"])
        assert [[row[0], row[-1]] for row in below] == rows, where


def left_after(checkers, said):
    left = list(checkers)
    for start, end in re.findall(r"(\d+)/(\d+|off)", said):
        left.remove(int(start))
        left += [] if end == "off" else [int(end)]
    return arranged(left)


@pytest.fixture(params=["built_site", "club_site"])
def settles_alike(request, open_site):
    """Checks a page against Python, with no house rules and with all of them."""
    site = request.getfixturevalue(request.param)
    settings, random = Project(site.parent).settings, Random(3)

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
        page = open_site(f"{site.as_uri()}/")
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
        return typed(*(random.choice(every_side(random.choice((2, 3)))) for _ in "12"), cube, rules)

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
        arranged(random.randint(1, reach) for _ in range(random.choice((12, 15) if farthest < 9 else (4, 9, 15, 15))))
        for reach in random.sample((farthest, min(farthest, 24 - farthest)), 2)
    ]


def test_a_bearoff_is_exact_where_one_sided_rolls_would_be_a_point_out(disk):
    position = Position((6, 4, 3, 3, 3), (3, 3, 1))
    exact, estimated = settle_position(position), estimate(position)
    assert abs(exact.win_chance - estimated.win_chance) > 0.01
    disk.goto("tools/bearoff/index.html")
    [shown] = answers(disk, [{"mine": "6,4,3(3)", "theirs": "3,3,1"}])
    agrees(shown, exact, settling.Terms(), position)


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
            branches.append(Branch(f"Branch {letter.upper()}", count, held, doubled))
            fields[f"{letter}-redoubled"] = "yes" if doubled.redoubled else ""
            for key in ("wins", "gammon_wins", "gammon_losses"):
                fields[f"{letter}-{key}"] = short(getattr(held, key))
                fields[f"{letter}-doubled-{key}"] = short(getattr(doubled, key))
        return fields, settle_scenario(Scenario("drawn", "Drawn", cube, tuple(branches)), rules)

    settles_alike("tools/fracture/index.html", (draw, 200))

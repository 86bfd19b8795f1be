"""The settlement calculators give Python's figures and words, over a seeded spread of inputs."""

import re
from fractions import Fraction
from random import Random

import pytest

from browsing import answers
from cubecards.maths.bearoff import every_side
from cubecards.maths.cube import Cube, Owner
from cubecards.maths.dice import ALL_ROLLS
from cubecards.maths.position import Position
from cubecards.maths.settling.fracture import Branch, Games, Scenario
from cubecards.maths.settling.last_roll import KINDS
from cubecards.maths.settling.races import settle_position
from cubecards.maths.settling.settlement import settle_last_roll, settle_scenario
from cubecards.project.project import Project
from cubecards.views import settling
from cubecards.views.figures import short
from cubecards.views.last_roll import cubes_in_play

# Some of these put the amount on an exact half cent.
STAKES = ("", "1", "0.03", "0.09", "0.001", "2,5", "0.45", "1000000", "7.77")


@pytest.fixture(params=["built_site", "club_site"])
def settles_alike(request, open_site):
    """Checks a page against Python, with no house rules and with all of them."""
    site = request.getfixturevalue(request.param)
    settings, random = Project(site.parent).settings, Random(3)

    def check(path, how_many, draw):
        cases = []
        for _ in range(how_many):
            cube = Cube(random.choice(cubes_in_play(settings.house_rules)), random.choice(list(Owner)))
            fields, settlement = draw(random, cube, settings.house_rules)
            terms = {"cube": cube.value, "owner": settlement.cube.owner, "stake": random.choice(STAKES)}
            cases.append((fields | terms, settlement))
        # A reader cannot set an owner that the kind dictates, so those kinds come last.
        cases.sort(key=lambda case: case[0].get("kind") in ("backgame", "defender"))
        page = open_site(f"{site.as_uri()}/")
        page.goto(path)
        for (fields, settlement), shown in zip(cases, answers(page, [case[0] for case in cases]), strict=True):
            stake = Fraction(fields["stake"].replace(",", ".")) if fields["stake"] else None
            said = shown["answer"]["text"]
            assert said.startswith(settling.headline(settlement, settling.Terms(stake, settings.currency))), fields
            assert settling.action_sentence(settlement) in said, fields
            assert ("Turn the cube first" in said) == (settlement.value > settlement.decision.no_double), fields
            cautions = [line for line in settling.situation(settlement) if line.startswith("Check")]
            assert re.findall(r"Check .*?pass\.", shown["working"]["text"]) == cautions, fields
            rows = [
                [f"{name} {note}" if "if beavers" in note else name, figure]
                for name, figure, note in settling.choices(settlement)
            ]
            assert [[row[0], row[-1]] for row in shown["working"]["rows"][-len(rows) :]] == rows, fields

    return check


def test_the_calculator(settles_alike):
    def draw(random, cube, rules):
        kind, wins = random.choice(list(KINDS.values())), random.randrange(37)
        cube = Cube(cube.value, kind.owner or cube.owner)
        return {"kind": kind.name, "wins": wins}, settle_last_roll(kind, wins, cube, rules)

    settles_alike("tools/settle/index.html", 250, draw)


def test_the_bearoff_look_up(settles_alike):
    def draw(random, cube, rules):
        mine, theirs = (random.choice(every_side(random.choice((2, 3)))) for _ in "12")
        fields = {"mine": ",".join(map(str, mine)), "theirs": " ".join(map(str, theirs[::-1]))}
        return fields, settle_position(Position(mine, theirs, cube=cube, rules=rules))

    settles_alike("tools/bearoff/index.html", 120, draw)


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

    settles_alike("tools/fracture/index.html", 200, draw)

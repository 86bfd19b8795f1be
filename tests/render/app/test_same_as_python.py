"""Wherever a script does arithmetic, it gives Python's figures and words, over a seeded spread of inputs."""

import re
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from browsing import answers
from bundled import PROJECT
from cubecards.maths.bearoff import every_side
from cubecards.maths.cube import Cube, Owner
from cubecards.maths.cube.take_points import gammon_price, take_point
from cubecards.maths.dice import ALL_ROLLS
from cubecards.maths.met.table import NoFigure
from cubecards.maths.position import Position
from cubecards.maths.score import Score
from cubecards.maths.settling.fracture import Branch, Games, Scenario
from cubecards.maths.settling.last_roll import KINDS
from cubecards.maths.settling.prizes import split_prizes
from cubecards.maths.settling.settlement import settle_last_roll, settle_position, settle_scenario
from cubecards.project.project import Project
from cubecards.views import settling
from cubecards.views.cube_working import gammon_price_working, take_point_working
from cubecards.views.figures import money, number, percent, short
from cubecards.views.last_roll import cubes_in_play

# Some of these put the amount on an exact half cent.
STAKES = ("", "1", "0.03", "0.09", "0.001", "2,5", "0.45", "1000000", "7.77")


def at_score(score, table):
    phase = "post" if score.post_crawford else "crawford"
    return {"length": 25, "you": 25 - score.mine, "opponent": 25 - score.theirs, "phase": phase, "table": table.name}


def spread(random, table):
    """The short scores, the edges, and a sample of the rest: the largest for the reference table."""
    short, sampled = (7, 150) if table.name == "kazaross-xg2" else (3, 8)
    sample = random.sample(list(product(range(1, 26), repeat=2)), sampled)
    needs = [*product(range(1, short + 1), repeat=2), (1, 25), (25, 1), (2, 15), (16, 2), *sample]
    scores = [Score(*pair) for pair in needs]
    return scores + [Score(score.mine, score.theirs, True) for score in scores if score.crawford]


def summary(table, score):
    """One player's column, by the row's heading."""
    column = {"Wins the match": f"{percent(table.chance(score))}%"}
    for cube, turn in ((1, "double to 2"), (2, "redouble to 4")):
        try:
            point = take_point(table, score, cube)
            figures = f"{percent(point.practical)}% live {percent(point.live)}, dead {percent(point.dead)}"
        except NoFigure:
            figures = "–"
        column[f"Take point {turn}"] = figures
    for cube in (1, 2, 4):
        try:
            column[f"Gammon price cube on {cube}"] = number(gammon_price(table, score, cube).price)
        except NoFigure:
            column[f"Gammon price cube on {cube}"] = "–"
    return column


def working(table, score):
    cubes = [cube for cube in (1, 2, 4) if cube == 1 or (cube < score.theirs and score.leader_needs > 1)]
    sheets = [*(take_point_working(table, score, cube) for cube in cubes), gammon_price_working(table, score)]
    return "".join(f"{s.title} {s.answer}{''.join(map(''.join, s.lines))}{''.join(s.notes)}" for s in sheets)


def test_the_finder(disk):
    random = Random(1)
    cases = [(score, table) for table in PROJECT.tables() for score in spread(random, table)]
    disk.goto("index.html")
    for (score, table), shown in zip(cases, answers(disk, [at_score(*case) for case in cases]), strict=True):
        where = f"{table.name} at {score}"
        if table.find(score) is None:
            assert shown["answer"]["text"] == table.why_empty(score), where
            continue
        mine, theirs = summary(table, score), summary(table.opponents, score.flipped())
        rows = [[cell.rstrip("*†‡§¶") for cell in row] for row in shown["answer"]["rows"][1:]]
        assert len(rows) >= 3 and rows == [[name, mine[name], theirs[name]] for name, *_ in rows], where
        assert ("Out of range" in shown["answer"]["text"]) == (not table.in_range(score)), where
        assert shown["yours"]["text"] == working(table, score), where
        assert shown["theirs"]["text"].endswith(working(table.opponents, score.flipped())), where


def test_the_prize_split(disk):
    random = Random(2)
    cases = [
        (score, table, *sorted(Fraction(random.randrange(10 ** random.choice((2, 5, 12))), 100) for _ in "12"))
        for table in map(PROJECT.table, ("woolsey", "jac100", "janowski", "computed"))
        for score in spread(random, table)
        if table.find(score) is not None
    ]
    typed = [
        at_score(s, table) | {"first": number(first), "second": number(second)} for s, table, second, first in cases
    ]
    disk.goto("tools/split/index.html")
    for (score, table, second, first), shown in zip(cases, answers(disk, typed), strict=True):
        mine, theirs = map(money, split_prizes(table.chance(score), first, second))
        assert shown["answer"]["text"].startswith(f"You take {mine} and your opponent {theirs}.")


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
            played = [[name, figure] for name, figure, note in settling.choices(settlement) if "if beavers" not in note]
            assert [row for row in shown["working"]["rows"] if len(row) == 2] == played, fields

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

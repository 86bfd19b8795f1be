"""The finder and the prize split give Python's figures and words, over a seeded spread of scores."""

from fractions import Fraction
from itertools import product
from random import Random

from browsing import answers
from bundled import PROJECT
from cubecards.maths.cube.take_points import gammon_price, take_point
from cubecards.maths.met.table import NoFigure
from cubecards.maths.score import Score
from cubecards.maths.settling.prizes import split_prizes
from cubecards.views.cube_working import gammon_price_working, take_point_working
from cubecards.views.figures import money, number, percent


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

"""The finder, the cube calculator and the prize split give Python's figures and words, over seeded scores."""

import re
from contextlib import suppress
from fractions import Fraction
from itertools import product
from random import Random

from browsing import answers
from bundled import PROJECT
from cubecards.ask.cube_action import whether_to_double, whether_to_take
from cubecards.language import speaking
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.situation import Situation
from cubecards.maths.cube.take_points import gammon_price, take_point
from cubecards.maths.cube.window import window
from cubecards.maths.met.table import Equity, NoFigure
from cubecards.maths.score import Score
from cubecards.maths.settling.prizes import Split, split_prizes
from cubecards.project.project import Project
from cubecards.views.by_score import missing
from cubecards.views.cube_verdict import double_ruling, situation_words, take_ruling
from cubecards.views.cube_window import advice, printed_texts
from cubecards.views.cube_working import gammon_price_working, take_point_working
from cubecards.views.figures import both_percents, number, percent
from cubecards.views.reasons import why, why_empty
from cubecards.views.split import split_answer
from pseudo import spelled_out
from spelled import said, spell_out


def at_score(score, table):
    phase = "post" if score.post_crawford else "crawford"
    return {"length": 25, "you": 25 - score.mine, "opponent": 25 - score.theirs, "phase": phase, "table": table.name}


def open_with_every_table(page, path):
    page.goto(path)
    page.evaluate("document.querySelector('#table').append(document.querySelector('#other-tables').content)")


def spread(random, table):
    """The short scores, the edges, and a sample of the rest: the largest for the reference table."""
    short, sampled = (7, 60) if table.name == "kazaross-xg2" else (3, 3)
    sample = random.sample(list(product(range(1, 26), repeat=2)), sampled)
    needs = [*product(range(1, short + 1), repeat=2), (1, 25), (25, 1), (2, 15), (16, 2), *sample]
    scores = [Score(*pair) for pair in needs]
    return scores + [Score(score.mine, score.theirs, True) for score in scores if score.crawford]


def dash(score, reason):
    return f"–{missing(score, reason).cell.mark}"


def summary(table, score):
    """One player's column, by the row's heading."""
    column = {}
    for cube, turn in ((1, "double to 2"), (2, "redouble to 4")):
        try:
            point = take_point(table, score, cube)
            figures = f"{percent(point.practical)}% live {percent(point.live)}, dead {percent(point.dead)}"
        except NoFigure as reason:
            figures = dash(score, reason)
        column[f"Take point {turn}"] = figures
        try:
            card = printed_texts(table, score, cube)
            start = f"{card['double']}%" if window(table, score, cube).double else "at once"
            figures = f"{start} weights {card['my_gammon']}/{card['their_gammon']}"
        except NoFigure as reason:
            figures = dash(score, reason)
        column[f"Doubles from {turn}"] = figures
    for cube in (1, 2, 4):
        try:
            column[f"Gammon price cube on {cube}"] = number(gammon_price(table, score, cube).price)
        except NoFigure as reason:
            column[f"Gammon price cube on {cube}"] = dash(score, reason)
    return column


def working(table, score):
    cubes = [cube for cube in (1, 2, 4) if cube == 1 or (cube < score.theirs and score.leader_needs > 1)]
    return text([*(take_point_working(table, score, cube) for cube in cubes), gammon_price_working(table, score)])


def text(workings):
    return "".join(f"{w.title} {w.answer}{''.join(map(''.join, w.lines))}{''.join(w.notes)}" for w in workings)


def test_the_finder(disk):
    random = Random(1)
    cases = [(score, table) for table in PROJECT.tables() for score in spread(random, table)]
    open_with_every_table(disk, "index.html")
    for (score, table), shown in zip(cases, answers(disk, [at_score(*case) for case in cases]), strict=True):
        where = f"{table.name} at {score}"
        if table.find(score) is None:
            assert shown["answer"]["text"] == table.why_empty(score), where
            continue
        mine, theirs = summary(table, score), summary(table.opponents, score.flipped())
        mine["Wins the match"], theirs["Wins the match"] = (f"{side}%" for side in both_percents(table.chance(score)))
        rows = [[re.sub("(?<=–.)[a-z]$", "", cell) for cell in row] for row in shown["figures"]["rows"][1:]]
        assert len(rows) >= 3 and rows == [[name, mine[name], theirs[name]] for name, *_ in rows], where
        assert ("Out of range" in shown["answer"]["text"]) == (not table.in_range(score)), where
        assert "".join(advice(score)) in shown["answer"]["text"], where
        assert shown["answer"]["text"].startswith(f"You win the match{mine['Wins the match']}"), where
        for side, at, label in ((table, score, "from"), (table.opponents, score.flipped(), "below")):
            with suppress(NoFigure):
                card = printed_texts(side, at, 1)
                figure = card["double"] if label == "from" else 100 - int(card["cash"])
                assert figure == "0" or f"{label}{figure}%" in shown["answer"]["text"], where
        assert shown["yours"]["text"] == working(table, score), where
        assert shown["theirs"]["text"].endswith(working(table.opponents, score.flipped())), where


def estimates(random):
    wins = random.choice([random.randrange(1001), random.randrange(550, 900), 10 * random.randrange(101)])
    gammons = [random.choice([0, random.randint(0, games)]) for games in (wins, 1000 - wins)]
    backgammons = [random.choice([0, random.randint(0, games // 8)]) for games in gammons]
    return Outcomes(*(Fraction(games, 1000) for games in (wins, *gammons, *backgammons)))


def check_calculator(page, cases):
    """Each case is a situation, whether I am doubled, and my estimates."""
    typed = [
        (at_score(asked.score, asked.table) if asked.score else {})
        | {"play": "match" if asked.score else "money", "chair": "taker" if doubled else "doubler", "cube": asked.cube}
        | {
            name: f"{number(100 * chance, 1)}%" if outcomes else ""
            for name, chance in vars(outcomes or Outcomes(0)).items()
        }
        for asked, doubled, outcomes in cases
    ]
    for (asked, doubled, outcomes), fields, shown in zip(cases, typed, answers(page, typed), strict=True):
        with speaking(spelled_out()):
            try:
                found = (whether_to_take if doubled else whether_to_double)(asked, outcomes)
                ruling = (take_ruling if doubled else double_ruling)(found)
            except NoFigure as reason:
                assert said(shown["answer"]["words"]) == said(why(reason)), fields
                continue
            working = said(text(ruling.workings), *situation_words(asked, doubled))
        assert said(shown["answer"]["words"]) == said(ruling.headline, *ruling.remarks), fields
        assert said(shown["working"]["text"]) == working, fields


def test_the_cube_calculator_says_the_same_messages(disk, open_site, club_site):
    random = Random(3)

    def cases(situations):
        return [
            (asked, random.random() < 0.4, estimates(random) if random.random() < 0.8 else None) for asked in situations
        ]

    tables = map(PROJECT.table, ("kazaross-xg2", "jac100", "woolsey", "janowski", "neil"))
    known = [(table, at) for table in tables for at in spread(random, table) if table.find(at) is not None]
    scores = [Situation(table, at, random.choice([1, 1, 2, 4])) for table, at in known]
    open_with_every_table(spell_out(disk, PROJECT), "tools/double/index.html")
    check_calculator(disk, cases([*scores, *[Situation(), Situation(cube=2)] * 10]))
    project = Project(club_site.parent)
    club = spell_out(open_site(f"{club_site.as_uri()}/"), project)
    club.goto("tools/double/index.html")
    rules = project.settings.house_rules
    check_calculator(club, cases([Situation(cube=cube, rules=rules) for cube in (1, 1, 2, 4)] * 10))


def test_the_finder_says_the_same_messages(disk):
    random = Random(4)
    tables = map(PROJECT.table, ("jac100", "woolsey", "neil"))
    cases = [(score, table) for table in tables for score in spread(random, table)]
    open_with_every_table(spell_out(disk, PROJECT), "index.html")
    with speaking(spelled_out()):
        for (score, table), shown in zip(cases, answers(disk, [at_score(*case) for case in cases]), strict=True):
            if table.find(score) is None:
                assert said(shown["answer"]["text"]) == said(why_empty(table, score)), (table.name, score)
            else:
                assert said(shown["yours"]["text"]) == said(working(table, score)), (table.name, score)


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
    open_with_every_table(spell_out(disk, PROJECT), "tools/split/index.html")
    for (score, table, second, first), shown in zip(cases, answers(disk, typed), strict=True):
        equity = Equity(table, score, table.chance(score))
        with speaking(spelled_out()):
            lines = split_answer(Split(equity, first, second, *split_prizes(equity.chance, first, second)), "")
        # The table's credit follows, as in the finder.
        assert said(shown["answer"]["text"])[:2] == said(*lines), (table.name, score)

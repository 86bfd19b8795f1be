"""The pocket deck, read from its PDF as a player reads it."""

import re
from fractions import Fraction
from itertools import product

import pytest
from judged import sample
from PIL import Image

from bundled import PROJECT, write
from cubecards.project.card_size import SIZES
from cubecards.render.cards.layout import lay_out
from cubecards.render.cards.style import style_for
from cubecards.views.cards.bundled import card_named
from cubecards.views.cards.formulas import longer_matches_face
from render.cards.counting import decided, pocket_rules
from render.cards.printing import club, faces, figures_titled, print_card, titled
from render.cards.published import CRAWFORD, POST, Published, last_roll, percent, shown
from render.cards.reading import faces_of, text_of

TITLES = [
    *("Match equity", "Longer matches", "Double to 2", "Gammon weights", "Redouble to 4", "Gammon weights"),
    *("Money play", "Crawford", "Last roll", "How to settle", "Any game", "Race", "Last shot", "Shots"),
    *("Winning rolls", "Short bear-offs", "Gammon prices", "This deck"),
]
CROWDED = """
title = "The Royal Tunbridge Wells Backgammon Society"
logo = "logo.png"
event = "Spring Open, 14 March"
base_url = "https://tunbridge-wells-backgammon.example.org/cards/"
[house_rules]
jacoby = true
beavers = true
cube_limit = 8
"""
both_ways_up = pytest.mark.parametrize("size", ["poker", "wallet"])


@pytest.fixture(scope="module")
def kazaross():
    return Published("Kazaross-XG2")


@pytest.fixture(scope="module")
def crowded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("crowded")
    Image.new("RGB", (120, 40), "teal").save(folder / "logo.png")
    return club(folder, CROWDED)


def words(title, size="poker"):
    return " ".join(face.text for face in titled(faces("pocket", size), title))


def test_it_is_nine_cards_and_each_face_says_what_its_figures_are():
    deck = faces("pocket")
    assert [face.text[: len(title)] for face, title in zip(deck, TITLES, strict=True)] == TITLES
    exact = {"Last roll", "How to settle", "Shots", "Winning rolls", "Short bear-offs"}
    for face, title in zip(deck[:-1], TITLES, strict=False):
        assert f"cubecards · {'Exact' if title in exact else 'Estimated'}" in face.text


def test_every_card_that_a_face_points_to_is_in_the_deck():
    named = set(re.findall("“(.+?)”", " ".join(face.text for face in faces("pocket"))))
    assert len(named) > 5 and named - {"theirs"} <= set(TITLES)


@both_ways_up
def test_the_printed_windows_and_weights_meet_the_target_of_the_rule_for_the_head(size):
    deck, positions = faces("pocket", size), sample()
    money = decided([position for position in positions if not position.score], deck)
    scores = decided([position for position in positions if position.score], deck)
    assert money[0] > 200 and scores[0] > 500
    assert money[1] <= 4.5 and scores[1] <= 4.5


def test_the_cash_points_are_the_published_tables(kazaross):
    rules = pocket_rules(faces("pocket"))
    assert (rules.pop((1, None, None)).cash, rules.pop((2, None, None)).cash) == (78, 78)
    scores = [(cube, *score) for cube in (1, 2) for score in product(range(cube + 1, 12), range(2, 12))]
    expected = {(cube, a, b): percent(1 - kazaross.take_point(b, a, cube), 0) for cube, a, b in scores}
    assert {key: str(rule.cash) for key, rule in rules.items()} == expected


@pytest.mark.parametrize(("turn", "cube"), [("Double", 1), ("Redouble", 2)])
def test_the_worked_count_is_right_and_uses_the_printed_figures(turn, cube):
    worked = (
        r"You need (\d), they (\d): .* (\d+) \+ (\S+) × (\d+) − (\S+) × (\d+) = (\S+)\. Window (\d+)-(\d+): (.*?)\."
    )
    *figures, verdict = re.search(worked, words(f"Gammon weights {turn}")).groups()
    mine, theirs, wins, won, gammons, lost, gammoned, count, double, cash = map(Fraction, figures)
    assert pocket_rules(faces("pocket"))[cube, mine, theirs] == (double, cash, won, lost)
    assert double <= count == wins + won * gammons - lost * gammoned <= cash and verdict == "double, take"


@both_ways_up
def test_equities_reach_eleven_away(kazaross, size):
    sides = [POST, CRAWFORD, *range(2, 12)]
    expected = {(str(a), str(b)): percent(kazaross.equity(a, b), 0) for a, b in product(sides, sides)}
    assert figures_titled(faces("pocket", size), "Match equity") == expected


def test_longer_matches_have_neils_numbers_as_a_grid_and_janowskis_formula():
    numbers = figures_titled(faces("pocket"), "Longer matches")
    assert {int(needs): int(n) for (_, needs), n in numbers.items()} == {3: 10, 4: 9, 5: 8, 6: 7, 8: 6, 11: 5, 15: 4}
    assert "Leading 3–0 to 15: 50 + 3 × 4 = 62%" in words("Longer matches")
    assert "Janowski within 3.6, to 25-away Leader: 50 + 85 × D ÷ (T + 6)" in words("Longer matches")
    assert "Errors against Kazaross-XG2" in words("Longer matches")
    assert "Estimated by formula" in words("Longer matches")


def test_a_formula_is_not_judged_against_itself_or_past_the_reference():
    panels = longer_matches_face(PROJECT, PROJECT.table("neil")).panels
    claims = {panel.heading: panel.aside for panel in panels}
    assert claims["Neil's numbers"] == "" and claims["Janowski"].endswith("to 15-away")


@both_ways_up
def test_gammon_prices_for_the_cube_on_one_and_on_two(kazaross, size):
    def prices(mine, theirs):
        against = (CRAWFORD, POST) if theirs == 1 else (theirs, theirs)
        return " ".join(shown(kazaross.gammon_price(mine, side, cube), 2) for cube, side in enumerate(against, 1))

    expected = {(str(a), str(b)): prices(a, b) for a, b in product(range(2, 10), range(1, 10))}
    assert figures_titled(faces("pocket", size), "Gammon prices") == expected
    assert expected["4", "2"].startswith("0.46")


def test_the_free_drop_is_explained_by_the_published_figures():
    assert "Trailer: double at your first turn." in words("Crawford")
    assert "against 4 you win 69% of matches. Pass, and against 3 you still win 68%." in words("Crawford")


@both_ways_up
def test_a_last_roll_has_every_count_of_winners(size):
    found = {}
    for table in (table for face in titled(faces("pocket", size), "Last roll") for table in face.tables):
        for (_, wins), cells in table.rows:
            texts = [cell.text for cell in cells]
            found[int(wins)] = texts[:4]
            if texts[4:]:
                found[int(texts[4])] = [texts[5], *texts[5:]]
    assert found == {
        wins: [last_roll(wins, turning=True), last_roll(wins), last_roll(wins, 1, 2), last_roll(wins, 2, 1)]
        for wins in range(37)
    }


def test_how_to_settle_has_the_four_formulas_and_turns_the_cube_first():
    formulas = [
        text for (_, column), text in figures_titled(faces("pocket"), "How to").items() if column == "Points in all"
    ]
    assert formulas == ["QW ÷ 18 − Q", "QW ÷ 12 − 2Q", "QW ÷ 12 − Q", "QW ÷ 9 − 2Q"]
    assert "Turn the cube first." in words("How to settle")
    assert re.search(r"25 winners, cube on 16\. .* 6\.22\. .*double, take, and you get 12\.44", words("How to settle"))


def test_settling_by_winning_chance():
    found = figures_titled(faces("pocket"), "Any game")
    # Janowski's model gives 0.596 for a double and take at 70%.
    assert [found[place] for place in (("70", "Centred"), ("70", "Theirs"), ("50", "Centred"), ("85", "Yours"))] == [
        *("0.60", "0.30", "0.00", "1.00")
    ]


def test_a_race_is_even_four_pips_behind_and_a_tenth_ahead_is_a_double():
    found = figures_titled(faces("pocket"), "Race")
    assert {chance for (lead, _), chance in found.items() if lead == "−4"} == {"50"}
    assert 70 <= int(found["+10", "100"]) <= 78
    assert f"You have 70, they 76: you lead by 6, and win {found['+6', '70']}%." in words("Race")


def test_the_last_shot_is_near_gnu_backgammons_figures():
    (table,) = titled(faces("pocket"), "Last shot")[0].tables
    assert [text for _, text in table.columns] == ["11", "13", "17", "20", "hit", "miss", "hit", "miss"]
    found = {int(off): [float(cell.text.replace("−", "-")) for cell in cells] for (_, off), cells in table.rows}
    judged = {0: -0.19, 3: -0.26, 5: -0.28, 6: -0.37, 8: -0.66, 10: -0.95, 12: -1.43}
    assert list(found) == list(range(15))
    assert {off: found[off][1] for off in judged} == pytest.approx(judged, abs=0.1)
    # The sum that the face gives for other counts agrees with its own column.
    assert all(row[1] == pytest.approx((13 * row[4] + 23 * row[5]) / 36, abs=0.011) for row in found.values())


def test_short_bear_offs_have_the_well_known_actions():
    found = {row: [cell.text for cell in cells] for t in faces("pocket")[15].tables for (_, row), cells in t.rows}
    assert found["3 rolls"] == ["79", "yes, pass", "yes, pass"] and found["4 rolls"] == ["75", "yes, take", "yes, take"]
    assert found["5-2 v 6"][1:] == ["yes, take", "no"] and found["6 v 6"] == ["81", "yes, either", "yes, either"]


def test_a_crowded_club_keeps_nine_cards_and_every_example_and_gets_its_house_rules(crowded):
    deck = faces_of(print_card(crowded, "pocket"))
    assert len(deck) == 18 and "example.org/" in deck[-1].text
    money = figures_titled(deck, "Money play")
    # The Jacoby rule brings the first double forward, and a cube at its limit is dead.
    assert int(money["Centred", "from"]) < pocket_rules(faces("pocket"))[1, None, None].double
    assert money["To 8", "above"] == "75" and "the Jacoby rule" in deck[6].text
    laid_out = lay_out(card_named(crowded, "pocket"), style_for(crowded, SIZES["poker"]))
    assert all(any(text.kind == "aside" for text in face.texts) for face in laid_out[:-1])


def test_it_is_nine_poker_cards_whatever_the_reference(crowded):
    style = style_for(crowded, SIZES["poker"])
    for name in PROJECT.table_names():
        assert len(lay_out(card_named(crowded, "pocket", PROJECT.table(name)), style)) == 18, name


@pytest.mark.parametrize("limit", [1, 2])
def test_a_short_table_and_a_low_cube_limit_leave_nine_cards(tmp_path, limit):
    write(tmp_path, "content/tables/club.csv", ",1,2,3\n1,50,70,75\n2,30,50,60\n3,25,40,50\nPC,50,48.5,30\n")
    project = club(tmp_path, f'table = "club"\n[house_rules]\ncube_limit = {limit}')
    printed = text_of(print_card(project, "pocket"))
    assert "18/18" in printed and "stops at 3-away" in printed
    assert ("The cube stays on 1" in printed) == (limit == 1)

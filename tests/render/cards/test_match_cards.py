"""Every figure of the match cards, read from the PDF by its row and column."""

from itertools import product

import pytest

from render.cards.printing import MILLIMETRES, faces, pdf
from render.cards.published import CRAWFORD, POST, Published, by_side, percent, shown
from render.cards.reading import pages_of

every_card = pytest.mark.parametrize(
    ("size", "length"), [*product(MILLIMETRES, (5, 7, 11, 25)), ("poker", 17), ("wallet", 17)]
)


@pytest.fixture(scope="module")
def kazaross():
    return Published("Kazaross-XG2")


def equities(card, length):
    return by_side([table for face in card if "Your winning chance, %" in face.text for table in face.tables], length)


def headed(card, length, *words):
    tables = [table for face in card for table in face.tables if all(word in table.heading for word in words)]
    return by_side(tables, length)


def expected_equities(published, reach, places):
    sides = [*range(2, reach + 1), CRAWFORD, POST]
    return {pair: percent(published.equity(*pair), places) for pair in product(sides, sides)}


@every_card
def test_every_score_has_the_published_chance(kazaross, size, length):
    found = equities(faces(f"match-{length}", size), length)
    assert found == expected_equities(kazaross, length, places=int("." in found[2, 2]))


@every_card
def test_take_points_reach_seven_away(kazaross, size, length):
    found = headed(faces(f"match-{length}", size), length, "Your take point", "double to 2, practical, %")
    reach = max(theirs for _, theirs in found)
    assert reach >= min(length, 7)
    scores = product([*range(2, reach + 1), POST], range(2, reach + 1))
    assert found == {pair: percent(kazaross.take_point(*pair, 1), 0) for pair in scores}


@every_card
def test_gammon_prices_reach_seven_away(kazaross, size, length):
    found = headed(faces(f"match-{length}", size), length, "Your gammon price", "cube on 1")
    reach = max(mine for mine, _ in found)
    assert reach >= min(length, 7)
    scores = product(range(2, reach + 1), [*range(2, reach + 1), CRAWFORD, POST])
    assert found == {pair: shown(kazaross.gammon_price(*pair, 1), 2) for pair in scores}


def test_a_second_card_adds_the_cube_on_two(kazaross):
    card = faces("match-17", "poker")
    takes, prices = headed(card, 17, "take point", "recube to 4"), headed(card, 17, "gammon price", "cube on 2")
    scores = product(range(2, 8), range(3, 8))
    assert takes == {pair: percent(kazaross.take_point(*pair, 2), 0) for pair in scores}
    scores = product(range(3, 8), [*range(2, 8), POST])
    assert prices == {pair: shown(kazaross.gammon_price(*pair, 2), 2) for pair in scores}
    assert takes[4, 4] == "33"


def test_a_match_to_seven_is_one_poker_card_with_the_well_known_figures():
    front, back = faces("match-7", "poker")
    chances, takes, prices = equities([front], 7), headed([back], 7, "take point"), headed([back], 7, "gammon price")
    assert [chances[score] for score in ((CRAWFORD, 2), (CRAWFORD, 3), (2, 3), (2, 4), (3, 4))] == [
        *("67.7", "75.1", "59.9", "66.9", "57.2")
    ]
    assert [chances[mine, POST] for mine in (2, 3, 4, 5)] == ["48.8", "32.3", "31.0", "19.0"]
    assert [takes[2, theirs] for theirs in range(2, 8)] == ["32", "26", "20", "17", "23", "22"]
    # 4-away 2-away would be 37 without the automatic redouble.
    assert (takes[4, 4], takes[5, 5], takes[4, 2], prices[4, 2]) == ("22", "20", "19", "0.46")
    assert "Ahead 3–1, you win the match 64.3% of the time." in front.text
    assert "Cr: Crawford game. PC: post-Crawford." in front.text


@pytest.mark.parametrize("size", MILLIMETRES)
def test_type_grows_to_fill_the_card(size):
    def level_score(length):
        return next(iter(faces(f"match-{length}", size)[0].tables[0].cells.values()))

    short, long = level_score(5), level_score(25)
    assert (short.text, long.text) == ("50.0", "50")
    assert short.size > long.size


@every_card
def test_each_face_names_its_match_its_table_and_its_place(size, length):
    card = faces(f"match-{length}", size)
    for number, face in enumerate(card, 1):
        assert face.text.startswith(f"Match to {length} ")
        assert f"Kazaross-XG2 table {number}/{len(card)} · " in face.text


@pytest.mark.parametrize(("size", "length"), [("poker", 7), ("wallet", 11), ("a6", 25)])
def test_level_scores_are_boxed_and_shades_stay_pale(size, length):
    page, front = pages_of(pdf(f"match-{length}", size))[0], faces(f"match-{length}", size)[0]
    boxes = [box for box in page.rects if box["stroke"]]
    (table,) = front.tables
    boxed = {
        place: word
        for (place, word), box in product(table.cells.items(), boxes)
        if box["x0"] < word.left < word.right < box["x1"] and box["y0"] < word.baseline < box["y1"]
    }
    level = {(needs, needs) for needs in range(2, length + 1)} | set(product((CRAWFORD, POST), repeat=2))
    assert by_side([table._replace(cells=boxed)], length).keys() == level
    # Shades are lines as thick as a row.
    shades = {line["stroking_color"] for line in page.lines if line["linewidth"] > 5}
    assert len(shades) > 4
    assert all(0.3 * red + 0.59 * green + 0.11 * blue > 0.8 for red, green, blue in shades)


def test_a_match_to_one_has_no_cube():
    front, back = faces("match-1", "poker")
    assert "50%" in front.text and "No cube." in front.text
    assert "Rolls of 36 that hit" in back.text


@pytest.mark.parametrize("size", ["poker", "wallet"])
def test_unequal_players_get_both_halves_and_a_warning(size):
    card = faces("match-9", size, "jac100")
    found = equities(card, 9)
    assert found == expected_equities(Published("jac100"), 9, places=int("." in found[2, 2]))
    assert "You are the stronger player" in card[0].text
    assert all("unequal players" in face.text for face in card)


def test_a_short_table_is_not_extended():
    card = faces("match-17", "poker", "woolsey")
    assert equities(card, 17) == expected_equities(Published("woolsey"), 15, places=0)
    assert "Woolsey stops at 15-away" in card[0].text


def test_a_formula_marks_what_is_out_of_range_and_leaves_out_what_it_lacks():
    card = faces("match-17", "a6", "janowski")
    found = equities(card, 17)
    # 50 + 85 × 7 ÷ 18 is 83.06, and 50 + 85 × 12 ÷ 20 is 101.
    assert (found[5, 12], found[2, 14], found[POST, 5]) == ("83", "100*", "–")
    assert "* Out of range" in card[0].text
    assert "Janowski has no post-Crawford figures." in card[0].text

"""Every figure of the match cards, read from the PDF by its row and column."""

from itertools import product
from types import SimpleNamespace

import pytest

from render.cards.counting import match_rules, pocket_rules
from render.cards.printing import MILLIMETRES, club, faces, pdf, print_card
from render.cards.published import CRAWFORD, POST, Published, by_side, percent
from render.cards.reading import faces_of, pages_of

CARDS = [
    *product(MILLIMETRES, (5, 25)),
    *product(("poker", "wallet"), (7, 11, 17)),
    *(("poker", 3), ("a6", 11)),
]
every_card = pytest.mark.parametrize(("size", "length"), CARDS)


@pytest.fixture(scope="module")
def kazaross():
    return Published("Kazaross-XG2")


def equities(card, length):
    return by_side([table for face in card if "Your winning chance, %" in face.text for table in face.tables], length)


def expected_equities(published, reach, places):
    sides = [*range(2, reach + 1), CRAWFORD, POST]
    return {pair: percent(published.equity(*pair), places) for pair in product(sides, sides)}


@every_card
def test_every_score_has_the_published_chance(kazaross, size, length):
    found = equities(faces(f"match-{length}", size), length)
    assert found == expected_equities(kazaross, length, places=int("." in found[2, 2]))


@every_card
def test_the_back_has_the_pocket_decks_window_and_weights_for_every_late_score(kazaross, size, length):
    found, pocket = match_rules(faces(f"match-{length}", size), length), pocket_rules(faces("pocket"))
    for cube in {1, *(cube for cube, _, _ in found)}:
        reach = max(theirs for turned, _, theirs in found if turned == cube)
        assert reach >= min(length, 7)
        for mine, theirs in product(range(cube + 1, reach + 1), range(2, reach + 1)):
            rule = found.pop((cube, mine, theirs))
            assert rule == pocket[cube, mine, theirs]
            assert str(rule.cash) == percent(1 - kazaross.take_point(theirs, mine, cube), 0)
    assert not found


@pytest.mark.parametrize(("length", "double", "redouble"), [(3, 3, 3), (5, 5, 5), (7, 7, 7), (11, 9, 0), (17, 8, 9)])
def test_how_far_back_a_poker_card_decides(length, double, redouble):
    found = match_rules(faces(f"match-{length}"), length)
    reached = [max((mine for cube, mine, _ in found if cube == turned), default=0) for turned in (1, 2)]
    assert reached == [double, redouble]


def test_the_redouble_keeps_its_place_beside_a_long_name_and_an_event(tmp_path):
    project = club(tmp_path, 'title = "The Royal Tunbridge Wells Backgammon Society"\nevent = "Spring Open"')
    assert (2, 7, 7) in match_rules(faces_of(print_card(project, "match-7")), 7)


def test_a_match_to_seven_is_one_poker_card_with_the_well_known_figures():
    front, back = faces("match-7")
    chances, rules = equities([front], 7), match_rules([back], 7)
    assert [chances[score] for score in ((CRAWFORD, 2), (CRAWFORD, 3), (2, 3), (2, 4), (3, 4))] == [
        *("67.7", "75.1", "59.9", "66.9", "57.2")
    ]
    assert [chances[mine, POST] for mine in (2, 3, 4, 5)] == ["48.8", "32.3", "31.0", "19.0"]
    assert [100 - rules[1, doubler, 2].cash for doubler in range(2, 8)] == [32, 26, 20, 17, 23, 22]
    # A taker at 4-away 2-away would need 37 without the automatic redouble.
    assert [100 - rules[key].cash for key in ((1, 4, 4), (1, 5, 5), (1, 2, 4), (2, 4, 4))] == [22, 20, 19, 33]
    assert "Ahead 3–1, you win the match 64.3% of the time." in front.text
    assert "Cr: 1-away in the Crawford game. PC: after it." in front.text and "free drop" in front.text


@pytest.mark.parametrize("size", MILLIMETRES)
def test_type_grows_to_fill_the_card(size):
    def level_score(length):
        return next(iter(faces(f"match-{length}", size)[0].tables[0].cells.values()))

    short, long = level_score(3 if size == "wallet" else 5), level_score(25)
    assert (short.text, long.text) == ("50.0", "50")
    assert short.size > long.size


@every_card
def test_each_face_names_its_match_its_table_and_its_place(size, length):
    card = faces(f"match-{length}", size)
    for number, face in enumerate(card, 1):
        assert face.text.startswith(f"Match to {length} ")
        source = "Kazaross-XG2 table" if "Your winning chance" in face.text else "Estimated: Kazaross-XG2"
        assert f"{source} {number}/{len(card)} · " in face.text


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
    assert by_side([SimpleNamespace(cells=boxed)], length).keys() == level
    # Shades are lines as thick as a row.
    shades = {line["stroking_color"] for line in page.lines if line["linewidth"] > 5}
    assert len(shades) > 4
    assert all(0.3 * red + 0.59 * green + 0.11 * blue > 0.8 for red, green, blue in shades)


def test_a_match_to_one_has_no_cube():
    front, back = faces("match-1")
    assert "50%" in front.text and "No cube." in front.text
    assert back.text.startswith("Match to 1 Shots") and back.tables


@pytest.mark.parametrize("size", ["poker", "wallet"])
def test_unequal_players_get_both_halves_and_a_warning(size):
    card = faces("match-9", size, "jac100")
    found = equities(card, 9)
    assert found == expected_equities(Published("jac100"), 9, places=int("." in found[2, 2]))
    assert "You are the stronger player" in card[0].text and "Stronger doubler" in card[-1].text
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

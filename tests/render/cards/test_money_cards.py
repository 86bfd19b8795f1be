"""The settlement, bear-off, shots and formula cards, against hand working and published figures."""

from decimal import Decimal
from itertools import product

import pytest

from render.cards.printing import MILLIMETRES, club, faces, print_card
from render.cards.published import shown
from render.cards.reading import faces_of

CUBES = (1, 2, 4, 8, 16, 32, 64)
# Winning rolls with two checkers, by the higher point and then the lower.
PAIRS = [[36], [36, 26], [34, 25, 17], [29, 23, 17, 11], [23, 19, 14, 10, 6], [15, 13, 10, 8, 6, 4]]
# By its title: what a win and a loss are worth, and whether the roller may turn the cube.
SETTLEMENTS = {
    "Bear-off Your cube, or centred on 1": (1, 1, True),
    "Bear-off Opponent’s cube": (1, 1, False),
    "Back game Your cube": (1, 2, False),
    "Defender Opponent’s cube": (2, 1, False),
    "Gammons Your cube, or centred on 1": (2, 2, True),
    "Gammons Opponent’s cube": (2, 2, False),
}


def tables_titled(card, title):
    return [table for face in card if title in face.text for table in face.tables]


def cells_titled(card, title):
    cells = [(row, column, word) for table in tables_titled(card, title) for (row, column), word in table.cells.items()]
    found = {(row[1], column[1]): word for row, column, word in cells}
    assert len(found) == len(cells)
    return found


def figures_titled(card, title):
    return {place: word.text for place, word in cells_titled(card, title).items()}


def fair(wins, cube, win, loss, turning):
    held = Decimal(cube * (win * wins - loss * (36 - wins))) / 36
    return shown(max(held, min(2 * held, cube)) if turning else held, 2)


@pytest.mark.parametrize(("size", "title"), list(product(("poker", "wallet", "a6"), SETTLEMENTS)))
def test_every_settlement_is_kleinmans(size, title):
    expected = {(str(w), str(cube)): fair(w, cube, *SETTLEMENTS[title]) for w, cube in product(range(37), CUBES)}
    assert figures_titled(faces("settlements", size), title) == expected


@pytest.mark.parametrize("size", ["poker", "wallet", "a6"])
def test_the_cube_turn_is_shown(size):
    card, mine, theirs = faces("settlements", size), "Bear-off Your cube", "Bear-off Opponent’s cube"
    turned, held = figures_titled(card, mine), figures_titled(card, theirs)
    assert (held["25", "16"], turned["25", "16"]) == ("6.22", "12.44")
    assert (held["34", "2"], turned["34", "2"]) == ("1.78", "2.00")
    actions = {int(row[1]): action for table in tables_titled(card, mine) for row, action in table.groups.items()}
    assert actions == {
        **dict.fromkeys(range(19), "No double"),
        **dict.fromkeys(range(19, 27), "Double, take"),
        27: "Double, take or pass",
        **dict.fromkeys(range(28, 37), "Double, pass"),
    }
    words = " ".join(face.text for face in card)
    assert "Turn the cube first, then settle" in words
    assert "formula gives 6.22. If you may double, it is a take, and worth 12.44." in words


def test_house_rules_change_the_figures_and_are_named(tmp_path):
    project = club(tmp_path, "[house_rules]\njacoby = true\ncube_limit = 8")
    card = faces_of(print_card(project, "settlements"))
    bear_off, gammons = figures_titled(card, "Bear-off Your cube"), figures_titled(card, "Gammons Your cube")
    assert {cube for _, cube in bear_off} == {"1", "2", "4", "8"}
    # 14/36 of the cube, doubled on 4 but not at the limit.
    assert (bear_off["25", "4"], bear_off["25", "8"]) == ("3.11", "3.11")
    # A certain gammon counts once the cube has been turned.
    assert (gammons["36", "1"], gammons["36", "2"]) == ("1.00", "4.00")
    assert "Jacoby" in card[0].text and "The cube cannot turn from 8." in card[0].text


@pytest.mark.parametrize("size", ["poker", "wallet"])
def test_winning_rolls(size):
    alone = [36, 36, 36, 34, 31, 27]
    expected = {(str(point), "none"): str(wins) for point, wins in enumerate(alone, 1)}
    for one, other in product(range(6), repeat=2):
        expected[str(one + 1), str(other + 1)] = str(PAIRS[max(one, other)][min(one, other)])
    card = faces("winning-rolls", size)
    assert figures_titled(card, "Bearing off") == expected
    assert "5 and 2: 19 winners." in card[1].text and "settle for 0.11." in card[1].text


def test_endings_show_jacobys_paradox_with_doubles_in_bold():
    card = faces("endings", "poker")
    centred, owned = cells_titled(card, "Endings Cube centred"), cells_titled(card, "Endings Your cube")
    found = [(word.text, word.bold) for word in (centred["5-2", "6"], owned["5-2", "6"], centred["6", "6"])]
    assert found == [("0.11", True), ("0.29", False), ("1.00", True)]
    # You win with 27 rolls, and after the other 9 your opponent's redouble is worth the whole cube.
    assert figures_titled(card, "Endings Opponent’s cube")["6", "6"] == "0.50"
    assert len(centred) == len({row for row, _ in centred}) * len({column for _, column in centred})


@pytest.mark.parametrize(
    ("title", "turning"), [("Cube centred", True), ("Your cube", True), ("Opponent’s cube", False)]
)
def test_an_ending_against_a_checker_on_the_ace_point_is_a_last_roll(title, turning):
    found = figures_titled(faces("endings", "poker"), f"Endings {title}")
    wins = {f"{high}-{low}": count for high, row in enumerate(PAIRS, 1) for low, count in enumerate(row, 1)}
    # What is always worth the whole cube is left to the note.
    expected = {row: value for row, count in wins.items() if (value := fair(count, 1, 1, 1, turning)) != "1.00"}
    assert {row: text for (row, column), text in found.items() if column == "1" and "-" in row} == expected


@pytest.mark.parametrize("size", ["poker", "wallet"])
def test_n_roll_positions(size):
    card = faces("n-roll", size)
    wins, centred = figures_titled(card, "Your winning chance"), figures_titled(card, "Cube centred")
    assert [wins[rolls, rolls] for rolls in "234"] == ["86.1", "78.8", "74.5"]
    assert [centred[rolls, rolls] for rolls in "234"] == ["1.00", "1.00", "0.92"]
    assert (wins["2", "1"], wins["1", "2"]) == ("16.7", "100")


@pytest.mark.parametrize("size", ["poker", "wallet"])
def test_shots_stand_under_their_distances(size):
    front, back = faces("shots", size)

    def lines(label):
        return [
            [word for word in front.words if word.baseline == first.baseline][1:]
            for first in front.words
            if first.text == label and first.bold == (label != "Pips")
        ]

    found = {}
    for pips, rolls, values in zip(lines("Pips"), lines("Rolls")[1:], lines("Value"), strict=True):
        for distance, count, value in zip(pips, rolls, values, strict=True):
            assert abs(distance.middle - count.middle) < 1 and abs(distance.middle - value.middle) < 1
            found[int(distance.text)] = (count.text, value.text)
    hits = dict(enumerate([11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3], 1)) | dict.fromkeys([15, 16, 18, 20, 24], 1)
    assert found == {distance: (str(wins), fair(wins, 1, 1, 2, False)) for distance, wins in hits.items()}
    assert "8 pips: 2-2, 4-4, 5-3, 6-2 9 pips" in back.text


@pytest.mark.parametrize("size", MILLIMETRES)
def test_the_formula_card_teaches_each_rule_with_an_example(size):
    words = " ".join(face.text for face in faces("formulas", size))
    for taught in (
        "Janowski Leader: 50 + 85 × D ÷ (T + 6) Crawford game: 55 + 55 × D ÷ (T + 2)",
        "Leading 5–2 to 11: D = 3, T = 9, L = 6. 50 + 85 × 3 ÷ (9 + 6) = 67%",
        "to 15-away: 3.1; to 25-away: 3.6.",
        "9, 8, 6, 5, 4, 3, 2, 2, 2, 2, 2, 2",
        "50 + (9 + 8 + 6) − (6 + 9) ÷ 4 = 69.25%",
        "to 15-away: 4.7; to 25-away: 9.1.",
        "Cubecards",
    ):
        assert taught in words

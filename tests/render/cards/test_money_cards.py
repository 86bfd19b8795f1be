"""The settlement, bear-off, shots and formula cards, against hand working and published figures."""

from itertools import pairwise, product

import pytest

from bundled import write
from render.cards.printing import MILLIMETRES, cells_titled, club, faces, figures_titled, pdf, print_card, titled
from render.cards.published import PAIRS, last_roll
from render.cards.reading import faces_of, text_of


def settlements(card):
    """By the count of winners, the row as it is printed."""
    rows = [row for face in titled(card, "Last roll") for table in face.tables for row in table.rows]
    assert len(rows) == 37
    return {int(wins): cells for (_, wins), cells in rows}


@pytest.mark.parametrize("size", ["poker", "wallet", "a6"])
def test_every_settlement_is_kleinmans(size):
    def expected(wins):
        turns = (True, False) if wins > 18 else (False,)
        free = [last_roll(wins, stake, stake, turning) for stake in (1, 2) for turning in turns]
        return [*free, last_roll(wins, 1, 2), last_roll(wins, 2, 1)]

    found = settlements(faces("settlements", size))
    assert {wins: [cell.text for cell in row] for wins, row in found.items()} == {w: expected(w) for w in range(37)}


def test_the_settlements_are_two_faces_that_show_the_cube_turn():
    front, back = card = faces("settlements")
    assert [text for _, text in front.tables[0].columns] == ["yours", "theirs", "yours", "theirs", "game", "Defender"]
    assert [wins for wins, row in settlements(card).items() if row[0].bold] == list(range(35, 18, -1))
    assert "you get 6.22. If it is yours, turn the cube first: double, take, and you get 12.44." in front.text
    assert "Bear-off QW ÷ 18 − Q" in back.text and "a hit cashes and a miss is gammoned" in back.text


def test_house_rules_change_the_figures_and_are_named(tmp_path):
    card = faces_of(print_card(club(tmp_path, "[house_rules]\njacoby = true\ncube_limit = 8"), "settlements"))
    front, found = card[0], settlements(card)
    assert len(card) == 2 and [text for _, text in front.tables[0].columns[2:5]] == ["centre", "yours", "theirs"]
    # A certain gammon counts once the cube has been turned.
    assert [cell.text for cell in (*found[36][2:5], *found[0][1:3])] == ["1.00", "2.00", "2.00", "−1.00", "−2.00"]
    assert "Jacoby" in front.text and "On 8, the limit, read “theirs”." in front.text


@pytest.mark.parametrize("size", ["poker", "wallet"])
def test_winning_rolls(size):
    alone = [36, 36, 36, 34, 31, 27]
    expected = {(str(point), "none"): str(wins) for point, wins in enumerate(alone, 1)}
    for one, other in product(range(6), repeat=2):
        expected[str(one + 1), str(other + 1)] = str(PAIRS[max(one, other)][min(one, other)])
    card = faces("winning-rolls", size)
    assert figures_titled(card, "Winning rolls") == expected == figures_titled(faces("pocket", size), "Winning rolls")
    assert "5 and 2: 19 winners." in card[1].text and "settle for 0.11." in card[1].text


def test_endings_are_two_faces_and_show_jacobys_paradox():
    card = faces("endings")
    found = cells_titled(card, "Endings")
    assert len(card) == 2 and len(found) == len({row for row, _ in found}) * len({column for _, column in found})
    assert "6 or 4-1 as 5" in card[0].text and "* No redouble." in card[0].text
    # 5-2 wins 19 rolls to 17, and is a redouble against 1 but only a double against 6. 6 against 6 wins 27 to 9.
    shown = [(found[place].text, found[place].bold) for place in (("5-2", "1"), ("5-2", "5"), ("6", "5"), ("3-3", "1"))]
    assert shown == [("6", True), ("6*", True), ("50", True), ("−6", False)]


def test_an_ending_against_a_checker_on_the_ace_point_is_a_last_roll():
    found = {row: word for (row, column), word in cells_titled(faces("endings"), "Endings").items() if column == "1"}
    wins = {f"{high}-{low}": count for high, row in enumerate(PAIRS, 1) for low, count in enumerate(row, 1)} | {"6": 27}
    # What is always a double and a pass is left to the note.
    expected = {row: (round(100 * (count - 18) / 18), count > 18) for row, count in wins.items() if count <= 27}
    assert {row: (int(word.text.replace("−", "-")), word.bold) for row, word in found.items()} == expected


@pytest.mark.parametrize("size", ["poker", "wallet"])
def test_n_roll_positions(size):
    card = faces("n-roll", size)
    wins, centred = figures_titled(card, "N-roll Your winning chance"), figures_titled(card, "N-roll Cube centred")
    assert [wins[rolls, rolls] for rolls in "234"] == ["86.1", "78.8", "74.5"]
    assert [centred[rolls, rolls] for rolls in "234"] == ["1.00", "1.00", "0.92"]
    # The pocket deck says so in words: a roll ahead is a double and a pass, and a roll behind is no double.
    values = cells_titled(card, "N-roll Cube centred")
    for few, more in pairwise("12345678"):
        assert (values[few, more].text, values[few, more].bold, values[more, few].bold) == ("1.00", True, False)
    assert (wins["2", "1"], wins["1", "2"]) == ("16.7", "100")


@pytest.mark.parametrize(("name", "size"), [("shots", "poker"), ("pocket", "poker"), ("pocket", "wallet")])
def test_shots_stand_beside_their_distances(name, size):
    found = figures_titled(faces(name, size), "Shots")
    hits = dict(enumerate([11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3], 1)) | dict.fromkeys([15, 16, 18, 20, 24], 1)
    assert {int(pips): int(text) for (pips, column), text in found.items() if column == "Rolls"} == hits
    assert (found["6", "%"], found["8", "Which"]) == ("47.2", "2-2, 4-4, 5-3, 6-2")


@pytest.mark.parametrize("size", MILLIMETRES)
def test_the_formula_card_teaches_each_rule_with_an_example(size):
    words = text_of(pdf("formulas", size))
    for taught in (
        "Leader: 50 + 85 × D ÷ (T + 6) Crawford game: 55 + 55 × D ÷ (T + 2)",
        "Leading 5–2 to 11: D = 3, T = 9, L = 6. 50 + 85 × 3 ÷ (9 + 6) = 67%",
        "3.1 to 15-away; 3.6 to 25-away.",
        "9, 8, 6, 5, 4, 3, 2, 2, 2, 2, 2, 2",
        "50 + (9 + 8 + 6) − (6 + 9) ÷ 4 = 69.25%",
        "4.7 to 15-away; 9.1 to 25-away.",
    ):
        assert taught.replace(" ", "") in words.replace(" ", "")


def test_the_setting_chooses_the_formulas_and_neils_numbers_are_a_grid(tmp_path):
    write(tmp_path, "content/formulas/club.toml", 'title = "Ours"\nleader = "50 + 7 * lead"')
    neil, ours = faces_of(print_card(club(tmp_path, 'formulas = ["neil", "club"]'), "formulas"))
    assert "Leader: 50 + D × n" in neil.text and "Ours" in ours.text and "Leader: 50 + 7 × D" in ours.text
    (table,) = neil.tables
    assert [(column, word.text) for (_, (_, column)), word in table.cells.items()] == [
        *(("3", "10"), ("4", "9"), ("5", "8"), ("6", "7"), ("8", "6"), ("11", "5"), ("15", "4"))
    ]
    assert "Janowski" not in neil.text + ours.text

import re
from xml.etree import ElementTree

import pytest

from cubecards.formats.positions import read_position
from cubecards.maths.position import Position
from cubecards.render.board_svg import board_svg
from cubecards.render.terminal.board import board_text

OPENING = read_position("XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10")
SVG = "{http://www.w3.org/2000/svg}"


def test_a_bearoff_in_text():
    assert board_text(Position((5, 2, 2), (6,))).splitlines() == [
        "   6  5  4  3  2  1",
        "+-------------------+  O  Your opponent: 6 pips, 14 off",
        "|  O  .  .  .  .  . |",
        "|                   |",
        "|              X    |",
        "|  .  X  .  .  X  . |",
        "+-------------------+  X  You: 9 pips, 12 off",
        "   6  5  4  3  2  1",
    ]


def test_a_whole_board_in_text():
    lines = board_text(OPENING).splitlines()
    assert lines[2] == "|  X  .  .  .  O  . |  O  .  .  .  .  X |"
    assert lines[-3] == "|  O  .  .  .  X  . |  X  .  .  .  .  O |"
    assert "".join(lines).count("167 pips") == 2


def test_tall_stacks_and_the_bar_are_counted():
    position = Position((25, 25), (1,) * 12)
    assert "2 on the bar" in board_text(position) and "12 |" in board_text(position)
    counts = [text.text for text in ElementTree.fromstring(board_svg(position)) if text.get("font-size") == "14"]
    assert counts == ["13", "3", "12", "1"]


def test_each_checker_is_drawn_beside_its_points_number():
    drawing = ElementTree.fromstring(board_svg(OPENING))
    rows = {float(text.get("y")): text for text in drawing.iter(f"{SVG}text") if len(text)}
    middle = sum(rows) / 2
    numbers = {(span.get("x"), y < middle): int(span.text) for y, row in rows.items() for span in row}
    shown = {}
    for path in drawing.iter(f"{SVG}path"):
        if float(path.get("stroke-width", 0)) > 15:
            shown |= dict.fromkeys(re.findall(r"M(\d+) (\d+)", path.get("d")), path.get("stroke") == "#ffffff")
    drawn = {True: [], False: []}
    for (x, y), white in shown.items():
        drawn[white].append(numbers[x, float(y) < middle])
    assert sorted(drawn[False]) == [6] * 5 + [8] * 3 + [13] * 5 + [24] * 2
    assert sorted(drawn[True]) == [1] * 2 + [12] * 5 + [17] * 3 + [19] * 5


@pytest.mark.parametrize(
    ("fields", "heading"),
    [
        ("0:0:1:00:0:0:3:0:10", "Money · Jacoby rule · Beavers"),
        ("0:0:-1:00:2:4:0:7:10", "You need 3, opponent 5"),
        ("0:0:1:00:6:4:1:7:10", "You need 1, opponent 3 · Crawford game"),
    ],
)
def test_a_board_shows_the_score_the_pips_and_who_is_on_roll(fields, heading):
    drawing = ElementTree.fromstring(board_svg(read_position(f"-b----E-C---eE---c-e----B-:{fields}")))
    texts = [text.text for text in drawing if text.text and not text.text.isdigit()]
    assert texts == [heading, "Opponent", "167 pips", "You are on roll", "167 pips"]


def test_a_diagram_has_words_and_no_ids():
    drawing = ElementTree.fromstring(board_svg(read_position("--A--A-------------a------:1:1:1:31:0:0:0:0:10")))
    assert drawing.get("aria-label") == (
        "Money. You have rolled 3-1. Your checkers, 7 pips: 1 on 5, 1 on 2, 13 off. "
        "Theirs, from their side, 6 pips: 1 on 6, 14 off. You own the cube on 2."
    )
    assert not [element for element in drawing.iter() if element.get("id")]

from xml.etree import ElementTree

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
    counts = [text.text for text in ElementTree.fromstring(board_svg(position)) if text.get("font-weight")]
    assert counts == ["12", "13", "3", "1"]


def test_each_checker_is_drawn_beside_its_points_number():
    drawing = ElementTree.fromstring(board_svg(OPENING))
    middle = float(drawing.get("height")) / 2
    numbers = {
        (text.get("x"), float(text.get("y")) < middle): int(text.text)
        for text in drawing.iter(f"{SVG}text")
        if text.text.isdigit()
    }
    drawn = {True: [], False: []}
    for circle in drawing.iter(f"{SVG}circle"):
        if float(circle.get("r")) > 8:
            drawn[circle.get("fill") == "#fff"].append(numbers[circle.get("cx"), float(circle.get("cy")) < middle])
    assert sorted(drawn[False]) == [6] * 5 + [8] * 3 + [13] * 5 + [24] * 2
    assert sorted(drawn[True]) == [1] * 2 + [12] * 5 + [17] * 3 + [19] * 5


def test_a_diagram_has_words_and_no_ids():
    drawing = ElementTree.fromstring(board_svg(read_position("--A--A-------------a------:1:1:1:31:0:0:0:0:10")))
    assert drawing.get("aria-label") == (
        "You have rolled 3-1, with 1 on your 5-point, 1 on your 2-point and 13 off. "
        "Your opponent has 1 on their 6-point and 14 off. You own the cube on 2."
    )
    assert not [element for element in drawing.iter() if element.get("id")]

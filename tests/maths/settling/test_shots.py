import pytest

from cubecards.maths.position import Position
from cubecards.maths.settling.shots import shots
from legal_hits import count_hits, hitting_rolls

PUBLISHED = {1: 11, 2: 12, 3: 14, 4: 15, 5: 15, 6: 17, 7: 6, 8: 6, 9: 5, 10: 3, 11: 2, 12: 3}
PUBLISHED |= dict.fromkeys((15, 16, 18, 20, 24), 1)


def board(mine, theirs):
    """Both sides by the roller's numbers."""
    return Position(mine, tuple(25 - point for point in theirs))


def test_shots_are_the_published_ones():
    assert {distance: shots(distance) for distance in range(30) if shots(distance)} == PUBLISHED


def test_an_open_board_gives_the_shots_of_its_distance():
    for distance in range(1, 25):
        assert count_hits(board((25,), (25 - distance,))) == PUBLISHED.get(distance, 0)


@pytest.mark.parametrize(
    ("mine", "theirs", "rolls"),
    [
        pytest.param((24,), (16, 20, 20), "53 62", id="a point blocks 22 and 44"),
        pytest.param((24,), (17, 18, 18, 23, 23), "43 52", id="both ways to play 61 are blocked"),
        pytest.param((25, 25, 10), (7,), "33 66", id="two on the bar leave only doubles"),
        pytest.param((25, 10), (9, 24, 24, 23, 23, 22, 22), "41 44 51 61", id="one die must enter"),
    ],
)
def test_blocked_points_and_the_bar_are_respected(mine, theirs, rolls):
    assert sorted(map(str, hitting_rolls(board(mine, theirs)))) == rolls.split()


def test_a_double_shot():
    """Aces and sixes are 20 rolls; 51 is among them, and 42, 33 and 22 add four."""
    assert count_hits(board((19, 24), (18,))) == 24


def test_a_hit_that_leaves_the_higher_die_unplayed_is_not_legal():
    """With 61 the checker can play either die and then not the other, so it must play the six."""
    assert "61" not in map(str, hitting_rolls(board((24,), (23, 17, 17))))
    assert "61" in map(str, hitting_rolls(board((24,), (23, 18, 18, 17, 17))))

from cubecards.maths.position import Position
from cubecards.maths.settling.shots import rolls_reaching, shots
from legal_hits import hitting_rolls

PUBLISHED = {1: 11, 2: 12, 3: 14, 4: 15, 5: 15, 6: 17, 7: 6, 8: 6, 9: 5, 10: 3, 11: 2, 12: 3}
PUBLISHED |= dict.fromkeys((15, 16, 18, 20, 24), 1)


def test_shots_are_the_published_ones():
    assert {distance: shots(distance) for distance in range(30) if shots(distance)} == PUBLISHED


def test_the_rolls_that_reach_are_those_that_hit_when_played_out():
    for distance in range(1, 25):
        assert rolls_reaching(distance) == hitting_rolls(Position((25,), (distance,)))

"""Every rule that a card prints, read from its PDF and played against the calculator and GNU Backgammon."""

import re
from fractions import Fraction
from itertools import product
from random import Random
from statistics import fmean

import numpy
import pytest
from judged import Judged, choices, given_up, losses, real

from bundled import KAZAROSS
from cubecards.maths.cube import Cube, Owner
from cubecards.maths.cube.count import by_the_count
from cubecards.maths.cube.model import decide
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.situation import Situation
from cubecards.maths.score import Score
from render.cards.counting import Deck, TooGood, decided, match_rules, played, words
from render.cards.printing import faces, figures_titled

BLUNDER, MOST_BLUNDERS = 0.08, 0.01


def grid(wins, my_shares=(0, 10, 20, 30, 40), their_shares=(0, 10, 25)):
    """Wins in percent, and the percentage of each side's wins that are gammons."""
    return [
        Outcomes(Fraction(won, 100), Fraction(won * mine, 10000), Fraction((100 - won) * theirs, 10000))
        for won, mine, theirs in product(wins, my_shares, their_shares)
    ]


PLAUSIBLE = grid(range(52, 97, 2))


def judged(cube, score, chances):
    situation = Situation(score and KAZAROSS, score, cube)
    decisions = ((each, situation.decision(each)) for each in chances)
    return [Judged(score, cube, each, False, found.no_double, found.double_take) for each, found in decisions]


def at_scores(cube, scores, each):
    """So many of the grid's points at every score, and others at the next."""
    luck = Random(cube)
    return [position for score in scores for position in judged(cube, score, luck.sample(PLAUSIBLE, each))]


def needs(cube, least, most):
    pairs = product(range(cube + 1, most + 1), range(2, most + 1))
    return [Score(*pair) for pair in pairs if max(pair) >= least]


@pytest.fixture(scope="module")
def deck():
    return Deck(faces("pocket"))


def pocket_claims(deck):
    def by_deck(positions):
        return [max(lost) for lost in losses(positions, lambda at: deck.plays(at.cube, at.score, at.outcomes))]

    for cube, (reach, _, lead) in deck.past.items():
        yield f"money on {cube}", by_deck(judged(cube, None, PLAUSIBLE))
        yield f"the window on {cube}", by_deck(at_scores(cube, needs(cube, 2, reach), 15))
        past = [score for score in needs(cube, reach + 1, 25) if abs(score.mine - score.theirs) <= lead]
        yield f"past {reach} on {cube}", by_deck(at_scores(cube, past, 4))
    yield "both need 2", by_deck(judged(1, Score(2, 2), grid(range(52, 97, 2), their_shares=(10, 25))))
    yield "after Crawford", by_deck(at_scores(1, [Score(n, 1, post_crawford=True) for n in range(2, 25)], 50))


def match_claims():
    for length in (7, 15):
        card = faces(f"match-{length}")
        for face in (face for face in card if "Too good:" in face.text):
            rules, test, lost = match_rules([face], length), TooGood.read(face.text), []
            for cube in {cube for cube, _, _ in rules}:
                for at in at_scores(cube, [Score(*key[1:]) for key in rules if key[0] == cube], 12):
                    rule = rules[cube, at.score.mine, at.score.theirs]
                    doubles, takes = played(rule, test, at.outcomes, (cube, at.score.mine))
                    lost.append(max(at.doubler_loses(doubles), at.taker_loses(takes)))
            yield face.text[:25], lost
    front = faces("match-11")[0].text
    longer, short = map(int, re.search(r"pass below (\d+)% wins, or (\d+)% if they need 2", front).groups())
    opening = grid(range(42, 63), [25], [25])
    games = [at for n in range(2, 11) for at in judged(1, Score(n, 1, post_crawford=True), opening)]

    def leader(at):
        return True, at.score.mine % 2 or 100 * at.outcomes.losses >= (short if at.score.mine == 2 else longer)

    yield "the opening double after Crawford", [max(lost) for lost in losses(games, leader)]


def any_game_claim():
    deck = faces("pocket")
    text, cells = words(deck, "Any game"), figures_titled(deck, "Any game")
    assert "over 90 or under 10: the favourite gets (wins − losses + gammons won − gammons lost) ÷ 100." in text
    assert "If they may double, halve their losses, and give at least 1." in text
    rows, money, errors = range(10, 91, 5), Deck(deck).rules[1, None, None], []
    for column, owner in (("Yours", Owner.ME), ("Centred", Owner.CENTRE), ("Theirs", Owner.OPPONENT)):
        values = [float(cells[str(row), column].replace("−", "-")) for row in rows]
        for chances in grid(range(2, 99, 6), (0, 20, 40), (0, 20, 40)):
            count = money.count(chances)
            value = numpy.interp(float(count), rows, values)
            if not 10 <= count <= 90:
                sign, side, other = (1, chances, Owner.OPPONENT) if count > 90 else (-1, chances.flipped(), Owner.ME)
                value = side.wins - side.losses + side.gammon_wins - side.gammon_losses
                value = sign * (value if owner is other else max(value + side.losses / 2, 1))
            errors.append(abs(value - decide(chances, Cube(1, owner)).value))
    yield "any game", errors


def test_no_printed_rule_blunders_in_more_than_one_case_in_a_hundred(deck):
    claims = [*pocket_claims(deck), *match_claims(), *any_game_claim()]
    shares = {name: fmean(each >= BLUNDER for each in lost) for name, lost in claims}
    assert len(shares) == 13
    assert {name: share for name, share in shares.items() if share > MOST_BLUNDERS} == {}


def test_count_action_is_what_a_reader_of_the_deck_decides(deck):
    luck = Random(5)
    late = [(1, Score(n, 1, post_crawford=True)) for n in range(2, 25)]
    early = [(cube, score) for cube in (1, 2) for score in (None, *needs(cube, 2, 25))]
    for cube, score in early + 5 * late:
        chances = luck.choice(PLAUSIBLE)
        counted = by_the_count(Situation(score and KAZAROSS, score, cube), chances)
        assert choices(counted.action) == deck.plays(cube, score, chances), (cube, score, chances)


@pytest.mark.parametrize(("cube", "most"), [(1, 5), (2, 10)])
def test_scaling_down_gives_up_little_even_with_the_longest_leads(deck, cube, most):
    positions = at_scores(cube, needs(cube, 12, 25), 3)
    assert given_up(positions, lambda at: deck.plays(at.cube, at.score, at.outcomes)) <= most


@pytest.mark.parametrize(("name", "most"), [("passes", 4.0), ("cubes", 5.0)])
def test_little_is_given_up_in_real_matches(name, most):
    if not (positions := real(name)):
        pytest.skip("The real matches are not here.")
    covered, lost = decided(positions, faces("pocket"))
    assert covered > 900 and lost <= most


@pytest.mark.parametrize(("length", "start"), [(9, "Redoubles"), (11, "Earlier.* redoubles"), (15, "Earlier")])
def test_a_match_card_says_what_to_use_where_it_stops(length, start):
    assert re.search(f"{start}.*: use the pocket deck", faces(f"match-{length}")[-1].text)

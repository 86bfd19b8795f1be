"""The rule for the head, as a player takes it from the printed cards. Its keys are the cube and what each needs."""

import re
from fractions import Fraction
from typing import NamedTuple

from judged import given_up

from render.cards.printing import figures_titled, titled
from render.cards.published import by_side

TURNS = {1: "Double", 2: "Redouble"}


class Rule(NamedTuple):
    double: int
    cash: int
    won: Fraction
    lost: Fraction

    @classmethod
    def read(cls, text):
        double, cash, won, lost = re.split("[ /-]", text)
        return cls(int(double), int(cash), Fraction(won), Fraction(lost))

    def count(self, outcomes):
        return 100 * (outcomes.wins + self.won * outcomes.gammon_wins - self.lost * outcomes.gammon_losses)


def pocket_rules(deck):
    rules = {}
    for cube, turn in TURNS.items():
        weights = figures_titled(deck, f"Gammon weights {turn}")
        for (mine, theirs), window in figures_titled(deck, f"{turn} to {2 * cube}").items():
            rules[cube, int(mine), int(theirs)] = Rule.read(f"{window} {weights[mine, theirs]}")
    money, words = figures_titled(deck, "Money play"), " ".join(face.text for face in titled(deck, "Money play"))
    ((won, lost),) = re.findall(r"Count = % wins \+ (\S+) × gammons won − (\S+) × gammons lost", words)
    for cube, row in ((1, "Centred"), (2, "Your cube")):
        rules[cube, None, None] = Rule.read(f"{money[row, 'from']} {money[row, 'above']} {won} {lost}")
    return rules


def match_rules(card, length):
    return {
        (2 if table.group else cube, *score): Rule.read(text)
        for cube, turn in TURNS.items()
        for face in titled(card, f"Match to {length} {turn} to {2 * cube}")
        for table in face.tables
        for score, text in by_side([table], length).items()
    }


def words(card, title):
    return " ".join(face.text for face in titled(card, title))


class TooGood(NamedTuple):
    least: int
    weight: Fraction
    exceptions: dict
    """By the cube and what the doubler needs."""

    @classmethod
    def read(cls, text):
        test = (
            r"a pass with (\d+)% gammons or more, where (\S+) × gammons won \+ ½ × \(count − pass\) is over all losses"
        )
        least, weight = re.search(test, text).groups()
        higher, *needs = re.search(
            rf"For {weight} read (\S+) if (?:a|the) doubler needs (\d)(?:, a redoubler (\d))?", text
        ).groups()
        first = 2 if re.match(r"Match to \d+ Redouble", text) else 1
        places = {(first * step, int(each)) for step, each in enumerate(needs, 1) if each}
        return cls(int(least), Fraction(weight), dict.fromkeys(places, Fraction(higher)))


def played(rule, test, outcomes, place=None):
    """Whether to double, and whether to take. With no test, the doubler is never too good."""
    above = rule.count(outcomes) - rule.cash
    if above <= 0:
        return rule.count(outcomes) >= rule.double, True
    if not test or 100 * outcomes.gammon_wins < test.least:
        return True, False
    weight = test.exceptions.get(place, test.weight)
    return 100 * weight * outcomes.gammon_wins + above / 2 <= 100 * outcomes.losses, False


class Deck:
    """A player who has only the pocket deck."""

    def __init__(self, deck):
        self.rules, self.test = pocket_rules(deck), TooGood.read(words(deck, "Money play"))
        past = r"Past (\d+): scale both needs down .* larger is \1, but lower none below (\d)\. .* lead over (\d+)"
        self.past = {
            cube: tuple(map(int, re.search(past, words(deck, f"{turn} to")).groups())) for cube, turn in TURNS.items()
        }
        late = figures_titled(deck, "Crawford")
        self.late = {int(n): Rule(0, int(late["Pass", n]), Fraction(late["Weight", n]), 0) for _, n in late}
        assert "too good only if you need an even number" in words(deck, "Crawford")
        self.alike = tuple(map(int, re.search(r"Past 11: even (\d+), odd (\d+)", words(deck, "Crawford")).groups()))

    def plays(self, cube, score, outcomes):
        if not score:
            return played(self.rules[cube, None, None], self.test, outcomes)
        if score.post_crawford:
            odd = score.mine % 2
            rule = self.late.get(score.mine) or self.late[self.alike[odd]]
            return played(rule, None if odd else self.test, outcomes, (cube, score.mine))
        (reach, floor, _), needs = self.past[cube], (score.mine, score.theirs)
        if max(needs) > reach:
            needs = [max(int(each * reach / max(needs) + 0.5), min(each, floor)) for each in needs]
        return played(self.rules[cube, *needs], self.test, outcomes, (cube, needs[0]))


def decided(positions, deck):
    """How many of the positions the deck's tables hold, and the equity that a player gives up by it."""
    player = Deck(deck)
    covered = [each for each in positions if each.cube <= 2 and (not each.score or each.score.trailer_needs <= 11)]
    return len(covered), given_up(covered, lambda each: player.plays(each.cube, each.score, each.outcomes))

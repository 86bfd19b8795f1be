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


def decided(positions, deck):
    """How many of the positions the deck covers, and the equity that a player gives up by it."""
    rules, prices = pocket_rules(deck), figures_titled(deck, "Gammon prices")

    def key(position):
        return (position.cube, *((position.score.mine, position.score.theirs) if position.score else (None, None)))

    def within_reach(needs):
        return str(min(needs, 8 + needs % 2))

    def player(position):
        cube, mine, theirs = key(position)
        rule, outcomes = rules[cube, mine, theirs], position.outcomes
        price = prices[within_reach(mine), within_reach(theirs)].split()[cube - 1] if mine else "0.5"
        if rule.count(outcomes) > rule.cash:
            return Fraction(price) * outcomes.gammon_wins <= outcomes.losses, False
        return rule.count(outcomes) >= rule.double, True

    covered = [position for position in positions if key(position) in rules]
    return len(covered), given_up(covered, player)

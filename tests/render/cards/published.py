"""What a card should say, worked from GNU Backgammon's files and the definitions, without cubecards."""

from decimal import ROUND_HALF_UP, Decimal
from xml.etree import ElementTree

from machine import gnubg_file

CRAWFORD, POST = "Cr", "PC"
PAIRS = [[36], [36, 26], [34, 25, 17], [29, 23, 17, 11], [23, 19, 14, 10, 6], [15, 13, 10, 8, 6, 4]]
"""Winning rolls with two checkers, by the higher point and then the lower."""


def shown(value, places):
    text = str(Decimal(value).quantize(Decimal(10) ** -places, ROUND_HALF_UP) + 0)
    return text.replace("-", "−")


def percent(chance, places):
    """An undecided match is never 100 or 0."""
    text, step = shown(100 * chance, places), Decimal(10) ** -places
    if Decimal(text) == 100 and chance < 1:
        return f"{100 - step}⁺"
    return f"<{step}" if Decimal(text) == 0 and chance > 0 else text


def last_roll(wins, win=1, loss=1, turning=False):
    """Kleinman's value for a point on the cube, where a win and a loss are worth so many."""
    held = Decimal(win * wins - loss * (36 - wins)) / 36
    return shown(max(held, min(2 * held, 1)) if turning else held, 2)


class Published:
    """A side is the points needed, CRAWFORD or POST."""

    def __init__(self, file):
        root = ElementTree.parse(gnubg_file(f"met/{file}.xml")).getroot()
        self.rows = [[Decimal(cell.text) for cell in row] for row in root.find("pre-crawford-table")]
        self.trailing = [[Decimal(cell.text) for cell in post.find("row")] for post in root.iter("post-crawford-table")]

    def chance(self, mine, theirs, post=False):
        if min(mine, theirs) <= 0:
            return Decimal(mine <= 0)
        if post and mine != theirs:
            return self.trailing[0][mine - 1] if theirs == 1 else 1 - self.trailing[-1][theirs - 1]
        return self.rows[mine - 1][theirs - 1]

    def equity(self, mine, theirs):
        return self.chance(needs(mine), needs(theirs), POST in (mine, theirs))

    def take_point(self, mine, theirs, cube):
        a, b, post = needs(mine), theirs, mine == POST
        passed, lost = self.chance(a, b - cube, post), self.chance(a, b - 2 * cube, post)
        redoubled = b <= 2 * cube < a
        dead = (passed - lost) / (self.chance(a - (4 if redoubled else 2) * cube, b, post) - lost)
        live = dead if a <= 2 * cube else self._live(a, b, cube)
        return Decimal("0.68") * live + Decimal("0.32") * dead

    def _live(self, a, b, cube):
        lost = self.chance(a, b - 2 * cube)
        point = (self.chance(a, b - cube) - lost) / (self.chance(a - 2 * cube, b) - lost)
        return point if a <= 2 * cube else point * (1 - self._live(b, a, 2 * cube))

    def gammon_price(self, mine, theirs, cube):
        a, b, post = mine, needs(theirs), needs(theirs) == 1
        won = self.chance(a - cube, b, post)
        return (self.chance(a - 2 * cube, b, post) - won) / (won - self.chance(a, b - cube, post))


def needs(side):
    return 1 if side in (CRAWFORD, POST) else side


def by_side(tables, length):
    """The cells of these tables by the two sides that their headings name. None may come twice."""

    def side(heading):
        note, text = heading
        if text in (CRAWFORD, POST):
            return text
        found = note if note in (CRAWFORD, POST) else length - int(text)
        assert note in ("", str(found)) and needs(found) == length - int(text), heading
        return found

    cells = [((side(row), side(column)), word) for table in tables for (row, column), word in table.cells.items()]
    assert len(dict(cells)) == len(cells)
    return {sides: word.text for sides, word in cells}

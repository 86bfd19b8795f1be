"""Cuts a text into its matches, and each match into its header and games."""

import re
from dataclasses import dataclass, field

from cubecards.formats.matches.rows import NUMBERED, RESULT

LONGEST_LINE = 400

_HEADER = re.compile(r"\s*;?\s*\[\s*([^\"“”\]]+?)\s*[\"“”](.*)[\"“”]\s*\]\s*")
_LENGTH = re.compile(r"\s*(?:([0-9]{1,4})[ -]*points? +match|(?:money|unlimited) +(?:game|session|match))\s*", re.I)
_GAME = re.compile(r"\s*game\s+([0-9]{1,6})\s*", re.IGNORECASE)
_ROLL = re.compile(r"\s*[0-9]+\)\s*[1-6][1-6]:")


@dataclass
class GameText:
    number: int
    line: int
    rows: list[tuple[int, str]] = field(default_factory=list)
    """Each with its line. The first should give the names and scores."""
    ended: bool = False


@dataclass
class MatchText:
    line: int
    length: int | None
    """0 for money, and None where the line that gives it is missing."""
    header: dict[str, str]
    """Its keys are in small letters."""
    games: list[GameText] = field(default_factory=list)


@dataclass
class MatchFile:
    matches: list[MatchText] = field(default_factory=list)
    stray_lines: list[int] = field(default_factory=list)
    """The first of each run of rows that belong to no game."""
    rest: list[str] = field(default_factory=list)
    """The text with the matches' lines left empty."""


def lay_out(text: str) -> MatchFile:
    layout, header = MatchFile(), dict[str, str]()
    game: GameText | None = None
    astray = False
    lines = text.replace("\ufeff", "").split("\n")
    # A list of positions may well have headings such as "Game 3".
    if not any(map(_ROLL.match, lines)):
        return MatchFile(rest=lines)
    for line, whole in enumerate(lines, 1):
        row, other = whole[:LONGEST_LINE].replace("\xa0", " ").rstrip(), ""
        if found := _HEADER.fullmatch(row):
            header[found[1].lower()] = found[2].strip()
        elif not row or (row.lstrip().startswith((";", "#")) and not (game and not game.rows and ":" in row)):
            pass
        elif found := _LENGTH.fullmatch(row):
            layout.matches.append(MatchText(line, int(found[1] or 0), header))
            header, game = {}, None
        elif found := _GAME.fullmatch(row):
            number, earlier = int(found[1]), layout.matches[-1].games if layout.matches else []
            if not layout.matches or (number == 1 and earlier):
                layout.matches.append(MatchText(line, None, header))
            # Some programs put the header under the length.
            layout.matches[-1].header.update(header)
            header, game, astray = {}, GameText(number, line), False
            layout.matches[-1].games.append(game)
        elif game and not game.ended:
            game.rows.append((line, row))
            game.ended = len(game.rows) > 1 and "wins" in row.lower()
        elif _ROLL.match(row):
            layout.stray_lines += [line] * (not astray)
            astray = True
        elif not (game and (NUMBERED.match(row) or RESULT.match(row))):
            other = whole
        layout.rest.append(other)
    return layout

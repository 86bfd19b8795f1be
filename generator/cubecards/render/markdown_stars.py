"""Which stars mark emphasis, and which are a hit (8/3*), a product (2*5) or part of a word (Spieler*innen)."""

import re
import unicodedata
from collections.abc import Callable

# Escapes, code and addresses are passed over. A row of underscores is a blank to fill in.
_SIGNS = re.compile(r"\\.|(?<!`)(`++).+?(?<!`)\1(?!`)|<[/A-Za-z][^<>\n]*>|\]\([^()\s]*|(?P<run>\*+|_{4,})", re.DOTALL)
_MOVE = re.compile(r"(?:/(?:[0-9]{1,2}|off)|\([2-4]\))$")
_HELD_VALUE = "\ue001"


def plain_stars(text: str, plain: Callable[[str], str]) -> str:
    """The text, with `plain(sign)` for each star that neither opens nor closes an emphasis."""
    runs = [found for found in _SIGNS.finditer(text) if found["run"]]
    opening, closing = [0] * len(runs), [0] * len(runs)
    unclosed: list[list[int]] = []
    """Runs that may open an emphasis, each with how many of its stars are still free."""
    for at, run in enumerate(runs):
        free = len(run[0]) if run[0][0] == "*" else 0
        while free and unclosed and _closes(run) and not _is_hit(runs, at, unclosed[-1][1]):
            opener = unclosed[-1]
            if free == 1 and opener[1] == 2:
                break
            if free == 2 and opener[1] == 1 and any(left == 2 for _, left in unclosed[-3:]):
                unclosed.pop()
                continue
            used = min(free, opener[1])
            free, opener[1] = free - used, opener[1] - used
            opening[opener[0]] += used
            closing[at] += used
            if not opener[1]:
                unclosed.pop()
        if 0 < free <= 3 and _opens(run):
            unclosed.append([at, free])
    parts, done = [], 0
    for run, opens, closes in zip(runs, opening, closing, strict=True):
        parts += [text[done : run.start()], plain(run[0][0]) * (len(run[0]) - opens - closes), "*" * (opens + closes)]
        done = run.end()
    return "".join([*parts, text[done:]])


def _around(run: re.Match[str]) -> tuple[str, str]:
    return run.string[run.start() - 1 : run.start()] or " ", run.string[run.end() : run.end() + 1] or " "


def _in_word(character: str) -> bool:
    """Chinese and Japanese have no spaces, so there any star may be an emphasis."""
    return character == _HELD_VALUE or (character.isalnum() and unicodedata.east_asian_width(character) != "W")


def _opens(run: re.Match[str]) -> bool:
    before, after = _around(run)
    if after.isspace() or before.isdigit() or before in ")%" or (len(run[0]) == 1 and after in ")/,;"):
        return False
    return len(run[0]) > 1 or not _in_word(before)


def _closes(run: re.Match[str]) -> bool:
    before, after = _around(run)
    if len(run[0]) == 1 and before.isdigit() and (after in "(/" or _in_word(after)):
        return False
    return not before.isspace() and not (len(run[0]) == 1 and after.isdigit())


def _after_move(run: re.Match[str]) -> bool:
    return bool(_MOVE.search(run.string, max(0, run.start() - 4), run.start()))


def _is_hit(runs: list[re.Match[str]], at: int, wanted: int) -> bool:
    """A star after a move or within a word closes an emphasis only if no later one can."""
    run = runs[at]
    doubtful = _after_move(run) or all(map(_in_word, _around(run)))
    if len(run[0]) > 1 or wanted > 1 or not doubtful:
        return False
    for later in runs[at + 1 : at + 20]:
        if _opens(later) and (not _closes(later) or _around(later)[1].isalnum()):
            return False
        if later[0] == "*" and _closes(later) and not _after_move(later):
            return True
    return False

"""Which line ends in a paragraph were meant, as in a schedule, and which only wrap its words."""

import re
from itertools import pairwise

_BREAK = "  \n"
_LONG = 30
# A time, a date, a rank, a signed figure, a label or the mark of an item.
_ENTRY = re.compile(
    r"[\s*_]*(?:[0-9]{1,2}(?::[0-9]{2}|h[0-9]{0,2}\b|\.[0-9]{2}\s|(?:\.[0-9]{2})? ?[ap]\.?m\b|\.[0-9]{1,2}\.)"
    r"|[0-9]{4}-[0-9]{2}-|[0-9]+[.)]\s|[#+−-][0-9]|[A-ZÄÖÜÅÆØ]\w*(?: [0-9]+)?[*_]*:[*_]* )|\s*[-+*•]\s"
)


def with_breaks(text: str, every_line: bool) -> str:
    """With Markdown's own line break before each entry of a schedule or, for `every_line`, wherever no prose wraps."""
    lines = text.split("\n")
    pairs, widest = list(pairwise(lines)), max(map(len, lines))
    wrapped = any(_runs_on(*pair) for pair in pairs)
    schedule = sum(bool(_ENTRY.match(line)) for line in lines) > 1

    def meant(line: str, following: str) -> bool:
        if line.endswith("  ") or not (line.strip() and following.strip()):
            return False
        if schedule and _ENTRY.match(following):
            return True
        full = len(line) + len(following.split()[0]) >= widest - 5
        return every_line and not (_runs_on(line, following) or (wrapped and full and not following.startswith("**")))

    return "".join(line + (_BREAK if meant(line, following) else "\n") for line, following in pairs) + lines[-1]


def _runs_on(line: str, following: str) -> bool:
    first = following.lstrip(" *_([“\"'")
    return len(line) >= _LONG and first[:1].islower() and not re.match(r"bar/|[a-z][.)] ", first)

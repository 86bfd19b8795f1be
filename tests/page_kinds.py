"""Every kind of page. A new page is taken for a new kind, unless it is said here to be like another."""

import re

IN_USE = (
    "index.html?you=6&opponent=2&table=nothing",
    "index.html?length=25&you=12&opponent=10",
    "tools/settle/index.html?wins=3&rolls=11-21&kind=defender",
    "tools/settle/index.html?kind=estimates&chance=70",
    "tools/double/index.html?play=match&wins=70&gammon_wins=20",
    "tools/chouette/index.html?players=3&p1-cube=2&p1-holder=box&stake=5&kind=race&mine=5,2&theirs=6",
    "drills/index.html?drill=decision",
    "drills/index.html?drill=formula-janowski",
    "tools/bearoff/index.html?mine=5,2&theirs=6",
    f"tools/fracture/index.html?rolls={'abc' * 7}&a-wins=9&b-wins=9&c-wins=9",
)
"""Forms that show more once they are filled in."""

# One of each: a table with marks and one without, a lesson with each kind of figure, and so on.
_SAMPLES = {
    "match": ("3",),
    "cube": ("2",),
    "tables": ("woolsey", "neil"),
    "settlements": ("bearoff", "race"),
    "scenarios": ("fracture-point",),
    "learn": ("settlements", "the-count", "using-the-score", "glossary"),
}


def every_page(site):
    """But for most matches and their workings, which are of one make and slow to lay out."""
    pages = sorted(path.relative_to(site).as_posix() for path in site.rglob("*.html"))
    return [*(page for page in pages if not re.match(r"(match|cube)/(?!(1|2|3|7|25)/)", page)), *IN_USE]


def kinds(site):
    def is_a_kind(page):
        folder, *rest = page.partition("?")[0].split("/")
        filled_in = any(other.startswith(f"{page}?") for other in IN_USE)
        return not filled_in and (len(rest) < 2 or folder not in _SAMPLES or rest[0] in _SAMPLES[folder])

    return list(filter(is_a_kind, every_page(site)))

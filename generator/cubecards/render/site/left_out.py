"""A site that is built without its cards, or without some lessons. Links to them become plain words."""

import posixpath
import re
from urllib.parse import unquote

from cubecards.project.project import Project

_LINK = re.compile(r"""(?is)<a\s[^>]*?\bhref\s*=\s*["']?([^"'\s>]*)[^>]*>(.*?)</a>""")
_PICTURE = re.compile(r"""(?is)<img\s[^>]*?\bsrc\s*=\s*["']?([^"'\s>]*)[^>]*>""")


def is_card_path(path: str) -> bool:
    return path.partition("/")[0] == "cards"


def is_left_out(project: Project, place: str) -> bool:
    """`place` is a path within the site, and may end in an anchor."""
    if not project.with_cards and (is_card_path(place) or place == "index.html#pocket"):
        return True
    lesson = re.match(r"learn/([^/?#]+)", place)
    return bool(lesson and lesson[1] in project.lessons_left_out)


def unlinked(project: Project, html: str, path: str) -> str:
    """The page at `path`, with no link to what is left out, and no picture of it."""
    if project.with_cards and not project.lessons_left_out:
        return html
    base_url = project.settings.base_url

    def is_dead(address: str) -> bool:
        whole = base_url and address.startswith(base_url)
        start = "" if whole else posixpath.dirname(path)
        return is_left_out(project, posixpath.normpath(posixpath.join(start, unquote(address.removeprefix(base_url)))))

    html = _PICTURE.sub(lambda found: "" if is_dead(found[1]) else found[0], html)
    return _LINK.sub(lambda found: found[2] if is_dead(found[1]) else found[0], html)

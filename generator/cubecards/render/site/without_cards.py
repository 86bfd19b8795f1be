"""A site that is built without its cards. The bundled templates leave their links out; a club's are undone here."""

import posixpath
import re
from urllib.parse import unquote

_LINK = re.compile(r"""(?is)<a\s[^>]*?\bhref\s*=\s*["']?([^"'\s>]*)[^>]*>(.*?)</a>""")
_PICTURE = re.compile(r"""(?is)<img\s[^>]*?\bsrc\s*=\s*["']?([^"'\s>]*)[^>]*>""")


def is_card_path(path: str) -> bool:
    return path.partition("/")[0] == "cards"


def unlinked(html: str, path: str, base_url: str) -> str:
    """The page at `path`, with plain words for each link to a card, and no picture of one."""

    def to_card(address: str) -> bool:
        whole = base_url and address.startswith(base_url)
        start = "" if whole else posixpath.dirname(path)
        place = posixpath.normpath(posixpath.join(start, unquote(address.removeprefix(base_url))))
        return is_card_path(place) or place == "index.html#pocket"

    html = _PICTURE.sub(lambda found: "" if to_card(found[1]) else found[0], html)
    return _LINK.sub(lambda found: found[2] if to_card(found[1]) else found[0], html)

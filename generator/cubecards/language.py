"""Marks what a player reads, so that it can be translated. A sentence stands whole, with its gaps named in braces."""


def _(message: str, /, **gaps: object) -> str:
    return _filled(message, gaps)


def ngettext(one: str, many: str, n: int, /, **gaps: object) -> str:
    """The count fills the gap `{n}`."""
    return _filled(one if n == 1 else many, {"n": n, **gaps})


def pgettext(context: str, message: str, /, **gaps: object) -> str:
    """For a word that means two things, or that must be shorter in one place."""
    return _filled(message, gaps)


def N_(message: str) -> str:
    """Marks a constant. `_` translates it where it is shown."""
    return message


def _filled(message: str, gaps: dict[str, object]) -> str:
    # A currency such as "kr." brings its own full stop.
    text = message.format_map(gaps)
    return text[:-1] if text.endswith("..") and not message.endswith("..") else text

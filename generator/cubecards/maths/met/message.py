"""What a table that we work out says of itself. Data files hold it as English text, and views translate it."""


class Message(str):
    """The English text, which remembers the message and the gaps that it was made from."""

    english: str
    gaps: dict[str, object]


def message(english: str, /, **gaps: object) -> Message:
    """A gap may be a float, another message, or a tuple of messages that are listed."""
    made = Message(english.format_map({name: _plain(gap) for name, gap in gaps.items()}))
    made.english, made.gaps = english, gaps
    return made


def _plain(gap: object) -> object:
    if isinstance(gap, tuple):
        return ", ".join(gap)
    return f"{gap:g}" if isinstance(gap, float) else gap

"""A club's accent colour, moved just far enough to be readable."""

AA_CONTRAST = 4.5


def readable(colour: str, background: str, ratio: float = AA_CONTRAST) -> str:
    """The colour, mixed with black on a light background or white on a dark one until it has that contrast."""
    towards = "#000000" if _luminance(background) > 0.18 else "#ffffff"
    mixes = (mixed(colour, towards, step / 20) for step in range(20))
    return next((mix for mix in mixes if contrast(mix, background) >= ratio), towards)


def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()


def contrast(one: str, other: str) -> float:
    """As WCAG defines it."""
    dark, light = sorted(map(_luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour: str) -> float:
    channels = (channel / 255 for channel in bytes.fromhex(colour[1:]))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue

"""What a TOML file is meant to be, by its keys: four kinds of file share the suffix."""

from cubecards.errors import CubecardsError
from cubecards.formats.toml import parse_toml

_KEYS = {
    "table": ("pre_crawford",),
    "scenario": ("branch",),
    "formula": ("leader", "crawford", "let", "example"),
}


def kind_of(data: bytes, file: str) -> str | None:
    """None if it does not say, or cannot be read."""
    try:
        root = parse_toml(data, file) if file.lower().endswith(".toml") else None
    except CubecardsError:
        return None
    if root is None:
        return None
    # A scenario's `position` is text.
    listed = "set of positions" if isinstance(root.raw("position"), list) else None
    return next((kind for kind, own in _KEYS.items() if any(key in root for key in own)), listed)

"""What a TOML file is meant to be, by its keys: three kinds of file share the suffix."""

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
        keys = set(parse_toml(data, file)) if file.lower().endswith(".toml") else set()
    except CubecardsError:
        return None
    return next((kind for kind, own in _KEYS.items() if keys.intersection(own)), None)

"""The name that a file goes by."""

import re
import unicodedata


def name_of(text: str) -> str:
    """Small letters, digits, _ and -: safe in a path and in an address."""
    return re.sub(r"\W+", "-", unicodedata.normalize("NFC", text).lower()).strip("-")


def is_path(name: str, suffixes: tuple[str, ...]) -> bool:
    return "/" in name or "\\" in name or name.lower().endswith(suffixes)

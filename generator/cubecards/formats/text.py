"""Bytes as text, however an editor saved them."""

import re
from contextlib import suppress

from cubecards.errors import CubecardsError, Fault

_DECLARED = re.compile(
    rb"""\s*<\?xml[^>]{0,80}encoding\s*=\s*["'](?!iso-8859-1["'])((?:iso|windows|koi)[\w-]+)""", re.I
)


def decode(data: bytes, file: str) -> str:
    """UTF-8, UTF-16, UTF-32, Windows-1252, or what an XML file declares. Lines end in a line feed."""
    return _read(data, file)[0].lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def how_read(data: bytes, file: str) -> Fault | None:
    """None for UTF-8. Any bytes make some Windows-1252, so only the file's author can tell whether it is right."""
    encoding = _read(data, file)[1]
    if encoding == "UTF-8":
        return None
    said, text = f"This file is not UTF-8, and was read as {encoding}", decode(data, file)
    if odd := re.search(r"[^\x00-\x7f][^\n\"<]{0,30}", text):
        start = re.split(r"[\s\"'>]", text[max(0, odd.start() - 15) : odd.start()])[-1]
        line = text.count("\n", 0, odd.start()) + 1
        return Fault(f"{said}, which gives {start + odd[0]!r}. If that is wrong, save it as UTF-8.", file, line)
    return Fault(f"{said}. Save it as UTF-8 to be sure.", file)


def _read(data: bytes, file: str) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    # UTF-8 is never guessed at: the library takes a short text such as "# ©" for something else.
    if 0 not in data:
        with suppress(UnicodeError):
            return data.decode(), "UTF-8"
    from charset_normalizer import from_bytes

    # Left free, it reads a Windows-1252 £ as Japanese.
    found = from_bytes(data, cp_isolation=["utf_16", "utf_32", _without_a_mark(data)], threshold=99).best()
    if found is None or "\0" in str(found):
        raise CubecardsError(Fault("This is not a text file that can be read. Save it as UTF-8 text.", file))
    return str(found), found.encoding.upper().replace("_", "-").replace("CP", "Windows-")


def _without_a_mark(data: bytes) -> str:
    """The one encoding that is accepted in a file with no byte-order mark."""
    if data[:200].count(0) > len(data[:200]) / 4:
        return "utf_16_le" if data[1::2].count(0) > data[::2].count(0) else "utf_16_be"
    return declared[1].decode() if (declared := _DECLARED.match(data)) else "cp1252"

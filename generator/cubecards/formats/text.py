"""Bytes as text, however an editor saved them."""

from contextlib import suppress

from cubecards.errors import CubecardsError, Fault


def decode(data: bytes, file: str) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252. Lines end in a line feed."""
    return _read(data, file).lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _read(data: bytes, file: str) -> str:
    with suppress(UnicodeDecodeError):
        if 0 not in data:
            return data.decode()
    from charset_normalizer import from_bytes

    # Left free, it reads a Windows-1252 £ as Japanese. Nearly any bytes are valid as UTF-16 with no mark.
    unmarked = ["utf_16_le", "utf_16_be"] if data[:200].count(0) > len(data[:200]) / 4 else ["cp1252"]
    readings = from_bytes(data, cp_isolation=["utf_16", "utf_32", *unmarked], threshold=99)
    # Its own ranking takes a few letters in the wrong byte order for Chinese.
    found = max(readings, key=lambda reading: sum(map(str.isascii, str(reading))), default=None)
    if found is None or "\0" in str(found):
        raise CubecardsError(Fault("This is not a text file that can be read. Save it as UTF-8 text.", file))
    return str(found)

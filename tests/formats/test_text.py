import pytest

from cubecards.errors import CubecardsError
from cubecards.formats.text import decode

TEXTS = [
    "a",
    "# ©\n",
    "45.“x”",
    "# Café\n",
    'currency = "£"\n',
    "\t1\t2\n1\t50\t70\n2\t30\t50\n",
    "Müller – ½ point\n" * 300,
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_text_reads_the_same_however_it_was_saved(encoding):
    for text in TEXTS:
        assert decode(text.replace("\n", "\r\n").encode(encoding), "f") == text


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"title\0 = 1", b"\x81\x8d", b"\0" * 40])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(CubecardsError, match="f: This is not a text file"):
        decode(data, "f")

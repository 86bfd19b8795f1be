"""No word reaches a player but through a message, and every message has its German."""

import re
import subprocess

from cubecards.project.folders import Folders, bundled_root
from cubecards.project.languages import read_language
from machine import program
from pseudo import messages, texts_of, unmarked


def test_every_message_has_german():
    german = read_language(Folders(bundled_root()), "de").translations
    cure = "Run 'cubecards translate de' in the checkout, and fill in what is empty or marked fuzzy."
    assert [english for context, english in messages() if (context, english) not in german] == [], cure


def test_an_unmarked_word_is_noticed():
    page = '<p title="Hint">Tákéø 6,5 <b>pass</b> 0.5 <code>init</code><span translate="no">Neil</span></p>'
    assert [word for text in texts_of(page) for word in unmarked(text)] == ["Hint", "pass", "0.5"]


def test_no_page_has_an_unmarked_word(pseudo_site):
    pages = {path: path.read_text("utf-8") for path in pseudo_site.rglob("*.html")}
    assert len(pages) > 50
    assert [path for path, html in pages.items() if '<html lang="da">' not in html] == []
    assert {text: path for path, html in pages.items() for text in texts_of(html) if unmarked(text)} == {}


def test_no_pdf_has_an_unmarked_word(pseudo_site):
    # A sheet for Letter says what the one for A4 does.
    pdfs = [path for path in pseudo_site.rglob("*.pdf") if not re.search(r"(?<!inkjet)-letter", path.name)]
    assert len(pdfs) > 15
    found = {}
    for path in pdfs:
        text = subprocess.run([program("pdftotext"), "-raw", path, "-"], capture_output=True, check=True).stdout
        found |= {line: path.name for line in text.decode().splitlines() if unmarked(line)}
    assert found == {}


def test_what_programs_read_is_the_same_in_every_language(pseudo_site, built_site):
    data = [path.relative_to(built_site) for path in (built_site / "data").rglob("*.*")]
    assert len(data) > 30
    assert [path for path in data if (pseudo_site / path).read_bytes() != (built_site / path).read_bytes()] == []

"""Nothing is lost silently: each check is proved by a card that breaks it."""

import subprocess
import sys

import pytest

from bundled import refusal, write
from cubecards.build.engine import build
from cubecards.render.cards import card_jobs, patches
from render.cards.printing import club, print_card, print_sample
from render.cards.reading import text_of

BROKEN = {
    "a page too many": (
        {"html": ("{% for face, backdrop", "<section>More</section>{% for face, backdrop")},
        "has 3 pages for its 2 faces",
    ),
    "another page size": ({"css": "@page { size: A5 !important }"}, "has pages that are not poker"),
    "text in the margin": ({"css": ".stamp { margin-top: 2mm }"}, "within 3 mm of the edge"),
    "text off the card": ({"css": ".foot { transform: translateX(-20mm) }"}, "within 3 mm of the edge"),
    "a title wider than its band": ({"css": ".title { letter-spacing: 9mm }"}, "'Sample' does not fit"),
    "figures that drift from their cells": ({"css": ".figures { letter-spacing: -0.3pt }"}, "not stand in its cells"),
    "rows that drift from their cells": ({"css": ".figures + .figures { padding-top: 4pt }"}, "not stand in its cells"),
    "cells hidden by overflow": (
        {"css": ".figures { max-height: 2.1lh; overflow: hidden }"},
        "only 10 of its 15 cells",
    ),
    "cells made invisible": ({"css": ".figures strong { visibility: hidden }"}, "a table shows only"),
    "cells without colour": ({"css": ".figures strong { color: transparent }"}, "a table shows only"),
    "cells left out": ({"html": ("in text.lines %}", "in text.lines[:2] %}")}, "only 10 of its 15 cells"),
    "figures changed": ({"html": ("{% else %}{{ words }}", "{% else %}{{ words | replace('9', '8') }}")}, "other text"),
    "a note cut off": ({"css": ".note { max-width: 10mm; overflow: hidden }"}, "is cut off"),
    "small print": ({"css": ".note { font-size: 5pt !important }"}, "5.0 pt, under the 6 pt"),
    "small figures": ({"css": ".figures { font-size: 6.5pt !important }"}, "6.5 pt, under the 7 pt"),
    "words added over the table": (
        {"html": ("</section>", '<p style="position: absolute; top: 4mm; left: 5mm">Ours</p></section>')},
        "'Ours' is printed over 'Sample'",
    ),
}


@pytest.mark.parametrize(("change", "complaint"), BROKEN.values(), ids=BROKEN)
def test_a_broken_card_fails_by_name(tmp_path, change, complaint):
    error = str(refusal(print_sample, club(tmp_path, **change)))
    assert complaint in error
    assert all(line.startswith("The card sample") for line in error.splitlines())


def test_a_harmless_change_of_style_passes(tmp_path):
    project = club(tmp_path, css=".note { color: navy } .subtitle { font-size: 7pt !important }")
    assert "29.3" in text_of(print_sample(project))


def test_a_broken_card_fails_the_build(folder):
    project = club(folder, "lengths = [2]", css=".stamp { margin-top: 2mm }")
    wanted = [job for job in card_jobs(project) if job.name in ("cards/match-2", "cards/deck")]
    assert "The card match-2, face 1" in str(refusal(lambda: build(project, folder / "output", plan=lambda _: wanted)))
    assert not (folder / "output/cards").exists()


LONG = "The Royal Tunbridge Wells and District Backgammon Players Club"


@pytest.mark.parametrize(
    ("title", "event", "size", "blamed"),
    [
        ("Backgammon " * 16, "", "poker", "cubecards.toml:1: The title, of 175 characters,"),
        (LONG, "", "48x70mm", "cubecards.toml:1: The title, of 62 characters,"),
        ("Our club", 2 * LONG, "poker", "cubecards.toml:2: The event, of 124 characters,"),
    ],
)
def test_words_too_long_for_the_foot_are_blamed_and_not_dropped(tmp_path, title, event, size, blamed):
    project = club(tmp_path, f'title = "{title}"\nevent = "{event}"')
    error = str(refusal(print_card, project, "match-7", size))
    assert error == f"{blamed} is too long for the foot of a card of size {size}. Shorten it, or choose a larger size."


def test_a_character_that_no_font_has_is_named(tmp_path):
    error = str(refusal(print_sample, club(tmp_path, r'title = "Club \U0010FABC"')))
    assert error.startswith("cubecards.toml:1: The title has") and "U+10FABC" in error and "no font has" in error


@pytest.mark.parametrize("title", ["Tavla Kulübü İzmir ş ğ", "Λέσχη Τάβλι", "Клуб нард"])
def test_the_bundled_font_has_turkish_greek_and_cyrillic(tmp_path, title):
    assert title in text_of(print_sample(club(tmp_path, f'title = "{title}"')))


def test_without_pango_cards_give_the_install_line_and_look_ups_work(folder):
    write(
        folder,
        "no_pango.py",
        """
import cffi
from cubecards.cli import main

def dlopen(self, name, flags=0, real=cffi.FFI.dlopen):
    if "pango" in name.lower():
        raise OSError(f"cannot load library {name!r}")
    return real(self, name, flags)

cffi.FFI.dlopen = dlopen
main()
""",
    )

    def run(*arguments):
        return subprocess.run([sys.executable, "no_pango.py", *arguments], capture_output=True, text=True)

    cards, equity = run("cards", "--length", "3", "--out", "card.pdf"), run("equity", "2", "3")
    assert (cards.returncode, cards.stdout) == (1, "")
    assert "apt install libpango-1.0-0" in cards.stderr and "brew install" in cards.stderr
    assert "Traceback" not in cards.stderr and not (folder / "card.pdf").exists()
    assert equity.returncode == 0 and "59.9" in equity.stdout


def test_pango_that_homebrew_installed_needs_only_to_be_found(tmp_path, monkeypatch):
    write(tmp_path, "lib/libpango-1.0.0.dylib", "")
    write(tmp_path, "weasyprint.py", "raise OSError('cannot load library')")
    monkeypatch.delitem(sys.modules, "weasyprint", raising=False)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("HOMEBREW_PREFIX", str(tmp_path))
    monkeypatch.setattr(sys, "platform", "darwin")
    error = str(refusal(patches.weasyprint.__wrapped__))
    assert f"export DYLD_FALLBACK_LIBRARY_PATH={tmp_path / 'lib'}" in error and "not installed" not in error

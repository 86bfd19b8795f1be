"""What every reader does, and what is particular to XML, .met, TOML and JSON."""

import re
import subprocess
import sys
from fractions import Fraction

import pytest

from cubecards.formats.tables import MAX_BYTES, SUFFIXES
from cubecards.maths.score import Score
from machine import ROOT, gnubg, gnubg_file
from table_files import GRID, JSON, MET, POST, TEXTS, TOML, XML, figures, read, refused


@pytest.mark.parametrize("file", TEXTS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be", "utf-32"])
def test_encodings_line_ends_and_letter_case(file, encoding):
    for line_end in ("\n", "\r\n", "\r"):
        table = read(TEXTS[file].replace("\n", line_end).encode(encoding), f"folder/{file.upper()}")
        assert figures(table) == (GRID, POST, None)
        assert (table.name, table.warnings, table.unequal) == ("t", (), False)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_empty_and_oversized_files(suffix):
    for empty in (b"", b"\xef\xbb\xbf \r\n"):
        assert "is empty" in refused(empty, f"t{suffix}")
    assert ("256 KB" if suffix == ".toml" else "over 2 MB") in refused(b"1" * (MAX_BYTES + 1), f"t{suffix}")


def test_an_unknown_suffix():
    assert ".xlsx" in refused("1", "t.ods")


@pytest.mark.parametrize("file", TEXTS)
@pytest.mark.parametrize("wrong", ["168", "-0.68", "nan", "6o", "1e400"])
def test_a_value_that_cannot_be_a_chance_is_named(file, wrong):
    text = TEXTS[file].replace("0.68", "68").replace("68", f'"{wrong}"' if file == "t.json" else wrong)
    message = refused(text, file)
    assert "2-away 4-away" in message
    assert wrong in message
    line = next(n for n, words in enumerate(text.split("\n"), 1) if wrong in words)
    assert file == "t.json" or message.startswith(f"{file}:{line}: ")


@pytest.mark.parametrize("file", TEXTS)
def test_swapped_digits_are_warned_of_and_left_alone(file):
    table = read(TEXTS[file].replace("59", "95"), file)
    assert table.chance(Score(3, 4)) == Fraction(95, 100)
    assert table.warnings == (
        "3-away 4-away (95%) and 4-away 3-away (41%) add up to 136%, not 100%.",
        "Column 4 is out of order: 2-away 4-away (68%) is below 3-away 4-away (95%).",
    )


@pytest.mark.parametrize("file", TEXTS)
def test_a_file_cut_anywhere_is_refused_or_keeps_its_grid(file):
    text, refusals = TEXTS[file], 0
    for end in range(len(text)):
        try:
            table = read(text[:end], file)
        except ValueError:
            refusals += 1
        else:
            assert table.pre_crawford == GRID, text[:end]
    assert refusals > len(text) * 0.7


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("t.xml", "<me>0.68</me>", "", "t.xml:7: Row 2 has 3 figures"),
        ("t.xml", "<me>0.68</me>", "<me/>", "2-away 4-away is empty"),
        ("t.xml", ">4<", ">5<", "4 rows, but its length is 5"),
        ("t.xml", ">4<", ">65<", "from 1 to 64"),
        ("t.xml", ">4<", ">four<", "whole number"),
        ("t.xml", "met>", "svg>", "not a GNU Backgammon table"),
        ("t.xml", "<me>0.3</me><me>0.296</me>", "", "stops at 2-away"),
        ("t.xml", "<post-crawford-table>", '<post-crawford-table player="2">', "Write 0, 1 or both"),
        ("t.xml", "<pre-crawford-table>", '<pre-crawford-table type="other">', "explicit, zadeh or mec"),
        ("t.xml", "<met>", '<!DOCTYPE met [<!ENTITY a "b">]><met>', "entities"),
        ("t.xml", "<met>", '<!DOCTYPE met [<!ENTITY a SYSTEM "other.txt">]><met>', "entities"),
        ("t.xml", "<met>", '<!DOCTYPE met SYSTEM "met.dtd"><met>&a;', "entities"),
        ("t.xml", "<met>", "<met>" + "<a>" * 20_000, "too many elements"),
        ("t.xml", "0.485</me><me>0.3</me><me>0.296", ".51</me><me>.7</me><me>.71", "the leader's"),
        ("t.met", " 3=", " 2=", "t.met:13: '2' is given twice"),
        ("t.met", " 3=", " 3 ", "has no '='"),
        ("t.met", " 0.68", "", "2-away 4-away"),
        ("t.met", " 0.30 0.296", "", "has 2 figures"),
        ("t.met", "Size=4", "Size=3", "There is a row '4'"),
        ("t.met", "Size=4", "Size=999999", "from 1 to 64"),
        ("t.met", "Size=4", "", "Size=25"),
        ("t.toml", "format = 1", "format = 2", "newer"),
        ("t.toml", "title", "titel", "Did you mean 'title'"),
        ("t.toml", " 68", "", "t.toml:6: Row 2"),
        ("t.toml", " 29.6", "", "4 percentages"),
        ("t.json", '{"pre', '{"format": 2, "pre', "Upgrade"),
        ("t.json", "0.68", "null", "2-away 4-away is empty"),
        ("t.json", "0.68", "[" * 100_000, "nested"),
        ("t.json", "post_crawford", "pre_crawford", "given twice"),
    ],
    ids=lambda value: value[:30],
)
def test_faults(file, old, new, said):
    assert said in refused(TEXTS[file].replace(old, new), file)


def test_all_faults_are_reported_together():
    message = refused(MET.replace("0.68", "x").replace("0.17", "17"), "t.met")
    assert [line[:8] for line in message.split("\n")] == ["t.met:12", "t.met:14"]


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("t.met", MET.upper().replace("0.", "0,").replace("=", " = ")),
        ("t.met", "; A comment\n[Version]\ncurrent=1\n" + MET.replace("\n", "  \n\n").replace(" 0", "\t0")),
        ("t.xml", "\n" + XML.replace("0.", " 0,").replace('"1.0"', '"1.0" encoding="UTF-16"')),
        ("t.met", re.sub("=(.*)", r'="\1"', MET)),
        ("t.xml", XML.replace("<length>4</length>", "")),
        ("t.toml", TOML.replace("48.5", "48,5 %")),
    ],
    ids=range(6),
)
def test_other_spellings(file, text):
    assert figures(read(text, file)) == (GRID, POST, None)


def test_a_declared_encoding_is_used_when_the_bytes_are_not_utf_8():
    text = XML.replace("Café", "Нарды").replace('"1.0"', '"1.0" encoding="windows-1251"')
    assert {read(text.encode(e), "t.xml").description for e in ("cp1251", "utf-8")} == {"Нарды"}


def test_control_characters_never_reach_a_terminal():
    assert read(MET.replace("Club", "\x1b[2JClub"), "t.met").title == "[2JClub"
    assert "\x1b" not in refused(MET.replace("0.68", "\x1b[2J"), "t.met")


def test_a_table_without_post_crawford_says_so():
    table = read(JSON.replace("post_crawford", "other"), "t.json")
    with pytest.raises(ValueError, match="no post-Crawford figures"):
        table.chance(Score(3, 1, post_crawford=True))


def test_one_players_post_crawford_row_is_not_lent_to_the_other():
    table = read(XML.replace("<post-crawford-table>", '<post-crawford-table player="1">'), "t.xml")
    assert (table.post_crawford, table.post_crawford_theirs) == ((), POST)


@pytest.mark.parametrize(
    ("file", "crawford", "trailing_by_three"), [("zadeh.xml", 0.6875, 0.302875), ("mec.xml", 0.685, 0.311)]
)
def test_gnubgs_parametric_files(file, crawford, trailing_by_three):
    table = read(gnubg_file(f"met/{file}").read_bytes(), file)
    assert (table.length, table.kind, table.unequal, table.warnings) == (64, "model", False, ())
    assert table.chance(Score(1, 2)) == pytest.approx(crawford)
    assert table.chance(Score(4, 1, True)) == pytest.approx(trailing_by_three)
    assert table.post_crawford_theirs is None
    assert "Thyssen" in table.notice


def test_a_win_rate_for_each_player_agrees_with_gnubg(tmp_path):
    text = gnubg_file("met/mec.xml").read_text().replace(">-1<", ">64<").replace(">0.5<", ">0.55<")
    # GNU Backgammon gives the 4-away free drop to the wrong player, so it is left out.
    text = text.replace("0.004", "0")
    both = text[text.index("<post-crawford") : text.index("</met>")]
    each = both.replace("both", "0") + both.replace("both", "1").replace("0.55", "0.45")
    (tmp_path / "t.xml").write_text(text.replace(both, each))
    shown = gnubg(f'set matchequitytable "{tmp_path}/t.xml"', "show matchequitytable 9")
    expected = [[float(word) / 100 for word in row.split()] for row in re.findall(r"-away +(\d+\.\d.*)", shown)]
    for spelling in (both, each):
        table = read(text.replace(both, spelling).replace(">64<", ">9<"), "t.xml")
        assert table.unequal
        rows = [*table.pre_crawford, table.post_crawford, table.post_crawford_theirs]
        for row, figures_shown in zip(rows, expected, strict=True):
            assert list(map(float, row)) == pytest.approx(figures_shown, abs=2e-6)


def test_a_misspelt_parameter_is_refused_at_its_table():
    text = gnubg_file("met/zadeh.xml").read_text().replace("delta-bar", "deltabar")
    assert "Did you mean 'delta-bar'" in refused(text, "t.xml")


def test_our_own_form_needs_no_other_reader():
    code = (
        "import sys; from cubecards.formats.tables import read_table;"
        "read_table(sys.stdin.buffer.read(), 't.toml');"
        "print({'xml', 'csv', 'openpyxl', 'zipfile', 'numpy'} & set(sys.modules))"
    )
    run = subprocess.run(
        [sys.executable, "-S", "-c", code], input=TOML, text=True, capture_output=True, cwd=ROOT / "generator"
    )
    assert run.stdout == "set()\n", run.stderr

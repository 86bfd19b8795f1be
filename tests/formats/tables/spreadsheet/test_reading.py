"""Grids as people keep them. In these tests | stands for the end of a line."""

import re
from fractions import Fraction

import pytest

from cubecards.formats.tables import write_table
from cubecards.maths.score import Score
from machine import ROOT
from table_files import CSV, GRID, POST, figures, published, read, refused

BARE = "50,70,75,83|30,50,60,68|25,40,50,59|17,32,41,50|"
BODY = "1,50,70,75,83|2,30,50,60,68|3,25,40,50,59|4,17,32,41,50|"
HEADED = ",1,2,3,4|" + BODY
FALLING = "1,50,30,25,17|2,70,50,40,32|3,75,60,50,41|4,83,68,59,50|"
BY_SCORE = ",0,1,2,3|0,50,41,32,17|1,59,50,40,25|2,68,60,50,30|3,83,75,70,50|"
PC = "50,48.5,30,29.6|"


def lines(text):
    return text.replace("|", "\n")


def headed(spelling):
    return re.sub(r"\b([1-4])\b(?!\.)", spelling, CSV)


@pytest.mark.parametrize(
    "text",
    [
        *map(headed, [r"\1a", r"\1-away", r"\1 Away", r"-\1", r"−\1", r"\1‑away", r"needs \1", r"\1.0"]),
        CSV.replace(",", ";").replace(".", ","),
        "sep=;|" + CSV.replace(",", ";"),
        CSV.replace(",", "\t").replace(".", ","),
        "Table 7 of 2024 |" + CSV.replace(",", "\t"),
        CSV.replace(",", ", "),
        CSV.replace(",", "   "),
        headed(r"\1 away").replace(",", "  ").replace("PC", "Post Crawford"),
        re.sub(r"([\d.]+)", r'"\1"', CSV).replace(".", ","),
        re.sub(r"(\d\d[.\d]*)", r"\1%", CSV),
        re.sub(r"(\d\d[.\d]*)", "\\1\u00a0%", CSV),
        re.sub(r"(\d\d)\.?", r"0.\1", CSV),
        re.sub(r"(\d\d)\.?", r".\1", CSV),
        re.sub(r"(\d)(\d)\.?(\d?)", r"\1.\2\3E-01", CSV),
        CSV.replace("70", "70%"),
        "Club table, 2024|Match length,4||" + CSV.replace("\n", "|,,,,||") + "From Kit Woolsey, 1992|",
        "With the post-Crawford row|" + CSV + "1,is the Crawford game|",
        ",,Opponent needs|,,1,2,3,4|You need," + BODY.replace("|", "|,") + "Post-Crawford," + PC,
        CSV.replace("\n", ",,|").replace("4,,", "4,,Notes").replace("68,,", "68,,7"),
        CSV.replace(",", ",,"),
        CSV.rstrip(),
        CSV + "Total,122,192,226,260|",
        headed(r"\1.00E+00"),
        re.sub(r"(?m)^(\w*),(.*)", r"\2,\1", CSV),
        re.sub(r"(?m)^(\d)(,.*)", r"\1\2,\1", CSV),
        "2,away,1,4,3|70,1,50,83,75|50,2,30,68,60|40,3,25,59,50|32,4,17,50,41|48.5,PC,50,29.6,30|",
        CSV[1:],
        "4" + CSV,
        "Pre/post-Crawford" + CSV,
        CSV.replace("1,", "1 (Crawford),").replace("41 (Crawford)", "41"),
        ",4,3,2,1|4,50,41,32,17|3,59,50,40,25|2,68,60,50,30|1,83,75,70,50|PC,29.6,30,48.5,50|",
        ",1,2,3,4|4,17,32,41,50|2,30,50,60,68|3,25,40,50,59|1,50,70,75,83|PC," + PC,
        "Match to 4|" + BY_SCORE + "PC,29.6,30,48.5,50|",
        HEADED + "PC,50,51.5,70,70.4|",
        HEADED + "PC,,48.5,30,29.6|",
        HEADED + "|Post-Crawford|,1,2,3,4|Trailer," + PC,
        HEADED + "|Post-Crawford|," + PC,
        HEADED + "Post-Crawford,1,2,3,4|1," + PC,
        "PC," + PC + HEADED,
        ",1,2,3,4|PC," + PC + BODY,
        ",PC,1,2,3,4|1,50,50,70,75,83|2,48.5,30,50,60,68|3,30,25,40,50,59|4,29.6,17,32,41,50|",
        ",PC,1,2,3,4|PC,50,-,51.5,70,70.4|1,-,50,70,75,83|2,48.5,30,50,60,68|3,30,25,40,50,59|4,29.6,17,32,41,50",
        BARE + "PC," + PC,
        BARE + "Post-Crawford|" + PC,
        BODY + "PC," + PC,
        "1,2,3,4|" + BARE + "PC," + PC,
    ],
    ids=lambda text: text[:24],
)
def test_the_same_table_however_it_is_kept(text):
    table = read(lines(text))
    assert figures(table) == (GRID, POST, None)
    assert (table.warnings, table.unequal) == ((), False)


def test_a_markdown_table():
    rows = [f"| {line.replace(',', ' | ')} |" for line in CSV.splitlines()]
    text = "\n".join([rows[0], "|---|--:|--:|--:|--:|", *rows[1:]])
    assert figures(read(text, "t.txt")) == (GRID, POST, None)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (",1a,2a,3a,4a|" + FALLING, "read as the column player's"),
        (",1,2,3,4|1,50,70,75,83|2,,50,60,68|3,,,50,59|4,,,,50", "Half of the grid"),
        (",1,2,3,4|1,-|2,30,-|3,25,40,-|4,17,32,41,-", "Half of the grid"),
        (HEADED.replace("50", "x"), "level scores were empty"),
        (HEADED + "Nach Crawford," + PC, "Row 6, 'Nach Crawford', was left out"),
    ],
)
def test_what_was_assumed_is_said(text, said):
    table = read(lines(text))
    assert figures(table) == (GRID, (), None)
    assert [said in warning for warning in table.warnings] == [True]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (",1,2,3,4|" + FALLING, "cell B2 the chances fall"),
        (re.sub(r"\b\d,", "", FALLING), "cell A1 the chances fall"),
        (BY_SCORE, "put 'Match to 4' above"),
        ("Match to 5|" + BY_SCORE, "start at 0"),
        ("50,59,68,83|41,50,60,75|32,40,50,70|17,25,30,50", "from the start of the match"),
        (BARE + PC, "5 rows and 4 columns"),
        (HEADED + "," + PC, "Cell B6 starts a row of figures with no label"),
        (HEADED + "1," + PC, "Cell A6 repeats the row '1'"),
        (HEADED + "5,15,25,34,42", "Cell A6 starts a row '5'"),
        (HEADED + HEADED, "Cell A7 repeats"),
        (CSV + "PC," + PC, "Cell B7 starts another set"),
        (HEADED + "PC,48.5,30,29.6|", "Cell B6 starts the post-Crawford figures"),
        (HEADED + "PC,50,48.5,30,2", "stops at cell E6"),
        (HEADED + "PC,50,48", "stops at cell C6"),
        (HEADED + "PC,50,,30,29.6|", "Cell C6 (2-away 1-away, post-Crawford) is empty"),
        (HEADED + "PC,0.5,0.485,0.3,0.296|", "Cell B6 (1-away 1-away, double match point) holds '0.5'"),
        (CSV.replace("68", "0.68"), "t.csv:3: Cell E3 (2-away 4-away) holds '0.68'"),
        (CSV.replace("32", "0.32"), "fraction among percentages"),
        (CSV.replace("68", ""), "Cell E3 (2-away 4-away) is empty"),
        (CSV.replace("60", "60,5"), "Cell F3 holds a figure under no heading"),
        (CSV.replace("3,25,40,50,59\n", ""), "no row for 3-away"),
        (CSV.replace(",3,4", ",3,3"), "Cell E1 repeats the heading 3"),
        (CSV.replace(",2,3,4", ",two,3,4"), "no 2-away, and cell C1 is not a heading"),
        (",2,3,4|2,50,60,68|3,40,50,59|4,32,41,50", "no 1-away"),
        (CSV.replace("60", '"60'), "t.csv:3: A quote opens"),
        (",1,2,3|1,50,70,75|2,70,50,60|3,75,60,50", "far from adding up"),
        (",1,2,3|1,50,70,75|2,50,60|3,50", "Cell D3 (2-away 3-away) is empty"),
        (",1,2,3|1,52,72,77|2,,53,63|3,,,53", "players are unequal"),
        ("27,43,54|34,54,63|52,71,77", "upside down"),
        ("1 " * 50_001, "50,000 numbers"),
        ("50,50|50,50", "same figure"),
        ("name,rating|Ann,1500", "no grid"),
        ("," + ",".join(map(str, range(1, 66))), "from 1 to 64"),
        ("1|" * 10_001, "10,000 lines"),
    ],
    ids=lambda text: text[:24],
)
def test_what_could_be_misread_is_refused(text, said):
    assert said in refused(lines(text))


def test_a_pair_of_swapped_cells_is_named():
    assert read(
        CSV.replace("75,83", "83,75").replace("25,", "x").replace("17,", "25,").replace("x", "17,")
    ).warnings == (
        "Row 1 is out of order: 1-away 3-away (83%) is above 1-away 4-away (75%).",
        "Column 1 is out of order: 3-away 1-away (17%) is below 4-away 1-away (25%).",
    )


def test_one_wrong_level_score_does_not_make_the_players_unequal():
    table = read(CSV.replace("30,50", "30,51"))
    assert not table.unequal
    assert table.warnings == ("2-away 2-away is 51%, but a level score should be 50%.",)


@pytest.mark.parametrize("name", ["kazaross-xg2", "woolsey", "ortega", "jac050", "jac100"])
@pytest.mark.parametrize("length", [2, 3, 15])
@pytest.mark.parametrize("side", ["mine", "opponents"])
def test_the_figures_alone_show_unequal_players(name, length, side):
    source = published(name).corner(length)
    source = source.opponents if side == "opponents" else source
    rows = write_table(source, "csv").decode().splitlines()[1 : length + 1]
    table = read("\n".join(row.partition(",")[2] for row in rows))
    assert table.pre_crawford == source.pre_crawford
    assert table.unequal == name.startswith("jac")
    assert len(table.warnings) == (2 if (name, length) == ("ortega", 15) else 0)


def test_unequal_players_have_a_post_crawford_column_and_row():
    text = ",PC,1,2,3|PC,,52,53.1,71.5|1,52,52,71,77|2,50.9,33,53,62|3,33.5,27,43,53"
    table = read(lines(text))
    assert table.unequal
    assert table.chance(Score(3, 1, True)) == Fraction("0.335")
    assert table.chance(Score(1, 3, True)) == Fraction("0.715")
    assert not table.warnings


@pytest.mark.parametrize(("language", "file"), [("text", "t.csv"), ("toml", "t.toml")])
def test_the_manuals_examples(language, file):
    example = (ROOT / "docs/tables.md").read_text().split(f"```{language}\n")[1].partition("```")[0]
    assert figures(read(example, file)) == (tuple(row[:3] for row in GRID[:3]), POST[:3], None)


def test_a_copyright_note_is_kept():
    assert read(CSV + "© 2020 The club\n").notice == "© 2020 The club"

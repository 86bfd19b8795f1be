"""Small table files for the tests of every reader."""

import io
import re
from fractions import Fraction
from functools import cache

import openpyxl
import pytest

from cubecards.errors import CubecardsError
from cubecards.formats.tables import read_table
from machine import ROOT

# The corner of Woolsey's table.
PERCENTAGES = [[50, 70, 75, 83], [30, 50, 60, 68], [25, 40, 50, 59], [17, 32, 41, 50]]
GRID = tuple(tuple(Fraction(figure, 100) for figure in row) for row in PERCENTAGES)
POST = tuple(Fraction(figure, 1000) for figure in (500, 485, 300, 296))

CSV = """\
,1,2,3,4
1,50,70,75,83
2,30,50,60,68
3,25,40,50,59
4,17,32,41,50
PC,50,48.5,30,29.6
"""

MET = """\
[Current]
Name=Club
Copyright=© 2020 The club

[PostCrawford]
Size=4
Data=0.50 0.485 0.30 0.296

[PreCrawford]
Size=4
 1=0.50 0.70 0.75 0.83
 2=0.30 0.50 0.60 0.68
 3=0.25 0.40 0.50 0.59
 4=0.17 0.32 0.41 0.50
"""

XML = """\
<?xml version="1.0"?>
<!-- Copyright (C) 2020 The club -->
<met>
<info><name>Club</name><description>Café</description><length>4</length></info>
<pre-crawford-table>
<row><me>0.50</me><me>0.70</me><me>0.75</me><me>0.83</me></row>
<row><me>0.30</me><me>0.50</me><me>0.60</me><me>0.68</me></row>
<row><me>0.25</me><me>0.40</me><me>0.50</me><me>0.59</me></row>
<row><me>0.17</me><me>0.32</me><me>0.41</me><me>0.50</me></row>
</pre-crawford-table>
<post-crawford-table><row><me>0.5</me><me>0.485</me><me>0.3</me><me>0.296</me></row></post-crawford-table>
</met>
"""

TOML = '''\
format = 1
title = "Club"
pre_crawford = """
    1  2  3  4
1  50 70 75 83
2  30 50 60 68
3  25 40 50 59
4  17 32 41 50
"""
post_crawford = """
 1  2    3  4
50 48.5 30 29.6
"""
'''

JSON = """\
{"pre_crawford": [[0.5, 0.7, 0.75, 0.83], [0.3, 0.5, 0.6, 0.68],
 [0.25, 0.4, 0.5, 0.59], [0.17, 0.32, 0.41, 0.5]],
 "post_crawford": [0.5, 0.485, 0.3, 0.296]}
"""

TEXTS = {"t.csv": CSV, "t.met": MET, "t.xml": XML, "t.toml": TOML, "t.json": JSON}


def read(content, file="t.csv"):
    return read_table(content.encode() if isinstance(content, str) else content, file)


def refused(content, file="t.csv"):
    """The message, every line of which must name the file."""
    with pytest.raises(CubecardsError) as caught:
        read(content, file)
    assert {fault.file for fault in caught.value.faults} == {file}
    return str(caught.value)


def figures(table):
    return table.pre_crawford, table.post_crawford, table.post_crawford_theirs


@cache
def published(name):
    path = ROOT / "content/tables" / f"{name}.toml"
    return read_table(path.read_bytes(), path.name)


def workbook(change=lambda book: None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(book)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def sheet_rows(scale=1):
    rows = [[n, *(figure / scale for figure in row)] for n, row in enumerate(PERCENTAGES, 1)]
    return [[None, 1, 2, 3, 4], *rows, ["PC", *(float(100 * chance / scale) for chance in POST)]]


_PIECES = ["", " ", "\n", ",", ";", "\t", '"', "0", "1", "2", "-1", "65", "0.5", "0.99", "100", "1e99", "9" * 5000]
_PIECES += ["%", "PC", "x", "<", "&", "=", "[", "{}", "null", "true", "٣", "²", "\0", "<row/>", "title"]


def mutated(text, random, only=r"[\w.]+|\W"):
    """With a few words replaced, and perhaps a line dropped or repeated."""
    for _ in range(random.randint(1, 3)):
        word = random.choice(list(re.finditer(only, text)))
        text = text[: word.start()] + random.choice(_PIECES) + text[word.end() :]
    lines = text.split("\n")
    at = random.randrange(len(lines))
    lines[at : at + 1] *= random.choice([0, 1, 1, 1, 2])
    return "\n".join(lines)

"""A PDF as its reader sees it: words, tables and ink, found by their places on the page."""

import re
import subprocess
from functools import cached_property
from io import BytesIO
from itertools import groupby
from typing import NamedTuple

import numpy
import pdfplumber
from PIL import Image

from machine import program

MM = 72 / 25.4
_FIGURE = re.compile(r"[−<]?\d[\d.]*[⁺*TG]*|–")


class Word(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    """Upwards, as in PDF."""
    size: float
    bold: bool

    @property
    def middle(self):
        return (self.left + self.right) / 2


class Table(NamedTuple):
    heading: str
    """The words on the two lines above it."""
    cells: dict
    """Words by row and column. A heading with a note is a pair such as ("4", "3"); else ("", "3")."""
    groups: dict
    """By row, the last line of words that came between the rows."""


class Face:
    def __init__(self, page):
        self.width, self.height = page.width, page.height
        self.words, last = [], None
        for letter in letters_in(page.layout):
            text, baseline = letter.get_text(), round(letter.matrix[5], 1)
            if text.isspace():
                last = None
            elif last and last.baseline == baseline and abs(letter.x0 - last.right) < 0.15 * letter.size:
                last = self.words[-1] = last._replace(text=last.text + text, right=letter.x1)
            else:
                last = Word(text, letter.x0, letter.x1, baseline, letter.size, "Bold" in letter.fontname)
                self.words.append(last)

    @cached_property
    def text(self):
        return " ".join(word.text for word in self.words)

    @cached_property
    def tables(self):
        """Each table lies under its two arrows."""
        downs, acrosses = ([word for word in self.words if word.text == arrow] for arrow in "↓→")
        return [self._table(down, across) for down, across in zip(downs, acrosses, strict=True)]

    def _table(self, down, across):
        within = [word for word in self.words if down.left - 1 < word.middle < across.right + 1]
        within.sort(key=lambda word: (-word.baseline, word.left))
        lines = [list(line) for _, line in groupby(within, key=lambda word: word.baseline)]
        above = [line for line in lines if line[0].baseline > across.baseline][-2:]
        below = [line for line in lines if line[0].baseline < down.baseline]
        notes = [word.text for word in below.pop(0)[1:]] if below[0][0].text == "away" else []
        heads = below.pop(0)
        columns = list(zip(notes or [""] * len(heads), (head.text for head in heads), strict=True))
        cells, groups, group = {}, {}, ""
        for line in below:
            side, figures = line[: -len(heads)], line[-len(heads) :]
            if len(side) != 1 + bool(notes) or not all(_FIGURE.fullmatch(word.text) for word in figures):
                if line[0].size < heads[0].size - 0.01 or not all(word.bold for word in line) or line[0].text == "↓":
                    break
                group = " ".join(word.text for word in line)
                continue
            row = (side[0].text if notes else "", side[-1].text)
            groups[row] = group
            for word in figures:
                nearest = min(range(len(heads)), key=lambda index: abs(heads[index].middle - word.middle))
                assert (row, columns[nearest]) not in cells, f"{word.text} is not under its heading"
                cells[row, columns[nearest]] = word
        return Table(" ".join(word.text for line in above for word in line), cells, groups)


def pages_of(pdf):
    return pdfplumber.open(BytesIO(pdf)).pages


def faces_of(pdf):
    return [Face(page) for page in pages_of(pdf)]


def text_of(pdf):
    """What poppler would copy, on one line."""
    done = subprocess.run([program("pdftotext"), "-raw", "-", "-"], input=pdf, capture_output=True, check=True)
    return " ".join(done.stdout.decode().split())


def pictures_of(pdf, dpi):
    """Each page as poppler prints it, in greys from 0 for black to 255."""
    command = [program("pdftoppm"), "-gray", "-r", str(dpi), "-"]
    data = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
    while data:
        header = re.match(rb"P5\s(\d+) (\d+)\s255\s", data)
        end = header.end() + int(header[1]) * int(header[2])
        yield numpy.asarray(Image.open(BytesIO(data[:end])))
        data = data[end:]


def stamp_of(pdf):
    (stamp,) = set(re.findall(r"\d+/\d+ ?· ?([0-9a-f]{6})", text_of(pdf)))
    return stamp


def letters_in(box):
    for item in box:
        if hasattr(item, "fontname"):
            yield item
        elif hasattr(item, "__iter__"):
            yield from letters_in(item)

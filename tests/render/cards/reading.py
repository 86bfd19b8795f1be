"""A PDF as its reader sees it: words, tables and ink, found by their places on the page."""

import re
import subprocess
from bisect import bisect
from functools import cached_property
from io import BytesIO
from typing import NamedTuple

import numpy
import pdfplumber
from pdfminer.layout import LTChar, LTContainer, LTLine
from PIL import Image

from machine import program

MM = 72 / 25.4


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
    group: str
    """The words between its rows and the rule over them."""
    columns: list
    """A heading with a note is a pair such as ("4", "3"); else ("", "3")."""
    rows: list
    """Each is its heading and its cells. A cell of two lines is one word, with a space between them."""

    @property
    def cells(self):
        cells = [
            ((row, column), word) for row, words in self.rows for column, word in zip(self.columns, words, strict=True)
        ]
        assert len(dict(cells)) == len(cells)
        return dict(cells)


class Face:
    def __init__(self, page):
        self.width, self.height = page.width, page.height
        self.words, self._lines, last = [], [], None
        for item in _drawn_in(page.layout):
            if isinstance(item, LTLine):
                self._lines.append(item)
            if not isinstance(item, LTChar):
                continue
            text, baseline = item.get_text(), round(item.matrix[5], 1)
            if text.isspace():
                last = None
            elif last and last.baseline == baseline and abs(item.x0 - last.right) < 0.15 * item.size:
                last = self.words[-1] = last._replace(text=last.text + text, right=item.x1)
            else:
                last = Word(text, item.x0, item.x1, baseline, item.size, "Bold" in item.fontname)
                self.words.append(last)

    @cached_property
    def text(self):
        return " ".join(word.text for word in self.words)

    @cached_property
    def tables(self):
        """As the eye finds them: shaded rows under a coloured rule, parted into columns by upright lines."""
        across = sorted((line for line in self._lines if line.height < 0.01), key=lambda line: -line.y0)
        rules = [
            line for line in across if line.linewidth < 1 and max(line.stroking_color) - min(line.stroking_color) > 0.1
        ]
        shades = {rule: {} for rule in rules}
        for shade in (line for line in across if line.linewidth > 5):
            *_, rule = (rule for rule in rules if rule.y0 > shade.y0 and rule.x0 < shade.x0 < rule.x1)
            shades[rule].setdefault(round(shade.y0, 1), shade)
        tables, bottom = [], None
        for rule in rules:
            rows = list(shades[rule].values())
            runs_on = bottom is not None and abs(bottom - rule.y0) < 1.5
            tables.append(self._table(rule, rows, tables[-1].columns if runs_on else None))
            bottom = rows[-1].y0 - rows[-1].linewidth / 2
        return tables

    def _table(self, rule, shades, columns):
        words = [word for word in self.words if rule.x0 < word.middle < rule.x1]
        upright = (line for line in self._lines if line.width < 0.01 and line.y0 < shades[0].y0 < line.y1)
        starts = (line.x0 for line in self._lines if line.linewidth > 5 and abs(line.y0 - shades[0].y0) < 0.1)
        edges = [min(x for x in starts if x > rule.x0), *sorted(x.x0 for x in upright if rule.x0 < x.x0 < rule.x1)]

        def between(low, high):
            found = [[] for _ in range(len(edges) + 1)]
            for word in sorted((w for w in words if low < w.baseline < high), key=lambda w: (-w.baseline, w.left)):
                found[bisect(edges, word.middle)].append(word)
            return found

        def heading(some):
            return tuple(" ".join(word.text for word in some if word.bold == bold) for bold in (False, True))

        if columns is None:
            lowest = min((word for word in words if word.baseline > rule.y0), key=lambda word: word.baseline)
            _, *texts = between(rule.y0, lowest.baseline + 1)
            _, *notes = between(lowest.baseline + 1, lowest.baseline + 1.13 * lowest.size + 0.2)
            columns = [
                heading([*(w for w in note if not w.bold), *text]) for note, text in zip(notes, texts, strict=True)
            ]
        rows = []
        for shade in shades:
            side, *cells = between(shade.y0 - shade.linewidth / 2, shade.y0 + shade.linewidth / 2)
            rows.append((heading(side), [cell[0]._replace(text=" ".join(w.text for w in cell)) for cell in cells]))
        group = [word.text for word in words if shades[0].y0 + shades[0].linewidth / 2 < word.baseline < rule.y0]
        return Table(" ".join(group), columns, rows)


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
    return (item for item in _drawn_in(box) if isinstance(item, LTChar))


def _drawn_in(box):
    for item in box:
        yield from _drawn_in(item) if isinstance(item, LTContainer) else [item]

"""Built pages, read back as a reader would see them."""

import csv
from html.parser import HTMLParser

from cubecards.project.project import Project
from cubecards.render.outputs import jobs


class Page(HTMLParser):
    """Its text, ids and links, and the rows of cells of each grid by the grid's id."""

    def __init__(self, html):
        super().__init__()
        self.ids, self.links, self.grids, self.tags = [], [], {}, []
        self._pieces, self._rows, self._cell = [], [], None
        self.feed(html)
        self.text = " ".join("".join(self._pieces).split())

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        self.tags.append((tag, found))
        self.ids += [found["id"]] if "id" in found else []
        self.links += [found[name] for name in ("href", "src") if name in found]
        if "grid" in (found.get("class") or "").split() and "id" in found:
            self._rows = self.grids[found["id"]] = []
        elif tag == "tr":
            self._rows.append([])
        elif tag in ("td", "th"):
            self._cell = len(self._pieces)

    def handle_endtag(self, tag):
        if tag in ("td", "th"):
            self._rows[-1].append("".join(self._pieces[self._cell :]))
        elif tag == "table":
            self._rows = []

    def handle_data(self, data):
        self._pieces.append(data.replace("\xad", ""))


def rendered(folder, path):
    """One page of the project in this folder, without a whole build."""
    (job,) = [job for job in jobs(Project(folder)) if job.name == path]
    return Page(job.run({})[path].decode())


def anki_notes(text):
    return list(csv.reader((line for line in text.splitlines() if not line.startswith("#")), delimiter="\t"))

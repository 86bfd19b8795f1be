"""A table from a spreadsheet's cells. It is read the one way that its figures allow, or refused."""

from dataclasses import replace
from fractions import Fraction

from cubecards.errors import CubecardsError
from cubecards.formats.tables import export
from cubecards.formats.tables.draft import FACTS, Draft, Entries, TypedFigure, refusal
from cubecards.formats.tables.spelling import number, percent
from cubecards.formats.tables.spreadsheet import labels
from cubecards.formats.tables.spreadsheet.finding import find_block
from cubecards.formats.tables.spreadsheet.rows import Block, PostCrawford
from cubecards.formats.tables.spreadsheet.tab import FilledRow, Tab
from cubecards.formats.tables.warnings import checked, looks_unequal, trend
from cubecards.maths.met.table import EquityTable, Row
from cubecards.maths.score import Score

_FACT_LABELS = (*FACTS, "players", "figures", "warning")
_HALF = Fraction(1, 2)


class Reading:
    """Making one finds where everything is. `table` then reads the figures."""

    def __init__(self, tab: Tab) -> None:
        self.tab = tab
        self.facts: dict[str, str] = {}
        self.remarks: dict[Score, str] = {}
        records = [record for record in tab.filled() if not self._took_fact(record)]
        self.block = find_block(records)
        notes = (" ".join(record.texts.values())[:500] for record in records if len(record.numbers) < 2)
        self.facts.setdefault("notice", export.copyright_in(notes))

    def _took_fact(self, record: FilledRow) -> bool:
        label, *rest = record.texts.values()
        label, text = label.lower().removesuffix(":"), labels.unguarded(" ".join(rest))
        if len(record.numbers) > 1 or len(rest) > 1:
            return False
        if score := labels.remark_score(label):
            self.remarks[score] = text
        elif label == "notice" and label in self.facts:
            self.facts[label] += f"\n{text}"
        elif label in _FACT_LABELS:
            self.facts[label] = text
        return bool(score) or label in _FACT_LABELS

    def table(self, file: str) -> EquityTable:
        block = self.block
        posts = [post for post in block.post_crawford if any(cell.text for cell in post.cells)]
        if len(posts) > 2:
            raise _too_many(posts[2])
        mirrored = _left_to_symmetry(block.grid) - {(s.mine, s.theirs) for s in self._explained()}
        blank = mirrored | {(score.mine, score.theirs) for score in self._explained()}
        grid = [
            [None if not cell.text and (a, b) in blank else cell for b, cell in enumerate(row, 1)]
            for a, row in enumerate(block.grid, 1)
        ]
        rows = [self._post_crawford_cells(post) for post in posts] + [(), ()]
        table = Draft(file, grid, rows[0], rows[1], self.facts, self.remarks).table()
        figures = (table.post_crawford, table.opponents.post_crawford)
        table = replace(table, warnings=tuple(block.warnings[:5]))
        table = _upright(_completed(table, mirrored), block)
        unequal = self.facts.get("players", "").lower() == "unequal" or looks_unequal(table)
        return checked(_with_post_crawford(table, list(zip(posts, figures, strict=False)), unequal), unequal)

    def _explained(self) -> list[Score]:
        return [score for score in self.remarks if not score.post_crawford]

    def _post_crawford_cells(self, post: PostCrawford) -> Entries:
        filled = max(needs for needs, cell in enumerate(post.cells, 1) if cell.text)
        tab, last = self.tab, post.cells[filled - 1]
        stops_here = tab.unfinished and tab.lines and last.line == tab.lines[-1] and not post.is_column
        if stops_here and tab.rows[-1][-1].strip() and _looks_cut(post.cells, filled):
            raise refusal(
                f"The file stops at cell {last.address}, part of the way along the post-Crawford row. "
                "Was it cut short? If the row is whole, end the line.",
                last.line,
            )
        excused = {1, *(score.trailer_needs for score in self.remarks if score.post_crawford)}
        cells = post.cells[: max(filled, *excused)]
        return [None if not cell.text and n in excused else cell for n, cell in enumerate(cells, 1)]


def _looks_cut(cells: list[TypedFigure], filled: int) -> bool:
    """Whether figures are missing from the end of a row, or digits from its last figure."""
    if filled < len(cells) - 1:
        return True
    before, last = number(cells[max(filled - 2, 0)].text), number(cells[filled - 1].text)
    if before is None or last is None or before[1] != last[1]:
        return False
    return 4 * last[0] < before[0] and len(cells[filled - 1].text) < len(cells[filled - 2].text)


def _left_to_symmetry(grid: list[list[TypedFigure]]) -> set[tuple[int, int]]:
    """The empty cells, if they are a whole triangle, the whole diagonal, or both."""
    scores = {(a, b): cell for a, row in enumerate(grid, 1) for b, cell in enumerate(row, 1)}
    empty = {score for score, cell in scores.items() if not cell.text}
    level, upper = {(a, b) for a, b in scores if a == b}, {(a, b) for a, b in scores if a < b}
    lower = set(scores) - level - upper
    return empty if len(grid) > 1 and empty in (level, upper, lower, upper | level, lower | level) else set()


def _completed(table: EquityTable, empty: set[tuple[int, int]]) -> EquityTable:
    if not empty:
        return table
    grid = [list(row) for row in table.pre_crawford]
    for a, b in empty:
        mirror = grid[b - 1][a - 1]
        grid[a - 1][b - 1] = _HALF if a == b else None if mirror is None else 1 - mirror
    pairs = [(grid[a][b], grid[b][a]) for a in range(table.length) for b in range(a, table.length)]
    uneven = sum(abs(x + y - 1) > 0.001 for x, y in pairs if x is not None and y is not None)
    only_level = len(empty) == table.length and (1, 1) in empty
    if 2 * uneven > (len(pairs) - table.length if only_level else table.length):
        raise refusal("The players are unequal, so the empty cells cannot be worked out. Fill in the grid.")
    said = (
        "The level scores were empty, and are taken to be 50%."
        if only_level
        else "Half of the grid was empty, and was filled in by taking the players to be equal."
    )
    return replace(table, pre_crawford=tuple(map(tuple, grid)), warnings=(*table.warnings, said))


def _upright(table: EquityTable, block: Block) -> EquityTable:
    """With the row player's chances, which rise as the opponent needs more."""
    grid, corner = table.pre_crawford, block.grid[0][0]
    if trend(*grid) < 0:
        if not block.says_away or looks_unequal(table):
            raise refusal(
                f"From cell {corner.address} the chances fall along the rows, so the grid could be read two "
                "ways: as the column player's chances, or by points won. Give the row player's chances, "
                "under the headings 1-away, 2-away and on.",
                corner.line,
            )
        said = "The chances fall along the rows, so they were read as the column player's."
        return replace(table, pre_crawford=tuple(zip(*grid, strict=True)), warnings=(*table.warnings, said))
    if not block.says_away and _runs_backwards(grid):
        raise refusal(
            f"From cell {corner.address} the grid seems to run from the start of the match to its end, so it "
            "could be read two ways. Head the rows and columns with the points needed: 1-away, 2-away and on.",
            corner.line,
        )
    return table


def _runs_backwards(grid: tuple[Row, ...]) -> bool:
    """A lead of one point is worth most at the end of the match. One mistyped cell must not decide this."""
    leads = []
    for n in range(len(grid) - 1):
        ahead, behind = grid[n][n + 1], grid[n + 1][n]
        if ahead is None or behind is None:
            return False
        leads.append((ahead - (grid[n][n] or _HALF), (grid[n][n] or _HALF) - behind))
    if len(leads) < 2:
        return False
    return min(leads[-1]) > 1.25 * max(leads[0]) and max(leads[0]) < 1.25 * max(leads[-2])


def _with_post_crawford(table: EquityTable, posts: list[tuple[PostCrawford, Row]], unequal: bool) -> EquityTable:
    """People keep the trailer's chances or the leader's. The trailer's fall, which tells them apart."""
    level = table.pre_crawford[0][0]
    has_column = any(post.is_column for post, _ in posts)
    rows: dict[labels.Trailer, Row] = {}
    for post, row in posts:
        leaders = trend((_HALF if row[0] is None else row[0], *row[1:])) > 0
        if leaders:
            row = tuple(None if chance is None else 1 - chance for chance in row)
        # A column is by what I need, so I trail in it. A row of the grid is by what they need.
        trailer = post.trailer or ("me" if post.is_column else "them" if leaders or has_column else None)
        if trailer in rows or None in rows or (rows and trailer is None):
            raise _too_many(post)
        start = 1 - level if trailer == "them" and level is not None else level
        _check_start(post, row, start)
        rows[trailer] = (start if row[0] is None else row[0], *row[1:])
    if len(rows) == 1 and (None in rows or not (unequal or posts[0][0].trailer)):
        return replace(table, post_crawford=next(iter(rows.values())), post_crawford_theirs=None)
    mine, theirs = rows.get("me", ()), rows.get("them", ())
    if not unequal and len(rows) == 1:
        mine = theirs = mine or theirs
    return replace(table, post_crawford=mine, post_crawford_theirs=None if mine == theirs else theirs)


def _check_start(post: PostCrawford, row: Row, level: Fraction | None) -> None:
    if len(row) < len(post.cells) and row[0] is not None and level is not None and abs(row[0] - level) > 0.005:
        cell = post.cells[0]
        raise refusal(
            f"Cell {cell.address} starts the post-Crawford figures, but is not the {percent(level)} of 1-away "
            "1-away, so they could be read two ways. Put each figure under what the trailer needs.",
            cell.line,
        )


def _too_many(post: PostCrawford) -> CubecardsError:
    cell = next(cell for cell in post.cells if cell.text)
    return refusal(
        f"Cell {cell.address} starts another set of post-Crawford figures. Keep one, or label two rows "
        "'post-Crawford: you trail' and 'post-Crawford: they trail'.",
        cell.line,
    )

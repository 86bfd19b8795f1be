"""The [position.analysis] section of a set, read and written."""

import re
from contextlib import suppress
from dataclasses import fields

from cubecards.errors import CubecardsError
from cubecards.formats.positions import read_position
from cubecards.formats.toml import TomlTable
from cubecards.maths.analysis import Analysis, ScoreMap
from cubecards.maths.cube import Decision, Owner
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.score import Score
from cubecards.project.sets import Entry, Findings, position_key

_CHANCES = tuple(chance.name for chance in fields(Outcomes))
_EQUITIES = ("no_double", "double_take", "beavered")
_KEYS = ("id", "table", "judged_by", *_CHANCES, *_EQUITIES, "standard_error", "worth", "scores")
_OWNERS_KEYS = ("title", "note", "family", "name", "played")
_CELL = re.compile(r"-?\d{1,3}\.\d{1,20}(/-?\d{1,3}\.\d{1,20}){0,2}")
_ROW = re.compile(r"([2-9]|1\d|2[0-5])_away")
_EMPTY = "-"
_CURE = "Delete this [position.analysis] section, and run: cubecards analyse"


def read_findings(section: TomlTable, entry: Entry | None) -> Findings | None:
    """None if it is faulty, or belongs to another position. Any other key is a fault, since `analyse` would drop it."""
    for key in _OWNERS_KEYS:
        if section.raw(key) is not None:
            section.fault(key, f"'{key}' is inside the analysis. Move it above the line [position.analysis].")
    if not (entry and _belongs(section.text("id"), entry)):
        for key in _KEYS:
            section.raw(key)
        return None
    before = len(section.faults.found)
    section.require("judged_by", "wins", "no_double")
    chances = {name: _number(section, name) or 0.0 for name in _CHANCES}
    held, taken, beavered = (_number(section, key) for key in _EQUITIES)
    judge, table, error = section.label("judged_by"), section.label("table"), _number(section, "standard_error")
    scores, worth = _score_map(section.section("scores")), _worth(section.section("worth"))
    with section.at("wins"):
        analysis = Analysis(Outcomes(**chances), _decision(held or 0.0, taken, beavered), judge, error)
        if len(section.faults.found) == before:
            return Findings(analysis, table, scores, worth)
    return None


def findings_lines(entry: Entry, findings: Findings) -> list[str]:
    import tomlkit

    def text(value: str) -> str:
        return tomlkit.string(value).as_string()

    analysis = findings.analysis
    chances = {name: max(0.0, round(float(getattr(analysis.chances, name)), 6)) for name in _CHANCES}
    # Rounded apart, two chances that made a whole could pass it.
    chances["gammon_losses"] = min(chances["gammon_losses"], round(1 - chances["wins"], 6))
    chances["backgammon_losses"] = min(chances["backgammon_losses"], chances["gammon_losses"])
    lines = ["[position.analysis]", f"id = {text(entry.id)}", f"table = {text(findings.table)}"]
    lines.append(f"judged_by = {text(analysis.judged_by)}")
    lines += [f"{name} = {chance:.6f}" for name, chance in chances.items()]
    equities = zip(_EQUITIES, _figures(analysis.decision, 6), strict=False)
    lines += [f"{name} = {figure}" for name, figure in equities]
    if analysis.standard_error is not None:
        lines.append(f"standard_error = {analysis.standard_error:.6f}")
    if findings.worth:
        lines.append(f"worth = {{ {', '.join(f'{owner} = {findings.worth[owner]:.4f}' for owner in Owner)} }}")
    if findings.scores:
        found = findings.scores.decisions
        aways = range(2, max((score.trailer_needs for score in found if score), default=1) + 1)
        rows = {"money": [found.get(None)]}
        rows |= {f"{mine}-away": [found.get(Score(mine, theirs)) for theirs in aways] for mine in aways}
        lines.append(f"scores.judged_by = {text(findings.scores.judged_by)}")
        for name, row in rows.items():
            # A row is one literal string, which is read far faster than an array of numbers.
            cells = ("/".join(_figures(decision, 4)) if decision else _EMPTY for decision in row)
            lines.append(f"scores.{name} = '{' '.join(cells)}'")
    return lines


def _belongs(stored_id: str, entry: Entry) -> bool:
    with suppress(CubecardsError):
        return stored_id == entry.id or position_key(read_position(stored_id)) == entry.key
    return False


def _number(section: TomlTable, key: str) -> float | None:
    value = section.decimal(key)
    return None if value is None else float(value)


def _decision(held: float, taken: float | None = None, beavered: float | None = None) -> Decision:
    return Decision(held) if taken is None else Decision(held, taken, 1.0, beavered)


def _figures(decision: Decision, least: int) -> list[str]:
    """With more digits where rounding would change the action."""
    values = [float(each) for each in (decision.no_double, decision.double_take, decision.beavered) if each is not None]
    for digits in range(least, 18):
        figures = [f"{value:.{digits}f}" for value in values]
        rounded = _decision(*map(float, figures))
        if (rounded.action, rounded.answer) == (decision.action, decision.answer):
            break
    return figures


def _worth(section: TomlTable) -> dict[Owner, float] | None:
    if not list(section):
        return None
    section.require(*Owner)
    return {owner: _number(section, owner) or 0.0 for owner in Owner}


def _score_map(section: TomlTable) -> ScoreMap | None:
    if not list(section):
        return None
    section.require("judged_by")
    decisions: dict[Score | None, Decision] = {}
    rows = [key for key in section if _ROW.fullmatch(key)]
    for key in (*rows, "money"):
        cells = section.text(key).split()
        whole = len(cells) == (1 if key == "money" else len(rows))
        if not whole or not all(cell == _EMPTY or _CELL.fullmatch(cell) for cell in cells):
            section.fault(key, f"The stored score map is damaged. {_CURE}")
            continue
        for theirs, cell in enumerate(cells, 2):
            if cell != _EMPTY:
                score = None if key == "money" else Score(int(key.partition("_")[0]), theirs)
                decisions[score] = _decision(*map(float, cell.split("/")))
    return ScoreMap(decisions, section.label("judged_by"))

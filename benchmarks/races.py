"""Races from real play, against GNU Backgammon at 2-ply; and what one answer costs, cold.

Only estimates are scored, since the exact answers would flatter them. The bear-in was tuned on other games.
"""

import json
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import fmean, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

from measure import best_of
from self_play import SEEDS, Record, played

from cubecards.maths.bearoff.counts import isight
from cubecards.maths.bearoff.race import pip_chance
from cubecards.maths.cube import Cube, Owner
from cubecards.maths.position import Position
from cubecards.maths.settling.estimates import pips_doubt
from cubecards.maths.settling.races import settle_position
from cubecards.maths.settling.settlement import Settlement

ESTIMATED = (
    "--mine 12(15) --theirs 12(15)",
    "--mine 12(15) --theirs 12(15) --dice 11 --score 0-0 --length 25",
    "--mine 23(15) --theirs 1(15)",
    "--mine 6(15) --theirs 6(15)",
    "--mine 6(5),5(5),4(5) --theirs 4,3,3,2",
)
LARGEST_EXACT = ("--mine 6(7) --theirs 6(7)", "--mine 6,6,5,5,4,4,3,3,2,2,1,1 --theirs 6,5,4,3,2,1")
SAMPLE = Path(__file__).parents[1] / "tests" / "maths" / "bearoff" / "races.jsonl"


class Race(NamedTuple):
    position: Position
    wins: float
    values: dict[Owner, float]
    """For each point on the cube."""

    @classmethod
    def of(cls, record: Record) -> "Race":
        mine, theirs = (
            tuple(point for point, count in enumerate(record[side], 1) for _ in range(count))
            for side in ("roller", "other")
        )
        centred = max(record["no_double"], min(record["double_take"], 1))
        values = {Owner.CENTRE: centred, Owner.ME: record["owned"], Owner.OPPONENT: record["theirs"]}
        return cls(Position(mine, theirs), record["chances"][0], values)

    def settled(self, owner: Owner) -> Settlement:
        return settle_position(Position(self.position.mine, self.position.theirs, Cube(1, owner)))


class Errors(NamedTuple):
    race: Race
    wins: float
    """In percentage points."""
    values: dict[Owner, float]
    as_stated: list[bool]
    """Whether the chance, and each value, is as close as the answer says that it is likely to be."""


def errors(races: Iterable[Race]) -> list[Errors]:
    found = []
    for race in races:
        centred = race.settled(Owner.CENTRE)
        if not centred.doubt:
            continue
        settled = {Owner.CENTRE: centred, **{owner: race.settled(owner) for owner in (Owner.ME, Owner.OPPONENT)}}
        wins = abs(float(centred.win_chance or 0) - race.wins)
        values = {owner: abs(float(each.value) - race.values[owner]) for owner, each in settled.items()}
        within = [bool(each.doubt and values[owner] <= each.doubt.value) for owner, each in settled.items()]
        found.append(Errors(race, 100 * wins, values, [wins <= (centred.doubt.wins or 0), *within]))
    return found


def spread(values: Iterable[float]) -> dict[str, float]:
    found = list(values)
    figures = {"mean": fmean(found), "95%": quantiles(found, n=20)[-1], "worst": max(found)}
    return {"races": len(found), **{name: round(figure, 3) for name, figure in figures.items()}}


def by_counts(races: list[Race], counts: Callable[[Position], tuple[int, int]]) -> dict[str, object]:
    """For each length of race that states its own error."""
    groups: dict[float, list[float]] = {}
    for race in races:
        error = 100 * abs(pip_chance(*counts(race.position)) - race.wins)
        groups.setdefault(pips_doubt(sum(race.position.mine)), []).append(error)
    return {f"stated as {100 * doubt:g}": spread(groups[doubt]) for doubt in sorted(groups)}


def cold(questions: Iterable[str]) -> dict[str, float]:
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "cubecards", "settle"]
        costs = [best_of(3, [*command, *question.split()], Path(folder)) for question in questions]
    return {"cpu_seconds": round(max(c.cpu for c in costs), 2), "megabytes": round(max(c.megabytes for c in costs))}


def write_sample() -> None:
    records = played(SEEDS[-1:])
    races = [*map(Race.of, records["races"][:24]), *map(Race.of, records["gammon_races"][:8])]
    rows = ([race.position.mine, race.position.theirs, race.wins, race.values] for race in races)
    SAMPLE.write_text("".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows), encoding="utf-8")


def main() -> int:
    # First, while this process is small: a child's peak memory starts at its parent's.
    cost, exact_cost = cold(ESTIMATED), cold(LARGEST_EXACT)
    records = played()
    races = list(map(Race.of, records["races"]))
    close, gammons = errors(races), errors(map(Race.of, records["gammon_races"]))
    home = spread(each.wins for each in close if each.race.position.all_home)
    outside = spread(each.wins for each in close if not each.race.position.all_home)
    equity = {owner: spread(each.values[owner] for each in close) for owner in Owner}
    saving = spread(error for each in gammons for error in each.values.values())
    stated = {
        name: [round(fmean(column), 2) for column in zip(*(each.as_stated for each in group), strict=True)]
        for name, group in (("races", close), ("gammon_races", gammons))
    }
    result = {
        "answered": len(races) + len(records["gammon_races"]),
        "of_them_estimated": len(close) + len(gammons),
        "winning_chance": {"all_home": home, "some_outside": outside},
        "equity": equity,
        "equity_saving_the_gammon": saving,
        "share_as_close_as_stated": stated,
        "from_pips": by_counts(races, lambda position: (sum(position.mine), sum(position.theirs))),
        "from_isight_counts": by_counts(races, lambda position: isight(position.mine, position.theirs)),
        "costliest_estimate": cost,
        "costliest_exact": exact_cost,
    }
    print(json.dumps(result, indent=2))
    targets = [
        (home["mean"], 0.1),
        (home["worst"], 0.6),
        (outside["mean"], 0.7),
        (outside["95%"], 2),
        *((found["mean"], 0.02) for found in equity.values()),
        (saving["mean"], 0.03),
        (cost["cpu_seconds"], 1),
        (cost["megabytes"], 200),
        *((0.85, share) for shares in stated.values() for share in shares),
    ]
    return 0 if all(figure <= most for figure, most in targets) else 1


if __name__ == "__main__":
    if sys.argv[1:] == ["--sample"]:
        write_sample()
    else:
        sys.exit(main())

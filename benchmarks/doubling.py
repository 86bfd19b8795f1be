"""The equity that `cubecards double`, and the rule for the head, give up against GNU Backgammon at 2-ply.

With --quick, it plays the tests' sample and no games. With --sample, it writes that sample instead.
"""

import json
import sys
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from judged import SAMPLE, Judged, Player, choices, given_up, losses, sample
from measure import best_of
from self_play import SEEDS, played

from cubecards.maths.cube.count import count_rule
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.situation import Situation
from cubecards.project.project import Project

TARGETS = {"command": 3.0, "rule": 4.5}
BLUNDER = 0.08
MISJUDGED = 0.02
"""The standard deviation of a player's error in each estimate."""

TABLE = Project().table("kazaross-xg2")


def situation(position: Judged) -> Situation:
    return Situation(TABLE if position.score else None, position.score, position.cube)


def by_command(position: Judged) -> tuple[bool, bool]:
    decision = situation(position).decision(position.outcomes)
    return decision.action.doubles, decision.taken


def by_rule(position: Judged) -> tuple[bool, bool]:
    return choices(count_rule(situation(position)).action(position.outcomes))


def misjudged(position: Judged, luck: Random) -> Judged:
    def guess(chance: float, most: float) -> float:
        """Nobody sees a gammon where there can be none."""
        return chance and min(max(luck.gauss(chance, MISJUDGED), 0), most)

    true = position.outcomes
    wins = guess(float(true.wins), 1)
    gammons = guess(float(true.gammon_wins), wins), guess(float(true.gammon_losses), 1 - wins)
    return replace(position, outcomes=Outcomes(wins, *gammons))


def report(positions: list[Judged], player: Player) -> dict[str, float]:
    lost, luck = losses(positions, player), Random(1)
    blunders = [position for position, (_, taker) in zip(positions, lost, strict=True) if taker > BLUNDER]
    return {
        "given_up": round(given_up(positions, player), 2),
        "by_the_taker": round(1000 * sum(taker for _, taker in lost) / len(lost), 2),
        "worst_take_or_pass": round(max(taker for _, taker in lost), 3),
        "take_or_pass_blunders": len(blunders),
        "of_them_in_races": sum(position.race for position in blunders),
        "with_a_players_estimates": round(given_up([misjudged(each, luck) for each in positions], player), 2),
    }


def start_up() -> float:
    """The CPU of `double`, as a multiple of that of `equity`."""
    with TemporaryDirectory() as folder:
        double, equity = (
            best_of(7, [sys.executable, "-m", "cubecards", *line.split()], Path(folder)).cpu
            for line in ("double 3 7 --wins 70% --gammon-wins 20%", "equity 3 7")
        )
    return round(double / equity, 2)


def write_sample() -> None:
    kept = ("needs", "cube", "chances", "race", "no_double", "double_take")
    records = played(SEEDS[:2])["cubes"]
    lines = (json.dumps({key: record[key] for key in kept}, separators=(",", ":")) for record in records)
    SAMPLE.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main() -> int:
    positions = sample() if sys.argv[1:] == ["--quick"] else [Judged.of(record) for record in played()["cubes"]]
    found = {"command": report(positions, by_command), "rule": report(positions, by_rule)}
    print(json.dumps({"positions": len(positions), **found, "start_up_against_equity": start_up()}, indent=2))
    return 0 if all(found[name]["given_up"] <= target for name, target in TARGETS.items()) else 1


if __name__ == "__main__":
    if sys.argv[1:] == ["--sample"]:
        write_sample()
    else:
        sys.exit(main())

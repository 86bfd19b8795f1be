"""How well `review` reads and judges real matches, and its CPU against GNU Backgammon's analysis of the cube."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from measure import measure

from cubecards.ask.cores import cores
from cubecards.formats.matches import read_matches
from cubecards.formats.positions import read_position
from cubecards.project.sets import position_key

SAMPLES = Path(__file__).parent.parent.parent / "shared/samples/matches"
GNUBG = [shutil.which("gnubg") or "/usr/games/gnubg", "-t", "-q", "-r"]
REVIEW = [sys.executable, "-m", "cubecards", "review"]
MATCHES, BLUNDER, SMALL = 20, 0.08, 0.02
MOST_CPU = 1.2

Key = tuple[str, str, str]
"""The file, the position and what was played."""


def reviewed(folder: Path, *arguments: str | Path) -> dict[Key, dict[str, Any]]:
    printed = subprocess.run([*REVIEW, *arguments, "--json"], cwd=folder, capture_output=True, check=True).stdout
    found = json.loads(printed)["positions"]
    return {(Path(each["file"]).name, position_key(read_position(each["id"])), each["played"]): each for each in found}


def judged() -> dict[Key, float]:
    """What each choice cost, by GNU Backgammon at 4-ply."""
    losses = {}
    for name, positions in json.loads((SAMPLES / "judged.json").read_text()).items():
        for each in positions:
            key, taken = position_key(read_position(each["id"])), each["double_take"]
            gain = min(taken, 1) - each["no_double"]
            losses[name, key, "double" if each["doubled"] else "no double"] = max(-gain if each["doubled"] else gain, 0)
            if each["reply"]:
                losses[name, key, each["reply"]] = max(taken - 1 if each["reply"] == "take" else 1 - taken, 0)
    return losses


def in_listed_runs(real: list[Path], listed: dict[Key, dict[str, Any]]) -> set[Key]:
    """The turns on which a double that is listed once was also missed."""
    runs = set()
    for file in real:
        games = {game.number: game for game in read_matches(file.read_text(), file.name).games}
        for each in (each for key, each in listed.items() if key[0] == file.name and each["missed_on"]):
            game = games[each["game"]]
            turns = [t for t in game.turns if game.names[t.side] == each["player"] and t.move in each["missed_on"]]
            runs |= {(file.name, position_key(turn.position), "no double") for turn in turns}
    return runs - set(listed)


def accuracy(folder: Path, real: list[Path]) -> bool:
    judge, everything, listed = judged(), reviewed(folder, *real, "--min-loss", "0"), reviewed(folder, *real)
    turned, read = ({key for key in keys if key[2] != "no double"} for keys in (judge, everything))
    blunders = {key for key, loss in judge.items() if loss >= BLUNDER} - in_listed_runs(real, listed)
    found = blunders & set(listed)
    ours = [key for key, each in listed.items() if each["loss"] >= BLUNDER]
    false = [key for key in ours if judge.get(key, 0) < SMALL]
    print(f"doubles, takes and passes read: {len(turned & read)} of {len(turned)}, and {len(read - turned)} others")
    print(f"the judge's errors of {BLUNDER} or more that are listed: {len(found)} of {len(blunders)} (target: 95%)")
    print(f"ours of {BLUNDER} or more that the judge has under {SMALL}: {len(false)} of {len(ours)} (target: 5%)")
    return turned == read and len(found) >= 0.95 * len(blunders) and len(false) <= 0.05 * len(ours)


def self_played(folder: Path, count: int) -> list[Path]:
    """Matches to 7 at 0-ply, to make up the number."""
    commands = ["set confirm default yes", "set display off"]
    for player in (0, 1):
        settings = ("gnubg", "chequerplay evaluation plies 0", "cubedecision evaluation plies 0")
        commands += [f"set player {player} {each}" for each in settings]
    files = [folder / f"played-{seed}.mat" for seed in range(1, count + 1)]
    for seed, file in enumerate(files, 1):
        commands += [f"set seed {seed}", "new match 7", f'export match mat "{file}"']
    subprocess.run(GNUBG, input="\n".join([*commands, ""]), text=True, capture_output=True, check=True)
    return files


def speed(folder: Path, files: list[Path], label: str) -> bool:
    commands = ["set confirm default yes", "set display off", "set threads 1", "set analysis moves off"]
    commands += ["set analysis luck off", "set analysis cube on", "set analysis cubedecision evaluation plies 2"]
    commands += [command for file in files for command in (f'import mat "{file}"', "analyse match")]
    theirs, ours = measure(GNUBG, folder, "\n".join([*commands, ""])), measure([*REVIEW, *files], folder)
    print(
        f"{label}: {ours.cpu:.1f} CPU s against {theirs.cpu:.1f}, {ours.cpu / theirs.cpu:.2f} (target: {MOST_CPU}); "
        f"{ours.cpu / ours.wall:.1f} of {cores()} cores busy"
    )
    return ours.cpu <= MOST_CPU * theirs.cpu


def main() -> bool:
    real = sorted(SAMPLES.resolve().glob("*.txt"))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if not real:
            print("The real matches are not here, so only the speed is measured.")
        met = [accuracy(folder, real), speed(folder, real, f"the {len(real)} real matches")] if real else []
        met.append(speed(folder, [*real, *self_played(folder, MATCHES - len(real))], f"{MATCHES} matches"))
    return all(met)


if __name__ == "__main__":
    sys.exit(0 if main() else "A target was missed.")

"""The cold build against the baseline, rebuilds against it and a look-up, and look-ups against GNU Backgammon."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from measure import Cost, best_of, measure

ROOT = Path(__file__).resolve().parent.parent
BASELINE = ROOT / "benchmarks/baseline.py"
CUBECARDS = Path(sys.executable).with_name("cubecards")
FORMULA = "content/formulas/janowski.toml"
LOOK_UPS = (("equity", "3", "5"), ("double", "3", "5"), ("settle", "--mine", "5,2", "--theirs", "6"))
RUNS = 5
API_LOOP = "import cubecards; [cubecards.equity(a, b) for a in range(1, {0} + 1) for b in range(1, {0} + 1)]"


def report(name: str, cost: Cost) -> None:
    print(f"{name:36} {cost.cpu:6.2f} s CPU {cost.wall:6.2f} s wall {cost.megabytes:5.0f} MB", flush=True)


def judge(what: str, figure: float, target: float) -> bool:
    print(
        f"  {what:34} {figure:6.3f}   target at most {target:g}: {'met' if figure <= target else 'MISSED'}", flush=True
    )
    return figure <= target


def builds(folder: Path) -> list[bool]:
    build = [str(CUBECARDS), "build"]
    # This compiles the bytecode, which an installed copy has already.
    (folder / "cubecards.toml").write_text("lengths = [3]")
    measure([*build, "--out", "warm-up"], folder)
    (folder / "cubecards.toml").unlink()

    formula = folder / FORMULA
    formula.parent.mkdir(parents=True)
    # Without its examples, which the edit would make wrong.
    text = (ROOT / FORMULA).read_text(encoding="utf-8").partition("[[example]]")[0]
    formula.write_text(text, encoding="utf-8")

    cold = measure(build, folder)
    unchanged, look_up = (best_of(RUNS, command, folder) for command in (build, [str(CUBECARDS), *LOOK_UPS[0]]))
    if "85 *" not in text:
        raise SystemExit(f"{FORMULA} has changed. Choose another edit to it.")
    formula.write_text(text.replace("85 *", "84 *"), encoding="utf-8")
    edited = measure(build, folder)

    report("Cold build: site, data and cards", cold)
    met = [judge("peak MB", cold.megabytes, 300)]
    plain = measure([sys.executable, BASELINE, folder / "baseline.pdf"])
    met.append(judge("CPU, against the baseline's", cold.cpu / plain.cpu, 0.4))
    report("Baseline: 70 faces as plain tables", plain)
    report("Nothing changed", unchanged)
    met.append(judge("CPU, against a look-up's", unchanged.cpu / look_up.cpu, 2))
    report("Janowski's formula edited", edited)
    return [*met, judge("CPU, against the cold build's", edited.cpu / cold.cpu, 0.5)]


def look_ups(folder: Path) -> list[bool]:
    gnubg = shutil.which("gnubg", path=os.pathsep.join([os.environ["PATH"], "/usr/games"]))
    if not gnubg:
        raise SystemExit("GNU Backgammon is not installed. 'make bench' installs it, or says how to.")
    peer = best_of(RUNS, ["env", f"HOME={folder}", gnubg, "-t", "-q"], folder, "show matchequitytable\n")
    report("gnubg printing its table", peer)
    met = []
    for words in LOOK_UPS:
        cost = best_of(RUNS, [CUBECARDS, *words], folder)
        report(" ".join(words), cost)
        met.append(judge("wall time, against gnubg's", cost.wall / peer.wall, 2))
    one, every = (best_of(RUNS, [sys.executable, "-c", API_LOOP.format(size)], folder) for size in (1, 25))
    report("API: equity at one score", one)
    report("API: equity at 625 scores", every)
    return [*met, judge("CPU, against one score's", every.cpu / one.cpu, 3)]


def main() -> int:
    with tempfile.TemporaryDirectory() as project, tempfile.TemporaryDirectory() as empty:
        return 0 if all(builds(Path(project)) + look_ups(Path(empty))) else 1


if __name__ == "__main__":
    sys.exit(main())

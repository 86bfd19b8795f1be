"""The baseline's 70 faces through the card renderer, beside plain WeasyPrint, Chromium and Typst; then 700 of them.

Each renderer is a process of its own, so start-up is counted, and each must write a page for every face. They take
turns for three rounds, and the least of each is kept, since other work on the machine can only add to it.
"""

import json
import shutil
import sys
import tempfile
from itertools import product
from pathlib import Path

import baseline
from measure import Cost, measure
from pypdf import PdfReader

from build import BASELINE, judge, report

RENDERERS = Path(__file__).with_name("faces.py")
ROUNDS = 3


def chromium() -> str:
    for name in ("chromium", "chromium-browser", "google-chrome"):
        if path := shutil.which(name):
            return path
    raise SystemExit("Chromium is not installed. 'make bench' installs it, or says how to.")


def timed(folder: Path) -> dict[str, Cost]:
    faces = baseline.faces()
    few, many, page, out = (folder / name for name in ("few.json", "many.json", "faces.html", "faces.pdf"))
    few.write_text(json.dumps(faces))
    many.write_text(json.dumps(10 * faces))
    measure([sys.executable, BASELINE, page])
    printing = ("--headless", "--no-sandbox", "--no-pdf-header-footer", f"--print-to-pdf={out}")
    offline = ("--disable-background-networking", "--disable-component-update", f"--user-data-dir={folder}/profile")
    commands: dict[str, list[str | Path]] = {
        "cubecards": [sys.executable, RENDERERS, "cubecards", few, out],
        "Baseline: plain tables": [sys.executable, BASELINE, out],
        "Chromium: the same tables": [chromium(), *printing, *offline, page.as_uri()],
        "Typst": [sys.executable, RENDERERS, "typst", few, out],
        "cubecards, ten times the faces": [sys.executable, RENDERERS, "cubecards", many, out],
    }
    costs: dict[str, list[Cost]] = {name: [] for name in commands}
    for _, (name, command) in product(range(ROUNDS), commands.items()):
        costs[name].append(measure(command, folder))
        wanted = len(faces) * (10 if many in command else 1)
        if (pages := len(PdfReader(out).pages)) != wanted:
            raise SystemExit(f"{name} wrote {pages} pages for {wanted} faces.")
        out.unlink()
    return {name: min(runs, key=lambda cost: cost.cpu) for name, runs in costs.items()}


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        costs = timed(Path(folder))
    for name, cost in costs.items():
        report(name, cost)
    ours, plain, browser, typst, many = costs.values()
    met = [
        judge("CPU, against the baseline's", ours.cpu / plain.cpu, 0.1),
        judge("CPU, against Chromium's", ours.cpu / browser.cpu, 0.5),
        judge("ten times the faces: CPU", many.cpu / ours.cpu, 10),
        judge("ten times the faces: memory", many.megabytes / ours.megabytes, 10),
    ]
    print(f"  {'CPU, against that of Typst':34} {ours.cpu / typst.cpu:6.2f}   no target")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())

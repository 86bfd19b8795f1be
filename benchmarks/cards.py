"""The baseline's 70 faces through the card renderer, beside plain WeasyPrint, Chromium and Typst; then 700 of them.

    python benchmarks/cards.py [BASELINE.py]

Each renderer is a process of its own, so start-up is counted, and each must write a page for every face.
"""

import json
import runpy
import shutil
import sys
import tempfile
from pathlib import Path

from build import ROOT, judge, report
from measure import Cost, best_of, measure
from pypdf import PdfReader

RENDERERS = Path(__file__).with_name("faces.py")
RUNS = 3


def chromium() -> str:
    for name in ("chromium", "chromium-browser", "google-chrome"):
        if path := shutil.which(name):
            return path
    raise SystemExit("Chromium is not installed. 'make bench' installs it, or says how to.")


def main() -> int:
    baseline = Path(sys.argv[1]).resolve() if sys.argv[1:] else ROOT.parent / "shared/baseline.py"
    if not baseline.is_file():
        print(f"There is no baseline at {baseline}, and the faces come from it. Give its path.")
        return len(sys.argv) > 1
    faces = runpy.run_path(str(baseline))["faces"]()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        given, page, out = folder / "faces.json", folder / "faces.html", folder / "faces.pdf"

        def timed(name: str, *command: str | Path, runs: int = RUNS, times: int = 1) -> Cost:
            given.write_text(json.dumps(faces * times))
            cost = best_of(runs, command, folder)
            if (pages := len(PdfReader(out).pages)) != len(faces) * times:
                raise SystemExit(f"{name} wrote {pages} pages for {len(faces) * times} faces.")
            out.unlink()
            report(name, cost)
            return cost

        measure([sys.executable, baseline, page])
        printing = ("--headless", "--no-sandbox", "--no-pdf-header-footer", f"--print-to-pdf={out}")
        quiet = ("--disable-background-networking", "--disable-component-update", f"--user-data-dir={folder}/profile")
        ours = timed("cubecards", sys.executable, RENDERERS, "cubecards", given, out)
        plain = timed("Baseline: plain tables", sys.executable, baseline, out, runs=1)
        browser = timed("Chromium: the same tables", chromium(), *printing, *quiet, page.as_uri())
        typst = timed("Typst", sys.executable, RENDERERS, "typst", given, out)
        many = timed(
            "cubecards, ten times the faces", sys.executable, RENDERERS, "cubecards", given, out, runs=1, times=10
        )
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

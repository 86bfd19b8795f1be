"""A club's first evening, on the installed wheel, with no network and no other program."""

import json
import re
import shutil
import subprocess
import threading
import time
from functools import partial
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from editions import edit


def test_from_init_through_an_edited_formula_to_diff_and_serve(installed, club):
    """The `club` fixture is the evening's first part: the wheel's `init`, and its first build."""
    run, options = partial(installed.run, cwd=club), installed.options
    where = run("python", "-c", "import cubecards.project.folders as f; print(f.bundled_root())")
    assert where.startswith(str(installed.prefix))
    for packed in ("content/positions/reference.toml", "project/practice.csv"):
        assert Path(where.strip(), packed).is_file()
    assert (club / ".gitignore").exists()
    assert (club / ".github/workflows/cubecards.yml").exists()
    shutil.copytree(club / "output", club / "printed")

    formula = club / "content/formulas/club.toml"
    edit(formula, "90 * lead", "78 * lead")
    assert "unchanged" in run("cubecards", "build")
    assert run("cubecards", "check").startswith("No faults")
    found = json.loads(run("cubecards", "diff", "printed", "output", "--json"))
    assert found["reprint"] == ["cards/formulas.pdf", "cards/deck.pdf"]
    (data,) = found["data"]
    # 50 + 90 x 2 / 12, and then 50 + 78 x 2 / 12.
    assert {"label": "3-away 5-away", "old": 0.65, "new": 0.63} in data["changes"]

    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(["cubecards", "serve", "--port", "0"], cwd=club, **pipes, **options) as server:
        watchdog = threading.Timer(120, server.kill)
        watchdog.start()

        def await_page(*words, faulty=False):
            while server.poll() is None:
                with build_opener(ProxyHandler({})).open(f"{url}learn/our-club/") as answer:
                    page = answer.read().decode()
                if all(word in page for word in words) and ("cubecards-faults" in page) == faulty:
                    return
                time.sleep(0.1)
            raise AssertionError(f"The page never held {words}: {server.stdout.read()}")

        try:
            url = next(found[0] for line in server.stdout if (found := re.search(r"http://127\.0\.0\.1:\d+/", line)))
            await_page("Café club", "makes it 63.0%")
            edit(formula, "78 * lead", "78 * leed")
            await_page("makes it 63.0%", "content/formulas/club.toml:", "Did you mean", faulty=True)
            edit(formula, "78 * leed", "84 * lead")
            await_page("makes it 64.0%")
        finally:
            watchdog.cancel()
            server.kill()
        assert "Traceback" not in server.stdout.read()

"""A club's first evening, on the installed wheel, with no network and no other program."""

import json
import re
import shutil
import subprocess
import sys
import threading
import time
import venv
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import click
import pytest

from editions import edit, shrink, write
from machine import ROOT

NO_NETWORK = """\
import os, sys
def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"):
        print("It used the network:", event, file=sys.stderr, flush=True)
        os._exit(99)
sys.addaudithook(refuse)
"""


@pytest.fixture
def installed(tmp_path_factory):
    """An environment that holds the wheel, and borrows its libraries from this one."""
    home = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", home], cwd=ROOT, check=True)
    venv.create(home / "env", symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", home / "env/bin/python"]
    subprocess.run([*pip, "install", "--quiet", "--no-index", "--no-deps", *home.glob("*.whl")], check=True)
    (packages,) = home.glob("env/lib/python*/site-packages")
    write(
        packages,
        {"no_network.py": NO_NETWORK, "borrowed.pth": f"{Path(click.__file__).parents[1]}\nimport no_network\n"},
    )
    return home / "env"


def test_from_init_through_an_edited_formula_to_diff_and_serve(installed, tmp_path):
    club = tmp_path / "Café club"
    options = {"env": {"PATH": str(installed / "bin"), "HOME": str(tmp_path), "LANG": "C.UTF-8"}, "text": True}

    def run(*command, cwd=club):
        done = subprocess.run(command, cwd=cwd, capture_output=True, **options)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    where = run("python", "-c", "import cubecards.project.folders as f; print(f.bundled_root())", cwd=tmp_path)
    assert where.startswith(str(installed))
    run("cubecards", "init", club.name, cwd=tmp_path)
    assert (club / ".gitignore").exists()
    assert (club / ".github/workflows/cubecards.yml").exists()
    shrink(club)
    settings = club / "cubecards.toml"
    settings.write_text(settings.read_text("utf-8").replace("Our club", "Café club"), "utf-8-sig", newline="\r\n")
    assert re.fullmatch(r"Wrote \d+ pages, \d+ PDFs, .*\nOpen output/index.html .*\n", run("cubecards", "build"))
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

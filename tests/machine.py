"""Programs and files from outside that tests compare with. A missing one fails the test."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
_SEARCHED = os.pathsep.join([os.environ.get("PATH", ""), "/usr/games", "/usr/local/games"])


def program(*names):
    """The path of the first of these programs that is installed."""
    for name in names:
        if path := shutil.which(name, path=_SEARCHED):
            return path
    raise AssertionError(f"{names[0]} is not installed. 'make test' installs it, or says how to.")


def gnubg_file(name):
    """One of GNU Backgammon's data files, such as 'met/woolsey.xml' or 'gnubg_ts0.bd'."""
    prefix = Path(program("gnubg")).resolve().parent.parent
    for place in (prefix / "share/gnubg", Path("/var/lib/gnubg")):
        if (place / name).exists():
            return place / name
    raise AssertionError(f"GNU Backgammon's {name} is not installed. 'make test' installs it, or says how to.")


def gnubg(*commands):
    """What GNU Backgammon prints for these commands."""
    with tempfile.TemporaryDirectory() as home:
        return subprocess.run(
            [program("gnubg"), "-t", "-q", "-r"],
            input="\n".join(["set confirm default no", *commands, ""]),
            env={**os.environ, "HOME": home, "LC_ALL": "C.UTF-8"},
            capture_output=True,
            text=True,
            timeout=120,
            check=True,
        ).stdout

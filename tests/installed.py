"""The wheel, installed where it has no network and no other program."""

import subprocess
import sys
import venv
from pathlib import Path

import click

from editions import write
from machine import ROOT

NO_NETWORK = """\
import os, sys
def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"):
        print("It used the network:", event, file=sys.stderr, flush=True)
        os._exit(99)
sys.addaudithook(refuse)
"""


class Installed:
    """An environment that holds the wheel, and borrows its libraries from this one."""

    def __init__(self, home):
        self.home, self.prefix = home, home / "env"
        self.options = {"env": {"PATH": str(self.prefix / "bin"), "HOME": str(home), "LANG": "C.UTF-8"}, "text": True}

    def install(self):
        subprocess.run(
            [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", self.home], cwd=ROOT, check=True
        )
        venv.create(self.prefix, symlinks=True)
        pip = [sys.executable, "-m", "pip", "--python", self.prefix / "bin/python"]
        subprocess.run([*pip, "install", "--quiet", "--no-index", "--no-deps", *self.home.glob("*.whl")], check=True)
        (packages,) = self.prefix.glob("lib/python*/site-packages")
        borrowed = f"{Path(click.__file__).parents[1]}\nimport no_network\n"
        write(packages, {"no_network.py": NO_NETWORK, "borrowed.pth": borrowed})

    def run(self, *command, cwd):
        done = subprocess.run(command, cwd=cwd, capture_output=True, **self.options)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

"""An answer that cannot be written ends in a message or in silence, never in a traceback."""

import os
import subprocess
import sys
from pathlib import Path

import pytest


def run(line, **streams):
    return subprocess.run(
        [sys.executable, "-m", "cubecards", *line.split()], stderr=subprocess.PIPE, text=True, **streams
    )


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="Only Linux has a device that is always full.")
@pytest.mark.parametrize("line", ["table --format csv", "equity 3 5 --json", "--version"])
def test_a_full_disk(folder, line):
    with Path("/dev/full").open("wb") as full:
        done = run(line, stdout=full)
    message = "Error: The output cannot be written (No space left on device). Free some space, or send it elsewhere.\n"
    assert (done.returncode, done.stderr) == (1, message)


def test_a_closed_pipe(folder):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        done = run("table --format csv", stdout=pipe)
    assert (done.returncode, done.stderr) == (1, "")

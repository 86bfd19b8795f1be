"""The system packages that the build and the tests need: how to tell that each is there, and how to get it."""

import ctypes
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import invalidate_caches
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

# The commands that install packages, by package manager. Their names go after the last command.
MANAGERS = {
    "apt-get": ("apt-get update -q", "env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends"),
    "dnf": ("dnf install -y",),
    "pacman": ("pacman -S --needed --noconfirm",),
    "brew": ("brew install",),
}


class Need(NamedTuple):
    name: str
    present: Callable[[], bool]
    packages: dict[str, str]
    """By package manager. One that is left out has no such package."""
    otherwise: str = ""


def program(*names: str) -> Callable[[], bool]:
    path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/games", "/usr/local/games"])
    return lambda: any(shutil.which(name, path=path) for name in names)


def has_pango() -> bool:
    if sys.platform == "darwin":
        return any(Path(home, "lib/libpangoft2-1.0.dylib").exists() for home in ("/opt/homebrew", "/usr/local"))
    with suppress(OSError):
        return all(map(ctypes.CDLL, ("libpango-1.0.so.0", "libpangoft2-1.0.so.0", "libharfbuzz-subset.so.0")))
    return False


def has_ensurepip() -> bool:
    invalidate_caches()
    return find_spec("ensurepip") is not None


def everywhere(package: str, **others: str) -> dict[str, str]:
    return dict.fromkeys(MANAGERS, package) | others


FOR_BUILD = (
    Need("Python's venv", has_ensurepip, {"apt-get": f"python3.{sys.version_info.minor}-venv"}),
    Need(
        "Pango",
        has_pango,
        everywhere("pango") | {"apt-get": "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"},
    ),
)
FOR_TESTS = (
    *FOR_BUILD,
    Need("git", program("git"), everywhere("git")),
    Need(
        "Chromium",
        program("chromium", "chromium-browser"),
        everywhere("chromium") | {"apt-get": "chromium chromium-headless-shell"},
    ),
    Need("Firefox", program("firefox-esr", "firefox"), everywhere("firefox") | {"apt-get": "firefox-esr"}),
    Need("poppler", program("pdftotext"), everywhere("poppler-utils", pacman="poppler", brew="poppler")),
    Need(
        "GNU Backgammon",
        program("gnubg"),
        {"apt-get": "gnubg gnubg-data", "dnf": "gnubg"},
        "Build it from the source at https://www.gnu.org/software/gnubg/",
    ),
    Need("Node.js", program("node"), everywhere("nodejs", brew="node")),
    Need("npm", program("npm"), everywhere("npm", brew="node")),
)


def ensure_packages(needs: Sequence[Need]) -> None:
    """Installs what is missing, or exits with the line that would."""
    manager = next(filter(shutil.which, MANAGERS), "")
    missing = [need for need in needs if not need.present()]
    commands = install_commands(manager, missing)
    if commands and (manager == "brew" or os.geteuid() == 0 or can_sudo()):
        print(f"Installing {', '.join(need.name for need in missing if manager in need.packages)}", file=sys.stderr)
        for command in commands:
            subprocess.run(command, stdin=subprocess.DEVNULL, check=False)
    if missing := [need for need in missing if not need.present()]:
        sys.exit(advice(manager, missing))


def install_commands(manager: str, missing: Sequence[Need]) -> list[list[str]]:
    packages = dict.fromkeys(name for need in missing for name in need.packages.get(manager, "").split())
    if not packages:
        return []
    sudo = [] if manager == "brew" or os.geteuid() == 0 else ["sudo"]
    commands = [[*sudo, *command.split()] for command in MANAGERS[manager]]
    commands[-1] += packages
    return commands


def can_sudo() -> bool:
    """On a terminal, sudo may ask for the password."""
    test = ["sudo", *([] if sys.stdin and sys.stdin.isatty() else ["-n"]), "true"]
    return bool(shutil.which("sudo")) and not subprocess.run(test, stderr=subprocess.DEVNULL, check=False).returncode


def advice(manager: str, missing: Sequence[Need]) -> str:
    lines = [f"Missing: {', '.join(need.name for need in missing)}."]
    if commands := install_commands(manager, missing):
        lines += ["Run this, and then make again:", f"  {' && '.join(map(shlex.join, commands))}"]
    for need in missing:
        if manager not in need.packages:
            debian = f"Install it with your package manager. Debian calls it: {need.packages['apt-get']}"
            lines.append(f"{need.name}: {need.otherwise if manager and need.otherwise else debian}")
    return "\n".join(lines)

"""Makes ready what `make` or `make test` needs: system packages, .venv from a lock file, and node_modules.

    python3 scripts/prepare.py build|test

It runs before any environment exists, so it uses the standard library alone.
"""

import hashlib
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (this is what tells the user)
    sys.exit("cubecards needs Python 3.11 or later. Install it, or name it, as in: make PYTHON=python3.11")

from system_packages import FOR_BUILD, FOR_TESTS, ensure_packages

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / "bin/python"
ACTIONLINT = "1.7.12"


def run(*command: str | Path) -> None:
    if subprocess.run(command, cwd=ROOT, check=False).returncode:
        sys.exit(f"This failed, for the reason above: {shlex.join(map(str, command))}")


def fingerprint(*files: str) -> str:
    """Covers the checkout's place too, since an environment does not survive a move."""
    return hashlib.sha256(b"\0".join([bytes(ROOT), *((ROOT / file).read_bytes() for file in files)])).hexdigest()


def is_done(mark: Path, state: str) -> bool:
    return mark.exists() and mark.read_text() == state


def python_environment(lock: str) -> None:
    mark, state = VENV / f"{lock}.done", fingerprint(lock, "pyproject.toml")
    if PYTHON.exists() and is_done(mark, state):
        return
    print(f"Installing {lock} into .venv", file=sys.stderr)
    if not (PYTHON.exists() and is_done(VENV / "place.done", fingerprint())):
        # Only an environment that was made here and then moved, or that has lost its Python, starts again.
        broken = (VENV / "place.done").exists() or (PYTHON.is_symlink() and not PYTHON.exists())
        run(sys.executable, "-m", "venv", *(["--clear"] if broken else []), VENV)
        (VENV / "place.done").write_text(fingerprint())
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps")
    run(*pip, "-r", lock)
    run(*pip, "--no-build-isolation", "-e", ".")
    mark.write_text(state)


def node_modules() -> None:
    mark, state = ROOT / "node_modules/.done", fingerprint("package.json", "package-lock.json")
    if not is_done(mark, state):
        run("npm", "ci", "--no-audit", "--no-fund")
        mark.write_text(state)


def actionlint() -> None:
    """Debian and Fedora have no package of it, so it comes from conda-forge, Homebrew or its source."""
    link, home = VENV / "bin/actionlint", VENV / "actionlint"
    if shutil.which("actionlint") or link.exists():
        return
    conda = ["create", "--yes", "--quiet", "--prefix", str(home), "--override-channels", "-c", "conda-forge"]
    ways = [
        *([tool, *conda, "actionlint"] for tool in ("micromamba", "mamba", "conda")),
        ["brew", "install", "actionlint"],
        ["go", "install", f"github.com/rhysd/actionlint/cmd/actionlint@v{ACTIONLINT}"],
    ]
    for way in (way for way in ways if shutil.which(way[0])):
        print(f"Installing actionlint with {way[0]}", file=sys.stderr)
        subprocess.run(way, env={**os.environ, "GOBIN": str(home / "bin")}, stdin=subprocess.DEVNULL, check=False)
        if shutil.which("actionlint"):
            return
        if (home / "bin/actionlint").exists():
            link.unlink(missing_ok=True)
            link.symlink_to("../actionlint/bin/actionlint")
            return
    print(
        "actionlint is missing, so the test that lints the workflows will fail. With Go 1.21 or later:\n"
        f"  GOBIN={shlex.quote(str(link.parent))} {shlex.join(ways[-1])}\n"
        "Or install micromamba or conda, and run 'make test' again.",
        file=sys.stderr,
    )


def main() -> None:
    if sys.argv[1:] == ["build"]:
        ensure_packages(FOR_BUILD)
        python_environment("requirements.lock")
    elif sys.argv[1:] == ["test"]:
        ensure_packages(FOR_TESTS)
        python_environment("requirements-dev.lock")
        node_modules()
        actionlint()
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    main()

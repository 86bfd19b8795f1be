"""What `make` does about missing system packages, on a machine made of stand-in programs."""

import os
import runpy
import shlex
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from machine import ROOT

packages = runpy.run_path(str(ROOT / "scripts/system_packages.py"))


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """Takes the user's id and the programs that there are, each with its exit status. Returns their log."""

    def make(user, **programs):
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.setattr(os, "geteuid", lambda: user)
        log = tmp_path / "log"
        log.touch()
        for name, status in programs.items():
            file = tmp_path / name.replace("_", "-")
            file.write_text(f'#!/bin/sh\necho {file.name} "$@" >> {shlex.quote(str(log))}\nexit {status}\n')
            file.chmod(0o755)
        return log

    return make


def need(name, present):
    return next(each for each in packages["FOR_TESTS"] if each.name == name)._replace(present=present)


def test_what_is_there_is_not_installed(machine):
    log = machine(0, dnf=0)
    packages["ensure_packages"]([need("Pango", lambda: True)])
    assert log.read_text() == ""


@pytest.mark.parametrize(
    ("user", "programs", "command"),
    [
        (0, {"dnf": 0}, "dnf install -y poppler-utils"),
        (1000, {"pacman": 0, "sudo": 0}, "sudo pacman -S --needed --noconfirm poppler"),
        (1000, {"brew": 0}, "brew install poppler"),
    ],
)
def test_what_is_missing_is_installed_where_it_can_be(machine, user, programs, command):
    log = machine(user, **programs)
    packages["ensure_packages"]([need("poppler", lambda: "poppler" in log.read_text())])
    assert log.read_text().splitlines()[-1] == command


@pytest.mark.parametrize(
    ("programs", "advice"),
    [
        ({"apt_get": 0, "sudo": 1}, "apt-get install -qy --no-install-recommends libpango-1.0-0 .* gnubg gnubg-data$"),
        ({"dnf": 0}, "\n  sudo dnf install -y pango gnubg$"),
        ({"brew": 1}, "\n  brew install pango\nGNU Backgammon: Build it from the source"),
        ({}, "Pango: Install it with your package manager"),
    ],
)
def test_otherwise_the_line_for_this_system_is_printed(machine, programs, advice):
    machine(1000, **programs)
    with pytest.raises(SystemExit, match=advice):
        packages["ensure_packages"]([need("Pango", lambda: False), need("GNU Backgammon", lambda: False)])


def test_the_lock_files_meet_the_projects_requirements_and_agree():
    def pins(file):
        return set((ROOT / file).read_text().splitlines())

    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    groups = project["dependency-groups"]
    wanted = {"requirements.lock": project["project"]["dependencies"] + groups["build"]}
    for file, requirements in (wanted | {"requirements-dev.lock": groups["dev"]}).items():
        versions = dict(pin.partition(" ;")[0].split("==") for pin in pins(file))
        for requirement in map(Requirement, requirements):
            assert canonicalize_name(requirement.name) in versions, f"Run 'make lock': {requirement}"
            assert versions[canonicalize_name(requirement.name)] in requirement.specifier
    build, dev = ({pin.partition(" ;")[0] for pin in pins(file)} for file in (*wanted, "requirements-dev.lock"))
    assert build <= dev

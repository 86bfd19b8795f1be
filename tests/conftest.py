"""Fixtures that the whole suite shares."""

import gc
import os

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from cubecards import engine
from machine import program

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
# As the build command has it: the suite keeps millions of objects.
gc.set_threshold(200_000)


def pytest_runtest_setup(item):
    if item.get_closest_marker("engine") and not engine.installed():
        pytest.skip("needs the engine")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty project folder, made the current one."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def cubecards(folder):
    """Runs the command in the empty project folder. A traceback fails the test."""
    from cubecards.cli import main

    def run(*arguments):
        return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)

    return run


def _built_once(tmp_path_factory, name, prepare=lambda project: None):
    from filelock import FileLock

    from cubecards.build.engine import build
    from cubecards.project.project import Project

    base = tmp_path_factory.getbasetemp()
    project = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / name
    with FileLock(f"{project}.lock"):
        if not (project / "output/index.html").exists():
            project.mkdir(exist_ok=True)
            prepare(project)
            build(Project(project), project / "output")
    return project / "output"


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The output folder of one default build, shared by every test and every xdist worker. Change nothing in it."""
    return _built_once(tmp_path_factory, "default-project")


@pytest.fixture(scope="session")
def pseudo_site(tmp_path_factory):
    """Likewise, with a few lengths, in a language that marks and lengthens each message."""
    from pseudo import pseudo_translations, write_language

    def prepare(project):
        write_language(project, pseudo_translations(), "lengths = [1, 2, 7, 15]")

    return _built_once(tmp_path_factory, "pseudo-project", prepare)


@pytest.fixture(scope="session")
def chromium():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        # The shell is the same engine without a browser round it, and opens a page far sooner.
        names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
        browser = playwright.chromium.launch(executable_path=program(*names))
        yield browser
        browser.close()

"""A club's folder from release 1.0 opens whole, rebuilds in place, and goes on to give what a clean build gives.

release-1.0/ is that release's starter project, filled in. printed/ is what it built, from a few of its jobs.
"""

import json
import shutil

import pytest

from cubecards.build import build
from cubecards.project.project import Project
from editions import RELEASE, edit, snapshot


def test_every_file_opens(folder):
    shutil.copytree(RELEASE, folder, dirs_exist_ok=True)
    project = Project(folder)
    assert project.faults() == []
    settings = project.settings
    assert (settings.lengths, settings.currency, settings.computed.gammon_rate) == ((3,), "£", 0.2941)
    assert (project.page("last-season").title, project.formula("club").title) == ("Last season", "Club rule")


def test_diff_reads_the_old_output_and_finds_its_figures_unchanged(upgraded, cubecards):
    found = json.loads(cubecards("diff", upgraded / "printed", upgraded / "output", "--json").stdout)
    changed = [change["label"] for data in found["data"] for change in data["changes"]]
    # The cube limit reaches only the bundled scenarios, whose cubes are high.
    assert [label for label in changed if label.startswith("club-night")] == []
    assert "data/ours.json" not in [data["path"] for data in found["data"]]
    assert "removed" not in {card["status"] for card in found["cards"]}


@pytest.fixture
def edition(upgraded, fewer_bundled, folder):
    shutil.copytree(upgraded, folder, dirs_exist_ok=True)
    with fewer_bundled():
        yield


def test_edits_then_give_what_a_clean_build_gives(edition, folder, tmp_path_factory):
    formula = folder / "content/formulas/club.toml"
    for change in [
        (formula, "90 * lead", "80 * lead"),
        (formula, "Club rule", "Zoë’s rule"),
        (folder / "content/pages/our-club.md", "At our club", "On Tuesdays"),
        (folder / "content/scenarios/club-night.toml", "wins = 19", "wins = 17"),
    ]:
        edit(*change)
        built = build(Project(folder), folder / "output")
        assert 0 < len(built.written) < len(built.files) / 2

    clean = tmp_path_factory.mktemp("the clean one, à part")
    shutil.copytree(folder, clean, ignore=shutil.ignore_patterns("output", "printed"), dirs_exist_ok=True)
    build(Project(clean), clean / "site")
    ours, theirs = snapshot(folder / "output"), snapshot(clean / "site")
    assert [path for path in ours | theirs if ours.get(path, 0) != theirs.get(path, 0)] == []

"""`cubecards check` finds what a build would refuse, all at once, and writes nothing."""

import pytest

from cubecards.build.check import find_faults
from cubecards.project.project import Project
from editions import edit, snapshot, toy_build, toy_jobs, write


def places(said):
    return {line.split(": ")[1] for line in said.splitlines() if line.startswith("Error: ")}


def test_a_sound_project_passes(club, cubecards):
    before = snapshot(club)
    result = cubecards("check")
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.startswith("No faults")
    assert snapshot(club) == before


def test_a_fault_in_one_file_hides_none_in_another(club, cubecards, fewer_bundled):
    write(
        club,
        {
            "cubecards.toml": 'lengths = [3]\ntitel = "x"\ntable = "none"\nlogo = "no.png"\nformulas = ["club", "x"]\n'
            'deck = ["matches"]',
            "content/formulas/club.toml": 'title = "Club"\nleader = "50 + leed"',
            "content/scenarios/club-night.toml": "[[branch]]\nrolls = 35\nwins = 1",
            "content/pages/our-club.md": '# Uses the broken formula\n{{ equity(3, 5, "club") }}',
            "content/pages/keys.md": "---\nordre: 1\n---\n",
            "content/pages/names.md": "# Names\n\n{{ equityy(3, 5) }}",
            "templates/site/front.html": "\n{% if %}",
            "templates/site/not-found.html": "\n\n{{ nobody }}",
        },
    )
    before = snapshot(club)
    with fewer_bundled():
        result = cubecards("check")
    assert result.exit_code == 1
    assert places(result.stderr) == {
        *(f"cubecards.toml:{line}" for line in (2, 3, 4, 5)),
        "content/formulas/club.toml:2",
        "content/scenarios/club-night.toml:1",
        "content/pages/keys.md:2",
        "content/pages/names.md:3",
        "templates/site/front.html:2",
        "templates/site/not-found.html:3",
    }
    assert result.stderr.endswith("Found 10 faults.\n")
    assert snapshot(club) == before


def test_a_card_that_overflows_is_found(club, cubecards):
    edit(club / "content/formulas/club.toml", "Club rule", "W" * 3000)
    checked, built = cubecards("check"), cubecards("build")
    assert checked.exit_code == built.exit_code == 1
    assert "card" in built.stderr
    assert checked.stderr.startswith(built.stderr)


@pytest.mark.parametrize(("built", "path"), [(False, "output/thesis.docx"), (True, "output/learn/c/index.html")])
def test_an_output_folder_that_would_be_refused_is_found(toy, built, path):
    if built:
        toy_build(toy)
    write(toy, {path: "mine", "content/pages/c.md": "new", "content/pages/a.md": "FAIL"})
    page, folder = find_faults(Project(toy), toy / "output", plan=toy_jobs)
    assert page.file == "content/pages/a.md"
    assert "cubecards did not" in folder.message


def test_no_output_folder_is_made(toy):
    assert list(find_faults(Project(toy), toy / "output", plan=toy_jobs)) == []
    assert not (toy / "output").exists()

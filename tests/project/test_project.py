from fractions import Fraction

import pytest

from bundled import refusal, write
from cubecards.maths.cube import HouseRules
from cubecards.maths.score import Score
from cubecards.project.project import Project
from table_files import CSV

PET = 'title = "Pet"\nleader = "50 + lead"\n'


def test_the_users_files_lie_over_the_bundled_ones(folder):
    write(folder, "content/formulas/Janowski.TOML", PET)
    write(folder, "content/tables/Our Table.csv", CSV)
    write(folder, "content/tables/~$Our Table.xlsx", "a lock file of Excel's")
    write(folder, "content/tables/Our Table.csv:Zone.Identifier", "what Windows keeps of a download")
    project = Project(folder)
    assert project.faults() == []
    assert project.table("JANOWSKI").chance(Score(2, 5)) == Fraction(53, 100)
    assert project.table("our-table").length == 4
    assert project.table("underwood").title == "Underwood"


@pytest.mark.parametrize("path", ["club.csv", "content/tables/club.csv"])
def test_the_reference_may_be_a_path(folder, path):
    write(folder, path, CSV)
    write(folder, "cubecards.toml", f'table = "{path}"')
    project = Project(folder)
    assert (project.table().name, project.table_names().count("club")) == ("club", 1)


def test_every_setting(folder):
    write(folder, "logo.svg", "<svg/>")
    write(
        folder,
        "cubecards.toml",
        'title = "Café Dé"\r\nlogo = "logo.svg"\r\naccent = "#A00"\r\ntable = "Woolsey"\r\nlengths = ["3-5", 11]\r\n'
        'card-size = "70,5 x 120 mm"\r\nbase_url = "https://example.org/bg"\r\ncurrency = "€"\r\n'
        'deck = ["match-11", "settlements"]\r\n[house_rules]\r\nbeavers = true\r\ncube_limit = 8\r\n'
        "[computed]\r\ngammon_rate = 0.2\r\n",
        "cp1252",
    )
    found = Project(folder).settings
    assert (found.title, found.accent, found.table, found.lengths) == ("Café Dé", "#aa0000", "woolsey", (3, 4, 5, 11))
    assert (found.card_size.width, found.base_url, found.currency) == (70.5, "https://example.org/bg/", "€")
    assert (found.house_rules, found.computed.gammon_rate) == (HouseRules(beavers=True, cube_limit=8), 0.2)


def test_every_fault_of_every_file_is_reported_at_once(folder):
    write(
        folder,
        "cubecards.toml",
        'titel = "x"\ntable = "wolsey"\nlengths = [26]\ncard_size = "pokr"\naccent = "red;}"\nlogo = "../x.png"\n'
        'base_url = "javascript:1"\ndeck = ["match"]\n[house_rules]\ncube_limit = 3\ncurrency = "$"\n',
    )
    write(folder, "content/formulas/bad.toml", 'title = "Bad"\nleader = "leed"')
    write(folder, "content/formulas/woolsey.toml.txt", PET)
    write(folder, "content/pages/new.md", "---\nformat: 2\n---\n")
    faults = Project(folder).faults()
    assert [fault.line for fault in faults if fault.file == "cubecards.toml"] == [1, 2, 3, 4, 5, 6, 7, 8, 10, 11]
    text = "\n".join(map(str, faults))
    for expected in ("mean 'title'", "mean 'woolsey'", "mean 'poker'", "Move it above", "bad.toml:2", "new.md:2"):
        assert expected in text
    assert "woolsey.toml.txt: This kind of file is not read here" in text


def test_two_files_cannot_share_a_name(folder):
    write(folder, "content/formulas/pet.toml", PET)
    write(folder, "content/tables/Pet.csv", CSV)
    assert "has the name 'pet' too" in str(Project(folder).faults()[0])


def test_a_link_cannot_lead_out_of_the_project(folder):
    write(folder, "secret.toml", PET)
    (folder / "club/content/formulas").mkdir(parents=True)
    (folder / "club/content/formulas/pet.toml").symlink_to(folder / "secret.toml")
    assert "leads outside the project" in str(refusal(Project(folder / "club").table, "pet"))


def test_watching_sees_a_file_even_when_it_was_read_before(folder):
    project = Project(folder)
    project.table("turner")
    with project.watching() as used:
        project.table("turner")
    assert used == {"content/formulas/turner.toml"}

"""A file is read as its author meant it, or the message says why it was not."""

import json

import pytest

from bundled import refusal, write
from cubecards.project.pages import read_page
from cubecards.project.project import Project
from table_files import CSV, JSON, TOML

PET = 'title = "Pet"\nleader = "50 + lead"\n'
RACE = "[[branch]]\nrolls = 36\nwins = 20\n"


@pytest.mark.parametrize(
    ("path", "cure"),
    [
        *((name, "Rename it cubecards.toml") for name in ("cubecards.toml.txt", "Cubecards.toml", "CUBECARDS.TOML")),
        *((name, "Rename it cubecards.toml") for name in ("cubecard.toml", "cubecards (1).toml", "cubecards.txt")),
        ("cubecards.toml.toml", "Rename it cubecards.toml"),
        ("content/cubecards.toml", "Move it to cubecards.toml"),
        ("content/formula/pet.toml", "Rename it content/formulas"),
        ("content/Formulas/pet.toml", "Rename it content/formulas"),
        ("content/formulae/pet.toml", "Rename it content/formulas"),
        ("content/senarios/pet.toml", "Rename it content/scenarios"),
        ("content/page/pet.md", "Rename it content/pages"),
        ("content/card/rules.md", "Rename it content/cards"),
        ("Content/formulas/pet.toml", "Rename it content,"),
        ("contents/Table/pet.toml", "Rename it content,"),
        ("template/site/base.html", "Rename it templates,"),
    ],
)
def test_a_misnamed_file_or_folder_is_named_with_its_right_name(folder, cubecards, monkeypatch, path, cure):
    # A build would read every bundled file before it reports.
    monkeypatch.setattr("cubecards.project.folders.bundled_root", lambda: folder / "bundled")
    write(folder, path, PET)
    for said in (cubecards("equity", 3, 5), cubecards("build")):
        (line,) = said.stderr.splitlines()
        assert said.exit_code == 1
        assert path.startswith(line.split(": ")[1]) and cure in line


def test_a_look_up_in_somebodys_home_folder_finds_nothing_misnamed(folder, cubecards):
    for path in ("Templates/letter.odt", "Contents/list.txt", "cubecards.xml", "cubecards.txt", "cubecards/README.md"):
        write(folder, path, "Not ours.")
    result = cubecards("equity", 3, 5)
    assert (result.exit_code, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("files", "line", "message"),
    [
        ({f"formulas/f{n}.toml": PET for n in range(201)}, "equity 3 5", "over the limit of 200 files"),
        ({f"scenarios/s{n}.toml": RACE for n in range(201)}, "settle --scenario s1", "over the limit of 200 files"),
        ({"formulas/pet.toml": PET, "tables/Pet.csv": CSV}, "equity 3 4 --table pet", "has the name 'pet' too"),
        ({"formulas/janowski.toml.txt": PET}, "equity 3 5 --table janowski", "Rename it janowski.toml"),
        (
            {"tables/pet.toml": PET},
            "equity 3 5 --table pet",
            "a formula, not a table. Its place is in content/formulas",
        ),
        ({"formulas/pet.toml": TOML}, "equity 3 4 --table pet", "a table, not a formula"),
        ({"pet.toml": RACE}, "table content/pet.toml", "a scenario, not a table"),
        ({"pet.toml": PET}, "settle --scenario content/pet.toml", "a formula, not a scenario"),
    ],
)
def test_a_look_up_refuses_what_the_build_would(folder, cubecards, files, line, message):
    for path, text in files.items():
        write(folder, f"content/{path}", text)
    result = cubecards(*line.split())
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_another_files_fault_does_not_stop_a_look_up(folder, cubecards):
    write(folder, "content/formulas/notes.txt", "")
    assert cubecards("equity", 3, 5).exit_code == 0


def test_a_formula_file_is_a_table_wherever_it_lies(folder, cubecards):
    write(folder, "ideas/Janowski.toml", PET)
    assert "50 + 2 = 52" in cubecards("equity", 3, 5, "--table", "ideas/Janowski.toml").stdout
    assert json.loads(cubecards("table", "ideas/Janowski.toml", "--json").stdout)["pre_crawford"][2][4] == 0.52
    compared = cubecards("compare", "ideas/Janowski.toml", "--against", "janowski", "--length", 3, "--json")
    assert json.loads(compared.stdout)["max_error"] == pytest.approx(85 / 9 - 1)
    write(folder, "ideas/slip.toml", PET.replace("+ lead", "+ leed"))
    assert "slip.toml:2" in cubecards("table", "ideas/slip.toml").stderr


@pytest.mark.parametrize("path", ["pet.toml", "content/formulas/pet.toml"])
def test_a_formula_file_may_be_the_reference(folder, path):
    write(folder, path, PET)
    write(folder, "cubecards.toml", f'table = "{path}"')
    project = Project(folder)
    assert (project.formula_behind(project.table()).title, project.table_names().count("pet")) == ("Pet", 1)


@pytest.mark.parametrize(
    "top",
    [
        "#\xa0Our club",
        "Our club\n========",
        "\nOur\xa0club \n===\xa0",
        "#Our club #",
        "\xa0\n#\u202fOur club",
        "<!-- A draft -->\n# Our club",
        "---\xa0\norder: 1\n---\xa0\nOur club\n=",
    ],
)
def test_a_title_in_each_spelling(top):
    page = read_page("p", f"{top}\nWelcome.".encode(), "p.md")
    assert (page.title, page.body) == ("Our club", "\n" * top.count("\n") + "\nWelcome.")


def test_a_no_break_space_after_any_mark_is_a_space_and_elsewhere_stays():
    assert read_page("p", "##\xa0A\n-\xa05\xa0kr\n1.\u202fB".encode(), "p.md").body == "## A\n- 5\xa0kr\n1. B"


def test_an_accent_saved_apart_from_its_letter_is_joined_to_it():
    assert read_page("p", "# Cafe\u0301".encode(), "p.md").title == "Caf\xe9"


@pytest.mark.parametrize("text", ["## Tuesdays\n", "Tuesdays\n---\n", "Welcome.\n\n# Later\n"])
def test_a_lesser_heading_is_not_the_title(text):
    page = read_page("our-club", text.encode(), "p.md")
    assert (page.title, page.body) == ("Our club", text)


@pytest.mark.parametrize("key", ["logo", "table"])
def test_a_backslash_in_a_path_is_named_whatever_letter_follows_it(folder, key):
    for name in ("team", "new", "room", "badge", "logo", "us", "Users", "l’été"):
        write(folder, "cubecards.toml", f'{key} = "pictures\\{name}.png"')
        (fault,) = refusal(lambda: Project(folder).settings).faults
        assert "backslash" in fault.message and "Write /" in fault.message


@pytest.mark.parametrize("typed", [r"'pictures\team.png'", r'"pictures\\team.png"'])
def test_a_backslash_that_toml_keeps_is_a_slash(folder, typed):
    write(folder, "pictures/team.png", "")
    write(folder, "cubecards.toml", f"logo = {typed}")
    assert Project(folder).settings.logo == "pictures/team.png"


def test_a_count_of_rolls_in_quotes(folder):
    def scenario(*counts):
        write(folder, "s.toml", "".join(f"[[branch]]\nrolls = {count}\nwins = 1\n" for count in counts))
        return [branch.count for branch in Project(folder).scenario("s.toml").branches]

    assert str(refusal(scenario, '"16"', 20)) == (
        's.toml:2: In quotes, "16" is the roll 6-1. For 16 rolls, write rolls = 16.'
    )
    assert [fault.line for fault in refusal(scenario, '"11"', '"25"').faults] == [2, 5]
    assert scenario('"16"', 34) == [2, 34]
    assert scenario('"9"', '"27"') == [9, 27]


def test_a_tables_format_is_a_number_however_it_is_written(folder):
    def table(version):
        write(folder, "t.json", JSON.replace("{", f'{{"format": {version}, '))
        return Project(folder).table("t.json")

    assert table('"1"').length == table("1.0").length == 4
    assert "Upgrade cubecards" in str(refusal(table, '"2"'))
    for version in ('"csv"', "0", "null", "true"):
        assert 'is unknown. Write "format": 1' in str(refusal(table, version))


@pytest.mark.parametrize(
    ("path", "limit"),
    [("tables/big.csv", "2 MB"), ("tables/big.xlsx", "2 MB"), ("tables/big.toml", "256 KB"), ("pages/b.md", "256 KB")],
)
def test_a_huge_file_is_told_the_limit_of_its_own_kind(folder, path, limit):
    write(folder, f"content/{path}", "1" * 11_000_000)
    project = Project(folder)
    calls = [(project.page, "b")] if "pages" in path else [(project.table, "big"), (project.table, f"content/{path}")]
    for call in calls:
        assert f" {limit}. " in str(refusal(*call))

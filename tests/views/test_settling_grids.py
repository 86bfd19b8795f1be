from cubecards.maths.cube import HouseRules, Owner
from cubecards.maths.settling.last_roll import BACKGAME, GAMMONS
from cubecards.project.project import Project
from cubecards.views.by_chance import by_chance_grid
from cubecards.views.fracture import shown_rules
from cubecards.views.last_roll import held_grid, turned_grid
from cubecards.views.last_shot import hit_and_miss_grid, last_shot_grid
from cubecards.views.race import race_grid


def cell(grid, row, column):
    keys = ([heading.key for heading in headings] for headings in (grid.rows, grid.columns))
    return grid.cells[next(keys).index(row)][next(keys).index(column)].text


def test_each_figure_stands_under_its_own_headings():
    """Being on roll is worth four pips; the others are GNU Backgammon's figures and Janowski's."""
    assert (cell(race_grid(), -4, 100), cell(race_grid(), 4, 100)) == ("50", "65")
    assert (cell(last_shot_grid(), 0, 13), cell(last_shot_grid(), 12, 13)) == ("−0.19", "−1.43")
    assert cell(hit_and_miss_grid(), 3, (Owner.ME, "hit")) == "+1.00"
    assert (cell(by_chance_grid(), 70, Owner.CENTRE), cell(by_chance_grid(), 70, Owner.OPPONENT)) == ("+0.60", "+0.30")


def test_under_the_jacoby_rule_each_gammon_figure_says_whose_cube_it_is():
    grid = turned_grid(GAMMONS, HouseRules(jacoby=True))
    assert [column.note for column in grid.columns] == ["centred", *["yours"] * 6]
    assert "yours or centred" not in grid.title
    assert (cell(grid, 0, 1), cell(grid, 0, 2)) == ("−1.00", "−4.00")


def test_kleinmans_back_game_says_what_it_assumes():
    assert "the last shot" in held_grid(BACKGAME, HouseRules()).caption


def test_a_worked_example_keeps_its_redouble_and_the_clubs_own_keeps_to_the_limit(folder):
    (folder / "cubecards.toml").write_text("[house_rules]\ncube_limit = 16")
    (folder / "content/scenarios").mkdir(parents=True)
    (folder / "content/scenarios/ours.toml").write_text('cube = 16\nowner = "me"\n[[branch]]\nrolls = 36\nwins = 25')
    rules, [note] = shown_rules(Project(), "25-winners")
    assert rules.cube_limit is None and "set aside" in note
    assert shown_rules(Project(), "ours") == shown_rules(Project(), "27-winners") == (HouseRules(cube_limit=16), [])

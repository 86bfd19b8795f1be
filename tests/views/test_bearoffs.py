from cubecards.maths.cube import Owner
from cubecards.views.bearoffs import (
    endings_grid,
    n_roll_grid,
    n_roll_level_grid,
    n_roll_wins_grid,
    winning_rolls_grid,
)
from cubecards.views.shots import shots_grid


def cells(grid):
    return {
        (row.text, column.text): cell.text + cell.mark
        for row, line in zip(grid.rows, grid.cells, strict=True)
        for column, cell in zip(grid.columns, line, strict=True)
    }


def test_winning_rolls():
    shown = cells(winning_rolls_grid())
    assert [shown["6", "none"], shown["5", "2"], shown["2", "5"], shown["6", "6"]] == ["27", "19", "19", "4"]


def test_endings_show_jacobys_paradox_and_the_tie():
    centred, owned = cells(endings_grid(Owner.CENTRE)), cells(endings_grid(Owner.ME))
    assert len(centred) == 27 * 27
    assert (centred["5-2", "6"], owned["5-2", "6"], centred["6", "6"]) == ("+0.11T", "+0.29", "+1.00=")


def test_n_roll_positions():
    wins, values = cells(n_roll_wins_grid()), cells(n_roll_grid(Owner.CENTRE))
    assert [wins[rolls, rolls] for rolls in "234"] == ["86.1", "78.8", "74.5"]
    assert [cells(n_roll_level_grid())[rolls, "Taken"] for rolls in "234"] == ["+1.44", "+1.15", "+0.92"]
    assert [values["3", "3"], values["4", "4"], values["1", "8"]] == ["+1.00P", "+0.92T", "+2.00G"]


def test_every_mark_is_in_the_legend():
    for grid in (make(owner) for make in (endings_grid, n_roll_grid) for owner in Owner):
        assert {cell.mark for row in grid.cells for cell in row} - {""} <= {note.mark for note in grid.legend}


def test_shots():
    shown = cells(shots_grid())
    assert [shown["6", column] for column in ("Shots", "Hits", "Back game")] == ["17", "47.2", "−0.58"]

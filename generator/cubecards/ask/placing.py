"""The position that a lesson or a card names."""

from contextlib import suppress

from cubecards.errors import CubecardsError, suggest
from cubecards.formats.positions import read_position
from cubecards.maths.position import Position
from cubecards.project.names import name_of
from cubecards.project.project import Project


def named_position(project: Project, text: str) -> Position:
    """An ID; SET/NAME, where NAME may be a title or a number; or a name or title that one set alone has."""
    sets = project.catalogue.positions
    set_name, slash, name = text.partition("/")
    if slash and name_of(set_name) in sets:
        stored = project.position_set(name_of(set_name))
        return stored.entries[stored.number_of(name) - 1].position
    with suppress(CubecardsError):
        return read_position(text)
    found = {}
    for each in map(project.position_set, project.set_names()):
        if any(name_of(text) in (name_of(entry.name), name_of(entry.title)) for entry in each.entries if name_of(text)):
            found[each.name] = each.entries[each.number_of(text) - 1].position
    if len(found) > 1:
        choices = " or ".join(f'"{each}/{text}"' for each in found)
        raise CubecardsError(f"More than one set has a position {text!r}. Write {choices}.")
    if found:
        return found.popitem()[1]
    if ":" in text or "=" in text or "--" in text:
        return read_position(text)
    if slash:
        raise CubecardsError(f"There is no set of positions {set_name[:60]!r}. {suggest(name_of(set_name), sets)}")
    raise CubecardsError(
        f'No set has a position {text[:60]!r}. Give its set and its name, title or number, as in "autumn/3", '
        "or a whole position ID."
    )

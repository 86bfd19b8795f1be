"""A project's settings and content, each read when it is first asked for."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from cubecards.errors import CubecardsError, Fault, Faults, suggest
from cubecards.formats.tables import SUFFIXES, read_table
from cubecards.language import ENGLISH, Language, content
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import STANDARD_LENGTH
from cubecards.project.catalogue import COMPUTED, Catalogue, catalogue
from cubecards.project.folders import Folders, read_file
from cubecards.project.kinds import kind_of
from cubecards.project.languages import read_language
from cubecards.project.names import is_path, name_of
from cubecards.project.references import checked_settings
from cubecards.project.settings import FILE, Settings

if TYPE_CHECKING:
    from cubecards.maths.met.formula import Formula
    from cubecards.maths.settling.fracture import Scenario
    from cubecards.project.pages import Page
    from cubecards.project.sets import PositionSet

T = TypeVar("T")

PACK_LESSON = "estimating"
"""It works from the bundled pack's positions, so it goes when they do."""


class Project:
    """One state of a project folder. Make another to see later edits."""

    def __init__(self, folder: str | Path = ".", *, with_cards: bool = True) -> None:
        self.folders = Folders(Path(folder))
        self.with_cards = with_cards
        """Whether a build makes anything in cards/. Nothing else needs Pango."""
        self._loaded: dict[object, Any] = {}
        self._used: set[str] = set()
        self._formula_files: dict[str, Formula] = {}

    @cached_property
    def settings(self) -> Settings:
        settings, faults = self._settings
        if faults:
            raise CubecardsError(*faults)
        return settings

    @property
    def sound_settings(self) -> Settings:
        """The settings with a default for each value that could not be read. They may name a table that is missing."""
        return self._settings[0]

    @cached_property
    def catalogue(self) -> Catalogue:
        """The content folders' files, and the reference table if the settings give it by its path."""
        settings, found = self.sound_settings, self._content_files
        if not self.has_bundled_pack:
            pages = {
                name: path for name, path in found.pages.items() if name != PACK_LESSON or self.folders.is_own(path)
            }
            found = replace(found, pages=pages)
        if not settings.table_file:
            return found
        if kind_of(self.folders.read(settings.table_file), settings.table_file) == "formula":
            return replace(found, formulas={**found.formulas, settings.table: settings.table_file})
        return replace(found, tables={**found.tables, settings.table: settings.table_file})

    @cached_property
    def language(self) -> Language:
        """Only what makes cards and pages asks for it, since it is slow to read."""
        settings, faults = self.sound_settings, Faults(FILE)
        with faults.gather(lambda: settings.lines.get("language")):
            return read_language(self.folders, settings.language)
        raise CubecardsError(*faults.found)

    @contextmanager
    def watching(self) -> Iterator[set[str]]:
        """Collects the paths of the content files that the block asks for, whether read then or earlier."""
        outer, self._used = self._used, set()
        try:
            yield self._used
        finally:
            self._used = outer | self._used

    def read(self, path: str) -> bytes:
        """A file of the project, or else the bundled one at the same path."""
        self._used.add(path)
        return self.folders.read(path)

    def table(self, name: str | None = None, reach: int = STANDARD_LENGTH) -> EquityTable:
        """A formula, a table, a file of either, or `computed` to `reach`; by default the reference."""
        if name is not None and (
            is_path(name, SUFFIXES) or (name_of(name) not in self.table_names() and os.path.lexists(name))
        ):
            return self._table_file(name)
        self.catalogue.check(name or self.settings.table, "formulas", "tables")
        return self.table_named(name, reach)

    def table_named(self, name: str | None, reach: int = STANDARD_LENGTH) -> EquityTable:
        """As `table`, but never a path: a page cannot read files from elsewhere."""
        name = self.settings.table if name is None else name
        self.catalogue.require_table(name)
        key = name_of(name)
        if key == COMPUTED:
            from cubecards.maths.met.computed import computed_table

            length = max(reach, STANDARD_LENGTH)
            return self._once((COMPUTED, length), lambda: computed_table(self.settings.computed, length))
        if key in self.catalogue.formulas:
            return self.formula(key).table
        return self._content("table", self.catalogue.tables, key, _read_named_table)

    def table_names(self) -> list[str]:
        return self.catalogue.table_names

    def tables(self) -> list[EquityTable]:
        """The reference, then the other tables, then the formulas."""
        reference = self.table()
        return [reference, *(self.table_named(name) for name in self.table_names() if name != reference.name)]

    def formula(self, name: str) -> Formula:
        return self._content("formula", self.catalogue.formulas, name, _read_formula)

    def formula_behind(self, table: EquityTable) -> Formula | None:
        """None also for a table file that was exported from a formula: it has the figures, but not the rule."""
        named = self.formula(table.name) if table.name in self.catalogue.formulas else None
        return next(
            (each for each in (named, self._formula_files.get(table.name)) if each and each.table is table), None
        )

    def formulas(self) -> list[Formula]:
        return [self.formula(name) for name in self.catalogue.formulas]

    def scenario(self, name: str) -> Scenario:
        """One of the project's by its name, or a scenario file by its path."""
        if is_path(name, (".toml",)) or (name_of(name) not in self.catalogue.scenarios and os.path.lexists(name)):
            return _read_as("scenario", _read_scenario, name_of(Path(name).stem), _given_file(name), name)
        self.catalogue.check(name, "scenarios")
        return self.scenario_named(name)

    def scenario_named(self, name: str) -> Scenario:
        return self._content("scenario", self.catalogue.scenarios, name, _read_scenario)

    def scenarios(self) -> list[Scenario]:
        return [self.scenario_named(name) for name in self.catalogue.scenarios]

    def page(self, name: str) -> Page:
        return self._content("page", self.catalogue.pages, name, _read_page)

    def pages(self) -> list[Page]:
        """Those that a build shows, headed in the language that is being spoken."""
        return sorted(map(self.shown_page, self.page_names()), key=lambda page: (page.order, page.name))

    def page_names(self) -> list[str]:
        return [name for name in self.catalogue.pages if name not in self.lessons_left_out]

    def shown_page(self, name: str) -> Page:
        """A club's own words stay as they are, but its page may join a part of the course by that part's English."""
        page = self.page(name)
        if not self.folders.is_own(page.file):
            page = replace(page, title=content(page.title), summary=content(page.summary))
        return replace(page, part=content(page.part))

    @cached_property
    def lessons_left_out(self) -> dict[str, int]:
        """If the club wants no English ones: each unfinished bundled lesson, with how many messages it lacks."""
        settings = self.sound_settings
        if settings.untranslated_lessons or settings.language.partition("-")[0] == ENGLISH.code:
            return {}
        from cubecards.project.passages import page_messages

        bundled = [name for name, path in self.catalogue.pages.items() if not self.folders.is_own(path)]
        lacking = {name: page_messages(self.page(name)).keys() - self.language.translations.keys() for name in bundled}
        return {name: len(messages) for name, messages in lacking.items() if messages}

    def card(self, name: str) -> Page:
        """One of the club's own, which is written as a page is."""
        return self._content("card", self.catalogue.cards, name, _read_page)

    def position_set(self, name: str) -> PositionSet:
        def read(name: str, data: bytes, file: str) -> PositionSet:
            found = _read_set(name, data, file)
            return found if self.folders.is_own(file) else found.as_bundled()

        return self._content("set of positions", self.catalogue.positions, name, read)

    def set_names(self) -> list[str]:
        """The sets that a build shows: the pack first, and the bundled one only if it is the pack."""
        pack, paths = self.sound_settings.pack, self.catalogue.positions
        names = [name for name in paths if name == pack or name != Settings.pack or self.folders.is_own(paths[name])]
        return sorted(names, key=lambda name: name != pack)

    @property
    def pack_name(self) -> str | None:
        """The set of reference positions, or None if the club has left it out."""
        return self.sound_settings.pack if self.sound_settings.pack in self.catalogue.positions else None

    @property
    def has_bundled_pack(self) -> bool:
        """False if the club has left it out, or has put its own in its place."""
        path = self._content_files.positions.get(Settings.pack)
        return self.sound_settings.pack == Settings.pack and path is not None and not self.folders.is_own(path)

    def faults(self) -> list[Fault]:
        """Everything that is wrong with the settings and the content files."""
        faults = Faults()
        faults.found += [*self._settings[1], *self.catalogue.faults]
        with faults.gather():
            self.language  # noqa: B018 (reading it is the check)
        loaders: list[tuple[Callable[[str], object], Iterable[str]]] = [
            (self.formula, self.catalogue.formulas),
            (self.table_named, self.catalogue.tables),
            (self.scenario_named, self.catalogue.scenarios),
            (self.page, self.catalogue.pages),
            (self.card, self.catalogue.cards),
            (self.position_set, self.set_names()),
        ]
        for load, names in loaders:
            for name in names:
                with faults.gather():
                    load(name)
        return list(dict.fromkeys(faults.found))

    @cached_property
    def _content_files(self) -> Catalogue:
        return catalogue(self.folders)

    @cached_property
    def _settings(self) -> tuple[Settings, tuple[Fault, ...]]:
        return checked_settings(self.folders, self._content_files)

    def _table_file(self, file: str) -> EquityTable:
        name, data = name_of(Path(file).stem), _given_file(file)
        if kind_of(data, file) != "formula":
            return self._once(
                (file, data), lambda: _read_as("table", lambda *_: read_table(data, file), name, data, file)
            )
        self._formula_files[name] = self._once((file, data), lambda: _read_formula(name, data, file))
        return self._formula_files[name].table

    def _content(self, kind: str, paths: dict[str, str], name: str, reader: Callable[[str, bytes, str], T]) -> T:
        key = name_of(name)
        if key not in paths:
            raise CubecardsError(f"There is no {kind} {name!r}. {suggest(name, paths)}")
        data = self.read(paths[key])
        return self._once(paths[key], lambda: _read_as(kind, reader, key, data, paths[key]))

    def _once(self, key: object, load: Callable[[], T]) -> T:
        if key not in self._loaded:
            self._loaded[key] = load()
        loaded: T = self._loaded[key]
        return loaded


# Each reader is imported when it is first needed: a build with nothing to do needs none.
# The slow ones keep their results, for the next project that `serve` or the API opens on the same bytes.
@lru_cache(maxsize=32)
def _read_formula(name: str, data: bytes, file: str) -> Formula:
    from cubecards.project.formulas import read_formula

    return read_formula(name, data, file)


def _read_scenario(name: str, data: bytes, file: str) -> Scenario:
    from cubecards.project.scenarios import read_scenario

    return read_scenario(name, data, file)


def _read_page(name: str, data: bytes, file: str) -> Page:
    from cubecards.project.pages import read_page

    return read_page(name, data, file)


@lru_cache(maxsize=8)
def _read_set(name: str, data: bytes, file: str) -> PositionSet:
    from cubecards.project.sets.reading import read_set

    return read_set(name, data, file)


def _given_file(path: str) -> bytes:
    return read_file(Path(os.path.expanduser(path)), path, has_own_limit=True)  # noqa: PTH111 (never raises)


def _read_as(kind: str, reader: Callable[[str, bytes, str], T], name: str, data: bytes, file: str) -> T:
    try:
        return reader(name, data, file)
    except CubecardsError:
        if (meant := kind_of(data, file)) in (None, kind):
            raise
    folder = f"{meant}".split()[-1].removesuffix("s")
    raise CubecardsError(Fault(f"This is a {meant}, not a {kind}. Its place is in content/{folder}s/.", file))


@lru_cache(maxsize=32)
def _read_named_table(name: str, data: bytes, file: str) -> EquityTable:
    return replace(read_table(data, file), name=name)

"""Every fault that would stop a build, found without writing anything."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from cubecards.build.engine import Plan, disk_faults, silent, site_and_cards
from cubecards.build.output import Output, output_folder
from cubecards.build.runner import Progress, Runner
from cubecards.build.shared import shared_digest
from cubecards.errors import CubecardsError, Fault, Faults
from cubecards.maths.formula import Formula
from cubecards.maths.fracture import Scenario
from cubecards.maths.score import STANDARD_LENGTH
from cubecards.maths.table import EquityTable
from cubecards.project.catalogue import Catalogue, name_of
from cubecards.project.pages import Page
from cubecards.project.project import Project
from cubecards.project.settings import Settings


def find_faults(
    project: Project, out: Path, progress: Progress = silent, plan: Plan = site_and_cards
) -> Iterator[Fault]:
    """Each fault once, as soon as it is found. An earlier build in `out` saves work."""
    seen: set[Fault] = set()
    for fault in _faults(project, out, progress, plan):
        if fault not in seen:
            seen.add(fault)
            yield fault


def _faults(project: Project, out: Path, progress: Progress, plan: Plan) -> Iterator[Fault]:
    content = project.faults()
    yield from content
    faults, output, reusable = Faults(), None, False
    if content:
        project = _SoundPart(project)
    with faults.gather(), disk_faults(out):
        output = Output(output_folder(out, project.folders.root), out)
    with faults.gather():
        shared = shared_digest(project)
        reusable = output is not None and output.record.shared == shared
    runner, failed = Runner(project, output if reusable else None), False
    with faults.gather(), disk_faults(out):
        for fault in runner.run(plan(project), progress):
            failed = True
            yield fault
        if output:
            output.refuse_obstacles(runner.files)
    yield from faults.found
    if failed:
        yield from _template_syntax(project)


def _template_syntax(project: Project) -> list[Fault]:
    """A job stops at its first broken template, which may hide others."""
    from cubecards.render.templates import environment, template_faults

    faults = Faults()
    for path in project.folders.files("templates"):
        if path.endswith(".html") and project.folders.is_own(path):
            with faults.gather(), template_faults(path):
                environment(project).get_template(path.removeprefix("templates/"))
    return faults.found


class _SoundPart(Project):
    """A project less its faulty files and settings, so that one of them hides no fault of a page or a card.

    Whatever asks for a faulty file by name gets that file's own faults again.
    """

    def __init__(self, whole: Project) -> None:
        super().__init__(whole.folders.root)
        self.folders, self._whole = whole.folders, whole

    @property
    def settings(self) -> Settings:
        return self._sound_settings

    @cached_property
    def _sound_settings(self) -> Settings:
        settings = self._whole._settings[0]
        try:
            self._check_own_file(settings.logo)
        except CubecardsError:
            settings = replace(settings, logo="")
        if not _loads(self._whole._table, settings.table, STANDARD_LENGTH, self._whole._table_in_project):
            settings = replace(settings, table="computed")
        known = self.table_names()
        return replace(settings, formulas=tuple(name for name in settings.formulas if name_of(name) in known))

    @cached_property
    def catalogue(self) -> Catalogue:
        whole = self._whole
        kinds: dict[str, Callable[[str], object]] = {
            "formulas": whole.formula,
            "tables": whole.table,
            "scenarios": whole.scenario,
            "pages": whole.page,
        }
        sound = {
            kind: {name: path for name, path in getattr(whole.catalogue, kind).items() if _loads(load, name)}
            for kind, load in kinds.items()
        }
        return Catalogue(**sound, faults=())

    def table(self, name: str | None = None, reach: int = STANDARD_LENGTH) -> EquityTable:
        if name is None:
            return self._whole._table(self.settings.table, reach, self._whole._table_in_project)
        return self._whole.table(name, reach)

    def formula(self, name: str) -> Formula:
        return self._whole.formula(name)

    def scenario(self, name: str) -> Scenario:
        return self._whole.scenario(name)

    def page(self, name: str) -> Page:
        return self._whole.page(name)


def _loads(load: Callable[..., object], *arguments: object) -> bool:
    try:
        load(*arguments)
    except CubecardsError:
        return False
    return True

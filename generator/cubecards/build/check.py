"""Every fault that would stop a build, found without writing anything."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from cubecards.build.engine import Plan, disk_faults, silent, site_and_cards
from cubecards.build.output import Output, output_folder
from cubecards.build.runner import JobRunner, Progress
from cubecards.build.shared import shared_digest
from cubecards.errors import CubecardsError, Fault, Faults
from cubecards.language import ENGLISH, Language
from cubecards.maths.met.formula import Formula
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import STANDARD_LENGTH
from cubecards.maths.settling.fracture import Scenario
from cubecards.project.catalogue import COMPUTED, Catalogue
from cubecards.project.names import name_of
from cubecards.project.pages import Page
from cubecards.project.project import Project
from cubecards.project.sets import PositionSet
from cubecards.project.settings import Settings


def find_faults(
    project: Project,
    out: Path,
    progress: Progress = silent,
    plan: Plan = site_and_cards,
    warnings: list[str] | None = None,
) -> Iterator[Fault]:
    """Each fault once, as soon as it is found. An earlier build in `out` saves work. `warnings` gains the jobs'."""
    seen: set[Fault] = set()
    for fault in _faults(project, out, progress, plan, [] if warnings is None else warnings):
        if fault not in seen:
            seen.add(fault)
            yield fault


def _faults(project: Project, out: Path, progress: Progress, plan: Plan, warnings: list[str]) -> Iterator[Fault]:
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
    runner, failed = JobRunner(project, output if reusable else None), False
    with faults.gather(), disk_faults(out):
        for fault in runner.run(plan(project), progress):
            failed = True
            yield fault
        if output:
            output.refuse_obstacles(runner.files)
    warnings += runner.warnings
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
        super().__init__(whole.folders.root, with_cards=whole.with_cards)
        self.folders, self._whole = whole.folders, whole

    @cached_property
    def settings(self) -> Settings:
        settings, known = self._whole.sound_settings, self.table_names()
        if settings.table not in known:
            settings = replace(settings, table=Settings.table if Settings.table in known else COMPUTED)
        formulas = tuple(name for name in settings.formulas if name_of(name) in known)
        faulty = self._whole.catalogue.cards.keys() - self.catalogue.cards.keys()
        return replace(settings, formulas=formulas, deck=tuple(name for name in settings.deck if name not in faulty))

    @cached_property
    def language(self) -> Language:
        return self._whole.language if _loads(lambda _: self._whole.language, "") else ENGLISH

    @cached_property
    def catalogue(self) -> Catalogue:
        whole = self._whole
        kinds: dict[str, Callable[[str], object]] = {
            "formulas": whole.formula,
            "tables": whole.table_named,
            "scenarios": whole.scenario_named,
            "pages": whole.page,
            "cards": whole.card,
            "positions": whole.position_set,
        }
        sound = {
            kind: {name: path for name, path in getattr(whole.catalogue, kind).items() if _loads(load, name)}
            for kind, load in kinds.items()
        }
        return Catalogue(**sound, attachments=whole.catalogue.attachments, faults=())

    def table_named(self, name: str | None, reach: int = STANDARD_LENGTH) -> EquityTable:
        name = self.settings.table if name is None else name
        if name_of(name) == COMPUTED:
            return super().table_named(name, reach)
        return self._whole.table_named(name, reach)

    def formula(self, name: str) -> Formula:
        return self._whole.formula(name)

    def scenario_named(self, name: str) -> Scenario:
        return self._whole.scenario_named(name)

    def page(self, name: str) -> Page:
        return self._whole.page(name)

    def position_set(self, name: str) -> PositionSet:
        return self._whole.position_set(name)


def _loads(load: Callable[[str], object], name: str) -> bool:
    try:
        load(name)
    except CubecardsError:
        return False
    return True

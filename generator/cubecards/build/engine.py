"""Check the project, run the jobs whose inputs have changed, and publish."""

import errno
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from cubecards.build.notices import content_warnings, notices
from cubecards.build.output import Output, output_folder
from cubecards.build.record import RECORD, Record
from cubecards.build.runner import JobRunner, Progress, content_digests
from cubecards.build.shared import shared_digest
from cubecards.errors import CubecardsError, Fault, Faults
from cubecards.project.project import Project
from cubecards.render.jobs import Job

Plan = Callable[[Project], list[Job]]


@dataclass(frozen=True)
class Built:
    """Paths are within the output."""

    files: list[str]
    warnings: list[str]
    written: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    ran: list[str] = field(default_factory=list)
    """The names of the jobs that had to run."""


def site_and_cards(project: Project) -> list[Job]:
    from cubecards.render.outputs import jobs

    return jobs(project)


def silent(done: int, total: int, name: str) -> None:
    pass


def build(project: Project, out: Path, progress: Progress = silent, plan: Plan = site_and_cards) -> Built:
    """Brings `out` up to date, or raises CubecardsError with every fault and leaves it as it was."""
    try:
        shared = shared_digest(project)
    except CubecardsError as error:
        raise CubecardsError(*project.faults(), *error.faults) from None
    with disk_faults(out):
        folder = output_folder(out, project.folders.root)
        # Importing the lock costs more than finding that nothing has changed. Another build may be at work, though.
        with suppress(CubecardsError, OSError):
            if _up_to_date(project, output := Output(folder, out), shared):
                return Built(list(output.record.files), [*notices(project), *output.record.warnings])
        from cubecards.build.lock import locked

        with locked(folder, lambda: progress(0, 1, "waiting for another build")):
            return _rebuild(project, Output(folder, out), shared, progress, plan)


def _up_to_date(project: Project, output: Output, shared: str) -> bool:
    record = output.record
    return (
        record.shared == shared
        and not output.interrupted
        and content_digests(project, record.content) == record.content
        and output.intact(record.files) is not None
        and output.read(RECORD) == record.as_bytes()
    )


def _rebuild(project: Project, output: Output, shared: str, progress: Progress, plan: Plan) -> Built:
    faults, runner = Faults(), JobRunner(project, output if output.record.shared == shared else None)
    with project.watching() as used:
        faults.found += project.faults()
        faults.raise_any()
        warnings = content_warnings(project)
        content = set(used)
    faults.found += runner.run(plan(project), progress)
    faults.raise_any()
    warnings += runner.warnings
    content.update(path for run in runner.runs for path in run.content)
    record = Record(shared, content_digests(project, content), warnings, runner.runs)
    written, removed = output.publish(runner.files, record)
    if output.damaged:
        warnings = [*warnings, f"{RECORD} was damaged, so the output may still hold old files that were not removed."]
    return Built(list(runner.files), [*notices(project), *warnings], written, removed, runner.ran)


@contextmanager
def disk_faults(place: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno is None:
            raise
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            cure = "Free some space, and try again."
        else:
            cure = "Check that you may write there and that no other program holds its files, or choose another."
        raise CubecardsError(Fault(f"The folder cannot be written ({error.strerror}). {cure}", str(place))) from error

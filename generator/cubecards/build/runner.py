"""Runs jobs in order, and reuses the files of each one that would be given the same things again."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from cubecards.build.output import Output
from cubecards.build.record import JobRecord, digest, digest_of, may_write
from cubecards.errors import CubecardsError, Fault
from cubecards.language import speaking
from cubecards.project.project import Project
from cubecards.render.jobs import Files, Job, gathered_warnings

Progress = Callable[[int, int, str], None]
"""Called before a job runs, with how many are done, how many there are, and its name."""


def content_digests(project: Project, paths: Iterable[str]) -> dict[str, str]:
    """A file that cannot be read has an empty digest."""
    digests = {}
    for path in sorted(paths):
        try:
            digests[path] = digest(project.folders.read(path))
        except CubecardsError:
            digests[path] = ""
    return digests


class _Earlier(Mapping[str, bytes]):
    """The files made so far, noting what a job learns from them."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self.read: set[str] = set()
        self.listed = False

    def __getitem__(self, path: str) -> bytes:
        if path in self._files:
            self.read.add(path)
        else:
            self.listed = True
        return self._files[path]

    def __contains__(self, path: object) -> bool:
        self.listed = True
        return path in self._files

    def __iter__(self) -> Iterator[str]:
        self.listed = True
        return iter(sorted(self._files))

    def __len__(self) -> int:
        self.listed = True
        return len(self._files)


class JobRunner:
    def __init__(self, project: Project, reusable: Output | None) -> None:
        self._project, self._output = project, reusable
        self._before = {run.job: run for run in reusable.record.runs} if reusable else {}
        self._digests: dict[str, str] = {}
        self.files: dict[str, bytes] = {}
        self.runs: list[JobRecord] = []
        self.ran: list[str] = []

    @property
    def warnings(self) -> list[str]:
        return list(dict.fromkeys(warning for run in self.runs for warning in run.warnings))

    def run(self, jobs: list[Job], progress: Progress) -> Iterator[Fault]:
        """Goes on past a job that fails, so that every fault is found."""
        failed = False
        for done, job in enumerate(jobs):
            if self._reuse(job):
                continue
            progress(done, len(jobs), job.name)
            earlier = _Earlier(self.files)
            try:
                with self._project.watching() as used, speaking(self._project.language), gathered_warnings() as told:
                    made = dict(sorted(job.run(earlier).items()))
                    content = sorted(used)
                self._check_paths(made)
            except CubecardsError as error:
                failed = True
                yield from error.faults
            except LookupError:
                # It lacks the files of a job that has failed, which is no fault of its own.
                if not (failed and earlier.listed):
                    raise
            else:
                asked = (content, sorted(earlier.read), earlier.listed)
                digests = {path: digest(data) for path, data in made.items()}
                self._keep(JobRecord(job.name, *asked, self._given(*asked), digests, told), made)
                self.ran.append(job.name)

    def _reuse(self, job: Job) -> bool:
        run = self._before.pop(job.name, None)
        if not (run and self._output and run.given == self._given(run.content, run.earlier, run.listed)):
            return False
        files = self._output.intact(run.files)
        if files is None or not self.files.keys().isdisjoint(files):
            return False
        self._keep(run, files)
        return True

    def _given(self, content: list[str], earlier: list[str], listed: bool) -> str:
        return digest_of(
            content_digests(self._project, content),
            [self._digests.get(path) for path in earlier],
            sorted(self.files) if listed else None,
        )

    def _keep(self, run: JobRecord, files: Files) -> None:
        self.runs.append(run)
        self.files.update(files)
        self._digests.update(run.files)

    def _check_paths(self, made: Files) -> None:
        for path in made:
            if path in self.files or not may_write(path):
                problem = "would be written twice" if path in self.files else "cannot be a path in the output"
                raise CubecardsError(f"{path!r} {problem}. Rename the file that it is made from.")

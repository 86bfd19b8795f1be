"""The output folder: whose each file is, and how new ones get there whole.

New files are written to a staging folder, then the new record beside them, and only then is anything
renamed into place. A record left in staging tells the next build which files a killed one may have placed.
"""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PurePosixPath

from cubecards.build.record import LOCK, RECORD, STAGING, Record, digest, read_record
from cubecards.errors import CubecardsError, Fault, Faults
from cubecards.project.folders import bundled_root
from cubecards.render.jobs import Files

# What hosts, version control and file managers put in a folder that is otherwise empty.
_HARMLESS = {
    *(".git", ".gitattributes", ".github", ".gitignore", ".gitkeep", ".hg", ".keep", ".svn"),
    *("cname", ".domains", ".htaccess", ".nojekyll", ".well-known", "_headers", "_redirects"),
    *(".ds_store", "desktop.ini", "lost+found", "thumbs.db"),
}
_ELSEWHERE = "Choose another folder with --out."
_MOST_FAULTS = 10


def output_folder(out: Path, project: Path) -> Path:
    """The real path of a place that a build may write to."""
    folder = Path(os.path.realpath(out))
    sources = [root / name for root in (project, bundled_root()) for name in ("content", "templates", ".git")]
    if project.is_relative_to(folder) or (folder.exists() and folder.samefile(project)):
        problem = "This folder is the project itself, or holds it."
    elif any(folder.is_relative_to(os.path.realpath(source)) for source in sources):
        problem = "This folder is among the project's own files."
    elif any(os.path.lexists(place) and not place.is_dir() for place in (folder, *folder.parents)):
        problem = "A file stands where this folder would be."
    else:
        return folder
    raise CubecardsError(Fault(f"{problem} {_ELSEWHERE}", str(out)))


class Output:
    """The folder as it is now. Refuses one that holds somebody else's files and no build."""

    def __init__(self, folder: Path, shown: Path) -> None:
        self.folder, self._shown, self._staging = folder, shown, folder / STAGING
        self._read: dict[str, bytes | None] = {}
        self._links: dict[str, bool] = {}
        self.interrupted = os.path.lexists(self._staging)
        if self.interrupted and (self._staging.is_symlink() or not self._staging.is_dir()):
            raise CubecardsError(self._in_the_way(STAGING))
        stored = self.read(RECORD)
        record = None if stored is None else read_record(stored, str(shown / RECORD))
        self.damaged = stored is not None and record is None
        self.record = record or Record()
        staged = (self.read(f"{STAGING}/{path.name}") for path in self._staging.glob("*.json"))
        pending = [found for data in staged if data and (found := read_record(data, str(shown / STAGING)))]
        self._written = {entry for each in (self.record, *pending) for entry in each.files.items()}
        if stored is None and not pending and folder.exists():
            self._refuse_strangers()

    def read(self, path: str) -> bytes | None:
        """A plain file that is reached through no link."""
        if path not in self._read:
            place = self.folder / path
            plain = place.is_file() and not place.is_symlink() and not self._linked(path.rpartition("/")[0])
            self._read[path] = place.read_bytes() if plain else None
        return self._read[path]

    def intact(self, digests: dict[str, str]) -> Files | None:
        """These files, if every one is still as it was written."""
        files = {path: data for path in digests if (data := self.read(path)) is not None}
        return files if {path: digest(data) for path, data in files.items()} == digests else None

    def stale(self, files: Files) -> list[str]:
        """What earlier builds wrote and this one does not. A file that somebody has edited since is theirs."""
        return sorted(path for path in {path for path, _ in self._written} - set(files) if self._untouched(path))

    def refuse_obstacles(self, files: Files) -> None:
        stale, recorded, faults = set(self.stale(files)), self.record.files, Faults()
        if self.damaged and self._looks_built(files):
            recorded = dict.fromkeys(files, "")
        elif self.damaged or not any(self._untouched(path) for path, _ in self._written):
            # A record alone proves nothing: it may have been copied here, or be another program's.
            recorded = {}
        if self.damaged and not recorded and not self._written:
            self._refuse_strangers()
        for parent in sorted(_parents(files) - stale):
            place = self.folder / parent
            if place.is_symlink() or (place.exists() and not place.is_dir()):
                faults.found.append(self._in_the_way(parent))
        for path in (*files, RECORD):
            place = self.folder / path
            if not os.path.lexists(place) or any(map(self._linked, _parents([path]))):
                continue
            if self.read(path) is not None:
                ours = path in recorded or path == RECORD or self._untouched(path)
                free = ours or self.read(path) == files[path]
            else:
                inside = {each.relative_to(self.folder).as_posix() for each in place.rglob("*") if not each.is_dir()}
                free = place.is_dir() and not place.is_symlink() and bool(inside) and inside <= stale
            if not free:
                faults.found.append(self._in_the_way(path))
        del faults.found[_MOST_FAULTS:]
        faults.raise_any()

    def publish(self, files: Files, record: Record) -> tuple[list[str], list[str]]:
        """Returns the paths that were written and those that were removed."""
        self.refuse_obstacles(files)
        changed, stale = [path for path in files if self.read(path) != files[path]], self.stale(files)
        staged_record = self._stage({path: files[path] for path in changed}, record.as_bytes())
        for path in stale:
            (self.folder / path).unlink()
        self._remove_empty(_parents(path for path, _ in self._written) - _parents(files))
        for number, path in enumerate(changed):
            (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
            (self._staging / "new" / str(number)).replace(self.folder / path)
        staged_record.replace(self.folder / RECORD)
        shutil.rmtree(self._staging)
        return changed, stale

    def _stage(self, files: Files, record: bytes) -> Path:
        """Takes all the room that the build needs, or gives it all back."""
        new, staged_record = self._staging / "new", self._staging / f"{digest(record)}.json"
        known = staged_record.exists()
        folders = sorted(parent for parent in _parents(files) if not (self.folder / parent).exists())
        try:
            shutil.rmtree(new, ignore_errors=True)
            new.mkdir(parents=True)
            for number, data in enumerate(files.values()):
                (new / str(number)).write_bytes(data)
            with (new / "record").open("wb") as file:
                file.write(record)
                file.flush()
                os.fsync(file.fileno())
            (new / "record").replace(staged_record)
            for parent in folders:
                # Below a stale file, a folder has to wait until that is removed.
                with suppress(NotADirectoryError):
                    (self.folder / parent).mkdir()
        except BaseException:
            self._remove_empty(folders)
            shutil.rmtree(new, ignore_errors=True)
            if not known:
                staged_record.unlink(missing_ok=True)
            self._remove_empty([STAGING])
            raise
        return staged_record

    def _remove_empty(self, folders: Iterable[str]) -> None:
        for path in sorted(folders, reverse=True):
            if not self._linked(path):
                with suppress(OSError):
                    (self.folder / path).rmdir()

    def _looks_built(self, files: Files) -> bool:
        """Whether most of these paths are there already, and some hold the very same bytes."""
        there = [path for path in files if self.read(path) is not None]
        return 2 * len(there) > len(files) and any(self.read(path) == files[path] for path in there)

    def _untouched(self, path: str) -> bool:
        data = self.read(path)
        return data is not None and (path, digest(data)) in self._written

    def _linked(self, folder: str) -> bool:
        if folder not in self._links:
            self._links[folder] = Path(os.path.realpath(self.folder / folder)) != self.folder / folder
        return self._links[folder]

    def _refuse_strangers(self) -> None:
        harmless = {*_HARMLESS, LOCK, STAGING, *([RECORD] if self.damaged else [])}
        if names := sorted(path.name for path in self.folder.iterdir() if path.name.lower() not in harmless):
            listed = ", ".join(names[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else "")
            problem = f"This folder holds files that cubecards did not write ({listed})."
            if self.damaged:
                problem = f"{RECORD} is damaged, and this folder holds files that may not be cubecards's ({listed})."
            raise CubecardsError(Fault(f"{problem} Empty it, or choose another with --out.", str(self._shown)))

    def _in_the_way(self, path: str) -> Fault:
        kind = "link" if (self.folder / path).is_symlink() else "folder" if (self.folder / path).is_dir() else "file"
        message = f"The build needs this path, but cubecards did not make the {kind} that is there. Move it away."
        return Fault(message, str(self._shown / path))


def _parents(paths: Iterable[str]) -> set[str]:
    return {str(parent) for path in paths for parent in PurePosixPath(path).parents[:-1]}

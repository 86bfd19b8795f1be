"""Which content files a project has, and the name that each goes by."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from cubecards.errors import CubecardsError, Fault, suggest
from cubecards.formats.tables import SUFFIXES
from cubecards.project.cards import is_taken
from cubecards.project.folders import Folders
from cubecards.project.misnamed import misnamed_folders
from cubecards.project.names import name_of

COMPUTED = "computed"
MAX_FILES = 200
KINDS = {
    "formulas": (".toml",),
    "tables": tuple(SUFFIXES),
    "scenarios": (".toml",),
    "pages": (".md",),
    "cards": (".md",),
    "positions": (".toml",),
}
_ATTACHMENTS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".pdf")
# Files and folders by these names cannot be made on Windows.
_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
# A set by such a name would share a file with another set's sheets or quiz.
_SET_FILES = re.compile(r"-(a4|letter|fold|inkjet)$")


@dataclass(frozen=True)
class Catalogue:
    """Paths by name. Formulas and tables share one set of names."""

    formulas: dict[str, str]
    tables: dict[str, str]
    scenarios: dict[str, str]
    pages: dict[str, str]
    cards: dict[str, str]
    positions: dict[str, str]
    attachments: dict[str, str]
    """The pictures and PDFs that lie among the pages. Their names keep the suffix."""
    faults: tuple[Fault, ...]

    @property
    def table_names(self) -> list[str]:
        return [*self.tables, COMPUTED, *self.formulas]

    def require_table(self, name: str) -> None:
        if name_of(name) not in self.table_names:
            raise CubecardsError(f"There is no table {name!r}. {suggest(name, self.table_names)}")

    def faults_of(self, kind: str) -> list[Fault]:
        """Those of the files of one kind, and of whole folders, which may hold any."""
        places = ((fault, (fault.file or "").split("/")) for fault in self.faults)
        return [fault for fault, parts in places if len(parts) < 3 or parts[1] == kind]

    def check(self, name: str, *kinds: str) -> None:
        """Raises the faults that could change what a name stands for: all but those of files by other names."""

        def matters(path: str) -> bool:
            parts = path.split("/")
            return len(parts) < 3 or (parts[1] in kinds and name_of(parts[-1].partition(".")[0]) == name_of(name))

        if faults := [fault for fault in self.faults if matters(fault.file or "")]:
            raise CubecardsError(*faults)


def is_usable(name: str, kind: str) -> bool:
    if kind == "positions" and _SET_FILES.search(name):
        return False
    reserved = name == COMPUTED and kind in ("formulas", "tables")
    return 0 < len(name) <= 60 and not _DEVICES.fullmatch(name) and not reserved


def catalogue(folders: Folders) -> Catalogue:
    found: dict[str, dict[str, str]] = {kind: {} for kind in (*KINDS, "attachments")}
    faults = list(misnamed_folders(folders.root, KINDS))
    for kind, suffixes in KINDS.items():
        rivals = [found["formulas"], found["tables"]] if kind in ("formulas", "tables") else [found[kind]]
        paths = folders.files(f"content/{kind}")
        if len(paths) > MAX_FILES:
            problem = f"The folder is over the limit of {MAX_FILES} files, the bundled ones included. Move some out."
            faults.append(Fault(problem, f"content/{kind}"))
        for path in paths[:MAX_FILES]:
            name = name_of(PurePosixPath(path).stem)
            holder = next((names for names in rivals if name in names), None)
            attached = _ATTACHMENTS if kind == "pages" else ()
            if path.lower().endswith(attached):
                name = f"file-{name[:60]}{PurePosixPath(path).suffix.lower()}"
                if (other := found["attachments"].setdefault(name, path)) != path:
                    faults.append(Fault(f"{other} has much the same name. Rename one of them.", path))
            elif not path.lower().endswith(suffixes):
                cure = f"End its name in {' or '.join(suffixes + attached)}"
                if (stem := PurePosixPath(path).stem).lower().endswith(suffixes):
                    cure = f"Rename it {stem}"
                faults.append(
                    Fault(f"This kind of file is not read here. {cure}, or move it out of this folder.", path)
                )
            elif not is_usable(name, kind):
                faults.append(Fault("This name cannot be used. Give the file another, of up to 60 letters.", path))
            elif kind == "cards" and is_taken(name):
                faults.append(Fault("A bundled card or one of its files has this name. Give the file another.", path))
            elif holder is None:
                found[kind][name] = path
            elif folders.is_own(path) == folders.is_own(holder[name]):
                faults.append(Fault(f"{holder[name]} has the name '{name}' too. Rename one of them.", path))
            elif folders.is_own(path):
                del holder[name]
                found[kind][name] = path
    return Catalogue(**{kind: dict(sorted(names.items())) for kind, names in found.items()}, faults=tuple(faults))

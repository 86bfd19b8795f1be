"""A new club's project."""

import json
import os
import re
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit

from cubecards.build.engine import disk_faults
from cubecards.errors import CubecardsError, Fault
from cubecards.language import ENGLISH, content, current_language
from cubecards.project.folders import bundled_root, read_file
from cubecards.project.settings import FILE

WORKFLOW = ".github/workflows/cubecards.yml"
# Kept under plain names, since packaging tools treat hidden files as their own.
_HIDDEN = {"gitignore": ".gitignore", "workflow.yml": WORKFLOW}
_PACKAGES = (".whl", ".tar.gz")
_ELSEWHERE = re.compile(r"[A-Za-z]:/|/|~|\.\./")


def start_project(folder: Path, source: str) -> tuple[list[str], list[str]]:
    """Returns the paths that were written, and those that were there already and are left alone."""
    files = _starter_files(source_within(folder, source))
    if (wheel := _local_package(source)) and not _is_within(wheel, folder):
        files[wheel.name] = read_file(wheel, source)
    if os.path.lexists(folder / FILE):
        raise CubecardsError(Fault("There is a project here already. Choose another folder.", str(folder / FILE)))
    for place in sorted({parent for path in files for parent in (folder / path).parents}):
        if os.path.lexists(place) and not os.path.isdir(place):  # noqa: PTH112 (never raises)
            raise CubecardsError(
                Fault("The project needs a folder here. Move this file, or choose another.", str(place))
            )
    kept = [path for path in files if os.path.lexists(folder / path)]
    written: list[str] = []
    with disk_faults(folder):
        try:
            for path in (path for path in files if path not in kept):
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                with (folder / path).open("xb") as file:
                    written.append(path)
                    file.write(files[path])
        except OSError:
            for path in written:
                (folder / path).unlink()
            raise
    return written, kept


def installed_source() -> str:
    """Where pip fetched this cubecards from, if another machine could fetch it there too."""
    with suppress(metadata.PackageNotFoundError, ValueError, KeyError):
        origin = json.loads(metadata.distribution("cubecards").read_text("direct_url.json") or "")
        url = urlsplit(origin["url"])
        if url.scheme == "https" and not url.query:
            # A name or a token in the address must not reach a public repository.
            address = url._replace(netloc=url.netloc.rpartition("@")[2]).geturl()
            vcs = origin.get("vcs_info")
            return f"{vcs['vcs']}+{address}@{vcs['commit_id']}" if vcs else address
    return ""


def source_within(folder: Path, source: str) -> str:
    """As the workflow needs it: on Linux, at the top of the project. A wheel from elsewhere is copied there."""
    source = _checked(source.strip().replace("\\", "/"))
    if wheel := _local_package(source):
        inside = wheel.resolve().relative_to(folder.resolve()) if _is_within(wheel, folder) else Path(wheel.name)
        return f"./{inside.as_posix()}"
    if not _ELSEWHERE.match(source):
        return source
    if not source.lower().endswith(_PACKAGES):
        raise CubecardsError(f"GitHub cannot reach {source}. Give --source a wheel, or a git+https:// address.")
    return f"./{source.rpartition('/')[2]}"


def _local_package(source: str) -> Path | None:
    path = os.path.expanduser(source.strip().replace("\\", "/"))  # noqa: PTH111 (never raises)
    return Path(path) if path.lower().endswith(_PACKAGES) and os.path.isfile(path) else None  # noqa: PTH113 (likewise)


def _is_within(file: Path, folder: Path) -> bool:
    return file.resolve().is_relative_to(folder.resolve())


def _checked(source: str) -> str:
    place = "/" in source or source.lower().endswith(_PACKAGES)
    if source and not (place and source.isprintable() and not re.search(r"^-|\$\{\{", source)):
        raise CubecardsError(
            f"--source cannot be {source!r}. Give a git address that starts git+https://, "
            "or the address or path of a wheel. cubecards is not on PyPI, so its name alone will not do."
        )
    return source


def _starter_files(source: str) -> dict[str, bytes]:
    root = bundled_root() / "templates/starter"
    paths = sorted(path.relative_to(root).as_posix() for path in root.rglob("[!.]*") if path.is_file())
    files = {_HIDDEN.get(path, path): _in_language(path, (root / path).read_text("utf-8")).encode() for path in paths}
    line = f"CUBECARDS_SOURCE: {json.dumps(source, ensure_ascii=False)}"
    files[WORKFLOW] = files[WORKFLOW].replace(b'CUBECARDS_SOURCE: ""', line.encode())
    return files


def _in_language(path: str, text: str) -> str:
    """The examples become the club's own files, which no build translates."""
    from cubecards.build.extraction import SHOWN_KEYS
    from cubecards.project.passages import translated

    if (language := current_language()) is ENGLISH:
        return text
    if path.endswith(".md"):
        return translated(text, str)

    def value(line: re.Match[str]) -> str:
        return line[1] + json.dumps(content(line[2]), ensure_ascii=False)

    text = text.replace('# language = "en"', f'language = "{language.code}"')
    return re.sub(rf'(?m)^((?:{"|".join(SHOWN_KEYS)}) = )"([^"\\\n]+)"$', value, text)

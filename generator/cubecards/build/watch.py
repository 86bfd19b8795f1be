"""Builds again whenever a project's file is saved."""

from collections.abc import Iterator
from pathlib import Path

from watchfiles import Change, watch

from cubecards.build.engine import Built, Plan, build, silent, site_and_cards
from cubecards.build.runner import Progress
from cubecards.errors import CubecardsError
from cubecards.project.project import Project


def builds(
    root: Path, out: Path, progress: Progress = silent, plan: Plan = site_and_cards, with_cards: bool = True
) -> Iterator[Built | CubecardsError]:
    """The first build's outcome, and then that of each save, for ever."""
    root, folder = root.resolve(), out.resolve()

    def matters(change: Change, name: str) -> bool:
        path = Path(name)
        hidden = path.is_relative_to(root) and any(part.startswith(".") for part in path.relative_to(root).parts)
        return not (hidden or path.is_relative_to(folder) or folder.is_relative_to(path))

    # The first build waits for the watch to begin, so that a save during it is not missed.
    saves = watch(root, watch_filter=matters, rust_timeout=200, yield_on_timeout=True, ignore_permission_denied=True)
    for turn, changes in enumerate(saves):
        if changes or not turn:
            try:
                yield build(Project(root, with_cards=with_cards), out, progress, plan)
            except CubecardsError as error:
                yield error

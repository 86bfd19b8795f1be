"""The pages as a course: numbered lessons in parts, and the other pages before and after them."""

from collections.abc import Sequence
from typing import NamedTuple

from cubecards.project.pages import Page


class Course(NamedTuple):
    before: list[Page]
    lessons: list[Page]
    after: list[Page]

    @property
    def parts(self) -> list[tuple[str, list[tuple[int, Page]]]]:
        """Each with its lessons and their numbers. A club's page stays in the part that its order puts it in."""
        parts: list[tuple[str, list[tuple[int, Page]]]] = []
        for number, lesson in enumerate(self.lessons, 1):
            if not parts or lesson.part not in ("", parts[-1][0]):
                parts.append((lesson.part, []))
            parts[-1][1].append((number, lesson))
        return parts


def course(pages: Sequence[Page]) -> Course:
    """It runs from the first page that names a part to the last."""
    named = [place for place, page in enumerate(pages) if page.part]
    start, end = (named[0], named[-1] + 1) if named else (0, 0)
    return Course(list(pages[:start]), list(pages[start:end]), list(pages[end:]))

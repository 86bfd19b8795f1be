"""A page's links and pictures: written as the files lie in content/pages, published as they lie in the site."""

import posixpath
from collections.abc import Iterator
from urllib.parse import quote, unquote, urlsplit
from xml.etree.ElementTree import Element

from markdown.treeprocessors import Treeprocessor

from cubecards.errors import Fault
from cubecards.project.pages import Page
from cubecards.project.project import Project
from cubecards.render.jobs import Files
from cubecards.render.site.left_out import is_left_out
from cubecards.render.site.page import root_from


def lesson_path(name: str) -> str:
    return f"learn/{name}/index.html"


def attachment_path(name: str) -> str:
    return f"assets/pages/{name}"


class Links(Treeprocessor):
    def __init__(self, project: Project, page: Page) -> None:
        super().__init__()
        self._page, self._path = page, lesson_path(page.name)
        self._project, catalogue = project, project.catalogue
        self._published = {
            **{file.lower(): lesson_path(name) for name, file in catalogue.pages.items()},
            **{file.lower(): attachment_path(name) for name, file in catalogue.attachments.items()},
        }
        self._others: dict[str, str] = {}
        """Where each of the other links leads within the site, by the link as it was typed."""

    def run(self, root: Element) -> None:
        for element in root.iter():
            for key in {"href", "src"} & set(element.attrib):
                element.set(key, self._address(element.attrib[key]))

    def dead(self, built: Files) -> Iterator[Fault]:
        for typed, path in self._others.items():
            if path not in built and posixpath.normpath(f"{path}/index.html") not in built:
                before, found, _ = self._page.body.partition(typed.removeprefix(root_from(self._path)))
                cure = "Name a page or a picture in content/pages, as in rules.md, or give a whole https:// address."
                line = before.count("\n") + 1 if found else None
                yield Fault(f"The link to {typed!r} leads nowhere. {cure}", self._page.file, line)

    def _address(self, typed: str) -> str:
        # Markdown hides the letters of an e-mail address behind control characters.
        if ":" in typed or typed.startswith(("/", "#", "?")) or not typed.isprintable():
            return typed
        parts = urlsplit(typed)
        target = unquote(parts.path).replace("\\", "/")
        if published := self._published.get(_beside(self._page.file, target).lower()):
            return parts._replace(path=root_from(self._path) + quote(published)).geturl()
        path = _beside(self._path, target)
        if not path.startswith("..") and not is_left_out(self._project, path):
            self._others[typed] = path
        return typed


def _beside(file: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(file), relative))

"""What a document may fetch: files in the project and data: URLs, and nothing from the network."""

import mimetypes
from typing import Any
from urllib.parse import unquote, urlsplit

from cubecards.errors import CubecardsError
from cubecards.project.project import Project
from cubecards.render.cards.patches import weasyprint

BASE = "file:///templates/cards/"
"""Addresses are paths within the project, whose folder is never named: so the bytes cannot depend on it."""
_urls = weasyprint().urls


class Sandbox(_urls.URLFetcher):  # type: ignore[misc,name-defined]
    def __init__(self, project: Project) -> None:
        super().__init__(allowed_protocols={"data"})
        self._project = project
        self.fetched: dict[str, bytes] = {}
        self.refused: list[str] = []

    def fetch(self, url: str, headers: object = None) -> Any:
        if url.lower().startswith("data:"):
            return super().fetch(url)
        parts = urlsplit(url)
        path = unquote(parts.path).lstrip("/")
        inside = not parts.netloc and not {"..", ""} & set(path.replace("\\", "/").split("/"))
        if parts.scheme == "file" and inside and (data := self.read(path)) is not None:
            self.fetched[path] = data
            media_type = mimetypes.guess_type(path)[0] or "application/octet-stream"
            return _urls.URLFetcherResponse(url, data, {"Content-Type": media_type})
        self.refused.append(path if parts.scheme == "file" else url[:200])
        raise ValueError(url)

    def read(self, path: str) -> bytes | None:
        try:
            return self._project.read(path)
        except CubecardsError:
            return None

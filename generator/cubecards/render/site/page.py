"""One page in the site's frame."""

from collections.abc import Callable
from pathlib import PurePosixPath

from cubecards.project.project import Project
from cubecards.render.jobs import Files, Job
from cubecards.render.site.left_out import unlinked
from cubecards.render.templates import render

Context = dict[str, object]


def page_job(project: Project, path: str, template: str, context: Callable[[Files], Context]) -> Job:
    """`context` gives the template its values, among them `title`, `description` and `section`."""

    def run(built: Files) -> Files:
        values = {"settings": project.settings, "logo": logo_path(project), "path": path, "root": root_from(path)}
        html = render(project, f"site/{template}", **values | context(built))
        return {path: unlinked(project, html, path).encode()}

    return Job(path, run)


def root_from(path: str) -> str:
    """What to put before a path within the site to link to it from this page."""
    return "../" * path.count("/")


def logo_path(project: Project) -> str:
    logo = project.settings.logo
    return logo and f"assets/logo{PurePosixPath(logo).suffix.lower()}"

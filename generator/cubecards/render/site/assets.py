"""The style sheet, the fonts and the logo."""

from cubecards.project.project import Project
from cubecards.render.colours import readable
from cubecards.render.jobs import Files, Job
from cubecards.render.site.page import logo_path
from cubecards.render.templates import render, template_text

_FONTS = (
    "CubecardsSans-Regular.woff2",
    "CubecardsSans-Bold.woff2",
    "SourceSans3-Regular.woff2",
    "SourceSans3-Bold.woff2",
    "OFL.txt",
)
# The surfaces that accented text stands on with the least contrast, in styles/base.css.
_LIGHT_SURFACE, _DARK_SURFACE = "#efece4", "#262b2a"


def asset_jobs(project: Project) -> list[Job]:
    def run(_: Files) -> Files:
        files = {f"assets/fonts/{name}": project.folders.read(f"templates/fonts/{name}") for name in _FONTS}
        files["assets/site.css"] = style_sheet(project).encode()
        if project.settings.logo:
            files[logo_path(project)] = project.read(project.settings.logo)
        return files

    return [Job("assets", run)]


def style_sheet(project: Project) -> str:
    """The accent, then every file in templates/site/styles/ in order of name."""
    accent = project.settings.accent
    theme = render(
        project, "site/accent.css", light=readable(accent, _LIGHT_SURFACE), dark=readable(accent, _DARK_SURFACE, 6.5)
    )
    paths = [path for path in project.folders.files("templates/site/styles") if path.endswith(".css")]
    return "\n".join([theme, *(template_text(project, path.removeprefix("templates/")) for path in paths)])

"""What a web host looks for: the page for a wrong address, and the sitemap."""

from urllib.parse import quote

from markupsafe import Markup

from cubecards.language import _
from cubecards.project.project import Project
from cubecards.render.app.scripts import FOLDER, joined
from cubecards.render.jobs import Files, Job
from cubecards.render.site.page import Context, page_job
from cubecards.render.templates import render, template_text


def hosting_jobs(project: Project) -> list[Job]:
    base_url = project.settings.base_url

    def not_found(_built: Files) -> Context:
        return {
            "title": _("Page not found"),
            "description": _("There is no page at this address."),
            "section": "",
            # A host shows this page at any depth, where only whole addresses are sure to work.
            "root": base_url,
            "style": Markup(template_text(project, "site/not-found.css")),
            "script": Markup(joined(project, f"{FOLDER}/page/way-home.js")),
        }

    def sitemap(built: Files) -> Files:
        pages = sorted(path.removesuffix("index.html") for path in built if path.endswith("index.html"))
        return {"sitemap.xml": render(project, "site/sitemap.xml", urls=[base_url + quote(p) for p in pages]).encode()}

    return [
        page_job(project, "404.html", "not-found.html", not_found),
        *([Job("sitemap", sitemap)] if base_url else []),
    ]

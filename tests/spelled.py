"""The built site, with scripts that spell out their messages: so an answer can be compared with Python's, whole."""

import re
from functools import cache
from urllib.parse import unquote, urlsplit

from cubecards.language import speaking
from cubecards.render.app.calculators import CALCULATORS
from cubecards.render.app.figures import figure_jobs
from cubecards.render.app.scripts import FOLDER, joined
from pseudo import as_messages, spelled_out


def spell_out(page, project):
    """Call it before `goto`. Only the scripts and figures that the page asks for are made again, once each."""

    def serve(route):
        url = urlsplit(route.request.url)
        path = unquote(url.path[url.path.rindex("assets/") :])
        # The page knows each file of figures by the stamp of the English one.
        body = re.sub(r'(?<=^document.currentScript.written = {"stamp":")\w+', url.query, _made(project, path))
        route.fulfill(body=body, content_type="text/javascript; charset=utf-8")

    page.route(re.compile(r"/assets/(scripts|figures)/.*\.js"), serve)
    return page


def said(*texts):
    """Texts from either side as one list of messages, each with its gaps. What stands between them has no spaces."""
    return _closed_up(as_messages("".join(texts)))


def _closed_up(parts):
    return [
        "".join(part.split())
        if isinstance(part, str)
        else (part[0], {name: _closed_up(gap) for name, gap in part[1].items()})
        for part in parts
    ]


@cache
def _made(project, path):
    with speaking(spelled_out()):
        if path.startswith("assets/scripts/"):
            return joined(project, f"{FOLDER}/{path.removeprefix('assets/scripts/')}")
        makers = {name: make for each in CALCULATORS for name, make in each.figures(project).items()}
        (job,) = (job for job in figure_jobs(makers) if job.name == path)
        return job.run({})[path].decode()

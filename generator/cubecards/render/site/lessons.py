"""Lessons: Jinja fills in the figures, and then Markdown sets the text."""

import re
from functools import partial

from jinja2 import StrictUndefined
from markdown import Markdown
from markdown.extensions.toc import slugify_unicode
from markupsafe import Markup

from cubecards.errors import CubecardsError, suggest
from cubecards.project.pages import Page
from cubecards.project.project import Project
from cubecards.render.jobs import Files, Job
from cubecards.render.site.page import Context, page_job, root_from
from cubecards.render.site.vocabulary import Vocabulary
from cubecards.render.templates import environment, template_faults

# Private-use characters hold each value's place, so that Markdown never reads a value as mark-up.
_HELD = re.compile("(<p>)?\ue000([0-9]+)\ue001(?(1)(</p>)?)")
_NAMES = [name for name in vars(Vocabulary) if not name.startswith("_")]


class _Unknown(StrictUndefined):
    @property
    def _undefined_message(self) -> str:
        message = super()._undefined_message
        if not message.endswith("is undefined"):
            return message
        raise CubecardsError(f"A page has no {self._undefined_name!r}. {suggest(str(self._undefined_name), _NAMES)}")


def lesson_jobs(project: Project) -> list[Job]:
    return [
        page_job(project, _path(name), "lesson.html", partial(_lesson, project, name))
        for name in project.catalogue.pages
    ]


def lesson_html(project: Project, page: Page) -> Markup:
    root = root_from(_path(page.name))
    vocabulary = Vocabulary(project, root)
    names = {name: getattr(vocabulary, name) for name in _NAMES}
    held: list[Markup] = []

    def hold(value: object) -> object:
        text = Markup.escape(value)
        if re.fullmatch(r"[\w\s.,%/+−–-]*", text) and "_" not in text:
            return text
        held.append(text)
        place = f"\ue000{len(held) - 1}\ue001"
        # A table or a diagram is a paragraph of its own, even if the page leaves no empty line round it.
        return Markup(f"\n\n{place}\n\n" if _is_block(text) else place)

    def restore(found: re.Match[str]) -> str:
        value = held[int(found[2])] if int(found[2]) < len(held) else ""
        return str(value) if found[1] and found[3] and _is_block(value) else f"{found[1] or ''}{value}{found[3] or ''}"

    jinja = environment(project).overlay(finalize=hold, undefined=_Unknown)
    with template_faults(page.file):
        template = jinja.template_class.from_code(jinja, jinja.compile(page.body, None, page.file), jinja.globals)
        text = template.render(names, root=root, title=project.settings.title)
        markdown = Markdown(
            extensions=["tables", "fenced_code", "smarty", "toc", "sane_lists"],
            extension_configs={"toc": {"slugify": slugify_unicode}},
        )
        return Markup(_HELD.sub(restore, markdown.convert(text)))


def _is_block(html: str) -> bool:
    return html.lstrip().startswith(("<div", "<figure"))


def _path(name: str) -> str:
    return f"learn/{name}/index.html"


def _lesson(project: Project, name: str, _: Files) -> Context:
    page, pages = project.page(name), project.pages()
    following = pages[pages.index(page) + 1 :]
    return {
        "title": page.title,
        "description": page.summary or page.title,
        "section": "learn",
        "summary": page.summary,
        "body": lesson_html(project, page),
        "next": following[0] if following else None,
    }

"""Lessons: Jinja fills in the figures, and then Markdown sets the text."""

import re
from functools import partial

from markdown import Markdown
from markdown.extensions.toc import slugify_unicode
from markupsafe import Markup

from cubecards.errors import CubecardsError
from cubecards.language import ENGLISH, _, current_language
from cubecards.project.pages import Page
from cubecards.project.project import Project
from cubecards.render.jobs import Files, Job
from cubecards.render.markdown_text import markdown_reader
from cubecards.render.site.calls import NAMES, Call, Unknown
from cubecards.render.site.glossary import GLOSSARY, with_a_to_z
from cubecards.render.site.lesson_language import lesson_source, note_gaps
from cubecards.render.site.links import Links, attachment_path, lesson_path
from cubecards.render.site.page import Context, page_job, root_from
from cubecards.render.site.vocabulary import Vocabulary
from cubecards.render.templates import environment, template_faults
from cubecards.views.course import course

# Private-use characters hold each value's place, so that Markdown never reads a value as mark-up.
_HELD = re.compile("(<p>)?\ue000([0-9]+)\ue001(?(1)(</p>)?)")
_NEVER_MARK_UP = re.compile(r"(?:[^\W_]|[\s.,%/+−–-])*")
# In a translated lesson, any value but a number or the way to the site's root may hold a translator's words.
_NEVER_TRANSLATED = re.compile(r"[0-9]*|(?:\.\./)*")


def lesson_jobs(project: Project) -> list[Job]:
    def attachments(_built: Files) -> Files:
        return {attachment_path(name): project.read(file) for name, file in project.catalogue.attachments.items()}

    lessons = [
        page_job(project, lesson_path(name), "lesson.html", partial(_lesson, project, name))
        for name in project.page_names()
    ]
    return [*lessons, Job("attachments", attachments)]


def link_jobs(project: Project) -> list[Job]:
    """They write nothing, and follow all that a club's page may link to."""

    def follow(name: str, built: Files) -> Files:
        page = project.page(name)
        links = Links(project, page)
        _html(project, page, links)
        if dead := list(links.dead(built)):
            raise CubecardsError(*dead)
        return {}

    own = [name for name, file in project.catalogue.pages.items() if project.folders.is_own(file)]
    return [Job(f"links of {name}", partial(follow, name)) for name in own]


def _html(project: Project, page: Page, links: Links) -> Markup:
    extensions = ["toc", "attr_list"] if _is_translated(project, page) else ["toc"]
    markdown = markdown_reader(*extensions, extension_configs={"toc": {"slugify": slugify_unicode}})
    # After the links have been read, and escapes within them put back.
    markdown.treeprocessors.register(links, "links", -1)
    html = filled_in(project, page, Vocabulary(project, root_from(lesson_path(page.name))), markdown)
    return with_a_to_z(html, sort=not project.folders.is_own(page.file)) if page.name == GLOSSARY else html


def filled_in(project: Project, page: Page, vocabulary: Vocabulary, markdown: Markdown) -> Markup:
    names = {name: Call(name, getattr(vocabulary, name)) for name in NAMES}
    held: list[Markup] = []
    is_translated = _is_translated(project, page)
    safe = _NEVER_TRANSLATED if is_translated else _NEVER_MARK_UP

    def place_for(value: object) -> str:
        held.append(Markup.escape(value))
        return f"\ue000{len(held) - 1}\ue001"

    def hold(value: object) -> object:
        if callable(value) and not isinstance(value, Call | Unknown):
            raise CubecardsError("This is a function, not a figure. Put brackets after its name.")
        text = Markup.escape(value)
        if safe.fullmatch(text):
            return text
        place = place_for(text)
        # A table or a diagram is a paragraph of its own, even if the page leaves no empty line round it.
        return Markup(f"\n\n{place}\n\n" if _is_block(text) else place)

    def restore(found: re.Match[str]) -> str:
        value = held[int(found[2])] if int(found[2]) < len(held) else ""
        return str(value) if found[1] and found[3] and _is_block(value) else f"{found[1] or ''}{value}{found[3] or ''}"

    jinja = environment(project).overlay(finalize=hold, undefined=Unknown)
    source = lesson_source(page.body, place_for) if is_translated else page.body
    notes = {"note_gaps": note_gaps} if is_translated else {}
    with template_faults(page.file):
        template = jinja.template_class.from_code(jinja, jinja.compile(source, None, page.file), jinja.globals)
        text = template.render(names, root=root_from(lesson_path(page.name)), title=project.settings.title, **notes)
        return Markup(_HELD.sub(restore, markdown.convert(text)))


def _is_translated(project: Project, page: Page) -> bool:
    return current_language() is not ENGLISH and not project.folders.is_own(page.file)


def _is_block(html: str) -> bool:
    return html.lstrip().startswith(("<div", "<figure"))


def _lesson(project: Project, name: str, _built: Files) -> Context:
    page, pages = project.shown_page(name), project.pages()
    place, lessons = pages.index(page), course(pages).lessons
    number = lessons.index(page) + 1 if page in lessons else 0
    return {
        "title": page.title,
        "description": page.summary or page.title,
        "section": "learn",
        "summary": page.summary,
        "place": _("Lesson {number} of {lessons}", number=number, lessons=len(lessons)) if number else "",
        "body": _html(project, page, Links(project, page)),
        "next": pages[place + 1] if pages[place + 1 :] else None,
    }

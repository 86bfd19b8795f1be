"""Jinja over the project's templates, and then the bundled ones."""

from collections.abc import Hashable, Iterable, Iterator, MutableMapping, Sized
from contextlib import contextmanager
from functools import lru_cache
from math import prod
from traceback import extract_tb
from types import CodeType
from typing import Any

from jinja2 import BaseLoader, Environment, StrictUndefined, Template, TemplateNotFound, TemplateSyntaxError
from jinja2.runtime import Context, Macro
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from cubecards.errors import CubecardsError, Fault
from cubecards.formats.text import decode
from cubecards.language import content, current_language, per_language
from cubecards.project.project import Project
from cubecards.render import messages
from cubecards.views.figures import short
from cubecards.views.table_words import table_credit, table_description, table_title

BUNDLED = "bundled:"
"""Before a template's name, it passes over a club's copy."""
_MACROS = "site/macros.html"
_LARGEST_PRODUCT = 10**6
_CHECK_BRACES = "Check its {{ }} and {% %}."


class _Environment(SandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        """A slip such as 9 ** (9 ** 9) must not hang the build."""
        if operator == "**":
            too_large = abs(right) > 64 or abs(left) > _LARGEST_PRODUCT
        else:
            sizes = [len(side) if isinstance(side, Sized) else abs(side) for side in (left, right)]
            too_large = any(isinstance(side, Sized) for side in (left, right)) and prod(sizes) > _LARGEST_PRODUCT
        if too_large:
            raise CubecardsError(f"The result of {operator} is too large. Use smaller numbers.")
        return super().call_binop(context, operator, left, right)

    def getattr(self, obj: object, attribute: str) -> object:
        # Cells are read by the hundred thousand, and a field of a named tuple needs no guard.
        if isinstance(obj, tuple) and attribute in getattr(obj, "_fields", ()):
            return getattr(obj, attribute)
        return super().getattr(obj, attribute)


class _Loader(BaseLoader):
    def __init__(self, project: Project) -> None:
        self._project = project

    def load(self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None) -> Template:
        texts, path = [self._text(name)], f"templates/{name.removeprefix(BUNDLED)}"
        if name == _MACROS and self._project.folders.is_own(path):
            # The club's come last, so each replaces the bundled macro of its name, and those that it lacks are there.
            texts.insert(0, self._text(BUNDLED + name))
        return Template.from_code(environment, _compiled(name, path, *texts), globals or {})

    def _text(self, name: str) -> str:
        folders, path = self._project.folders, f"templates/{name.removeprefix(BUNDLED)}"
        if ".." in path.replace("\\", "/").split("/") or not folders.find(path):
            raise TemplateNotFound(name)
        return decode(folders.read_bundled(path) if name.startswith(BUNDLED) else folders.read(path), path)


@lru_cache(maxsize=128)
def _compiled(name: str, path: str, *texts: str) -> CodeType:
    """The texts as one template. The code is the same for every project, so `serve` compiles only what was edited."""
    jinja = _jinja()
    *earlier, tree = (jinja.parse(text, name, path) for text in texts)
    tree.body[:0] = [node for each in earlier for node in each.body]
    return jinja.compile(tree, name, path)


def _jinja(loader: BaseLoader | None = None) -> SandboxedEnvironment:
    jinja = _Environment(
        extensions=["jinja2.ext.i18n"],
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    jinja.install_gettext_callables(messages.gettext, messages.ngettext, pgettext=messages.pgettext)  # type: ignore[attr-defined]
    jinja.filters["each"] = _each
    return jinja


@lru_cache(maxsize=2)
def environment(project: Project) -> SandboxedEnvironment:
    jinja = _jinja(_Loader(project))
    jinja.globals.update(
        zip=zip, content=content, language=lambda: current_language().code, with_cards=project.with_cards
    )
    jinja.globals["has_lesson"] = lambda name: name in project.page_names()
    jinja.globals.update(
        short=short, table_title=table_title, table_credit=table_credit, table_description=table_description
    )
    return jinja


def _each(items: Iterable[Hashable], macro: Macro, *rest: Hashable) -> Markup:
    """The macro for each item. A cell stands on many match pages, and is rendered for the first alone."""
    return Markup("".join([_once(macro, item, *rest) for item in items]))


@per_language(32768)
def _once(macro: Macro, *arguments: Hashable) -> str:
    return macro(*arguments)


def template_text(project: Project, name: str) -> str:
    """A file under templates/ as it stands, such as a style sheet or a script."""
    return decode(project.folders.read(f"templates/{name}"), f"templates/{name}")


def render(project: Project, template: str, /, **context: object) -> str:
    with template_faults(f"templates/{template}"):
        return environment(project).get_template(template).render(context)


@contextmanager
def template_faults(file: str) -> Iterator[None]:
    """Turns whatever a template raises into a fault at its line."""
    try:
        yield
    except TemplateSyntaxError as error:
        cause = str(error.message).removesuffix(".")
        cure = 'Replace the curly quotes with straight ones (").' if set(cause) & set("“”‘’") else _CHECK_BRACES
        message = f"The template cannot be read: {cause}. {cure}"
        raise CubecardsError(Fault(message, error.filename or file, error.lineno)) from None
    except Exception as error:
        if isinstance(error, CubecardsError) and all(fault.file for fault in error.faults):
            raise
        frames = [
            (frame.filename, frame.lineno)
            for frame in extract_tb(error.__traceback__)
            if frame.filename == file or frame.filename.startswith("templates/")
        ]
        place, line = frames[-1] if frames else (file, None)
        if isinstance(error, TemplateNotFound):
            message = f"There is no template '{error.name}'. Give its path within templates/."
        elif isinstance(error, CubecardsError):
            message = str(error)
        else:
            message = f"This cannot be filled in: {error}. Check the names and values on this line."
        raise CubecardsError(Fault(message, place, line)) from error

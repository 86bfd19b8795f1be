"""Joins the modules of each script into one file, since a browser loads no modules from disk."""

import json
import posixpath
import re

from cubecards.errors import CubecardsError, Fault
from cubecards.formats.script_messages import script_messages
from cubecards.language import current_language
from cubecards.project.project import Project
from cubecards.render.jobs import Files, Job
from cubecards.render.templates import template_text

FOLDER = "templates/site/scripts"
_IMPORT = re.compile(r"""^import\s+(\{[\w\s,]*\})\s+from\s+["'](\.[^"'\n]+)["'];?""", re.MULTILINE)
_EXPORT = re.compile(r"^export\s+((?:async\s+)?(?:function|class|const)\s+(\w+))", re.MULTILINE)
_TYPES = re.compile(r"^ */\*\*(?:(?!\*/).)*\*/\n", re.MULTILINE | re.DOTALL)
"""The comments that give types are a sixth of a script, and a phone has no use for them."""
_OTHER = re.compile(r"^(import|export)\b", re.MULTILINE)


def script_jobs(project: Project) -> list[Job]:
    def run(_: Files) -> Files:
        entries = [path for path in project.folders.files(FOLDER) if re.fullmatch(rf"{FOLDER}/[^/]+\.js", path)]
        return {f"assets/scripts/{posixpath.basename(path)}": joined(project, path).encode() for path in entries}

    return [Job("scripts", run)]


def joined(project: Project, entry: str) -> str:
    """Each module runs once, in a scope of its own, after those that it imports."""
    modules: dict[str, str] = {}

    def add(path: str, importers: tuple[str, ...]) -> None:
        source = template_text(project, path.removeprefix("templates/"))

        def refuse(message: str, text: str, at: int) -> CubecardsError:
            return CubecardsError(Fault(message, path, text.count("\n", 0, at) + 1))

        def imported(found: re.Match[str]) -> str:
            other = posixpath.normpath(posixpath.join(posixpath.dirname(path), found[2]))
            if not (other.startswith(f"{FOLDER}/") and project.folders.find(other)):
                raise refuse(f"There is no script {found[2]!r} in {FOLDER}. Correct the path.", source, found.start())
            if other in (*importers, path):
                raise refuse("These scripts import each other. Move what they share to a third.", source, found.start())
            if other not in modules:
                add(other, (*importers, path))
            return f"const {found[1]} = modules[{_name(other)}];"

        body = _EXPORT.sub(r"\1", _IMPORT.sub(imported, source))
        if other := _OTHER.search(body):
            cure = 'Write import { name } from "./file.js", or export before a function, a class or a const.'
            raise refuse(f"The build cannot join this {other[1]}. {cure}", body, other.start())
        exported = ", ".join(name for _, name in _EXPORT.findall(source))
        modules[path] = f"modules[{_name(path)}] = (() => {{\n{body}\nreturn {{ {exported} }};\n}})();\n"

    add(entry, ())
    code = _TYPES.sub("", "".join(modules.values()))
    return f'(() => {{\n"use strict";\nconst LANGUAGE = {_language(code)};\nconst modules = {{}};\n{code}}})();\n'


def _language(code: str) -> str:
    """With the translations of those messages alone that the script says."""
    language = current_language()
    said = [each.key for each in script_messages(code)] if language.translations else []
    messages = {
        "\x04".join(filter(None, key)): language.translations[key].forms for key in said if key in language.translations
    }
    numbers = {
        "decimalSign": language.decimal_sign,
        "percentPattern": language.percent_pattern,
        "moneyPattern": language.money_pattern,
    }
    plurals = "".join(map(str, language.plurals))
    return json.dumps({"code": language.code, **numbers, "plurals": plurals, "messages": messages})


def _name(path: str) -> str:
    return json.dumps(path.removeprefix(f"{FOLDER}/"))

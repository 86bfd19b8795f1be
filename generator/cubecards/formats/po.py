"""A translator's .po file, checked against its own English."""

import gettext
import re
from collections import Counter
from collections.abc import Iterator
from io import StringIO
from typing import NamedTuple

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, PoFileParser

from cubecards.errors import CubecardsError, Fault, Faults
from cubecards.formats.text import decode
from cubecards.language import GAP, PLURAL_PERIOD, TAG, Key, Translation

LONGEST_TRANSLATION = 5000
_QUOTED = r'"(?:[^"\\]|\\["\\nrt])*"'
_LINE = re.compile(rf"(?:#.*|(?:(msgctxt|msgid|msgid_plural|msgstr)(?:\[[0-9]\])?\s+)?{_QUOTED})?")
_FOLLOWS = {"msgctxt": ("msgstr",), "msgid": ("msgctxt", "msgstr"), "msgid_plural": ("msgid",)}
_MARKUP = re.compile(r"<[A-Za-z/!?][^<>]*>?")


class Translations(NamedTuple):
    found: dict[Key, Translation]
    plurals: tuple[int, ...]


class _Catalog(Catalog):
    """Babel lets the first of two translations win in silence."""

    def __init__(self, faults: Faults) -> None:
        super().__init__(fuzzy=False)
        self.faults = faults

    def __setitem__(self, id: str | tuple[str, ...] | list[str], message: Message) -> None:
        if id and (first := self.get(id, message.context)) and any(_forms(message)):
            if any(_forms(first)) and _forms(first) != _forms(message):
                self.faults.add(f"Line {first.lineno} translates this too. Remove one of them.", message.lineno)
            first.string, first.lineno, first.flags = message.string, message.lineno, message.flags
        super().__setitem__(id, message)


def read_catalog(data: bytes, file: str) -> Catalog:
    """Everything in the file, whether or not its translations are sound."""
    faults, text = Faults(file), decode(data, file)
    _check_syntax(text, faults)
    faults.raise_any()
    catalog = _Catalog(faults)
    try:
        PoFileParser(catalog, abort_invalid=True).parse(StringIO(text))
    except PoFileError as error:
        faults.add("This line is out of place in its entry. Restore it, or remove it.", error.lineno + 1)
    except (ValueError, LookupError):
        faults.add("The header cannot be read. Remove its entry, and run 'cubecards translate' to write another.", 1)
    faults.raise_any()
    return catalog


def read_translations(data: bytes, file: str, usual_rule: str) -> Translations:
    """Those that are finished. `usual_rule` is the language's plural rule, for a file that states none."""
    catalog, faults = read_catalog(data, file), Faults(file)
    plurals = plural_table(catalog.plural_expr if b"Plural-Forms:" in data.replace(b"\0", b"") else usual_rule, file)
    found = {}
    for message in catalog:
        if message.id and not message.fuzzy and any(forms := _forms(message)):
            for problem in _problems(_texts(message.id), forms, max(plurals) + 1):
                faults.add(problem, message.lineno)
            found[key_of(message)] = Translation(tuple(map(_tidied, forms)), file, message.lineno or 0)
    faults.raise_any()
    return Translations(found, plurals)


def key_of(message: Message) -> Key:
    return message.context or "", "\0".join(_texts(message.id))


def plural_table(rule: str, file: str) -> tuple[int, ...]:
    try:
        table = tuple(map(gettext.c2py(rule), range(2 * PLURAL_PERIOD)))
        if all(0 <= form < 10 for form in table):
            return table
    except (ValueError, ZeroDivisionError):
        pass
    cure = "Remove that line, and run 'cubecards translate' to write it again."
    raise CubecardsError(Fault(f"The header's Plural-Forms cannot be read. {cure}", file, 1))


def _check_syntax(text: str, faults: Faults) -> None:
    """Babel reads a line that lacks its closing quote as if its last letter were one."""
    last, last_line = "msgstr", 0
    for number, line in enumerate(text.split("\n"), 1):
        if not (found := _LINE.fullmatch(line.strip())):
            cure = 'Put its text between straight quotes ("), and write a quote within it as \\".'
            faults.add(f"This line cannot be read. {cure}", number)
            last = ""
        elif keyword := found[1]:
            allowed = _FOLLOWS.get(keyword, ("msgid", "msgid_plural", *(["msgstr"] * line.lstrip().count("msgstr["))))
            if last and last not in allowed:
                faults.add("Each entry is a msgid and then its msgstr. Add the line that this one lacks.", number)
            last, last_line = keyword, number
    if last not in ("", "msgstr"):
        faults.add("The file ends in the middle of an entry. Add its msgstr.", last_line)


def _problems(english: tuple[str, ...], forms: tuple[str, ...], plural_forms: int) -> Iterator[str]:
    if len(english) > 1 and (len(forms) < plural_forms or not all(forms[:plural_forms])):
        yield f"This needs {plural_forms} plural forms. Fill in each, or leave them all empty."
        return
    known = {gap for text in english for gap in GAP.findall(text)}
    # A language may say "one point" in words, or need the count where English does not.
    needed = set.intersection(*(set(GAP.findall(text)) for text in english)) - ({"n"} if english[1:] else set())
    known |= {"n"} if english[1:] else set()
    for form in filter(None, forms):
        gaps = set(GAP.findall(form))
        if len(form) > LONGEST_TRANSLATION:
            yield f"The translation is over the limit of {LONGEST_TRANSLATION} characters. Shorten it."
        elif unknown := gaps - known:
            cure = f"Use {_braced(known)}, untranslated." if known else "This message has none, so remove it."
            yield f"There is no gap {_braced(unknown)}. {cure}"
        elif set("{}") & set(GAP.sub("", form)):
            yield "Braces may only stand round the name of a gap. Write each gap as the English has it."
        elif missing := needed - gaps:
            yield f"The translation lacks {_braced(missing)}. Put it where that figure or word should stand."
        elif Counter(_MARKUP.findall(form)) != Counter(_MARKUP.findall(english[-1])) or not _nested(form):
            tags = " ".join(_MARKUP.findall(english[-1]))
            cure = f"Use {tags}, each closed after it is opened." if tags else "This message has none, so remove them."
            yield f"The translation's tags are not those of the English. {cure}"
        elif re.search("[\0-\x08\x0b-\x1f\ue000-\uf8ff]", form):
            yield "The translation holds a character that cannot be shown. Type it again."


def _nested(text: str) -> bool:
    opened: list[str] = []
    for closing, name in TAG.findall(text):
        if not closing:
            opened.append(name)
        elif not opened or opened.pop() != name:
            return False
    return not opened


def _tidied(form: str) -> str:
    """On one line, with the per cent sign held to its figure."""
    return re.sub(r"(?<=[}\d]) %", "\xa0%", re.sub(r"[ \t]*[\r\n]\s*", " ", form))


def _braced(names: set[str]) -> str:
    return ", ".join(f"{{{name}}}" for name in sorted(names))


def _forms(message: Message) -> tuple[str, ...]:
    return tuple(form if form.strip() else "" for form in _texts(message.string or ""))


def _texts(given: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)

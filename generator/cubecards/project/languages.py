"""The edition's language: the bundled translations, with the club's own laid over them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from cubecards.errors import CubecardsError, Fault
from cubecards.language import ENGLISH, Language
from cubecards.project.folders import Folders, bundled_root, read_file

if TYPE_CHECKING:
    from babel import Locale

LOCALES = "content/locales"


def language_code(typed: str) -> str:
    """As a page's `lang` has it, from de, DE, pt_br or pt-BR. It needs no Babel, since every look-up reads it."""
    found = re.fullmatch(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|[0-9]{3}))?", typed.strip().lower())
    if not found:
        raise _unknown(typed)
    return "-".join(filter(None, (found[1], (found[2] or "").title(), (found[3] or "").upper())))


def locale_of(code: str) -> Locale:
    from babel import Locale, UnknownLocaleError

    try:
        locale = Locale.parse(code, sep="-")
    except (ValueError, UnknownLocaleError):
        raise _unknown(code) from None
    if locale.text_direction == "rtl":
        raise CubecardsError(
            f"{locale.english_name} is written from right to left, which the cards and pages cannot do. "
            "Choose another language."
        )
    return locale


def own_file(folders: Folders, code: str) -> str:
    """The club's file for a language, however it has spelt the code, or else where that file would be."""
    paths = [path for path in folders.files(LOCALES) if folders.is_own(path) and _is_for(path, code)]
    if paths[1:]:
        raise CubecardsError(Fault(f"{paths[0]} is for the same language. Remove one of them.", paths[1]))
    return paths[0] if paths else f"{LOCALES}/{code}.po"


def unread_files(folders: Folders, code: str) -> Iterator[Fault]:
    """Poedit saves a .mo beside each .po, and that is no slip."""
    for path in filter(folders.is_own, folders.files(LOCALES)):
        if not path.lower().endswith(".mo") and not any(_is_for(path, each) for each in _with_general(code)):
            cure = 'Name it for its language, as in da.po, and put language = "da" in cubecards.toml.'
            yield Fault(f"This file is not read, since the language is {code!r}. {cure}", path)


def read_language(folders: Folders, code: str, with_own: bool = True) -> Language:
    codes = _with_general(code)
    bundled = [path for each in codes for path in folders.bundled_files(LOCALES) if _is_for(path, each)]
    own = [path for each in codes if with_own and folders.is_own(path := own_file(folders, each))]
    if code == ENGLISH.code and not own:
        return ENGLISH
    files = [(path, read_file(bundled_root() / path, path), False) for path in bundled]
    return _language(code, (*files, *((path, folders.read(path), True) for path in own)))


@lru_cache(maxsize=4)
def _language(code: str, files: tuple[tuple[str, bytes, bool], ...]) -> Language:
    from babel.messages.plurals import get_plural
    from babel.numbers import format_percent, get_decimal_symbol

    from cubecards.formats.po import plural_table, read_translations

    locale = locale_of(code)
    rule = get_plural(locale).plural_expr
    # The fonts of the site and the cards have one no-break space.
    percent = format_percent(1, locale=locale).replace("100", "{}").replace("\u202f", "\xa0")
    decimal_sign = "," if get_decimal_symbol(locale) == "," else "."
    language = Language(code, {}, plural_table(rule, code), decimal_sign, percent, _money_pattern(locale))
    for path, data, own in files:
        found, plurals = read_translations(data, path, rule)
        if language.translations and plurals != language.plurals:
            cure = "Remove that line, and run 'cubecards translate' to write it again."
            raise CubecardsError(Fault(f"Plural-Forms differs from that of the file under this one. {cure}", path, 1))
        found = found if own else {key: each._replace(file="") for key, each in found.items()}
        language = replace(language, translations={**language.translations, **found}, plurals=plurals)
    return language


def _money_pattern(locale: Locale) -> str:
    pattern = locale.currency_formats["standard"].pattern.partition(";")[0]
    parts = ("{sign}", "{amount}") if pattern.index("¤") < pattern.index("0") else ("{amount}", "{sign}")
    return ("\xa0" if re.search(r"\s", pattern) else "").join(parts)


def _with_general(code: str) -> list[str]:
    """A regional language, such as de-AT, starts from the files of the general one."""
    return list(dict.fromkeys((code.partition("-")[0], code)))


def _is_for(path: str, code: str) -> bool:
    return PurePosixPath(path).name.lower().replace("_", "-") == f"{code.lower()}.po"


def _unknown(typed: str) -> CubecardsError:
    return CubecardsError(f"There is no language {typed!r}. Give its code, such as de, da or pt-BR.")

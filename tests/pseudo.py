"""Two made-up languages: one that shows which words are messages, and one that shows which message each is."""

import json
import re
from functools import cache
from html.parser import HTMLParser

from cubecards.build.extraction import all_messages
from cubecards.language import CONTENT, GAP, TAG, Language, Translation

messages = cache(all_messages)
_MARKED = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
_OPEN, _NEXT, _CLOSE = "⟦¦⟧"
# Names, units and the programs' own words, which no language changes.
_NAMES = r"cubecards|XGID=\S+|https?://\S+|\b[0-9a-f]{6}\b|\b(?:XGID|bgsage|PDF|CSV|JSON|Anki|Letter|mm)\b"


def po_text(translations, code="da"):
    """`translations` gives the forms for each key."""
    lines = ['msgid ""', f'msgstr "Language: {code}\\nContent-Type: text/plain; charset=utf-8\\n"']
    for (context, english), forms in translations.items():
        one, *many = (json.dumps(text, ensure_ascii=False) for text in english.split("\0"))
        forms = [json.dumps(form, ensure_ascii=False) for form in forms]
        lines += ["", *([f'msgctxt "{context}"'] if context else []), f"msgid {one}"]
        lines += [f"msgid_plural {each}" for each in many]
        lines += [f"msgstr[{at}] {form}" for at, form in enumerate(forms)] if many else [f"msgstr {forms[0]}"]
    return "\n".join([*lines, ""])


def write_language(folder, translations, settings="", code="da"):
    (folder / "content/locales").mkdir(parents=True, exist_ok=True)
    (folder / f"content/locales/{code}.po").write_text(po_text(translations, code), "utf-8")
    (folder / "cubecards.toml").write_text(f'language = "{code}"\n{settings}', "utf-8")


def marked(english):
    """Every word has an accent, and all but the shortest are a letter longer."""

    def word(found):
        if found[0][0] in "{<":
            return found[0]
        text = found[0].translate(_MARKED)
        return text + "ø" * (len(text) > 3 or (len(text) > 1 and text.isascii()))

    return re.sub(rf"{GAP.pattern}|{TAG.pattern}|[A-Za-z]+", word, english)


def pseudo_translations():
    return {key: [marked(form) for form in key[1].split("\0")] for key in messages()}


def unmarked(text):
    """The words that came from no message, and the figures that have an English decimal point."""
    text = re.sub(_NAMES, " ", text)
    words = [word for word in re.findall(r"[^\W\d_]{2,}", text) if word.isascii()]
    return words + re.findall(r"(?<![\d.])\d+\.\d+(?![\d.])", text)


def texts_of(html):
    """All that a page shows or reads aloud, but for code and what is marked as English or not for translation."""
    parser = _Texts()
    parser.feed(html)
    return [text for text in parser.texts if text.strip()]


class _Texts(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts, self._skipped = [], []

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        skip = tag in ("script", "style", "code") or given.get("translate") == "no" or given.get("lang") == "en"
        if (skip or tag in self._skipped[-1:]) and tag not in ("input", "img", "meta") and tag != "html":
            self._skipped.append(tag)
        if not (self._skipped or skip):
            self.texts += [given.get(name) or "" for name in ("aria-label", "alt", "title", "placeholder", "label")]
            self.texts += [given["content"]] if given.get("name") == "description" else []

    def handle_endtag(self, tag):
        if tag in self._skipped[-1:]:
            self._skipped.pop()

    def handle_data(self, data):
        if not self._skipped:
            self.texts.append(data)


@cache
def spelled_out():
    """Each message is its number and its gaps, which `as_messages` reads back."""
    translations = {}
    for number, key in enumerate(messages()):
        if key[0] != CONTENT:
            gaps = "".join(f"{_NEXT}{name}={{{name}}}" for name in sorted(set(GAP.findall(key[1]))))
            translations[key] = Translation((f"{_OPEN}{number}{gaps}{_CLOSE}",))
    return Language("en", translations)


def as_messages(text):
    """A list of each message's English with its gaps, which are such lists too, and of any text between them."""
    keys, pieces = (
        list(messages()),
        iter(re.findall(rf"{_OPEN}\d+|{_NEXT}\w+=|{_CLOSE}|[^{_OPEN}{_NEXT}{_CLOSE}]+", text)),
    )

    def until_mark():
        found = []
        for piece in pieces:
            if piece[0] in (_NEXT, _CLOSE):
                return found, piece
            if piece[0] == _OPEN:
                gaps, mark = {}, next(pieces)
                while mark != _CLOSE:
                    name = mark[1:-1]
                    gaps[name], mark = until_mark()
                found.append((keys[int(piece[1:])][1], gaps))
            elif piece.strip():
                found.append(piece.strip())
        return found, ""

    return until_mark()[0]

"""cubecards.toml."""

import re
from dataclasses import dataclass, field, fields, replace

from cubecards.errors import suggest
from cubecards.formats.toml import TomlTable, parse_toml
from cubecards.maths.cube import NO_HOUSE_RULES, HouseRules
from cubecards.maths.met.computed_model import Model
from cubecards.maths.score import STANDARD_LENGTH
from cubecards.project.card_size import SIZES, CardSize
from cubecards.project.cards import CARDS, card_name, card_names
from cubecards.project.languages import language_code
from cubecards.project.names import name_of

FILE = "cubecards.toml"
LOGO_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg")


@dataclass(frozen=True)
class Settings:
    title: str = "cubecards"
    language: str = "en"
    """Of all that a player sees."""
    untranslated_lessons: bool = True
    """Whether a bundled lesson is built while any of it is still English."""
    event: str = ""
    """A line for the foot of every card."""
    logo: str = ""
    """A path within the project."""
    accent: str = "#1f6b57"
    table: str = "kazaross-xg2"
    table_file: str = field(default="", repr=False)
    """Set, with `table` as its name, where the file gives the table by its path. It is not a key."""
    lengths: tuple[int, ...] = tuple(range(1, STANDARD_LENGTH + 1))
    card_size: CardSize = SIZES["poker"]
    base_url: str = ""
    """Empty, or ending in a slash."""
    currency: str = ""
    formulas: tuple[str, ...] = ("janowski", "underwood")
    """Those shown on every match page."""
    deck: tuple[str, ...] = tuple(CARDS)
    """Groups of cards, and single ones such as match-7, in the deck's order."""
    pack: str = "reference"
    """The set of reference positions. Empty if there is none."""
    house_rules: HouseRules = NO_HOUSE_RULES
    computed: Model = field(default_factory=Model)
    lines: dict[str, int] = field(default_factory=dict, compare=False, repr=False)
    """Where the file sets each key, for faults that are found later."""


def read_settings(data: bytes, cards: tuple[str, ...] = Settings.deck) -> tuple[Settings, TomlTable]:
    """The settings that are sound, and the section whose `finish` raises the faults of the rest."""
    root, default = parse_toml(data, FILE), Settings()
    size = default.card_size
    with root.at("card_size"):
        size = CardSize.named(root.text("card_size", size.name))
    language = default.language
    with root.at("language"):
        language = language_code(root.label("language") or language)
    lengths = _lengths(root) or default.lengths
    settings = Settings(
        title=root.label("title") or default.title,
        language=language,
        untranslated_lessons=root.flag("untranslated_lessons", default.untranslated_lessons),
        event=root.label("event"),
        logo=_logo(root),
        accent=_accent(root, default.accent),
        table=root.path("table") or default.table,
        lengths=lengths,
        card_size=size,
        base_url=_base_url(root),
        currency=root.label("currency"),
        formulas=_names(root, "formulas", default.formulas),
        deck=_deck(root, lengths, cards),
        pack=_pack(root),
        house_rules=_house_rules(root.section("house_rules")),
        computed=_model(root.section("computed")),
        lines={key: root.line(key) for key in root},
    )
    return settings, root


def _logo(root: TomlTable) -> str:
    path = root.path("logo")
    if path and not path.lower().endswith(LOGO_SUFFIXES):
        root.fault("logo", 'The logo must be an SVG, PNG or JPEG file in the project, such as "logo.png".')
        return ""
    return path


def _accent(root: TomlTable, default: str) -> str:
    found = re.fullmatch("#?([0-9a-f]{3}|[0-9a-f]{6})", root.label("accent", default).lower())
    if not found:
        root.fault("accent", f"'accent' must be a colour in hexadecimal, such as \"{default}\".")
        return default
    return "#" + (found[1] if len(found[1]) == 6 else "".join(2 * digit for digit in found[1]))


def _base_url(root: TomlTable) -> str:
    url = root.label("base_url")
    if url and not (len(url) <= 200 and re.fullmatch(r"(?i)https?://[\w.:-]+(/[^\s?#<>\"'\\]*)?", url)):
        root.fault("base_url", "'base_url' must be the site's address, such as \"https://example.org/cards/\".")
        return ""
    return url and url.removesuffix("/index.html").rstrip("/") + "/"


def _lengths(root: TomlTable) -> tuple[int, ...]:
    given = root.raw("lengths")
    if given is None:
        return ()
    text = " ".join(map(str, given)) if isinstance(given, list) else str(given)
    lengths: set[int] = set()
    for word in re.findall(r"[^\s,;]+", re.sub(r"\s*(-|–|\.\.)\s*", "-", text)) or [""]:
        span = re.fullmatch("([0-9]{1,2})(?:-([0-9]{1,2}))?", word)
        if not span or not 1 <= int(span[1]) <= int(span[2] or span[1]) <= STANDARD_LENGTH:
            cure = 'Write a list such as [5, 7, 11], or a range such as "1-15".'
            root.fault("lengths", f"{word!r} is not a match length from 1 to {STANDARD_LENGTH}. {cure}")
        else:
            lengths.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return tuple(sorted(lengths))


def _names(root: TomlTable, key: str, default: tuple[str, ...]) -> tuple[str, ...]:
    given = root.raw(key)
    if given is None:
        return default
    if not isinstance(given, list) or not all(isinstance(name, str) for name in given):
        root.fault(key, f"'{key}' must be a list of names in quotes, such as [\"{default[0]}\"].")
        return default
    return tuple(dict.fromkeys(name.strip().lower() for name in given))


def _deck(root: TomlTable, lengths: tuple[int, ...], cards: tuple[str, ...]) -> tuple[str, ...]:
    deck = tuple(map(card_name, _names(root, "deck", cards)))
    known = dict.fromkeys((*cards, *card_names(lengths)))
    for name in deck:
        if name not in known:
            cure = "Add its length to 'lengths'." if re.fullmatch(r"match-\d+", name) else suggest(name, known)
            root.fault("deck", f"There is no card {name!r}. {cure}")
    if not deck:
        root.fault("deck", f"The deck is empty. Choose from: {', '.join(cards)}.")
    return tuple(name for name in deck if name in known) or cards


def _pack(root: TomlTable) -> str:
    if isinstance(given := root.raw("pack"), bool):
        return Settings.pack if given else ""
    name = name_of(root.label("pack", Settings.pack).lower().removesuffix(".toml"))
    return "" if name in ("none", "false") else name


def _house_rules(section: TomlTable) -> HouseRules:
    with section.at("cube_limit"):
        return HouseRules(section.flag("beavers"), section.flag("jacoby"), section.whole("cube_limit"))
    return NO_HOUSE_RULES


def _model(section: TomlTable) -> Model:
    given = {key.name: section.number(key.name) for key in fields(Model)}
    model = Model()
    for key, value in given.items():
        if value is not None:
            with section.at(key):
                model = replace(model, **{key: float(value)})
    return model

"""Which messages the pocket deck prints, and on which face.

The deck borrows the site's grids without their captions, so it says many messages that its translator can skip.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from cubecards.errors import CubecardsError
from cubecards.language import Key, Language, speaking
from cubecards.project.cards import POCKET
from cubecards.project.project import Project

POCKET_JOB = f"cards/{POCKET}"
_FIRST, _BASE = 0xE0100, 240
"""The variation selectors. They have no width, so a label that is made of two of them moves nothing."""
_LABEL = re.compile("[\U000e0100-\U000e01ef]{2}")


@dataclass(frozen=True, eq=False)
class _Labelling(Language):
    """Starts each message with a label that tells it from every other."""

    labels: dict[Key, str] = field(default_factory=dict)

    def wording(self, key: Key, english: str, gaps: Mapping[str, object], n: int | None = None) -> str:
        label = "".join(chr(_FIRST + digit) for digit in divmod(len(self.labels), _BASE))
        return self.labels.setdefault(key, label) + super().wording(key, english, gaps, n)


def pocket_messages(project: Project, language: Language, said: set[Key]) -> dict[Key, int]:
    """Of those that its job said, in the order of reading, each with its first face. The sheet's own have 0."""
    from cubecards.render.cards.layout import lay_out
    from cubecards.render.cards.printing import card_of
    from cubecards.render.cards.style import style_for

    labelling, printed = _Labelling(**vars(language)), dict[str, int]()
    with speaking(labelling), suppress(CubecardsError):
        style = style_for(project, project.settings.card_size)
        card = card_of(project, POCKET, style)
        for number, face in enumerate(lay_out(card, style), 1):
            texts = sorted(face.texts, key=lambda text: text.y)
            for label in _LABEL.findall("".join(run.text for text in texts for line in text.lines for run in line)):
                printed.setdefault(label, number)
        for label in _LABEL.findall(card.title + card.source + card.credit):
            printed.setdefault(label, 0)
    if not printed:
        return dict.fromkeys(sorted(said), 0)
    keys = {label: key for key, label in labelling.labels.items()}
    found = {keys[label]: number for label, number in printed.items() if keys[label] in said}
    return found | dict.fromkeys(sorted(said - labelling.labels.keys()), 0)

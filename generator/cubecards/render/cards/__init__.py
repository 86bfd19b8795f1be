"""The cards. Importing this loads neither WeasyPrint nor pypdf."""

from cubecards.render.cards.jobs import card_jobs

__all__ = ["card_jobs"]

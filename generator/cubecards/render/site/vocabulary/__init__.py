"""What a page may ask of the model. docs/pages.md lists these names for users."""

from cubecards.render.site.vocabulary.course import CourseNames
from cubecards.render.site.vocabulary.cube_figures import CubeNames
from cubecards.render.site.vocabulary.equities import EquityNames
from cubecards.render.site.vocabulary.settling import SettlingNames


class Vocabulary(EquityNames, CubeNames, SettlingNames, CourseNames):
    """Each public method is a name that pages can call. Text goes in a sentence; Markup on a line of its own."""

"""One function for each question, whether the command, the API or a page asks it."""

from dataclasses import dataclass
from typing import ClassVar

from cubecards.maths.cube import NO_HOUSE_RULES, HouseRules
from cubecards.maths.met.table import EquityTable
from cubecards.maths.position import Position
from cubecards.maths.score import STANDARD_LENGTH
from cubecards.maths.settling.fracture import Scenario
from cubecards.project.project import Project


@dataclass
class Source:
    """Where a question's table, scenario and house rules come from."""

    project: Project
    asks_the_engine: ClassVar[bool] = True

    def table(self, name: str | None, reach: int = STANDARD_LENGTH) -> EquityTable:
        return self.project.table(name, reach)

    def scenario(self, name: str) -> Scenario:
        return self.project.scenario(name)

    def rules(self, position: Position | None = None) -> HouseRules:
        """What a position's ID states comes before the settings."""
        usual = self.project.settings.house_rules
        return position.rules_over(usual) if position else usual


class PageSource(Source):
    """A page reads no file by its path, and teaches the game without house rules. A build needs no engine."""

    asks_the_engine = False

    def table(self, name: str | None, reach: int = STANDARD_LENGTH) -> EquityTable:
        return self.project.table_named(name, reach)

    def scenario(self, name: str) -> Scenario:
        return self.project.scenario_named(name)

    def rules(self, position: Position | None = None) -> HouseRules:
        return position.rules_over(NO_HOUSE_RULES) if position else NO_HOUSE_RULES

"""A set's position as HTML, the same on its page, in its drill and in Anki."""

from urllib.parse import urlencode

from markupsafe import Markup

from cubecards.ask.sets import Solved
from cubecards.formats.positions.match import points_won
from cubecards.language import ENGLISH, speaking
from cubecards.maths.cube import Action
from cubecards.maths.rounding import rounded
from cubecards.maths.score import STANDARD_LENGTH
from cubecards.project.project import Project
from cubecards.render.templates import render
from cubecards.views.figures import short, with_percent_sign
from cubecards.views.position_answer import chances_headings, solved_answer, worth_heading


def set_path(name: str) -> str:
    return f"positions/{name}/index.html"


def answer_html(project: Project, solved: Solved, root: str | None) -> Markup:
    """`root` leads to the top of the site. With None there are no links."""
    calculator = calculator_address(solved)
    html = render(
        project,
        "site/position.html",
        answer=solved_answer(solved, project.table()),
        number=solved.number,
        family=solved.entry.shown_family,
        percent=with_percent_sign,
        headings=chances_headings(),
        worth_heading=worth_heading(),
        calculator=root + calculator if calculator and root is not None else "",
        position_id=solved.entry.id,
    )
    return Markup(html.strip())


@speaking(ENGLISH)
def calculator_address(solved: Solved) -> str:
    """From the top of the site. Empty where the calculator has no such question."""
    position, score = solved.position, solved.position.score
    if solved.analysis.decision.action is Action.CANNOT_DOUBLE or (score and score.trailer_needs > STANDARD_LENGTH):
        return ""
    # As the answer shows them. One more digit does not fit the calculator's field.
    chances = {name: rounded(chance, 3) for name, chance in vars(solved.analysis.chances).items()}
    # Rounded apart, two chances that made a whole could pass it.
    chances |= {name: min(chances[name], 1 - chances["wins"]) for name in ("gammon_losses", "backgammon_losses")}
    # Without its sign, 0.4 could be read as 40%.
    query: dict[str, object] = {name: f"{short(100 * chance)}%" for name, chance in chances.items()}
    query["cube"] = position.cube.value
    if score:
        length = min(max(points_won(position)[0], score.trailer_needs + score.post_crawford), STANDARD_LENGTH)
        query |= {"play": "match", "length": length, "you": length - score.mine, "opponent": length - score.theirs}
        query |= {"phase": "post"} if score.post_crawford else {}
    else:
        rules = {"jacoby": position.rules.jacoby, "beavers": position.rules.beavers}
        query |= {"play": "money", **{name: "yes" if used else "no" for name, used in rules.items()}}
    return f"tools/double/index.html?{urlencode(query)}"

"""The chouette page: one worked by hand, and a seeded spread against Python."""

from fractions import Fraction
from functools import partial
from random import Random

from playwright.sync_api import expect

from browsing import answers
from bundled import PROJECT
from cubecards.language import speaking
from cubecards.maths.cube import HouseRules
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.position import Position
from cubecards.maths.settling.chouette import Holder, Player, settle_chouette
from cubecards.maths.settling.estimates import settle_agreed, settle_estimates
from cubecards.maths.settling.last_roll import KINDS
from cubecards.maths.settling.races import settle_position
from cubecards.maths.settling.settlement import Agreed, settle_last_roll
from cubecards.views.chouette import doubt_words, holder_words, throws, unturned, who_pays
from cubecards.views.payment import throw_heading
from cubecards.views.settling import Terms
from pseudo import spelled_out
from spelled import said, spell_out

CHOUETTE = "tools/chouette/index.html"


def test_a_box_settles_three_cubes(disk):
    disk.goto(CHOUETTE)
    disk.get_by_label("In the box").fill("Bo")
    disk.get_by_role("button", name="Against the box: one more").tap()
    ann, cy, di = (disk.get_by_role("group", name=f"Player {number}", exact=True) for number in "123")
    ann.get_by_label("Name").fill("<b>Ann")
    disk.get_by_label("Settle it as").select_option("bearoff")
    disk.locator("#wins").fill("25")
    ann.get_by_label("Cube").select_option("2")
    disk.reload()
    expect(disk.locator("[data-slot=answer]")).to_have_text("Who owns <b>Ann’s cube on 2?")
    ann.get_by_label("Where it is").select_option("player")
    di.get_by_label("Where it is").select_option("dropped")
    # 25 rolls are worth 14/36: twice that for a cube on 2, and for the box's double of a centred one.
    expect(disk.locator(".accounts td")).to_have_text(["−0.78", "−0.78", "−1.00", "+2.56"])
    disk.get_by_label("The box’s partner").fill("Eve")
    disk.get_by_label("Round").select_option("whole")
    expect(disk.locator(".accounts td")).to_have_text(["−1", "−1", "−1", "+2", "+1"])
    cy.get_by_label("Name").fill("eve")
    expect(disk.locator("[data-slot=answer]")).to_contain_text("Player 2, Name: Two people are called")
    disk.get_by_role("link", name="Start afresh").tap()
    expect(disk.locator("[data-slot=answer]")).to_have_text("Give your chance of winning.")


def test_the_accounts_are_pythons(disk):
    random, rules, cases = Random(4), HouseRules(beavers=True, jacoby=True, cube_limit=4), []
    games = [
        ({"kind": "estimates", "chance": 70}, partial(settle_estimates, Outcomes(Fraction(7, 10)), rules=rules)),
        ({"kind": "gammons", "wins": 23}, partial(settle_last_roll, KINDS["gammons"], 23, rules=rules)),
        ({"kind": "agreed", "agreed": "0,35"}, partial(settle_agreed, Agreed(Fraction(35, 100)), rules=rules)),
        (
            {"kind": "race", "mine": "5,2", "theirs": "6"},
            lambda cube: settle_position(Position((5, 2), (6,), cube, rules)),
        ),
    ]
    for _ in range(60):
        cubes = [(random.choice((2, 4)), random.choice(list(Holder))) for _ in range(random.randint(1, 4))]
        players = [Player(name, *cube) for name, cube in zip("ABCDE", [(1, Holder.CENTRE), *cubes], strict=False)]
        box, side = ["Bo", "Eve"][: random.randint(1, 2)], random.choice(("box", "team"))
        (fields, settle), stake, whole = random.choice(games), random.choice(("", "0.45", "5")), random.random() < 0.5
        fields = fields | {"box": box[0], "partner": "".join(box[1:]), "players": len(players)}
        fields["stake"] = stake and f"€{stake}"
        fields |= {"roller": side, "favours": side, "rounding": "whole" if whole else "cents"}
        for number, player in enumerate(players, 1):
            fields |= {f"p{number}-{key}": getattr(player, key) for key in ("name", "cube", "holder")}
        terms = Terms(Fraction(stake) if stake else None, "€", whole)
        cases.append((fields, settle_chouette(box, players, side == "box", settle), terms))
    page = spell_out(disk, PROJECT)
    page.goto(f"{CHOUETTE}?jacoby=yes&beavers=yes&limit=4")
    for (fields, chouette, terms), shown in zip(cases, answers(page, [case[0] for case in cases]), strict=True):
        with speaking(spelled_out()):
            paid, players = who_pays(chouette, terms), len(chouette.accounts)
            # The page leads with the box's total, and ends with the method.
            lines = [paid.pop(players), *paid, *unturned(chouette), *doubt_words(chouette)]
            thrown = [throw_heading(terms), *throws(chouette, terms)]
            cubes = [said(each.player.name, holder_words(chouette, each.player)) for each in chouette.accounts]
        answer = said(shown["answer"]["text"])
        method = ["These figures are exact."] * (fields["kind"] in ("gammons", "race"))
        method += ["Each account is rounded to a whole point."] * terms.whole_points
        assert answer == [*said(*lines), *((message, {}) for message in method)], fields
        assert said(shown["throws"]["text"]) == said(*thrown), fields
        rows = shown["working"]["rows"][1:]
        assert [said(row[0])[:2] for row in rows[:players]] == cubes, fields
        for column in list(zip(*rows, strict=True))[1:]:
            assert sum(Fraction(figure.replace("−", "-")) for figure in column) == 0, fields

    # A cube on 1 is centred, so under the Jacoby rule a miss loses no gammon: (9 − 27) ÷ 36.
    [shown] = answers(page, [{"kind": "backgame", "wins": 9, "players": 1, "roller": "team", "rounding": "cents"}])
    assert shown["working"]["rows"][1][1] == "−0.50"

"""The chouette page: one worked by hand, and a seeded spread against Python."""

from fractions import Fraction
from functools import partial
from random import Random

from playwright.sync_api import expect

from browsing import answers
from cubecards.maths.cube import HouseRules
from cubecards.maths.position import Position
from cubecards.maths.settling.chouette import Holder, Player, settle_chouette
from cubecards.maths.settling.estimates import settle_agreed
from cubecards.maths.settling.last_roll import KINDS
from cubecards.maths.settling.races import settle_position
from cubecards.maths.settling.settlement import Agreed, settle_last_roll
from cubecards.views.chouette import throws, who_pays
from cubecards.views.settling import Terms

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


def test_the_accounts_are_pythons(open_site, club_site):
    random, rules, cases = Random(4), HouseRules(beavers=True, jacoby=True, cube_limit=4), []
    games = [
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
        fields = fields | {"box": box[0], "partner": "".join(box[1:]), "players": len(players), "stake": stake}
        fields |= {"roller": side, "favours": side, "rounding": "whole" if whole else "cents"}
        for number, player in enumerate(players, 1):
            fields |= {f"p{number}-{key}": getattr(player, key) for key in ("name", "cube", "holder")}
        terms = Terms(Fraction(stake) if stake else None, "€", whole)
        cases.append((fields, settle_chouette(box, players, side == "box", settle), terms))
    page = open_site(f"{club_site.as_uri()}/")
    page.goto(CHOUETTE)
    for (fields, chouette, terms), shown in zip(cases, answers(page, [case[0] for case in cases]), strict=True):
        assert [line for line in who_pays(chouette, terms) if line not in shown["answer"]["text"]] == [], fields
        assert shown["throws"]["text"].partition("dice.")[2] == "".join(throws(chouette, terms)[1:]), fields
        for column in list(zip(*shown["working"]["rows"][1:], strict=True))[1:]:
            assert sum(Fraction(figure.replace("−", "-")) for figure in column) == 0, fields

    # A cube on 1 is centred, so under the Jacoby rule a miss loses no gammon: (9 − 27) ÷ 36.
    [shown] = answers(page, [{"kind": "backgame", "wins": 9, "players": 1, "roller": "team", "rounding": "cents"}])
    assert shown["working"]["rows"][1][1] == "−0.50"

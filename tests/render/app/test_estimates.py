"""The drill of estimates."""

import json
import re
from math import fsum

from playwright.sync_api import expect

from drilling import KEY, MISSED, answers_stored, press, progress, questions_of, seen, start


def estimate(page, *figures):
    script = (
        "(figures) => document.querySelectorAll('.estimate input').forEach((box, n) => { box.value = figures[n]; })"
    )
    page.evaluate(script, [str(figure) for figure in figures])


def test_no_constant_answer_scores_over_55_percent(built_site):
    drill = questions_of(built_site, "estimates")

    def share(board, choice):
        own, others = board["marking"], list(board.get("scores", {}).values()) or [board["marking"]]
        return ((own[1 + choice] < 20) + 2 * sum(each[1 + choice] < 20 for each in others) / len(others)) / 3

    for only in ("", *drill["subjects"]):
        asked = [each for each in drill["questions"] if not only or only in each["subjects"]]
        for weights in ([each["weight"] for each in asked], [1] * len(asked)):
            for choice in range(4):
                # The action alone, however good the figures beside it.
                right = fsum(w * share(each["estimate"], choice) for each, w in zip(asked, weights, strict=True))
                assert right / fsum(weights) <= 0.55, (only, choice)


def test_its_positions_are_small_and_load_for_no_other_drill(built_site, kept):
    assert (built_site / "assets/figures/drills/estimates.js").stat().st_size <= 150_000
    questions = questions_of(built_site, "estimates")["questions"]
    assert len({each["key"] for each in questions if "card" not in each["estimate"]}) >= 200
    start(kept["disk"], "drill=decision")
    assert not kept["disk"].locator("script[src*=estimates]").count()


def test_it_shows_the_error_and_whether_it_changed_the_decision(built_site, kept):
    page, drill = kept["disk"], questions_of(built_site, "estimates")
    # A plain double and take, where the count agrees.
    question = next(
        each
        for each in drill["questions"]
        if "holding" in each["subjects"]
        and "card" not in each["estimate"]
        and 735 < each["estimate"]["chances"][0] < 760
        if each["estimate"]["marking"][0] == 1 and each["estimate"]["chances"][1] < 40
    )
    key, (wins, won, lost) = f"estimates:{question['key']}", (c / 10 for c in question["estimate"]["chances"])
    start(page, "drill=estimates", progress({key: MISSED, "equity:2-4": MISSED}))
    for figures, fault in [
        (("", 1, 1), "all three"),
        ((0.7, 0, 0), "percentage"),
        ((60, 70, 0), "include"),
        ((90, 5, 20), "more gammons"),
    ]:
        estimate(page, *figures)
        press(page, "Double, take")
        assert fault in seen(page, "#reply-fault") and not seen(page, "#marking")
    estimate(page, f"{wins - 0.5:.1f}%".replace(".", ","), won, lost)
    press(page, "Double, take")
    assert re.search(
        r"(?s)Right.*−0\.5\s+0\.0\s+0\.0.*did not change.*Compare no\. (9|1[012]) ", seen(page, "#marking")
    )
    expect(page.locator("#marking .errors")).to_be_in_viewport(ratio=0.98)
    press(page, "Undo")
    assert answers_stored(page)[key] == MISSED
    estimate(page, f"{wins + 10:.1f}", won, lost)
    press(page, "Double, take")
    assert re.search(r"(?s)over 5 points out.*\+10\.0.*says double, pass on your figures", seen(page, "#marking"))
    stored = answers_stored(page)
    assert (stored[key]["wrong"], stored[key]["off"]["wins"], stored["equity:2-4"]) == (2, 10, MISSED)

    start(page, "drill=estimates", None)
    estimate(page, wins, won, lost)
    press(page, "Double, take")
    assert answers_stored(page)[key]["off"]["wins"] == 10, "an answer from memory leaves the lean alone"


def test_the_lean_is_by_family_and_outlasts_damage(built_site, kept):
    page, questions = kept["disk"], questions_of(built_site, "estimates")["questions"]

    def tallies(family, *errors):
        keys = [f"estimates:{each['key']}" for each in questions if family in each["subjects"]]
        offs = [{"wins": wins, "gammons": -1, "at": 5} for wins in errors]
        return {key: MISSED | {"off": off} for key, off in zip(keys, offs, strict=False)}

    stored = tallies("blitz", 2, 4, 6) | tallies("holding", -3, -3, -3, "x") | tallies("primes", 9)
    start(page, "drill=estimates", progress(stored))
    lean = seen(page, "#map")
    assert "Blitz: you overrate your wins by 4 points." in lean
    assert "Holding game: you underrate your wins by 3 points." in lean
    assert "prime: you" not in lean and re.search(r"Blitz\s+3\s+\+4\.0\s+−1\.0", lean)
    assert "4.3 points out" in lean
    assert json.loads(page.evaluate(f"localStorage['{KEY}']"))["version"] == 1


def test_the_pack_is_asked_at_other_scores_and_marked_by_its_map(built_site, kept):
    page, drill = kept["disk"], questions_of(built_site, "estimates")
    boards = {each["estimate"]["card"]["number"]: each["estimate"] for each in drill["questions"][:36]}
    assert {drill["choices"][right][1] for right, *_ in boards[11]["scores"].values()} == {"Double, pass"}
    start(page, "drill=estimates&only=pack")
    scores = set()
    for _ in range(8):
        at = re.search(
            r"You need (\d), opponent (\d)", page.evaluate("document.querySelector('#position').textContent")
        )
        press(page, "Show")
        board = boards[int(re.search(r"This is no\. (\d+)", seen(page, "#marking"))[1])]
        right = (board["scores"][f"{at[1]}-{at[2]}"] if at else board["marking"])[0]
        assert f"It is {drill['choices'][right][1].lower()}." in seen(page, "#marking")
        scores.add(at and at[0])
        press(page, "Next")
    assert len(scores) > 2

"""The other tests use Chromium. This one checks that the scripts run in a second engine."""

from firefox import firefox

ENTER = "\ue007"


def test_the_finder_a_calculator_and_a_drill(host, tmp_path):
    with firefox(tmp_path) as browser:
        browser.goto(f"{host.url}index.html?length=7&you=4&opponent=4")
        browser.click("[data-steps=opponent][value='1']")
        browser.wait_for("form.finder", "40.1%")

        browser.goto(f"{host.url}tools/settle/index.html?wins=25&cube=16&owner=me")
        browser.wait_for("main", "12.44")
        browser.type("#stake", "9")
        browser.wait_for("main", "112.00")

        browser.goto(f"{host.url}drills/index.html?drill=rolls")
        browser.wait_for(".question", "?")
        browser.type(".question input", f"0{ENTER}")
        browser.wait_for(".question", "Next")

"""The settlement calculator, in a language that marks its words and has a decimal comma."""

from browsing import answers
from pseudo import texts_of, unmarked

RACE = "XGID=--A--A-------------a------:0:0:1:{}:0:0:2:0:10"
CASES = [
    {"kind": "estimates", "chance": "", "stake": "2,5"},
    {"chance": "72,5", "gammon_wins": "14,5", "stake": ""},
    {"kind": "lastshot", "wins": 13, "off": ""},
    {"off": 13},
    {"kind": "gammons", "wins": 2, "beavers": "yes", "rolls": "21"},
    {"kind": "backgame", "rolls": ""},
    {"kind": "position", "from": "pips", "my_pips": 100, "their_pips": 110},
    {"from": "checkers", "mine": "9,8,6(13)", "theirs": "6,5,5,4,4,4,3", "owner": "me"},
    {"mine": "x", "theirs": "1(16)"},
    *({"from": "id", "id": RACE.format(turn)} for turn in ("52", "D", "B", "R")),
    *({"id": typed} for typed in ("?", "–", RACE.format("00").replace(":0:0:2:0:", ":9:0:0:7:"))),
    {"id": "XGID=-aa-BBD-B---dC---b-e--b-B-:1:1:1:00:2:4:0:7:10"},
    {"id": "XGID=--A--A-------------a------:0:0:1:00:2:4:0:7:10"},
]


def test_every_answer_is_in_the_language_and_takes_a_decimal_comma(chromium, pseudo_site):
    with chromium.new_page() as page:
        page.goto(f"{pseudo_site.as_uri()}/tools/settle/index.html")
        for case in CASES:
            answers(page, [case])
            assert unmarked(" ".join(texts_of(page.inner_html("form.app")))) == [], case
        # 2.50 × (27 − 9) ÷ 36, with no turn of the cube.
        money = {"kind": "bearoff", "wins": 27, "cube": 1, "owner": "opponent", "stake": "2,5"}
        assert " 1,25." in answers(page, [money])[0]["answer"]["text"]

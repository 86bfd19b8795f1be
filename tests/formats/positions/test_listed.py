from random import Random

import pytest

from cubecards.formats.positions import read_position
from cubecards.formats.positions.listed import read_listed
from cubecards.maths.cube import Decision
from cubecards.maths.cube.outcomes import Outcomes
from machine import ROOT

SAMPLES = ROOT.parent / "shared/samples/xg-text"
RACE, ITS_GNUBG_ID = "--A--A-------------a------:0:0:1:00:0:0:0:0:10", "IAAAiAAAAAAAAA:cAkAAAAAAAAE"
COPIED = """\
XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:7:10

X:Ann   O:Bob
 |                  |BAR|                  |

Analisado em 4-ply
Jogador:    70,10% (G:20,00% B:1,00%)
Adversário: 29,90% (G:5,50% B:0,25%)

Sem cubo: Não dobrar=+0,555, Dobrar=+1,100

Com cubo:
       Não dobrar:     +0,800 (-0,050)
       Dobrar/Aceitar: +0,850
       Dobrar/Passar:  +1,000 (+0,150)

eXtreme Gammon Version: 2.10, MET: Kazaross XG2
"""


def analysis(text):
    (listed,), warnings = read_listed(text, "a.txt")
    assert warnings == []
    return listed.analysis


@pytest.mark.parametrize(
    "line",
    [
        f"XGID={RACE}",
        f'3,"XGID={RACE}",a race',
        f"See {RACE}, from Tuesday.",
        f"xgid = {RACE.replace(':', ' : ')}",
        f"https://example.org/?id=XGID%3D{RACE.replace(':', '%3A')}&x=1",
        f"GNUbg ID: {ITS_GNUBG_ID}",
        ITS_GNUBG_ID.replace(":", " "),
        " GNU Backgammon  Position ID: IAAAiAAAAAAAAA\n      Match ID   : cAkAAAAAAAAE",
    ],
)
def test_an_id_is_found_among_other_text(line):
    listed, warnings = read_listed(f"Game 1\nAn XGID, from 12:30:45\n{line}\n{'-' * 26}\n{RACE} {RACE}", "a.txt")
    assert ([(each.line, each.position) for each in listed[:1]], warnings) == ([(3, read_position(RACE))], [])
    assert len(listed) == 3


@pytest.mark.parametrize(
    "line", [f"XGID={RACE[:20]}", RACE[:-3], RACE[:28], RACE[1:], ITS_GNUBG_ID[:-1], "IAAAiAAAAAAAAA"]
)
def test_a_damaged_id_is_named_and_the_others_are_read(line):
    listed, warnings = read_listed(f"{RACE}\n{line}\n{ITS_GNUBG_ID}\n", "a.txt")
    assert ([each.line for each in listed], [warning.line for warning in warnings]) == ([1, 3], [2])


def test_analysis_is_read_by_its_shape():
    found = analysis(COPIED)
    assert found.chances == Outcomes(0.701, 0.2, 0.055, 0.01, 0.0025)
    assert (found.decision, found.judged_by) == (Decision(0.8, 0.85, 1), "eXtreme Gammon, 4-ply")
    assert analysis(COPIED.replace("Kazaross XG2", "Woolsey")).judged_by == "eXtreme Gammon, 4-ply, Woolsey"


def test_a_rollout_gives_its_first_chances_and_its_error():
    again = "Dobrar/Aceitar\nJogador: 71,00% (G:20,00% B:1,00%)\nAdversário: 29,00% (G:5,50% B:0,25%)\nSem cubo"
    found = analysis(
        COPIED.replace("4-ply", "Rollout\nNão dobrar")
        .replace("Sem cubo", again)
        .replace("eXtreme", "Confiança: ± 0,0196 (+0,780..+0,820)\neXtreme")
    )
    assert (found.chances.wins, found.judged_by) == (0.701, "eXtreme Gammon, Rollout")
    assert found.standard_error == pytest.approx(0.01)


def test_the_second_equity_is_the_beaver_where_that_is_right():
    text = COPIED.replace(":0:7:10", ":2:0:10").replace("+0,800 (-0,050)", "+0,100").replace("+0,850", "-0,400")
    assert analysis(text.replace("+0,150", "+0,900")).decision == Decision(0.1, -0.2, 1, -0.4)


def test_a_checker_play_loses_its_dice_and_its_analysis_and_says_so():
    (listed,), (warning,) = read_listed(COPIED.replace(":00:", ":21:"), "a.txt")
    assert (listed.position.dice, listed.analysis) == (None, None)
    assert "cube decision before the roll" in warning.message


def test_names_inside_the_id_get_the_other_way_to_copy():
    listed, (warning,) = read_listed(COPIED.replace("-E-C-", "-E-Ann Smith-"), "a.txt")
    assert (listed, "Ctrl+Shift+C" in warning.message) == ([], True)


def test_analysis_that_lost_its_id_is_not_given_to_the_position_before():
    text = f"XGID={RACE}\n\neXtreme Gammon Version: 2.10\n{COPIED.partition(chr(10))[2]}"
    assert read_listed(text, "a.txt")[0][0].analysis is None


def test_cut_text_gives_the_right_figures_or_none():
    right, random = analysis(COPIED), Random(1)
    for _ in range(400):
        at = random.randrange(len(COPIED))
        listed, _ = read_listed(COPIED[:at] + COPIED[at + random.choice([9, 30, 1000]) :], "a.txt")
        for found in filter(None, (each.analysis for each in listed)):
            assert (found.decision, found.chances) == (right.decision, right.chances)


@pytest.mark.skipif(not SAMPLES.exists(), reason="The real samples are not here.")
@pytest.mark.parametrize(
    ("name", "wins", "no_double", "taken"),
    [
        ("double-take-fr", 0.6138, 0.58, 0.689),
        ("double-take-ja", 0.6138, 0.58, 0.689),
        ("no-double-en", 0.544, 0.337, 0.215),
        ("redouble-take-de", 0.6621, 0.797, 0.852),
    ],
)
def test_real_text_in_four_languages(name, wins, no_double, taken):
    found = analysis((SAMPLES / f"{name}.txt").read_text(encoding="utf-8"))
    assert (found.chances.wins, found.decision) == (wins, Decision(no_double, taken, 1))
    assert found.judged_by == "eXtreme Gammon, XG Roller++"

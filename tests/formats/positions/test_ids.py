import contextlib
import random
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cubecards.errors import CubecardsError
from cubecards.formats.positions import read_position, write_xgid
from cubecards.maths.cube import Cube, HouseRules, Owner
from cubecards.maths.dice import ALL_ROLLS, Roll
from cubecards.maths.position import Offer, Position, Seat
from cubecards.maths.score import Score
from gnubg_id import write_gnubg_id
from machine import gnubg

XGID = "XGID=--A--A-------------a------:0:0:1:00:0:0:0:0:10"
GNUBG = "IAAAiAAAAAAAAA:cAkAAAAAAAAE"
PARADOX = Position((5, 2), (6,), seat=Seat.BOTTOM)
OPENING = (24,) * 2 + (13,) * 5 + (8,) * 3 + (6,) * 5


def changed(**fields):
    names = ["board", "cube", "owner", "turn", "dice", "bottom", "top", "rules", "length", "limit"]
    return "XGID=" + ":".join(map(str, (dict(zip(names, XGID[5:].split(":"), strict=True)) | fields).values()))


def test_the_opening_position():
    position = read_position(changed(board="-b----E-C---eE---c-e----B-"))
    assert position.mine == position.theirs == OPENING
    assert write_gnubg_id(position).startswith("4HPwATDgc/ABMA:")


def test_nothing_flips_when_top_is_on_roll():
    position = read_position(changed(cube=1, owner=-1, turn=-1, dice="25", bottom=1, top=4, length=7))
    assert position == Position(
        (6,), (5, 2), Cube(2, Owner.ME), score=Score(3, 6), length=7, dice=Roll(5, 2), seat=Seat.TOP
    )


def test_a_one_away_score_without_the_flag_is_post_crawford():
    assert read_position(changed(bottom=4, length=5)).score == Score(1, 5, post_crawford=True)
    assert read_position(changed(bottom=4, length=5, rules=1)).score == Score(1, 5)
    assert read_position(changed(length=1, rules=1)).score == Score(1, 1)


def test_house_rules_come_from_the_id_where_it_has_them():
    club = HouseRules(beavers=True, jacoby=True, cube_limit=16)
    assert read_position(changed(rules=1, limit=3)).rules_over(club) == HouseRules(False, True, 8)
    assert read_position(changed(rules=2)).rules_over(club) == HouseRules(True, False, 16)
    assert read_position(GNUBG).rules_over(club) == HouseRules(True, False, 16)
    assert read_position(changed(length=5)).rules_over(club) == HouseRules()
    assert read_position(changed(cube=10, owner=1)).rules.cube_limit == 1024


@pytest.mark.parametrize(
    "text",
    [
        XGID[5:],
        changed(bottom=12, top=7),
        f"\ufeff  {XGID}\r\n\r\nX:Player 1   O:Player 2\r\n +13-14-15-16-17-18------19-20-21-22-23-24-+",
        f"Look at this: “{XGID}”, what is it worth?",
        f"{XGID} X:Player 1 O:Player 2",
        XGID.replace("XGID=", "xgid = ").replace(":", " : "),
        XGID.replace("A--A", "A-- A").replace("=", ": "),
        f"{XGID}\u200b\n{XGID}",
        GNUBG,
        f" {GNUBG.replace(':', ' : ')} \n +12-11-10--9--8--7-------6--5--4--3--2--1-+",
        GNUBG.replace(":", " "),
        f"GNUbg ID: {GNUBG}",
        f"GNUBGID={GNUBG}.",
        ":".join(GNUBG.split(":")[::-1]),
        " GNU Backgammon  Position ID: IAAAiAAAAAAAAA\n                 Match ID   : cAkAAAAAAAAE\n +13-14-+",
    ],
)
def test_an_id_is_found_however_it_is_pasted(text):
    assert read_position(text) == PARADOX


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "not a position ID"),
        ("hello there", "not a position ID"),
        ("x" * 100_001, "characters long"),
        (XGID[:-3], "9 fields.*cube limit"),
        (XGID + ":1", "11 fields"),
        (XGID.replace("--", "—"), "long dashes"),
        (f"{XGID}\n{changed(cube=1)}", "2 different"),
        (changed(board="-" * 25), "25 characters"),
        (changed(board="-Z" + "-" * 24), "holds 'Z'"),
        (changed(board="-P" + "-" * 22 + "a-"), "bottom player 16 checkers"),
        (changed(board="A" + "-" * 23 + "a-"), "wrong bar"),
        (changed(cube="x"), r"\(cube\) is 'x'"),
        (changed(cube=99), r"\(cube\)"),
        (changed(owner=2), r"\(cube owner\)"),
        (changed(turn=0), r"\(turn\)"),
        (changed(dice="70"), r"\(dice\)"),
        (changed(dice=""), r"\(dice\) is empty"),
        (changed(top=-1), "top's score"),
        (changed(rules=4), r"\(rules\)"),
        (changed(rules=2, length=5), r"\(rules\)"),
        (changed(limit=""), r"\(cube limit\)"),
        (changed(bottom=5, length=5), "already over"),
        (changed(rules=1, length=5), "nobody is 1-away"),
        (changed(cube=1, owner=1, bottom=4, rules=1, length=5), "Crawford game"),
        (changed(cube=3, owner=1, limit=2), "above the limit"),
        (GNUBG[:14], "Match ID is missing"),
        (GNUBG[:-1], "Match ID has 11"),
        (GNUBG[1:], "Position ID has 13"),
        (GNUBG.replace("i", "!"), "Position ID holds '!'"),
        ("//8AAAAAAAAAAA:cAkAAAAAAAAE", "more than 15"),
        ("IAAAiAAAAAAAAA:YAkAAAAAAAAE", "cube owner field"),
        ("IAAAiAAAAAAAAA:cAoAAAAAAAAE", "is over"),
        ("IAAAiAAAAAAAAA:cIkDAAAAAAAE", "dice field"),
    ],
    ids=lambda value: value[:60],
)
def test_a_bad_id_is_refused_with_the_reason(text, reason):
    with pytest.raises(CubecardsError, match=reason):
        read_position(text)


def test_all_bad_fields_are_named_together():
    with pytest.raises(CubecardsError) as refusal:
        read_position(changed(board="-", turn=3, dice="9"))
    assert len(refusal.value.faults) == 3


def random_position(chance):
    points = chance.sample(range(1, 25), 12)
    mine = chance.choices([*points[:6], 25], k=chance.randint(1, 15))
    theirs = chance.choices([*(25 - point for point in points[6:]), 25], k=chance.randint(1, 15))
    length = chance.choice([None, None, 3, 7, 25])
    score = length and Score(chance.randint(1, length), chance.randint(1, length))
    if score and score.crawford and chance.random() < 0.5:
        score = replace(score, post_crawford=True)
    turned = not (score and score.crawford) and chance.random() < 0.6
    return Position(
        mine,
        theirs,
        Cube(2 ** chance.randint(1, 4), chance.choice([Owner.ME, Owner.OPPONENT])) if turned else Cube(),
        HouseRules(jacoby=not length and chance.random() < 0.5),
        score,
        length,
        dice=chance.choice([None, chance.choice(ALL_ROLLS)]),
        seat=chance.choice(list(Seat)),
    )


def test_positions_survive_a_round_trip_through_gnubg():
    chance = random.Random(3)
    positions = [random_position(chance) for _ in range(60)]
    commands = [f"set xgid {write_xgid(position)}" for position in positions]
    commands += [f"set gnubgid {write_gnubg_id(position)}" for position in positions]
    printed = gnubg(
        "set player 0 human",
        "set automatic roll off",
        *(line for command in commands for line in (command, "show version", "show board")),
    )
    boards = re.findall(
        r"(?s)(?:GNU Backgammon [\d.]+ (?:(?!Position ID).)*)(Position ID: \S+\s+Match ID +: \S+)", printed
    )
    assert list(map(read_position, boards[-len(commands) :])) == 2 * positions


def test_both_ids_read_back_what_they_write():
    chance = random.Random(4)
    for _ in range(300):
        position = random_position(chance)
        assert read_position(write_xgid(position)) == read_position(write_gnubg_id(position)) == position
    for offer in Offer:
        position = replace(PARADOX, offer=offer, rules=HouseRules(True, True, 64), seat=Seat.TOP)
        assert read_position(write_xgid(position)) == position


@given(st.text())
def test_any_text_is_read_or_refused(text):
    for prefix in ("", "XGID=", "Position ID: ", "GNUbg ID: "):
        with contextlib.suppress(CubecardsError):
            assert isinstance(read_position(prefix + text), Position)


@pytest.mark.parametrize("write", [write_xgid, write_gnubg_id])
def test_a_damaged_id_is_refused_or_is_a_position_that_reads_back(write):
    chance, read = random.Random(8), 0
    for _ in range(1500):
        text = list(write(random_position(chance)))
        for _ in range(chance.randint(1, 2)):
            text[chance.randrange(len(text))] = chance.choice([*"-:0123456789ABDRPacp+/ \n²٣", "", "-1"])
        try:
            position = read_position("".join(text))
        except CubecardsError:
            continue
        read += 1
        assert read_position(write(position)) == position
    assert read > 50

"""Matches that GNU Backgammon plays against itself and exports, with its own account of each position."""

import re

from cubecards.formats.positions import read_position
from cubecards.maths.cube import Owner
from machine import gnubg

_STEP = re.compile(r"Position ID: (\S+)\s+Match ID *: (\S+)(?:(?!Position ID).)*?\n\* (Ann|Bob) (\w+)", re.DOTALL)
_REPLIES = {"accepts": "take", "rejects": "pass", "doubles": "beaver"}


def played(folder, length, seed, games=1, noise=0.3):
    """The .mat file's text, and the cube decisions in it. A length of 0 is a money session of so many games."""
    folder.mkdir()
    commands = [
        "set confirm default yes",
        "set display off",
        f"set seed {seed}",
        "set beavers 3",
        "set sound enable off",
        "set jacoby off",
    ]
    for player, name in enumerate(("Ann", "Bob")):
        settings = ("gnubg", f"name {name}", "chequerplay evaluation plies 0", "cubedecision evaluation plies 0")
        commands += [f"set player {player} {setting}" for setting in settings]
    commands += [f"set player 0 cubedecision evaluation noise {noise}", "set export moves number 1"]
    commands += ["set defaultnames Ann Bob"]
    if length:
        commands += [f"new match {length}"]
    else:
        commands += ["set automatic game off", "new session", *["new game"] * (games - 1)]
    gnubg(*commands, f'export match mat "{folder}/played.mat"', f'export match text "{folder}/game.txt"')
    decisions = [each for file in sorted(folder.glob("game*.txt")) for each in _decisions(file.read_text())]
    return (folder / "played.mat").read_text(), decisions


def _decisions(game):
    found, offered = [], False
    for board, match, name, verb in _STEP.findall(game)[1:]:
        if verb in ("moves", "cannot", "doubles") and not offered:
            position = read_position(f"{board}:{match}")
            score, cube = position.score, position.cube
            dead = cube.owner is Owner.OPPONENT or (score and (score.crawford or score.mine <= cube.value))
            if verb == "doubles" or not dead:
                found.append([name, position.mine, position.theirs, cube, score, verb == "doubles", None])
        elif verb in _REPLIES and found[-1][-1] is None:
            found[-1][-1] = _REPLIES[verb]
        offered = verb == "doubles" or (offered and verb not in ("moves", "cannot"))
    return [tuple(each) for each in found]


def decisions_read(games):
    """In the same form, from our reader's games."""
    return [
        (
            game.names[turn.side],
            at.mine,
            at.theirs,
            at.cube,
            at.score,
            turn.doubled,
            "beaver" if turn.beavered else turn.reply,
        )
        for game in games
        for turn in game.turns
        for at in [turn.position]
    ]

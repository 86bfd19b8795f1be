"""Positions from GNU Backgammon's games against itself, with its 2-ply judgement of each.

Run: python benchmarks/self_play.py SEED GAMES > positions.json
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any
from zlib import crc32

Record = dict[str, Any]
"""One position, as `gnubg_games.py` describes it."""

KINDS = ("cubes", "races", "gammon_races")
SEEDS, GAMES = range(1, 7), 150

_PLAYER = Path(__file__).with_name("gnubg_games.py")
_KEPT = Path(__file__).parents[1] / ".cache" / "self-play"


def played(seeds: Iterable[int] = SEEDS, games: int = GAMES) -> dict[str, list[Record]]:
    """Each kind of position, from so many games for each seed. Games are played once, and kept in .cache."""
    # GNU Backgammon mostly waits on its own timers, so every seed can run at once.
    with ThreadPoolExecutor(8) as pool:
        batches = list(pool.map(lambda seed: _batch(seed, games), seeds))
    return {kind: [record for batch in batches for record in batch[kind]] for kind in KINDS}


def _batch(seed: int, games: int) -> Any:
    kept = _KEPT / f"{seed}-{games}-{crc32(_PLAYER.read_bytes()):08x}.json"
    if not kept.exists():
        gnubg = shutil.which("gnubg", path=os.pathsep.join([os.environ["PATH"], "/usr/games"]))
        if not gnubg:
            raise SystemExit("GNU Backgammon is not installed. 'make test' installs it, or says how to.")
        with tempfile.TemporaryDirectory() as home:
            found = Path(home, "found.json")
            run = subprocess.run(
                [gnubg, "--tty", "--quiet", "--no-rc", "--python", _PLAYER],
                env={**os.environ, "HOME": home, "SELF_PLAY": json.dumps([seed, games, str(found)])},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                text=True,
            )
            if not found.exists():
                raise SystemExit(f"GNU Backgammon played no games. It needs its Python support.\n{run.stderr}")
            _KEPT.mkdir(parents=True, exist_ok=True)
            shutil.move(found, kept)
    return json.loads(kept.read_text())


if __name__ == "__main__":
    json.dump(played([int(sys.argv[1])], int(sys.argv[2])), sys.stdout)

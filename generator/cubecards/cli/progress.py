"""A progress bar for a wait that may turn out to be long."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

_DELAY, _TICK = 0.5, 0.1
_WIDTH, _BLOCK = 24, 4


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with how much is done, and out of how much. Until it is called, the bar only moves.

    It is drawn on standard error if that is a terminal, after half a second, and is wiped at the end.
    """
    share: float | None = None
    over = threading.Event()

    def report(done: int, total: int) -> None:
        nonlocal share
        share = min(done / total, 1) if total else None

    def draw() -> None:
        if over.wait(_DELAY):
            return
        for tick in count():
            line = f"{label} {_bar(share, tick)}"
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
            if over.wait(_TICK):
                break
        # Two more, for the ^C that a terminal echoes.
        print(f"\r{' ' * (len(line) + 2)}\r", end="", file=sys.stderr, flush=True)

    if not sys.stderr.isatty():
        yield report
        return
    painter = threading.Thread(target=draw, daemon=True)
    painter.start()
    try:
        yield report
    finally:
        over.set()
        painter.join()


def _bar(share: float | None, tick: int) -> str:
    if share is None:
        return f"[{'-' * (tick % (_WIDTH - _BLOCK + 1)) + '#' * _BLOCK:-<{_WIDTH}}]     "
    return f"[{'#' * int(share * _WIDTH):-<{_WIDTH}}] {share:4.0%}"

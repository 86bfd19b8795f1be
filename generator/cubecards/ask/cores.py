"""Many questions of one kind, shared among the machine's cores."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any, TypeVar

from cubecards import engine
from cubecards.engine import Progress
from cubecards.errors import CubecardsError

Question = TypeVar("Question")
Answer = TypeVar("Answer")

_MOST_WORKERS = 61
"""Windows can wait on no more."""
_work: list[Callable[[Any], Any]] = []


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def on_cores(
    work: Callable[[Question], Answer], questions: Sequence[Question], workers: int, progress: Progress
) -> list[Answer]:
    """The answers in order, the same for any number of workers. `work` is pickled once for each."""
    answers: list[Answer] = []
    with _answering(work, questions, min(workers, len(questions), _MOST_WORKERS)) as coming:
        for answer in coming:
            answers.append(answer)
            progress(len(answers), len(questions))
    return answers


@contextmanager
def _answering(
    work: Callable[[Question], Answer], questions: Sequence[Question], workers: int
) -> Iterator[Iterator[Answer]]:
    if workers < 2:
        with engine.one_thread():
            yield map(work, questions)
        return
    # Not forked: the progress bar and the engine have threads of their own.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start, (work,))
    others = multiprocessing.active_children()
    try:
        with _interrupts_held():
            coming = [pool.submit(_answer, question) for question in questions]
        # Not `pool.map`: it cancels from this thread, and Python 3.11's pool then prints a traceback on Ctrl+C.
        yield (each.result() for each in coming)
    except BrokenProcessPool:
        raise CubecardsError("A worker was stopped, perhaps for want of memory. Try again with --jobs 1.") from None
    except KeyboardInterrupt:
        pool.shutdown(wait=False, cancel_futures=True)
        for worker in set(multiprocessing.active_children()) - set(others):
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers inherit this, so that Ctrl+C while they start prints no traceback."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(work: Callable[[Any], Any]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    _work.append(work)


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _answer(question: object) -> Any:
    with engine.one_thread():
        return _work[0](question)

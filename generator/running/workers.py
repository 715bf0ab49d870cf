"""Spreading work over cores, and stopping all of it at once."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from typing import TypeVar

from generator.running.tex import Typesetter

Progress = Callable[[str, int, int], None]
"""Called with what is being done, how much of it is done, and how much there is."""

Item = TypeVar("Item")
Result = TypeVar("Result")
WORTH_PROCESSES = 8


def silent(task: str, done: int, total: int) -> None:
    """The progress report of those who want none."""


@contextmanager
def python_workers(jobs: int, items: int) -> Iterator[Executor]:
    is_parallel = jobs > 1 and items >= WORTH_PROCESSES
    executor = ProcessPoolExecutor(min(jobs, items, 60), initializer=_worker) if is_parallel else ThreadPoolExecutor(1)
    try:
        executor.submit(int)  # the first task forks every worker, which must happen before any thread starts
        yield executor
    finally:
        executor.shutdown(cancel_futures=True)


def _worker() -> None:
    # Ctrl-C reaches every process of the terminal; the parent alone acts on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    gc.freeze()
    gc.set_threshold(2000, 50, 100)  # traces are many small cycles that die young


def _end_with_parent() -> None:
    """A worker whose parent is killed would wait for ever, and keep the output folder locked."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def with_tex(
    work: Callable[[Typesetter, Item], Result],
    items: Sequence[Item],
    jobs: int,
    sheets: int,
    progress: Progress,
) -> list[Result]:
    """Threads of this process start every TeX run, so the first failure or Ctrl-C can end them all."""
    done = iter(range(1, sheets + 1))
    progress("Typesetting", 0, sheets)
    typesetter = Typesetter(lambda: progress("Typesetting", next(done, sheets), sheets))
    with ThreadPoolExecutor(jobs) as threads:
        try:
            futures = [threads.submit(work, typesetter, item) for item in items]
            for future in as_completed(futures):
                future.result()
            return [future.result() for future in futures]
        finally:
            typesetter.stop()
            threads.shutdown(cancel_futures=True)

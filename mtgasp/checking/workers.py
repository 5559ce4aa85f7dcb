"""Deals boards out to several processes, and gives their results back in order.

The processes are started afresh, not forked, and end as soon as their standard input closes: so they go with their
parent however it ends, even while the solver is grounding.
"""

from __future__ import annotations

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, suppress
from typing import IO, Any, TypeVar, cast

from mtgasp.errors import InternalError, MtgaspError, as_expected
from mtgasp.interpreter import tune_allocator, tune_interpreter
from mtgasp.processes import start_worker
from mtgasp.watchdog import watched

Item = TypeVar("Item")
Result = TypeVar("Result")
FEWEST = 16  # items that are worth a process


def in_parallel(
    work: Callable[[Item], Result], items: Sequence[Item], jobs: int, megabytes: int = 0
) -> Generator[Result, None, None]:
    """`work` must be picklable. Closing the generator stops the processes. Each may use `megabytes` (0: any)."""
    jobs = min(jobs, len(items) // FEWEST)
    if jobs < 2:
        yield from map(work, items)
        return
    with ExitStack() as stack:
        workers = []
        for _ in range(jobs):
            worker = stack.enter_context(start_worker(__name__, ignore_interrupts=True))
            stack.callback(worker.kill)
            workers.append(worker)
        for number, worker in enumerate(workers):
            _send((work, items[number::jobs], megabytes), cast(IO[bytes], worker.stdin))
        for number in range(len(items)):
            try:
                result = pickle.load(cast(IO[bytes], workers[number % jobs].stdout))
            except (EOFError, pickle.UnpicklingError):
                raise InternalError("a process of the check stopped without an answer") from None
            if isinstance(result, MtgaspError):
                raise result
            yield result


def serve() -> None:
    def reply(result: object) -> None:
        _send(result, sys.stdout.buffer)

    def follow() -> None:
        os.read(0, 1)
        os._exit(0)

    tune_interpreter()
    tune_allocator()
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    with suppress(EOFError, pickle.UnpicklingError):
        work, items, megabytes = pickle.load(sys.stdin.buffer)
        threading.Thread(target=follow, daemon=True).start()
        with watched(0, megabytes, reply):
            try:
                for item in items:
                    reply(work(item))
            except Exception as fault:
                reply(as_expected(fault))


def _send(value: Any, pipe: IO[bytes]) -> None:
    with suppress(OSError):  # the reader has gone, which is noticed elsewhere
        pipe.write(pickle.dumps(value))
        pipe.flush()

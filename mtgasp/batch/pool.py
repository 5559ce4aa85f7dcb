"""Runs jobs in worker processes, and gives back the replies in order.

A worker answers many jobs. It is a process of its own, started afresh and not forked, because ending it is the only way
to stop a solver that has passed a limit; the next job then starts a new one.
"""

from __future__ import annotations

import pickle
import subprocess
import threading
from collections.abc import Generator, Iterable
from contextlib import suppress
from queue import Queue, SimpleQueue

from mtgasp.batch.jobs import Job, Reply, failed
from mtgasp.errors import InternalError, LimitError, as_expected
from mtgasp.processes import start_worker

_READ_AHEAD = 16  # jobs for each worker


class _Worker:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def run(self, job: Job) -> Reply:
        reply = self._try(job)
        if reply is None:
            return failed(InternalError("the solver stopped without an answer"), job.request.line, job.identifier)
        return reply

    def _try(self, job: Job) -> Reply | None:
        is_fresh = self._process is None
        if self._process is None:
            self._process = start_worker("mtgasp.batch.worker")
        jobs, replies = self._process.stdin, self._process.stdout
        assert jobs is not None and replies is not None
        reply: Reply | None
        try:
            pickle.dump(job, jobs)
            jobs.flush()
            reply, is_last = pickle.load(replies)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            reply, is_last = None, True
        if is_last:
            self.stop()
        # Memory that earlier jobs left behind must not count against this one.
        if is_last and not is_fresh and reply and reply.status == LimitError.status and "--max-memory" in reply.text:
            return self._try(job)
        return reply

    def stop(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            process.kill()
            process.wait()
            for pipe in (process.stdin, process.stdout):
                with suppress(OSError):
                    if pipe is not None:
                        pipe.close()


def run_jobs(jobs: Iterable[Job | Reply], workers: int) -> Generator[Reply, None, None]:
    """Yield each job's reply as soon as it and all before it are ready. A `Reply` among the jobs keeps its place."""
    waiting: SimpleQueue[tuple[Job, SimpleQueue[Reply]] | None] = SimpleQueue()
    in_order: Queue[SimpleQueue[Reply] | Exception | None] = Queue(workers * _READ_AHEAD)
    pool = [_Worker() for _ in range(workers)]
    closed = threading.Event()

    def feed() -> None:
        try:
            for job in jobs:
                slot: SimpleQueue[Reply] = SimpleQueue()
                in_order.put(slot)
                if isinstance(job, Reply):
                    slot.put(job)
                else:
                    waiting.put((job, slot))
            in_order.put(None)
        except Exception as fault:
            in_order.put(fault)

    def work(worker: _Worker) -> None:
        while (task := waiting.get()) and not closed.is_set():
            job, slot = task
            try:
                slot.put(worker.run(job))
            except Exception as fault:
                slot.put(failed(as_expected(fault), job.request.line, job.identifier))

    threading.Thread(target=feed, daemon=True).start()
    for worker in pool:
        threading.Thread(target=work, args=(worker,), daemon=True).start()
    try:
        while (slot := in_order.get()) is not None:
            if isinstance(slot, Exception):
                raise slot
            yield slot.get()
    finally:
        closed.set()
        for worker in pool:
            waiting.put(None)
            worker.stop()

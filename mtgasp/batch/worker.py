"""A worker: reads pickled jobs from its pool on standard input, and writes a pickled reply to each."""

from __future__ import annotations

import os
import pickle
import sys
import threading
from collections.abc import Callable
from queue import SimpleQueue

from mtgasp.asking import status_of
from mtgasp.batch.jobs import Job, Reply, answered, failed
from mtgasp.batch.requests import Request
from mtgasp.cli.options import time_and_memory
from mtgasp.errors import as_expected
from mtgasp.interpreter import tune_allocator, tune_interpreter
from mtgasp.watchdog import interruptible, watched


def serve() -> None:
    tune_interpreter()
    tune_allocator()
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    jobs: SimpleQueue[Job] = SimpleQueue()

    def listen() -> None:
        try:
            while True:
                jobs.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)  # the pool has finished or been killed: stop, even in the middle of a question

    def send(reply: Reply, is_last: bool) -> None:
        try:
            pickle.dump((reply, is_last), replies)
            replies.flush()
        except OSError:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    with interruptible():
        while True:
            send(_answer(jobs.get(), send), False)


def _answer(job: Job, send: Callable[[Reply, bool], None]) -> Reply:
    line, identifier = job.request.line, job.identifier
    try:
        request = Request(job.request, job.options)
        with watched(*time_and_memory(request.options), lambda error: send(failed(error, line, identifier), True)):
            answer = request.answer()
        return answered(answer, status_of(answer, request.options["strict"]), identifier)
    except Exception as fault:
        if os.environ.get("MTGASP_DEBUG"):
            sys.excepthook(type(fault), fault, fault.__traceback__)
        return failed(as_expected(fault), line, identifier)

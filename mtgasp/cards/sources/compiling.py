"""Compiling many cards, on every core."""

from __future__ import annotations

import multiprocessing
import os
import signal
from collections.abc import Iterator, Sequence
from typing import Any

from mtgasp.cards.compiler import compile_card
from mtgasp.cards.model import Card
from mtgasp.cards.sources.progress import Progress, silent

_CARDS_A_PROCESS = 1000
_BATCH = 100


def compile_cards(
    sources: Sequence[dict[str, Any]], progress: Progress = silent, jobs: int | None = None
) -> Iterator[Card]:
    """Yield the compiled cards, in order."""
    jobs = min(jobs or os.cpu_count() or 1, len(sources) // _CARDS_A_PROCESS)
    with progress("Compiling", len(sources)) as advance:
        for card in _in_parallel(sources, jobs) if jobs > 1 else map(compile_card, sources):
            advance(1)
            yield card


def _in_parallel(sources: Sequence[dict[str, Any]], jobs: int) -> Iterator[Card]:
    with multiprocessing.get_context("spawn").Pool(jobs, _leave_interrupts_to_the_parent) as pool:
        yield from pool.imap(compile_card, sources, _BATCH)


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)

"""Settings for a process that mtgasp has to itself. The Python API leaves its caller's alone."""

from __future__ import annotations

import atexit
import gc
import sys
from contextlib import suppress

_M_MXFAST = 1


def tune_allocator() -> None:
    """Turn off glibc's fast bins, which it sweeps again after each grounding. That pays when there are many."""
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).mallopt(_M_MXFAST, 0)


def tune_interpreter() -> None:
    sys.set_int_max_str_digits(0)  # counts of tokens and of orderings are exact
    gc.set_threshold(500_000)  # a search makes very many small tuples, and few cycles
    atexit.register(gc.freeze)  # or Python would sweep them all once more as it exits

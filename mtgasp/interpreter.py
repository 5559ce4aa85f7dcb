"""Settings for a process that mtgasp has to itself. The Python API leaves its caller's alone."""

from __future__ import annotations

import atexit
import gc
import sys


def tune_interpreter() -> None:
    sys.set_int_max_str_digits(0)  # counts of tokens and of orderings are exact
    gc.set_threshold(500_000)  # a search makes very many small tuples, and few cycles
    atexit.register(gc.freeze)  # or Python would sweep them all once more as it exits

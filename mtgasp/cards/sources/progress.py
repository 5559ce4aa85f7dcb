"""How long jobs report their progress."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import TypeAlias

Progress: TypeAlias = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]
"""Takes a stage's name and size, and gives a function to call with each amount done."""


def silent(stage: str, size: int) -> AbstractContextManager[Callable[[int], None]]:
    return nullcontext(lambda done: None)

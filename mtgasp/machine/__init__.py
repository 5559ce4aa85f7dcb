"""Runs the encodings one step at a time."""

from __future__ import annotations

from mtgasp.machine.engine import Engine
from mtgasp.machine.state import State
from mtgasp.machine.walk import Visit, Walk, walk

__all__ = ["Engine", "State", "Visit", "Walk", "walk"]

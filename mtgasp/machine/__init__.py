"""Runs the encodings one step at a time."""

from mtgasp.machine.state import State

__all__ = ["State"]

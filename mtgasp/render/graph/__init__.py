"""Draws a decision graph, in the format that a file name's ending asks for."""

from __future__ import annotations

from collections.abc import Callable

from mtgasp.render.graph.model import Arrow, Box, Graph
from mtgasp.render.graph.svg import svg
from mtgasp.render.graph.text import dot, markdown, mermaid

__all__ = ["WRITERS", "Arrow", "Box", "Graph"]

WRITERS: dict[str, Callable[[Graph], str]] = {
    ".svg": svg,
    ".dot": dot,
    ".gv": dot,
    ".mmd": mermaid,
    ".mermaid": mermaid,
    ".md": markdown,
}

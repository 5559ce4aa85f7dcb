"""Reads a step's answer set: its plain outputs, and the event graph of encodings/replacement/graph.lp."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from mtgasp.solver.symbols import Codec, Symbol
from mtgasp.terms import Term, order


class EventGraph:
    """Nodes and labels are small numbers. There may be very many, so they become terms only on request."""

    def __init__(self, codec: Codec, symbols: Sequence[Symbol]) -> None:
        self._codec = codec
        self.options: dict[int, list[tuple[int, int, int]]] = defaultdict(list)  # label, weight, next node
        self.outputs: dict[int, list[Term]] = defaultdict(list)
        self.root: int | None = None
        numbers: dict[Symbol, int] = {}
        parts: dict[int, list[tuple[int, int]]] = defaultdict(list)
        plain = []
        for symbol in symbols:
            name = symbol.name
            if name == "graph_option":
                node, label, weight, target = [numbers.setdefault(s, len(numbers)) for s in symbol.arguments]
                self.options[node].append((label, weight, target))
            elif name == "graph_part":
                node, place, target = [numbers.setdefault(s, len(numbers)) for s in symbol.arguments]
                parts[node].append((place, target))
            elif name == "graph_output":
                source, output = symbol.arguments
                self.outputs[numbers.setdefault(source, len(numbers))].append(codec.read(output))
            else:
                plain.append(codec.read(symbol))
        self._symbols = list(numbers)
        self._terms: dict[int, Any] = {}
        self.plain: list[Term] = sorted(plain, key=order)
        for outputs in self.outputs.values():
            outputs.sort(key=order)
        places = sorted({place for entries in parts.values() for place, _ in entries}, key=lambda n: order(self.term(n)))
        rank = {place: i for i, place in enumerate(places)}
        self.parts = {node: tuple(n for _, n in sorted(found, key=lambda e: rank[e[0]])) for node, found in parts.items()}
        self.root = numbers.get(codec.constant("events"))

    def term(self, number: int) -> Any:
        if number not in self._terms:
            self._terms[number] = self._codec.read(self._symbols[number])
        return self._terms[number]

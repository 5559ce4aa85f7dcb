"""The text answer to `could-produce`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from mtgasp.render.style import Style

MOST_REASONS = 8


def render(answer: dict[str, Any], style: Style) -> str:
    permanents = answer["permanents"]
    if len(permanents) == 1:
        return "\n".join(_lines(permanents[0], 1, style, f" {style.rules('106.7')}"))
    lines: list[str] = []
    for entry, count in tallied(entry for entry in permanents if entry["types"] or len(entry["reasons"]) > 1):
        lines += _lines(entry, count, style, "")
    if not lines:
        return f"No permanent could produce mana. {style.rules('106.7')}"
    others = "Other permanents could produce none. " if any(not entry["types"] for entry in permanents) else ""
    return "\n".join([*lines, style.dim(others) + style.rules("106.7")])


def tallied(entries: Iterable[dict[str, Any]]) -> list[tuple[dict[str, Any], int]]:
    """Merge equal entries."""
    found: dict[str, tuple[dict[str, Any], int]] = {}
    for entry in entries:
        key = repr(entry)
        found[key] = (entry, found.get(key, (entry, 0))[1] + 1)
    return list(found.values())


def title(entry: dict[str, Any], count: int, style: Style) -> str:
    name = entry["card"] if count == 1 else f"{count} {entry['card']}"
    return f"{style.text(entry['controller'])}: {style.bold(name)}"


def explanation(entry: dict[str, Any], style: Style, indent: str = "  ") -> Iterator[str]:
    """Yield an entry's reasons and, under --explain, all of them and its near misses."""
    reasons = entry["reasons"] if "near_misses" in entry else entry["reasons"][:MOST_REASONS]
    for reason in reasons:
        yield f"{indent}{style.text(reason['reason'])} {style.rules(reason['rule'])}"
    if hidden := len(entry["reasons"]) - len(reasons):
        yield style.dim(f"{indent}and {hidden} more: see --explain")
    for miss in entry.get("near_misses", ()):
        yield style.dim(f"{indent}{miss['effect']} does not apply: {miss['reason']}")


def _lines(entry: dict[str, Any], count: int, style: Style, rule: str) -> list[str]:
    types = style.text(" ".join(f"{{{kind}}}" for kind in entry["types"])) or "no mana"
    return [f"{title(entry, count, style)} could produce {types}{rule}", *explanation(entry, style)]

"""The text answer to `mana`."""

from __future__ import annotations

from typing import Any

from mtgasp.pools import write_pool
from mtgasp.render.style import Style, listed, plural

LONGEST_WRITTEN = 6


def render(answer: dict[str, Any], style: Style) -> str:
    player = style.text(answer["player"])
    if answer["unbounded"]:
        lines = [f"{player} can make {style.bold('any amount of mana')}, by repeating this loop: {style.rules('732.2')}"]
        lines += [style.text(f"  {step['card']}, ability {step['ability']}") for step in answer["loop"]]
    elif not answer["most"]:
        lines = [f"{player} can make no mana."]
    else:
        pools = f"{'more than ' if answer['truncated'] else ''}{plural(len(answer['pools']), 'maximal pool')}"
        lines = [f"{player} can make at most {style.bold(format(answer['most'], ','))} mana, in {pools}:"]
        lines += [f"  {style.text(_family(family))}" for family in answer["summary"]]
        if answer["summary_truncated"]:
            lines.append(style.dim("  ... --json lists the pools"))
    if answer["effects"]:
        lines.append(f"{style.text('Mana is changed or added by ' + listed(answer['effects']))} {style.rules('106.12')}")
    return "\n".join(lines)


def _family(family: list[dict[str, Any]]) -> str:
    fixed = {part["types"][0].lower(): part["count"] for part in family if len(part["types"]) == 1}
    if max(fixed.values(), default=0) > LONGEST_WRITTEN:
        parts = [f"{count:,} {{{kind.upper()}}}" for kind, count in fixed.items()]
    else:
        parts = [write_pool(fixed)] if fixed else []
    return " + ".join(parts + [f"{part['count']:,} {_choice(part['types'])}" for part in family if len(part["types"]) > 1])


def _choice(types: list[str]) -> str:
    if len(types) == 6 or types == list("WUBRG"):
        return "of any type" if len(types) == 6 else "of any colour"
    return f"of {'either ' if len(types) == 2 else ''}{listed((f'{{{kind}}}' for kind in types), 'or')}"

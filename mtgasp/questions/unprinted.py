"""The state that a board can give and an outcome's board does not print, in words, for `show`."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from mtgasp.core.terms import MODE_AGAIN, Frame, Term, functor, order
from mtgasp.machine import State
from mtgasp.machine.kinds import kinds, marked
from mtgasp.wording.naming import Names
from mtgasp.wording.tables.layers import STATE
from mtgasp.wording.tables.machine import bare_value


def unprinted(state: State, names: Names) -> dict[Term | None, list[str]]:
    """Return sentences by the object that they are about. Those about players and the game are under None."""
    keyed = marked("key", "own_key") - marked("printed", "moment", "immaterial") - {"seat", "starting_lore"}
    rows: list[Any] = [fact if isinstance(fact, tuple) else (fact,) for fact in state.facts]
    rows += [(*key, amount) for key, amount in state.quantities.items() if isinstance(key, tuple)]
    found: dict[Term | None, list[str]] = defaultdict(list)
    for name, *arguments in sorted(rows, key=order):
        holder = arguments[0] if arguments and functor(arguments[0]) == "o" else None
        if (words := STATE.get(name)) is not None:
            text = _filled(words, arguments, names) if isinstance(words, str) else words(names, *arguments)
            found[holder] += filter(None, [text])
        elif name == "stacked":
            found[None] += _announced(arguments[1], names)
        elif name in keyed and (holder or name not in marked("told")):
            meaning = re.sub(r"\bN\b", f"{{{len(arguments) - 1}}}", kinds()[name].meaning)
            text = _filled(meaning, arguments, names)
            found[holder].append(f"this turn, {text}" if kinds()[name].span == "turn" else text)
    return found


def _filled(template: str, arguments: list[Term], names: Names) -> str:
    return template.format(*(bare_value(names, at) if f"{{{i}}}" in template else "" for i, at in enumerate(arguments)))


def _announced(frame: Frame, names: Names) -> Iterator[str]:
    """Yield what was announced for a spell or ability on the stack, besides its targets."""
    yield from (f"{names.of(frame)} on the stack has X = {names.describe(x)}" for x in frame.values("x"))
    if modes := sorted(str(mode % MODE_AGAIN) for mode in frame.values("mode") if isinstance(mode, int)):
        yield f"{names.of(frame)} on the stack has the mode{'s' * (len(modes) > 1)} {' and '.join(modes)}"

"""Words for `show`: the layers, and the state that an outcome's board does not print."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from mtgasp.cards.describe import describe_as
from mtgasp.cards.model import COLOR_NAMES
from mtgasp.core.terms import Term, Text, functor
from mtgasp.wording.phrases import ability_words

if TYPE_CHECKING:
    from mtgasp.wording.naming import Names

# For each layer as the encodings name it: its name in the rulebook, and its rule.
LAYERS = {
    "1": ("1a", "613.2a"),
    "1b": ("1b", "613.2b"),
    "2": ("2", "613.1b"),
    "3": ("3", "613.1c"),
    "4": ("4", "613.1d"),
    "5": ("5", "613.1e"),
    "6": ("6", "613.1f"),
    "6z": ("6", "113.11"),
    "7a": ("7a", "613.4a"),
    "7b": ("7b", "613.4b"),
    "7c": ("7c", "613.4c"),
    "7d": ("7d", "613.4d"),
}


def type_line(traits: Iterable[Term]) -> str:
    """Word an object's size, colours and types: `4/4 white Creature — Angel`."""
    listed: list[Any] = list(traits)

    def values(kind: str) -> list[Any]:
        return [trait[1] for trait in listed if functor(trait) == kind]

    sizes = [f"{trait[1]:,}/{trait[2]:,}" for trait in listed if functor(trait) == "size"]
    colors = "-".join(word for color, word in COLOR_NAMES.items() if color in values("color"))
    types = sorted(values("type"), key=lambda kind: (kind == "creature", kind))
    subtypes = [kind.value for kind in values("subtype") if isinstance(kind, Text)]
    subtypes += ["(every creature type)"] * ("every_creature_type" in listed)
    words = [*sizes, colors, *(kind.capitalize() for kind in (*values("supertype"), *types))]
    return " — ".join(filter(None, (" ".join(filter(None, words)), " ".join(subtypes))))


def modification_words(modification: Term, chosen: Mapping[str, Term], names: Names) -> str:
    """Word one part of an effect, with what was chosen in place of "the chosen"."""

    def filled(term: Any) -> Any:
        if functor(term) == "has_chosen":
            return chosen.get(term[1], term)
        return (term[0], *map(filled, term[1:])) if isinstance(term, tuple) else term

    if functor(modification) == "control" and "controller" in chosen:
        return f"is controlled by {names.of(chosen['controller'])}"
    if modification == ("set_colors", "none"):
        return "is colourless"
    return describe_as(filled(modification), "modification")


def _cast_with(names: Names, thing: Term, detail: Term) -> str:
    if functor(detail) in ("cast", "by", "face_down", "manifested", "spent", "x"):
        return ""
    if isinstance(detail, tuple) and detail[0] == "from":
        return "" if detail[1] == "hand" else f"{names.of(thing)} was cast from the {detail[1]}"
    return f"{names.of(thing)} was cast {names.describe(detail)}"


def _earlier(names: Names, event: Term, times: int) -> str:
    match event:
        case ("cast", player, spell):
            text = f"{names.of(player)} cast {names.of(spell)}"
        case ("moved", creature, _, "battlefield", "graveyard"):
            text = f"{names.of(creature)} died"
        case ("targeted", *_):
            return ""  # the stack shows it
        case _:
            text = names.describe(event)
    return f"this turn, {text}" + f" ({times:,} times)" * (times > 1)


PHRASES: dict[str, str | Callable[..., str]] = {
    "waited_for/1": "depends on {0}, so it waits for that effect, whatever the timestamps",
    "in_loop_with/1": "in a dependency loop with {0}, so the timestamps decide",
    "outlasts/1": "{0} has removed this ability, but its effect had already begun to apply",
    "sets_land_type/0": "it loses the abilities of its text, and has the mana ability of that land type",
    "ability_removed/1": "{0} removed the ability first",
    "condition_fails/1": lambda names, condition: f"it is not so that {ability_words(condition, names)}",
}
# For a kind of state, in place of its declared meaning. The arguments are those of its fact.
STATE: dict[str, str | Callable[..., str]] = {
    "sick": "new to its controller",
    "commander": "{0} is a commander",
    "label": 'its id is "{1}"',
    "attacking": "attacking {1}",
    "blocking": "blocking {1}",
    "blocked": "blocked",
    "chosen": lambda names, thing, value: names.describe(("lasting_fact", ("chosen", thing, value))),
    "cast_with": _cast_with,
    "linked": "it exiled {1}",
    "exiled_until": "{0} is in exile until {1} leaves the battlefield",
    "earlier": _earlier,
    "activations": "activations of a limited ability this turn: {2}",
    "lands_played": "lands that {0} has played this turn: {1}",
    "loyalty_activations": "loyalty abilities activated this turn: {1}",
    "triggered_this_turn": "its ability that triggers once each turn has triggered",
    "exhausted": "its ability that can be activated only once has been",
}

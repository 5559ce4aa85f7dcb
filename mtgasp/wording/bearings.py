"""A line that is not modelled, and how it could bear on an answer, by the topic that the rules found at stake."""

from __future__ import annotations

from mtgasp.answers import Unmodelled
from mtgasp.cards import Card
from mtgasp.cards.describe.gaps import fault
from mtgasp.core.terms import Term, functor

CHANGED = {
    "power": "a power or toughness that this answer depends on or prints",
    "growth": "a size or keyword that this answer depends on or prints",
    "types": "a card type that this answer depends on or prints",
    "subtypes": "a subtype or name that this answer depends on or prints",
    "colors": "a colour that this answer depends on or prints",
    **dict.fromkeys(("keywords", "keyword"), "a keyword that this answer depends on"),
    "mana_value": "a mana value that this answer depends on",
    "own_mana": "what mana a permanent here could add",
    **dict.fromkeys(("mana_ability", "tap_ability", "ability_count"), "which abilities there are to activate"),
    **dict.fromkeys(("production", "extra_mana"), "the mana that is produced here"),
    "untapping": "what can be untapped for more mana",
    "pool": "what becomes of unspent mana",
    **dict.fromkeys(("cost", "own_cost"), "what a spell here costs"),
    "other_cost": "the costs that a spell here can be cast for",
    "ability_cost": "what an ability here costs",
    "spending": "what mana can be spent on here",
    "paying": "what can be used to pay a cost here",
    **dict.fromkeys(("casting", "own_casting", "splicing"), "whether or how a spell here can be cast"),
    "permission": "from where a card can be cast or played",
    "land_play": "whether a land can be played",
    "special_action": "a special action that is taken here",
    **dict.fromkeys(("activation", "activator", "sickness"), "whether an ability here can be activated"),
    "targeting": "what can be targeted here",
    "damage": "damage that is dealt here",
    "life": "life that is gained or lost here",
    "draw": "a draw that happens here",
    "counters": "counters that are put on or removed here",
    "tokens": "tokens that are created here",
    "entering": "how something enters the battlefield here",
    "leaving": "a zone change that happens here",
    "tapping": "tapping or untapping that happens here",
    "winning": "whether a player wins or loses, or the legend rule",
    "state": "the state-based actions that are checked here",
    "attachment": "what can be attached to what",
    "attack": "the attack that is made here",
    "must_attack": "whether a creature has to attack in a combat that is passed over",
    "block": "which blocks are legal",
    "must_block": "whether a creature has to block",
    "assignment": "how combat damage is assigned",
    "turn": "what happens as steps and turns pass",
    "instructions": "how an instruction here is carried out",
    "triggering": "whether or how often an ability triggers",
}
OCCASIONS = {
    "enters": "a permanent's entering",
    "leaves": "a permanent's leaving the battlefield",
    "moves": "a card's changing zones",
    "mills": "a card's leaving a library",
    "cast": "a spell's being cast, or a land's being played",
    "attacks": "an attack",
    "blocks": "a block",
    "unblocked": "an attacker's going unblocked",
    "damage": "damage",
    "life": "a gain or loss of life",
    "draw": "a draw",
    "counters": "a change of counters",
    "tap": "tapping or untapping",
    "target": "something's becoming a target",
    "activate": "an activation",
    "transforms": "a transformation",
    "begins": "the beginning of a step",
    "special_action": "a special action",
    "effect": "an effect",
}
OTHERS = {
    "anything": "too little of it is understood to rule out that it changes any answer",
    "resolution": "its effect comes up here, and was left out",
    "activated": "it may be the ability that is activated here",
    "chapter": "it may be a chapter that a lore counter reaches here",
    "evaluated": "this answer needs a value or a condition that it gives",
    "stated": "it may be what asks for a choice that an action states",
    "board": "it may account for something that the board states",
}


def bearing(topic: Term) -> str:
    match topic:
        case ("when", "state"):
            return "it could trigger on the state of the game, whenever a player gets priority"
        case ("when", kind):
            return f"it could trigger on {OCCASIONS[str(functor(kind))]}, which happens here"
    name = str(functor(topic))
    return f"it could change {CHANGED[name]}" if name in CHANGED else OTHERS.get(name, OTHERS["anything"])


def unmodelled_line(card: Card, number: int, line: int) -> Unmodelled:
    face = card.faces[number - 1]
    entry: Unmodelled = {"card": card.name, "ability": f"line {line} of its text", "face": number, "line": line}
    entry["reason"] = next((fault(each) for each in face.lines if each.number == line), "it is not modelled")
    if len(card.faces) > 1:
        entry["face_name"] = face.name
    if text := dict(enumerate(face.oracle_text.split("\n"), 1)).get(line):
        entry["text"] = text
    return entry

"""Cards that come back from a graveyard, and the Auras that bring them (CR 400.7, 303.4)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    CARD,
    EACH,
    PRONOUN,
    SUBJECT,
    TARGET,
    Terms,
    all_of,
    any_of,
    contains,
    find,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term, chain, functor

_GRAVEYARD: Term = ("in", "graveyard")

# Going there.


@rule("trigger", "<watched> is put into <graveyard_owner> graveyard", weight=2)
def _permanent_put_into(objects: Term, owner: Term) -> Term | None:
    return ("dies", all_of(objects, owner)) if zone_of(objects) == "battlefield" else None


@rule("happening", "dies or is put into <:exile|the command zone>")
def _dies_or_leaves_for(zone: str) -> Term:
    return ("or", ("dies", SUBJECT), ("moves", SUBJECT, "battlefield", "exile" if zone == "exile" else "command"))


@rule("happening", "(is|are) put into <graveyard_owner> graveyard from anywhere other than the battlefield")
def _from_elsewhere(owner: Term) -> Term:
    origins = ("hand", "library", "stack", "exile", "command")
    return any_of(*(("moves", all_of(SUBJECT, owner), origin, "graveyard") for origin in origins))


@rule("trigger", "<trigger>, or <trigger>", weight=4)
def _listed_triggers(first: Term, second: Term) -> Term:
    return any_of(first, second)


# Telling which ones.

phrases(
    "put_there",
    {
        "from the battlefield": ("arrives", "itself", "battlefield", "graveyard"),
        "from anywhere": ("moves", "itself", "anywhere", "graveyard"),
    },
)


@rule("kind", "<kind> that was put there <put_there> this turn")
@rule("kinds", "<kinds> that were put there <put_there> this turn")
def _put_there(kind: Term, event: Term) -> Term | None:
    return all_of(kind, ("such_that_this_turn", event)) if zone_of(kind) == "graveyard" else None


@rule("qualifier", "<@> put into (a graveyard|graveyards) this way")
def _destroyed_this_way(at: int) -> Term:
    return all_of(_GRAVEYARD, (PRONOUN, at, "destroyed cards", "anything"))


@rule("handled", "all <@> cards they exiled this way")
def _their_exiled_cards(at: int) -> Term:
    return all_of(("in", "exile"), (PRONOUN, at, "exiled cards", "anything"), ("owned_by", ACTOR))


@rule("object", "<@> that card from <zone>")
def _that_card_from(at: int, zone: Term) -> Term | None:
    """CR 400.7j: the card is found only if the move that was spoken of took it there."""
    card = ("followed", (PRONOUN, at, "that", CARD))
    return all_of(zone, card) if zone_of(zone) == "graveyard" else None


@rule("fact", "<object> entered from <graveyard_owner> graveyard")
def _entered_from(thing: Term, owner: Term) -> Term:
    return ("this_turn", ("moves", all_of(thing, owner), "graveyard", "battlefield"))


# Coming back.


@rule("action", "(return[s]|put[s]) (to|onto) the battlefield [<manner+>] <handled>", weight=2)
def _objects_last(manners: Terms | None, objects: Term) -> Term | None:
    controllers = [manner[1] for manner in manners or () if isinstance(manner, tuple) and manner[0] == "under"]
    entry = all_of(*(manner for manner in manners or () if functor(manner) != "under"), empty="plain")
    return None if controllers[1:] else ("put_onto_battlefield", objects, next(iter(controllers), ACTOR), entry)


# CR 303.4a: an Aura that enchants a card, and then the permanent that it makes of that card.

phrases("qualifier", {"put onto the battlefield with ~": "brought_by_source"})


@rule("modification", "lose[s] <quoted> and gain[s] <quoted>")
def _trades_keyword(old: Term, new: Term) -> Term | None:
    return chain("and", [("lose", old), ("grant", new)]) if functor(old) == functor(new) == "keyword" else None


@rule("object", "enchanted <type_word> card")
def _enchanted_card(_: Term) -> Term:
    return "attached_to_source"


@rule("action", "put[s] <handled> on the bottom of (your|their|its owner's) library in a random order")
def _bottom_at_random(cards: Term) -> Term:
    return ("move", cards, "library_bottom_random")


@rule("sentence", "for each <done_this_way>, <@> <sentence>", weight=2)
def _for_each_done(things: Term, at: int, effect: Term) -> Term | None:
    speaks_of_each = any(pronoun[2] == "its" for pronoun in find(effect, PRONOUN))
    return (EACH, at, things, effect) if speaks_of_each and not contains(effect, TARGET) else None

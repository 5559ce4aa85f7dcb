"""Things that players do which triggers watch for, and what cards recall of a casting, a crew or the last turn."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import ACTOR, SUBJECT, all_of, any_of, contains, zone_of
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term

phrases(
    "doing",
    {
        "investigate[s]": ("performs_action", ACTOR, "investigation"),
        "roll[s] (a die|one or more dice)": ("performs_action", ACTOR, "rolling"),
        "give[s] a gift": ("performs_action", ACTOR, "giving"),
        "shuffles their library": ("performs_action", ACTOR, "shuffling"),
    },
)
phrases("action", {"investigate[s] an additional time": ("investigate", ACTOR, 1)})
phrases("verb", {"mill[s]": "milled"})
phrases("happening", {"becomes plotted": ("undergoes", SUBJECT, "plotting")})


@rule("trigger", "one or more <kinds> are milled")
def _are_milled(cards: Term) -> Term | None:
    return None if zone_of(cards) else ("one_or_more", ("milled", "anything", cards))


@rule("effect", "<object> becomes plotted")
def _becomes_plotted(card: Term) -> Term:
    """CR 702.170c."""
    return ("become_plotted", card)


@rule("action", "turn[s] <objects> face down")
def _turn_face_down(permanents: Term) -> Term | None:
    is_permanent = permanents == "self" or zone_of(permanents) == "battlefield"
    return ("turn_face_down", permanents) if is_permanent else None


@rule("fact", "you controlled (a|an) <kind> as you cast ~")
def _controlled_then(kind: Term) -> Term | None:
    if zone_of(kind) != "battlefield" or contains(kind, "x"):
        return None
    return ("compares", ("at_casting", ("count", all_of(kind, ("controlled_by", "you")))), "ge", 1)


@rule("fact", "you revealed (a|an) <type_word> card or controlled (a|an) <kind> as you cast ~")
def _revealed_or_controlled(_: Term, kind: Term) -> Term | None:
    """CR 607.2j: revealing is the spell's own optional cost."""
    controlled = _controlled_then(kind)
    return controlled and any_of(("cast_with", "additional"), controlled)


@rule("qualifier", "that (crewed|saddled) (it|~) this turn")
def _crewed() -> Term:
    """CR 702.122c, 702.171c."""
    return "crewed_source"


@rule("feature", "base power and toughness <number> / <number>")
def _base_size(power: int, toughness: int) -> Term:
    return all_of(("where", "base_power", "eq", power), ("where", "base_toughness", "eq", toughness))


phrases(
    "fact",
    {
        "you lost life last turn": ("last_turn", ("loses_life", "you")),
        "an opponent lost life last turn": ("last_turn", ("loses_life", "opponent")),
    },
)


@rule("rule", "you can't choose (a|an) <kind> as ~ 's target as you cast it")
def _not_as_target(kind: Term) -> Term:
    return ("cast_only_at", ("non", kind))


@rule("cost_part", "behold (a|an) <type_word> and exile it")
def _behold_and_exile(quality: Term) -> Term:
    """CR 701.4a."""
    held = all_of(("in", "hand"), ("owned_by", "you"), "other", quality)
    return ("exile", 1, any_of(held, all_of(("in", "battlefield"), ("controlled_by", "you"), quality)))

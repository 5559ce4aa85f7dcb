"""What an instruction gives later text to refer to: "that token", "those creatures", "the life lost this way".

Remembering costs a step of play, so an instruction is wrapped in a marker that keeps only what is referred to.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from mtgasp.cards.grammar.finishing.mentions import UNCLEAR, Mention, sort_of
from mtgasp.cards.grammar.parser.build import BATTLEFIELD, CARD, CREATURE, Compound, all_of, find, rewrite, seq, zone_of
from mtgasp.core.terms import Term, functor, unchain

KEEP = "?keep"
"""`(KEEP, name, before, effect, after)`: the instructions around the effect that give the name its value."""

TOKENS = all_of(BATTLEFIELD, "token")
_RESULT: Term = ("ref", "result")
_WITH_AN_AMOUNT = (
    "incubate",
    "deal_damage",
    "gain_life",
    "remove_counters",
    "put_counters",
    "draw",
    "search",
    "create",
)
_WITH_A_NUMBER = ("investigate", "bolster", "blight", "amass", "adapt", "monstrosity", "endure", "earthbend", "repeat")
_CHOOSING = {"bolster": "bolstered", "blight": "blighted", "amass": "amassed"}
"""The names that keyword actions give to the creature that they choose."""
_DAMAGED = {"damaged": ("ref", "damaged"), "players damaged": ("ref", "damaged_players")}
_UNSEEN_CARDS = {"discard_cards": "hand", "mill": "library", "exile_top": "library"}
_PARTICIPLES = {
    "destroy": "destroyed",
    "sacrifice": "sacrificed",
    "sacrifice_own": "sacrificed",
    "discard": "discarded",
    "discard_cards": "discarded",
    "mill": "milled",
    "exile_top": "exiled",
    "exile_until_source_leaves": "exiled",
    "shuffle_in": "shuffled",
    "put_onto_battlefield": "returned",
}


class Outcome(NamedTuple):
    effect: Term
    mentions: list[Mention]


def is_group(selector: Term) -> bool:
    return functor(selector) in ("and", "in") and bool(zone_of(selector)) and "self" not in unchain("and", selector)


def outcome_of(effect: Compound, at: float, number: int, subject: Mention | None, repeats_amount: bool) -> Outcome:
    """Return the mentions that an instruction makes as it ends.

    `subject` is the mention of what it acts on; `repeats_amount` says that its own amount was "that much".
    """
    name = effect[0]
    kept: Term = effect
    mentions = []

    def keep(label: str, before: Term = "nothing", after: str | None = None) -> Term:
        nonlocal kept
        key = (label, number)
        kept = (KEEP, key, before, kept, (after, key, _RESULT) if after else "nothing")
        return ("ref", key)

    if name in (*_WITH_AN_AMOUNT, *_WITH_A_NUMBER) and not repeats_amount:
        mentions.append(Mention(at, UNCLEAR, "amount"))
    subjects = [part[1] for part in find(effect, "continuous")] or effect[1:]
    if len(groups := {part for part in subjects if is_group(part)}) == 1 and name not in ("search", "choose"):
        group = groups.pop()
        remembered = keep("group", ("remember", ("group", number), group))
        mentions.append(Mention(at - 0.1, remembered, "object", group, True, "group"))
    if name == "create":
        is_attachment = functor(effect[3]) == "predefined" and bool(find(effect[4], "attached_to"))
        tokens = all_of(TOKENS, ("non", ("type", "creature")) if is_attachment else None)  # CR 303.4d
        mentions.append(Mention(at, keep("made", after="remember"), "object", tokens, effect[2] != 1, "made"))
    elif name in ("manifest", "cloak", "manifest_dread"):
        mentions.append(Mention(at + 0.05, keep("made", after="remember"), "object", CREATURE, False, "made"))
    elif name in ("populate", "incubate") or (name, effect[-1]) == ("investigate", 1):
        mentions.append(Mention(at, keep("made", after="remember"), "object", TOKENS, False, "made"))
    elif name in ("investigate", "repeat"):
        mentions += [Mention(at, UNCLEAR, "object", TOKENS, plural, "made") for plural in (True, False)]
    elif name in _CHOOSING:
        mentions.append(Mention(at, ("ref", _CHOOSING[name]), "object", CREATURE, False, "pick"))
    elif name == "put_onto_battlefield" and subject:
        made = keep("made", after="remember")
        mentions.append(Mention(at, made, "object", subject.description, subject.plural, "made"))
    elif name == "put_onto_battlefield" and functor(effect[1]) == "and" and "self" not in unchain("and", effect[1]):
        mentions.append(Mention(at, keep("made", after="remember"), "object", effect[1], True, "made"))
    elif name in ("search", "choose"):
        mentions.append(Mention(at, ("ref", effect[2]), sort_of(effect[5]), effect[5], effect[4] != 1, "pick"))
    elif name == "exile_top":
        several = effect[2] != 1 or effect[1] in ("player", "opponent")
        mentions.append(Mention(at, keep("made", after="remember"), "object", CARD, several, "pick"))
    elif name == "look_at_top":
        mentions.append(Mention(at, ("ref", effect[2]), "object", CARD, effect[3] != 1, "pick"))
    elif name == "choose_value" and effect[2] in ("player", "opponent"):
        mentions.append(Mention(at, "chosen_player", "player"))
    elif name == "choose_value" and functor(effect[2]) in ("name", "name_of"):
        mentions.append(Mention(at, ("has_chosen", "name"), "outcome", role="name chosen"))
    elif name == "show":
        mentions.append(Mention(at, effect[1], "outcome", role="revealed cards"))
    elif name in ("deal_damage", "divide_damage"):
        so_far = ("total_this_turn", ("deals_damage", effect[1], "anything", "noncombat"))
        dealt = ("difference", so_far, keep("dealt", ("let", ("dealt", number), so_far, "nothing")))
        mentions += [Mention(at, term, "outcome", role=role) for role, term in _DAMAGED.items()]
        mentions.append(Mention(at, dealt, "outcome", role="damage dealt"))
        if functor(effect[3]) == "target":
            kept = (KEEP, "excess", ("let", "excess", 0, "nothing"), kept, "nothing")
            mentions.append(Mention(at, ("ref", "excess"), "outcome", role="excess dealt"))
    elif name == "move" and effect[2] == "hand" and subject and not subject.plural and subject.role == "target":
        mentions.append(Mention(at, ("owner_of", effect[1]), "player"))
    elif name == "lose_life" and not repeats_amount:
        life = ("total", "life", effect[1])
        lost = ("difference", keep("life", ("let", ("life", number), life, "nothing")), life)
        mentions += [Mention(at, lost, "amount"), Mention(at, lost, "outcome", role="life_lost")]
    elif name == "remove_counters" and effect[2] == "all":
        holder = all_of("self", "present") if effect[3] == "self" else effect[3]  # CR 122.2: none are left once it goes
        held = keep("held", ("let", ("held", number), ("total", ("counters", effect[1]), holder), "nothing"))
        mentions += [Mention(at + 0.01, held, "amount"), Mention(at, held, "outcome", role="number removed")]
    elif name == "pay_any":
        mentions += [Mention(at, "x", "amount"), Mention(at, "x", "outcome", role="number paid")]
    elif name == "roll_die":
        mentions.append(Mention(at, ("ref", "roll"), "amount"))
    elif name in ("tap", "untap"):
        changed = all_of(effect[1], BATTLEFIELD, "tapped" if name == "untap" else ("non", "tapped"))
        remembered = keep("changed", ("remember", ("changed", number), changed))
        mentions += [Mention(at, remembered, "outcome", role=f"{name}ped {noun}") for noun in ("cards", "permanents")]
    elif name == "sort_top":
        mentions.append(Mention(at, UNCLEAR, "object", CARD, True, "unseen"))
    elif name in ("draw", "copy_spell"):
        mentions += [Mention(at, UNCLEAR, "object", CARD, plural, "unseen") for plural in (True, False)]

    if (
        participle := {"exile": "exiled", "hand": "returned"}.get(effect[2])
        if name == "move"
        else _PARTICIPLES.get(name)
    ):
        unseen: Term = (
            ("needs_known", effect[1], _UNSEEN_CARDS[name], effect[2]) if name in _UNSEEN_CARDS else "nothing"
        )
        cards = keep("moved", unseen, "remember")
        mentions.append(Mention(at, cards, "outcome", role=f"{participle} cards"))
        origins = keep("gone", unseen, "remember_origins")
        mentions.append(Mention(at, origins, "outcome", role=f"{participle} permanents"))
        if name == "move" and effect[2] == "hand":
            mentions.append(Mention(at, origins, "outcome", role="returned out of sight"))
        if name in ("discard_cards", "mill"):
            mentions.append(Mention(at, cards, "object", CARD, effect[2] != 1, "paid"))
        if name == "discard_cards":
            held = ("ref", ("held", number))
            kept = (KEEP, held[1], "nothing", kept, ("let", held[1], ("ref", "cards_discarded"), "nothing"))
            if effect[1] not in ("player", "opponent") and not repeats_amount:
                mentions += [Mention(at, held, "amount"), Mention(at, held, "outcome", role="number discarded")]
        elif not repeats_amount and (subject is None or subject.plural) and "self" not in effect:
            described = subject.description if subject else effect[1]
            of_permanents = participle in ("sacrificed", "destroyed") or BATTLEFIELD in unchain("and", described)
            counted = origins if of_permanents else cards  # CR 712.21e, 730.3: one permanent may be several cards
            mentions.append(Mention(at, ("count", counted), "amount"))
    return Outcome(kept, mentions)


def keep_only(term: Term, used: Collection[Term]) -> Term:
    """Replace each marker by its instruction, with the remembering that is needed."""

    def settle(part: Term) -> Term | None:
        if not isinstance(part, tuple) or part[0] not in (KEEP, "seq"):
            return None
        if part[0] == "seq":
            return seq(keep_only(part[1], used), keep_only(part[2], used))
        _, name, before, effect, after = part
        effect = keep_only(effect, used)
        return seq(before, effect, after) if ("ref", name) in used else effect

    return rewrite(term, settle)

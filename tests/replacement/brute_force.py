"""Rule 616.1 by trying every sequence of effects, sharing no code or merging with the encodings.

An effect is its rules text and a function from an event to the modified event, or to None if it does not apply.
"""

from collections import Counter
from typing import NamedTuple

KINDS = ("Treasure", "Clue", "Food", "Soldier", "Angel")
CREATURES = ("Soldier", "Angel")


class Effect(NamedTuple):
    text: str
    modify: object


def sequences(event, effects, is_over):
    """Count, for each final event, the sequences of effects that reach it."""
    counts = Counter()
    if not is_over(event):
        for index, effect in enumerate(effects):
            modified = effect.modify(event)
            if modified is not None:
                counts += sequences(modified, effects[:index] + effects[index + 1 :], is_over)
    return counts or Counter({event: 1})


# Damage from Alice's red spell to Bob. The event is the amount; Alice controls every effect.


def _damage(result, source="a source"):
    return f"If {source} would deal damage to an opponent, {result}."


DAMAGE = [
    Effect(_damage("it deals double that damage instead"), lambda n: n * 2),
    Effect(_damage("it deals triple that damage instead"), lambda n: n * 3),
    Effect(_damage("it deals that much damage plus 1 instead", "a red source"), lambda n: n + 1),
    Effect(_damage("it deals that much damage plus 2 instead", "a source you control"), lambda n: n + 2),
    Effect(_damage("it deals that much damage plus 5 instead", "a green source"), lambda n: None),
    Effect(_damage("it deals that much damage minus 1 instead"), lambda n: n - 1),
    Effect(_damage("it deals half that damage, rounded down, to that player instead"), lambda n: n // 2),
    Effect(_damage("prevent 2 of that damage"), lambda n: max(n - 2, 0)),
    Effect(_damage("prevent half that damage, rounded down"), lambda n: n - n // 2),
    Effect(
        "If a source would deal 6 or more damage to a player, it deals 4 damage to that player instead.",
        lambda n: 4 if n >= 6 else None,
    ),
    Effect(
        "If a source would deal 2 or less damage to a player, prevent that damage.", lambda n: 0 if n <= 2 else None
    ),
]

# Bob gains life. The event is the signed change.

LIFE = [
    Effect("If a player would gain life, they gain twice that much life instead.", lambda n: n * 2 if n > 0 else None),
    Effect("If a player would gain life, they gain that much life plus 1 instead.", lambda n: n + 1 if n > 0 else None),
    Effect("If you would gain life, you gain that much life plus 2 instead.", lambda n: None),
    Effect("If an opponent would gain life, they lose that much life instead.", lambda n: -n if n > 0 else None),
    Effect(
        "If an opponent would lose life, they lose twice that much life instead.", lambda n: n * 2 if n < 0 else None
    ),
    Effect(
        "If a player would lose life, they lose that much life minus 1 instead.", lambda n: n + 1 if n < 0 else None
    ),
]

# Alice creates tokens. The event is how many of each of KINDS.


def _tokens(change):
    def modify(event):
        tokens = Counter(dict(zip(KINDS, event, strict=True)))
        changed = change(tokens)
        return None if changed is None else tuple(changed[kind] for kind in KINDS)

    return modify


def _one_of_each(tokens):
    total = tokens["Treasure"] + tokens["Clue"] + tokens["Food"]
    return {**tokens, "Treasure": total, "Clue": total, "Food": total} if total else None


def _angels(tokens):
    total = sum(tokens[kind] for kind in CREATURES)
    return {**tokens, "Soldier": 0, "Angel": total} if total else None


def _tripled_creatures(tokens):
    return {**tokens, **{kind: tokens[kind] * 3 for kind in CREATURES}} if _angels(tokens) else None


def _created(result, kind=""):
    return f"If one or more {kind}tokens would be created under your control, {result} are created instead."


TOKENS = [
    Effect(_created("twice that many of those tokens"), _tokens(lambda t: t + t)),
    Effect(_created("those tokens plus a Clue token"), _tokens(lambda t: t + Counter(Clue=1))),
    Effect(
        _created("those tokens plus that many 1/1 white Soldier creature tokens"),
        _tokens(lambda t: t + Counter(Soldier=t.total())),
    ),
    Effect(
        _created("those tokens plus a Food token", "Food "),
        _tokens(lambda t: t + Counter(Food=1) if t["Food"] else None),
    ),
    Effect(_created("that many 3/3 white Angel creature tokens", "creature "), _tokens(_angels)),
    Effect(_created("three times that many of those tokens", "creature "), _tokens(_tripled_creatures)),
    Effect("If you would create a Treasure, Clue, or Food token, instead create one of each.", _tokens(_one_of_each)),
]

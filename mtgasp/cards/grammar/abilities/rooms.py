"""The doors of Rooms (CR 709.5)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import ACTOR, all_of
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term, Text

_ROOM = all_of(("in", "battlefield"), ("subtype", Text("Room")), ("controlled_by", ACTOR))

phrases("trigger", {"you unlock this door": "unlocks_this_door"})
phrases("doing", {"fully unlock[s] a room": ("undergoes", _ROOM, "full_unlocking")})


@rule("effect", "unlock a locked door of <object>")
def _unlock(room: Term) -> Term:
    return ("unlock_door", room)


@rule("effect", "lock or unlock a door of <object>")
def _lock_or_unlock(room: Term) -> Term:
    return ("work_door", room)


@rule("rule", "unlock costs you pay cost <mana_cost> less")
def _cheaper_doors(less: Term) -> Term:
    return ("costs", all_of(("special", "unlocking"), ("paid_by", "you")), ("less", less, 1))

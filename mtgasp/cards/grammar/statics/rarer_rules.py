"""Changes to the rules that few cards make: on evasion, targets, copies and the time to cast."""

from __future__ import annotations

from mtgasp.cards.grammar.abilities.costs import BEFORE_ATTACKS, BEFORE_BLOCKS, BEFORE_DAMAGE
from mtgasp.cards.grammar.parser.build import BATTLEFIELD, CREATURE, SUBJECT, all_of, unzoned, zone_of
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term

_IN_COMBAT: Term = ("during", "combat")
_THEIR_TURN: Term = ("turn_of", "opponent")


@rule("rule", "creatures with <walked> can be blocked as though they didn't have <walked>")
def _ignores_landwalk(land: Term, same: Term) -> Term | None:
    return ("ignores_landwalk", land) if land == same else None


@rule("predicate", "can't be the target[s] of <adjective> spells or abilities from <adjective> sources")
def _not_by_color(quality: Term, same: Term) -> Term | None:
    return ("rule", ("cant_be_targeted", SUBJECT, quality, "any")) if quality == same else None


@rule("predicate", "can't be the target of <subtype> spells")
def _not_by_subtype(subtype: Term) -> Term:
    return ("rule", ("cant_be_targeted", SUBJECT, ("subtype", subtype), "spell"))


@rule("predicate", "can't be the target of abilities from <type_word> sources")
def _not_by_abilities(sources: Term) -> Term:
    return ("rule", ("cant_be_targeted", SUBJECT, sources, "ability"))


@rule("rule", "~ can be attached only to (a|an) <kind>")
def _attaches_only_to(hosts: Term) -> Term | None:
    others = all_of(BATTLEFIELD, ("non", unzoned(hosts)))
    return ("cant_be_attached", others, "self") if zone_of(hosts) == "battlefield" else None


phrases(
    "rule",
    {
        "~ can't be copied": ("cant_be_copied", "self"),
        "~ can't be blocked by creatures with greater power": (
            "cant_block",
            all_of(CREATURE, ("where", "power", "gt", ("total", "power", "self"))),
            "self",
        ),
    },
)


@rule("rule", "~ can't block unless you control more <kinds> than attacking player")
def _blocks_if_ahead(kind: Term) -> Term:
    yours, theirs = (("count", all_of(kind, ("controlled_by", who))) for who in ("you", "active_player"))
    return ("cant_block", all_of("self", ("such_that", ("compares", yours, "le", theirs))))


# CR 506.7.
phrases(
    "cast_limit",
    {
        "only before attackers are declared": BEFORE_ATTACKS,
        "only before blockers are declared": BEFORE_BLOCKS,
        "only before the combat damage step": BEFORE_DAMAGE,
        "only during combat on an opponent's turn": all_of(_THEIR_TURN, _IN_COMBAT),
        "only during an opponent's turn, before attackers are declared": all_of(_THEIR_TURN, BEFORE_ATTACKS),
        "only during the declare blockers step on an opponent's turn": all_of(
            _THEIR_TURN, ("during", "declare_blockers")
        ),
    },
)


@rule("static", "<objects> (has|have) flashback. (its|the) flashback cost is equal to (its|that card's) mana cost")
def _lent_flashback(cards: Term) -> Term:
    return ("continuous", cards, ("grant", ("keyword", "flashback_for_mana_cost")))


@rule("static", "<objects> has escape. the escape cost is equal to the card's mana cost plus <cost>")
def _lent_escape(cards: Term, cost: Term) -> Term:
    return ("continuous", cards, ("grant", ("keyword", ("escape_for_mana_cost", cost))))


@rule("static", "<objects> (has|have) all activated abilities of (all <kinds>|the exiled card)")
def _borrows(holders: Term, cards: Term | None) -> Term | None:
    """Only cards off the battlefield lend theirs: a permanent's may themselves be granted or lost."""
    cards = cards or all_of(("in", "exile"), "exiled_with_source")
    return ("continuous", holders, ("borrow", cards)) if zone_of(cards) in ("graveyard", "exile") else None

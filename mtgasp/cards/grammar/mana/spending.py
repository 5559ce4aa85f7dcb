"""What mana may be spent on, and as what (CR 106.6, 609.4b).

A `mana_use` is casting(Spells), activating(Sources, Sort), cost_with(Symbol) or special(Kind), joined by `or`.
"""

from __future__ import annotations

from mtgasp.cards.grammar.finishing.references import resolve
from mtgasp.cards.grammar.parser.build import SUBJECT, Terms, all_of, any_of, contains, substitute, unzoned, zone_of
from mtgasp.cards.grammar.parser.engine import include, phrases, rule
from mtgasp.core.terms import Term, chain, functor, unchain

_SPELL: Term = all_of(("in", "stack"), "spell")
_YOUR_COMMANDER: Term = all_of("commander", ("owned_by", "you"))


def casting(spells: Term) -> Term:
    """Return the use of casting such spells. What is being cast is a spell, so the selector need not say so."""
    parts = [part for part in unchain("and", spells) if part not in unchain("and", _SPELL)]
    return ("casting", all_of(*parts))


phrases(
    "cast_spells",
    {
        "your commander": _YOUR_COMMANDER,
    },
)
phrases(
    "spell_remark",
    {
        "with {X} in (its|their) mana cost[s]": ("costing", "x"),
        "without {X} in (its|their) mana cost[s]": ("non", ("costing", "x")),
        "from anywhere other than your hand": ("non", ("was_cast_with", ("from", "hand"))),
    },
)


@rule("spell_remark", "from <zone>")
def _cast_from(zone: Term) -> Term:
    return all_of(("was_cast_with", ("from", zone_of(zone))), unzoned(zone))


@rule("cast_spells", "((a|an) <kind>|<kinds>) [<spell_remark>]")
def _spells(kind: Term | None, kinds: Term | None, remark: Term | None) -> Term | None:
    spells = all_of(kind, kinds)
    return all_of(spells, remark) if zone_of(spells) == "stack" else None


@rule("mana_use", "cast <cast_spells,or>", weight=2)
def _cast(spells: Terms) -> Term:
    return any_of(*map(casting, spells))


@rule("mana_use", "activate (an ability|abilities) [of ((a|an) <kind>|<kinds>)]")
def _activate(kind: Term | None, kinds: Term | None) -> Term:
    return ("activating", all_of(kind, kinds), "any")


phrases(
    "mana_use",
    {
        "activate (an equip ability|equip abilities)": ("activating", "anything", "equip"),
        "pay cumulative upkeep costs": ("special", "cumulative_upkeep"),
        "turn (a permanent|permanents|creatures) face up": ("special", "turning_face_up"),
        "foretell a card from your hand": ("special", "foretelling"),
        "unlock (a door|doors)": ("special", "unlocking"),
    },
)


@rule("mana_use", "pay a cost that contains <mana_symbol>")
def _cost_with(symbol: Term) -> Term | None:
    return ("cost_with", symbol) if isinstance(symbol, str) else None


@rule("mana_uses", "[<mana_uses> (,|or|, or|and)] [to] <mana_use>")
def _uses(earlier: Term | None, last: Term) -> Term:
    return any_of(earlier, last)


@rule("mana_rider", "spend this mana only to <mana_uses>")
def _only(uses: Term) -> Term:
    return ("only", uses)


@rule("mana_rider", "spend this mana only on costs that contain <mana_symbol>")
def _only_on(symbol: Term) -> Term | None:
    use = _cost_with(symbol)
    return use and ("only", use)


@rule("mana_rider", "this mana can't be spent to <mana_uses>", "you can't spend this mana to <mana_uses>")
def _never(uses: Term) -> Term:
    return ("only", ("non", uses))


# CR 106.6: what spending the mana does, as if_spent(Use, Effect) or the trigger when_spent(Use, Effect).

_IT: Term = ("ref", "it")


@rule("spent_effect", "that spell <predicate>")
def _rule_for_the_spell(static: Term) -> Term | None:
    """A spell does not outlast the turn."""
    return ("establish", substitute(static, SUBJECT, _IT), "end_of_turn") if functor(static) == "rule" else None


@rule("spending", "(that|this) mana is spent (on|to cast) <cast_spells>", "you spend this mana to cast <cast_spells>")
def _spending(spells: Term) -> Term:
    return casting(spells)


def _enters(entry: Term) -> Term:
    return ("establish", ("replace", ("enters", ("or", _IT, ("arriving_from", _IT))), ("with", entry)), "end_of_turn")


@rule("spent_effect", "(it|that creature) enters with an additional <counter_kind> counter on it")
def _extra_counter(kind: Term) -> Term:
    return _enters(("counters", kind, 1))


@rule("spent_effect", "(it|that creature) gains haste [<:until end of turn>]")
def _hasty(briefly: str | None) -> Term:
    """CR 400.7a: the effect goes on to the permanent that the spell becomes."""
    return ("establish", ("continuous", _IT, ("grant", ("keyword", "haste"))), "end_of_turn" if briefly else "forever")


@rule("mana_rider", "if <spending>, <spent_effect>")
def _if_spent(use: Term, effect: Term) -> Term:
    return ("if_spent", use, effect)


@rule("mana_rider", "spend this mana only to cast <cast_spells>, and <spent_effect>")
def _only_and(spells: Term, effect: Term) -> Term:
    return all_of(("only", casting(spells)), ("if_spent", ("casting", "anything"), effect))


@rule("mana_rider", "when <spending>, copy that spell and you may choose new targets for the copy")
def _copied_when_spent(use: Term) -> Term:
    return ("when_spent", use, ("copy_spell", _IT, "new_targets", "none"))


@rule("mana_rider", "when <spending>, <sentence>")
def _when_spent(use: Term, effect: Term) -> Term | None:
    """The trigger is an ability of its own, so it is finished here, with nothing earlier to refer to."""
    finished = resolve(("spell", effect), [])
    if not isinstance(finished, tuple) or contains(finished, "targeting"):
        return None
    return ("when_spent", use, finished[1])


# CR 609.4b: rule(spend_as(Players, Held, AsThough, Use)).

phrases(
    "as_though_mana",
    {
        "mana of any color": "any_color",
    },
)


@rule("as_though_mana", "<unspent_type> mana")
def _one_type(kind: Term) -> Term:
    return kind


@rule("mana_use", "pay the activation costs of <its> abilities")
def _own_abilities(source: Term) -> Term | None:
    return ("activating", source, "any") if source == "self" else None


@rule("rule", "<players> (may|can) spend [<unspent_type>] mana as though it were <as_though_mana> [to <mana_uses>]")
def _spend_as(players: Term, held: Term | None, as_though: Term, uses: Term | None) -> Term:
    return ("spend_as", players, held or "any_type", as_though, uses or "any_use")


@rule("rule", "<players> (may|can) spend mana of any <:color|type> to <mana_uses>")
def _spend_any(players: Term, word: str, uses: Term) -> Term:
    return ("spend_as", players, "any_type", f"any_{word}", uses)


# CR 601.2h: what a spell says about the mana that pays for it.


@rule("rule", "spend only mana produced by <kinds> to cast ~")
def _only_from(sources: Term) -> Term:
    return ("takes_mana_from", sources)


@rule("rule", "spend only <color> mana on x")
def _x_in_color(color: Term) -> Term:
    return ("x_paid_with", color)


@rule("rule", "for each <mana_type> in a cost, you may pay <number> life rather than pay that mana")
def _life_for_mana(color: Term, life: int) -> Term | None:
    return ("life_for_mana", "you", color) if life == 2 else None


@rule("rule", "<players> can't pay life or sacrifice <kinds> to cast spells or activate abilities")
def _cant_pay(players: Term, kind: Term) -> Term:
    return ("and", ("cant_pay_life", players), ("cant_pay_with", players, kind))


# CR 602.5: rule(cant_activate(Players, Sources, Sort)).

phrases("ability_sort", {"that aren't mana abilities|unless they're mana abilities": "non_mana"})
phrases("ability_sort", {"that aren't mana abilities or loyalty abilities": all_of("non_mana", "non_loyalty")})


include("ability_sources", "objects")


@rule("ability_sources", "<kinds>", weight=2)
def _sources(kind: Term) -> Term | None:
    """CR 113.7: a source may be in any zone."""
    return None if zone_of(kind) else kind


@rule("rule", "<:activated|loyalty> abilities of <ability_sources> can't be activated [<ability_sort>]")
def _banned(word: str, sources: Term, sort: Term | None) -> Term:
    return ("cant_activate", "player", sources, all_of("loyalty" if word == "loyalty" else None, sort, empty="any"))


@rule("rule", "<its> activated abilities [<:with {T} in their costs>] can't be activated [<ability_sort>]")
def _its_banned(source: Term, tapping: str | None, sort: Term | None) -> Term:
    return ("cant_activate", "player", source, all_of("with_tap" if tapping else None, sort, empty="any"))


@rule("banned_abilities", "abilities [of <objects>] [<ability_sort>]")
def _abilities(sources: Term | None, sort: Term | None) -> Term:
    return ("cant_activate", sources or "anything", sort or "any")


@rule("rule", "<players> can't activate <banned_abilities>")
def _cant_activate(players: Term, ban: tuple[Term, ...]) -> Term:
    return (ban[0], players, *ban[1:])


@rule("rule", "<rule> or activate <banned_abilities>")
def _cant_cast_or_activate(rules: Term, ban: tuple[Term, ...]) -> Term | None:
    last = unchain("and", rules)[-1]
    if not isinstance(last, tuple) or functor(last) != "cant_cast":
        return None
    return chain("and", [rules, _cant_activate(last[1], ban)])


@rule("rule", "you may activate abilities of <objects> as though those creatures had haste")
def _as_though_haste(creatures: Term) -> Term:
    return ("activate_as_though_haste", creatures)

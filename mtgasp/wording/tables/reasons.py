"""Words for what encodings/explanations/ tells."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any

from mtgasp.core.terms import Frame, Term, Text, functor
from mtgasp.solver.declarations import declarations
from mtgasp.wording.phrases import ability_words, phrase
from mtgasp.wording.tables.events import quality
from mtgasp.wording.tables.zones import PLACES

if TYPE_CHECKING:
    from mtgasp.wording.naming import Names

_VERB = re.compile(
    r" (?:(is)|(has)|(add|become|create|deal|discard|draw|enter|exile|gain|get|leave|lose|mill|untap|win)s)\b"
)
_CAUSES = {
    "destroy": "destroyed and ",
    "sacrifice": "sacrificed and ",
    "discard": "discarded and ",
    "mill": "milled and ",
}
_ZONES = {"battlefield": "the battlefield", "stack": "the stack", "exile": "exile", "command": "the command zone"}
_STEPS = {
    "main1": "first main phase",
    "main2": "postcombat main phase",
    "second_main": "second main phase",
    "begin_combat": "beginning of combat step",
    "end_combat": "end of combat step",
    "combat": "combat phase",
}
_LOSSES = {
    "704.5a": "has 0 or less life",
    "704.5b": "has tried to draw from an empty library",
    "704.5c": "has ten or more poison counters",
    "704.6c": "has taken 21 or more combat damage from one commander",
}
_CHANGES = {
    "transformation": "transformed",
    "phasing_in": "phased in",
    "phasing_out": "phased out",
    "turning_face_up": "was turned face up",
    "monstrous": "became monstrous",
    "exploration": "explored",
    "land_exploration": "explored a land card",
    "nonland_exploration": "explored a nonland card",
    "trained": "trained",
    "mutation": "mutated",
    "connivance": "connived",
}
_KEYWORDS = {
    "lifelink": "its controller gains as much life as it deals damage",
    "deathtouch": "any damage from it to a creature is lethal",
    "infect": "its damage gives poison counters to a player, and -1/-1 counters to a creature",
    "wither": "its damage to a creature gives -1/-1 counters",
    "toxic": "its combat damage to a player also gives poison counters",
    "first_strike": "it strikes in the first combat damage step",
    "double_strike": "it strikes in both combat damage steps",
    "haste": "it need not wait a turn to attack",
    "vigilance": "it stays untapped as it attacks",
    "reach": "it can block a flyer",
}
_ORDINALS = {1: "first", 2: "second", 3: "third"}


def _would(names: Names, event: Term) -> str:
    """Word an event that is only about to happen."""
    return _VERB.sub(
        lambda verb: f" would {'be' if verb[1] else 'have' if verb[2] else verb[3]}", phrase(event, names), 1
    )


def _what_is_left(names: Names, after: Any) -> list[str]:
    """Word the parts of a modified event, without the bookkeeping that goes with it."""
    match after:
        case ("both", first, second):
            return [*_what_is_left(names, first), *_what_is_left(names, second)]
        case ("later", _, event):
            return _what_is_left(names, event)
        case ("output", ("clear", ("damage", permanent))):
            return [f"the damage on {phrase(permanent, names)} is removed"]
        case "nothing" | ("output", _):
            return []
        case ("instruct", *_):
            return [f'"{phrase(after, names)}"']
    return [_would(names, after)]


def _replacement(names: Names, event: Any, effect: Term, after: Term) -> str:
    before, left = _would(names, event), _what_is_left(names, after)
    by = "its own ability" if effect == ("of", event[1]) and event[0] != "damage" else phrase(effect, names)
    if after == event:
        return f"{before}, and {by} leaves that as it is"
    if left == [before]:
        return f"{before}, and {by} applies to that"
    changed = [part for part in left if part != before or event[0] != "entering"]
    return f"{before}, but {by} applies: instead {', and '.join(changed) or 'nothing happens'}"


def _damage_in(after: Any) -> int:
    if functor(after) == "both":
        return _damage_in(after[1]) + _damage_in(after[2])
    return int(after[3]) if functor(after) == "damage" else 0


def _prevented(names: Names, event: Any, effect: Term, after: Term) -> str:
    left = _damage_in(after)
    share = "it" if not left else "none of it" if left >= event[3] else f"{event[3] - left:,} of it"
    return f"{_would(names, event)}, but {phrase(effect, names)} prevents {share}"


def _zone(zone: Term) -> str:
    return _ZONES.get(str(zone), f"the {zone}")


def _zone_change(names: Names, card: Term, origin: str, place: str, cause: Term) -> str:
    how = _CAUSES.get(str(functor(cause)), "")
    return f"{phrase(card, names)} is {how}put {PLACES[place]}" + ("" if how else f" from {_zone(origin)}")


def _step(step: Term) -> str:
    return _STEPS.get(str(step), f"{str(step).replace('_', ' ')} step")


def _keyword(names: Names, keyword: Term) -> str:
    return ability_words(("keyword", keyword), names)


@cache
def _meanings() -> dict[str | None, str]:
    return {functor(fact[1]): fact[2].value for fact in declarations("events") if fact[0] in ("record", "implied")}


def recorded(names: Names, event: Any) -> str:
    """Word an event that has happened, by its declaration."""
    match event:
        case ("moved", _, new, _, "battlefield"):
            return f"{phrase(new, names)} entered"
        case ("moved", old, _, "battlefield", "graveyard"):
            return f"{phrase(old, names)} went to the graveyard from the battlefield"
        case ("moved", old, _, origin, "nowhere"):
            return f"{phrase(old, names)} left {_zone(origin)}"
        case ("moved", _, card, origin, zone) if origin != "battlefield":
            return f"{phrase(card, names)} went from {_zone(origin)} to {_zone(zone)}"
        case ("moved", card, _, origin, zone):
            return f"{phrase(card, names)} went from {_zone(origin)} to {_zone(zone)}"
        case ("began", step, player):
            return f"{phrase(player, names)}'s {_step(step)} began"
        case ("underwent", permanent, change) if change in _CHANGES:
            return f"{phrase(permanent, names)} {_CHANGES[change]}"
        case ("discarded", player, "unknown"):
            return f"{phrase(player, names)} discarded a card"
    meaning = _meanings()[event[0]].partition("; ")[0]
    return meaning.format(*(phrase(part, names) if f"{{{i}}}" in meaning else "" for i, part in enumerate(event[1:])))


def _triggered(names: Names, ability: Term, event: Term, events: int, times: int, _: Term) -> str:
    often = f" {times:,} times" if times != 1 else " once" if events > 1 else ""
    others = f", with {events - 1:,} more like it" if events > 1 else ""
    return f"{phrase(ability, names)} triggers{often}, because {recorded(names, event)}{others}"


def _because(names: Names, source: Term, thing: Term, what: str) -> str:
    cause = "by its own ability" if source == thing else f"because of {phrase(source, names)}"
    return f"{cause}, {phrase(thing, names)} {what}"


def _stats_from(names: Names, _: Term, thing: Term, change: Term, source: Term) -> str:
    return _because(names, source, thing, ability_words(change, names))


def _ability(names: Names, ability: Any) -> str:
    ability = ability[2] if functor(ability) == "works_in" else ability
    return _keyword(names, ability[1]) if functor(ability) == "keyword" else _quoted(names, ability)


def _ability_from(names: Names, thing: Term, ability: Term, source: Term) -> str:
    if source == thing:
        return _because(names, source, thing, f"has {_ability(names, ability)}")
    return f"{phrase(source, names)} gives {phrase(thing, names)} {_ability(names, ability)}"


def _trait(names: Names, trait: Any) -> str:
    word = str(trait[1]) if trait[0] in ("type", "supertype") else ability_words(trait[1], names)
    return word if trait[0] in ("color", "supertype") else f"{'an' if word[0] in 'aeiouAEIOU' else 'a'} {word}"


def _with_keyword(names: Names, thing: Term, keyword: Term) -> str:
    return f"{phrase(thing, names)} has {_keyword(names, keyword)}: {_KEYWORDS[str(functor(keyword))]}"


def _repriced(names: Names, purpose: Any, source: Term, change: Term) -> str:
    paid = phrase(purpose[1], names) + "'s ability" * (purpose[0] == "ability") if isinstance(purpose, tuple) else "it"
    return f"because of {phrase(source, names)}, {paid} costs {ability_words(change, names)}"


def _tokens(names: Names, player: Term, token: Term, number: int, _: Term) -> str:
    return f"{phrase(player, names)} creates {number:,} {phrase(token, names)} token" + "s" * (number != 1)


def _picks_first(names: Names, player: Term, effect: Term, source: Term) -> str:
    named = source if functor(effect) in ("replacing", "alike") else effect
    return f"{phrase(player, names)} chooses {phrase(named, names)} as the effect to apply next"


def _does_not_apply(names: Names, source: Term, event: Term, clause: Term) -> str:
    return f"{phrase(source, names)} does not apply when {_would(names, event)}: {phrase(clause, names)}"


def _filled(template: str, *wordings: Callable[[Names, Any], str]) -> Callable[..., str]:
    """Make an entry of a template whose arguments each have their own wording."""
    return lambda names, *parts: template.format(
        *(word(names, part) for word, part in zip(wordings, parts, strict=True))
    )


def _name(names: Names, term: Term) -> str:
    return phrase(term, names)


def _target(names: Names, thing: Term) -> str:
    return f"an ability of {phrase(thing, names)}" if isinstance(thing, Frame) else phrase(thing, names)


def _quoted(names: Names, term: Term) -> str:
    return f'"{ability_words(term, names)}"'


def _loss(_: Names, rule: Text) -> str:
    return _LOSSES[rule.value]


def _cost(names: Names, cost: Term) -> str:
    return phrase(("cost_words", cost), names)


_NAMES: dict[str, str | Callable[..., str]] = {
    "new/1": "{0}",
    "copy/3": "copy of {0}",
    "choice/2": "{0} {1}",
    "ability_of/2": _filled("{}'s {}", _name, _keyword),
    "delayed_ability/1": "{0}'s delayed ability",
}
_TRAITS: dict[str, str | Callable[..., str]] = {
    "ability_from/3": _ability_from,
    "ability_lost/3": _filled("because of {2}, {0} has lost {1}", _name, _ability, _name),
    "trait_from/3": lambda names, thing, trait, source: _because(names, source, thing, f"is {_trait(names, trait)}"),
    "trait_gone/3": lambda names, thing, trait, source: _because(
        names, source, thing, f"is not {_trait(names, trait)}"
    ),
    "static_on/2": _filled("an effect of {} needs {}, which is true", _name, _quoted),
    "static_off/2": _filled("an effect of {} does not apply: it needs {}, which is false", _name, _quoted),
    "stats_from_counters/3": lambda names, thing, kind, n: (
        f"{phrase(thing, names)} has {n:,} {kind.value} counter{'s' * (n != 1)}"
    ),
    "control_from/3": "because of {2}, {0} controls {1}",
    "effect_silenced/3": "{0} does nothing for {1}: {2} has taken that ability away first",
    "ruled_by/2": lambda names, source, rule: f"because of {phrase(source, names)}, {ability_words(rule, names)}",
    "stats_from/4": _stats_from,
    "with_keyword/2": _with_keyword,
}
_PERMISSIONS: dict[str, str | Callable[..., str]] = {
    "others_turn/1": "it is not {0}'s turn",
    "no_main_phase/1": lambda _, step: f"it is the {_step(step)}, not a main phase",
    "stack_not_empty/0": "the stack is not empty",
    "flashed/1": "{0} has flash, so it can be cast now",
    "hurried_by/2": "{1} lets {0} be cast now, as though it had flash",
    "played_from/3": lambda names, card, zone, source: (
        f"{phrase(source, names)} lets {phrase(card, names)} be played from {_zone(zone)}"
    ),
    "extra_land_by/2": "{1} lets {0} play an additional land",
    "search_banned/2": "{0} does not search: {1} forbids it",
    "hexproof_ignored_by/2": "{1} lets {0} be targeted despite hexproof",
    "repriced/3": _repriced,
    "owed_for/2": _filled("the cost to pay for {} is {}", _name, _cost),
    "mana_replaced/2": "{1} replaces the mana that {0} would add",
    "source_unusable/2": "{0} gives no mana: {1}",
}
_EVENTS: dict[str, str | Callable[..., str]] = {
    "zone_change/4": _zone_change,
    "enter_tokens/4": _tokens,
    "enters_battlefield/3": lambda names, thing, player, status: (
        f"{phrase(thing, names)} enters {'tapped ' * (status == 'tapped')}under {phrase(player, names)}'s control"
    ),
    "drawn/2": "{0} draws {1}",
    "empty_library/1": "{0} has no card left to draw",
    "unknown_discarded/2": lambda names, player, n: f"{phrase(player, names)} {phrase(('discard_unknown', n), names)}",
    "scried/1": "{0} scries",
    "surveilled/1": "{0} surveils",
    "searched/1": "{0} searches a library",
    "exploited/2": "{0} exploits {1}",
    "went_unblocked/2": "{0} is not blocked",
    "dealt_as_though/2": _filled("because of {1}, the damage is dealt as though with {0}", _keyword, _name),
    "not_damageable/2": "{0} deals no damage to {1}, which is not a creature, planeswalker or battle",
    "stopped_by/2": _filled("{}, but {} says that this can't happen", _would, _name),
    "indestructible_survives/1": "{0} is not destroyed, because it is indestructible",
    "token_stays/1": "{0} is a token that has left the battlefield, so it stays where it is",
    "no_permanent_card/1": "{0} is an instant or sorcery, so it can't enter the battlefield",
    "not_made_to/3": "{2} says that {0} can't be made to {1}",
}
_REPLACEMENTS: dict[str, str | Callable[..., str]] = {
    "picks_first/3": _picks_first,
    "replacement/3": _replacement,
    "prevented/3": _prevented,
    "not_prevented/3": _filled(
        "{}, and {} prevents none of it: {} says that it can't be prevented", _would, _name, _name
    ),
    "regenerated/2": "{0} would be destroyed, but regenerates instead, by the shield from {1}",
    "not_regenerated/1": "{0} can't be regenerated, so its shield does not apply",
    "does_not_apply/3": _does_not_apply,
    "unprotected/3": _filled("{} has {}, which does not cover {}", _name, _keyword, _name),
    "nothing_to_modify/1": "so {0} has nothing to apply to",
}
_STACK: dict[str, str | Callable[..., str]] = {
    "aims/3": _filled("{} targets {} with {}", _name, _target, _name),
    "target_lost/1": _filled("{} is no longer a legal target", _target),
    "shielded_from/3": _filled("{} has {}, so {} can't target it", _name, _keyword, _name),
    "targeting_banned/3": "{1} says that {2} can't target {0}",
    "does_not_fit/2": _filled("{} is not {}", _name, _quoted),
    "target_gone/1": "{0} has left its zone, so it is no longer a legal target",
    "target_unfit/2": _filled("{} is no longer a legal target: it is not {}", _name, _quoted),
    "no_target_left/1": "{0} has no legal target left, so it does not resolve",
    "condition_lapsed/2": _filled("{}'s ability does not resolve: {} is no longer true", _name, _quoted),
    "countered_by/2": "{0} is countered by {1}",
    "not_countered/2": "{0} is not countered: {1} says that it can't be",
    "unable_to_pay/2": _filled("{} can't pay the cost: {}", _name, _cost),
    "condition_unmet/2": _filled("{} checks whether {}, which is false", _name, _quoted),
    "condition_met/2": _filled("{} checks whether {}, which is true", _name, _quoted),
    "effect_on/4": lambda names, source, thing, changes, duration: (
        f"from {phrase(source, names)}, {ability_words(('establish', ('continuous', thing, changes), duration), names)}"
    ),
    "effect_begins/3": lambda names, source, static, duration: (
        f"{phrase(source, names)} makes an effect: {_quoted(names, ('establish', static, duration))}"
    ),
    "nothing_exiled/1": "{0} has already left the battlefield, so nothing is exiled",
    "no_fight/0": "one of the two is gone, no creature or an illegal target, so neither fights",
    "object_gone/1": "{0} has left its zone: nothing can be done to it, and only what was last known of it counts",
    "regeneration_shield/1": "{0} gets a regeneration shield for this turn",
}
_TRIGGERS: dict[str, str | Callable[..., str]] = {
    "triggered/5": _triggered,
    "triggered_as/2": _filled("{} triggers: it needs {}, which is true", _name, _quoted),
    "condition_false/2": _filled("{} does not trigger: it needs {}, which is false", _name, _quoted),
    "stacks_trigger/3": "{1} puts {2}'s trigger on the stack",
    "trigger_stopped/3": _filled("{} does not trigger, though {}: {} stops it", _name, recorded, _name),
    "triggered_already/1": "{0} does not trigger: it does so only once each turn",
    "not_the_nth/2": lambda names, source, nth: (
        f"{phrase(source, names)} does not trigger: it waits for the {_ORDINALS.get(nth, f'{nth}th')} time in a turn"
    ),
    "trigger_lost/2": "{0} does not trigger: {1} has taken that ability away",
    "did_not_die/2": "{0} does not die, so {1} does not trigger",
    "trigger_missed/3": _filled("{} does not trigger: {} is not {}", _name, _name, quality),
}
_STATE_CHECKS: dict[str, str | Callable[..., str]] = {
    "beaten_by/2": _filled("{} {}", _name, _loss),
    "does_not_lose/3": _filled("{} {}, but does not lose the game, because of {}", _name, _loss, _name),
    "no_toughness/2": "{0} has toughness {1}",
    "not_destruction/1": "that does not destroy {0}, so being indestructible is no help",
    "lethal_damage/3": "{0} has lethal damage: {1} damage, and toughness {2}",
    "deathtouch_damage/1": "{0} has been dealt damage by a source with deathtouch",
    "survives_damage/1": "{0} has been dealt lethal damage, but is not destroyed, because it is indestructible",
    "survives_with/3": "{0} survives: {1} damage, and toughness {2}",
    "no_loyalty/1": "{0} has no loyalty left",
    "legend_rule/2": "{0} controls more than one {1}, so the legend rule applies",
    "legend_rule_off/3": "{0} controls more than one {1}, but the legend rule does not apply, because of {2}",
    "newer_world/1": "{0} is not the one newest world permanent",
    "aura_alone/1": "{0} is an Aura that enchants nothing",
    "aura_misplaced/2": "{0} can't enchant {1}",
    "sheds/3": _filled("{} has {}, so {} can't stay on it", _name, _keyword, _name),
    "newer_role/1": "{0} is not its controller's newest Role on that permanent",
    "saga_over/1": "{0} has finished its last chapter",
}
_TURNS: dict[str, str | Callable[..., str]] = {
    "step_of/2": lambda names, player, step: f"play moves on to {phrase(player, names)}'s {_step(step)}",
    "picks_to_untap/2": "{0} chooses to untap {1}",
    "kept_tapped/2": "{0} does not untap, because of {1}",
    "step_skipped/3": lambda names, player, step, source: (
        f"{phrase(player, names)} skips the {_step(step)}, because of {phrase(source, names)}"
    ),
    "damage_wears_off/1": "the damage on {0} wears off",
    "over_hand_limit/2": "{0} may keep only {1} cards in hand",
    "made_to_attack/2": "{0} has to attack if it can, because of {1}",
    "attack_costs/3": _filled("because of {2}, attacking with {0} costs {1}", _name, _cost, _name),
    "any_damage_lethal/1": "{0} has deathtouch, so 1 damage to each blocker is lethal, and the rest may trample over",
    "no_power/2": "{0} assigns no combat damage, as it would be {1}",
    "assigns_none/2": "{0} assigns no combat damage, because of {1}",
    "attacks_with/3": "{0} attacks {1} with {2}",
    "stays_home/2": "{0} can't attack: {1}",
    "blocks_with/3": "{0} blocks {1} with {2}",
    "block_evaded/4": _filled("{} can't block {}: {} has {}", _name, _name, _name, _keyword),
    "block_banned/3": "{0} can't block {1}, because of {2}",
    "needs_two_blockers/1": "{0} has menace, so one creature alone can't block it",
    "second_strike/0": "the second combat damage step begins",
    "assigns_toughness/2": "{0} assigns damage by its toughness, because of {1}",
    "still_blocked/1": "{0} is still blocked, though nothing blocks it now, so it deals no damage",
    "tramples_through/1": "{0} has trample and no blocker left, so it assigns all its damage to what it attacks",
}

PHRASES = _NAMES | _TRAITS | _PERMISSIONS | _EVENTS | _REPLACEMENTS | _STACK | _TRIGGERS | _STATE_CHECKS | _TURNS

"""The guess at what a whole unmodelled line can touch, by its kind of ability."""

from __future__ import annotations

import re

from mtgasp.cards.gaps.keywords import KEYWORDS, UNHEARD_OF, leading_keyword
from mtgasp.cards.gaps.phrases import UNREAD
from mtgasp.cards.gaps.shapes import QUOTATION, Activated, Triggered, keyword_list, shape_of, split_label
from mtgasp.cards.gaps.statics import granted_concerns, static_concerns, subject_scope
from mtgasp.cards.gaps.touch import ANY, EVERYWHERE, SELF, Concern, Touch, adds_mana, concerns, named_zones
from mtgasp.cards.gaps.triggers import step_concerns, trigger_concerns
from mtgasp.cards.grammar.parser.text import normalise, self_names
from mtgasp.cards.model import Face

_THIS = re.compile(r"\bthis (creature|artifact|enchantment|land|permanent|planeswalker|battle|spell|card|token)\b")
_THIS_TYPE = re.compile(r"\b[Tt]his [A-Z]\w+")
_LEADING_SUBTYPE = re.compile(
    r"^(?!(When|Whenever|If|While|As|Each|This|Enchanted|Equipped|Other|All|Untap|Tap|Exile) )[A-Z][\w-]+"
    r"(?= ((kind|creatures?|spells|permanent spells|tokens) )?(you (control|cast)|your opponents|get|have|can't|named) "
    r"| abilities )"
)
_KEYWORD_SHAPE = re.compile(r"[A-Z][a-z'-]+( [a-z'-]+){0,2}( \d+| X)?([ —](\{[^}]+\})+)?")
_CHAPTER = re.compile(r"[IVX]+(, [IVX]+)* — ")
_ON_THE_BATTLEFIELD_ONLY = ("mana_ability", "tap_ability", "own_mana", "abilities", "control", "turn", "anything")


def plain(text: str, face: Face) -> str:
    """Return text in lower case, with `~` for the card itself."""
    return _THIS.sub("~", _THIS_TYPE.sub("~", _own(text, face)).lower())


def _unnamed(text: str, face: Face) -> str:
    """Return `plain` text with `kind` for each subtype, and `landkind` for those that bring a mana ability."""
    text = re.sub(r"\b(Plains|Island|Swamp|Mountain|Forest)s?\b", "landkind", _THIS_TYPE.sub("~", _own(text, face)))
    text = re.sub(r"(?<=[\w,] )(non-)?[A-Z][\w'-]+(?![^«]*»)", "kind", text)
    return _THIS.sub("~", _LEADING_SUBTYPE.sub("kind", text).lower())


def _own(text: str, face: Face) -> str:
    return normalise(text.replace("\n", " "), self_names(face.name, "legendary" in face.supertypes))


def guess_touch(text: str, face: Face) -> Touch:
    """Return all that a line could touch, if nothing of it is kept."""
    if parts := keyword_list(text):
        return _joined([keyword_touch(part) for part in parts])
    if text.startswith(("Spree\n", "Tiered\n")):
        return keyword_touch(text)
    if _KEYWORD_SHAPE.fullmatch(text):  # one from a newer set, which may work in any zone
        return UNHEARD_OF
    if _CHAPTER.match(text):
        return _chapter_touch(text, face)
    shape = shape_of(text)
    if isinstance(shape, Activated):
        return activated_touch(shape, face, judged=False)
    if isinstance(shape, Triggered) and not _is_delayed(shape, face):
        return _triggered_touch(shape, face)
    label, body = split_label(text)
    if label.startswith("To solve"):
        return Touch(step_concerns("end"))
    if label.startswith(("Visit", "Prize", "Companion")):
        return Touch()
    return _spell_touch(plain(body, face)) if _is_spell(face) else _static_touch(body, face)


def keyword_touch(text: str) -> Touch:
    touch = KEYWORDS.get(leading_keyword(text.lower()) or "", UNHEARD_OF)
    return _joined([touch, Touch(concerns(["own_mana"], SELF))]) if adds_mana(text.lower()) else touch


def activated_touch(shape: Activated, face: Face, judged: bool) -> Touch:
    """`judged` says that the cost, restrictions and targets are all kept."""
    topics = ["activated"]
    effect = QUOTATION.sub("", plain(shape.effect, face))
    if adds_mana(effect) and re.search(r"\b(draws?|mills?) (a|\w+) cards?\b", f"{shape.cost.lower()}: {effect}"):
        topics += ["own_mana", *["tap_ability"] * (not judged)]  # 605.1a: it is no mana ability
    elif adds_mana(effect):
        topics += ["own_mana"] if re.fullmatch(r"[+−-]?[\dX]+", shape.cost) else ["own_mana", "mana_ability"]
    elif not judged and re.search(r"\{[TQ]\}", shape.cost):
        topics.append("tap_ability")
    if "may activate" in shape.restrictions:  # it may be legal where the kept ability is not
        topics.append("activator")
    zones = named_zones(plain(f"{shape.cost}: {shape.effect} {shape.restrictions}", face))
    untapped = set(re.findall(r"\buntap (?!step)(\S+?)[.,]?(?: |$)", effect))
    untapping = concerns(["untapping"] if untapped else [], SELF if untapped == {"~"} else ANY)
    return Touch(concerns(topics, SELF) | untapping, (*zones, "battlefield"))


def _is_spell(face: Face) -> bool:
    return bool({"instant", "sorcery"} & {*face.types})


def _is_delayed(shape: Triggered, face: Face) -> bool:
    """603.7a: a trigger on an instant or sorcery is set up by casting it, unless it is about the card or its zone."""
    own = "~" in plain(shape.trigger, face) or named_zones(plain(", ".join(shape), face))
    return _is_spell(face) and not own


def _joined(touches: list[Touch]) -> Touch:
    zones = dict.fromkeys(zone for touch in touches for zone in touch.zones)
    return Touch(frozenset().union(*(touch.concerns for touch in touches)), tuple(zones))


def _chapter_touch(text: str, face: Face) -> Touch:
    """714.2b. A Saga on a board may also have kept an ability that an earlier chapter gave it."""
    words = plain(text, face)
    found = concerns([("when", "counters"), *(["own_mana"] if adds_mana(words) else [])], SELF)
    return Touch(found | (_quotation_concerns(text, SELF) if '~ gains "' in words else frozenset()))


def _triggered_touch(shape: Triggered, face: Face) -> Touch:
    found = trigger_concerns(_unnamed(shape.trigger, face))
    words = QUOTATION.sub("", plain(", ".join(shape), face))
    if adds_mana(words):
        found |= concerns(["own_mana"], SELF)
    else:
        found = frozenset(concern for concern in found if concern[0] != "extra_mana")
    own = all(scope == SELF for _, scope in found) and not adds_mana(words)
    return Touch(found, EVERYWHERE if own else (*named_zones(words), "battlefield"))


def _spell_touch(words: str) -> Touch:
    topics = [] if re.fullmatch(r"~ costs (\{\w+\})+ (more|less) to cast[^.]*\.?", words) else ["own_casting"]
    if re.search(r"~ costs|~'s mana cost|cast(ing)? ~|~.* cast it|on x\b|\bspend only", words):
        topics += ["own_cost", *["permission"] * ("may cast" in words)]
    else:
        topics.append("resolution")
    found = concerns(topics, SELF)
    if "~ is on the stack" in words:
        return Touch(found | concerns([UNREAD], ANY), ("stack",))
    if re.search(r"~ (would|is|has|can't)|can't be prevented|~ from your", words):
        found |= concerns(["damage", "leaving"], SELF)
        if re.search(r"~ is (in|all|colorless|white|blue|black|red|green)", words):
            return Touch(found | static_concerns(words), named_zones(words) or EVERYWHERE)
    return Touch(found, EVERYWHERE)


def _static_touch(text: str, face: Face) -> Touch:
    words = _unnamed(text, face)
    outer = re.sub(r'"[^"]*?(\.?)"', r'""\1', words)
    found = static_concerns(outer) | _quotation_concerns(text, subject_scope(outer))
    own = all(scope == SELF and topic not in _ON_THE_BATTLEFIELD_ONLY for topic, scope in found)
    rests_on_exile = re.fullmatch(r"as long as an? [\w ]*card (is )?exiled with ~[^.]*\.( it's still [^.]*\.)?", outer)
    gate = ("while_holding", "exiled_with_source") if rests_on_exile else None  # the word has such links kept
    return Touch(found, EVERYWHERE if own else (*named_zones(outer), "battlefield"), gate)


def _quotation_concerns(text: str, scope: str) -> frozenset[Concern]:
    holder = Face("?", type_line="Creature")
    touches = [guess_touch(quoted.rstrip(",.") + ".", holder) for quoted in QUOTATION.findall(text)]
    return granted_concerns(_joined(touches).concerns, scope)

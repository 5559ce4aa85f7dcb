"""The words that show what a static ability is about. Each key lists topics; `nothing` marks harmless text."""

from __future__ import annotations

_LAND_TYPES = r"(plains|islands?|swamps?|mountains?|forests?|land types?|lands?|treasures?)"
_CARD_TYPES = r"(creature|artifact|enchantment|land|planeswalker|legendary|snow|basic|card type|permanent|vehicle)s?"
_BE = r"(?<!that )(?<!there )(\bis|\bare|\bit's|\bhe's|\bshe's|\bthey're|\bisn't|\baren't|\bbecomes?|\bloses? all)"
_WORDS = r"((?!of |for |on |by |to |than )[\w/,'*-]+ ){0,8}"
_HAS = r"\b(has|have|gains?|loses?) "

REPLACED = {
    "damage": r"damage",
    "life": r"\blife\b",
    "draw": r"\bdraw",
    "counters": r"\bcounters?\b|\{e\}",
    "tokens": r"\bcreate|investigate",
    "entering": r"\benter|onto the battlefield",
    "leaving": r"\bdie\b(?<!roll a die)|\bbe put (into|on)|\bleave|destroy|\bmill|discard|\bexile|\breturn|sacrific",
    "winning": r"(lose|win) the game",
    "turn": r"\b(begin|take)\b.*\b(turn|step|phase)\b",
    "tapping": r"\buntap",
    "production": r"(tap|produce|add)[^,]*(mana|\{)",
    "pool": r"lose unspent",
    "triggering": r"\btrigger",
    "instructions": r"\b(scry|surveil|search|explore|proliferate|connive|copy|counter a|learn|shuffle|flip|roll)",
    "nothing": r"\b(planeswalk|assemble|vote|villainous)\b",
}
"""The events that the first half of an "if ... instead" can name."""

CHANGED = {
    "power": r"\bgets? (an additional )?[+-]|(power|toughness)[^.]* (is|are|equal|each)\b|base (power|toughness)"
    r"|(?<![+-])[\dx]/[\dx]|\bswitch|has the power",
    "types": rf"{_BE} {_WORDS}{_CARD_TYPES}\b(?! (you|cards?|spells?|types?))|card types",
    "subtypes": rf"in addition to [^.]*types|{_BE} {_WORDS}(creature types?|chosen type)|{_BE} (also )?an? "
    rf"|{_BE} \w+s\b|{_BE} [^.]*\bnamed?\b|has [^.]*(name|creature types)",
    "own_mana mana_ability": rf"{_BE} {_WORDS}{_LAND_TYPES}\b|\blands?\b[^.]*{_BE} {_WORDS}chosen type"
    rf"|^~ is the chosen type\.?$|land types",
    "colors": rf"{_BE} {_WORDS}(white|blue|black|red|green|colorless|colors?)\b",
    "own_mana mana_ability tap_ability ability_count": rf"{_HAS}[^.]*\b(all|each|the)\b[^.]*(activated|loyalty) abilit",
    "abilities": rf"{_HAS}((?!activated|loyalty|activate)[^.])*\b(all|each|chosen) ((?!activated)[^.])*abilit"
    r"|\btext\b",
    "control": r"\bcontrols? (enchanted|equipped|all|each)|\bcopy of|\bcopies of",
    "damage": r"(?<!assign its combat )(?<!assigns combat )(?<!assign combat )\bdamage\b",
    "life": r"(gain|lose|pay) life(?! equal[^.]*rather than)|life total",
    "draw": r"\bdraws?\b",
    "counters": r"counters? (put on|can't|remain)|(get|have|put) [^.]*counters?",
    "tokens": r"\bcreate",
    "entering": r"\benters?\b|\bescapes with",
    "leaving": r"sacrific|destroy|regenerat|(?<!in )(?<!from )\bexile\b|\bdiscard",
    "winning": r"(lose|win)s? the game|\"\" doesn't apply",
    "turn": r"\buntaps?\b|\bskips?\b|hand size|additional \w+ (step|phase)|cleanup|\bday\b|\bnight\b|extra turn"
    r"|\bphase (in|out)",
    "tapping": r"can't (be|become) (un)?tapped",
    "production": r"\bproduces?\b|for mana",
    "pool": r"unspent|lose this mana",
    "spending": r"\bspen[dt]\b|\bpay [^.]*rather than pay (that|\{)|can't pay",
    "cost": r"(spells?\b|~|cast\b|commander)[^.]*\bcosts?\b(?![^.]* to activate)|without paying|cost of [^.]*spells"
    r"|to cast\b",
    "other_cost": r"rather than pay (the|its|their)\b",
    "activated": r"\bcan boast\b",
    "ability_cost": r"abilit[^.]*\bcosts?\b|to activate|\w+ costs\b[^.]*(less|more)\b|(equip|cycling) cost",
    "casting": r"(can't|can|only) (be )?(cast|play)|as though [^.]*flash|cast ~ only|rather than pay|without paying"
    r"|additional cost|\bcosts? [^.{]*life",
    "permission": r"may [^.]*\b(cast|play|plot)\b",
    "special_action": r"turned face up|\bforetell|\bplot",
    "land_play": r"(additional|any number of) lands?",
    "activation": r"(can't|can|may|only) [^.]*activat|\bcrew|can't (be|become) (un)?tapped|can't pay"
    r"|an additional [^{][^.]*activate|can't cycle|can't [^.]*sacrifice",
    "targeting": r"\btarget",
    "attachment": r"\b(be|become) (enchanted|equipped|attached)|doesn't remove|\battached only",
    "attack": r"\battacks?\b|be attacked|goaded|\bassign|must (be )?block|do so|blocks? [^.]*if able",
    "triggering": r"\btrigger",
    "instructions": r"\bsearch|\bscry|\bsurveil|\btransform|countered|copied|gain control|\bflip|\broll|\breroll",
    "nothing": r"\bblock|\breveal|\blook at|\bante\b|\bvot(e|ing)|starting player|^\W*$",
}

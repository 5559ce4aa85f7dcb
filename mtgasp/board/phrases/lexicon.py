"""The words that phrases are made of, apart from names and numbers. Patterns are matched against plain words."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from mtgasp.board.model import FIRST_STRIKE
from mtgasp.board.phrases.words import NUMBER, ORDINAL

# The optional and alternative costs that `with` names. Each word serves as a verb, an adjective and a noun.
COSTS = {
    **{word: word for word in ("buyback", "entwine", "bargain", "evoke", "dash", "blitz", "warp", "surge", "overload")},
    **{word: word for word in ("bestow", "flashback", "escape", "disturb", "retrace")},
    "kick": "kicker",
}
NOUN_COSTS = (
    *("kicker", "offspring", "casualty", "spectacle", "freerunning", "miracle", "mayhem", "madness"),
    *("sneak", "prowl", "teamwork", "mutate"),
    *("conspire", "awaken", "emerge"),
)
# Activated abilities that are named by their keyword, and say no more than `activate` does.
KEYWORD_VERBS = {
    **{word: word for word in ("unearth", "scavenge", "embalm", "eternalize", "transmute", "outlast", "reinforce")},
    **{word: word for word in ("reconfigure", "fortify", "ninjutsu")},
    "cycle": "cycling",
}
_LANDCYCLE = [f"{kind}cycle" for kind in ("land", "plains", "island", "swamp", "mountain", "forest")]

# Each meaning of a verb: an example, and its spellings, of which the first word is inflected.
VERBS: dict[str, tuple[str, ...]] = {
    "cast": ("cast NAME on TARGET", "cast", "recast", "fire off"),
    "play": ("play NAME", "play", "drop", "lay"),
    "activate": ("activate NAME targeting TARGET", "activate", "crack", "pop", "trigger", "fetch with"),
    "use": ("use NAME on TARGET", "use", "aim", "point", "throw"),
    "respond": ("opp responds with NAME", "respond", "answer"),
    "aim": (
        "target TARGET with NAME",
        *("target", "enchant", "ping", "zap", "shoot", "steal", "redirect", "save", "protect", "buff", "shrink"),
        *("burn", "drain", "finish off", "tuck", "deal with", "get rid of"),
    ),
    "channel": ("channel NAME targeting TARGET", "channel"),
    "investigate": ("investigate", "investigate"),
    "copy": ("copy NAME with NAME", "copy"),
    "animate": ("animate NAME", "animate", "fire up", "become a creature"),
    "regenerate": ("regenerate NAME with NAME", "regenerate", "regen"),
    "pump": ("pump NAME with NAME", "pump"),
    "counter": ("counter NAME with NAME", "counter(?: back)?"),
    "raise": ("+2 NAME", "plus", "uptick", "tick up"),
    "lower": ("-1 NAME", "minus", "downtick", "tick down"),
    "ultimate": ("-7 NAME", "ultimate", "ult"),
    "tap": ("tap NAME for mana", "tap"),
    "equip": ("equip NAME to NAME", "equip", "attach", "reequip", "re equip(?:s|ped)?", "suit up"),
    "crew": ("crew NAME with NAME", "crew"),
    "saddle": ("saddle NAME with NAME", "saddle"),
    "station": ("station NAME with NAME", "station"),
    "level_up": ("level up NAME", "level(?: up)?"),
    "typecycling": ("landcycle NAME", *_LANDCYCLE),
    **{keyword: (f"{verb} NAME", verb) for verb, keyword in KEYWORD_VERBS.items()},
    **{keyword: (f"{verb} NAME", verb) for verb, keyword in COSTS.items()},
    "flashback": ("flash back NAME", "flashback", "flash back"),
    "jump_start": ("jump-start NAME", "jump start(?:s|ed|ing)?", "jumpstart"),
    "hardcast": ("hardcast NAME", "hardcast", "hard cast(?:s|ing)?"),
    "flash": ("flash in NAME", "flash in"),
    **{verb: (f"{verb} NAME", verb) for verb in ("morph", "unmorph", "unlock", "foretell", "plot", "suspend")},
    "turn": ("turn NAME face up", "turn", "flip"),
    "pay": ("opp pays", "pay"),
    "accept": ("I accept", "accept", "say yes", "search"),
    "decline": ("opp declines", "decline(?: it| the (?:trigger|offer|option))?", "refuse", "say no"),
    "remove": ("remove a counter from NAME targeting TARGET", "remove", "take off"),
    "attack": ("attack opp with NAME and NAME", "attack", "swing(?: in)?", "declare (?:an )?attack(?:er)?s?"),
    "all_in": ("attack with everything", "swing out", "alpha(?: strike)?"),
    "block": (
        "block NAME with NAME",
        "block",
        "chump(?: block(?:s|ed|ing)?)?",
        *(f"{n} block(?:s|ed|ing)?" for n in ("double", "triple", "gang")),
    ),
    "fight": ("NAME fights NAME", "fight"),
    "deal": ("NAME deals 3 to opp", "deal", "damage", "do", "inflict"),
    "hit": ("NAME hits opp for 3", "hit", "connect"),
    "take": ("opp takes 3 from NAME", "take"),
    **{verb: (f"{verb} 2", verb) for verb in ("draw", "mill")},
    **{verb: (f"{verb} 3 life", verb) for verb in ("gain", "lose")},
    "put": ("put 2 +1/+1 counters on NAME", "put", "place", "add", "give", "cheat"),
    "get": ("opp gets 2 poison counters", "get", "receive"),
    "create": ("create 2 Treasures", "create", "make"),
    "enter": (
        "NAME enters",
        "enter(?: the battlefield| play| battlefield)?",
        "etb",
        "come (?:in|into play|onto the battlefield)",
    ),
    **{verb: (f"{verb} NAME and NAME", verb) for verb in ("destroy", "sacrifice", "discard", "untap", "exile")},
    "sac": ("sac NAME to NAME", "sac", "sack", "feed"),
    "kill": ("kill NAME with NAME", "kill"),
    "leave": ("NAME dies", "leave (?:the battlefield|play)"),
    "reanimate": ("return NAME to the battlefield", "reanimate"),
    "die": ("NAME dies", "die"),
    "bounce": ("bounce NAME", "bounce"),
    "blink": ("blink NAME", "blink", "flicker"),
    "move": ("return NAME to hand", "move(?: on)?", "return", "send", "go(?: back| on)?", "bring(?: back)?"),
    "advance": ("go to the end step", "advance", "proceed", "skip", "continue", "wait", "begin", "start"),
    "pass": ("pass the turn", "pass"),
    "end": ("end turn", "end", "finish"),
    "resolve": ("resolve 1", "resolve"),
    "concede": ("opp concedes", "concede", "scoop", "leave the game"),
    "repeat": ("repeat that 3 times", "repeat(?: that| this| it)?", "do (?:that|this|it)(?: again)?"),
}
# The words before and after an object, the verb that they make, and the object's role.
PARTED_VERBS = (
    (r"tick(?:s|ed)?", "up", "raise", "object"),
    (r"tick(?:s|ed)?", "down", "lower", "object"),
    (r"flash(?:es|ed)?", "back", "flashback", "object"),
    (r"flash(?:es|ed)?", "in", "flash", "object"),
    (r"finish(?:es|ed)?", "off", "aim", "object"),
    (r"turn(?:s|ed)?|makes?", "(?:into )?a creature", "animate", "object"),
    (r"declare[sd]?", "as (?:an )?attackers?", "attack", "with"),
    (r"declare[sd]?", "as (?:a )?blockers?", "block", "with"),
)
_PASTS = {
    **{verb: verb for verb in ("cast", "recast", "hardcast", "put", "hit")},
    **{"draw": "drew drawn", "lose": "lost", "deal": "dealt", "take": "took taken", "make": "made", "get": "got"},
    **{"go": "went gone", "fight": "fought", "swing": "swung", "pay": "paid", "lay": "laid", "come": "came"},
    **{"give": "gave given", "send": "sent", "bring": "brought", "do": "did done", "say": "said", "feed": "fed"},
    **{
        "foretell": "foretold",
        "shoot": "shot",
        "steal": "stole stolen",
        "leave": "left",
        "begin": "began",
        "die": "died dead",
        "sac": "sacced saced",
        "throw": "threw thrown",
    },
}


class Verb(NamedTuple):
    meaning: str
    form: str  # base, s, past or ing


@cache
def verb_forms() -> dict[str, list[tuple[Verb, str]]]:
    """Return what each word may be a form of, with the pattern of the words that complete it."""
    forms: dict[str, list[tuple[Verb, str]]] = defaultdict(list)
    for meaning, (_, *spellings) in VERBS.items():
        for spelling in spellings:
            base = re.split("[ (]", spelling)[0]
            stems = {base.removesuffix("e"), base + base[-1], re.sub("ie$", "y", base), re.sub("y$", "i", base)}
            inflected = {
                "base": [base],
                "s": [f"{base}s", *(f"{stem}es" for stem in stems)],
                "past": [*(f"{stem}ed" for stem in stems), *_PASTS.get(base, "").split()],
                "ing": [f"{stem}ing" for stem in stems],
            }
            for form, words in inflected.items():
                for word in dict.fromkeys(words):
                    forms[word].append((Verb(meaning, form), spelling[len(base) :]))
    return dict(forms)


# Before the verb.
OPENING = (
    r"(?:(?:so|ok|okay|now|first|and|then|if|when|once|after(?:wards?)?|later(?: (?:that|this|in the) turn)?"
    r"|suppose|say|let 's say|assume)(?: ,)? ?)+"
)
PASSIVE = r"am|is|are|was|were|be|been|being|'s|gets?|got|getting|becomes?"
HELPING = (
    r"will|would|can|could|has|have|had|do|does|did|lets?|makes?|then|now|just|also|next|both|each|all|finally"
    r"|(?:going|about|wants?|wanted|try|tries|tried|trying|attempts?|decides?|chooses?|chose|agrees?) to|gonna"
    r"|(?:pays?|paid) (?:[0-9]+|[0-9wubrgc{}]+)(?: mana)? (?:to|and)"
)
DECLINING = r"(?:chooses?|chose|decides?|decided|elects?) not to|(?:decline|refuse)[sd]? to"
SAVING = r"(?:to )?(?:sav(?:e[sd]?|ing)|protect(?:s|ed|ing)?)"  # which is done in response
# Between clauses, with what each costs: the cheapest reading of a phrase is taken.
JOINTS = ((r"(?:[,.;] )?(?:and )?then|[.;](?: and)?", 0), (r",(?: and| but)?|but", 4), (r"and", 5))
# Around the actions: `what happens if ...`, `... Does it die?`
_ASKING = r"(?:what|how|who|which|why|where|whose|does|do|did|is|are|am|will|would|can)"
QUESTION_BEFORE = rf"{_ASKING}(?: [^.?]+?)? (?:if|when) "
QUESTION_AFTER = rf"(?:so |and |then )?(?:(?:what|how|who|which|why)(?: [^?]*)?(?: \?)?|(?!can ){_ASKING} [^?]* \?)"
YES_OR_NO = r"(?:does|do|did|is|are|will|would) .* \?"

# Nouns.
ARTICLE = r"the|an?|that|this|those|these|another|target|an? second"
EVERY = r"(?:all|each|every)(?: of)?"
EVERYTHING = r"everything|everyone|everybody|all|(?:the|my|their) (?:whole )?(?:team|board)"
OPPONENT = r"(?:opponent|opp|oppo)"
CONTROLS = r"controls?|ha(?:s|ve)"
LIST_JOINT = r", and|,|and|plus"
STATES = ("tapped", "untapped", "new", "token")

# The words that say what the things after them do in the action.
MARKERS = {
    "on": r"on|at|onto|upon|against|towards?|(?:and |that |which )?target(?:s|t?ing)?"
    r"|(?:aimed|aiming|pointed|pointing) at|enchanting|attached to|hitting|killing|destroying|countering|bouncing"
    r"|to (?:target|kill|destroy|exile|bounce|counter|hit|ping|pump|return|save|blink|flicker|enchant|(?:un)?tap"
    rf"|get back|reanimate|steal|protect|shoot)"
    r"|blinking|tucking|flickering|stealing|reanimating|pinging|saving|protecting"
    r"|(?:and )?attach(?:es|ing)? it to|(?:split|divided|splitting it|dividing it) (?:between|among)"
    rf"|(?:to deal|dealing) (?:{NUMBER} )?(?:damage )?to",
    "to": r"to|into",
    "with": r"with(?: only| just)?|using|via|by (?:casting|playing|activating|using)",
    "also": r"(?:along|together) with|at the same time as|alongside",
    "except": r"except(?: for)?|but(?: not)?|other than",
    "by": r"by",
    "from": r"from",
    "for": r"for",
    "copying": r"copying|cloning|copies|(?:to|and) (?:copy|copies)|(?:entering |to enter )?as(?: a copy of)?",
    "sacrificing": r"(?:by )?(?:sacrificing|sacc?ing|sacking)|to sac(?:rifice)?",
    "discarding": r"(?:by )?discarding",
    "tapping": r"(?:by )?tapping",
    "exiling": r"(?:by |and )?(?:exiling|pitching)",
    "returning": r"(?:by )?returning",
    "fighting": r"(?:to (?:(?:have|make) it )?|(?:and )?(?:hav|mak)(?:e|ing) it )fight|fighting",
    "new_target": r"(?:(?:with|and) )?(?:(?:all|both|each|every)(?: of)? )?(?:the |its |my |their )?"
    r"(?:storm )?cop(?:y|ies)(?: also| all)?"
    r" (?:at|on|target(?:s|t?ing)?|(?:aimed|pointed) at|hits?|hitting|go(?:es|ing)? (?:at|to))"
    r"|(?:and )?(?:(?:aim|point)(?:s|ing)?|(?:redirect|retarget|send)(?:s|ing)?)"
    r" (?:all )?(?:the )?cop(?:y|ies) (?:at|to|on)"
    r"|(?:and )?(?:chang(?:es?|ing) (?:the|its) target to|choos(?:es?|ing) (?:the|a) new target)",
}
# `sacrifice A to cast B` says what `cast B sacrificing A` does.
PAYING_VERBS = {
    "sacrifice": "sacrificing",
    "sac": "sacrificing",
    "discard": "discarding",
    "tap": "tapping",
    "exile": "exiling",
}
CHOOSING = (
    r"choosing|naming|chosen|picking|(?:and )?(?:name|choose|pick)s?"
    r"|fetching|searching for|to (?:fetch|find|search for)"
)
# Before a card that an effect takes from a hand, library or graveyard; and after it.
PICKING = (
    r"(?:putting|to put|dropping|to drop)(?: in)?|finding|getting|grabbing|taking|imprinting|tutoring(?: for| up)?"
    r"|to (?:get|grab|take|tutor(?: for| up)?)"
)
PICKED_TO = r"(?:onto|on|into|in|to) (?:the battlefield|play|(?:my |their )?hand)|in"
MANA = r"white|blue|black|red|green|colorless|\{?[wubrgc]\}?"

_ITS = r"(?:(?:'s|its|his|her|their|my|the|an?) )?"
_COST = rf"(?P<cost>{'|'.join([*COSTS, *NOUN_COSTS])}|jump start)"
_LOYALTY = rf"(?P<ability>[-+](?:[0-9]{{1,6}}|x)|(?:plus|minus) {NUMBER}|0|zero|ultimate|ult|plus|minus)"
_SEVERAL = r"(?:{0})(?:(?: , and| ,| and) (?:the )?(?:{0}))*"
_PICKING = r"(?:(?:choosing|picking|with|using|in|on|for) )?"
_X = r"(?:=|is|equals|equal to|as|of|being)"
_EARLY = r"cast|storm|cascade|prowess|attack|upkeep|end step|ward|magecraft"
_LATE = r"etb|enters?(?: the battlefield)?|dies|death|(?:evoke|landfall)(?= trigger)"
_SYMBOLS = r"(?:\{[0-9wubrgcx/]+\})+"
_TRIGGER = (
    rf"{_ITS}(?:(?P<late>{_LATE})(?: trigger| ability)?"
    rf"|(?P<early>(?:{_EARLY}) triggers?|prowess)|triggers?)"
)
# What may stand anywhere in a clause: its role, and its pattern. `modifiers.py` reads the groups.
MODIFIERS = (
    ("hold", r"(?:and )?(?:hold(?:s|ing)?|retain(?:s|ing)?|keeping)(?: priority)?"),
    ("pay", r"(?:and )?pay(?:s|ing)?(?: for it)?|(?:with|using) (?:the|that)(?: floating)? mana"),
    ("pay", r"paying (?:its|the) (?:full |mana )?cost"),
    ("unpaid", rf"(?:without|not) paying(?: for)?(?: the)?(?: {NUMBER})? (?P<word>life|ward)(?: cost)?"),
    ("again", r"again|a second time|once more"),
    ("aside", r"at instant speed|as (?:an?|the|its)(?: additional)? cost"),
    ("alone", r"alone|by itself"),
    ("adventure", r"(?:as|on) an adventure|(?:for )?(?:'s|its|the) adventure(?: half| side)?"),
    ("set_on", rf"on (?P<n>{NUMBER})"),
    ("no_response", r"(?:(?:have|has|with|there is) )?no responses?|(?:do|does|did) not respond"),
    (
        "response",
        r"(?:in|as a) response(?: to (?:that|this|it"
        r"|(?:the|that|its) (?:activated |equip )?(?:ability|activation)|the equip))?"
        r"|(?:with|while) (?:the|that|its) (?:ability|activation)(?: is)?(?: still)? on the stack"
        r"|before (?:it|that|(?:the|that) (?:spell|ability)) resolves|responding|respond(?:s|ed|ing)? by",
    ),
    ("trigger", rf"in response to {_TRIGGER}"),
    ("trigger", rf"respond(?:s|ed|ing)? to {_TRIGGER} by"),
    ("trigger", rf"(?:with|while) {_TRIGGER}(?: is| are)?(?: still)? on the stack"),
    ("trigger", rf"before {_TRIGGER} resolves?"),
    ("x", rf"(?:(?:with|for|where|at|choosing) )?x(?: {_X})? (?P<n>{NUMBER})"),
    ("for_amount", rf"for (?P<n>{NUMBER})(?P<unit> damage| cards?)?"),
    ("life_paid", rf"(?:and |by )?(?:pay(?:s|ing)?|paid|for) (?:the )?(?P<n>{NUMBER}) life"),
    ("delved", rf"(?:and |by )?delv(?:es?|ed|ing)(?: away| for)? (?P<n>{NUMBER})(?: cards?)?"),
    (
        "price",
        rf"the (?:extra )?(?:{NUMBER}(?: mana)?|mana|tax|cost|ward(?: cost)?)|{NUMBER} mana|(?:the )?{_SYMBOLS}"
        r"|(?:for (?:the )?)?ward(?: cost)?",
    ),
    ("any_counters", rf"(?:(?P<n>{NUMBER})|all(?: of)?(?: the| its)?) counters?"),
    (
        "removing",
        rf"(?:by )?removing (?P<n>{NUMBER})(?: (?P<kind>[-+][0-9]+/[-+][0-9]+|[a-z]+))? counters?(?: from it)?",
    ),
    ("for_turn", rf"(?:(?:an?|my|their) card )?for {_ITS}turn"),
    (
        "amount",
        rf"(?P<n>{NUMBER})(?: more| extra)?(?: points? of)?(?P<unit> cards?| life| (?:combat |noncombat )?damage)?",
    ),
    ("amount", rf"the top (?:(?P<n>{NUMBER}) )?(?P<unit>cards?)(?: of (?:my|their|his|her) (?:library|deck))?"),
    ("times", rf"(?:(?P<n>{NUMBER})(?: more)? times|(?P<twice>twice))(?: in a row)?"),
    ("ability", rf"(?:with |using |for )?{_ITS}{_LOYALTY}s?(?: loyalty)?(?: ability)?(?: of)?"),
    ("ability", rf"(?:with |using )?{_ITS}(?P<n>{ORDINAL})(?: activated)? ability(?: of)?"),
    (
        "ability",
        rf"(?:with |using )?{_ITS}ability (?:number )?(?:(?P<n>{NUMBER})|(?P<ability>[-+](?:[0-9]{{1,6}}|x)))(?: of)?",
    ),
    ("own_ability", rf"{_ITS}(?:activated |own )?ability(?: of)?"),
    ("own_trigger", r"'s (?:etb |dies |death )?(?:triggers?|triggered ability)|'s etb"),
    ("its_trigger", rf"(?:and |with |on |targeting )?(?=its |the ){_TRIGGER}"),
    ("modes", rf"{_PICKING}modes? (?P<all>{_SEVERAL.format('[1-9]|one|two|three|four|five|six')})"),
    ("modes", rf"{_PICKING}{_ITS}(?P<all>{_SEVERAL.format(ORDINAL)}) (?:mode|option)s?"),
    ("modes", rf"{_PICKING}(?P<all>both) modes|choosing (?P<numbers>{_SEVERAL.format('[1-6]')})"),
    ("costs", rf"(?:(?:with|using|via|for|(?:and )?pay(?:s|ing)?(?: for)?|and) )?{_ITS}{_COST}(?: costs?)?(?: paid)?"),
    (
        "costs",
        rf"(?:(?:with|using|for|paying) ){_ITS}(?P<cost>alternative|alternate|additional) cost|for (?P<free>free)",
    ),
    ("costs", r"without paying (?:its|the) (?P<free>mana cost)"),
    ("no_costs", rf"(?:without|with no|no|not|but not)(?: paying)? {_ITS}{_COST}(?:e?d|ing)?(?: it| cost)?"),
    ("no_costs", r"(?:an? )?unkicked|normally|for (?:its|the) (?:normal|regular|full|mana) cost"),
    ("may", r"(?P<yes>accepting|saying yes)|declining|saying no"),
    ("entering", r"(?P<yes>untapped)|tapped"),
    ("face", r"face (?P<word>up|down)|facedown|as a morph"),
    ("mana", r"(?:for|to add|to make) mana"),
    ("nothing", r"(?:targeting|targets?|at|on) (?:nothing|none|no one)|(?:with no|without) targets?"),
    ("no_blocks", r"(?:with |and |there are |declares? |declared )?no block(?:er)?s?(?: (?:are )?declared)?"),
    ("no_blocks", r"(?:no one|nobody|nothing) blocks|(?:(?:go|goes|went|is|are) )?unblocked"),
    ("no_blocks", r"takes? (?:it|the hit|the damage)|lets? (?:it|them) through"),
    ("any", r"(?:with )?any(?:thing| creatures?| of my creatures)?|in every way"),
    ("stack", r"the (?:whole )?stack|everything"),
    ("turn", rf"{_ITS}turn"),
    ("together", r"at (?:the same time|once)|simultaneously|together|each other"),
)

ZONES = {
    "hand": r"hands?",
    "graveyard": r"graveyards?|yard|gy|grave|bin",
    "exile": r"exile",
    "library": r"librar(?:y|ies)|deck",
    "battlefield": r"battlefield|play",
    "command": r"command(?: zone)?",
}
STEPS = {
    "untap": r"untap",
    "upkeep": r"upkeep",
    "draw": r"draw",
    "main1": r"main1|main 1|(?:first |precombat |pre combat )?main|main phase (?:1|one)",
    "begin-combat": r"(?:begin(?:ning)?|start)(?: of)? combat|combat",
    "declare-attackers": r"declare attack(?:er)?s|attackers",
    "declare-blockers": r"declare block(?:er)?s|block(?:er)?s",
    FIRST_STRIKE: r"first strike(?: combat)?(?: damage)?",
    "combat-damage": r"(?:(?:deal|resolve|assign) )?(?:(?:regular|normal) )?(?:combat )?damage(?: is dealt| happens)?"
    r"|(?:resolve|play out) combat",
    "end-combat": r"end(?: of)? combat",
    "main2": r"main2|main 2|(?:second|2nd|postcombat|post combat) main|main phase (?:2|two)",
    "end": r"end(?: of (?:the |my |their |this )?turn)?|eot",
    "cleanup": r"clean ?up",
    "turn": r"turn",
}
MOMENTS = {
    r"before block(?:er)?s(?: are declared)?|after attack(?:er)?s(?: are declared)?": "declare-attackers",
    r"after block(?:er)?s(?: are declared)?|once block(?:er)?s are declared": "declare-blockers",
    r"once attack(?:er)?s are declared": "declare-attackers",
    r"before attack(?:er)?s(?: are declared)?": "begin-combat",
    r"between first strike(?: damage)? and (?:regular|normal)(?: combat)? damage": FIRST_STRIKE,
    r"before (?:first strike )?(?:combat )?damage(?: is dealt)?": "declare-blockers",
    r"(?:after first strike(?: damage)?|before (?:regular|normal)(?: combat)? damage)(?: is dealt)?": FIRST_STRIKE,
    r"after (?:(?:regular|normal) )?(?:combat )?damage(?: is dealt)?": "combat-damage",
    r"after combat|post ?combat": "main2",
}
TO_A_STEP = r"(?:to|until|till|into)(?: the (?:beginning|start) of)?"
IN_A_STEP = r"(?:during|in|on|at)(?: the (?:beginning|start) of)?"


@cache
def small_words() -> frozenset[str]:
    """Return every word above. None of them is taken for a part of a card's name."""
    patterns = [OPENING, PASSIVE, HELPING, ARTICLE, EVERY, EVERYTHING, OPPONENT, CHOOSING, TO_A_STEP, IN_A_STEP, NUMBER]
    patterns += [DECLINING, PICKING]
    patterns += [*MARKERS.values(), *ZONES.values(), *STEPS.values(), *MOMENTS, *(form for _, form in MODIFIERS)]
    patterns += [
        "creature creatures land lands permanent permanents token tokens",
        "i me myself they them he she him you your it itself but not control controls own under player top",
    ]
    text = re.sub(r"\?P<\w+>|\[[^]]*\]", "", " ".join(patterns))
    return frozenset([*re.findall("[a-z]+", f"{text} {re.sub('s[?]', '', text)}"), *verb_forms()])

"""The words for each term, by `name/arity`. `composing` explains the templates."""

from mtgasp.cards.describe.phrases.abilities import ABILITIES, AMOUNTS, NOUNS
from mtgasp.cards.describe.phrases.events import EVENTS, REPLACEMENTS
from mtgasp.cards.describe.phrases.instructions import INSTRUCTIONS, MEMORY_AND_ACTIONS
from mtgasp.cards.describe.phrases.mana import MANA
from mtgasp.cards.describe.phrases.parts import COSTS, ENTRIES, MODS, QUALIFIERS, STEPS
from mtgasp.cards.describe.phrases.rules import RULES
from mtgasp.cards.describe.phrases.zones import ZONES

__all__ = ["COSTS", "ENTRIES", "MODS", "PHRASES", "QUALIFIERS", "STEPS"]

PHRASES = (
    RULES
    | MEMORY_AND_ACTIONS
    | ZONES
    | QUALIFIERS
    | ABILITIES
    | NOUNS
    | AMOUNTS
    | INSTRUCTIONS
    | MANA
    | EVENTS
    | REPLACEMENTS
)

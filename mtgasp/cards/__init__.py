"""The card catalogue and the Oracle-text compiler."""

from mtgasp.cards.catalogue import Catalogue, open_catalogue
from mtgasp.cards.compiler import compile_card, token_spec
from mtgasp.cards.facts import card_facts
from mtgasp.cards.model import Card, Face, Line

__all__ = ["Card", "Catalogue", "Face", "Line", "card_facts", "compile_card", "open_catalogue", "token_spec"]

"""Searches the sequences of mana abilities that the encodings in payment/ allow. docs/mana.md explains the method."""

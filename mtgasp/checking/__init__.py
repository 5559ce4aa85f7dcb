"""Checks the rules for contradictions, over every board up to a bound."""

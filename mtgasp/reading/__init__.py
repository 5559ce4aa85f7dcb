"""Turns what users write (bytes, YAML, JSON, spellings) into values that remember where they came from."""

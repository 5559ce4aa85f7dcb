"""The rules of Magic: The Gathering as an answer-set program."""

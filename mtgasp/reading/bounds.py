"""The largest input that is read. Each bound is far above what a game of Magic needs."""

FILE_BYTES = 4 * 2**20
NESTING = 32
VALUES = 250_000  # scalars, lists and mappings in one document, counted again at each use of an alias
DIGITS = 4000
NAME_LENGTH = 400

"""Making catalogues from card files: the shipped one, and the user's own from a file or from Scryfall."""

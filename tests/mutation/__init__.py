"""Measures how many small faults in the encodings `mtgasp check` and the tests catch. See docs/checking.md."""

"""What is kept of a line that is not modelled: the parts that did compile, and a cautious guess at what it can touch.

`encodings/gaps/` reads the guess, and decides whether it could change the answer at hand.
"""

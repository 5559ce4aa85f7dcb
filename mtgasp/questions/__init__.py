"""The questions, and the parts that their answers are built from.

A question's module is named after its command (`pools` is `mana`), and its `answer` returns what `--json` prints.
Start with `outcomes`: `play` takes the board's actions, `snapshot` writes each end state, `results` tells its story.
"""

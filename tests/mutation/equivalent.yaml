# Mutants that change no answer on any board, each with the reason. Model-labelled.

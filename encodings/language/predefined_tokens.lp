% CR 111.10: the predefined tokens, as lists of traits and granted abilities. Each is defined when it is wanted.

artifact_token("Treasure", activated(and(tap_self, sacrifice(1, self)), add_mana(you, any_color(1)), none)) :-
    wanted_predefined("Treasure").
predefined_token(Name, and(name(Name), and(type(artifact), and(subtype(Name), grant(Ability))))) :-
    artifact_token(Name, Ability).

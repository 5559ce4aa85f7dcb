% CR 111.10: what each predefined token is, apart from its abilities.
pass(both).

predefined_traits(Name, and(name(Name), and(type(artifact), subtype(Name)))) :-
    Name = ("Blood"; "Clue"; "Food"; "Gold"; "Incubator"; "Junk"; "Lander"; "Map"; "Mutagen"; "Powerstone"; "Treasure";
            "Vibranium").
predefined_traits("Shard", and(name("Shard"), and(type(enchantment), subtype("Shard")))).
predefined_traits("Walker", and(name("Walker"), and(type(creature), and(subtype("Zombie"),
                                                                        and(color(b), and(power(2), toughness(2))))))).
predefined_traits(Role, and(name(Name), and(type(enchantment), and(subtype("Aura"), subtype("Role"))))) :-
    role_name(Role, Name).
role_name("Cursed Role", "Cursed"; "Monster Role", "Monster"; "Royal Role", "Royal"; "Sorcerer Role", "Sorcerer";
          "Virtuous Role", "Virtuous"; "Wicked Role", "Wicked"; "Young Hero Role", "Young Hero").

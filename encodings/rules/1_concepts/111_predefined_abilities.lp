% CR 111.10: the abilities of the predefined tokens, as predefined_abilities(Name, Grants); 111_predefined_tokens.lp has their other
% characteristics. Each is defined only when a token needs it.
pass(both).
#defined wanted_predefined/1.   % wanted_predefined(Name)

predefined_abilities(Name, grant(activated(and(Cost, sacrifice(1, self)), Effect, Timing))) :-
    spent_token(Name, Cost, Effect, Timing).

% CR 111.10a-c, f, g, u, v: artifacts that are sacrificed for an effect.
spent_token("Treasure", tap_self, add_mana(you, one_type(any_color, 1)), none) :- wanted_predefined("Treasure").
predefined_abilities("Gold", grant(activated(sacrifice(1, self), add_mana(you, one_type(any_color, 1)), none))) :-
    wanted_predefined("Gold").
spent_token("Food", and(mana(generic(2)), tap_self), gain_life(you, 3), none) :- wanted_predefined("Food").
spent_token("Clue", mana(generic(2)), draw(you, 1), none) :- wanted_predefined("Clue").
spent_token("Blood", and(mana(generic(1)), and(tap_self, discard(1, and(in(hand), owned_by(you))))), draw(you, 1), none) :-
    wanted_predefined("Blood").
spent_token("Lander", and(mana(generic(2)), tap_self),
            seq(search(you, found, 0, 1, and(in(library), and(owned_by(you), and(supertype(basic), type(land))))),
                seq(put_onto_battlefield(ref(found), you, tapped), shuffle(you))),
            none) :-
    wanted_predefined("Lander").
spent_token("Mutagen", and(mana(generic(1)), tap_self),
            targeting(1, 1, 1, and(in(battlefield), type(creature)), you, put_counters("+1/+1", 1, target(1))),
            sorcery_timing) :-
    wanted_predefined("Mutagen").

% CR 111.10s, 111.10t. An instruction that no rule handles makes an answer incomplete when it is reached.
spent_token("Map", and(mana(generic(1)), tap_self),
            targeting(1, 1, 1, and(in(battlefield), and(type(creature), controlled_by(you))), you, explore(target(1))),
            sorcery_timing) :-
    wanted_predefined("Map").
spent_token("Junk", tap_self, seq(exile_top(you, 1), establish(rule(may_play(you, ref(result))), end_of_turn)), sorcery_timing) :-
    wanted_predefined("Junk").

% CR 111.10h, 111.10w: their mana pays for anything but a nonartifact spell.
stone_ability(activated(tap_self, add_mana(you, carrying(fixed(c, 1), only(non(casting(non(type(artifact))))))), none)) :-
    wanted_predefined(("Powerstone"; "Vibranium")).
predefined_abilities("Powerstone", grant(Ability)) :- wanted_predefined("Powerstone"), stone_ability(Ability).
predefined_abilities("Vibranium", and(grant(keyword(indestructible)), grant(Ability))) :-
    wanted_predefined("Vibranium"), stone_ability(Ability).

% CR 111.10i: the front of an Incubator. 613_printed_values.lp has its back.
predefined_abilities("Incubator", grant(activated(mana(generic(2)), transform(self), none))) :- wanted_predefined("Incubator").

% CR 111.10d, 111.10e.
predefined_abilities("Walker", none) :- wanted_predefined("Walker").
spent_token("Shard", mana(generic(2)), seq(scry(you, 1), draw(you, 1)), none) :- wanted_predefined("Shard").

% CR 111.10j-r: Roles.
predefined_abilities(Role, and(grant(keyword(enchant(and(in(battlefield), type(creature))))), Abilities)) :-
    role_token(Role, Abilities).
role_token(Role, grant(static(always, continuous(attached_to_source, Changes)))) :- role_gives(Role, Changes).

role_gives("Cursed Role", base_pt(1, 1)) :- wanted_predefined("Cursed Role").
role_gives("Monster Role", and(modify_pt(1, 1), grant(keyword(trample)))) :- wanted_predefined("Monster Role").
role_gives("Royal Role", and(modify_pt(1, 1), grant(keyword(ward(mana(generic(1))))))) :-
    wanted_predefined("Royal Role").
role_gives("Sorcerer Role", and(modify_pt(1, 1), grant(triggered(attacks(self), always, scry(you, 1))))) :-
    wanted_predefined("Sorcerer Role").
role_gives("Virtuous Role",
           modify_pt(count(and(in(battlefield), and(type(enchantment), controlled_by(you)))),
                     count(and(in(battlefield), and(type(enchantment), controlled_by(you)))))) :-
    wanted_predefined("Virtuous Role").
role_gives("Young Hero Role",
           grant(triggered(attacks(self), is(self, where(toughness, le, 3)), put_counters("+1/+1", 1, self)))) :-
    wanted_predefined("Young Hero Role").
role_token("Wicked Role",
           and(grant(static(always, continuous(attached_to_source, modify_pt(1, 1)))),
               grant(triggered(dies(self), always, lose_life(opponent, 1))))) :-
    wanted_predefined("Wicked Role").

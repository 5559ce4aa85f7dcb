% Setting the table (table.lp) where a board states a combat in progress. 506_combat.lp says who can be attacked.

#defined task/1.
#defined step/1.
#defined active/1.
#defined attacking/2.
#defined defended_by/2.
#defined blocking/2.
#defined protector/2.

% CR 508.5: each attacker has a defending player. A resumed board has given it already.
found_attack(Creature, Defender) :- setting_table, attacking(Creature, Defender), not defended_by(Creature, _).
seeks_defenders :- found_attack(_, _).
add(defended_by(Creature, Player)) :- found_attack(Creature, Defender), attackable(Defender, Player).
add(attackers_declared) :- found_attack(_, _), step(declare_attackers).

% CR 506.2: the active player's creatures attack the other players, their planeswalkers and the battles they protect.
out_of_turn(Creature) :- found_attack(Creature, _), active(Player), not controller(Creature, Player).
illegal("506.2", attacks_out_of_turn(Creature)) :- out_of_turn(Creature).
misaimed(Creature, Defender) :- found_attack(Creature, Defender), not attackable(Defender, _), not out_of_turn(Creature).
has_a_side(Defender) :- misaimed(_, Defender), player(Defender).
has_a_side(Defender) :- misaimed(_, Defender), permanent(Defender), type(Defender, (planeswalker; battle)).
illegal("506.3", attacks_no_defender(Creature)) :- misaimed(Creature, Defender), not has_a_side(Defender).
illegal("506.2", attacks_own_side(Creature)) :-
    misaimed(Creature, Defender), has_a_side(Defender), not unknown_protector(Defender).
illegal("310.9a", protector_not_told(Creature)) :- misaimed(Creature, Battle), unknown_protector(Battle).
misstated("310.9", not_a_battle(Permanent)) :- setting_table, protector(Permanent, _), not type(Permanent, battle).

% CR 506.3: only a creature attacks or blocks.
illegal("506.3", no_creature_in_combat(Permanent)) :- task(set_table), in_combat(Permanent), not type(Permanent, creature).

% CR 509.1a: only its defending player blocks an attacker.
illegal("509.1a", blocks_for_another(Blocker, Attacker)) :-
    blocking(Blocker, Attacker), found_attack(Attacker, Defender), attackable(Defender, Player),
    not controller(Blocker, Player).

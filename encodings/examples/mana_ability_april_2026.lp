% Rule 605.1a as it stood in April 2026, when an ability that moved a library card could still be a mana ability.
%
%     mtgasp check --against encodings/examples/mana_ability_april_2026.lp

% CR 605.1a
mana_ability(Ability) :-
    cost_of(Ability, _), could_add_mana(Ability), not needs_target(Ability), not costs_loyalty(Ability).

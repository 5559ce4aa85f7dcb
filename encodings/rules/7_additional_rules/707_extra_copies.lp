% CR 614.1a, 707.10: rule(extra_copy(Players)) adds one to the copies that they make of a spell, and it may get new
% targets. All that one spell or ability copies of a spell counts as one event.

#defined bound/3.

want(Context, Players) :- spell_copy(_, _), standing(Context, _, rule(extra_copy(Players))).
adds_copy(Player, (Context, Id)) :-
    spell_copy(_, _), you(here, Player), in_force(Context, Id, rule(extra_copy(Players))), selects(Context, Players, Player).
copy_due(Player, Spell, Effect) :-
    adds_copy(Player, Effect), spell_copy(Spell, _), not bound(here, copied_by(Player), Spell).
also_bind(copied_by(Player), Spell) :- copy_due(Player, Spell, _).

% It may go on the stack before the others, which shows only if those have to keep their targets.
keeps_targets(Spell) :-
    adds_copy(_, _), copy_order(_, same_targets, _), copied_entry(Spell, Frame), bound(Frame, target(_), _).
{ copied_first(Spell, Effect) } :- copy_due(_, Spell, Effect), keeps_targets(Spell).
chooses(Player, extra_copy_first(Spell), "707.10") :- copy_due(Player, Spell, Effect), copied_first(Spell, Effect).
then((with_events, (Spell, Effect)), do(copy_spell(exactly(Spell), new_targets, Mods))) :-
    copied_first(Spell, Effect), copy_order(_, _, Mods).
then((secondly, (Spell, Effect)), do(copy_spell(exactly(Spell), new_targets, Mods))) :-
    copy_due(_, Spell, Effect), not copied_first(Spell, Effect), copy_order(_, _, Mods).
% Its places among several copies that differ are not tried.
gap(place_of_an_extra_copy) :- adds_copy(Player, _), keeps_targets(Spell), bound(here, copied_by(Player), Spell).
gap(place_of_an_extra_copy) :- copy_due(Player, Spell, _), also_copied(Player, Other), Other != Spell.
also_copied(Player, Spell) :- copy_due(Player, Spell, _).
also_copied(Player, Spell) :- adds_copy(Player, _), bound(here, copied_by(Player), Spell).

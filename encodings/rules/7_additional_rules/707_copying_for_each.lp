% CR 707.10d: copy_for_each(Spell, Things) copies a spell for each of those things that it could target.

#defined task/1.
#defined selects/3.
#defined some/1.
#defined bound/3.
#defined last/2.
#defined target_slot/3.
#defined legal_target/3.
#defined copies/2.

handled :- task(do(copy_for_each(_, _))).
want(here, (Spells; Things)) :- task(do(copy_for_each(Spells, Things))).
radiating(Spell) :- task(do(copy_for_each(Spells, _))), selects(here, Spells, Spell).
mentioned(copy_spell) :- mentioned(copy_for_each).
radiating_entry(Frame) :- radiating(Spell), some(stacked(_, Frame)), bound(Frame, kind, spell), bound(Frame, source, Spell).
radiating_entry(Frame) :- radiating(Spell), last(Spell, announced(Frame)).

% The thing must be a legal target for each instance of the word.
outlined(Effect) :- radiating_entry(Frame), bound(Frame, effect, Effect).
radiating_slot(Frame, Selector) :-
    radiating_entry(Frame), bound(Frame, effect, Effect), bound(Frame, target(Number), _),
    target_slot(Effect, _, slot(Number, _, _, Selector, _)).
want_target(Frame, Selector) :- radiating_slot(Frame, Selector).
could_be_target(Thing) :-
    task(do(copy_for_each(_, Things))), selects(here, Things, Thing), radiating_slot(_, _),
    legal_target(Frame, Selector, Thing) : radiating_slot(Frame, Selector).
unbind(could_be_target) :- task(do(copy_for_each(_, _))).
also_bind(could_be_target, Thing) :- could_be_target(Thing).
too_large(one_by_one) :- could_be_target(Crowd), copies(Crowd, _).
gap(new_targets_of_a_division) :- radiating_entry(Frame), bound(Frame, share(_, _), _).

% The copies go on the stack in the order that their controller picks.
then(firstly, do(for_each(copied_for, ref(could_be_target), copy_onto(Spells)))) :- task(do(copy_for_each(Spells, _))).
orders_each(Player) :- for_several(_, copy_onto(_)), you(here, Player).
copy_order(Spells, onto(Thing), none) :- task(do(copy_onto(Spells))), bound(here, copied_for, Thing).
handled :- task(stack_copy(onto(_))).
bind(target(Number), Thing) :- task(stack_copy(onto(Thing))), bound(here, target(Number), _).

% Activating a mana ability (605.3).

#defined task/1.  #defined bound/3.

% CR 605.3b: activate_mana(Object, Id), already found legal, is paid for and resolves at once.
handled :- task(activate_mana(_, _)).
mana_activation(Object, Id, Ability) :-
    task(activate_mana(Object, Id)), functions(Object, Id, Ability), Ability = activated(_, _, _).
binds(mana_scope, source, Object) :- mana_activation(Object, _, _).
binds(mana_scope, you, Player) :- mana_activation(Object, Id, _), you(of(Object), Player), not guest(Object, Id, _).
binds(mana_scope, purpose, ability(Object, Id)) :- mana_activation(Object, Id, _).
binds(mana_scope, effect, Effect) :- mana_activation(_, _, activated(_, Effect, _)), has_step(Effect, count_resolution).
binds(mana_scope, tapped_for_mana, true) :- mana_activation(_, _, Ability), taps_for_mana(Ability).
binds(mana_scope, mirrors_payment, true) :- mana_activation(_, _, Ability), mirrored_payment(Ability, _, _).
binds(mana_scope, Name, Value) :-
    mana_activation(_, _, _), bound(here, Name, Value), Name = (x; pay; given_choice; must_answer; given_payment).
% A plan of payment may carry out an ability with targets in the same way (questions/payment_stack.lp).
binds(mana_scope, target(N), Target) :- mana_activation(_, _, _), bound(here, target(N), Target).
then(firstly, within(frame(mana_scope), resolve_mana(Cost, Effect))) :-
    mana_activation(_, _, activated(Cost, Effect, _)).

% CR 602.5b: it counts against its limit, as any activation does (602_activating.lp).
restricted_activation(Object, Id, Restriction) :- mana_activation(Object, Id, activated(_, _, Restriction)).
adjust(loyalty_activations(Object), 1, activated) :- mana_activation(Object, _, Ability), costs_loyalty(Ability).

handled :- task(resolve_mana(_, _)).
want_parts(Cost) :- task(resolve_mana(Cost, _)).
then(firstly, choose_x(Cost)) :- task(resolve_mana(Cost, _)), has_x(Cost).
then(secondly, pay_cost(Cost)) :- task(resolve_mana(Cost, _)).
then(thirdly, do(Effect)) :- task(resolve_mana(_, Effect)).
note(activates(Player, Object), "605.3b") :-
    task(resolve_mana(_, _)), bound(here, you, Player), bound(here, source, Object).

% Activating abilities (CR 602). 602_legality.lp says whether an activation is legal.

#defined task/1.
#defined bound/3.
#defined ability/3.
#defined controller/2.
#defined owner/2.
#defined mana_ability/1.
#defined cannot_activate/4.

% An ability's number counts the object's activated abilities from 1.
written_activated(Object, Id) :-
    want_numbers(Object), ability(Object, Id, (activated(_, _, _); works_in(_, activated(_, _, _)))).
ability_number(Object, Id, Number) :-
    written_activated(Object, Id), Number = #count { Earlier : written_activated(Object, Earlier), Earlier <= Id }.

% The actions `activate` and `tap` (106.12) name an ability by its number, or leave it open.
to_activate(Object) :- task(act((activate; tap))), bound(here, subject, Object).
want_numbers(Object) :- to_activate(Object).
action_ability(Object, Id) :- to_activate(Object), ability_number(Object, Id, Number), bound(here, ability, Number).
action_ability(Object, Id) :- to_activate(Object), written_activated(Object, Id), not bound(here, ability, _).
meant_ability(Object, Id) :- task(act(activate)), action_ability(Object, Id).

handled :- task(act((activate; tap))).
illegal("602.1", no_such_ability(Object)) :- task(act(activate)), bound(here, subject, Object), not meant_ability(_, _).

% CR 602.2: an ability may say that any player can activate it.
guest(Object, Id, Player) :-
    bound(here, by, Player), task(act(activate); activate(_, _)), bound(here, subject, Object),
    functions(Object, Id, activated(_, _, (any_player; and(any_player, _)))), not controller(Object, Player).

want_activation(Object, Id) :- meant_ability(Object, Id), functions(Object, Id, _).
refused_activation(Id, Rule, Reason) :- meant_ability(Object, Id), cannot_activate(Object, Id, Rule, Reason).
refused_activation(Id, "113.6", does_not_function_there(Object)) :-
    meant_ability(Object, Id), not functions(Object, Id, _).
% CR 602.2: activating is for the controller alone; the owner stands in where nobody controls the object.
refused_activation(Id, "602.2", not_controlled_by(Object, Player)) :-
    meant_ability(Object, Id), bound(here, by, Player), not you(of(Object), Player), not guest(Object, Id, Player).

% Listed targets rule out the abilities that have none, if another has some.
aimable(Object, Id) :-
    meant_ability(Object, Id), bound(here, given_target(_), _), judged(Object, Id, Ability), needs_target(Ability).
refused_activation(Id, "601.2c", takes_no_targets) :-
    meant_ability(Object, Id), aimable(Object, _), not aimable(Object, Id).

open_ability(Object, Id) :- meant_ability(Object, Id), not refused_activation(Id, _, _).
illegal(Rule, Reason) :- refused_activation(_, Rule, Reason), not open_ability(_, _), Reason != takes_no_targets.

{ picked_ability(Object, Id) : open_ability(Object, Id) } = 1 :- open_ability(_, _).
chooses(Player, activate(Object, Place), "602.2") :-
    picked_ability(Object, Id), ability_number(Object, Id, Place), activator(Object, Id, Player),
    open_ability(Object, Other), Other != Id.

% CR 605.3b: a mana ability does not use the stack.
picked_mana_ability(Object, Id) :- picked_ability(Object, Id), functions(Object, Id, Ability), mana_ability(Ability).
then(firstly, activate_mana(Object, Id)) :- picked_mana_ability(Object, Id).
then(firstly, activate(Object, Id)) :- picked_ability(Object, Id), not picked_mana_ability(Object, Id).

% CR 602.2a, 602.2b: any other, already found legal, is announced like a spell, and paid for.
handled :- task(activate(_, _)).
stack_activation(Object, Id, Cost, Effect) :-
    task(activate(Object, Id)), functions(Object, Id, activated(Cost, Effect, _)).
binds(activation, source, Object) :- stack_activation(Object, _, _, _).
binds(activation, you, Player) :-
    stack_activation(Object, Id, _, _), controller(Object, Player), not guest(Object, Id, _).
binds(activation, you, Player) :- stack_activation(Object, Id, _, _), guest(Object, Id, Player).
binds(activation, you, Player) :- stack_activation(Object, _, _, _), owner(Object, Player), not controller(Object, _).
binds(activation, kind, activated) :- stack_activation(_, _, _, _).
binds(activation, effect, Effect) :- stack_activation(_, _, _, Effect).
binds(activation, purpose, ability(Object, Id)) :- stack_activation(Object, Id, _, _).
binds(activation, Name, Value) :- stack_activation(_, _, _, _), action_answer(Name, Value).
then(firstly, within(frame(activation), propose_activation(Object, Id, Cost))) :- stack_activation(Object, Id, Cost, _).

% What an action says about the choices of the spell or ability that it starts.
action_answer(Name, Value) :- bound(here, Name, Value), Name = (x; pay; targets_given; given_choice).
action_answer(given_target(Index), Target) :- bound(here, given_target(Index), Target).

handled :- task(propose_activation(_, _, _)).
outlined(Effect) :- task(propose_activation(_, _, _)), bound(here, effect, Effect).
want_parts(Cost) :- task(propose_activation(_, _, Cost)).
then(choosing_x, choose_x(Cost)) :- task(propose_activation(_, _, Cost)), has_x(Cost), not bound(here, x, _).
then(announcing_choices, announce) :-
    task(propose_activation(_, _, _)), bound(here, effect, Effect), needs_announcing(Effect).
then(announcing_choices, announce) :- task(propose_activation(_, _, _)), bound(here, given_target(_), _).
then(paying_costs, pay_cost(Cost)) :- task(propose_activation(Object, _, Cost)), not surcharged(Object, Cost).
then(going_on_the_stack, put_on_stack(top)) :- task(propose_activation(_, _, _)).
then(becoming_cast_or_activated, become_activated(Object, Sort)) :-
    task(propose_activation(Object, _, _)), activation_sort(Sort).
note(activates(Player, Object), "602.2") :- task(propose_activation(Object, _, _)), bound(here, you, Player).

special_sort(loyalty) :- task(propose_activation(_, _, Cost)), cost_part(Cost, _, loyalty(_)).
special_sort(cycling) :-
    task(propose_activation(Object, Id, _)), ability(Object, Id, keyword((cycling(_); typecycling(_, _)))).
activation_sort(other) :- task(propose_activation(_, _, _)), not special_sort(_).
activation_sort(Sort) :- special_sort(Sort).

% CR 602.5b: activations are counted only where something limits them.
restricted_activation(Object, Id, Restriction) :-
    task(propose_activation(Object, Id, _)), functions(Object, Id, activated(_, _, Restriction)).
want_limits(Restriction) :- restricted_activation(_, _, Restriction).
adjust(activations(Object, Id), 1, activated) :-
    restricted_activation(Object, Id, Restriction), limit_part(Restriction, times_each_turn(_)).
adjust(loyalty_activations(Object), 1, activated) :- task(propose_activation(Object, _, _)), activation_sort(loyalty).

% CR 602.2b, 601.2i: only now has the ability been activated.
handled :- task(become_activated(_, _)).
adjust(happened(activated(Player, Object, Sort)), 1, activated) :-
    task(become_activated(Object, Sort)), Sort != cycling, bound(here, you, Player).

% CR 702.29c: a cycled card triggers from wherever it ends up.
adjust(happened(activated(Player, Card, cycling)), 1, activated) :-
    task(become_activated(Object, cycling)), bound(here, successor(Object), Card), bound(here, you, Player).
then(noticing_triggers, notice) :- task(become_activated(_, _)).

% Which abilities are mana abilities (605). The answer depends on the wording alone, never on the board (605.2).

#defined ability/3.             % ability(Object, Id, Ability)
#defined want_kind/1.           % want_kind(Ability): classify this ability too
#defined has_step/2.              % has_step(Effect, Instruction)
#defined cost_part/3.           % cost_part(Cost, Place, Part)
#defined asked_selector/1.
#defined mentioned/1.
#defined ask_test/3.

classified(activated(Cost, Effect, Restriction)) :- ability(_, _, activated(Cost, Effect, Restriction)).
classified(triggered(Trigger, Condition, Effect)) :- ability(_, _, triggered(Trigger, Condition, Effect)).
classified(Ability) :- ability(_, _, works_in(_, Ability)).
classified(Ability) :- want_kind(Ability).

effect_of(activated(Cost, Effect, Restriction), Effect) :- classified(activated(Cost, Effect, Restriction)).
effect_of(triggered(Trigger, Condition, Effect), Effect) :- classified(triggered(Trigger, Condition, Effect)).
cost_of(activated(Cost, Effect, Restriction), Cost) :- classified(activated(Cost, Effect, Restriction)).
want_steps(Effect) :- effect_of(_, Effect).
want_parts(Cost) :- cost_of(_, Cost).

could_add_mana(Ability) :- effect_of(Ability, Effect), has_step(Effect, add_mana(_, _)).
needs_target(Ability) :- effect_of(Ability, Effect), has_step(Effect, targeting(_, _, _, _, _, _)).
costs_loyalty(Ability) :- cost_of(Ability, Cost), cost_part(Cost, _, loyalty(_)).

% CR 605.1a: an activated ability that could add mana, with no target, no loyalty cost and no library traffic.
mana_ability(Ability) :-
    Ability = activated(_, _, _), could_add_mana(Ability),
    not needs_target(Ability), not costs_loyalty(Ability), not moves_library_card(Ability).

moves_library_card(Ability) :- cost_of(Ability, Cost), cost_part(Cost, _, (mill(_); exile_top(_); put_on_library(_, _))).
moves_library_card(Ability) :-
    cost_of(Ability, Cost), cost_part(Cost, _, exile(_, Cards)), has_word(Cards, in(library)).
moves_library_card(Ability) :-
    could_add_mana(Ability), effect_of(Ability, Effect), has_step(Effect, Step), library_step(Step).
scanned(Cards) :- could_add_mana(Ability), cost_of(Ability, Cost), cost_part(Cost, _, exile(_, Cards)).
library_step(Step) :-
    instruction(Step),
    Step = (draw(_, _); mill(_, _); exile_top(_, _); surveil(_, _); shuffle_in(_); search(_, _, _, _, _); explore(_);
        connive(_, _);
            move(_, (library_top; library_bottom; library_bottom_random; library_middle; library_shuffled))).
library_step(Step) :-
    instruction(Step), Step = (sort_top(_, _, _, _, Place, _); sort_top(_, _, _, _, _, Place)),
    Place = (hand; graveyard; exile).
% An effect that looks at cards in a library and moves some is taken to move those.
moves_library_card(Ability) :-
    could_add_mana(Ability), effect_of(Ability, Effect),
    has_step(Effect, (look_at_top(_, _, _); reveal_until(_, _, _, _))),
    has_step(Effect, (move(_, _); put_onto_battlefield(_, _, _))).

% CR 605.1b: a triggered ability that could add mana, with no target, set off by a mana ability or by mana arriving.
% CR 605.5a leaves out the second kind of trigger; the model follows 605.1b.
mana_ability(triggered(Trigger, Condition, Effect)) :-
    could_add_mana(triggered(Trigger, Condition, Effect)), watches_mana(Trigger),
    not needs_target(triggered(Trigger, Condition, Effect)).

trigger_core(Trigger, Trigger) :- classified(triggered(Trigger, _, _)).
trigger_core(Trigger, Inner) :-
    trigger_core(Trigger, (while(_, Inner); once_each_turn(Inner); twice_each_turn(Inner); nth_each_turn(_, Inner))).
watches_mana(Trigger) :- trigger_core(Trigger, (tapped_for_mana(_, _, _); mana_added(_, _, _))).

% The selector with_mana_ability. Text that is not modelled might be one.
listed_selector(with_mana_ability) :- asked_selector(with_mana_ability).
listed(with_mana_ability, Object) :- mentioned(with_mana_ability), ability(Object, _, Ability), mana_ability(Ability).
listed(with_mana_ability, Object) :- mentioned(with_mana_ability), ability(Object, _, works_in(_, Ability)), mana_ability(Ability).
gap(bears_on(Line, mana_ability)) :- ask_test(_, with_mana_ability, Object), ability(Object, _, unknown(Line, _)).
gap(unknown_cards(Player, Zone)) :- ask_test(_, with_mana_ability, unknown_cards(Player, Zone)).

% for_each(Name, Selector, Effect): one effect for each of several players or objects (CR 608.2e, 608.2f).
%
% The effect is followed for each in turn. Where it ends in a single action, all of that happens inside `at_once`:
% everyone chooses and every amount is worked out, the events are gathered, and then they happen together.

#defined task/1.            % task(Task)

handled :- task(do(for_each(_, _, _))).
want(here, Selector) :- task(do(for_each(_, Selector, _))).

% CR 101.4: where each player does something, the active player goes first.
#const after_the_players = 100.
each(Rank, Player) :- task(do(for_each(_, Selector, _))), selects(here, Selector, Player), turn_rank(Player, Rank).
each(after_the_players, Object) :-
    task(do(for_each(_, Selector, _))), selects(here, Selector, Object), not seat(Object, _).
then((Rank, Thing), with_value(Name, Thing, do(Effect))) :-
    task(do(for_each(Name, _, Effect))), each(Rank, Thing), not all_together, not orders_each(_).

for_several(Name, Effect) :- task(do(for_each(Name, _, Effect))), each(_, One), each(_, Other), One < Other.

% CR 701.44d, 701.50c: permanents explore or connive one at a time, and their controller says which is next.
orders_each(Player) :- for_several(_, (explore(_); connive(_))), you(here, Player).
offer(Player, "608.2f", goes_next(Object)) :- orders_each(Player), each(_, Object).
then(firstly, with_value(Name, Object, do(Effect));
     secondly, do(for_each(Name, and(Selector, non(exactly(Object))), Effect))) :-
    task(do(for_each(Name, Selector, Effect))), taken(goes_next(Object)).

% The parts of the effect, and what `ref` calls the player or object whose turn it is.
loop_step(Effect) :- task(do(for_each(_, _, Effect))), not gathering.
loop_step(A; B) :- loop_step(seq(A, B); either(_, A, B); if(_, A, B); if_paid(_, _, A, B)).
loop_step(Inner) :-
    loop_step(may(_, Inner); let(_, _, Inner); at_once(Inner); for_each(_, _, Inner); repeat(_, Inner); with_damage(_, Inner)).
looped(ref(Name)) :- for_several(Name, _).

% Actions whose events can be gathered. Some can be only if each time is for another player or object.
loop_action(Step) :-
    loop_step(Step), looped(One), Step = (set_life(One, _); discard_cards(One, _, _); remove_counters(_, _, One)).
loop_action(Step) :-
    loop_step(Step),
    Step = (gain_life(_, _); lose_life(_, _); mill(_, _); exile_top(_, _); sacrifice(_); sacrifice_own(_, _);
            destroy(_, _); discard(_); move(_, _); shuffle_in(_); put_onto_battlefield(_, _, _); create(_, _, _, _);
            tap(_); untap(_); put_counters(_, _, _); put_counters(_, _, _, _); double_counters(_, _);
            deal_damage(_, _, _)).

% can_wait(Effect): nothing in the effect needs its action to have happened yet.
can_wait(nothing).
can_wait(Step) :- loop_action(Step).
can_wait(Step) :- loop_step(Step), Step = (may(_, Inner); let(_, _, Inner); at_once(Inner)), can_wait(Inner).
can_wait(Step) :-
    loop_step(Step), Step = (either(_, A, B); if(_, A, B); if_paid(_, (mana(_); pay_life(_)), A, B)),
    can_wait(A), can_wait(B).
can_wait(Step) :-
    loop_step(Step), looped(One), Step = seq((choose(One, _, _, _, _); search(One, _, _, _, _); show(_)), Rest),
    can_wait(Rest).
can_wait(Step) :-
    loop_step(Step),
    Step = (seq(choose(_, _, _, _, _), sacrifice(_)); seq((move(_, hand); put_onto_battlefield(_, _, _)), shuffle(_))).

% CR 121.2c: a draw of a number known beforehand may follow. The players draw in turn, once the rest has happened.
known_number(N) :- loop_step(draw(_, N)), N < big.
known_number(ref(Name)) :- loop_step(let(Name, _, _)).
can_wait(seq(Action, draw(One, N))) :-
    loop_step(seq(Action, draw(One, N))), loop_action(Action), looped(One), known_number(N).

% CR 118.12a: what players give up to avoid an action goes together with it. Mana and life are paid on the spot.
loop_cost(Cost) :- loop_step(if_paid(_, Cost, _, _)).
loop_cost(One; Other) :- loop_cost(or(One, Other)).
paid_in_kind(Cost) :- loop_cost(Cost), Cost = (sacrifice(_, _); discard(_, _)).
paid_in_kind(or(One, Other)) :- loop_cost(or(One, Other)), paid_in_kind(One), paid_in_kind(Other).
can_wait(if_paid(One, Cost, nothing, Else)) :-
    loop_step(if_paid(One, Cost, nothing, Else)), looped(One), paid_in_kind(Cost), can_wait(Else).
binds(payer, gathering, false) :- gathering, agrees_to_pay(_, (mana(_); pay_life(_))).

all_together :- for_several(_, Effect), loop_step(Effect), can_wait(Effect).
then(firstly, do(at_once(for_each(Name, Selector, Effect)))) :-
    task(do(for_each(Name, Selector, Effect))), all_together.

% Actions that can't be made simultaneous are not passed off as such.
in_turn :- for_several(_, _), not all_together.
gap(one_after_another) :- in_turn, loop_action(_).
gap(one_after_another) :-
    in_turn, loop_step(set_life(_, _); discard_cards(_, _, _); remove_counters(_, _, _); exile_until_source_leaves(_);
                       fight(_, _); proliferate(_); manifest(_, _); cloak(_, _)).

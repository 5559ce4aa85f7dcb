% What echo and cumulative upkeep need of the game.
#defined task/1.                % task(Task)
#defined del/1.                 % del(Fact): the step removes it
#defined came_last_turn/1.      % came_last_turn(Object)

% CR 702.30a: a permanent with echo stays new from the start of its controller's turn to the end of that upkeep.
add(came_last_turn(Object)) :- del(sick(Object)), keyword(Object, echo(_)).
del(came_last_turn(Object)) :- del(step(upkeep)), came_last_turn(Object).

% CR 702.24a: unless_paid_times(Amount, Cost, Otherwise). The repeated cost is paid whole or not at all.
handled :- task(do(unless_paid_times(_, _, _))).
want_amount(here, Amount) :- task(do(unless_paid_times(Amount, _, _))).
repeating(Cost, N) :- task(do(unless_paid_times(Amount, Cost, _))), amount(here, Amount, N), N <= 1000.
too_large(repeated_cost) :- task(do(unless_paid_times(Amount, _, _))), amount(here, Amount, N), N > 1000.
bind(paying_for, cumulative_upkeep) :- task(do(unless_paid_times(_, _, _))).
then(firstly, do(if_paid(you, Whole, nothing, Otherwise))) :-
    task(do(unless_paid_times(_, Cost, Otherwise))), repeated(Cost, Whole).

repeating((Left; Right), N) :- repeating(and(Left, Right), N).
repeating(Mana, N) :- repeating(mana(Mana), N).
repeated(and(Left, Right), and(First, Second)) :-
    repeating(and(Left, Right), _), repeated(Left, First), repeated(Right, Second).
repeated(mana(Mana), mana(Whole)) :- repeating(mana(Mana), _), repeated(Mana, Whole).
repeated(generic(Count), generic(Count * N)) :- repeating(generic(Count), N).
repeated(symbol(Symbol, Count), symbol(Symbol, Count * N)) :- repeating(symbol(Symbol, Count), N).
repeated(put_counters(Kind, Amount, self), put_counters(Kind, product(Amount, N), self)) :-
    repeating(put_counters(Kind, Amount, self), N).
repeated(exile_top(Count), exile_top(Count * N)) :- repeating(exile_top(Count), N).
repeated(pay_life(Amount), pay_life(product(Amount, N))) :- repeating(pay_life(Amount), N).
repeated(sacrifice(Amount, Selector), sacrifice(product(Amount, N), Selector)) :-
    repeating(sacrifice(Amount, Selector), N).
repeated(discard(Amount, Selector), discard(product(Amount, N), Selector)) :- repeating(discard(Amount, Selector), N).

% CR 608.2c: instructions are followed in the order written. These are the ones that only steer the others.

handled :- task(do(nothing)).

handled :- task(do(seq(_, _))).
then(1, do(First)) :- task(do(seq(First, _))).
then(2, do(Second)) :- task(do(seq(_, Second))).

handled :- task(do(if(_, _, _))).
want_condition(here, Condition) :- task(do(if(Condition, _, _))).
then(1, do(Then)) :- task(do(if(Condition, Then, _))), holds(here, Condition).
then(1, do(Else)) :- task(do(if(Condition, _, Else))), not holds(here, Condition), Else != nothing.

% CR 608.2h: an amount is determined once, when it is first needed.
handled :- task(do(let(_, _, _))).
want_amount(here, Amount) :- task(do(let(_, Amount, _))).
bind(Name, N) :- task(do(let(Name, Amount, _))), amount(here, Amount, N).
then(1, do(Effect)) :- task(do(let(_, _, Effect))).

% CR 101.4: where each player does something, the active player goes first.
handled :- task(do(for_each(_, _, _))).
want(here, Selector) :- task(do(for_each(_, Selector, _))).
each(Rank, Player) :- task(do(for_each(_, Selector, _))), selects(here, Selector, Player), turn_rank(Player, Rank).
each(100, Object) :- task(do(for_each(_, Selector, _))), selects(here, Selector, Object), not seat(Object, _).
then((Rank, Thing), with_value(Name, Thing, do(Effect))) :- task(do(for_each(Name, _, Effect))), each(Rank, Thing).
too_large(one_by_one) :- each(_, Crowd), copies(Crowd, _).

handled :- task(with_value(_, _, _)).
bind(Name, Value) :- task(with_value(Name, Value, _)).
then(1, Task) :- task(with_value(_, _, Task)).

% CR 608.2d: a player chooses as the effect resolves, and can't choose an option that is impossible.
handled :- task(do(may(_, _))).
want(here, Who) :- task(do(may(Who, _))).
optional_for(Player, Effect) :- task(do(may(Who, Effect))), selects(here, Who, Player), player(Player).
attempted(Effect) :- task(do(may(_, Effect))).
offer(Player, "608.2d", declines(Effect)) :- optional_for(Player, Effect), not impossible(Effect).
offer(Player, "608.2d", accepts(Effect)) :- optional_for(Player, Effect), not impossible(Effect).
bind(did, true) :- task(do(may(_, _))), taken(accepts(_)).
unbind(did) :- task(do(may(_, _))), not taken(accepts(_)).
then(1, do(Effect)) :- task(do(may(_, Effect))), taken(accepts(Effect)).
gap(several_deciders) :- optional_for(One, _), optional_for(Other, _), One < Other.

handled :- task(do(either(_, _, _))).
want(here, Who) :- task(do(either(Who, _, _))).
% A choice among more than two is nested, and is still one decision.
forking(Who, either(Who, A, B)) :- task(do(either(Who, A, B))).
fork_branch(Who, (A; B)) :- forking(Who, either(Who, A, B)).
forking(Who, either(Who, A, B)) :- fork_branch(Who, either(Who, A, B)).
alternative(Player, Effect) :-
    fork_branch(Who, Effect), not forking(Who, Effect), selects(here, Who, Player), player(Player).
attempted(Effect) :- fork_branch(_, Effect).
offer(Player, "608.2d", accepts(Effect)) :- alternative(Player, Effect), not impossible(Effect).
then(1, do(Effect)) :- task(do(either(_, _, _))), taken(accepts(Effect)).
gap(several_deciders) :- alternative(One, _), alternative(Other, _), One < Other.

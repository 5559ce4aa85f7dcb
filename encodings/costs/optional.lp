% CR 118.12: a cost that a resolving effect offers. if_paid(Player, Cost, Then, Else). Its mana is really paid.

#defined task/1.  #defined bound/3.  #defined player/1.

handled :- task(do(if_paid(_, _, _, _))).
want(here, Who) :- task(do(if_paid(Who, _, _, _))).
asked_to_pay(Player, Rank) :- task(do(if_paid(Who, _, _, _))), selects(here, Who, Player), player(Player), turn_rank(Player, Rank).

% CR 101.4: where any of several players may pay, they are asked in APNAP order until one does.
first_asked(Player) :- asked_to_pay(Player, Rank), Rank <= Other : asked_to_pay(_, Other).
if_declined(Else) :- task(do(if_paid(_, _, _, Else))), #count { Player : asked_to_pay(Player, _) } <= 1.
if_declined(if_paid(and(Who, non(exactly(Player))), Cost, Then, Else)) :-
    task(do(if_paid(Who, Cost, Then, Else))), first_asked(Player), asked_to_pay(Other, _), Other != Player.

want_payable(with(here, you, Player), Cost) :- task(do(if_paid(_, Cost, _, _))), first_asked(Player).
may_pay(Player, Cost) :- task(do(if_paid(_, Cost, _, _))), first_asked(Player), not unpayable(with(here, you, Player), Cost, _, _).
offer(Player, "118.12", (pay(Cost); decline_to_pay(Cost))) :- may_pay(Player, Cost).
agrees_to_pay(Player, Cost) :- may_pay(Player, Cost), taken(pay(Cost)).

inherits(payer, here) :- agrees_to_pay(_, _).
binds(payer, you, Player) :- agrees_to_pay(Player, _).
binds(payer, pay, true; payer, purpose, effect) :- agrees_to_pay(_, _).
then(1, within(frame(payer), pay_cost(Cost))) :- agrees_to_pay(_, Cost).
then(2, do(Then)) :- task(do(if_paid(_, _, Then, _))), agrees_to_pay(_, _).
then(2, do(Else)) :- if_declined(Else), not agrees_to_pay(_, _).
bind(did, true) :- agrees_to_pay(_, _).
unbind(did) :- task(do(if_paid(_, _, _, _))), not agrees_to_pay(_, _).

% An X that nothing has defined is the payer's to choose.
gap(x_not_given(Source)) :- may_pay(_, Cost), has_x(Cost), not bound(here, x, _), bound(here, source, Source).

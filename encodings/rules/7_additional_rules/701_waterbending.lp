% CR 701.67a: the cost part waterbend(Amount) lets artifacts and creatures be tapped for that much of the generic mana.
% The mana itself is a part of its own.

known_part(waterbend(Amount)) :- any_part(waterbend(Amount)).
bending(Key, Context, Amount) :- bill(Key, Context, _, Cost), cost_part(Cost, _, waterbend(Amount)).
assisted(waterbend) :- bending(Key, _, _), main_bill(Key, _, _).
assistant(waterbend, Object, tap_self) :-
    assisted(waterbend), payer(Player), controls_permanent(Player, Object), type(Object, (artifact; creature)).
helps(Key, waterbend, c) :- bending(Key, _, _), spendable(c, help(waterbend)).
propose(tap(Object)) :- finishing(Plan, _), bound(Plan, assists, assist(waterbend, Object)).

% CR 701.67b: they pay for no other generic mana. The search sets no such limit, so it must not be needed.
want_amount(Context, Amount) :- bending(_, Context, Amount).
gap(waterbending_limit) :-
    bending(Key, Context, Amount), amount(Context, Amount, Most), price(Key, _, generic, Due), Due > Most,
    #count { Object : assistant(waterbend, Object, _), not tapped(Object) } > Most.

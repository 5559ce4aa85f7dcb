% CR 202.1: distinct_costs(Cards) is how many different mana costs some graveyard cards have. One without a cost has none.
pass(both).

#defined mentioned/1.
#defined mana_cost/2.
#defined zone/2.

amount_means(distinct_costs(Cards), distinct(cost_rank, and(Cards, where(cost_rank, gt, 0)))) :-
    asked_amount(distinct_costs(Cards)).

% CR 709.4b: the halves of a split card add up, so a cost is told by how many of each symbol it has.
buried_cost(Card, whole, Cost) :- mentioned(distinct_costs), zone(Card, graveyard), mana_cost(Card, Cost).
buried_cost(Card, left(Place), Left; Card, right(Place), Right) :- buried_cost(Card, Place, and(Left, Right)).
buried_symbol(Card, Place, generic, N) :- buried_cost(Card, Place, generic(N)).
buried_symbol(Card, Place, Symbol, N) :- buried_cost(Card, Place, symbol(Symbol, N)).
symbols_in_cost(Card, Symbol, Total) :-
    buried_symbol(Card, _, Symbol, _), Total = #sum { N, Place : buried_symbol(Card, Place, Symbol, N) }.
costs_differ(One, Other; Other, One) :-
    symbols_in_cost(One, Symbol, N), buried_cost(Other, whole, _), not symbols_in_cost(Other, Symbol, N).

% Each cost has the number of the first card that has it.
listed_measure(cost_rank) :- ask_measure(_, cost_rank, _).
cost_place(Card, Place) :- buried_cost(Card, whole, _), Place = #count { Earlier : buried_cost(Earlier, whole, _), Earlier <= Card }.
tally(cost_rank, Card, Rank) :-
    cost_place(Card, _), Rank = #min { Place : cost_place(Other, Place), not costs_differ(Card, Other) }.
gap(unknown_cards(Player, Zone)) :- ask_measure(_, cost_rank, unknown_cards(Player, Zone)).

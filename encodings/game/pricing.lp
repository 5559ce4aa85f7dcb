% What a card would cost, for the question `pay` (CR 601.2b). want_casting_cost(Card) is answered by
% casting_cost(Card, Cost): its mana cost, with the first of any choice of additional costs. Each other choice is an
% other_base(Card, Detail, Cost), and takes that place when it is given as priced_for/3.

#defined want_casting_cost/1.
#defined priced_for/3.      % priced_for(Card, Detail, Cost)
#defined mana_cost/2.  #defined cast_with/2.

base_choice(Card, normal, mana(ManaCost)) :- want_casting_cost(Card), mana_cost(Card, ManaCost).
base_choice(Card, Detail, Cost) :- want_casting_cost(Card), alternative_cost(Card, Detail, Cost).
% An optional cost is worth trying only where the card's own price may depend on it.
scanned(Condition) :- want_casting_cost(Card), own_static(Card, _, Condition, costs(_, _)).
base_choice(Card, Detail, and(mana(ManaCost), Cost)) :-
    want_casting_cost(Card), mana_cost(Card, ManaCost), optional_cost(Card, Detail, Cost),
    own_static(Card, _, Condition, costs(_, _)), has_word(Condition, was_cast_with(Detail)).

% CR 107.3b: X is 0 unless the cost that is paid has it.
want_parts(Cost) :- base_choice(_, _, Cost).
loses_x(Card, Cost) :-
    base_choice(Card, normal, Plain), has_x(Plain), cast_with(Card, x(X)), X != 0,
    base_choice(Card, _, Cost), not has_x(Cost).

% CR 118.8: an additional cost that offers a choice.
open_cost(Card, or(One, Other)) :-
    want_casting_cost(Card), own_static(Card, _, always, additional_cost(self, or(One, Other))).
cost_side(Card, One, first; Card, Other, later) :- open_cost(Card, or(One, Other)).
cost_side(Card, One, Place; Card, Other, later) :- cost_side(Card, or(One, Other), Place).
cost_option(Card, Cost, Place) :- cost_side(Card, Cost, Place), not or(#inf, #inf) <= Cost <= or(#sup, #sup).
cost_option(Card, free, first) :- want_casting_cost(Card), not open_cost(Card, _).
gap(choice_of_costs) :- open_cost(Card, One), open_cost(Card, Other), One < Other.
gap(choice_of_costs) :- casting_cost(_, Cost), cost_part(Cost, _, or(_, _)).

other_base(Card, Detail, and(Cost, Option)) :-
    base_choice(Card, Detail, Cost), not loses_x(Card, Cost), cost_option(Card, Option, Place),
    (Detail, Place) != (normal, first).
priced_base(Card, and(Cost, Option)) :-
    base_choice(Card, normal, Cost), cost_option(Card, Option, first), not priced_for(Card, _, _).
priced_base(Card, Base) :- priced_for(Card, _, Base).
with_required(Card, Base, 0, Base) :- priced_base(Card, Base).
casting_cost(Card, Cost) :- priced_base(Card, Base), full_price(Card, Base, Cost).

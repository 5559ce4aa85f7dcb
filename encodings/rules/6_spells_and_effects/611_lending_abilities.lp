% Abilities that one object gets from another.

#defined task/1.
#defined last/2.
#defined mentioned/1.
#defined asked_instruction/1.

% CR 611.2c: lend_activated(Giver, Takers) grants, for the turn, the activated abilities that a card had in a graveyard.
trait(Card, ability(Id, Ability)) :- mentioned(lend_activated), zone(Card, graveyard), ability(Card, Id, Ability).
handled :- task(do(lend_activated(_, _))).
want(here, Giver) :- task(do(lend_activated(Giver, _))).
lent_ability(Takers, Id, Ability) :-
    task(do(lend_activated(Giver, Takers))), selects(here, Giver, Card), last(Card, ability(Id, Ability)).
then((firstly, Id), do(establish(continuous(Takers, grant(Ability)), end_of_turn))) :-
    lent_ability(Takers, Id, Ability), Ability = activated(_, _, _).

% A line that is not modelled might be one.
gap(bears_on(Line, ability_count)) :- lent_ability(_, _, unknown(Line, _)).

% CR 702.1c: hexproof_counters(Givers) has a permanent enter with a counter for each variant of hexproof that they had.
% Only the plain kind is a counter here.
instruction_means(hexproof_counters(Givers),
                  if(exists(and(Givers, keyword(hexproof))), enter_with(counters("hexproof", 1)), nothing)) :-
    asked_instruction(hexproof_counters(Givers)).
want(here, Givers) :- task(do(hexproof_counters(Givers))).
gap(counter_of_a_variant(Giver)) :-
    task(do(hexproof_counters(Givers))), selects(here, Givers, Giver), last(Giver, keyword(hexproof_from(_))).

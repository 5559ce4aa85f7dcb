% Effects that ask whether cycling is the cause of an event (702.29). The ability is in 702_hand_and_graveyard_keywords.lp.

#defined bound/3.  #defined mentioned/1.  #defined zone/2.  #defined last/2.

% CR 702.29c: the selector being_cycled fits a card while it is discarded to pay for its cycling ability.
listed_selector(being_cycled) :- asked_selector(being_cycled).
listed(being_cycled, Card) :-
    mentioned(being_cycled), bound(here, purpose, ability(Card, Id)),
    ability(Card, Id, keyword((cycling(_); typecycling(_, _)))).

% CR 702.29a: draws_by_cycling(Players, Cards) is the draw that such a card's cycling ability gives. `it` is that card.
drawing_for(Card) :-
    pattern(draws_by_cycling(_, _)), bound(here, kind, activated), bound(here, effect, draw(you, 1)),
    bound(here, source, Card).
cycled_card(Card) :- drawing_for(Card), last(Card, keyword(cycling(_))), last(Card, zone(hand)).
asks(draws_by_cycling(Players, Cards), single_draw(Player), and(is(player, Players, Player), is(object, Cards, Card))) :-
    pattern(draws_by_cycling(Players, Cards)), considered(single_draw(Player)), cycled_card(Card).
event_names(single_draw(Player), it, Card) :- considered(single_draw(Player)), cycled_card(Card).

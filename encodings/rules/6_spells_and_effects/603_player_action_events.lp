% Trigger words for the records of 603_player_actions.lp. 603_trigger_events.lp explains the predicates.
pass(both).

#defined recorded/1.
#defined trigger_word/1.
#defined mentioned/1.
#defined happened/2.
#defined history/2.

event_pattern(milled(Players, Cards), milled, Cards, Players) :- trigger_word(milled(Players, Cards)).
occurrence(Event, milled, Card, Player) :- recorded(Event), Event = milled(Player, Card).

event_pattern(destroys(Players, Permanents), destroys, Permanents, Players) :- trigger_word(destroys(Players, Permanents)).
occurrence(Event, destroys, Permanent, Player) :- recorded(Event), Event = destroyed_by(Player, Permanent).

% CR 701.24a: a player shuffles their library.
occurrence(Event, performs(shuffling), Player, Player) :- mentioned(shuffling), recorded(Event), Event = shuffled(Player).

% CR 121.1: the card that is a player's first draw of the turn.
event_pattern(draws_first(Players, Cards), draws_first, Cards, Players) :- trigger_word(draws_first(Players, Cards)).
first_drawer(Player) :- mentioned(draws_first), happened(drew(Player), _), not history(drew(Player), _).
occurrence(Event, draws_first, Card, Player) :-
    first_drawer(Player), happened(Event, _), Event = moved(_, Card, library, hand), owner(Card, Player).
occurrence(Event, draws_first, unknown_cards(Player, hand), Player) :-
    first_drawer(Player), happened(Event, _), Event = moved_unknown(Player, library, hand).
mentioned(draws; this_turn) :- mentioned(draws_first).

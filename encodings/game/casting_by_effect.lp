% Casting a card while a spell or ability resolves (CR 608.2g): cast(Player, Card, Way). Timing does not bind it.

#defined task/1.
#defined attempted/1.

handled :- task(do(cast(_, _, _))).
want(here, (Players; Cards)) :- task(do(cast(Players, Cards, _))).
to_cast(Card, Player) :-
    task(do(cast(Players, Cards, _))), selects(here, Players, Player), acts_on(here, Cards, Card),
    zone(Card, (hand; graveyard; exile; library; command)).
casting_way(Card, Way) :- task(do(cast(_, _, Way))), to_cast(Card, _).
gap(several_cards_to_cast) :- task(do(cast(_, _, _))), to_cast(One, _), to_cast(Other, _), One < Other.

% Mana that an effect asks for is real.
binds(spell(Card), pay, true) :- task(do(cast(_, _, _))), goes_on_stack(Card, _).
then((1, Card), within(frame(spell(Card)), propose_spell(by_effect))) :-
    task(do(cast(_, _, _))), goes_on_stack(Card, _).

want(here, Cards) :- attempted(cast(_, Cards, _)).
impossible(cast(Players, Cards, Way)) :-
    attempted(cast(Players, Cards, Way)), type(Card, land) : acts_on(here, Cards, Card).

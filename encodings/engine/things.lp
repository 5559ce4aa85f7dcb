% What a selector can range over: players, objects, departed objects and unknown cards.
pass(both).
#defined seat/2.                % seat(Player, N)
#defined player/1.              % player(Player): still in the game
#defined zone/2.                % zone(Object, Zone)
#defined token/1.               % token(Object)
#defined last/2.                % last(Object, Trait): last known information
#defined bound/3.               % bound(Frame, Name, Value)
#defined some/1.                % some(Quantity): it is above zero

extant(Player) :- seat(Player, _).
extant(Object) :- zone(Object, _).

% CR 400.7: an object that changed zones is gone, though abilities may still refer to it.
departed(Object) :- last(Object, _), not zone(Object, _).
departed(o(N)) :- bound(_, _, o(N)), not zone(o(N), _).
% A phased-out permanent is in no zone, yet has no last known information: the layers still give it characteristics.
#defined phased_out/2.
still_described(final, Object) :- phased_out(Object, _).

% The unknown cards that a player has in a zone are tested as one thing.
unknown_pile(unknown_cards(Player, Zone)) :- some(unknown(Player, Zone)).

% CR 111.6, 111.7: a token that has left the battlefield is not among the cards of the zone where it waits to cease.
stray_token(Token) :- token(Token), zone(Token, (graveyard; exile; hand; library; command)).

% CR 614.12: an object on its way to the battlefield can be asked about, but is not there to be counted.
in_group(in(Zone), Object) :- zone(Object, Zone), not stray_token(Object).
in_group(in(Zone), unknown_cards(Player, Zone)) :- unknown_pile(unknown_cards(Player, Zone)).
in_group(player, Player) :- player(Player).
in_group(anything, Player) :- player(Player).
in_group(anything, Object) :- zone(Object, Zone), Zone != entering, Zone != imagined, not stray_token(Object).
in_group(named(Frame, Name), Value) :- bound(Frame, Name, Value), thing(Value).
in_group(named(Frame, Name), Pile) :- bound(Frame, Name, Pile), unknown_pile(Pile).
in_group(remaining(Frame, Name), Value) :- in_group(named(Frame, Name), Value), not departed(Value).

thing(Thing) :- extant(Thing).
thing(Thing) :- departed(Thing).

% One chain through everything, from `start` to `finish`, for sums to run along.
numbered(o(N)) :- thing(o(N)).
last_number(Last) :- Last = #max { N : numbered(o(N)); -1 }.
latest_below(0, start).
latest_below(N + 1, o(N)) :- latest_below(N, _), numbered(o(N)).
latest_below(N + 1, Earlier) :- latest_below(N, Earlier), not numbered(o(N)), last_number(Last), N <= Last.
next_thing(Earlier, o(N)) :- latest_below(N, Earlier), numbered(o(N)).

unnumbered(Player) :- seat(Player, _).
unnumbered(Pile) :- unknown_pile(Pile).
unnumbered_rank(Thing, Rank) :- unnumbered(Thing), Rank = #count { Other : unnumbered(Other), Other < Thing }.
unnumbered_rank(finish, Rank) :- Rank = #count { Thing : unnumbered(Thing) }.
next_thing(Earlier, Thing) :- last_number(Last), latest_below(Last + 1, Earlier), unnumbered_rank(Thing, 0).
next_thing(Earlier, Thing) :- unnumbered_rank(Earlier, Rank), unnumbered_rank(Thing, Rank + 1).

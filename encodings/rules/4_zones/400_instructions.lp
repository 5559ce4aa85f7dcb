% Instructions that move, destroy, sacrifice or discard the things that a selector picks out.
%
% Each binds `result` to the objects that they became.

#defined task/1.            % task(Task): the step being taken
#defined selects/3.         % selects(Context, Selector, Thing)
#defined selects_unknown/5. % selects_unknown(Context, Selector, Player, Zone, true | unknown)
#defined acts_on/3.         % acts_on(Context, Selector, Thing)
#defined operand/3.         % operand(Context, Amount, N): its value, and no less than 0
#defined bound/3.           % bound(Context, Name, Value)
#defined unknown/3.         % unknown(Player, Zone, N): unknown cards
#defined player/1.          % player(Player): still in the game
#defined zone/2.            % zone(Object, Zone)

handles(Which) :- task(do(destroy(Which, _); sacrifice(Which))).
handles(Which) :- handles_cards(Which).
handles_cards(Which) :- task(do(move(Which, _); discard(Which); shuffle_in(Which))).

handled :- handles(_).
unbind(result) :- handles(_).
want(here, Which) :- handles(Which).
handled_object(Object) :- handles(Which), acts_on(here, Which, Object), zone(Object, _).

propose(destroy(Permanent, Manner)) :- task(do(destroy(_, Manner))), handled_object(Permanent).
propose(sacrifice(Permanent)) :- task(do(sacrifice(_))), handled_object(Permanent).
propose(discard(Card, effect)) :- task(do(discard(_))), handled_object(Card).
propose(move(Object, Place)) :- task(do(move(_, Place))), handled_object(Object).

% Unknown cards can be moved where the selector takes a whole pile, whatever it holds.
minds_unknown(here, Which) :- handles_cards(Which).
whole_pile(Player, Zone, Many) :-
    handles_cards(Which), selects_unknown(here, Which, Player, Zone, true), unknown(Player, Zone, Many),
    not bound(here, _, unknown_cards(Player, Zone)).
% Nothing shows when some of them go to the bottom of a library that has no known card.
moves_unseen(unknown_cards(Player, library)) :-
    task(do(move(Which, (library_bottom; library_bottom_random)))), selects_unknown(here, Which, Player, library, true),
    not whole_pile(Player, library, _), not in_library(Player, _), not handled_object(_).
also_bind(result, Pile) :- moves_unseen(Pile).
gap(unknown_cards(Player, Zone)) :-
    handles_cards(Which), selects_unknown(here, Which, Player, Zone, _), not whole_pile(Player, Zone, _),
    not moves_unseen(unknown_cards(Player, Zone)).
propose(relocate_unknown(Player, Many, hand, graveyard, discard(effect))) :-
    task(do(discard(_))), whole_pile(Player, hand, Many).
propose(relocate_unknown(Player, Many, Zone, Place, effect)) :-
    task(do(move(_, Place))), whole_pile(Player, Zone, Many).

% CR 701.24c, 701.24d: the library is shuffled even if the card is gone or goes elsewhere, or there are no cards.
propose(move(Object, library_middle)) :- task(do(shuffle_in(_))), handled_object(Object), not shuffler_lost.
propose(relocate_unknown(Player, Many, Zone, library_middle, effect)) :-
    task(do(shuffle_in(_))), whole_pile(Player, Zone, Many).
shuffled_part(Which) :- task(do(shuffle_in(Which))).
shuffled_part(Left; Right) :- shuffled_part(and(Left, Right); or(Left, Right)).
want(here, Players) :- shuffled_part(owned_by(Players)).
shuffles_in(Player) :- shuffled_part(owned_by(Players)), selects(here, Players, Player).
shuffles_in(Player) :-
    task(do(shuffle_in(Which))), selects(here, Which, Object), known_owner(Object, Player), not shuffler_lost.
shuffles_in(Player) :- task(do(shuffle_in(_))), whole_pile(Player, _, _).
% Though no card was targeted or picked, what was asked for says whose library it is.
outlined(Effect) :- task(do(shuffle_in(target(_); ref(_)))), bound(here, effect, Effect).
asked_for(Cards) :- task(do(shuffle_in(target(Number)))), target_slot(_, _, slot(Number, _, _, Cards, _)).
asked_for(Cards) :- task(do(shuffle_in(ref(Name)))), effect_part(_, _, choose(_, Name, _, _, Cards)).
asked_for(Left; Right) :- asked_for(and(Left, Right)).
shuffled_part(owned_by(you)) :- asked_for(owned_by(you)).
shuffled_part(owned_by(target(Number))) :- asked_for(owned_by(target(Number))).
then(firstly, shuffle_library(Player)) :- shuffles_in(Player), player(Player).
% CR 608.2b: a player who has become an illegal target shuffles nothing in.
shuffler_lost :- asked_for(owned_by(target(Number))), not bound(here, target(Number), _).

% CR 701.17a, 701.13a: cards off the top of a library.
off_the_top(Players, Amount) :- task(do(mill(Players, Amount); exile_top(Players, Amount))).
handled :- off_the_top(_, _).
unbind(result) :- off_the_top(_, _).
want(here, Players) :- off_the_top(Players, _).
want_operand(here, Amount) :- off_the_top(_, Amount).
loses_top(Player, N) :- off_the_top(Players, Amount), selects(here, Players, Player), operand(here, Amount, N).
propose(mill(Player, N)) :- task(do(mill(_, _))), loses_top(Player, N).
propose(exile_top(Player, N)) :- task(do(exile_top(_, _))), loses_top(Player, N).

% CR 701.20b: showing cards to the other players moves nothing.
handled :- task(do(show(_))).

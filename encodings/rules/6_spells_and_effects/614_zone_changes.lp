% Effects that replace a zone change: "if it would die, exile it instead" (614.1a, 614.6).
%
% The pattern is moves(Which, From, To), where a zone may be `any`; the replacement is to(Place).

#defined considered/1.      % considered(Event): an event value in this step
#defined pattern/1.         % pattern(Pattern): some effect watches for it
#defined rewriting/4.       % rewriting(Effect, Context, Replacement, Event): the pattern fits
#defined bound/3.           % bound(Context, Name, Value)
#defined zone/2.            % zone(Object, Zone)
#defined owner/2.           % owner(Object, Player)
#defined commander/1.       % commander(Object)
#defined some/1.            % some(Quantity): it is above zero

% transit(Event, Thing, From, To): a known card, or some of a pile of unknown ones, would change zones.
transit(relocate(Object, Place, How), Object, From, To) :-
    considered(relocate(Object, Place, How)), zone(Object, From), place_zone(Place, To), From != To.
transit(Event, unknown_cards(Player, From), From, To) :-
    unknown_move(Event, Player, _, From, Place), place_zone(Place, To), From != To.

asks(moves(Which, Origin, Destination), Event,
     and(and(equals(origin, Origin, From), equals(destination, Destination, To)), is(object, Which, Thing))) :-
    pattern(moves(Which, Origin, Destination)), transit(Event, Thing, From, To), #false : Thing = unknown_cards(_, _).
% What unknown cards are is asked only if they go the pattern's way.
asks(moves(Which, Origin, Destination), Event, is(object, Which, Pile)) :-
    pattern(moves(Which, Origin, Destination)), transit(Event, Pile, From, To), Pile = unknown_cards(_, _),
    Origin = (any; From), Destination = (any; To).

% A discard that is forced by an opponent's spell or ability.
asks(discarded_by(Which, Players), Event,
     and(equals(destination, graveyard, Place), and(is(object, Which, Card), is(player, Players, Player)))) :-
    pattern(discarded_by(Which, Players)), forced_discard(Event, Card, Place), bound(here, you, Player).
forced_discard(Event, Card, Place) :- considered(Event), Event = relocate(Card, Place, discard(effect)).
forced_discard(Event, unknown_cards(Player, hand), Place) :-
    considered(Event), Event = relocate_unknown(Player, _, hand, Place, discard(effect)).

% Instructions that come with the replacement can name the card, and find it where it went.
% Those that do not are the same for every card, so that their outcomes merge.
side_of_move(side(Effect, Event), Replacement, Thing) :-
    effect_scope(side(Effect, Event), _), transit(Event, Thing, _, _), Effect = replacing(_, _, Replacement).
binds(Side, replacement, Replacement) :- side_of_move(Side, Replacement, _).
binds_if(Side, it, it, Thing) :- side_of_move(Side, _, Thing).
binds_if(Side, it, successor(Object), new(Object)) :- side_of_move(Side, _, Object), zone(Object, _).

rewrites(Effect, to(Place), relocate(Object, Former, How), relocate(Object, Place, How)) :-
    rewriting(Effect, _, to(Place), relocate(Object, Former, How)), Place != exile.
rewrites(Effect, to(Place), Event, relocate_unknown(Player, Many, From, Place, How)) :-
    rewriting(Effect, _, to(Place), Event), Event = relocate_unknown(Player, Many, From, _, How).
rewrites(Effect, to_battlefield(Entry), relocate(Object, Former, How), enter(Object, Player, Entry)) :-
    rewriting(Effect, _, to_battlefield(Entry), relocate(Object, Former, How)), owner(Object, Player).

% CR 614.14: a card exiled by a permanent's replacement effect is exiled with that permanent.
exiled_by_replacement(Effect, Context, relocate(Object, Former, How), relocate(Object, exile, How)) :-
    rewriting(Effect, Context, to(exile), relocate(Object, Former, How)).
rewrites(Effect, to(exile), Event, both(Exile, output(add(linked(Source, new(Object)))))) :-
    exiled_by_replacement(Effect, of(Source), Event, Exile), Exile = relocate(Object, _, _), recalls_exiled(Source).
rewrites(Effect, to(exile), Event, Exile) :-
    exiled_by_replacement(Effect, of(Source), Event, Exile), not recalls_exiled(Source).
rewrites(Effect, to(exile), Event, Exile) :- exiled_by_replacement(Effect, f(_), Event, Exile).

% CR 122.1h: a finality counter exiles the permanent instead of its dying.
finality(relocate(Permanent, graveyard, How), Permanent, relocate(Permanent, exile, How)) :-
    considered(relocate(Permanent, graveyard, How)), zone(Permanent, battlefield),
    some(counters(Permanent, "finality")).
applies(finality_counter(Permanent), Event) :- finality(Event, Permanent, _).
replaced(finality_counter(Permanent), Event, Exile) :- finality(Event, Permanent, Exile).
instance(finality_counter(Permanent), rule("122.1h")) :- some(counters(Permanent, "finality")).

% CR 903.9b: its owner may send a commander to the command zone instead of a hand or library.
applies(commander_recall(Commander), Event) :- transit(Event, Commander, _, (hand; library)), commander(Commander).
replaced(commander_recall(Commander), relocate(Commander, Place, How), relocate(Commander, command, How)) :-
    applies(commander_recall(Commander), relocate(Commander, Place, How)).
instance(commander_recall(Commander), rule("903.9b")) :- commander(Commander).
optional(commander_recall(Commander)) :- commander(Commander).
decider(commander_recall(Commander), Event, Player) :-
    applies(commander_recall(Commander), Event), owner(Commander, Player).

% A pile of unknown cards is replaced as a whole, which misses the outcomes in which its cards fare differently.
pile_result(Event, Result) :- unknown_move(Event, _, Many, _, _), Many > 1, modifies(_, Event, Result).
gap(unknown_cards(Player, From)) :-
    pile_result(Event, One), pile_result(Event, Other), One < Other, unknown_move(Event, Player, _, From, _).
gap(unknown_cards(Player, From)) :-
    pile_result(Event, both(_, instruct(_, _, _))), unknown_move(Event, Player, _, From, _).

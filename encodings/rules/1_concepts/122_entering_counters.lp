% The counters that a permanent enters with (122.6).
%
% Counters of one kind from every source are one event, contained in the entering (616.1g), so
% an effect that adds one or doubles them applies once.

#defined settled/1.         % settled(Event): nothing more replaces it
#defined result/2.          % result(Expression, N): arithmetic
#defined arriving_counters/3. % arriving_counters(Permanent, Kind, N)
#defined controller/2.      % controller(Object, Player)
#defined type/2.            % type(Object, Type)
#defined subtype/2.         % subtype(Object, Subtype)
#defined starts_with/3.     % starts_with(Object, Kind, N): its printed loyalty or defense

% Derive want_added(List, Kind, N); read added(List, Kind, N, Longer).
added(none, Kind, N, and(counters(Kind, N), none)) :- want_added(none, Kind, N).
added(List, Kind, N, and(counters(Kind, N), List)) :-
    want_added(List, Kind, N), List = and(counters(First, _), _), Kind < First.
calculate(plus(Old, N)) :- want_added(and(counters(Kind, Old), _), Kind, N).
added(List, Kind, N, and(counters(Kind, Total), Rest)) :-
    want_added(List, Kind, N), List = and(counters(Kind, Old), Rest), result(plus(Old, N), Total).
want_added(Rest, Kind, N) :- want_added(and(counters(First, _), Rest), Kind, N), First < Kind.
added(List, Kind, N, and(counters(First, Old), Longer)) :-
    want_added(List, Kind, N), List = and(counters(First, Old), Rest), First < Kind,
    added(Rest, Kind, N, Longer).

% CR 306.5b, 310.4b, 714.3a: planeswalkers, battles and Sagas bring counters of their own.
own_counters(New, "loyalty", N) :- zone(New, entering), type(New, planeswalker), starts_with(New, "loyalty", N).
own_counters(New, "defense", N) :- zone(New, entering), type(New, battle), starts_with(New, "defense", N).
own_counters(New, "lore", 1) :- zone(New, entering), subtype(New, "Saga"), not keyword(New, read_ahead).

brought(New, Kind, plus(Own, Given)) :- own_counters(New, Kind, Own), arriving_counters(New, Kind, Given).
brought(New, Kind, plus(Own, 0)) :- own_counters(New, Kind, Own), not arriving_counters(New, Kind, _).
brought(New, Kind, plus(0, Given)) :- arriving_counters(New, Kind, Given), not own_counters(New, Kind, _).
calculate(Sum) :- brought(_, _, Sum).

% Walk the event's list, adding what was brought; then take the kinds that the list lacks.
counter_list(Event, New, Counters) :- settled(Event), Event = entering(New, _, Counters).
counter_list(Event, New, Rest) :- counter_list(Event, New, and(_, Rest)).
listed(Event, New, Kind, N) :- counter_list(Event, New, and(counters(Kind, N), _)).
enters_with(Event, New, Kind, plus(N, 0)) :- listed(Event, New, Kind, N), not brought(New, Kind, _).
enters_with(Event, New, Kind, plus(N, More)) :-
    listed(Event, New, Kind, N), brought(New, Kind, Sum), result(Sum, More).
lacking(Event, New, Kind, Counters) :- settled(Event), Event = entering(New, _, Counters), brought(New, Kind, _).
lacking(Event, New, Kind, Rest) :- lacking(Event, New, Kind, and(counters(Other, _), Rest)), Other != Kind.
enters_with(Event, New, Kind, Sum) :- lacking(Event, New, Kind, none), brought(New, Kind, Sum).
calculate(Sum) :- enters_with(_, _, _, Sum).

% CR 122.6a: its controller puts them on.
leads_to(Event, put_counters(Player, New, Kind, N, effect)) :-
    enters_with(Event, New, Kind, Sum), result(Sum, N), N > 0, controller(New, Player).
performs(Event, clear(arriving_counters(New, Kind))) :-
    settled(Event), newcomer(Event, New), arriving_counters(New, Kind, _).

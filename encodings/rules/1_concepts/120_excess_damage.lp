% CR 120.4a: with the quality excess_to_controller, what is more than lethal to a creature goes to its controller.
% This comes before every replacement effect.

#defined damage/2.          % damage(Object, N): marked on it
#defined counters/3.        % counters(Object, Kind, N)
#defined toughness/2.       % toughness(Object, N)

spills(Event, Creature, N) :-
    bound(here, damage_is, excess_to_controller), proposed(Event), Event = damage(_, Creature, N, _),
    type(Creature, creature).
gauged(Event, Creature, N) :- spills(Event, Creature, N).
already_marked(Creature, Marked) :- gauged(_, Creature, _), damage(Creature, Marked).
already_marked(Creature, 0) :- gauged(_, Creature, _), not damage(Creature, _).
to_kill(Event, Toughness - Marked) :-
    gauged(Event, Creature, _), type(Creature, creature), toughness(Creature, Toughness), already_marked(Creature, Marked).

% With several card types the greatest excess counts, so the least of toughness, loyalty and defense is enough.
to_kill(Event, Loyalty) :- gauged(Event, Creature, _), type(Creature, planeswalker), counters(Creature, "loyalty", Loyalty).
to_kill(Event, Defense) :- gauged(Event, Creature, _), type(Creature, battle), counters(Creature, "defense", Defense).
touches_lethally(Event) :- gauged(Event, _, _), Event = damage(Source, _, _, _), dealt_with(Source, deathtouch).

% CR 120.6, 702.2c: lethal damage counts what is already marked, and is at most 1 from a source with deathtouch.
lethal_damage(Event, Least) :-
    to_kill(Event, _),
    Least = #min { N : to_kill(Event, N), N >= 0; 0 : to_kill(Event, N), N < 0; 1 : touches_lethally(Event) }.

calculate(minus(N, Lethal)) :- gauged(Event, _, N), lethal_damage(Event, Lethal).
replaced(excess_damage, Event, both(damage(Source, Creature, Lethal, Kind), damage(Source, Player, Excess, Kind))) :-
    spills(Event, _, _), lethal_damage(Event, Lethal), Event = damage(Source, Creature, N, Kind), N > Lethal,
    result(minus(N, Lethal), Excess), controller(Creature, Player).
applies(excess_damage, Event) :- replaced(excess_damage, Event, _).
self_replacement(excess_damage, Event) :- spills(Event, _, _).
instance(excess_damage, rule("120.4a")) :- spills(_, _, _).

% The two parts are simultaneous.
results_pooled :- spills(_, _, _).
shields_contested :- spills(_, _, _).

% CR 120.10: the name `excess` is how much more than lethal the damage is, as it is finally dealt.
#defined mentioned/1.
gauged(Event, Permanent, N) :-
    mentioned(excess), bound(here, excess, _), damage_event(Event, _, Permanent, N, noncombat), permanent(Permanent).
performs(Event, bind(excess, Excess)) :-
    mentioned(excess), bound(here, excess, _), gauged(Event, _, N), lethal_damage(Event, Lethal), N > Lethal,
    result(minus(N, Lethal), Excess).

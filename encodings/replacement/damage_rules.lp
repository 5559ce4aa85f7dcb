% Rules about damage that replace nothing: rule(damage_is(Quality, Pattern)).
%
% Quality is unpreventable (615.12), unredirectable, as_though_infect, as_though_wither or excess_to_controller.
% The instruction with_damage(Quality, Effect) gives it to the damage that Effect deals.

#defined damage/2.          % damage(Object, N): marked on it
#defined toughness/2.       % toughness(Object, N)
#defined bound/3.           % bound(here, Name, Value)

pattern(Pattern) :- standing(_, _, rule(damage_is(_, Pattern))).
tested(Context, Test) :- standing(Context, _, rule(damage_is(_, Pattern))), asks(Pattern, _, Test).
damage_rule(Quality, Event) :-
    in_force(Context, _, rule(damage_is(Quality, Pattern))), asks(Pattern, Event, Test), passed(Context, Test).

handled :- task(do(with_damage(_, _))).
also_bind(damage_is, Quality) :- task(do(with_damage(Quality, _))).
then(1, do(Effect); 2, forget_damage_qualities) :- task(do(with_damage(_, Effect))).
handled :- task(forget_damage_qualities).
unbind(damage_is) :- task(forget_damage_qualities).

damage_rule(Quality, Event) :- bound(here, damage_is, Quality), damage_event(Event, _, _, _, _).

unpreventable(Event) :- damage_rule(unpreventable, Event).
unredirectable(Event) :- damage_rule(unredirectable, Event).

% CR 120.4a: with the quality excess_to_controller, what is more than lethal to a creature goes to its controller.
% This comes before every replacement effect.
spills(Event, Creature, N) :-
    bound(here, damage_is, excess_to_controller), proposed(Event), Event = damage(_, Creature, N, _), type(Creature, creature).
marked(Creature, Marked) :- spills(_, Creature, _), damage(Creature, Marked).
marked(Creature, 0) :- spills(_, Creature, _), not damage(Creature, _).
to_kill(Event, Toughness - Marked) :- spills(Event, Creature, _), toughness(Creature, Toughness), marked(Creature, Marked).
touches_lethally(Event) :- spills(Event, _, _), Event = damage(Source, _, _, _), dealt_with(Source, deathtouch).
lethal(Event, Least) :- to_kill(Event, _), Least = #min { N : to_kill(Event, N), N >= 0; 0 : to_kill(Event, N), N < 0; 1 : touches_lethally(Event) }.
calculate(minus(N, Lethal)) :- spills(Event, _, N), lethal(Event, Lethal).
replaced(excess_damage, Event, both(damage(Source, Creature, Lethal, Kind), damage(Source, Player, Excess, Kind))) :-
    lethal(Event, Lethal), Event = damage(Source, Creature, N, Kind), N > Lethal, result(minus(N, Lethal), Excess), controller(Creature, Player).
applies(excess_damage, Event) :- replaced(excess_damage, Event, _).
tier(excess_damage, Event, 1) :- spills(Event, _, _).
instance(excess_damage, rule("120.4a")) :- spills(_, _, _).
results_pooled :- spills(_, _, _).
shields_contested :- spills(_, _, _).

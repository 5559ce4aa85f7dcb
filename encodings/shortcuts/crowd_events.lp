% A crowd is one object that stands for many identical tokens, so one event stands for one on each of them. That is
% exact only while they all fare alike, and nothing else depends on how many they are.

#defined copies/2.          % copies(Crowd, N)

too_large(crowd_of_effects) :- applies(Effect, _), instance(Effect, of(Crowd)), copies(Crowd, _).

crowd_event(Event, damage(Source, Crowd), N) :- damage_event(Event, Source, Crowd, N, _), copies(Crowd, _).
crowd_event(Event, counters(Crowd, Kind), N) :-
    considered(Event), Event = put_counters(_, Crowd, Kind, N, _), copies(Crowd, _).

% CR 616.1: the effects are ordered, and their choices made, for each token.
crowd_gets(What, N) :- crowd_event(Event, What, N), reached(Used, Event), closed_stage(Used, Event).
too_large(event_on_a_crowd) :- crowd_gets(What, Less), crowd_gets(What, More), Less < More.

% These replacements would happen once for each token.
too_large(event_on_a_crowd) :-
    crowd_event(Event, _, _),
    rewriting(_, _, (redirect(_); instead(_); instead_of_damage(_); also(_, _); afterwards(_, _, _); shield(_);
                     prevent(shared(_)); optionally(_)), Event).
too_large(event_on_a_crowd) :- rewriting(_, _, instead_of_damage(_), damage(Crowd, _, _, _)), copies(Crowd, _).
too_large(event_on_a_crowd) :- spills(_, Crowd, _), copies(Crowd, _).

% So would another object's trigger.
too_large(event_on_a_crowd) :-
    heard(Context, _, _, _, (damage(_, Crowd, _, _); put_counters(_, Crowd, _, _); remove_counters(Crowd, _, _))),
    copies(Crowd, _), Context != of(Crowd).

too_large(lifelink_and_a_crowd) :-
    proposed(damage(Source, Recipient, _, _)), dealt_with(Source, lifelink), copies((Source; Recipient), _).

% CR 400.7j: what an effect moves is as many tokens as it was, for the rest of that effect to count.
performs(Event, adjust(copies(new(Crowd)), Many, Event)) :- followed(Event, Crowd), copies(Crowd, Many).

% "The next N damage" (615.7): shield(prevent(all)) or shield(redirect(To)).
%
% The effect's frame binds `shield` to what is left of N. Each use is added to a total, which the
% task spend_shield then takes off. Of simultaneous damage, the affected player chooses how much of
% each event the shield takes, and only the choices that use it in full survive that task.

#defined shield_met/2.      % shield_met(Timestamp, N): all the damage that the shield was applied to
#defined shield_used/2.     % shield_used(Timestamp, N): how much of that it took

shielding(Effect, Context, Way, Event, N, Left) :-
    rewriting(Effect, Context, shield(Way), Event), damage_event(Event, _, _, N, _), bound(Context, shield, Left).

calculate(min(N, Left)) :- shielding(_, _, _, _, N, Left).
shield_reach(Effect, Way, Event, Most) :- shielding(Effect, _, Way, Event, N, Left), result(min(N, Left), Most).

shields_contested :- simultaneous_damage.
shields_contested :- written(_, _, _, shield(redirect(_))).

shield_takes(Effect, Way, Event, Most) :- shield_reach(Effect, Way, Event, Most).
shield_takes(Effect, Way, Event, 0..Most) :- shield_reach(Effect, Way, Event, Most), shields_contested, Most <= 1000.
too_large(shield_to_divide) :- shield_reach(_, _, _, Most), shields_contested, Most > 1000.

calculate(minus(N, Taken)) :- shield_takes(_, _, Event, Taken), event_size(Event, N).
shield_leaves(Effect, Way, Event, Taken, damage(Source, Recipient, Rest, Kind),
        both(Tallies, output(then(with_events, spend_shield(Made))))) :-
    shield_takes(Effect, Way, Event, Taken), damage_event(Event, Source, Recipient, N, Kind),
    result(minus(N, Taken), Rest),
    made_by(Effect, Made), Made = effect(_, _, _, Stamp),
    Tallies = both(output(adjust(shield_met(Stamp), N, Event)), output(adjust(shield_used(Stamp), Taken, Event))).

rewrites(Effect, shield(prevent(all)), Event, both(Rest, Spending)) :-
    shield_leaves(Effect, prevent(all), Event, _, Rest, Spending), not unpreventable(Event), not mentioned(is_spared).

% CR 615.12: damage that can't be prevented leaves the shield whole.
rewrites(Effect, shield(prevent(all)), Event, Event) :-
    shielding(Effect, _, prevent(all), Event, _, _), unpreventable(Event).

redirecting(Effect, Context, To, Event) :- shielding(Effect, Context, redirect(To), Event, _, _).
rewrites(Effect, shield(redirect(To)), Event, both(Rest, both(damage(Source, Other, Taken, Kind), Spending))) :-
    shield_leaves(Effect, redirect(To), Event, Taken, Rest, Spending),
    redirected_to(Effect, To, Event, Other), damage_event(Event, Source, _, _, Kind).

handled :- task(spend_shield(_)).
spending(Made, Met, Left) :-
    task(spend_shield(Made)), Made = effect(Frame, _, _, Stamp), shield_met(Stamp, Met), bound(Frame, shield, Left).
clear(shield_met(Stamp); shield_used(Stamp)) :- spending(effect(_, _, _, Stamp), _, _).

calculate(min(Met, Left)) :- spending(_, Met, Left).
shield_owes(Made, Left, Due) :- spending(Made, Met, Left), result(min(Met, Left), Due).
dead_end :- shield_owes(effect(_, _, _, Stamp), _, Due), not shield_used(Stamp, Due).

calculate(minus(Left, Due)) :- shield_owes(_, Left, Due).
shield_remains(Made, Rest) :- shield_owes(Made, Left, Due), result(minus(Left, Due), Rest), Rest > 0.
del(Made) :- spending(Made, _, _).
add(effect(frame(worn_shield), Static, Duration, Stamp)) :- shield_remains(effect(_, Static, Duration, Stamp), _).
inherits(worn_shield, Frame) :- shield_remains(effect(Frame, _, _, _), _).
binds(worn_shield, shield, Rest) :- shield_remains(_, Rest).

% CR 601.2d: divide_shields(Duration, Amount, Number) gives each of those targets a shield of its share.
divides(Effect, Number, Amount) :- effect_part(Effect, _, divide_shields(_, Amount, Number)).
handled :- task(do(divide_shields(_, _, _))).
then(Target, with_value(shielded, Target, do(let(shield, Part, establish(Static, Duration))))) :-
    task(do(divide_shields(Duration, _, Number))), bound(here, target(Number), Target),
    bound(here, share(Number, Target), Part),
    Static = replace(deals_damage(anything, ref(shielded), any), shield(prevent(all))).

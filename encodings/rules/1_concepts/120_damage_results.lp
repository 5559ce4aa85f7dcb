% What damage does once it is dealt (120.3).
%
% The results of simultaneous damage are added up before anything replaces them (120.4c): one loss
% of life for a player, one gain for each source with lifelink. They wait in the quantity
% damage_result(Result) for the task damage_results. Those of a lone event follow in the same step.

#defined keyword/2.         % keyword(Object, Keyword)
#defined ability/3.         % ability(Object, Id, Ability)
#defined commander/1.       % commander(Object)
#defined card/2.            % card(Object, Card)
#defined owner/2.           % owner(Object, Player)
#defined damage_result/2.   % damage_result(Result, N)
#defined task/1.            % task(Task)

% CR 702.2e, 702.15c, 702.80b, 702.90d: by last known information, if the source has left.
dealt_with(Source, Keyword) :- keyword(Source, Keyword), Keyword = (deathtouch; lifelink; wither; infect).
dealt_with(Source, Keyword) :- last(Source, keyword(Keyword)), Keyword = (deathtouch; lifelink; wither; infect).

performs(Event, adjust(happened(Event), 1, Event)) :- damage_event(Event, _, _, _, _).

% CR 120.3a, 120.3b: a player loses life, or gets poison counters from a source with infect.
damage_does(Event, loss(Player), N) :-
    damage_event(Event, Source, Player, N, _), player(Player),
    not dealt_with(Source, infect), not as_though_infect(Event).
poisons(Event) :- damage_event(Event, Source, Player, _, _), player(Player), dealt_with(Source, infect).
poisons(Event) :- damage_event(Event, _, Player, _, _), player(Player), as_though_infect(Event).
poison_from(Event, N) :- poisons(Event), damage_event(Event, _, _, N, _), not toxic_damage(Event, _).

% CR 120.3g, 702.164b: combat damage to a player also gives the source's total toxic value.
toxic_value(Source, Total) :-
    ability(Source, _, keyword(toxic(_))), Total = #sum { N, Id : ability(Source, Id, keyword(toxic(N))) }.
toxic_damage(Event, Total) :-
    damage_event(Event, Source, Player, _, combat), player(Player), toxic_value(Source, Total).
poison_from(Event, Total) :- toxic_damage(Event, Total), not poisons(Event).
calculate(plus(N, Total)) :- toxic_damage(Event, Total), damage_event(Event, _, _, N, _).
poison_from(Event, Sum) :-
    toxic_damage(Event, Total), poisons(Event), damage_event(Event, _, _, N, _), result(plus(N, Total), Sum).
damage_does(Event, counters(By, Player, "poison", Cause), N) :-
    poison_from(Event, N), damage_event(Event, Source, Player, _, Kind), source_controller(Source, By),
    counter_cause(Kind, Cause).

% CR 614.16: combat damage is a turn-based action. Any other damage is dealt by an effect.
counter_cause(combat, damage; noncombat, effect).

% CR 120.3c, 120.3h: a planeswalker loses loyalty counters, and a battle defense counters.
damage_does(Event, removal(Object, "loyalty"), N) :- damage_event(Event, _, Object, N, _), type(Object, planeswalker).
damage_does(Event, removal(Object, "defense"), N) :- damage_event(Event, _, Object, N, _), type(Object, battle).

% CR 120.3d, 120.3e: a creature gets -1/-1 counters from wither or infect, and otherwise marked damage.
withers(Event) :- damage_event(Event, Source, _, _, _), dealt_with(Source, (wither; infect)).
withers(Event) :- as_though_infect(Event).
withers(Event) :- damage_rule(as_though_wither, Event).
damage_does(Event, counters(By, Object, "-1/-1", Cause), N) :-
    damage_event(Event, Source, Object, N, Kind), type(Object, creature), withers(Event), source_controller(Source, By),
    counter_cause(Kind, Cause).
performs(Event, adjust(damage(Object), N, Event)) :-
    damage_event(Event, _, Object, N, _), type(Object, creature), not withers(Event).

% CR 702.2b: state-based actions destroy a creature that was dealt damage with deathtouch.
performs(Event, add(deathtouched(Object))) :-
    damage_event(Event, Source, Object, _, _), type(Object, creature), dealt_with(Source, deathtouch).

% CR 120.3f: lifelink.
damage_does(Event, gain(Source, Player), N) :-
    damage_event(Event, Source, _, N, _), dealt_with(Source, lifelink), source_controller(Source, Player).

% CR 903.10a: combat damage is counted by commander, which stays the same card from zone to zone.
performs(Event, adjust(commander_damage(Player, commander(Owner, Card)), N, Event)) :-
    damage_event(Event, Source, Player, N, combat), player(Player),
    commander(Source), owner(Source, Owner), card(Source, Card).

as_though_infect(Event) :- damage_rule(as_though_infect, Event).

% The event that each result is.
result_wanted(Result, N) :- damage_does(_, Result, N), not results_pooled.
result_wanted(Result, N) :- task(damage_results), damage_result(Result, N).
result_event(loss(Player), N, lose_life_to_damage(Player, N)) :- result_wanted(loss(Player), N).
result_event(gain(Source, Player), N, gain_life(Player, N)) :- result_wanted(gain(Source, Player), N).
result_event(removal(Object, Kind), N, remove_counters(Object, Kind, N)) :-
    result_wanted(removal(Object, Kind), N), not watched_counters(Kind).
result_event(counters(By, Holder, Kind, Cause), N, put_counters(By, Holder, Kind, N, Cause)) :-
    result_wanted(counters(By, Holder, Kind, Cause), N).

results_pooled :- simultaneous_damage.
results_pooled :- written(_, _, _, (life_floor(_); shield(redirect(_)))).

results_in(Event, Outcome) :- damage_does(Event, Result, N), result_event(Result, N, Outcome).
performs(Event, (adjust(damage_result(Result), N, Event); then(with_damage_results, damage_results))) :-
    damage_does(Event, Result, N), results_pooled.

% Gains go first, each an event of its own (702.15e), so that a life floor sees them (120.4d).
handled :- task(damage_results).
gain_waits :- task(damage_results), damage_result(gain(_, _), _).
result_due(First) :- gain_waits, First = #min { gain(Source, Player) : damage_result(gain(Source, Player), _) }.
result_due(Result) :- task(damage_results), damage_result(Result, _), not gain_waits.
propose(Outcome) :- result_due(Result), damage_result(Result, N), result_event(Result, N, Outcome).
clear(damage_result(Result)) :- result_due(Result).
then(after_triggers, damage_results) :- gain_waits, damage_result(Result, _), not result_due(Result).

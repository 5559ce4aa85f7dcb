% Selectors and triggers that the keywords' abilities need.
#defined effect/4.              % effect(Frame, Static, Duration, Timestamp)
#defined sick/1.                % sick(Object): not controlled since its controller's latest turn began
#defined came_last_turn/1.      % came_last_turn(Object): it was sick until this turn began; kept through the upkeep
#defined mentioned/1.           % mentioned(Word): some card on the board uses it

% CR 400.7: the thing has not left its zone.
listed_selector(present) :- asked_selector(present).
listed(present, Thing) :- extant(Thing).

% CR 702.112b, 702.171b: a designation lasts as long as the effect that gave it.
listed_selector(designated(Name)) :- asked_selector(designated(Name)).
listed(designated(Name), Object) :- effect(Frame, rule(designation(Name)), _, _), bound(Frame, source, Object).

tested(Context, new_since_last_upkeep, Object, true) :- ask_test(Context, new_since_last_upkeep, Object), sick(Object).
tested(Context, new_since_last_upkeep, Object, true) :-
    ask_test(Context, new_since_last_upkeep, Object), came_last_turn(Object).
tested(Context, new_since_last_upkeep, Object, false) :-
    ask_test(Context, new_since_last_upkeep, Object), not sick(Object), not came_last_turn(Object).

event_pattern(last_counter_removed(Kind, Selector), loses_counters(Kind), and(Selector, non(has_counter(Kind))), anything) :-
    trigger_word(last_counter_removed(Kind, Selector)).
occurrence(Event, loses_counters(Kind), Holder, Holder) :- recorded(Event), Event = remove_counters(Holder, Kind, _).

keeps_history :- mentioned(bloodthirst).

% Trigger words for counters that come off, or reach a number. 603_trigger_events.lp explains the predicates.

pass(both).

% CR 603.2c: "a counter is removed" happens once for each counter, and "one or more" once for all.
event_pattern(counter_removed(Kind, Selector), loses_counters(Kind), Selector, anything) :-
    trigger_word(counter_removed(Kind, Selector)).
event_pattern(counters_removed(Kind, Selector), loses_counters(Kind), Selector, anything) :-
    trigger_word(counters_removed(Kind, Selector)).
event_amount(Event, Amount) :-
    mentioned((counter_removed; counters_removed)), recorded(Event), Event = remove_counters(_, _, Amount).

% CR 122.7: "the Nth counter is put on" happens as their number goes from below N to at least that.
event_pattern(counters_reach(Kind, Number, Selector), reaches(Kind, Number), Selector, anything) :-
    trigger_word(counters_reach(Kind, Number, Selector)).
occurrence(Event, reaches(Kind, Number), Holder, Holder) :-
    mentioned(counters_reach), Number = 1..12, recorded(Event), Event = put_counters(_, Holder, Kind, Added),
    counters(Holder, Kind, Now), Now >= Number, Now - Added < Number.

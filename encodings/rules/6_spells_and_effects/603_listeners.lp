% Which triggered abilities are watching when events happen (CR 603.2, 603.10).
%
% listener(Context, Id, triggered(Trigger, Condition, Effect), When): When is `now` for the abilities that exist after
% the event, and `before` for those that existed just before it, which only looking-back triggers use.

#defined task/1.
#defined happened/2.
#defined ability/3.
#defined zone/2.
#defined watched/3.         % watched(Object, Id, Ability): it functioned just before the events not yet noticed

recorded(Event) :- task(notice), happened(Event, _).

listener(of(Object), Id, Ability, now) :- task(notice), functions(Object, Id, Ability), Ability = triggered(_, _, _).
listener(of(Object), Id, Ability, before) :- task(notice), watched(Object, Id, Ability), Ability = triggered(_, _, _).

% CR 113.6k: a trigger on the card's own casting, discarding or arrival works wherever that leaves the card.
stirred(Object) :-
    task(notice), happened(Event, _), occurrence(Event, _, Object, _), zone(Object, Zone), Zone != battlefield.
trigger_word(Trigger) :- stirred(Object), ability(Object, _, triggered(Trigger, _, _)).
own_arrival(Part) :- trigger_word(Part), Part = (casts(_, self); discards(_, self); cycles(_, self)).
own_arrival(Part) :- trigger_word(Part), Part = moves((self; and(self, _)), From, _), From != battlefield.
listener(of(Object), Id, triggered(Trigger, Condition, Effect), elsewhere) :-
    stirred(Object), ability(Object, Id, triggered(Trigger, Condition, Effect)),
    trigger_part(Trigger, Part), own_arrival(Part), not functions(Object, Id, triggered(Trigger, Condition, Effect)).

trigger_word(Trigger) :- listener(_, _, triggered(Trigger, _, _), _).
listening(Context, Part) :-
    listener(Context, _, triggered(Trigger, _, _), _), trigger_part(Trigger, Part).

% CR 603.10a: triggers on leaving the battlefield or a graveyard, and on sacrifices, look back in time.
looks_back(Part) :- event_pattern(Part, moves(battlefield, _), _, _).
looks_back(Part) :- event_pattern(Part, moves(graveyard, To), _, _), To != battlefield.
looks_back(Part) :- event_pattern(Part, sacrifices, _, _).

in_time(Part, before) :- looks_back(Part).
% CR 603.10d: so do those on losing control; 603_control_changes.lp sees to a permanent that changes hands.
in_time(Part, (before; handed_over)) :- event_pattern(Part, loses_control, _, _).
in_time(Part, now) :- listening(_, Part), not looks_back(Part).
in_time(Part, elsewhere) :- own_arrival(Part).
in_time(Part, always) :- listening(_, Part).

% So the step that moves such an object first writes down who is watching.
#defined adjust/3.
something_departs :- adjust(happened(moved(_, _, (battlefield; graveyard), _)), _, _).
may_watch(Object, Id, Ability, Trigger) :- functions(Object, Id, Ability), Ability = triggered(Trigger, _, _).
may_watch(Object, Id, static(always, rule(Rule)), Trigger) :-
    in_force(of(Object), Id, rule(Rule)), Rule = (extra_trigger(Trigger, _); no_trigger(Trigger, _)).
watch_part(Trigger, Trigger) :- may_watch(_, _, _, Trigger).
watch_part(Trigger, (First; Second)) :- watch_part(Trigger, or(First, Second)).
watch_part(Trigger, Inner) :-
    watch_part(Trigger, (one_or_more(Inner); once_each_turn(Inner); twice_each_turn(Inner); nth_each_turn(_, Inner); while(_, Inner))).
watches_departures(Trigger) :- watch_part(Trigger, (dies(_); leaves(_); sacrifices(_, _); loses_control(_, _); any_event)).
watches_departures(Trigger) :- watch_part(Trigger, moves(_, (battlefield; graveyard), _)).
watcher(watched(Object, Id, Ability)) :- may_watch(Object, Id, Ability, Trigger), watches_departures(Trigger).
add(Watcher) :- something_departs, watcher(Watcher).
performs(Event, add(Watcher)) :-
    performs(Event, adjust(happened(moved(_, _, (battlefield; graveyard), _)), _, _)), watcher(Watcher).
del(watched(Object, Id, Ability)) :- task(notice), watched(Object, Id, Ability).

% fires(Context, Trigger, Event): the event fits the trigger word. Other folders add rules for their own events.
compared(Context, Part, Event, (First, FirstSelector), (Second, SecondSelector)) :-
    listening(Context, Part), event_pattern(Part, Kind, FirstSelector, SecondSelector),
    occurrence(Event, Kind, First, Second), happened(Event, _).

party_asked(Context, Party) :- compared(Context, _, _, Party, _).
party_asked(Context, Party) :- compared(Context, _, _, _, Party).
want_match(Context, Selector, Party) :- party_asked(Context, (Party, Selector)), Selector != anything.
party_fits(Context, (Party, anything)) :- party_asked(Context, (Party, anything)).
party_fits(Context, (Party, Selector)) :- party_asked(Context, (Party, Selector)), matches(Context, Selector, Party).

fires(Context, Part, Event) :-
    compared(Context, Part, Event, First, Second), party_fits(Context, First), party_fits(Context, Second).

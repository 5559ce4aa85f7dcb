% The amounts, conditions and selectors that read what 608_noting.lp wrote down.
pass(both).

#defined mentioned/1.
#defined cast_with/2.
#defined last/2.
#defined last_turn/3.       % last_turn(Permanent, Event, Truth)
#defined crewed/2.          % crewed(Creature, Permanent)
#defined bound/3.
#defined effect/4.

% at_casting(Amount): as it was when this was cast. CR 707.10: for a copy, which was not cast, it is 0.
amount_means(at_casting(Amount), total(noted(Amount), self)) :- asked_amount(at_casting(Amount)).
listed_measure(noted(Amount)) :- ask_measure(_, noted(Amount), _).
casting_note(Object, Detail) :- mentioned(at_casting), cast_with(Object, Detail).
casting_note(Object, Detail) :- mentioned(at_casting), last(Object, cast_with(Detail)).
tally(noted(Amount), Object, N) :- casting_note(Object, noted(Amount, N)), casting_note(Object, cast).
gap(history_not_kept) :- ask_measure(_, noted(Amount), Object), casting_note(Object, cast), not tally(noted(Amount), Object, _).

% cast_namesake: you have cast another spell of this one's name in this game, perhaps in response to it.
condition_means(cast_namesake(Name),
                or(and(cast_with(after_namesake), is(self, cast_by(you))), this_turn(casts(you, and(name(Name), non(self)))))) :-
    asked_condition(cast_namesake(Name)).
mentioned(this_turn; casts; cast_by) :- mentioned(cast_namesake).

% last_turn(Event). A permanent that was not there as that turn ended has no answer.
asked_of_last_turn(Context, Event, Source) :- ask_condition(Context, last_turn(Event)), referent(Context, source, Source).
ask_name(Context, source) :- ask_condition(Context, last_turn(_)).
decided(Context, last_turn(Event), Truth) :- asked_of_last_turn(Context, Event, Source), last_turn(Source, Event, Truth).
gap(last_turn_not_kept) :- asked_of_last_turn(_, Event, Source), not last_turn(Source, Event, _).
mentioned(this_turn) :- mentioned(last_turn).

% CR 702.122c, 702.171c: it crewed or saddled this object this turn. A board that calls that saddled does not say what did.
tested_as(Context, crewed_source, Thing, exists(and(self, crewed_by(Thing)))) :- ask_test(Context, crewed_source, Thing).
listed_selector(crewed_by(Thing)) :- asked_selector(crewed_by(Thing)).
listed(crewed_by(Creature), Permanent) :- crewed(Creature, Permanent).
gap(history_not_kept) :-
    ask_test(_, crewed_source, _), bound(here, source, Mount), effect(Frame, rule(designation(saddled)), _, _),
    bound(Frame, source, Mount), not crewed(_, Mount).

% CR 115.9c: the one object or player that the resolving spell targets, however many times.
listed_selector(sole_target) :- asked_selector(sole_target).
listed(sole_target, Target) :-
    mentioned(sole_target), bound(here, kind, spell), bound(here, target(_), Target), not bound(here, lost_target, true),
    Target = Other : bound(here, target(_), Other).

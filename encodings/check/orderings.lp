% Properties of the replacement procedure. They read its stages afresh, not through its own bookkeeping.

% Every choice between effects is examined, so every stage has its choices listed. An explanation has the stages of
% one order alone.
examined_stage(Used, Event) :- reached(Used, Event), not one_order.
listed_stage(Used, Event) :- examined_stage(Used, Event).

used_list(Used; After) :- may_apply(Used, _, _, _, After).
used_list(Rest) :- used_list(used(_, _, Rest)).
used_entry(used(Effect, N, Rest), Effect, N, Rest) :- used_list(used(Effect, N, Rest)).
used_entry(used(First, M, Rest), Effect, N, Place) :- used_list(used(First, M, Rest)), used_entry(Rest, Effect, N, Place).
times_used(Used, Effect, Total) :-
    used_list(Used), instance(Effect, _), Total = #sum { N, Place : used_entry(Used, Effect, N, Place) }.
used_in_all(Used, Total) :- used_list(Used), Total = #sum { N, Place : used_entry(Used, _, N, Place) }.

property_stated(no_effect_twice, "No effect applies twice to an event").
exercised(no_effect_twice) :- may_apply(_, Event, Effect, _, _), modifies(Effect, Event, Modified), applies(Effect, Modified).

% CR 614.5: each application is recorded, and there are no more of them than there are copies of the effect.
violated(no_effect_twice, may_apply(Used, Event, Effect, Copies, After)) :-
    may_apply(Used, Event, Effect, Copies, After), times_used(Used, Effect, N), not times_used(After, Effect, N + 1).
violated(no_effect_twice, may_apply(Used, Event, Effect, Copies, After)) :-
    may_apply(Used, Event, Effect, Copies, After), times_used(Used, Effect, N),
    #count { Source : instance(Effect, Source) } != N + Copies.
violated(no_effect_twice, may_apply(Used, Event, Effect, Copies, After)) :- may_apply(Used, Event, Effect, Copies, After), Copies < 1.

property_stated(orderings_end, "Orderings end, and only when no effect is left to apply").
exercised(orderings_end) :- may_apply(Used, _, _, _, _), Used != none.

% Each step uses one effect more, and they are finite.
violated(orderings_end, may_apply(Used, Event, Effect, Copies, After)) :-
    may_apply(Used, Event, Effect, Copies, After), used_in_all(Used, N), not used_in_all(After, N + 1).

% CR 616.1f: the process goes on while anything applies.
used_list(Used) :- examined_stage(Used, Event), applies(_, Event).
still_applies(Used, Event, Effect) :-
    examined_stage(Used, Event), applies(Effect, Event), times_used(Used, Effect, N),
    #count { Source : instance(Effect, Source) } > N.
violated(orderings_end, (final_stage(Used, Event); applies(Effect, Event))) :-
    final_stage(Used, Event), still_applies(Used, Event, Effect).
violated(orderings_end, applies(Effect, Event)) :-
    still_applies(Used, Event, Effect), not void(Event), not forbidden(Event, _), not may_apply(Used, Event, _, _, _).

property_stated(orderings_respect_tiers, "Orderings respect 616.1a to 616.1d").
stated_tier(Effect, Event, Tier) :- applies(Effect, Event), tier(Effect, Event, Tier).
stated_tier(Effect, Event, "616.1e") :- applies(Effect, Event), not tier(Effect, Event, _).
must_wait(Used, Event, Effect, First) :-
    still_applies(Used, Event, First), stated_tier(First, Event, Earlier), stated_tier(Effect, Event, Tier), Earlier < Tier.
exercised(orderings_respect_tiers) :- must_wait(_, _, _, _).
violated(orderings_respect_tiers, (may_apply(Used, Event, Effect, Copies, After); applies(First, Event))) :-
    may_apply(Used, Event, Effect, Copies, After), must_wait(Used, Event, Effect, First).

property_stated(one_chooser, "Each choice has one chooser").
effect_choice(Event) :- may_apply(Used, Event, One, _, _), may_apply(Used, Event, Other, _, _), One < Other.
effect_choice(Event) :- may_apply(_, Event, _, Copies, _), Copies > 1.
exercised(one_chooser) :- effect_choice(_).

% CR 616.1.
violated(one_chooser, (affected(Event, One); affected(Event, Other))) :-
    effect_choice(Event), affected(Event, One), affected(Event, Other), One < Other.
violated(one_chooser, considered(Event)) :- effect_choice(Event), not affected(Event, _).
% An instruction that gives one option to several players is declined, so no answer rests on who takes it.
violated(one_chooser, (offer(One, Rule, Option); offer(Other, OtherRule, OtherOption))) :-
    offer(One, Rule, Option), offer(Other, OtherRule, OtherOption), One < Other, not gap(several_deciders).

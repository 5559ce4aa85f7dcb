% CR 616.1: which effect may be applied next, and who chooses. The stages come from procedure.lp.

#defined affected/2.    % affected(Event, Player): the affected player, or the controller or owner of the object
#defined tier/3.        % tier(Effect, Event, 1..4): the effect falls under 616.1a, b, c or d
#defined void/1.        % void(Event): there is nothing of it, such as 0 damage
#defined forbidden/2.   % forbidden(Event, Rule): something says that it can't happen

% CR 614.7: an event that does not happen is not replaced. CR 614.17c: nor is one that can't, ...
stopped(Event) :- considered(Event), void(Event).
stopped(Event) :- considered(Event), forbidden(Event, _).

% ... except by a self-replacement effect.
effect_tier(Effect, Event, Tier) :- modifies(Effect, Event, _), tier(Effect, Event, Tier), not stopped(Event).
effect_tier(Effect, Event, 1) :- modifies(Effect, Event, _), tier(Effect, Event, 1), not void(Event).
effect_tier(Effect, Event, 5) :- modifies(Effect, Event, _), not tier(Effect, Event, _), not stopped(Event).

% CR 616.1a-e: self-replacement first, then control of an entering object, then copying, then the back face, then any.
tier_rule(1, "616.1a"; 2, "616.1b"; 3, "616.1c"; 4, "616.1d"; 5, "616.1e").
outranked(Used, Event, Tier + 1..5) :-
    effect_tier(Effect, Event, Tier), Tier < 5, stage(Used, Event), unspent(Used, Effect, _, _).

effect_copies(Effect, N) :- copies_at_least(Effect, N), not copies_at_least(Effect, N + 1).

% may_apply(Used, Event, Effect, Copies, After): so many copies of the effect may be chosen at this stage.
may_apply(Used, Event, Effect, Copies - Spent, After) :-
    reached(Used, Event), effect_tier(Effect, Event, Tier), unspent(Used, Effect, Spent, After),
    not outranked(Used, Event, Tier), effect_copies(Effect, Copies).

open_stage(Used, Event) :- stage(Used, Event), effect_tier(Effect, Event, _), unspent(Used, Effect, _, _).
final_stage(Used, Event) :- reached(Used, Event), considered(Event), not open_stage(Used, Event), not stopped(Event).

reached(Used, Event) :- first_stage(Used, Event).
reached(none, Event) :- occurring(Event).
reached(After, Modified) :- may_apply(_, Event, Effect, _, After), modifies(Effect, Event, Modified).
reached(Used, (A; B)) :- reached(Used, both(A, B)).
reached(Used, Result) :- final_stage(Used, Event), leads_to(Event, Result).

% ends_as(Event, Final): some order of the effects turns the hypothetical Event into Final, or into Final and more.
comes_to(Event, none, Event) :- occurring(Event).
comes_to(First, After, Modified) :-
    comes_to(First, Used, Event), may_apply(Used, Event, Effect, _, After), modifies(Effect, Event, Modified).
comes_to(First, Used, (A; B)) :- comes_to(First, Used, both(A, B)).
ends_as(First, Event) :- comes_to(First, Used, Event), final_stage(Used, Event).

% The effects that can be applied to a hypothetical event on the way.
modified_by(First, Effect) :- comes_to(First, Used, Event), may_apply(Used, Event, Effect, _, _).

gap(unspecified_result(Event)) :- applies(Effect, Event), instance(Effect, _), not modifies(Effect, Event, _).
too_large(crowd_of_effects) :- applies(Effect, _), instance(Effect, of(Crowd)), copies(Crowd, _).

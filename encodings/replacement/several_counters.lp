% Counters of several kinds that are put on one thing at once are one event, so the effects on "each of those kinds"
% are applied in one order for all (616.1). The event is put_several(By, Holder, Batch, Cause), with a batch of kinds
% as in batches.lp. Only effects that change the numbers apply to it; any others meet the kinds one by one.

#defined propose/1.         % propose(Event)
#defined written/4.         % written(Context, Id, Pattern, Replacement)
#defined standing/3.        % standing(Context, Id, Static)

% A kind that can't be put on is no part of the event, so kinds stay apart while any might be forbidden.
kinds_go_together :-
    written(_, _, puts_counters(_, _, any, _), _), not standing(_, _, rule(cant(puts_counters(_, _, _, _)))).
proposed_kind(By, Holder, Cause, Place, Kind, N) :-
    kinds_go_together, propose(put_counters(By, Holder, Kind, N, Cause)),
    Place = #count { Later : propose(put_counters(By, Holder, Later, _, Cause)), Later >= Kind }.
proposed_kinds(By, Holder, Cause, 0, none) :- proposed_kind(By, Holder, Cause, 2, _, _).
proposed_kinds(By, Holder, Cause, Place, batch(Kind, N, Rest)) :-
    proposed_kind(By, Holder, Cause, Place, Kind, N), proposed_kinds(By, Holder, Cause, Place - 1, Rest).
bundled(put_counters(By, Holder, Kind, N, Cause), put_several(By, Holder, Batch, Cause)) :-
    proposed_kind(By, Holder, Cause, _, Kind, N), proposed_kinds(By, Holder, Cause, Place, Batch),
    not proposed_kind(By, Holder, Cause, Place + 1, _, _).

several_kinds(Event, Holder, Batch) :- considered(Event), Event = put_several(_, Holder, Batch, _).
affected(Event, Player) :- several_kinds(Event, Holder, _), chooses_for(Holder, Player).
void(Event) :- several_kinds(Event, _, none).
want_kinds(Batch) :- several_kinds(_, _, Batch).
leads_to(Event, put_counters(By, Holder, Kind, N, Cause)) :-
    several_kinds(Event, _, Batch), Event = put_several(By, Holder, Batch, Cause), batch_kind(Batch, Kind, N).

asks(puts_counters(Players, Holders, Kinds, Causes), Event,
     and(and(is(player, Players, By), is(recipient, Holders, Holder)), equals(cause, Causes, Cause))) :-
    pattern(puts_counters(Players, Holders, Kinds, Causes)), several_kinds(Event, _, Batch),
    Event = put_several(By, Holder, Batch, Cause), batch_kind(Batch, Kind, _), Kinds = (any; Kind).

recounting(Effect, Context, Change, Event, Kinds, Batch) :-
    rewriting(Effect, Context, Change, Event), several_kinds(Event, _, Batch),
    replacer(Effect, _, puts_counters(_, _, Kinds, _), Change), Change = (times(_); plus(_); minus(_); half(_)).
want_rescaled(Context, Change, Kinds, Batch) :- recounting(_, Context, Change, _, Kinds, Batch).
rewrites(Effect, Change, Event, put_several(By, Holder, Changed, Cause)) :-
    recounting(Effect, Context, Change, Event, Kinds, Batch), rescaled(Context, Change, Kinds, Batch, Changed),
    Event = put_several(By, Holder, Batch, Cause).

% An entering permanent's kinds stay separate events, so an order that should be shared among them is not.
meets_both_kinds(Holder, Effect) :-
    applies(Effect, put_counters(_, Holder, One, _, _)), applies(Effect, put_counters(_, Holder, Other, _, _)),
    One < Other, zone(Holder, entering).
gap(order_shared_by_kinds(Holder)) :- meets_both_kinds(Holder, One), meets_both_kinds(Holder, Other), One < Other.

% Prevention effects (615): prevent(Part), where Part is all, up_to(A), all_but(A) or half(up|down).

#defined keyword/2.         % keyword(X, Keyword)
#defined some/1.            % some(Quantity): it is above 0

preventing(Effect, Context, Part, Event, N) :-
    rewriting(Effect, Context, prevent(Part), Event), damage_event(Event, _, _, N, _).

% How much is left to deal.
left_after(Effect, all, Event, 0) :- preventing(Effect, _, all, Event, _).

opposite_rounding(up, down; down, up).
calculate(half(N, Other)) :- preventing(_, _, half(Rounding), _, N), opposite_rounding(Rounding, Other).
left_after(Effect, half(Rounding), Event, Left) :-
    preventing(Effect, _, half(Rounding), Event, N), opposite_rounding(Rounding, Other), result(half(N, Other), Left).

want_operand(Context, Amount) :- preventing(_, Context, all_but(Amount), _, _).
calculate(min(N, Kept)) :- preventing(_, Context, all_but(Amount), _, N), operand(Context, Amount, Kept).
left_after(Effect, all_but(Amount), Event, Left) :-
    preventing(Effect, Context, all_but(Amount), Event, N), operand(Context, Amount, Kept), result(min(N, Kept), Left).

% CR 615.10: a fixed amount is prevented from each event separately.
adjusting(Context, minus(Amount), N) :- preventing(_, Context, up_to(Amount), _, N).
left_after(Effect, up_to(Amount), Event, Left) :-
    preventing(Effect, Context, up_to(Amount), Event, N), adjusted(Context, minus(Amount), N, Left).

rewrites(Effect, prevent(Part), Event, damage(Source, Recipient, Left, Kind)) :-
    left_after(Effect, Part, Event, Left), damage_event(Event, Source, Recipient, _, Kind), not unpreventable(Event),
    not mentioned(is_spared).

% CR 615.12: against damage that can't be prevented it still applies, and prevents nothing.
rewrites(Effect, prevent(Part), Event, Event) :- preventing(Effect, _, Part, Event, _), unpreventable(Event).
in_vain(Effect, Event) :- preventing(Effect, _, _, Event, _), unpreventable(Event).

% So does one whose part of the damage comes to 0.
in_vain(Effect, Event) :- left_after(Effect, (half(_); all_but(_); up_to(_)), Event, N), event_size(Event, N).

% CR 702.16e: protection prevents the damage from sources with the stated quality.
intrinsic(rule("702.16e"), of(Object), deals_damage(Quality, self, any), prevent(all)) :-
    keyword(Object, protection(Quality)), zone(Object, battlefield).
intrinsic(rule("702.16e"), with(here, you, Player), deals_damage(Quality, you, any), prevent(all)) :-
    keyword(Player, protection(Quality)), player(Player).

% CR 122.1c: any number of shield counters make one prevention effect.
intrinsic(rule("122.1c"), of(Object), deals_damage(anything, self, any),
          afterwards(in_all, prevent(all), remove_counters("shield", 1, self))) :-
    some(counters(Object, "shield")), zone(Object, battlefield).

% Different effects that change one damage event's amount in the same way count as copies of one effect.
%
% This only saves work: twelve effects of six kinds have 3^6 sets of used effects, not 2^12. It holds while the source,
% the recipient and the kind of damage stay as they are, since each effect then fits all the stages or none (616.2).

#defined enabled/1.

fixed_change(Context, Id, Change) :-
    task(happen(_)), written(Context, Id, deals_damage(_, _, _), Change), Change = (times(N); plus(N); minus(N)), N < big.
fixed_change(Context, Id, half(Rounding)) :- task(happen(_)), written(Context, Id, deals_damage(_, _, _), half(Rounding)).

% CR 615.1: to prevent part of the damage leaves what taking that part away would.
fixed_change(Context, Id, minus(N)) :-
    task(happen(_)), written(Context, Id, deals_damage(_, _, _), prevent(up_to(N))), N < big.
fixed_change(Context, Id, half(Left)) :-
    task(happen(_)), written(Context, Id, deals_damage(_, _, _), prevent(half(Part))), opposite_rounding(Part, Left).

% Copies are told apart by their source, so a source may have each change only once.
changes_alike(Effect, Change) :-
    first_stage(none, damage(_, _, _, _)), not simultaneous_damage, not enabled(effects_apart),
    fixed_change(Context, Id, Change), written_as(Context, Id, Effect),
    #count { Other : fixed_change(Source, Index, Change), written_as(Source, Index, Other) } > 1,
    #false : fixed_change(Source, One, Change), fixed_change(Source, Another, Change), One < Another.

replacer(alike(Change), nowhere, deals_damage(anything, anything, any), Change) :- changes_alike(_, Change).
instance(alike(Change), Source) :-
    changes_alike(Effect, Change), instance(Effect, Source), proposed(Event), pattern_fits(Effect, Event).

% If the damage can't be prevented, or could become other damage, or go on in a later step, the step is grounded again
% without this file.
enable(effects_apart) :- changes_alike(_, _), unpreventable(_).
enable(effects_apart) :- changes_alike(_, _), mentioned(is_spared).
enable(effects_apart) :-
    changes_alike(_, _), proposed(damage(Source, Recipient, _, Kind)),
    damage_event(_, Dealer, Receiver, _, Sort), (Dealer, Receiver, Sort) != (Source, Recipient, Kind).
enable(effects_apart) :- changes_alike(_, _), arises((later(_, _); instruct(_, _, _))).

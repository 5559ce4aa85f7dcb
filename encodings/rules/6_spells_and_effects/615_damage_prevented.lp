% What asks how much damage was prevented: triggered abilities (615.13), and a delayed trigger that keeps a tally.

#defined task/1.  #defined bound/3.  #defined mentioned/1.  #defined some/1.

% CR 615.13: is_spared(Recipients) triggers once each time that an effect prevents some of simultaneous damage.
% On a board with that word, these rules stand in for those of 615_prevention.lp and 615_shields.lp that give the result.
sparing(Effect, prevent(Part), Event, Left, damage(Source, Recipient, Left, Kind), nothing) :-
    mentioned(is_spared), left_after(Effect, Part, Event, Left), damage_event(Event, Source, Recipient, _, Kind).
sparing(Effect, shield(prevent(all)), Event, Left, Rest, Spending) :-
    mentioned(is_spared), shield_leaves(Effect, prevent(all), Event, _, Rest, Spending), Rest = damage(_, _, Left, _).
calculate(minus(N, Left)) :- sparing(_, _, damage(_, _, N, _), Left, _, _).
rewrites(Effect, Prevention, Event, both(Rest, both(Spending, output(adjust(happened(Record), 1, Event))))) :-
    sparing(Effect, Prevention, Event, Left, Rest, Spending), not unpreventable(Event),
    Event = damage(Source, Recipient, N, _), result(minus(N, Left), Prevented),
    Record = prevented(Effect, Source, Recipient, Prevented).
gap(prevention_not_told) :- mentioned(is_spared), sharing(_, _, _, _, _).

event_pattern(is_spared(Recipients), is_spared, Recipients, anything) :- trigger_word(is_spared(Recipients)).
occurrence(Event, is_spared, Recipient, Recipient) :- recorded(Event), Event = prevented(_, _, Recipient, N), N != 0.
event_amount(Event, N) :- recorded(Event), Event = prevented(_, _, _, N).
shared_occasion(Trigger, Part, Event, by(Effect)) :-
    plainly_heard(Trigger, Part, Event), Part = is_spared(_), Event = prevented(Effect, _, _, _).

% CR 615.5: add_to_tally(Amount) raises the name `tally` in the delayed trigger that this effect's source has set up.
handled :- task(do(add_to_tally(_))).
want_amount(here, Amount) :- task(do(add_to_tally(Amount))).
keeps_tally(Frame, plus(Tally, N)) :-
    task(do(add_to_tally(Amount))), amount(here, Amount, N), some(pending(Frame)), bound(Frame, tally, Tally),
    bound(Frame, source, Source), bound(here, source, Source).
calculate(Sum) :- keeps_tally(_, Sum).
inherits(tallied(Frame), Frame) :- keeps_tally(Frame, _).
binds(tallied(Frame), tally, Total) :- keeps_tally(Frame, Sum), result(Sum, Total).
clear(pending(Frame)) :- keeps_tally(Frame, _).
adjust(pending(frame(tallied(Frame))), 1, tallied) :- keeps_tally(Frame, _).
gap(prevention_not_told) :-
    task(do(add_to_tally(_))), some(stacked(_, Frame); waiting(Frame)), bound(Frame, tally, _),
    bound(Frame, source, Source), bound(here, source, Source).

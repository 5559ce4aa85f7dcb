% Whose turn is next, with extra and skipped turns (CR 500.7), and what starts afresh with it.

#defined task/1.
#defined step/1.
#defined active/1.
#defined seat/2.
#defined player/1.
#defined some/1.
#defined sick/1.
#defined extra_turn/2.      % extra_turn(Player, Timestamp)
#defined turn_owed_after/1. % turn_owed_after(Player): during extra turns, who took the last ordinary one
#defined between_turns/0.   % a turn has ended, and the next was skipped

% CR 500.7: the extra turn made last is taken first. CR 800.4k: a player who has left takes no turns.
handled :- task(do(extra_turn(_))).
want(here, Players) :- task(do(extra_turn(Players))).
add(extra_turn(Player, stamp(Rank))) :-
    task(do(extra_turn(Players))), selects(here, Players, Player), turn_rank(Player, Rank).

owed_turn(Player, Time) :- turn_passes, extra_turn(Player, Time), player(Player), not skips_extra_turns(Player).
extra_turn_next(Player, Time) :- owed_turn(Player, Time), Time >= Other : owed_turn(_, Other).
last_ordinary(Player) :- turn_passes, turn_owed_after(Player).
last_ordinary(Player) :- turn_passes, active(Player), not turn_owed_after(_).
seats_away(Player, (Seat - From + 63) \ 64) :- last_ordinary(Last), seat(Last, From), seat(Player, Seat).
ordinary_turn_next(Player) :-
    seats_away(Player, Away), player(Player), not owed_turn(_, _), Away <= Other : seats_away(Rival, Other),
    player(Rival).

% The one that is taken goes, with any later ones that were skipped on the way to it.
del(extra_turn(Player, Time)) :- turn_passes, extra_turn(Player, Time), Time >= Other : owed_turn(_, Other).
add(turn_owed_after(Player)) :- extra_turn_next(_, _), last_ordinary(Player).
del(turn_owed_after(Player)) :- ordinary_turn_next(_), turn_owed_after(Player).

turn_falls_to(Player) :- extra_turn_next(Player, _).
turn_falls_to(Player) :- ordinary_turn_next(Player).
del(active(Player)) :- turn_passes, active(Player).
add(active(Player)) :- turn_falls_to(Player).

% CR 614.10: a skipped turn passes straight on. It has no end of its own, so it is never "last turn".
turn_skipped(Player) :- turn_falls_to(Player), some(skips(Player, turn)).
adjust(skips(Player, turn), -1, skipped) :- turn_skipped(Player), not waived(turn).
then(firstly, advance(Goal)) :- turn_skipped(_), task(advance(Goal)).
add(between_turns) :- turn_skipped(_).
del(between_turns) :- between_turns, turn_begins(_).
turn_ends :- turn_passes, not between_turns.

turn_begins(Player) :- turn_falls_to(Player), not turn_skipped(Player).
del(step(cleanup)) :- turn_begins(_).
add(step(untap)) :- turn_begins(_).
note(turn_begins(Player), "500.1") :- turn_begins(Player).
then(firstly, untap_step) :- turn_begins(_).
then(secondly, advance(Goal)) :- turn_begins(_), task(advance(Goal)), Goal != untap.

% CR 800.4m: "until your next turn" also ends when the turn of a player who has left would have begun.
turn_reaches(Player) :- turn_begins(Player).
turn_reaches(Gone) :- ordinary_turn_next(Player), seats_away(Player, Away), seats_away(Gone, Nearer), Nearer < Away.

% CR 302.6: what a player controls as their turn begins is no longer new to them.
del(sick(Permanent)) :- turn_begins(Player), sick(Permanent), controller(Permanent, Player).

% All that signature/state.lp declares to last for the turn starts again.
forget(turn) :- turn_ends.

% CR 603.7: extra_turn_with(Effect) is an extra turn for "you", which begins by following the effect.
#defined turn_brings/3.     % turn_brings(Timestamp, Frame, Effect)
handled :- task(do(extra_turn_with(_))).
add(extra_turn(Player, stamp(0)); turn_brings(stamp(0), frame(bringer), Effect)) :-
    task(do(extra_turn_with(Effect))), you(here, Player).
inherits(bringer, here) :- task(do(extra_turn_with(_))).
del(turn_brings(Time, Frame, Effect)) :- extra_turn_next(_, Time), turn_brings(Time, Frame, Effect).
then(with_events, within(Frame, do(Effect))) :-
    extra_turn_next(_, Time), turn_begins(_), turn_brings(Time, Frame, Effect).

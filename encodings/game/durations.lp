% When effects and delayed triggers end (CR 611.2).

#defined task/1.
#defined effect/4.
#defined pending/2.
#defined bound/3.

lasts(Frame, Duration) :- effect(Frame, _, Duration, _).
lasts(Frame, Duration) :- pending(Frame, _), bound(Frame, duration, (Duration; once(Duration))).

expired(Frame, Duration) :- lasts(Frame, Duration), expires(Duration).
del(effect(Frame, Static, Duration, Time)) :- expired(Frame, Duration), effect(Frame, Static, Duration, Time).
clear(pending(Frame)) :- expired(Frame, _), pending(Frame, _).
note(effect_ends(Source), "611.2a") :- expired(Frame, _), bound(Frame, source, Source).

% CR 500.5a, 511.2: "until end of combat" lasts through the end of combat step.
expires(end_of_combat) :- ending(end_combat).
expires(end_of_combat) :- task(wear_off).

expired(Frame, your_next_turn) :- lasts(Frame, your_next_turn), bound(Frame, you, Player), turn_reaches(Player).
expired(Frame, your_next_untap) :-
    task(untap_step), lasts(Frame, your_next_untap), bound(Frame, you, Player), active(Player), not skipped_step(untap).
expired(Frame, your_next_end_step) :-
    beginning(end), lasts(Frame, your_next_end_step), bound(Frame, you, Player), active(Player).
expired(Frame, your_next_upkeep) :-
    beginning(upkeep), lasts(Frame, your_next_upkeep), bound(Frame, you, Player), active(Player).
step_matters(end) :- task(advance(_)), lasts(_, your_next_end_step).
step_matters(upkeep) :- task(advance(_)), lasts(_, your_next_upkeep).

% "Until the end of your next turn" becomes "until end of turn" when that turn begins.
expired(Frame, end_of_your_next_turn) :-
    lasts(Frame, end_of_your_next_turn), bound(Frame, you, Player), turn_reaches(Player).
add(effect(Frame, Static, end_of_turn, Time)) :-
    effect(Frame, Static, end_of_your_next_turn, Time), bound(Frame, you, Player), turn_begins(Player).

% CR 611.2b: "for as long as" ends for good once its condition fails.
want_condition(Frame, Condition) :- task(priority(_)), lasts(Frame, while(Condition)).
expired(Frame, while(Condition)) :- task(priority(_)), lasts(Frame, while(Condition)), not holds(Frame, Condition).
untidy :- task(priority(_)), expired(_, _).

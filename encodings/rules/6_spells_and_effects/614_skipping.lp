% Skipping steps and turns (CR 614.10): rule(skip(Players, Step)) for good, and skip_next(Players, What).

#defined task/1.
#defined active/1.
#defined some/1.            % some(skips(Player, What))
#defined skips/3.           % skips(Player, What, Times)
#defined in_skipped_combat/0.   % the board was advanced to a step of a combat phase that is skipped

want(Context, Players) :-
    task((advance(_); phasing_step; untap_step; act(attack))), standing(Context, _, rule(skip(Players, _))).
always_skipped(What) :-
    in_force(Context, _, rule(skip(Players, What))), selects(Context, Players, Player), active(Player).
skipped(What) :- always_skipped(What).
skipped(What) :- active(Player), some(skips(Player, What)).

skipped_step(Step) :- skipped(Step), Step = (untap; upkeep; draw).
skipped_at(Distance) :- skipped_step(Step), ahead(Distance, Step, _).

% CR 614.10: a combat phase that has started is not skipped; the effect waits for the next.
combat_ahead(Distance) :- skipped(combat), ahead(Distance, begin_combat, _), Distance > 0.
combat_skipped(Distance) :- combat_ahead(Distance), always_skipped(combat).
combat_skipped(Distance) :-
    combat_ahead(Distance), active(Player), skips(Player, combat, Times),
    #count { Near : combat_ahead(Near), Near <= Distance } <= Times.
skipped_at(Distance..Distance + 4) :- combat_skipped(Distance).
skipped_at(0..Last) :- in_skipped_combat, ahead(Last, end_combat, _), Last <= 4.
add(in_skipped_combat) :- next_stop(Distance), skipped_at(Distance), beginning(Step), combat_step(Step).
del(in_skipped_combat) :- in_skipped_combat, beginning(_).

handled :- task(do(skip_next(_, _))).
want(here, Players) :- task(do(skip_next(Players, _))).
adjust(skips(Player, What), 1, skip) :- task(do(skip_next(Players, What))), selects(here, Players, Player).

% CR 614.10a: each such effect is used up by one step, phase or turn.
goes_by(draw, Distance) :- task(advance(_)), ahead(Distance, draw, _), next_stop(Stop), 0 < Distance <= Stop.
goes_by(combat, Distance) :- task(advance(_)), combat_skipped(Distance), next_stop(Stop), Distance <= Stop.
goes_by(untap, 0) :- task(untap_step).
adjust(skips(Player, What), -1, skipped(Distance)) :-
    some(skips(Player, What)), goes_by(What, Distance), active(Player), not always_skipped(What), not waived(What).

% rule(skip(Players, extra_turn)): an extra turn is skipped when it is the next to be taken.
skips_extra_turns(Player) :-
    turn_passes, in_force(Context, _, rule(skip(Players, extra_turn))), selects(Context, Players, Player).

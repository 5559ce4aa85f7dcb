% Skipping steps and turns (CR 614.10): rule(skip(Players, Step)) for good, and skip_next(Players, What).

#defined task/1.
#defined active/1.
#defined some/1.            % some(skips(Player, What))

want(Context, Players) :-
    task((advance(_); phasing_step; untap_step; act(attack))), standing(Context, _, rule(skip(Players, _))).
always_skipped(What) :-
    in_force(Context, _, rule(skip(Players, What))), selects(Context, Players, Player), active(Player).
skipped(What) :- always_skipped(What).
skipped(What) :- active(Player), some(skips(Player, What)).

skipped_step(Step) :- skipped(Step), Step = (untap; upkeep; draw).
skipped_step(Step) :- skipped(combat), combat_step(Step).

handled :- task(do(skip_next(_, _))).
want(here, Players) :- task(do(skip_next(Players, _))).
adjust(skips(Player, What), 1, skip) :- task(do(skip_next(Players, What))), selects(here, Players, Player).

% CR 614.10a: each such effect is used up by one step, phase or turn.
goes_by(draw) :- ending(draw), not step(draw).
goes_by(draw) :- beginning(draw).
goes_by(combat) :- ending(end_combat), not step(Step) : combat_step(Step).
goes_by(untap) :- task(untap_step).
adjust(skips(Player, What), -1, skipped) :-
    goes_by(What), active(Player), some(skips(Player, What)), not always_skipped(What).

% rule(skip(Players, extra_turn)): an extra turn is skipped when it is the next to be taken.
want(Context, Players) :- turn_ends, standing(Context, _, rule(skip(Players, extra_turn))).
skips_extra_turns(Player) :-
    turn_ends, in_force(Context, _, rule(skip(Players, extra_turn))), selects(Context, Players, Player).
del(extra_turn(Player, Time)) :-
    extra_turn(Player, Time), skips_extra_turns(Player), Time > Other : owed_turn(_, Other).

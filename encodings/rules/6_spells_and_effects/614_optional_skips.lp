% CR 614.10: rule(may_skip(Players, draw | turn, Instruction)). As the step or turn would begin, its player may use one
% such effect, even where another would skip it anyway (616.1).

#defined task/1.  #defined active/1.  #defined owed_for_skip/2.

want(Context, Players) :- task(advance(_)), standing(Context, _, rule(may_skip(Players, _, _))).
could_skip(Player, What, Context, Effect) :-
    task(advance(_)), in_force(Context, _, rule(may_skip(Players, What, Effect))), selects(Context, Players, Player).
may_be_skipped(draw) :- could_skip(Player, draw, _, _), active(Player).
about_to_begin(Player, draw) :- may_be_skipped(draw), beginning(draw), active(Player).
about_to_begin(Player, turn) :- could_skip(Player, turn, _, _), turn_falls_to(Player).
skip_option(Player, What, Context, Effect) :- could_skip(Player, What, Context, Effect), about_to_begin(Player, What).
{ skips_by(What, Context, Effect) : skip_option(_, What, Context, Effect) } 1 :- about_to_begin(_, What).
waived(What) :- skips_by(What, _, _).
turn_skipped(Player) :- about_to_begin(Player, turn), waived(turn).
chooses(Player, skips_for(What, Source), "614.10") :-
    about_to_begin(Player, What), skips_by(What, Context, _), source(Context, Source).
chooses(Player, does_not_skip(What), "614.10") :- about_to_begin(Player, What), not waived(What).
against_wish :- about_to_begin(Player, What), waived(What), wants(Player, false).
against_wish :- about_to_begin(Player, What), not waived(What), wants(Player, true).

% CR 614.10b: what goes with the skip is the first thing to happen in the next step or turn that does take place.
effect_scope(skipper(Context), Context) :- skip_option(_, _, Context, _).
add(owed_for_skip(frame(skipper(Context)), Effect)) :- skips_by(_, Context, Effect).
step_matters(main1) :- task(advance(_)), owed_for_skip(_, _).
skip_settled(Frame, Effect) :- owed_for_skip(Frame, Effect), under_way(_).
skip_settled(Frame, Effect) :- owed_for_skip(Frame, Effect), turn_begins(_).
del(owed_for_skip(Frame, Effect)) :- skip_settled(Frame, Effect).
then(before_events, within(Frame, do(Effect))) :- skip_settled(Frame, Effect).

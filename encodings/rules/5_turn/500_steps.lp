% Moving through the steps of a turn (CR 500). The task advance(Goal) goes to the next step in which anything can
% happen, and repeats until it has begun the step Goal.

#defined task/1.
#defined bound/3.
#defined step/1.
#defined active/1.
#defined some/1.
#defined attacking/2.
#defined phases_left/1.     % phases_left(List): after this phase, where an effect has added to them
#defined pending/2.
#defined second_strike_due/0.

% Whatever is still on the stack resolves first (CR 500.2).
handled :- task(act(advance)).
then(firstly, resolve_all) :- task(act(advance)), some(stacked(_, _)).
then(secondly, advance(Goal)) :- task(act(advance)), bound(here, to, Goal).

% CR 500.1, 501.1, 506.1, 512.1: the phases and their steps.
phase_steps(beginning, untap, draw).
phase_steps(combat, begin_combat, end_combat).
phase_steps(ending, end, cleanup).
phase_steps(Main, Main, Main) :- Main = (main1; main2).
step_after(untap, upkeep; upkeep, draw; end, cleanup).
step_after(begin_combat, declare_attackers; declare_attackers, declare_blockers).
step_after(declare_blockers, combat_damage; combat_damage, end_combat).
combat_step(begin_combat; declare_attackers; declare_blockers; combat_damage; end_combat).

usual_phases((untap; upkeep; draw), and(main1, and(combat, and(main2, and(ending, none))))).
usual_phases(main1, and(combat, and(main2, and(ending, none)))).
usual_phases(Step, and(main2, and(ending, none))) :- combat_step(Step).
usual_phases(main2, and(ending, none)).
usual_phases((end; cleanup), none).
phases_to_come(Phases) :- phases_left(Phases).
phases_to_come(Phases) :- step(Step), usual_phases(Step, Phases), not phases_left(_).

% ahead(Distance, Step, Phases): the steps left in this turn, each with the phases that come after its own.
ahead(0, Step, Phases) :- task((advance(_); act((attack; block)); jump_to_cleanup)), step(Step), phases_to_come(Phases).
ahead(1, upkeep, Phases) :- ahead(0, upkeep, Phases), upkeep_repeats.
ahead(Distance + 1, Next, Phases) :-
    ahead(Distance, Step, Phases), step_after(Step, Next), #false : upkeep_repeats, Distance = 0.
ahead(Distance + 1, First, Phases) :-
    ahead(Distance, Last, and(Phase, Phases)), phase_steps(_, _, Last), phase_steps(Phase, First, _).

% A step matters if it is the goal, has a turn-based action with work to do, or something may trigger in it.
step_trigger(Trigger) :- task((advance(_); jump_to_cleanup)), functions(_, _, triggered(Trigger, _, _)).
step_trigger(Trigger) :- task((advance(_); jump_to_cleanup)), pending(Frame, _), bound(Frame, trigger, Trigger).
trigger_word(Trigger) :- step_trigger(Trigger).
watched_step(Step) :- step_trigger(Trigger), trigger_part(Trigger, beginning_of(Step, _)).
watched_step(main1; main2) :- watched_step(main).
watched_step(main2) :- watched_step(second_main).

step_matters(Goal) :- task(advance(Goal)).
step_matters(Step) :- watched_step(Step).
step_matters(draw; cleanup) :- task(advance(_)).
step_matters(upkeep; main1) :- task(advance(_)), step(untap), some(waiting(_)).
step_matters(declare_blockers; combat_damage) :- task(advance(_)), attacking(_, _).
% CR 704.3: a creature that loses toughness as combat ends dies before its damage wears off.
step_matters(main2) :- task(advance(_)), in_combat(_), some(damage(_)).

% CR 508.8: without attackers there are no blockers or combat damage steps. CR 614.10: effects skip other steps.
% The goal is stopped at all the same, but nothing happens there.
omitted(Distance) :- skipped_at(Distance).
omitted(Distance) :- ahead(Distance, (declare_blockers; combat_damage), _), not attacking(_, _).
passed_over(Distance) :- omitted(Distance), ahead(Distance, Step, _), not task(advance(Step)), not may_be_skipped(Step).

next_stop(Distance) :-
    task(advance(_)), not step(cleanup), not attack_due, not second_strike_due,
    Distance = #min { Far : ahead(Far, Step, _), Far > 0, step_matters(Step), not passed_over(Far) }.
next_stop(Distance) :- task(jump_to_cleanup), ahead(Distance, cleanup, _).
beginning(Step) :- next_stop(Distance), ahead(Distance, Step, _).
under_way(Step) :- next_stop(Distance), ahead(Distance, Step, _), not omitted(Distance), not waived(Step).
ending(Step) :- next_stop(Distance), ahead(Near, Step, _), Near < Distance.

del(step(Step)) :- beginning(_), step(Step).
add(step(Step)) :- beginning(Step).
del(phases_left(Phases)) :- beginning(_), phases_left(Phases).
add(phases_left(Phases)) :- next_stop(Distance), ahead(Distance, Step, Phases), not usual_phases(Step, Phases).
note(step_begins(Step, Player), "500.1") :- beginning(Step), active(Player).

% CR 500.6, 703.3: turn-based actions come first (their files use orders 1 to 9); then what triggers as the step begins.
adjust(happened(began(Step, Player)), 1, began) :- under_way(Step), watched_step(Step), active(Player).
then(noticing_triggers, notice) :- under_way(Step), watched_step(Step).

% CR 505.1b: of the postcombat main phases, only the first is the turn's second main phase.
add(second_main_over) :- mentioned(second_main), ending(main2).
del(second_main_over) :- turn_ends, second_main_over.
adjust(happened(began(second_main, Player)), 1, began) :-
    under_way(main2), watched_step(second_main), active(Player), not ending(main2), not second_main_over.

% CR 506.7d: "before attackers are declared" speaks of the turn's first combat phase.
#defined combat_over/0.
add(combat_over) :- mentioned((first_begin_combat; first_combat)), ending((end_combat; main2)).
del(combat_over) :- turn_ends, combat_over.
present_step(first_begin_combat) :- step(begin_combat), not combat_over.
present_step(first_combat) :- mentioned(first_combat), present_step(combat), not combat_over.

% CR 504.1: the active player draws.
propose(draw(Player, 1)) :- under_way(draw), active(Player), player(Player).
#defined first_draw_due/1.
add(first_draw_due(Player)) :- under_way(draw), active(Player), mentioned(draws_extra).
add(first_draw_due(Player)) :- task(act(_)), step(draw), active(Player), stated_draws(Player, 0), mentioned(draws_extra).
del(stated_draws(Player, 0)) :- task(act(_)), stated_draws(Player, 0), mentioned(draws_extra).
del(first_draw_due(Player)) :- ending(draw), first_draw_due(Player).

% Nobody has priority in the untap step (CR 502.4); in any other, the stack is played out before going on.
going_on(Goal) :- task(advance(Goal)), beginning(Step), Step != Goal.
then(after_triggers, check_state) :- going_on(_).
then(giving_priority, priority(all)) :- going_on(_).
then(leaving_the_step, advance(Goal)) :- going_on(Goal).

handled :- task(advance(_)).

% CR 500.9: an added upkeep step comes straight after this one.
handled :- task(do(extra_upkeep(_))).
want(here, Players) :- task(do(extra_upkeep(Players))).
adjust(extra_upkeeps(Player), 1, added) :-
    task(do(extra_upkeep(Players))), selects(here, Players, Player), active(Player).
gap(upkeep_out_of_place) :- task(do(extra_upkeep(_))), not step(upkeep).
upkeep_repeats :- some(extra_upkeeps(_)).
step_matters(upkeep) :- task(advance(_)), upkeep_repeats.
adjust(extra_upkeeps(Player), -1, taken) :- beginning(upkeep), some(extra_upkeeps(Player)).
clear(extra_upkeeps(Player)) :- task(jump_to_cleanup), some(extra_upkeeps(Player)).

% CR 500.8: added phases come straight after this one, so the latest added comes first. Each is a main2 (CR 505.1a).
handled :- task(do(extra_phases(_))).
added_phases(and(combat, Phases)) :- task(do(extra_phases(combat))), phases_to_come(Phases).
added_phases(and(combat, and(main2, Phases))) :- task(do(extra_phases(and(combat, main)))), phases_to_come(Phases).
gap(phase_after_the_last) :- task(do(extra_phases(_))), step((end; cleanup)).
del(phases_left(Phases)) :- added_phases(_), phases_left(Phases).
add(phases_left(Phases)) :- added_phases(Phases).

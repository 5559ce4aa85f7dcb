% What a spell or ability asks of its targets taken together, and what they add to its cost (CR 601.2c, 601.2f).

#defined task/1.
#defined bound/3.
#defined announced/1.
#defined effect_part/3.
#defined fails/2.
#defined last_resort/0.
#defined asked_amount/1.
#defined proposed_spell/2.
#defined standing/3.
#defined in_force/3.
#defined selects/3.
#defined own_static/4.
#defined want_casting_cost/1.
#defined cast_with/2.

% CR 601.2c: lawful_targets(Condition) is judged once they have all been chosen.
handled :- task(do(lawful_targets(_)); judge_targets(_)).
then((thirdly, 0), judge_targets(Condition)) :-
    announced(Effect), effect_part(Effect, always, lawful_targets(Condition)), not last_resort.
then((thirdly, 0), judge_mode_targets(Index, Condition)) :-
    announced(Effect), effect_part(Effect, mode(Index), lawful_targets(Condition)), not last_resort.
handled :- task(judge_mode_targets(_, _)).
then(firstly, judge_targets(Condition)) :- task(judge_mode_targets(Index, Condition)), bound(here, mode, Index).
want_condition(here, Condition) :- task(judge_targets(Condition)).
targets_clash :- task(judge_targets(Condition)), fails(here, Condition).
dead_end :- targets_clash, not bound(here, targets_given, true).
illegal("601.2c", targets_clash) :- targets_clash, bound(here, targets_given, true).

% CR 608.2b: with same_controllers(Targets), each is chosen as one player's, and is illegal under any other.
handled :- task(do(same_controllers(_)); note_controllers(_)).
then((thirdly, 1), note_controllers(Number)) :- announced(Effect), effect_part(Effect, always, same_controllers(target(Number))).
bind(chosen_under(Player), Target) :-
    task(note_controllers(Number)), bound(here, target(Number), Target), controller(Target, Player).
under_another(Target) :- task(resolve), bound(here, chosen_under(Player), Target), not controller(Target, Player).

% CR 115.7: new targets are not judged together.
retargeted(Effect) :- task(change_targets(_, _, _, _)), other_target(_), bound(here, effect, Effect).
retargeted(Effect) :- task(restack(_, _, towards(_))), bound(here, effect, Effect).
outlined(Effect) :- task(change_targets(_, _, _, _); restack(_, _, towards(_))), bound(here, effect, Effect).
gap(targets_that_depend_on_each_other) :- retargeted(Effect), effect_part(Effect, _, lawful_targets(_)).

% Of a spell that has one instance of the word "target".
amount_means(extra_targets, larger(difference(count(target(1)), 1), 0)) :- asked_amount(extra_targets).
amount_means(chosen_targets, count(target(1))) :- asked_amount(chosen_targets).

% CR 601.2f: rule(targeting_costs(Players, Objects, Cost)) is due once from a spell of theirs that targets any of those.
then(paying_costs, pay_for_targets) :- proposed_spell(_, _), standing(_, _, rule(targeting_costs(_, _, _))).
handled :- task(pay_for_targets).
want(Context, (Players; Objects)) :- task(pay_for_targets), standing(Context, _, rule(targeting_costs(Players, Objects, _))).
then((firstly, Context, Id), pay_cost(Cost)) :-
    task(pay_for_targets), in_force(Context, Id, rule(targeting_costs(Players, Objects, Cost))), bound(here, you, Player),
    selects(Context, Players, Player), bound(here, target(_), Target), selects(Context, Objects, Target).

% CR 107.3a: a spell may limit its own X.
then(checking_legality, judge_x(Most)) :- proposed_spell(Spell, _), own_static(Spell, _, always, x_at_most(Most)).
handled :- task(judge_x(_)).
want_condition(here, compares(x, le, Most)) :- task(judge_x(Most)).
illegal("601.2b", casting_restriction(Spell)) :- task(judge_x(Most)), fails(here, compares(x, le, Most)), bound(here, source, Spell).
gap(choice_of_costs) :- want_casting_cost(Card), own_static(Card, _, always, x_at_most(_)), not cast_with(Card, x(0)).

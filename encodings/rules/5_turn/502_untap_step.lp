% The untap step (CR 502.3).
%   rule(doesnt_untap(Permanents))               during its controller's untap step
%   rule(may_stay_tapped(Permanents))            its controller chooses
%   rule(untap_limit(Players, Most, Permanents)) no more than so many of them
%   rule(untaps_every_turn(Permanents))          also during other players' untap steps
%   stay_tapped(Permanents)                      an instruction: not during its controller's next untap step

#defined task/1.
#defined active/1.
#defined tapped/1.
#defined frozen/1.          % frozen(Permanent)
#defined frozen_twice/1.    % frozen_twice(Permanent): for the untap step after that too

handled :- task(untap_step).
untap_rule(Context, Id, Rule, Permanents) :-
    task(untap_step), standing(Context, Id, rule(Rule)),
    Rule = (doesnt_untap(Permanents); may_stay_tapped(Permanents); untap_limit(_, _, Permanents);
            untaps_every_turn(Permanents)).
want(Context, Permanents) :- untap_rule(Context, _, _, Permanents).
want(Context, Players) :- untap_rule(Context, _, untap_limit(Players, _, _), _).
untap_ruled(Permanent, Context, Rule) :-
    untap_rule(Context, Id, Rule, Permanents), in_force(Context, Id, rule(Rule)),
    acts_on(Context, Permanents, Permanent).

own_untap(Permanent) :-
    task(untap_step), active(Player), permanent(Permanent), controller(Permanent, Player), not skipped_step(untap).
able_to_untap(Permanent) :-
    own_untap(Permanent), tapped(Permanent), not frozen(Permanent), not untap_ruled(Permanent, _, doesnt_untap(_)).
note(stays_tapped(Permanent), "502.3") :- own_untap(Permanent), tapped(Permanent), not able_to_untap(Permanent).
del(frozen(Permanent)) :- own_untap(Permanent), frozen(Permanent), not frozen_twice(Permanent).
del(frozen_twice(Permanent)) :- own_untap(Permanent), frozen_twice(Permanent).

rationed(Permanent, (Context, Permanents), Most) :-
    able_to_untap(Permanent), untap_ruled(Permanent, Context, untap_limit(Players, Most, Permanents)),
    selects(Context, Players, Player), active(Player).
untap_is_open(Permanent) :- rationed(Permanent, _, _).
untap_is_open(Permanent) :- able_to_untap(Permanent), untap_ruled(Permanent, _, may_stay_tapped(_)).

{ untaps(Permanent) } :- untap_is_open(Permanent).
untaps(Permanent) :- able_to_untap(Permanent), not untap_is_open(Permanent).
:- rationed(_, Limit, Most), #count { Permanent : untaps(Permanent), rationed(Permanent, Limit, _) } > Most.
ration_spent(Limit) :-
    rationed(_, Limit, Most), #count { Permanent : untaps(Permanent), rationed(Permanent, Limit, _) } >= Most.
:- untap_is_open(Permanent), not untaps(Permanent), not untap_ruled(Permanent, _, may_stay_tapped(_)),
   not ration_spent(Limit) : rationed(Permanent, Limit, _).
chooses(Player, untap(Permanent), "502.3") :- untap_is_open(Permanent), untaps(Permanent), active(Player).
chooses(Player, leave_tapped(Permanent), "502.3") :- untap_is_open(Permanent), not untaps(Permanent), active(Player).

propose(untap(Permanent)) :- untaps(Permanent).
propose(untap(Permanent)) :-
    untap_ruled(Permanent, _, untaps_every_turn(_)), tapped(Permanent), not own_untap(Permanent),
    not skipped_step(untap).

handled :- task(do(stay_tapped(_))).
want(here, Permanents) :- task(do(stay_tapped(Permanents))).
add(frozen(Permanent)) :- task(do(stay_tapped(Permanents))), acts_on(here, Permanents, Permanent), permanent(Permanent).

handled :- task(do(stay_tapped_twice(_))).
want(here, Permanents) :- task(do(stay_tapped_twice(Permanents))).
add(frozen(Permanent); frozen_twice(Permanent)) :-
    task(do(stay_tapped_twice(Permanents))), acts_on(here, Permanents, Permanent), permanent(Permanent).

% Keywords that draw on a player's other cards, creatures or opponents, and the abilities that they stand for.
% Their costs are in 702_helped_costs.lp.
pass(both).

#defined keyword_in_use/1.      % keyword_in_use(Keyword)
#defined asked_selector/1.
#defined arriving/3.            % arriving(Permanent, Old, Batch)
#defined mentioned/1.

% CR 702.38a: amplify. No card that is itself about to enter can be revealed.
as_it_enters(amplify(N),
             seq(choose(you, revealed, 0, all,
                        and(in(hand), and(owned_by(you), and(non(about_to_enter), shares(creature_type, self))))),
                 enter_with(counters("+1/+1", product(N, count(ref(revealed))))))) :-
    keyword_in_use(amplify(N)).
listed_selector(about_to_enter) :- asked_selector(about_to_enter).
listed(about_to_enter, Card) :- mentioned((amplify; about_to_enter)), arriving(_, Card, _).
mentioned(shares) :- mentioned((amplify; conspire)).
mentioned(creature_type) :- mentioned(amplify).

% CR 702.78a: conspire.
stands_for(conspire, 1,
           works_in(stack, triggered(casts(you, self), cast_with(conspired), copy_spell(self, new_targets)))) :-
    keyword_in_use(conspire).

% CR 702.144a: demonstrate.
stands_for(demonstrate, 1,
           works_in(stack, triggered(casts(you, self), always,
                                     may(you, seq(Copy, seq(choose(you, pupil, 1, 1, opponent), acting(ref(pupil), Copy))))))) :-
    keyword_in_use(demonstrate), Copy = copy_spell(self, new_targets).
mentioned(copy_spell) :- mentioned((conspire; demonstrate)).

% CR 702.191a: increment.
stands_for(increment, 1,
           triggered(casts(you, anything),
                     and(is(self, type(creature)),
                         or(compares(Spent, gt, total(power, self)), compares(Spent, gt, total(toughness, self)))),
                     put_counters("+1/+1", 1, self))) :-
    keyword_in_use(increment), Spent = total(mana_spent, ref(it)).
mentioned(mana_spent) :- mentioned(increment).

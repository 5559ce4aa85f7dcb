% Restrictions on blocking, and its costs (CR 509.1b, 509.1d), for the player who is declaring (CR 802.4b).
%   rule(cant_block(Blockers)), rule(cant_block(Blockers, Attackers))   also "can't be blocked (by ...)"
%   rule(blockers_needed(Attackers, Least)), rule(blockers_allowed(Attackers, Most)), rule(block_limit(Most))
%   rule(cant_block_alone(Blockers)), rule(extra_blocks(Blockers, More)), rule(block_cost(Blockers, Attackers, Cost))

#defined mentioned/1.

% CR 702.9b, 702.17b: flying needs flying or reach. CR 702.31b: horsemanship needs horsemanship.
evades(Attacker, Blocker, "702.9b") :-
    faces(Blocker, Attacker), keyword(Attacker, flying), not keyword(Blocker, flying), not keyword(Blocker, reach).
evades(Attacker, Blocker, "702.31b") :-
    faces(Blocker, Attacker), keyword(Attacker, horsemanship), not keyword(Blocker, horsemanship).

% CR 702.28b: shadow meets only shadow.
evades(Attacker, Blocker, "702.28b") :-
    faces(Blocker, Attacker), keyword(Attacker, shadow), not keyword(Blocker, shadow).
evades(Attacker, Blocker, "702.28b") :-
    faces(Blocker, Attacker), keyword(Blocker, shadow), not keyword(Attacker, shadow).

% CR 702.36b, 702.13b: fear and intimidate let through artifacts, and black or like-coloured creatures.
evades(Attacker, Blocker, "702.36b") :-
    faces(Blocker, Attacker), keyword(Attacker, fear), not type(Blocker, artifact), not color(Blocker, b).
evades(Attacker, Blocker, "702.13b") :-
    faces(Blocker, Attacker), keyword(Attacker, intimidate), not type(Blocker, artifact),
    not color(Blocker, Color) : color(Attacker, Color).

% CR 702.118b: skulk slips past greater power.
calculate(compare(Theirs, Own)) :-
    faces(Blocker, Attacker), keyword(Attacker, skulk), power(Attacker, Own), power(Blocker, Theirs).
evades(Attacker, Blocker, "702.118b") :-
    faces(Blocker, Attacker), keyword(Attacker, skulk), power(Attacker, Own), power(Blocker, Theirs),
    result(compare(Theirs, Own), 1).

% CR 702.14c: landwalk looks at the defending player's lands.
want(of(Attacker), and(in(battlefield), Lands)) :- faces(_, Attacker), keyword(Attacker, landwalk(Lands)).
evades(Attacker, Blocker, "702.14c") :-
    faces(Blocker, Attacker), keyword(Attacker, landwalk(Lands)), defends_against(Player, Attacker),
    selects(of(Attacker), and(in(battlefield), Lands), Land), type(Land, land), controller(Land, Player),
    not in_force(_, _, rule(ignores_landwalk(Lands))).

% CR 702.16f: protection.
want_match(of(Attacker), Quality, Blocker) :- faces(Blocker, Attacker), keyword(Attacker, protection(Quality)).
evades(Attacker, Blocker, "702.16f") :-
    faces(Blocker, Attacker), keyword(Attacker, protection(Quality)), matches(of(Attacker), Quality, Blocker).

% block_ruled(Blocker, Attacker, Effect, Rule): an effect's rule is about that pair.
block_rule(Context, Id, Rule, Blockers, in(battlefield)) :-
    blocking_player(_), standing(Context, Id, rule(Rule)),
    Rule = (cant_block(Blockers); cant_block_alone(Blockers); must_block(Blockers); extra_blocks(Blockers, _)).
block_rule(Context, Id, Rule, Blockers, Attackers) :-
    blocking_player(_), standing(Context, Id, rule(Rule)),
    Rule = (cant_block(Blockers, Attackers); must_block(Blockers, Attackers); block_cost(Blockers, Attackers, _)).
block_rule(Context, Id, Rule, in(battlefield), Attackers) :-
    blocking_player(_), standing(Context, Id, rule(Rule)),
    Rule = (blockers_needed(Attackers, _); blockers_allowed(Attackers, _); must_be_blocked(Attackers)).
want(Context, (Blockers; Attackers)) :- block_rule(Context, _, _, Blockers, Attackers).
block_ruled(Blocker, Attacker, (Context, Id), Rule) :-
    block_rule(Context, Id, Rule, Blockers, Attackers), binding_on(Attacker, Context, Id, Rule), faces(Blocker, Attacker),
    acts_on(Context, Blockers, Blocker), acts_on(Context, Attackers, Attacker).

% CR 508.5a: a condition on the defending player is judged for each attacker.
condition_by_attacker(Context, Id, Rule, Condition) :-
    mentioned(defending_player), block_rule(Context, Id, Rule, _, _),
    conditional_static(Context, Id, Condition, rule(Rule)).
want_condition(with(Context, it, Attacker), Condition) :-
    condition_by_attacker(Context, _, _, Condition), faces(_, Attacker).
binding_on(Attacker, Context, Id, Rule) :-
    condition_by_attacker(Context, Id, Rule, Condition), faces(_, Attacker),
    holds(with(Context, it, Attacker), Condition).
binding_on(Attacker, Context, Id, Rule) :-
    block_rule(Context, Id, Rule, _, _), not condition_by_attacker(Context, Id, Rule, _),
    in_force(Context, Id, rule(Rule)), faces(_, Attacker).

% CR 509.1b: a creature can't block one that evades it, or that an effect says it can't.
evades(Attacker, Blocker, "509.1b") :- block_ruled(Blocker, Attacker, _, (cant_block(_); cant_block(_, _))).
able_blocker(Blocker, Attacker) :- faces(Blocker, Attacker), not evades(Attacker, Blocker, _).
block_fault(Rule, cannot_block(Blocker, Attacker)) :- declared_block(Blocker, Attacker), evades(Attacker, Blocker, Rule).
note(cannot_block(Blocker, Attacker), Rule) :- choosing_blocks, evades(Attacker, Blocker, Rule).

% CR 509.1a: a creature blocks one attacker, and as many more as each effect allows.
blocks_any_number(Blocker) :- block_ruled(Blocker, _, _, extra_blocks(_, all)).
block_capacity(Blocker, 1 + Extra) :-
    faces(Blocker, _), not blocks_any_number(Blocker),
    Extra = #sum { More, Effect : block_ruled(Blocker, _, Effect, extra_blocks(_, More)) }.
block_fault("509.1a", blocks_too_many(Blocker)) :-
    block_capacity(Blocker, Most), #count { Attacker : declared_block(Blocker, Attacker) } > Most.

% CR 702.111b: menace takes two blockers. Effects set other bounds.
takes_blockers(Attacker, 2, "702.111b") :- faces(_, Attacker), keyword(Attacker, menace).
takes_blockers(Attacker, Least, "509.1b") :- block_ruled(_, Attacker, _, blockers_needed(_, Least)).
block_fault(Rule, too_few_blockers(Attacker, Least)) :-
    takes_blockers(Attacker, Least, Rule), declared_block(_, Attacker),
    #count { Blocker : declared_block(Blocker, Attacker) } < Least.
block_fault("509.1b", too_many_blockers(Attacker, Most)) :-
    block_ruled(_, Attacker, _, blockers_allowed(_, Most)), #count { Blocker : declared_block(Blocker, Attacker) } > Most.

% CR 506.5: blocking alone. CR 802.4b: that, and a limit on blockers, count only this player's.
block_fault("509.1b", cannot_block_alone(Blocker)) :-
    block_ruled(Blocker, _, _, cant_block_alone(_)), declared_block(Blocker, _),
    #count { Any : declared_block(Any, _) } < 2.
block_fault("509.1b", over_the_block_limit(Source)) :-
    blocking_player(_), in_force(Context, _, rule(block_limit(Most))), source(Context, Source),
    #count { Blocker : declared_block(Blocker, _) } > Most.

% CR 509.1d: each effect's cost is paid once for each creature that it stops.
block_toll(Blocker, Attacker, toll(Blocker, Context, Id), Cost) :-
    block_ruled(Blocker, Attacker, (Context, Id), block_cost(_, _, Cost)), able_blocker(Blocker, Attacker).

% Declaring attackers (CR 508.1). The action binds attacks(Creature) to the player or planeswalker that it attacks.
%   rule(cant_attack(Creatures)), rule(cant_attack(Creatures, Defenders)), rule(cant_attack_alone(Creatures))
%   rule(attack_only_if(Creatures, Condition))     the condition sees the defending player as ref(defender)
%   rule(attack_limit(Most, Defenders)), rule(attack_cost(Creatures, Defenders, Cost))
%   rule(must_attack(Creatures)), rule(goaded(Creatures)), rule(attacks_despite_defender(Creatures))

#defined task/1.
#defined bound/3.
#defined step/1.
#defined active/1.
#defined tapped/1.
#defined sick/1.
#defined attackers_declared/0.

handled :- task(act(attack)).
attack_now :- task(act(attack)), step(declare_attackers), not attackers_declared.
attack_later :- task(act(attack)), not attack_now, ahead(Distance, declare_attackers, _), Distance > 0, not skipped(combat).
illegal("508.1", no_combat_left) :- task(act(attack)), not attack_now, not attack_later.
illegal("506.2", not_their_turn(Player)) :- task(act(attack)), actor(Player), not active(Player).
then(1, resolve_all) :- task(act(attack)), some(stacked(_, _)).
then(2, advance(declare_attackers)) :- attack_later.
then(3, declare_attackers) :- task(act(attack)).

handled :- task(declare_attackers).
declared(Creature, Defender) :- task(declare_attackers), bound(here, attacks(Creature), Defender).

% CR 506.2, 508.1b: opponents and their planeswalkers can be attacked.
attackable(Opponent, Opponent) :- task((declare_attackers; priority(_))), active(Player), player(Opponent), Opponent != Player.
attackable(Planeswalker, Opponent) :-
    attackable(Opponent, Opponent), permanent(Planeswalker), type(Planeswalker, planeswalker), controller(Planeswalker, Opponent).
gap(attack_on_battle(Battle)) :- declared(_, Battle), type(Battle, battle).
illegal("508.1b", cannot_be_attacked(Defender)) :- declared(_, Defender), not attackable(Defender, _), not type(Defender, battle).

attack_rule(Context, Id, Rule, Creatures) :-
    task(declare_attackers), standing(Context, Id, rule(Rule)),
    Rule = (cant_attack(Creatures); cant_attack(Creatures, _); cant_attack_alone(Creatures); attack_only_if(Creatures, _);
            attack_cost(Creatures, _, _); must_attack(Creatures); goaded(Creatures); attacks_despite_defender(Creatures);
            attacks_despite_sickness(Creatures); may_exert(Creatures)).
want(Context, Creatures) :- attack_rule(Context, _, _, Creatures).
want(Context, Defenders) :- attack_rule(Context, _, (cant_attack(_, Defenders); attack_cost(_, Defenders, _)), _).
attack_ruled(Creature, Context, Id, Rule) :-
    attack_rule(Context, Id, Rule, Creatures), in_force(Context, Id, rule(Rule)), acts_on(Context, Creatures, Creature).

% CR 508.1a: an untapped creature of the active player's, with haste or controlled since the turn began.
mustered(Creature) :- task(declare_attackers), active(Player), permanent(Creature), controller(Creature, Player), type(Creature, creature).
illegal("508.1a", not_their_creature(Object)) :- declared(Object, _), not mustered(Object).
kept_home(Creature, "508.1a", is_tapped(Creature)) :- mustered(Creature), tapped(Creature).
kept_home(Creature, "302.6", summoning_sick(Creature)) :-
    mustered(Creature), sick(Creature), not keyword(Creature, haste), not attack_ruled(Creature, _, _, attacks_despite_sickness(_)).

% CR 508.1c: restrictions. CR 702.3b: defender is one.
kept_home(Creature, "702.3b", has_defender(Creature)) :-
    mustered(Creature), keyword(Creature, defender), not attack_ruled(Creature, _, _, attacks_despite_defender(_)).
kept_home(Creature, "508.1c", cannot_attack(Creature, Source)) :-
    mustered(Creature), attack_ruled(Creature, Context, _, cant_attack(_)), source(Context, Source).
illegal(Rule, Reason) :- declared(Creature, _), kept_home(Creature, Rule, Reason).

kept_from(Creature, Defender, Context) :-
    attack_ruled(Creature, Context, _, cant_attack(_, Defenders)), selects(Context, Defenders, Defender).
want_condition(with(Context, defender, Player), Condition) :- attack_rule(Context, _, attack_only_if(_, Condition), _), attackable(_, Player).
kept_from(Creature, Defender, Context) :-
    attack_ruled(Creature, Context, _, attack_only_if(_, Condition)), attackable(Defender, Player),
    not holds(with(Context, defender, Player), Condition).
illegal("508.1c", cannot_attack(Creature, Source)) :- declared(Creature, Defender), kept_from(Creature, Defender, Context), source(Context, Source).
illegal("508.1c", cannot_attack_alone(Creature)) :-
    declared(Creature, _), attack_ruled(Creature, _, _, cant_attack_alone(_)), #count { Any : declared(Any, _) } = 1.

want(Context, Defenders) :- task(declare_attackers), standing(Context, _, rule(attack_limit(_, Defenders))).
attack_quota(Context, Defenders, Most) :- task(declare_attackers), in_force(Context, _, rule(attack_limit(Most, Defenders))).
illegal("508.1c", too_many_attackers(Source)) :-
    attack_quota(Context, Defenders, Most), source(Context, Source),
    #count { Creature : declared(Creature, Defender), selects(Context, Defenders, Defender) } > Most.

% CR 508.1d: a creature that must attack does, unless that would cost something or push out another that must.
attack_toll(Creature, Defender, (Context, Id), Cost) :-
    attack_ruled(Creature, Context, Id, attack_cost(_, Defenders, Cost)), selects(Context, Defenders, Defender).
required(Creature) :- attack_ruled(Creature, _, _, (must_attack(_); goaded(_))).
quota_taken(Defender) :-
    attack_quota(Context, Defenders, Most), selects(Context, Defenders, Defender),
    #count { Creature : declared(Creature, Other), selects(Context, Defenders, Other), required(Creature) } >= Most.
free_to_attack(Creature, Defender) :-
    mustered(Creature), attackable(Defender, _), not kept_home(Creature, _, _), not kept_from(Creature, Defender, _),
    not attack_toll(Creature, Defender, _, _).
has_company(Creature) :- required(Creature), not attack_ruled(Creature, _, _, cant_attack_alone(_)).
has_company(Creature) :- required(Creature), free_to_attack(Other, _), Other != Creature.
has_company(Creature) :- required(Creature), declared(Other, _), Other != Creature.
illegal("508.1d", must_attack(Creature)) :-
    required(Creature), not declared(Creature, _), has_company(Creature), free_to_attack(Creature, Defender), not quota_taken(Defender).

% CR 701.15b: a goaded creature attacks a player other than whoever goaded it, if it can.
goaded_by(Creature, Player) :- attack_ruled(Creature, Context, _, goaded(_)), you(Context, Player).
obeys_goad(Creature, Player) :- goaded_by(Creature, _), attackable(Player, Player), not goaded_by(Creature, Player).
illegal("701.15b", must_attack_another_player(Creature)) :-
    declared(Creature, Defender), not obeys_goad(Creature, Defender), obeys_goad(Creature, Other), free_to_attack(Creature, Other).

handled :- task(do(goad(_))).
want(here, Creatures) :- task(do(goad(Creatures))).
binds(goad, Name, Value) :- task(do(goad(_))), bound(here, Name, Value), Name = (you; source).
add(effect(frame(goad), rule(goaded(exactly(Creature))), your_next_turn, stamp(Creature))) :-
    task(do(goad(Creatures))), acts_on(here, Creatures, Creature).

% CR 508.1g, 701.43a, 701.43d: an exerted attacker does not untap in that player's next untap step.
{ exerted(Creature) } :- declared(Creature, _), attack_ruled(Creature, _, _, may_exert(_)).
chooses(Player, exert(Creature), "701.43d") :- exerted(Creature), active(Player).
binds(exertion(Creature), source, Creature) :- exerted(Creature).
binds(exertion(Creature), you, Player) :- exerted(Creature), active(Player).
add(effect(frame(exertion(Creature)), rule(doesnt_untap(self)), your_next_untap, stamp(Creature))) :- exerted(Creature).
adjust(happened(exerted(Player, Creature)), 1, declared) :- exerted(Creature), active(Player).

% CR 508.1f, 702.20b: attackers tap, unless they have vigilance. CR 508.1h-j: then costs are paid.
propose(tap(Creature)) :- declared(Creature, _), not keyword(Creature, vigilance).
toll_due(Creature, Context, Id, Cost) :- declared(Creature, Defender), attack_toll(Creature, Defender, (Context, Id), Cost).
binds(toll(Context), you, Player) :- toll_due(_, Context, _, _), active(Player).
binds(toll(Context), source, Source) :- toll_due(_, Context, _, _), source(Context, Source).
binds(toll(Context), pay, true) :- toll_due(_, Context, _, _), bound(here, pay, true).
then((1, (Creature, Context, Id)), within(frame(toll(Context)), pay_cost(Cost))) :- toll_due(Creature, Context, Id, Cost).

% CR 508.1k, 508.1m: they become attacking creatures, and abilities trigger.
add(attackers_declared) :- task(declare_attackers).
add(attacking(Creature, Defender)) :- declared(Creature, Defender).
adjust(happened(attacked(Player, Creature, Defender)), 1, declared) :- declared(Creature, Defender), active(Player).
adjust(happened(attacked_alone(Creature, Defender)), 1, declared) :- declared(Creature, Defender), #count { Any : declared(Any, _) } = 1.
note(attacks(Creature, Defender), "508.1") :- declared(Creature, Defender).
then((50, 0), notice) :- task(declare_attackers).

del(attackers_declared) :- ending(declare_attackers), attackers_declared.

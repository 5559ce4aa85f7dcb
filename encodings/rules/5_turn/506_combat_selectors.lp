% The selectors for attacking and blocking creatures, and for the defending player.
pass(both).

#defined attacking/2.
#defined mentioned/1.
#defined copies/2.
#defined defended_by/2.
#defined blocking/2.
#defined blocked/1.
#defined last/2.
#defined step/1.

% CR 508.1k.
known_defender(Object, Defender) :- attacking(Object, Defender).
known_defender(Object, Defender) :- last(Object, attacking(Defender)).
selector_means(attacking, attacking(anything)) :- asked_selector(attacking).
related_to(Context, attacking(Defenders), Thing, Defenders, Defender) :-
    ask_test(Context, attacking(Defenders), Thing), known_defender(Thing, Defender).
related_to(Context, attacking(Defenders), Thing, Defenders, nobody) :-
    ask_test(Context, attacking(Defenders), Thing), not known_defender(Thing, _).

% CR 506.4, 608.2h: a trigger that damages what a creature is attacking remembers the defender, and not the creature.
% That is right if the creature has left the battlefield, but not if it, or the planeswalker, was taken out of combat.
hits_attacked(Defender) :- task(do(deal_damage(_, _, and(ref(defender), _)))), bound(here, defender, Defender).
gap(still_attacking(Creature)) :-
    hits_attacked(_), defended_by(Creature, _), zone(Creature, _), not attacking(Creature, _).
gap(still_attacking(Creature)) :-
    hits_attacked(_), last(Creature, defended_by(_)), not last(Creature, attacking(_)).
gap(still_attacking(Creature)) :- hits_attacked(Defender), zone(Defender, battlefield), known_defender(Creature, nothing).

% CR 508.5: the defending player is that of the creature in question: the one in the event, or else the source.
selector_means(defending_player, and(player, under_attack)) :- asked_selector(defending_player).
tested_as(Context, under_attack, Player,
          or(exists(and(ref(it), Theirs)),
             and(non(exists(and(ref(it), has_defending_player))),
                 or(exists(and(self, Theirs)),
                    and(non(is(self, has_defending_player)), exists(and(in(battlefield), Theirs))))))) :-
    ask_test(Context, under_attack, Player), Theirs = sent_against(Player).
listed_selector(sent_against(Player)) :- asked_selector(sent_against(Player)).
listed(sent_against(Player), Creature) :- defended_by(Creature, Player).
listed(sent_against(Player), Creature) :- last(Creature, defended_by(Player)).
listed_selector(has_defending_player) :- asked_selector(has_defending_player).
listed(has_defending_player, Creature) :- listed(sent_against(_), Creature).

% CR 509.1g, 509.1h, 508.4d: from the declare blockers step on, an attacker is blocked or unblocked.
listed_selector(Selector) :- asked_selector(Selector), Selector = (blocking; blocked; unblocked).
known_block(Blocker, Attacker) :- blocking(Blocker, Attacker).
known_block(Blocker, Attacker) :- last(Blocker, blocking(Attacker)).
known_blocked(Attacker) :- attacking(Attacker, _), blocked(Attacker).
known_blocked(Attacker) :- last(Attacker, blocked).
listed(blocking, Blocker) :- known_block(Blocker, _).
listed(blocked, Attacker) :- known_blocked(Attacker).
listed(unblocked, Attacker) :-
    known_defender(Attacker, _), not known_blocked(Attacker), step((declare_blockers; combat_damage; end_combat)).

% CR 509.1g, 506.4: "blocking it" and "blocked by it" hold while neither has been removed from combat.
tested_as(Context, blocking(Attackers), Thing, exists(and(Attackers, stopped_by(Thing)))) :-
    ask_test(Context, blocking(Attackers), Thing).
listed_selector(stopped_by(Blocker)) :- asked_selector(stopped_by(Blocker)).
listed(stopped_by(Blocker), Attacker) :- known_block(Blocker, Attacker), known_defender(Attacker, _).
tested_as(Context, blocked_by(Blockers), Thing, exists(and(Blockers, stopping(Thing)))) :-
    ask_test(Context, blocked_by(Blockers), Thing).
listed_selector(stopping(Attacker)) :- asked_selector(stopping(Attacker)).
listed(stopping(Attacker), Blocker) :- known_block(Blocker, Attacker), known_defender(Attacker, _).

% CR 506.5: it is attacking, or blocking, and no other creature is.
fights_as(Creature, attacker) :- mentioned(alone_in_combat), attacking(Creature, _).
fights_as(Creature, blocker) :- mentioned(alone_in_combat), blocking(Creature, _).
fights_alone(Creature) :- fights_as(Creature, Role), not copies(Creature, _), Other = Creature : fights_as(Other, Role).
trait(Creature, alone) :- fights_alone(Creature).
listed_selector(alone_in_combat) :- asked_selector(alone_in_combat).
listed(alone_in_combat, Creature) :- fights_alone(Creature).
listed(alone_in_combat, Creature) :- last(Creature, alone).

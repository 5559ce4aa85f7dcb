% Keywords that stand for abilities that trigger in combat.
pass(both).
#defined keyword_in_use/1.      % keyword_in_use(Keyword)
#defined mentioned/1.

stands_for(Keyword, 1, triggered(attacks(self), always, Effect)) :- on_attack(Keyword, Effect).

% CR 702.86a: annihilator.
on_attack(annihilator(N),
          seq(choose(defending_player, lost, N, N, and(in(battlefield), controlled_by(ref(chooser)))), sacrifice(ref(lost)))) :-
    keyword_in_use(annihilator(N)).

% CR 702.91a: battle cry.
on_attack(battle_cry, establish(continuous(and(in(battlefield), and(attacking, other)), modify_pt(1, 0)), end_of_turn)) :-
    keyword_in_use(battle_cry).

% CR 702.134a: mentor.
on_attack(mentor,
          targeting(1, 1, 1, and(in(battlefield), and(attacking, where(power, lt, total(power, self)))), you,
                    put_counters("+1/+1", 1, target(1)))) :-
    keyword_in_use(mentor).

% CR 702.147a: decayed.
on_attack(decayed, delayed(beginning_of(end_combat, player), once, sacrifice(and(self, controlled_by(you))))) :-
    keyword_in_use(decayed).
stands_for(decayed, 2, static(always, rule(cant_block(self)))) :- keyword_in_use(decayed).

% CR 702.181a: mobilize.
on_attack(mobilize(N),
          seq(create(you, N,
                     described(and(name("Warrior"), and(type(creature), and(subtype("Warrior"),
                               and(color(r), and(power(1), toughness(1))))))),
                     and(tapped, attacking)),
              delayed(beginning_of(end, player), once, sacrifice(and(ref(result), controlled_by(you)))))) :-
    keyword_in_use(mobilize(N)).

% CR 702.189a: firebending.
on_attack(firebending(N), add_mana(you, carrying(fixed(r, N), lasting(end_of_combat)))) :- keyword_in_use(firebending(N)).

% CR 702.116a: myriad.
on_attack(myriad,
          seq(for_each(rival, and(opponent, non(defending_player)),
                       may(you, create(you, 1, copy(self, none), and(tapped, attacking(ref(rival)))))),
              if(exists(ref(result)), delayed(beginning_of(end_combat, player), once, move(ref(result), exile)), nothing))) :-
    keyword_in_use(myriad).

% CR 702.70a: poisonous.
stands_for(poisonous(N), 1,
           triggered(deals_damage(self, player, combat), always, put_counters("poison", N, ref(that_player)))) :-
    keyword_in_use(poisonous(N)).

% CR 702.83a: exalted.
stands_for(exalted, 1,
           triggered(attacks_alone(and(in(battlefield), controlled_by(you))), always,
                     establish(continuous(ref(it), modify_pt(1, 1)), end_of_turn))) :-
    keyword_in_use(exalted).

% CR 702.105a: dethrone.
stands_for(dethrone, 1,
           triggered(attacks(self, and(player, where(life, ge, greatest(life, player)))), always,
                     put_counters("+1/+1", 1, self))) :-
    keyword_in_use(dethrone).

% CR 702.149a: training.
stands_for(training, 1,
           triggered(while(exists(and(in(battlefield), and(attacking, where(power, gt, total(power, self))))), attacks(self)),
                     always, Effect)) :-
    keyword_in_use(training), training_does(Effect).
training_does(put_counters("+1/+1", 1, self)) :- keyword_in_use(training), not mentioned(trained).

% CR 702.149c: it trains if that puts a counter on it.
training_does(seq(put_counters("+1/+1", 1, self), undergo(ref(given_counters), trained))) :- mentioned(trained).
mentioned(given_counters) :- mentioned(trained).

% CR 702.115a: ingest.
stands_for(ingest, 1, triggered(deals_damage(self, player, combat), always, exile_top(ref(that_player), 1))) :-
    keyword_in_use(ingest).

% CR 702.112a: renown.
stands_for(renown(N), 1,
           triggered(deals_damage(self, player, combat), non(is(self, designated(renowned))),
                     seq(put_counters("+1/+1", N, self),
                         seq(establish(rule(designation(renowned)), forever), undergo(self, renowned))))) :-
    keyword_in_use(renown(N)).

% CR 702.45a, 702.25a, 702.130a: bushido, flanking and afflict wait for a block.
stands_for(bushido(N), 1,
           triggered(or(blocks(self, anything), becomes_blocked(self, anything)), always,
                     establish(continuous(self, modify_pt(N, N)), end_of_turn))) :-
    keyword_in_use(bushido(N)).
stands_for(flanking, 1,
           triggered(blocks(non(keyword(flanking)), self), always,
                     establish(continuous(ref(it), modify_pt(-1, -1)), end_of_turn))) :-
    keyword_in_use(flanking).
stands_for(afflict(N), 1, triggered(becomes_blocked(self, anything), always, lose_life(defending_player, N))) :-
    keyword_in_use(afflict(N)).

% CR 702.23a: rampage.
stands_for(rampage(N), 1,
           triggered(becomes_blocked(self, anything), always, establish(continuous(self, modify_pt(Bonus, Bonus)), end_of_turn))) :-
    keyword_in_use(rampage(N)), Bonus = product(N, larger(difference(count(and(in(battlefield), blocking(self))), 1), 0)).

% CR 702.68a: frenzy.
stands_for(frenzy(N), 1, triggered(unblocked(self), always, establish(continuous(self, modify_pt(N, 0)), end_of_turn))) :-
    keyword_in_use(frenzy(N)).

% CR 702.39a: provoke.
on_attack(provoke,
          targeting(1, 1, 1, and(in(battlefield), and(type(creature), controlled_by(defending_player))), you,
                    may(you, seq(establish(rule(must_block(target(1), self)), end_of_combat), untap(target(1)))))) :-
    keyword_in_use(provoke).

% CR 702.121a: melee. The opponents are counted as the attackers are declared.
on_attack(melee, establish(continuous(self, modify_pt(ref(players_attacked), ref(players_attacked))), end_of_turn)) :-
    keyword_in_use(melee).

% Keywords that do something as a permanent enters, or when it has.
pass(both).
#defined keyword_in_use/1.      % keyword_in_use(Keyword)

stands_for(Keyword, 1, static(always, replace(enters(self), with(counters(Kind, N))))) :- enters_with(Keyword, Kind, N).

% CR 702.43a: modular.
enters_with(modular(N), "+1/+1", N) :- keyword_in_use(modular(N)).
stands_for(modular(N), 2,
           triggered(dies(self), always,
                     targeting(1, 1, 1, and(in(battlefield), and(type(artifact), type(creature))), you,
                               may(you, let(modular, total(counters("+1/+1"), self),
                                            put_counters("+1/+1", ref(modular), target(1))))))) :-
    keyword_in_use(modular(N)).

% CR 702.58a, 122.5: graft. A counter moves only if it can arrive.
enters_with(graft(N), "+1/+1", N) :- keyword_in_use(graft(N)).
stands_for(graft(N), 2,
           triggered(enters(and(in(battlefield), and(type(creature), other))), is(self, and(present, has_counter("+1/+1"))),
                     if(is(ref(it), present), may(you, move_counters("+1/+1", 1, self, ref(it))), nothing))) :-
    keyword_in_use(graft(N)).

% CR 702.32a: fading.
enters_with(fading(N), "fade", N) :- keyword_in_use(fading(N)).
stands_for(fading(N), 2,
           triggered(beginning_of(upkeep, you), always,
                     if(is(self, has_counter("fade")), remove_counters("fade", 1, self),
                        sacrifice(and(self, controlled_by(you)))))) :-
    keyword_in_use(fading(N)).

% CR 702.63a: vanishing.
enters_with(vanishing(N), "time", N) :- keyword_in_use(vanishing(N)).
stands_for(vanishing(N), 2,
           triggered(beginning_of(upkeep, you), is(self, has_counter("time")), remove_counters("time", 1, self))) :-
    keyword_in_use(vanishing(N)).
stands_for(vanishing(N), 3,
           triggered(last_counter_removed("time", self), always, sacrifice(and(self, controlled_by(you))))) :-
    keyword_in_use(vanishing(N)).

% CR 702.156a: ravenous.
enters_with(ravenous, "+1/+1", x) :- keyword_in_use(ravenous).
stands_for(ravenous, 2, triggered(enters(self), compares(x, ge, 5), draw(you, 1))) :- keyword_in_use(ravenous).

% CR 702.54a: bloodthirst.
stands_for(bloodthirst(N), 1,
           static(this_turn(is_dealt_damage(opponent, any)), replace(enters(self), with(counters("+1/+1", N))))) :-
    keyword_in_use(bloodthirst(N)).

stands_for(Keyword, 1, static(always, replace(enters(self), as_enters(Effect)))) :- as_it_enters(Keyword, Effect).

% CR 702.82a: devour.
as_it_enters(devour(N),
             seq(choose(you, devoured, 0, all, and(in(battlefield), and(type(creature), controlled_by(you)))),
                 seq(sacrifice(ref(devoured)),
                     enter_with(counters("+1/+1", product(N, count(and(ref(devoured), non(present))))))))) :-
    keyword_in_use(devour(N)).

% CR 702.82c: devour with a quality.
as_it_enters(devour(Kind, N),
             seq(choose(you, devoured, 0, all, and(Kind, controlled_by(you))),
                 seq(sacrifice(ref(devoured)),
                     enter_with(counters("+1/+1", product(N, count(and(ref(devoured), non(present))))))))) :-
    keyword_in_use(devour(Kind, N)).

% CR 702.98a: unleash.
as_it_enters(unleash, may(you, enter_with(counters("+1/+1", 1)))) :- keyword_in_use(unleash).
stands_for(unleash, 2, static(is(self, has_counter("+1/+1")), rule(cant_block(self)))) :- keyword_in_use(unleash).

% CR 702.136a: riot.
as_it_enters(riot, either(you, enter_with(counters("+1/+1", 1)), enter_with(as(grant(keyword(haste)))))) :-
    keyword_in_use(riot).

% CR 702.104a: tribute.
as_it_enters(tribute(N),
             seq(choose(you, payer, 1, 1, opponent),
                 may(ref(payer), seq(enter_with(counters("+1/+1", N)), establish(rule(designation(tribute_paid)), forever))))) :-
    keyword_in_use(tribute(N)).

% CR 702.165a: backup.
stands_for(backup(N), 1,
           triggered(enters(self), always,
                     targeting(1, 1, 1, and(in(battlefield), type(creature)), you,
                               seq(put_counters("+1/+1", N, target(1)), lend_abilities(and(target(1), other)))))) :-
    keyword_in_use(backup(N)).

% CR 702.72a: champion.
stands_for(champion(Kind), 1,
           triggered(enters(self), always,
                     seq(choose(you, replaced, 0, 1, and(Kind, and(other, controlled_by(you)))),
                         if(exists(ref(replaced)), move(ref(replaced), exile), sacrifice(and(self, controlled_by(you))))))) :-
    keyword_in_use(champion(Kind)).
stands_for(champion(Kind), 2,
           triggered(leaves(self), always, put_onto_battlefield(and(in(exile), exiled_with_source), owner, plain))) :-
    keyword_in_use(champion(Kind)).

% CR 702.100a: evolve.
stands_for(evolve, 1,
           triggered(enters(and(in(battlefield), and(type(creature), controlled_by(you)))),
                     and(is(self, type(creature)),
                         is(ref(it), or(where(power, gt, total(power, self)), where(toughness, gt, total(toughness, self))))),
                     put_counters("+1/+1", 1, self))) :-
    keyword_in_use(evolve).

% CR 702.110a, 702.110b: exploit.
stands_for(exploit, 1,
           triggered(enters(self), always,
                     seq(choose(you, exploited, 0, 1, and(in(battlefield), and(type(creature), controlled_by(you)))),
                         exploit(ref(exploited))))) :-
    keyword_in_use(exploit).

% CR 702.123a: fabricate.
servos(N, create(you, N,
                 described(and(name("Servo"), and(type(artifact), and(type(creature), and(subtype("Servo"),
                           and(power(1), toughness(1))))))),
                 plain)) :-
    keyword_in_use(fabricate(N)).
stands_for(fabricate(N), 1,
           triggered(enters(self), always, if(is(self, present), either(you, put_counters("+1/+1", N, self), Servos), Servos))) :-
    servos(N, Servos).

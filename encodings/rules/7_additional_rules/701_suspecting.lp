% Suspect (CR 701.60): the instructions suspect(Creatures) and clear_suspicion(Creatures).

#defined task/1.
#defined acts_on/3.
#defined permanent/1.
#defined controller/2.
#defined effect/4.
#defined bound/3.
#defined standing/3.
#defined in_force/3.
#defined selects/3.

handled :- task(do(suspect(_); clear_suspicion(_))).
want(here, Creatures) :- task(do(suspect(Creatures); clear_suspicion(Creatures))).

% CR 701.60c: it has menace and can't block.
suspicion(rule(designation(suspected));
          continuous(self, and(grant(keyword(menace)), grant(static(always, rule(cant_block(self))))))) :-
    task(do(suspect(_); clear_suspicion(_))).
under_suspicion(Creature, effect(Frame, Static, forever, Time)) :-
    suspicion(Static), effect(Frame, Static, forever, Time), bound(Frame, source, Creature).

% CR 701.60b, 701.60d: only a permanent can become suspected, and not again.
newly_suspected(Creature) :-
    task(do(suspect(Creatures))), acts_on(here, Creatures, Creature), permanent(Creature),
    not under_suspicion(Creature, _), not above_suspicion(Creature).
binds(suspicion(Creature), source, Creature; suspicion(Creature), you, Player) :-
    newly_suspected(Creature), controller(Creature, Player).
add(effect(frame(suspicion(Creature)), Static, forever, stamp(suspicion))) :- newly_suspected(Creature), suspicion(Static).

% CR 701.60a: it lasts until an effect ends it.
del(Effect) :-
    task(do(clear_suspicion(Creatures))), acts_on(here, Creatures, Creature), under_suspicion(Creature, Effect).

% CR 101.2: rule(cant_be_suspected(Creatures)).
want(Context, Creatures) :- task(do(suspect(_))), standing(Context, _, rule(cant_be_suspected(Creatures))).
above_suspicion(Creature) :-
    task(do(suspect(_))), in_force(Context, _, rule(cant_be_suspected(Creatures))), selects(Context, Creatures, Creature).

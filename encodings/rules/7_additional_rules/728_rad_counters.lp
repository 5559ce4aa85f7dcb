% CR 728.1: as their precombat main phase begins, a player with rad counters mills that many cards. For each that is no
% land, they lose 1 life and one of the counters. The ability has no source, so the player stands in for one.

#defined task/1.  #defined some/1.  #defined player/1.  #defined active/1.

irradiated(Player) :- task(advance(_)), active(Player), player(Player), some(counters(Player, "rad")).
step_matters(main1) :- irradiated(_).
radiates(Player) :- irradiated(Player), under_way(main1).
binds(radiation, (you; source), Player; radiation, kind, triggered; radiation, condition, is(you, has_counter("rad"))) :-
    radiates(Player).
binds(radiation, effect,
      seq(mill(you, total(counters("rad"), you)),
          let(doses, count(and(ref(result), non(type(land)))),
              seq(lose_life(you, ref(doses)), remove_counters("rad", ref(doses), you))))) :-
    radiates(_).
adjust(waiting(frame(radiation)), 1, radiation) :- radiates(_).
note(triggers(Player), "728.1") :- radiates(Player).

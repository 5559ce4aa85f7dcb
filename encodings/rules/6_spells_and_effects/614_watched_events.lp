% Events that are told from the ones around them only while an effect could replace them (614.1a).

#defined task/1.  #defined mentioned/1.  #defined zone/2.  #defined counters/3.

% CR 119.4: pays_life(Players). A payment that nothing replaces is a loss of life.
bundled(lose_life(Player, N), pay_life(Player, N)) :-
    mentioned(pays_life), task(pay_part(pay_life(_)); finish_plan(_)), propose(lose_life(Player, N)).
life_payment(Event, Player, N) :- considered(Event), Event = pay_life(Player, N).
affected(Event, Player) :- life_payment(Event, Player, _).
event_size(Event, N) :- life_payment(Event, _, N).
event_names(Event, that_player, Player) :- life_payment(Event, Player, _).
asks(pays_life(Players), Event, is(player, Players, Player)) :- pattern(pays_life(Players)), life_payment(Event, Player, _).
leads_to(Event, lose_life(Player, N)) :- life_payment(Event, Player, N).
% The search for a payment takes each to lower the life total.
life_in_doubt(Source) :-
    payer(_), standing(Context, _, replace((pays_life(_); sized(pays_life(_), _, _)), _)), source(Context, Source).

% CR 120.3c: loses_loyalty_to_damage(Planeswalkers). The change leaving(N) stops the loss at N counters.
result_event(removal(Object, "loyalty"), N, lose_loyalty(Object, N)) :-
    result_wanted(removal(Object, "loyalty"), N), watched_counters("loyalty").
watched_counters("loyalty") :- mentioned(loses_loyalty_to_damage).
loyalty_loss(Event, Object, N) :- considered(Event), Event = lose_loyalty(Object, N).
affected(Event, Player) :- loyalty_loss(Event, Object, _), chooses_for(Object, Player).
event_size(Event, N) :- loyalty_loss(Event, _, N).
asks(loses_loyalty_to_damage(Which), Event, is(recipient, Which, Object)) :-
    pattern(loses_loyalty_to_damage(Which)), loyalty_loss(Event, Object, _).
loyalty_at_risk(Effect, Floor, lose_loyalty(Object, N), Loyalty) :-
    rewriting(Effect, _, leaving(Floor), lose_loyalty(Object, N)), counters(Object, "loyalty", Loyalty).
calculate(compare(N, Loyalty); minus(Loyalty, Floor)) :- loyalty_at_risk(_, Floor, lose_loyalty(_, N), Loyalty).
rewrites(Effect, leaving(Floor), lose_loyalty(Object, N), lose_loyalty(Object, Fewer)) :-
    loyalty_at_risk(Effect, Floor, lose_loyalty(Object, N), Loyalty), result(compare(N, Loyalty), (0; 1)),
    result(minus(Loyalty, Floor), Fewer).
leads_to(Event, remove_counters(Object, "loyalty", N)) :- loyalty_loss(Event, Object, N).

% CR 701.6a: counters_spell(Players, Spells), by a spell or ability of theirs. One that can't be countered is no event.
watched_spell(Spell) :- mentioned(counters_spell), counter_aimed_at(Spell), zone(Spell, stack).
propose(counter(Player, Spell, Place)) :-
    watched_spell(Spell), not uncounterable(Spell), to_counter(_, Place), you(here, Player).
countering(Event, Player, Spell, Place) :- considered(Event), Event = counter(Player, Spell, Place).
concerns(Event, Spell) :- countering(Event, _, Spell, _).
event_names(Event, it, Spell) :- countering(Event, _, Spell, _).
asks(counters_spell(Players, Spells), Event, and(is(player, Players, Player), is(object, Spells, Spell))) :-
    pattern(counters_spell(Players, Spells)), countering(Event, Player, Spell, _).
leads_to(Event, move(Spell, Place)) :- countering(Event, _, Spell, Place).
performs(Event, note(countered(Spell), "701.6a")) :- countering(Event, _, Spell, _).
performs(Event, then((firstly, Spell), perform(Player, countering))) :-
    mentioned(countering), countering(Event, Player, Spell, _).

% CR 701.26b: untaps(Permanents).
asks(untaps(Which), untap(Object), is(permanent, Which, Object)) :- pattern(untaps(Which)), considered(untap(Object)).
event_names(untap(Object), it, Object) :- pattern(untaps(_)), considered(untap(Object)).

% CR 701.21a: is_sacrificed(Permanents).
asks(is_sacrificed(Which), sacrifice(Object), is(permanent, Which, Object)) :-
    pattern(is_sacrificed(Which)), considered(sacrifice(Object)).

% CR 608.2d: a player who has to pick something to sacrifice can't pick what can't be.
picked_for(Choice, sacrifice(ref(Name))) :-
    mentioned(is_sacrificed), follows_pick(Choice, sacrifice(ref(Name))), Choice = choose(_, Name, _, _, _).
after_choice(Choice, sacrifice(Picked)) :- picked_for(Choice, sacrifice(Picked)).

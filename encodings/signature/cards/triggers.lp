% Triggers

% CR 603.2: a trigger is an event, or several, perhaps with a limit.
includes(trigger, event).
word(trigger, or(apart(same), apart(same)), common).
word(trigger, one_or_more(same), "{0} (once for all at a time)", binds(that_much)).
word(trigger, once_each_turn(same), "{0} (once a turn)").
word(trigger, twice_each_turn(same), "{0} (twice a turn)").
word(trigger, nth_each_turn(number, same), "{1} (time number {0} in a turn)").
word(trigger, while(condition, same), "{1}, while {0}", backwards).

% What only a trigger can wait for.
word(trigger, expends(one_of(you), number), "{0} expend[s] {1}", binds(that_player)).
word(trigger, loses_exactly(players, number), "{0} lose[s] exactly {1} life", binds(that_player)).
word(trigger, uses_permission(one_of(self)), "a player plays a card as {0} allows", binds(that_player)).
word(trigger, side_deals_damage(objects, things, damage_kind), "{0} deals {2:kind}damage to {1} (once a controller)",
     binds(it, that_much)).
word(trigger, casts_or_activates(players, objects, one_of(loyalty, nonmana)),
     "{0} cast[s] {1}, or activate[s] a {2} ability", binds(it, that_player, activation)).

% CR 106.12a: mana is not remembered for the turn, so these are no events.
word(trigger, tapped_for_mana(players, objects, yield), "{1} is tapped for {2:kind}mana by {0}",
     binds(it, that_player, produced)).
word(trigger, mana_added(players, objects, yield), "{0} get[s] {2:kind}mana from {1}",
     binds(it, that_player, produced)).
% CR 615.13: nor is damage that is prevented.
word(trigger, is_spared(things), "damage to {0} is prevented", binds(that_much)).

% CR 603.8: a state trigger stands alone.
word(state_trigger, state(condition), "{0}").

% What "this turn" can ask about.
includes(past_event, event).
words(past_event, or(same, same), one_or_more(same)).

% CR 107.3m: an object's own entering and casting know its X.
word(event, enters(one_of(self)), takes(x), binds(it, that_player)).
word(event, casts(players, one_of(self)), takes(x), binds(it, that_player, its_x)).

% CR 603.6: changes of zone. An object that arrives is judged as it is in its new zone.
word(event, enters(objects), "{0} enters", binds(it, that_player)).
word(event, dies(objects), "{0} dies", binds(it, that_player)).
word(event, leaves(objects), "{0} leaves the battlefield", binds(it, that_player)).
word(event, moves(objects, zone_or_anywhere, zone), "{0} moves from {1} to {2}", binds(it, that_player)).
word(event, moves(objects, zone, one_of(anywhere)), binds(it, that_player)).
word(event, arrives(objects, zone, zone), "{0} came from the {1} to the {2}", binds(it, that_player)).
includes(zone_or_anywhere, zone, one_of(anywhere)).

% What a player does to an object.
word(event, casts(players, objects), "{0} cast[s] {1}", binds(it, that_player, its_x, cast_before)).
word(event, copies_spell(players, objects), "a copy of {1} is made by {0}", binds(it, that_player)).
word(event, activates(players, one_of(loyalty, nonmana), objects), "{0} activate[s] a {1} ability of {2}",
     binds(it, that_player, activation)).
word(event, cycles(players, objects), "{0} cycle[s] {1}", takes(x), binds(it, that_player)).
word(event, plays_land(players, objects), "{0} play[s] {1}", binds(it, that_player)).
word(event, discards(players, objects), "{0} discard[s] {1}", binds(it, that_player)).
word(event, sacrifices(players, objects), "{0} sacrifice[s] {1}", binds(it, that_player)).
word(event, milled(players, objects), "{0} mill[s] {1}", binds(it, that_player)).
word(event, destroys(players, objects), "a spell or ability of {0} destroys {1}", binds(it, that_player)).
word(trigger, draws_first(players, objects), "the first card that {0} draw[s] in a turn is {1}", binds(it, that_player)).
word(event, creates(players, objects), "{0} create[s] a token ({1})", binds(it, that_player)).
word(event, exerts(players, objects), "{0} exert[s] {1}", binds(it, that_player)).
word(event, loses_control(players, objects), "{0} lose[s] control of {1}", binds(it, that_player)).
word(event, becomes_target(things, players, one_of(spell, ability, any)), "{0} is targeted by {1} ({2})",
     binds(it, that_player, targeter)).
word(event, becomes_target(things, players, one_of(crime)), "{1} commit[s] a crime against {0}", binds(it, that_player)).

% What happens to a permanent. With exploits, `it` is the creature that is exploited.
word(event, becomes_tapped(objects), "{0} is tapped", binds(it, that_player)).
word(event, becomes_untapped(objects), "{0} is untapped", binds(it, that_player)).
word(event, undergoes(objects, one_of(monstrous)), takes(x), binds(it, that_player)).
word(event, undergoes(objects, change_of_state), "{0} becomes {1}", binds(it, that_player)).
word(event, exploits(objects), "{0} exploits a creature", binds(it, that_player)).
word(event, chapter(number), "chapter {0} is reached").
word(trigger, unlocks_this_door, "this door is unlocked", binds(it, that_player)).
word(event, counter_put(counter_kind, things), "one counter ({0}) is put on {1}", binds(it, that_player)).
word(trigger, counter_removed(text, objects), "one counter ({0}) is taken off {1}", binds(it, that_player)).
word(trigger, counters_removed(text, objects), "{0} counters are taken off {1}", binds(it, that_player, that_much)).
word(trigger, last_counter_removed(text, objects), "the last {0} counter is taken off {1}", binds(it, that_player)).
word(trigger, counters_reach(text, number, objects), "{0} counter number {1} is put on {2}", binds(it, that_player)).
word(trigger, attaches(objects, objects), "{0} becomes attached to {1}", binds(it, that_player)).
word(trigger, unattaches(objects), "{0} comes off a permanent", binds(it, that_player)).
word(event, crews(objects, one_of(crew, any), objects), "{0} is tapped for ({1:word}) {2}", binds(it, that_player)).
includes(change_of_state, one_of(mutation)).
includes(change_of_state, designation, one_of(transformation, turning_face_up, phasing_out, phasing_in)).
includes(change_of_state, one_of(exploration, connivance)).
includes(change_of_state, one_of(plotting)).
includes(change_of_state, one_of(land_exploration, nonland_exploration, trained)).
includes(change_of_state, one_of(full_unlocking)).

% Events that have an amount. Damage's `it` is its source, unless the trigger names only who is dealt it.
includes(event, sized_event).
word(sized_event, deals_damage(objects, things, damage_kind), "{0} deals {2:kind}damage to {1}",
     binds(it, recipient, that_player, that_much)).
word(sized_event, is_dealt_damage(things, damage_kind), "{0} takes {1:kind}damage",
     binds(it, recipient, that_player, that_much)).
word(sized_event, gains_life(players), "{0} gain[s] life", binds(that_player, that_much)).
word(sized_event, loses_life(players), "{0} lose[s] life", binds(that_player, that_much)).
word(sized_event, counters_put(counter_kind, things), "{1} gets {0:kind}counters", binds(it, that_player, that_much)).
word(sized_event, puts_counters(players, counter_kind, things), "{0} add[s] {1:kind}counters to {2}",
     binds(it, that_player, that_much)).
words(damage_kind, combat, noncombat, any).

% CR 508, 509: combat.
word(event, attacks(objects), "{0} attacks", binds(it, that_player, defender)).
word(event, attacks(objects, things), "{0} attacks {1}", binds(it, that_player, defender)).
word(event, attacks_alone(objects), "{0} is the only attacker", binds(it, that_player, defender)).
word(event, player_attacks(players, things), "{0} attack[s] {1}", binds(it, that_player, defender, that_much)).
word(event, unblocked(objects), "{0} goes unblocked", binds(it, that_player, defender)).
word(event, blocks(objects, objects), "{0} blocks {1}", binds(it, that_player, opposed)).
word(event, becomes_blocked(objects, objects), "{0} is blocked by {1}", binds(it, that_player, opposed)).

% Players and the turn. To win or lose is that of a coin flip.
word(event, beginning_of(step, players), "{1:whose} {0:step} begins", binds(that_player)).
word(event, draws(players), "{0} draw[s] a card", binds(that_player)).
word(event, draws_extra(players), "{0} draw[s] a card, other than the first of their draw step", binds(that_player)).
word(event, performs_action(players, one_of(scry, surveil, search, proliferate, monarch, win, lose)),
     "{0} perform[s] this: {1}", binds(that_player)).
word(event, daytime_changes, "day and night change over").
word(event, performs_action(players, one_of(investigation, rolling, giving, shuffling)), binds(that_player)).
word(event, performs_action(players, one_of(temptation, ring_bearer, countering)), binds(that_player)).
word(event, performs_action(players, one_of(defeat)), "{0} lose[s] the game", binds(that_player)).

% Amounts and conditions

% CR 107.1: numbers, which are exact at any size.
includes(amount, number).
word(amount, x, "X", reads(x)).
word(amount, ref(name), "{0}", reads(arg(0))).
word(amount, sum(amount, amount), "{0:n} plus {1:n}").
word(amount, difference(amount, amount), "{0:n} minus {1:n}").
word(amount, product(amount, amount), "{0:n} times {1:n}").
word(amount, quotient(amount, amount), "({0}) divided by ({1}), rounded down").
word(amount, larger(amount, amount), "{0:n} (at least {1:n})").
word(amount, smaller(amount, amount), "the lesser of {0:n} and {1:n}").
word(amount, negative(amount), "minus {0:n}").
word(amount, halved(amount, rounding), "half of {0:n}, rounded {1}").
word(amount, provided(condition, amount, amount), "{1:n} if {0}, else {2:n}").
words(rounding, up, down).
includes(limit, amount, one_of(all)).

% What is counted on the board. Cards in a zone include unknown ones.
word(amount, count(things), "one for each {0:bare}").
word(amount, total(object_measure, objects), "the {0} of {1:each}").
word(amount, total(player_measure, players)).
word(amount, greatest(object_measure, objects), "the greatest {0} of any {1:bare}").
word(amount, greatest(player_measure, players)).
word(amount, least(object_measure, objects), "the least {0} of any {1:bare}").
word(amount, least(player_measure, players)).
word(amount, cards_in(zone, players), "the number of cards in {1:whose} {0:word}").
word(amount, distinct(one_of(power, toughness, mana_value), objects),
     "the number of different values of {0:word} among {1:each}").
word(amount, distinct_names(objects), "the number of different names among {0:each}").
word(amount, distinct_costs(objects), "the number of different mana costs among {0:each}").
word(amount, at_casting(closed(amount)), "{0:n}, as this was cast").
word(amount, colors_among(objects), "the number of colours among {0:each}").
word(amount, card_types_among(objects), "the number of card types among {0:each}").
word(amount, basic_land_types_among(objects), "the number of basic land types among {0:each}").
word(amount, devotion(color), "your devotion to {0}").
word(amount, devotion(color, color), "your devotion to {0} and {1}").
word(amount, party_size, "the size of your party").
word(amount, extra_targets, "the number of targets after the first").
word(amount, chosen_targets, "the number of targets").
word(amount, noted, "the number last noted").
word(amount, starting_life, "the starting life total").
word(amount, unspent(players, pool_type), "{0:whose} unspent mana ({1:types})").
word(amount, things_this_turn(inner(past_event)), "how many things have done this in this turn ({0})").
word(amount, times_this_turn(inner(past_event)), "how often this has happened this turn ({0})").
word(amount, total_this_turn(inner(sized_event)), "this turn's total of ({0})").

% A measure gives a number for each thing.
words(object_measure, power, toughness, mana_value, colors).
word(object_measure, counters(counter_kind), "number of {0:kind}counters").
word(object_measure, symbols(color), "number of {0} mana symbols").
word(object_measure, commander_casts, "casts from the command zone").
word(object_measure, mutations, "number of mutations").
word(object_measure, times_paid, "number of repeated payments").
word(object_measure, base_power, "base power").
word(object_measure, base_toughness, "base toughness").
word(object_measure, mana_spent, "amount of mana spent").
word(object_measure, mana_spent(mana_type), "amount of {0:types} spent").
word(object_measure, colors_spent, "number of colours of mana spent").
words(player_measure, life, speed, spells_last_turn).
word(player_measure, counters(counter_kind), "number of {0:kind}counters").
word(player_measure, cards_in(zone), "number of cards in {0}").
word(player_measure, controls(objects), "count of {0:each}").
word(player_measure, figure(inner(amount, candidate)), "value of ({0})").

% Conditions. What is within reach is the object, or what this effect has moved it to.
includes(condition, cost_paid).
words(condition, always, and(same, same), or(same, same)).
word(condition, non(same), "not ({0})").
word(condition, exists(things), "there is {0}").
word(condition, is(things, things), "{0} is {1}").
word(condition, within_reach(objects, objects), "{0} is still {1}").
word(condition, for_some(players, inner(condition, candidate)), "for {0}, {1}").
word(condition, compares(amount, comparison, amount), "{0:n} is {1} {2:n}").
word(condition, turn_of(players), "it is {0:whose} turn").
word(condition, during(period), "it is the {0:step}").
word(condition, this_turn(inner(past_event)), "this has happened this turn ({0})").
word(condition, this_combat(inner(past_event)), "this has happened in this combat ({0})").
word(condition, last_turn(closed(past_event)), "this happened last turn ({0})").
word(condition, cast_namesake(text), "you have cast another {0} in this game").
word(condition, it_is(one_of(day, night)), "it is {0}").
word(condition, citys_blessing, "you have the city's blessing").
word(condition, was_chosen(option), "{0} was chosen").
word(condition, allowed, "nothing forbids it").
word(condition, done_this_turn, "this has been done this turn").
word(condition, has_rolled(players, number), "{0} rolled a {1} this turn").
word(condition, caused_by(players), "a spell or ability of {0} causes it").
word(condition, did, "that was done", reads(did)).
word(condition, exists_value(one_of(flip), one_of(win, lose)), "the {0} is {1}", reads(flip)).
word(cost_paid, cast_with(casting_detail), "this was cast ({0})").
word(comparison, eq, "exactly").
word(comparison, lt, "less than").
word(comparison, le, "at most").
word(comparison, gt, "more than").
word(comparison, ge, "at least").

% CR 500.1: the steps and phases of a turn.
words(step, upkeep, draw, declare_attackers, declare_blockers, combat_damage, end, cleanup).
word(step, begin_combat, "combat").
word(step, first_begin_combat, "beginning of the first combat").
word(step, end_combat, "end of combat").
word(step, main, "main phase").
word(step, main1, "first main phase").
word(step, main2, "postcombat main phase").
word(step, second_main, "second main phase").
includes(period, step, one_of(untap, combat)).
word(period, first_combat, "first combat phase").

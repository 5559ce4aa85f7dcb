% Instructions

% CR 601.2b-d: an effect is an instruction in a place where its modes, targets and divisions are announced.
includes(effect, instruction).
word(effect, targeting(number, amount, limit, things, players, effect), "target {0} is {1:n} to {2:n} of {3}: {5}",
     names(target(arg(0)), arg(3))).
word(effect, modal(amount, amount, modes), "choose {0:n} to {1:n} of {2}").
words(modes, and(apart(same), apart(same))).
word(modes, mode(number, effect), "({0}) {1:group}").
word(effect, if(cost_paid, apart(effect), apart(effect))).
word(effect, lawful_targets(condition), "the targets must be such that {0}").
word(effect, same_controllers(objects), "{0} is legal only while its controller stays the same").
word(effect, divide_damage(objects, amount, number), "{1:n} damage from {0}, shared out over target {2}",
     reads(target(arg(2))), binds(damaged, damaged_players)).
word(effect, distribute_counters(text, amount, number), "{1:n} {0} counter(s), shared out over target {2}",
     reads(target(arg(2)))).
word(effect, divide_shields(duration, amount, number),
     "prevent the next {1:n} damage, divided among target {2} ({0})", reads(target(arg(2)))).

% CR 608.2c: instructions that steer others.
words(instruction, nothing, seq(same, same), unknown(term, term)).
word(instruction, if(condition, apart(instruction), apart(instruction)), "if {0}, {1:group}; otherwise {2:group}").
word(instruction, may(players, same), "{0:each} may choose this: {1:group}", binds(did)).
word(instruction, if_paid(players, inner(cost), apart(instruction), apart(instruction)),
     "{0} may pay ({1:cost}); if so, {2:group}; otherwise {3:group}", binds(did)).
word(instruction, either(players, apart(instruction), apart(instruction)), "{0} pick[s] one: {1:group}, or {2:group}").
word(instruction, pay_any(cost), "choose X, and pay ({0:cost})").
word(instruction, agree(name, players, inner(instruction)), "{2:group}", names(arg(0), arg(1))).
word(instruction, for_each(name, things, instruction), "for {1:each}, {2:group}", names(arg(0), arg(1))).
word(instruction, for_attacker(players, inner(instruction)), "whoever is attacking {0} does this too: {1:group}").
word(instruction, acting(players, inner(instruction)), "{0} follow[s] this: {1:group}").
word(instruction, let(name, amount, same), "with {0} as {1:n}, {2:group}", names(arg(0), arg(1))).
word(instruction, repeat(amount, instruction), "{0:times}: {1:group}").
word(instruction, repeat_while(instruction, condition), "{0:group}, and again while {1}").
word(instruction, at_once(instruction), "at the same time: {0:group}").

% CR 608.2d: choices made on resolution. A requirement drops the picks, just made, for which it fails.
word(instruction, choose(players, name, inner(limit, chooser), inner(limit, chooser), inner(things, chooser)),
     "{0} choose[s] {2:n} to {3:n} of {4} as {1}", names(arg(1), arg(4))).
word(instruction, choose_at_random(players, name, limit, limit, things), "chance picks {2:n} of {4} as {1}",
     names(arg(1), arg(4))).
word(instruction, choose_value(players, choice), "{0:each} choose[s] a {1:word}").
word(instruction, choose_number(players, name, amount, amount), "{0} choose[s] a number from {2:n} to {3:n} as {1}",
     names(arg(1), arg(3))).
word(instruction, random_number(name, amount), "chance picks a number from 1 to {1:n} as {0}", names(arg(0), arg(1))).
word(instruction, choose_source(objects), "you choose a source of damage: {0}", binds(chosen_source)).
word(instruction, require(condition), "the picks must be such that {0}").
word(instruction, keep_choice, "that choice is remembered").
word(instruction, replace_choice, "that choice is remembered in place of the last").
word(instruction, keep_chosen(things), "{0:each} is remembered as chosen").
words(choice, color, type, subtype, land_type, basic_land_type, planeswalker_type, name, player, opponent).
word(choice, among(options), "value among ({0})").
word(choice, name_of(objects), "name of {0}").
includes(options, option).
words(options, and(same, same)).
words(option, color(color), type(card_type), subtype(text)).
word(option, word(text), "{0}").

% CR 608.2h: what later sentences refer to. needs_known is a gap if the cards about to be taken might be unknown ones.
word(instruction, remember(name, things), "call {1} {0}", names(arg(0), arg(1))).
word(instruction, remember_origins(name, objects), "call what {1} was {0}", names(arg(0), arg(1))).
word(instruction, remember_source(name, objects), "note the source of {1}", names(arg(0), arg(1))).
word(instruction, count_resolution, "count this resolution", binds(resolutions)).
word(instruction, count_activations, "count this ability's activations", binds(times_activated)).
word(instruction, add_to_tally(amount), "add {0:n} to the tally").
word(instruction, mark_done, "this has now been done this turn").
word(instruction, fresh_modes(one_of(this_turn, ever)), "no mode may be chosen twice ({0:word})").
word(instruction, mode_worth(number), "this mode is worth {0}").
word(instruction, note_number(amount), "note {0:n}").
word(instruction, needs_known(players, one_of(hand, library), amount), "the cards in {0:whose} {1} must be known").

% CR 603.7, 603.12, 611.2: effects that outlast the resolution.
word(instruction, delayed(trigger, delay, effect), "later ({1}), when {0}: {2:group}", local).
word(instruction, reflexive(inner(effect)), "as a new trigger: {0:group}").
word(instruction, establish(inner(established, this_effect), duration), "{0} ({1})").
includes(established, lasting).
word(established, rule(designating), "{0}").
word(designating, designation(designation), "this object is marked as {0}").

% CR 611.2a-b: durations. A delayed trigger cannot last until the end of a later turn.
includes(duration, expiry).
word(duration, end_of_your_next_turn, "until the end of your next turn").
word(duration, this_resolution, "while this resolves").
word(duration, until_cast(objects), "for this turn, until you cast {0}").
includes(delay, expiry).
words(delay, once).
word(delay, once(expiry), "once, {0}").
word(expiry, end_of_turn, "for this turn").
word(expiry, end_of_combat, "for this combat").
word(expiry, your_next_turn, "until your next turn").
word(expiry, your_next_untap, "until your next untap step").
word(expiry, your_next_upkeep, "until your next upkeep").
word(expiry, your_next_end_step, "until your next end step").
word(expiry, while(condition), "while {0}").
word(expiry, forever, "for good").

% CR 119, 120, 122: damage, life and counters.
word(instruction, deal_damage(objects, amount, things), "{1:n} damage from {0} to {2:each}",
     binds(damaged, damaged_players)).
word(instruction, fight(objects, objects), "{0} and {1} fight", binds(damaged)).
word(instruction, with_damage(one_of(unpreventable, unredirectable, excess_to_controller), instruction),
     "{1:group}, and that damage is {0:word}").
word(instruction, gain_life(players, amount), "{0:each} gain[s] {1:n} life").
word(instruction, lose_life(players, amount), "{0:each} lose[s] {1:n} life").
word(instruction, set_life(players, amount), "the life total of {0} becomes {1}").
word(instruction, exchange_life(players), "{0} exchange life totals").
word(instruction, trade_life(players, amount, inner(instruction)), "if the life total of {0} can become {1}, it does, and {2:group}").
word(instruction, put_counters(text, amount, things), "add {1:n} {0:kind}counter(s) to {2:each}", binds(given_counters)).
word(instruction, put_counters(text, amount, things, players), "have {3} add {1:n} {0:kind}counter(s) to {2:each}",
     binds(given_counters)).
word(instruction, remove_counters(text, limit, things), "take {1:n} {0:kind}counter(s) off {2:each}").
word(instruction, remove_counters(one_of(any), one_of(all), things)).
word(instruction, remove_a_counter(things), "take a counter off {0}").
word(instruction, put_same_counters(objects, objects), "give {1:each} the counters that {0} had").
word(instruction, remove_some_counters(number, things), "take up to {0} counters off {1}").
word(instruction, share_counters(text, objects, objects), "move any number of {0} counters from {1} onto {2:each}").
word(instruction, double_counters(counter_kind, things), "double the {0:kind}counters on {1:each}").
word(instruction, move_counters(counter_kind, moved_counters, objects, objects),
     "move {1} {0:kind}counters from {2} onto {3}").
includes(moved_counters, one_of(1, some, all)).
word(instruction, proliferate(players), "{0:each} proliferate[s]").

% CR 400.7, 701: changes of zone. The result is what the objects become.
word(instruction, move(objects, place), "move {0:each} to {1}", binds(result)).
word(instruction, destroy(objects, one_of(normal, no_regeneration)), "destroy {0:each}", binds(result)).
word(instruction, sacrifice(objects), "sacrifice {0:each}", binds(result)).
word(instruction, sacrifice_own(players, objects), "{0:each} sacrifice[s] {1:each}", binds(result)).
word(instruction, discard(objects), "discard {0:each}", binds(result)).
word(instruction, discard_cards(players, amount, one_of(chosen, random)), "{0:each} discard[s] {1:cards} ({2})",
     binds(result, cards_discarded, most_discarded)).
word(instruction, exile_until_source_leaves(objects), "exile {0:each} until this leaves the battlefield",
     binds(result)).
word(instruction, put_onto_battlefield(objects, new_controller, entry), "{0:each} enters, controlled by {1}{2:entry}",
     binds(result)).
word(instruction, create(players, amount, token, entry), "{0:each} create[s] {1:n} token(s): {2}{3:entry}",
     binds(result)).
word(instruction, enter_with(entry), "it enters{0:entry}", reads(entering)).
word(instruction, hexproof_counters(objects), "it enters with a counter for each kind of hexproof of {0}", reads(entering)).
word(instruction, conceal(objects), "{0:each} is face down in exile").
word(instruction, become_plotted(objects), "{0:each} becomes plotted").
word(instruction, reveal_exiled(objects), "turn {0:each} face up in exile").
word(instruction, divert(place), "it goes to {0} and does not enter", reads(entering)).
includes(new_controller, players, one_of(owner)).
words(place, hand, graveyard, exile, command).
word(place, library_top, "the top of the library").
word(place, library_bottom, "the bottom of the library").
word(place, library_bottom_random, "the bottom of the library, in a random order").
word(place, library_shuffled, "the library, which is shuffled").

% CR 401: libraries. Cards that are looked at or found stay where they are.
word(instruction, draw(players, amount), "{0:each} draw[s] {1:cards}").
word(instruction, draw_one(players), "{0} draw[s] a card", binds(drawn)).
word(instruction, mill(players, amount), "{0:each} mill[s] {1:cards}", binds(result)).
word(instruction, exile_top(players, amount), "{0:each} exile[s] {1:cards} from the top of the library", binds(result)).
word(instruction, search(players, name, limit, limit, inner(objects, chooser)),
     "{0} search[es] for {2:n} to {3:n} of: {4}", names(arg(1), arg(4)), binds(searchers)).
word(instruction, look_at_top(players, name, amount), "look at {2:cards} on top of the library of {0}", binds(arg(1))).
word(instruction, reveal_until(players, name, name, objects), "{0} reveal[s] library cards up to the first of: {3}",
     binds(arg(1), arg(2))).
word(instruction, show(objects), "reveal {0:each}").
word(instruction, scry(players, amount), "scry {1:n} for {0:each}").
word(instruction, surveil(players, amount), "surveil {1:n} for {0:each}").
word(instruction, sort_top(players, amount, amount, amount, place, place),
     "of the top {1:cards}, {0} put[s] {2:n} to {3:n} into {4} and the rest into {5}", binds(result)).
word(instruction, slip_under(objects, number), "put {0} under the next {1:cards}").
word(instruction, shuffle(players), "{0:each} shuffle[s]").
word(instruction, shuffle_in(objects), "shuffle {0:each} into the library", binds(result)).

% CR 701: what is done to permanents. To undergo a change lets triggers see it.
word(instruction, tap(objects), "tap {0:each}").
word(instruction, untap(objects), "untap {0:each}").
word(instruction, stay_tapped(objects), "the next untap step leaves {0:each} tapped").
word(instruction, stay_tapped_twice(objects), "the next two untap steps leave {0:each} tapped").
word(instruction, attach(objects, things), "attach {0} to {1}").
word(instruction, unattach(objects), "unattach {0:each}").
word(instruction, regenerate(objects), "regenerate {0:each}").
word(instruction, transform(objects), "transform {0:each}").
word(instruction, merge(one_of(over, under)), "put this {0:word} the target").
word(instruction, prepare(objects), "{0:each} becomes prepared").
word(instruction, unprepare(objects), "{0:each} becomes unprepared").
word(instruction, unlock_door(objects), "unlock a locked door of {0}").
word(instruction, work_door(objects), "lock or unlock a door of {0}").
word(instruction, flip_over(objects), "flip {0:each}").
word(instruction, turn_face_down(objects), "turn {0:each} face down").
word(instruction, phase_out(objects), "phase out {0}").
word(instruction, explore(objects), "{0:each} explores").
word(instruction, connive(objects), "{0:each} connives").
word(instruction, connive(objects, amount), "{0:each} connives {1:n}").
word(instruction, goad(objects), "goad {0:each}").
word(instruction, suspect(objects), "suspect {0:each}").
word(instruction, clear_suspicion(objects), "{0:each} is no longer suspected").
word(instruction, lend_hexproof(objects, objects), "{1:each} gain[s], for this turn, each kind of hexproof of {0}").
word(instruction, lend_activated(objects, objects), "{1:each} gain[s], for this turn, the activated abilities that {0} had").
word(instruction, become_blocked(objects), "{0:each} become[s] blocked").
word(instruction, join_block(objects, objects), "{0} enter[s] combat blocking {1}").
word(instruction, remove_from_combat(objects), "remove {0:each} from combat").
word(instruction, exchange_control(objects), "exchange control of {0:each}").
word(instruction, become_copy(objects, objects, own_exceptions, duration),
     "{0:each} copies {1} (changes: {2}; {3})").
word(instruction, undergo(objects, designation), "{0} becomes {1}").

% CR 701: keyword actions that stand for other instructions.
word(instruction, double_power(objects, duration), "double the power of {0} ({1})").
word(instruction, double_power_and_toughness(objects, duration), "double the power and toughness of {0} ({1})").
word(instruction, double_life(players), "double the life total of {0}").
word(instruction, investigate(players, amount), "{0:each} investigate[s] {1:times}", binds(result)).
word(instruction, populate(players), "{0} populate[s]", binds(result)).
word(instruction, monstrosity(amount), "monstrosity {0:n}").
word(instruction, bolster(players, amount), "{0} bolster[s] {1:n}", binds(bolstered)).
word(instruction, support(objects), "support {0:each}").
word(instruction, adapt(amount), "adapt {0:n}").
word(instruction, amass(players, army_type, army_name, amount), "amass {3:n} for {0} ({2})", binds(amassed)).
word(army_type, subtype(text), "{0}").
word(army_name, name(text), "{0}").
word(instruction, endure(objects, amount), "{0} endures {1:n}").
word(instruction, earthbend(objects, amount), "earthbend {1:n} on {0}").
word(instruction, blight(players, amount), "{0} blight[s] {1:n}", binds(blighted)).
word(instruction, discover(amount), "discover {0:n}", binds(discovered)).
word(instruction, manifest(players, objects), "{0} manifest[s] {1:each}", binds(result)).
word(instruction, cloak(players, objects), "{0} cloak[s] {1:each}", binds(result)).
word(instruction, manifest_dread(players), "{0} manifest[s] dread", binds(result)).
word(instruction, incubate(players, amount), "{0} incubate[s] {1:n}", binds(result)).
word(instruction, detain(objects), "detain {0:each}").
word(instruction, learn(players), "{0} learn[s]").
word(instruction, time_travel(players), "{0} time travel[s]").
word(instruction, dilemma(players, apart(instruction), apart(instruction)),
     "{0} face[s] a villainous choice: {1:group}, or {2:group}").
word(instruction, airbend(objects), "airbend {0:each}").
word(instruction, clash(players), "you clash with {0}", binds(clash_margin)).

% CR 115.7, 608.2g, 701.6, 707.10: spells and abilities on the stack.
word(instruction, counter(objects), "counter {0:each}", binds(result)).
word(instruction, counter_to(objects, place), "counter {0}, sending it to {1}", binds(result)).
word(instruction, copy_spell(objects, one_of(same_targets, new_targets), closed(exceptions)), "copy {0:each} ({1})").
word(instruction, retarget(players, objects, retargeting), "{0} change[s] the targets of {1} ({2})").
word(instruction, copy_for_each(objects, things), "copy {0} for {1:each} that it could target").
word(instruction, recall_on_resolving, "as this spell resolves, it goes to its owner's hand").
word(instruction, cast(players, objects, way), "{0} cast[s] {1} (cost: {2:word})").
word(instruction, may_play_now(objects, way), "you may play {0} now (cost: {1:word})").
word(instruction, cast_any(objects, way), "you may cast any number of: {0:bare} (cost: {1:word})").
word(instruction, cast_copies(objects, way), "copy {0:each}, and you may cast the copies (cost: {1:word})").
words(retargeting, optional, required).
word(retargeting, only_to(things), "only to {0}").
includes(way, priced_way).
words(priced_way, normal, free).
word(priced_way, paying(one_of(alternative), closed(cost)), "{1:cost}").
word(priced_way, adding(one_of(surcharged), closed(cost)), "also {1:cost}").
word(way, adding(entry_rider, one_of(free)), "normal, and {0}").
word(entry_rider, entering_with(fixed_entry), "it enters{0:entry}").
word(way, then_exiled(priced_way), "{0:word}, and it is exiled in place of going to a graveyard").

% CR 106.4: mana.
word(instruction, add_mana(players, added_mana), "{0} get[s] {1}").
word(instruction, lose_mana(players), "{0:each} lose[s] all unspent mana").

% CR 500.7-9, 614.10, 724: turns.
word(instruction, extra_turn(players), "{0:each} get[s] an extra turn").
word(instruction, extra_turn_with(inner(instruction)), "you get an extra turn, and as it begins: {0:group}").
word(instruction, extra_phases(phases), "there is an extra phase: {0}").
word(instruction, extra_upkeep(players), "{0:each} get[s] an extra upkeep").
word(instruction, skip_next(players, one_of(turn, untap, draw, combat)), "{0:each} skip[s] the next {1:word}").
word(instruction, end_turn, "end the turn").
words(phases, combat, and(one_of(combat), one_of(main))).

% CR 104, 114, 705, 706, 725, 731: the game and its players.
word(instruction, win(players), "{0:each} win[s]").
word(instruction, lose(players), "{0:each} lose[s]").
word(instruction, get_emblem(players, closed(described_token)), "{0:each} get[s] an emblem: {1}").
word(instruction, flip_coin(players), "{0} flip[s] a coin", binds(flip)).
word(instruction, roll_die(players, number), "{0} roll[s] a d{1}", binds(roll)).
word(instruction, become_monarch(players), "{0} become[s] the monarch").
word(instruction, ring_tempts(players), "the Ring tempts {0}").
word(instruction, become(one_of(day, night)), "it becomes {0}").

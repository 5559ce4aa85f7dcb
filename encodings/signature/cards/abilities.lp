% Abilities and costs

% CR 113.3: the kinds of ability. An unknown one stands for text that is not modelled.
includes(ability, grantable).
includes(grantable, functioning).
word(ability, spell(effect), "on resolution: {0}", takes(x, paid)).
word(functioning, activated(cost, effect, restriction), "{0:cost}: {1} [{2}]").
word(functioning, triggered(trigger, condition, effect), "when {0}, if {1}: {2}").
word(functioning, triggered(state_trigger, condition, effect)).
word(functioning, static(condition, static), "while {0}: {1}").
word(functioning, static(one_of(always), own_static)).
word(functioning, static(condition, timing_rule), takes(x)).
word(grantable, keyword(closed(keyword)), "{0}").
word(grantable, unknown(term, term), "something that is not modelled").

% CR 113.6: an ability that works somewhere other than the battlefield.
word(grantable, works_in(one_of(entering, stack), functioning), "[works in: {0:word}] {1}", takes(x)).
word(grantable, works_in(one_of(anywhere, hand, graveyard, exile, library, command), functioning)).

% CR 604: what a static ability does. Those of an own_static concern the card's own casting, and hold always.
includes(static, lasting).
word(static, rule(casting_rule), "{0}").
word(static, continuous(objects, borrowing)).
word(own_static, rule(own_rule), "{0}").
word(lasting, continuous(things, inner(modification, itself)), "{0:each} {1}").
word(lasting, rule(rule), "{0}").

% CR 602.5: limits on activating. An instant's timing is the default.
words(restriction, none, and(same, same)).
word(restriction, sorcery_timing, "only at sorcery speed").
word(restriction, instant_timing, "only at instant speed").
word(restriction, times_each_turn(number), "at most {0:times} a turn").
word(restriction, only_once, "only once").
word(restriction, boast, "a boast").
word(restriction, only_if(closed(condition)), "only if {0}").
word(restriction, any_player, "any player may activate it").
word(restriction, nonzero_x, "X is not 0").

% CR 118: costs.
words(cost, and(same, same), or(same, same)).
word(cost, free, "no cost").
word(cost, mana(mana_cost), "{0}").
word(cost, tap_self, "{T}").
word(cost, untap_self, "{Q}").
word(cost, tap(how_many, payment), "tap {0:n} of: {1:bare}", binds(paid)).
word(cost, untap(how_many, payment), "untap {0:n} of: {1:bare}", binds(paid)).
word(cost, sacrifice(how_many, payment), "sacrifice {0:n} of: {1:bare}", binds(paid)).
word(cost, discard(how_many, payment), "discard {0:n} of: {1:bare}", binds(paid)).
word(cost, exile(how_many, payment), "exile {0:n} of: {1:bare}", binds(paid)).
word(cost, return_to_hand(how_many, payment), "return to hand {0:n} of: {1:bare}", binds(paid)).
word(cost, reveal(how_many, payment), "reveal {0:n} of: {1:bare}", binds(paid)).
word(cost, exert(number, one_of(self)), "exert {1}").
word(cost, blight(how_much), "blight {0:n}", binds(paid)).
word(cost, put_counters(text, how_much, things), "add {1:n} {0:kind}counter(s) to {2}", binds(paid)).
word(cost, remove_counters(text, how_much, things), "take {1:n} {0:kind}counter(s) off {2}", binds(paid)).
word(cost, pay_life(how_much), "pay {0:n} life").
word(cost, mill(how_much), "mill {0:cards}").
word(cost, exile_top(number), "exile {0:cards} from the top of the library").
word(cost, put_on_library(number, objects), "put on top of the library {0:n} of: {1:bare}").
word(cost, put_in_graveyard(number, objects), "put into the graveyard {0:n} of: {1:bare}").
word(cost, discard_at_random(number, objects), "discard at random {0:n} of: {1:bare}", binds(paid)).
word(cost, unattach(one_of(self)), "unattach {0}").
word(cost, remove_a_counter(objects), "take a counter off {0}").
word(cost, collect_evidence(number), "collect evidence {0}").
word(cost, waterbend(how_much), "up to {0:n} of that by tapping artifacts and creatures").
word(cost, loyalty(loyalty_change), "loyalty {0:signed}").
word(cost, repriced(price_change), "this costs {0}").
word(cost, repriced_unless(things, price_change), "unless it targets {0}, this costs {1}").

% CR 107.3a: an X in a cost is announced, and the rest of the ability reads it.
word(announced_x, x, "X", binds(x)).
includes(how_much, announced_x, amount).
includes(how_many, how_much).
words(how_many, all).
includes(loyalty_change, announced_x, number).
word(loyalty_change, negative(announced_x), "minus {0:n}").
includes(payment, objects).
word(payment, where(object_measure, comparison, announced_x), "with {0} {1} {2}").

% CR 107.4: mana costs.
words(mana_cost, and(same, same)).
word(mana_cost, generic(number), "{0} generic mana").
word(mana_cost, symbol(mana_symbol, number), "{1} of {0}").
includes(mana_symbol, mana_type, announced_x).
words(mana_symbol, snow, hybrid(mana_type, mana_type), twobrid(color), phyrexian(mana_symbol)).

% The layouts whose own rules are encoded (CR 310, 709, 714, 715).
words(layout, saga, battle, split, room, adventure, prepare).

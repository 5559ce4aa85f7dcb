% Mana

% CR 106.3: the mana that is added. A rider goes with all of it.
includes(added_mana, mana).
word(added_mana, carrying(mana, rider), "{0} [{1}]").
words(mana, and(mana, mana), or(mana, mana)).
word(mana, fixed(mana_type, amount), "{1:n} of {0:types}").
word(mana, one_type(any_types, amount), "{1:n} mana of one type ({0:types})").
word(mana, any_mix(mana_types, amount), "{1:n} mana in any mix ({0:types})").
word(mana, up_to(mana_type, number, amount), "{1:n} of {0:types}, any number of times up to {2}").

% CR 106.1, 106.7: types of mana. What could be produced stands alone.
includes(mana_type, color).
word(mana_type, c, "colourless").
includes(pool_type, mana_type, one_of(any_type)).
includes(type_range, pool_type).
word(type_range, any_color, "any colour").
includes(mana_types, type_range).
words(mana_types, or(mana_types, mana_types)).
word(mana_types, chosen_color, "the chosen colour").
word(mana_types, colors_of(objects), "a colour of {0}").
word(mana_types, commander_identity, "your commander's colours").
word(mana_types, produced, "a type that was produced", reads(produced)).
word(mana_types, when(condition, mana_type), "{1:types} if {0}").
includes(any_types, mana_types, producible).
word(any_types, colored(producible), "a colour among {0:types}").
word(producible, could_produce(objects), "what {0} could produce").

% CR 106.12: how much a permanent must have been tapped for.
words(yield, any).
word(yield, at_least(number), "{0} or more").
word(yield, including(mana_types), "{0:types}").

% CR 106.6: what mana may be spent on, and what follows. There, `it` is the spell.
words(rider, and(same, same)).
word(rider, only(closed(use)), "only for {0}").
word(rider, not_for_generic, "not for generic costs").
word(rider, if_spent(closed(use), closed(instruction, it)), "if spent on {0}: {1:group}").
word(rider, when_spent(closed(use), closed(effect, it)), "when spent on {0}: {1:group}").
word(rider, lasting(one_of(end_of_turn, end_of_combat)), "kept {0}").

% What a cost is paid for.
words(use, any_use, and(same, same), or(same, same), non(plain_use), unknown(term, term)).
includes(use, plain_use).
word(plain_use, casting(spells), "casting {0}").
word(plain_use, activating(objects, ability_kind), "activating {1:kind}abilities of {0}").
word(use, paid_by(players), "paid by {0}").
word(use, aimed_at(things), "targeting {0}").
word(use, after_casting(number, objects), "after {0} this turn of: {1:bare}").
word(use, cost_with(one_of(x, c, snow)), "a cost with {0:types}").
word(use, special(one_of(cumulative_upkeep, foretelling, turning_face_up, unlocking)), "{0}").
includes(spells, objects).
word(spells, costing(one_of(x)), "with {0:types} in its cost").
words(ability_kind, any, non_mana, with_tap, loyalty, non_loyalty, equip, ninjutsu, and(same, same)).

% CR 601.2f: changes to a cost, each so many times.
word(price_change, more(mana_cost, amount), "{0:types} more, {1:times}").
word(price_change, less(mana_cost, amount), "{0:types} less, {1:times}").
word(price_change, less_colored(mana_cost, amount), "{0:types} less, {1:times}, in coloured mana only").
word(price_change, less_to_one(mana_cost, amount), "{0:types} less, {1:times}, but at least one mana").
word(price_change, less_own_cost(amount), "less by its own mana cost, {0:times}").
word(price_change, no_less_than(number), "at least {0} mana").

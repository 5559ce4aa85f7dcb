% Replacement effects

% CR 614.1: each kind of event, with the changes that are defined for it.
word(lasting, replace(pattern, any_change), "if this would happen ({0}): {1}", local).
word(lasting, replace(damage_pattern, damage_change), local).
word(lasting, replace(gain_pattern, gain_change), local).
word(lasting, replace(loss_pattern, loss_change), local).
word(lasting, replace(loyalty_pattern, loyalty_floor), local).
word(lasting, replace(draw_pattern, draw_change), local).
word(lasting, replace(library_pattern, resizing), local).
word(lasting, replace(counter_pattern, counter_change), local).
word(lasting, replace(token_pattern, token_change), local).
word(lasting, replace(mana_pattern, inner(mana_change, it)), local).
word(lasting, replace(move_pattern, move_change), local).
word(lasting, replace(entry_pattern, entry_change), local).
word(lasting, replace(destruction_pattern, destruction_change), local).

% Any pattern may have a condition, and one of an event with an amount may have a bound.
includes(pattern, damage_pattern, gain_pattern, loss_pattern, draw_pattern, library_pattern, counter_pattern).
includes(pattern, token_pattern, mana_pattern, move_pattern, entry_pattern, destruction_pattern).
word(pattern, would_do(one_of(explore, proliferate), things), "{1} would {0}", offers(it, that_player)).
word(pattern, loses_game(players), "{0} lose[s] the game").
word(pattern, counters_spell(players, objects), "a spell or ability of {0} counters {1}", offers(it)).
word(pattern, untaps(objects), "{0} untaps", offers(it)).
word(pattern, is_sacrificed(objects), "{0} is sacrificed").
word(pattern, sized(payment_pattern, comparison, amount)).
includes(pattern, payment_pattern).
word(payment_pattern, pays_life(players), "{0} pay[s] life", offers(that_player, that_much)).
word(any_pattern, while(same, condition), "{0}, while {1}").
word(any_pattern, or(apart(same), apart(same)), common).
includes(sized_pattern, any_pattern).
word(sized_pattern, sized(same, comparison, amount), "{0}, in an amount {1} {2}").

% Any event may be skipped, or give way to instructions. Only these read what the event was about.
words(any_change, nothing).
word(any_change, instead(instruction), "instead, {0:group}",
     takes(it, that_player, that_much, damage_source, entering)).
word(any_change, also(same, instruction), "{0}, and {1:group}",
     takes(it, that_player, that_much, damage_source, entering)).
word(any_change, optionally(same), "optionally, {0}").
word(any_change, either(same, same), "{0}, or {1}").
word(any_change, once(same), "{0} (once)", reads(this_effect)).

% Changes to an event's amount.
includes(scaling, any_change).
word(scaling, times(amount), "multiply it by {0:n}").
word(scaling, plus(amount), "add {0:n}").
word(scaling, minus(amount), "subtract {0:n}").
word(scaling, half(rounding), "halve it, rounding {0}").
includes(resizing, scaling).
word(resizing, set_to(amount), "make it {0:n}").

% CR 614.9, 615: damage.
includes(damage_pattern, sized_pattern).
word(damage_pattern, deals_damage(objects, things, damage_kind), "{0} deals {2:kind}damage to {1}",
     offers(it, that_player, that_much, damage_source)).
word(damage_pattern, between_players(same), "{0}, from one player's side to another's").
word(damage_pattern, between_objects(same), "{0}, from one object to another").
includes(damage_change, resizing, prevention).
word(damage_change, redirect(new_recipient), "send it to {0}").
word(damage_change, as_counters(text), "that many {0} counters are put on it").
word(damage_change, instead_of_damage(instruction), "instead, once for all of it, {0:group}",
     takes(it, that_player, that_much)).
word(damage_change, afterwards(one_of(in_all), prevention, inner(instruction, prevented)), "{1}, and then {2:group}",
     takes(that_much)).
word(damage_change, afterwards(one_of(each_recipient), prevention, inner(instruction, prevented)),
     takes(it, that_player, that_much)).
word(damage_change, afterwards(one_of(each_source), prevention, inner(instruction, prevented)),
     takes(it, that_player, that_much, damage_source)).
word(prevention, prevent(prevented_part), "prevent {0}").
word(prevention, shield(shielding), "{0}, until the shield is used up", reads(this_effect, shield)).
words(shielding, prevent(one_of(all)), redirect(new_recipient)).
includes(new_recipient, things, one_of(source_controller, damage_source)).
words(prevented_part, all).
word(prevented_part, half(rounding), "half, rounding {0}").
word(prevented_part, up_to(amount), "up to {0:n}").
word(prevented_part, all_but(amount), "all but {0:n}").
word(prevented_part, shared(amount), "{0:n} in all, divided as you choose").

% CR 119: life.
includes(gain_pattern, sized_pattern).
word(gain_pattern, gains_life(players), "{0} gain[s] life", offers(that_player, that_much)).
word(gain_pattern, self_inflicted(same), "{0}, because of their own spell or ability").
includes(gain_change, resizing).
word(gain_change, as_life_loss, "that much life is lost").
word(gain_change, as_draws, "that many cards are drawn").
includes(loss_pattern, sized_pattern).
word(loss_pattern, loses_life(players), "{0} lose[s] life", offers(that_player, that_much)).
word(loss_pattern, loses_life_to_damage(players), "{0} lose[s] life to damage", offers(that_player, that_much)).
includes(loss_change, resizing).
word(loss_change, life_floor(number), "it stops at {0} life").

% CR 120.3c: loyalty.
word(loyalty_pattern, loses_loyalty_to_damage(objects), "{0} loses loyalty to damage").
word(loyalty_floor, leaving(one_of(1)), "if it would lose all, it keeps {0}").

% CR 121.6, 701.17, 701.22: draws, mills and scries.
includes(draw_pattern, sized_pattern).
word(draw_pattern, draws(players), "{0} draw[s] a card", offers(that_player, that_much)).
word(draw_pattern, draws_cards(players), "{0} draw[s] some cards", offers(that_player, that_much)).
word(draw_pattern, draws_extra(players), "{0} draw[s] a card, other than the first of their draw step",
     offers(that_player, that_much)).
word(draw_pattern, draws_after(players, number), "{0} draw[s] a card, having drawn {1} this turn",
     offers(that_player, that_much)).
word(draw_pattern, draws_by_cycling(players, objects), "{0} draw[s] a card for cycling {1}", offers(it, that_player)).
includes(draw_change, resizing).
word(draw_change, you_draw, "you draw a card in its place").
word(draw_change, each_draws, "you and that player each draw one card").
includes(library_pattern, sized_pattern).
word(library_pattern, mills(players), "{0} mill[s] cards", offers(that_player, that_much)).
word(library_pattern, would_do(one_of(scry), players), "{1} would {0}", offers(that_player, that_much)).

% CR 122.6: counters.
includes(counter_pattern, sized_pattern).
word(counter_pattern, puts_counters(players, things, counter_kind, one_of(any, effect)),
     "{0} put[s] {2:kind}counters on {1} (cause: {3})",
     offers(it, that_player, that_much)).
word(counter_pattern, by_keyword(one_of(modular), same), "{1}, through {0:word}").
includes(counter_change, resizing).
word(counter_change, as_kind(text), "that many {0} counters are put on it").

% CR 614.16: tokens.
word(token_pattern, creates(players, objects), "{0} create[s] a token ({1})", offers(that_player)).
word(token_pattern, while(same, condition), "{0}, while {1}").
includes(token_change, scaling).
word(token_change, adding(extra_tokens, closed(token_list)), "also create {0:word} of: {1}").
word(token_change, each_becomes(closed(token_list)), "each token becomes {0}").
word(token_change, each_copies(objects), "each token becomes a copy of {0}").
word(token_change, created_by(players), "{0} create[s] them").
word(token_change, instead_of_tokens(inner(instruction, that_much)), "instead of those tokens, {0:group}",
     takes(that_player)).
includes(extra_tokens, number, one_of(that_many)).

% CR 106.12b: mana.
includes(mana_pattern, any_pattern).
word(mana_pattern, tapped_for_mana(players, objects, yield), "{1} is tapped for {2:kind}mana by {0}").
includes(mana_change, any_change).
word(mana_change, times(number), "multiply it by {0:n}").
word(mana_change, just_one(mana_types), "it is one mana ({0:types})").
word(mana_change, retype(type_range, mana_types), "{0:types} becomes {1:types}").

% CR 614.6, 701.19: changes of zone, and destruction.
includes(move_pattern, any_pattern).
word(move_pattern, moves(objects, zone_or_any, zone_or_any), "{0} moves from {1} to {2}", offers(it)).
word(move_pattern, discarded_by(objects, players), "{1} make[s] you discard {0}", offers(it)).
includes(zone_or_any, zone, one_of(any)).
includes(move_change, any_change).
word(move_change, to(place), "it goes to {0}").
word(move_change, to_battlefield(fixed_entry), "it enters the battlefield{0:entry}").
includes(destruction_pattern, any_pattern).
word(destruction_pattern, destroyed(objects), "{0} is destroyed", offers(it)).
includes(destruction_change, any_change).
word(destruction_change, regeneration, "it is regenerated").

% CR 614.12: entering the battlefield.
includes(entry_pattern, any_pattern).
word(entry_pattern, enters(one_of(self)), takes(x), offers(it, entering)).
word(entry_pattern, enters(objects), "{0} enters", offers(it, entering)).
word(entry_pattern, put_by(players, objects), "{0} put[s] {1} onto the battlefield", offers(it, entering, that_player)).
includes(entry_change, any_change).
word(entry_change, with(amendment), "it enters{0:entry}").
word(entry_change, under(players), "it enters controlled by {0}").
word(entry_change, transformed, "it enters transformed").
word(entry_change, shaped(closed(modification)), "as it enters, it {0}").
word(entry_change, copying(objects, closed(exceptions), amendment),
     "it enters as a copy of {0} (changes: {1}){2:entry}").
word(entry_change, becoming(closed(modification, itself), amendment), "it enters{1:entry}, and it {0}").
word(entry_change, as_enters(instruction), "as it enters, {0:group}", takes(it, entering)).
word(entry_change, once_there(instruction), "it enters, and then {0:group}", takes(that_player)).
word(entry_change, to(place), "it goes to {0}").

% How a permanent enters. An instruction can say more of it than a replacement effect can.
words(status, plain, tapped, untapped, and(same, same)).
includes(fixed_entry, status).
word(fixed_entry, counters(text, number), "with {1:n} {0} counter(s)").
includes(amendment, status).
word(amendment, counters(text, amount), "with {1:n} {0} counter(s)").
includes(entry, amendment).
word(entry, attacking, "attacking").
word(entry, attacking(players), "attacking {0} or a planeswalker of theirs").
word(entry, attacking_only(players), "attacking {0}").
word(entry, transformed, "transformed").
word(entry, attached_to(things), "attached to {0}").
word(entry, as(closed(modification, itself)), "it {0}").

% Changes to the rules

% CR 601.2b, 601.3: what a card says of its own casting.
word(casting_rule, additional_cost(one_of(self), cost), "casting {0} also costs: {1:cost}").
word(casting_rule, optional_cost(one_of(self), cost), "casting {0} may also cost: {1:cost}").
word(casting_rule, alternative_cost(one_of(self), cost), "{0} may be cast for this instead: {1:cost}").
word(own_rule, flash_for(one_of(self), cost), "{0} has flash for an extra {1:cost}").
word(own_rule, flash_if_targets(objects), "this may be cast at instant speed if it targets {0}").
word(own_rule, x_at_most(amount), "X is at most {0:n}").
word(own_rule, notes(closed(amount)), "as this is cast, it notes {0:n}").
word(own_rule, cast_only_at(objects), "as this is cast, its target must be {0}").
word(own_rule, from_graveyard_by(one_of(blitz, warp)), "this may be cast from your graveyard for its {0} cost").
word(own_rule, fleeting_flash(one_of(self)), "{0} may be cast at instant speed, and is then sacrificed at cleanup").
word(own_rule, discount_for(one_of(sacrifice, exile, discard), objects, mana_cost),
     "casting this may also {0:word} any number of {1:bare}, each for {2:types} less").
word(own_rule, mode_cost(number, cost), "mode {0} costs {1:cost} more").
word(own_rule, cast_only_if(one_of(self), condition), "{0} may be cast only if {1}").
word(timing_rule, rule(own_timing), "{0}").
word(own_timing, as_though_flash(players, one_of(self))).
word(own_rule, cant_be_copied(one_of(self)), "{0} cannot be copied").
word(own_rule, refuses_mana, "no mana pays for this").
word(own_rule, takes_mana_from(objects), "only mana from {0} pays for this").
word(own_rule, x_paid_with(color), "only {0:types} pays for X").

% CR 702.16n: an Aura that the protection which it grants leaves in place.
word(own_rule, protection_spares(one_of(self)), "the protection that this grants does not remove {0}").

% CR 305.2, 601.3: casting and playing.
word(rule, may_cast(players, objects, way), "{0} may cast {1} (cost: {2:word})").
word(rule, may_play(players, objects), "{0} may play {1}").
word(rule, may_play(players, objects, way), "{0} may play {1} (cost: {2:word})").
word(rule, may_cast_for(objects, closed(cost)), "{0} may be cast for this instead: {1:cost}").
word(rule, optional_cost_for(objects, closed(cost)), "casting {0} may also cost: {1:cost}").
word(rule, next_spell_has(closed(keyword)), "the next spell that you cast has {0}").
word(rule, may_cast_once(players, objects, limited_way), "once each turn, {0} may cast {1} (cost: {2:word})").
word(rule, may_play_land_once(players, objects), "once each turn, {0} may play as a land {1}").
word(rule, may_cast_for_once(objects, closed(cost)), "once each turn, {0} may be cast for this instead: {1:cost}").
word(rule, next_spell(objects, closed(instruction)), "as you next cast {0}: {1:group}").
word(rule, may_play_once(players, objects, closed(modification)),
     "once each turn, {0} may play {1}, and then it {2}").
word(rule, may_play_once(players, objects, one_of(none)), "once each turn, {0} may play {1}").
includes(limited_way, usual_way, one_of(free)).
words(usual_way, normal).
includes(limited_way, entry_rider).
word(limited_way, then_exiled(usual_way), "{0:word}, and it is exiled in place of going to a graveyard").
word(usual_way, adding(closed(cost)), "also {0:cost}").
word(rule, as_though_flash(players, objects), "{0} may cast {1} at instant speed").
word(rule, extra_lands(players, allowance), "{0:each} may play {1:n} more land(s) a turn").
word(rule, cant_cast(players, objects), "{0:each} cannot cast {1}").
word(rule, spell_limit(players, number, objects), "{0:each} may cast at most {1:n} a turn of: {2:bare}").
word(rule, only_sorcery_timing(players), "{0:each} may cast spells only at sorcery speed").
word(rule, cant_play_lands(players), "{0:each} cannot play lands").
word(rule, cant_play_lands(players, objects), "{0:each} cannot play as a land: {1}").
word(rule, cant_be_countered(objects), "{0:each} cannot be countered").
word(rule, extra_copy(players), "{0:each} make[s] one more copy of a spell, which may get new targets").
includes(allowance, number, one_of(all)).

% CR 115: targets.
word(rule, cant_be_targeted(things, objects, one_of(spell, ability, any)),
     "{0:each} cannot be targeted by {1} ({2:word})").
word(rule, targetable_despite_hexproof(things, players), "hexproof does not keep {1} from targeting {0}").

% CR 602.5, 606: activating.
word(rule, cant_activate(players, objects, ability_kind), "{0:each} cannot activate {2:kind}abilities of {1}").
word(rule, activate_as_though_haste(objects), "summoning sickness does not stop the abilities of {0:each}").
word(rule, extra_loyalty(objects), "{0:each} may use one more loyalty ability a turn").
word(rule, repeat_loyalty(one_of(self)), "{0} may use its printed loyalty ability once more").
word(rule, boast_limit(objects, number), "{0:each} may boast {1:times} a turn").
word(rule, loyalty_limit(objects, number), "{0:each} may use loyalty abilities {1:times} a turn").
word(rule, instant_loyalty(objects), "{0:each} may use loyalty abilities at instant speed").
word(rule, no_loyalty(players), "{0:each} cannot activate the loyalty abilities of planeswalkers").
word(rule, loyalty_costs_more(objects, number), "the loyalty costs of {0} change by {1:signed}").

% CR 106.4, 118, 609.4b: costs and mana.
word(rule, costs(use, inner(price_change, payer)), "{0} costs {1}").
word(rule, targeting_costs(players, objects, closed(cost)), "spells of {0} that target {1} also cost: {2:cost}").
word(rule, spend_as(players, type_range, type_range, use), "{0:each} may spend {1:types} as {2:types}, for {3}").
word(rule, spend_as(players, one_of(snow), type_range, use), "{0:each} may spend snow mana as {2:types}, for {3}").
word(rule, spend_others_as(players, mana_type, mana_type),
     "{0:each} may spend mana other than {1:types} only as {2:types}").
word(rule, life_for_mana(players, color), "{0:each} may pay 2 life for each {1:types}").
word(rule, may_tap_for_mana(players, objects, rider), "{0} may tap {1} for mana [{2}]").
word(rule, cant_pay_life(players), "{0:each} cannot pay life for spells or abilities").
word(rule, cant_pay_with(players, objects), "{0:each} cannot sacrifice {1} for spells or abilities").
word(rule, keeps_mana(players, type_range), "{0:each} keep[s] unspent mana ({1:types})").
word(rule, mana_becomes(players, mana_type), "mana that {0:each} would lose becomes {1:types}").

% CR 603.2d: triggering.
word(rule, extra_trigger(inner(cause), objects), "when {0}, abilities of {1} trigger once more").
word(rule, no_trigger(inner(trigger), objects), "when {0}, abilities of {1} do not trigger").
word(rule, no_ward(objects), "the ward abilities of {0:each} do not trigger").
includes(cause, trigger, one_of(any_event)).

% CR 402.2, 502.3, 614.10: the turn.
word(rule, doesnt_untap(objects), "the untap step leaves {0:each} tapped").
word(rule, may_stay_tapped(objects), "{0:each} may be left tapped in the untap step").
word(rule, untap_limit(players, number, objects), "{0:each} untap[s] at most {1:n} of: {2:bare}").
word(rule, untaps_every_turn(objects), "{0:each} untaps in every untap step").
word(rule, skip(players, one_of(untap, upkeep, draw, combat, extra_turn)), "{0:each} skip[s] each {1:word} step").
word(rule, may_skip(players, one_of(draw, turn), closed(instruction)), "{0} may skip the {1:word}, and then {2:group}").
word(rule, hand_size(players, hand_limit), "the hand limit of {0:each}: {1}").
words(hand_limit, unlimited).
word(hand_limit, exactly(number), "{0}").
word(hand_limit, plus(number), "add {0:n}").

% CR 508.1: attacking.
word(rule, cant_attack(objects), "{0:each} cannot attack").
word(rule, cant_attack(objects, things), "{0:each} cannot attack {1}").
word(rule, cant_attack_alone(objects), "{0:each} cannot be the only attacker").
word(rule, attack_only_if(objects, inner(condition, defender)), "{0:each} may attack only if {1}").
word(rule, attack_limit(number, things), "at most {0:n} may attack {1}").
word(rule, attack_cost(objects, things, closed(cost)), "attacking {1} with {0} costs {2:cost}").
word(rule, must_attack(objects), "{0:each} has to attack").
word(rule, must_attack(objects, things), "{0:each} has to attack {1}").
word(rule, goaded(objects), "{0:each} is goaded").
word(rule, attacks_despite_defender(objects), "defender does not stop {0:each} from attacking").
word(rule, attacks_despite_sickness(objects), "{0:each} may attack while summoning sick").
word(rule, may_exert(objects), "{0} may be exerted when attacking").

% CR 509.1, 510.1: blocking, and combat damage.
word(rule, cant_block(objects), "{0:each} cannot block").
word(rule, cant_block(objects, objects), "{0:each} cannot block {1}").
word(rule, ignores_landwalk(objects), "landwalk of {0:bare} does not stop blockers").
word(rule, cant_block_alone(objects), "{0:each} cannot be the only blocker").
word(rule, blockers_needed(objects, number), "it takes {1:n} to block {0:each}").
word(rule, blockers_allowed(objects, number), "at most {1:n} may block {0:each}").
word(rule, extra_blocks(objects, allowance), "{0:each} may block {1:n} more").
word(rule, block_limit(number), "each player may block with at most {0:n}").
word(rule, block_cost(objects, objects, closed(cost)), "blocking {1} with {0} costs {2:cost}").
word(rule, must_block(objects), "{0:each} has to block").
word(rule, must_be_blocked(objects), "{0:each} needs a blocker, if one is able").
word(rule, must_block(objects, objects), "{0:each} has to block {1}").
word(rule, damage_by_toughness(objects), "{0:each} uses toughness for combat damage").
word(rule, may_ignore_blockers(objects), "{0:each} may assign combat damage as if unblocked").
word(rule, no_combat_damage(objects), "{0:each} assigns no combat damage").

% CR 101.2, 614.17, 615.12: events that cannot happen, or cannot be stopped.
word(rule, cant(inner(pattern)), "this cannot happen: {0}").
word(rule, damage_is(damage_quality, inner(damage_pattern)), "this damage is {0:word}: {1}").
word(rule, cant_enter(objects), "{0:each} cannot enter").
word(rule, cant_enter_from(objects), "{0:each} cannot enter").
word(rule, cant_regenerate(objects), "{0:each} cannot be regenerated").
word(rule, cant_phase_out(objects), "{0:each} cannot phase out").
word(rule, cant_be_suspected(objects), "{0:each} cannot become suspected").
word(rule, cant_be_attached(things, objects), "{1} cannot be attached to {0:each}").
word(rule, cant_be_made_to_sacrifice(players, players), "{1} cannot make {0} sacrifice").
word(rule, cant_be_made_to_discard(players, players), "{1} cannot make {0} discard").
words(damage_quality, unpreventable, unredirectable, as_though_wither, as_though_infect).

% CR 702.122, 702.171, 705, 706: crewing and saddling, coins and dice.
word(rule, crews_harder(objects, number, one_of(crew, any)), "{0:each} counts as {1} stronger when tapped for ({2:word})").
word(rule, cant_crew(objects), "{0:each} cannot crew").
word(rule, flips_twice(players), "{0:each} flip[s] two coins for one, and ignore[s] either").
word(rule, rolls_extra(players), "{0:each} roll[s] one more die, and ignore[s] the lowest").

% CR 401, 701.23: libraries.
word(rule, cant_search(players), "{0:each} cannot search libraries").
word(rule, searches_only_top(players, number), "{0:each} search[es] only the top {1:cards} of a library").
word(rule, top_card_visible(players), "the top card of the library of {0:each} can be seen").

% CR 104, 704.5: winning, losing and state-based actions.
word(rule, cant_win(players), "{0:each} cannot win").
word(rule, cant_lose(players), "{0:each} cannot lose").
word(rule, survives_no_life(players), "having no life does not make {0:each} lose").
word(rule, no_legend_rule(objects), "the legend rule skips {0:each}").
word(rule, counter_limit(objects, text, number), "{0} holds at most {2} {1} counters").

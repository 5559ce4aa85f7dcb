% The rules of Magic: The Gathering (Comprehensive Rules of 2026-08-07): the table of contents.
%
%     mtgasp facts -b board.yaml > facts.lp
%     python -m clingo rules.lp facts.lp
%
% Plain clingo grounds all of this at once. mtgasp grounds it in two passes: the layers, and then all the rest. A file
% that states pass(first) belongs to the former, one that states pass(both) to both, and any other to the latter.
% One that states pass(early) belongs to the former unless the user adds rules.

% 1. Game concepts
#include "encodings/rules/1_concepts/101_forced_losses.lp".
#include "encodings/rules/1_concepts/103_starting_life.lp".
#include "encodings/rules/1_concepts/104_loops.lp".
#include "encodings/rules/1_concepts/104_winning.lp".
#include "encodings/rules/1_concepts/106.12_tapping_for_mana.lp".
#include "encodings/rules/1_concepts/106.7_could_produce.lp".
#include "encodings/rules/1_concepts/106_adding_mana.lp".
#include "encodings/rules/1_concepts/106_mana_options.lp".
#include "encodings/rules/1_concepts/106_mana_pools.lp".
#include "encodings/rules/1_concepts/106_mana_types.lp".
#include "encodings/rules/1_concepts/106_replacing_mana.lp".
#include "encodings/rules/1_concepts/106_spending_mana.lp".
#include "encodings/rules/1_concepts/106_unspent_amount.lp".
#include "encodings/rules/1_concepts/106_uses_of_mana.lp".
#include "encodings/rules/1_concepts/107.5_tap_symbol.lp".
#include "encodings/rules/1_concepts/107_announcing_x.lp".
#include "encodings/rules/1_concepts/107_borrowed_x.lp".
#include "encodings/rules/1_concepts/111_creating_tokens.lp".
#include "encodings/rules/1_concepts/111_planned_tokens.lp".
#include "encodings/rules/1_concepts/111_predefined_abilities.lp".
#include "encodings/rules/1_concepts/111_predefined_tokens.lp".
#include "encodings/rules/1_concepts/111_token_events.lp".
#include "encodings/rules/1_concepts/111_token_names.lp".
#include "encodings/rules/1_concepts/113.6_functioning.lp".
#include "encodings/rules/1_concepts/113_abilities.lp".
#include "encodings/rules/1_concepts/114_emblems.lp".
#include "encodings/rules/1_concepts/115_changing_targets.lp".
#include "encodings/rules/1_concepts/115_legal_targets.lp".
#include "encodings/rules/1_concepts/116_special_actions.lp".
#include "encodings/rules/1_concepts/117_priority.lp".
#include "encodings/rules/1_concepts/118_cost_parts.lp".
#include "encodings/rules/1_concepts/118_forbidden_payments.lp".
#include "encodings/rules/1_concepts/118_optional_costs.lp".
#include "encodings/rules/1_concepts/118_rarer_costs.lp".
#include "encodings/rules/1_concepts/118_payable.lp".
#include "encodings/rules/1_concepts/119_life.lp".
#include "encodings/rules/1_concepts/120_damage.lp".
#include "encodings/rules/1_concepts/120_damage_qualities.lp".
#include "encodings/rules/1_concepts/120_damage_results.lp".
#include "encodings/rules/1_concepts/120_excess_damage.lp".
#include "encodings/rules/1_concepts/121_draw_limits.lp".
#include "encodings/rules/1_concepts/121_drawing.lp".
#include "encodings/rules/1_concepts/122_counters.lp".
#include "encodings/rules/1_concepts/122_counters_in_layers.lp".
#include "encodings/rules/1_concepts/122_entering_counters.lp".
#include "encodings/rules/1_concepts/122_moving_counters.lp".
#include "encodings/rules/1_concepts/122_same_counters.lp".
#include "encodings/rules/1_concepts/122_several_kinds.lp".

% 2. Parts of a card
#include "encodings/rules/2_parts_of_a_card/201_sharing.lp".
#include "encodings/rules/2_parts_of_a_card/201_different_names.lp".
#include "encodings/rules/2_parts_of_a_card/202_mana_value.lp".
#include "encodings/rules/2_parts_of_a_card/202_parity.lp".
#include "encodings/rules/2_parts_of_a_card/202_different_costs.lp".
#include "encodings/rules/2_parts_of_a_card/205_subtypes.lp".

% 3. Card types
#include "encodings/rules/3_card_types/301_attachments.lp".
#include "encodings/rules/3_card_types/303_entering_auras.lp".
#include "encodings/rules/3_card_types/305.6_basic_land_types.lp".
#include "encodings/rules/3_card_types/305_lands.lp".
#include "encodings/rules/3_card_types/310_battles.lp".

% 4. Zones
#include "encodings/rules/4_zones/400_arriving.lp".
#include "encodings/rules/4_zones/400_instructions.lp".
#include "encodings/rules/4_zones/400_new_objects.lp".
#include "encodings/rules/4_zones/400_origin_selectors.lp".
#include "encodings/rules/4_zones/400_zone_changes.lp".
#include "encodings/rules/4_zones/401_depth.lp".
#include "encodings/rules/4_zones/401_library_events.lp".
#include "encodings/rules/4_zones/401_library_order.lp".
#include "encodings/rules/4_zones/401_open_order.lp".
#include "encodings/rules/4_zones/401_unknown_cards.lp".
#include "encodings/rules/4_zones/403_arrival.lp".
#include "encodings/rules/4_zones/403_entering.lp".
#include "encodings/rules/4_zones/403_entry.lp".
#include "encodings/rules/4_zones/403_entry_instructions.lp".
#include "encodings/rules/4_zones/405_stack.lp".
#include "encodings/rules/4_zones/406_exile.lp".
#include "encodings/rules/4_zones/406_face_down.lp".

% 5. Turn structure
#include "encodings/rules/5_turn/500_steps.lp".
#include "encodings/rules/5_turn/500_turns.lp".
#include "encodings/rules/5_turn/502_untap_step.lp".
#include "encodings/rules/5_turn/506_combat.lp".
#include "encodings/rules/5_turn/506_combat_selectors.lp".
#include "encodings/rules/5_turn/508_attacking.lp".
#include "encodings/rules/5_turn/508_choosing_attackers.lp".
#include "encodings/rules/5_turn/508_entering_attacking.lp".
#include "encodings/rules/5_turn/508_requirements.lp".
#include "encodings/rules/5_turn/508_restrictions.lp".
#include "encodings/rules/5_turn/509_blocking.lp".
#include "encodings/rules/5_turn/509_requirements.lp".
#include "encodings/rules/5_turn/509_restrictions.lp".
#include "encodings/rules/5_turn/510_combat_damage.lp".
#include "encodings/rules/5_turn/514_cleanup.lp".

% 6. Spells, abilities and effects
#include "encodings/rules/6_spells_and_effects/601_casting.lp".
#include "encodings/rules/6_spells_and_effects/601_casting_costs.lp".
#include "encodings/rules/6_spells_and_effects/601_casting_forms.lp".
#include "encodings/rules/6_spells_and_effects/601_division.lp".
#include "encodings/rules/6_spells_and_effects/601_modes.lp".
#include "encodings/rules/6_spells_and_effects/601_paying.lp".
#include "encodings/rules/6_spells_and_effects/601_paying_mana.lp".
#include "encodings/rules/6_spells_and_effects/601_permissions.lp".
#include "encodings/rules/6_spells_and_effects/601_limited_permissions.lp".
#include "encodings/rules/6_spells_and_effects/601_permission_riders.lp".
#include "encodings/rules/6_spells_and_effects/601_next_spell.lp".
#include "encodings/rules/6_spells_and_effects/601_targets.lp".
#include "encodings/rules/6_spells_and_effects/601_total_cost.lp".
#include "encodings/rules/6_spells_and_effects/601_targets_together.lp".
#include "encodings/rules/6_spells_and_effects/601_mana_spent.lp".
#include "encodings/rules/6_spells_and_effects/601_optional_discounts.lp".
#include "encodings/rules/6_spells_and_effects/602_activating.lp".
#include "encodings/rules/6_spells_and_effects/602_bans.lp".
#include "encodings/rules/6_spells_and_effects/602_counted_uses.lp".
#include "encodings/rules/6_spells_and_effects/602_legality.lp".
#include "encodings/rules/6_spells_and_effects/603_announced_events.lp".
#include "encodings/rules/6_spells_and_effects/603_control_changes.lp".
#include "encodings/rules/6_spells_and_effects/603_delayed_triggers.lp".
#include "encodings/rules/6_spells_and_effects/603_causes.lp".
#include "encodings/rules/6_spells_and_effects/603_keyword_events.lp".
#include "encodings/rules/6_spells_and_effects/603_player_actions.lp".
#include "encodings/rules/6_spells_and_effects/603_player_action_events.lp".
#include "encodings/rules/6_spells_and_effects/603_attachment_events.lp".
#include "encodings/rules/6_spells_and_effects/603_counted_triggers.lp".
#include "encodings/rules/6_spells_and_effects/603_counter_events.lp".
#include "encodings/rules/6_spells_and_effects/603_listeners.lp".
#include "encodings/rules/6_spells_and_effects/603_occasions.lp".
#include "encodings/rules/6_spells_and_effects/603_partings.lp".
#include "encodings/rules/6_spells_and_effects/603_trigger_events.lp".
#include "encodings/rules/6_spells_and_effects/603_trigger_frames.lp".
#include "encodings/rules/6_spells_and_effects/603_trigger_modifiers.lp".
#include "encodings/rules/6_spells_and_effects/603_triggering.lp".
#include "encodings/rules/6_spells_and_effects/605_activating_mana.lp".
#include "encodings/rules/6_spells_and_effects/605_borrowed_sources.lp".
#include "encodings/rules/6_spells_and_effects/605_mana_abilities.lp".
#include "encodings/rules/6_spells_and_effects/605_mana_triggers.lp".
#include "encodings/rules/6_spells_and_effects/606_loyalty.lp".
#include "encodings/rules/6_spells_and_effects/607_lasting_choices.lp".
#include "encodings/rules/6_spells_and_effects/607_noted_numbers.lp".
#include "encodings/rules/6_spells_and_effects/608_at_once.lp".
#include "encodings/rules/6_spells_and_effects/608_casting_by_effect.lp".
#include "encodings/rules/6_spells_and_effects/608_choosing_objects.lp".
#include "encodings/rules/6_spells_and_effects/608_choosing_values.lp".
#include "encodings/rules/6_spells_and_effects/608_following_instructions.lp".
#include "encodings/rules/6_spells_and_effects/608_for_each.lp".
#include "encodings/rules/6_spells_and_effects/608_hindsight.lp".
#include "encodings/rules/6_spells_and_effects/608_history.lp".
#include "encodings/rules/6_spells_and_effects/608_implied_history.lp".
#include "encodings/rules/6_spells_and_effects/608_impossible_picks.lp".
#include "encodings/rules/6_spells_and_effects/608_memory.lp".
#include "encodings/rules/6_spells_and_effects/608_possible.lp".
#include "encodings/rules/6_spells_and_effects/608_recording.lp".
#include "encodings/rules/6_spells_and_effects/608_noting.lp".
#include "encodings/rules/6_spells_and_effects/608_noted.lp".
#include "encodings/rules/6_spells_and_effects/608_repeating.lp".
#include "encodings/rules/6_spells_and_effects/608_resolution.lp".
#include "encodings/rules/6_spells_and_effects/608_stated_history.lp".
#include "encodings/rules/6_spells_and_effects/609_chosen_sources.lp".
#include "encodings/rules/6_spells_and_effects/611_durations.lp".
#include "encodings/rules/6_spells_and_effects/611_establishing.lp".
#include "encodings/rules/6_spells_and_effects/611_lending_abilities.lp".
#include "encodings/rules/6_spells_and_effects/613_characteristics.lp".
#include "encodings/rules/6_spells_and_effects/613_control.lp".
#include "encodings/rules/6_spells_and_effects/613_dependency.lp".
#include "encodings/rules/6_spells_and_effects/613_effects.lp".
#include "encodings/rules/6_spells_and_effects/613_borrowed_abilities.lp".
#include "encodings/rules/6_spells_and_effects/613_entering_timestamps.lp".
#include "encodings/rules/6_spells_and_effects/613_modifications.lp".
#include "encodings/rules/6_spells_and_effects/613_order.lp".
#include "encodings/rules/6_spells_and_effects/613_power_toughness.lp".
#include "encodings/rules/6_spells_and_effects/613_printed_values.lp".
#include "encodings/rules/6_spells_and_effects/613_reach.lp".
#include "encodings/rules/6_spells_and_effects/613_traits.lp".
#include "encodings/rules/6_spells_and_effects/614_amounts.lp".
#include "encodings/rules/6_spells_and_effects/614_effects.lp".
#include "encodings/rules/6_spells_and_effects/614_entering.lp".
#include "encodings/rules/6_spells_and_effects/614_forbidden_options.lp".
#include "encodings/rules/6_spells_and_effects/614_optional_skips.lp".
#include "encodings/rules/6_spells_and_effects/614_patterns.lp".
#include "encodings/rules/6_spells_and_effects/614_rewriting.lp".
#include "encodings/rules/6_spells_and_effects/614_skipping.lp".
#include "encodings/rules/6_spells_and_effects/614_watched_events.lp".
#include "encodings/rules/6_spells_and_effects/614_zone_changes.lp".
#include "encodings/rules/6_spells_and_effects/615_after_prevention.lp".
#include "encodings/rules/6_spells_and_effects/615_damage_prevented.lp".
#include "encodings/rules/6_spells_and_effects/615_prevention.lp".
#include "encodings/rules/6_spells_and_effects/615_shields.lp".
#include "encodings/rules/6_spells_and_effects/615_simultaneous_damage.lp".
#include "encodings/rules/6_spells_and_effects/616.1_ordering.lp".

% 7. Additional rules
#include "encodings/rules/7_additional_rules/700_party.lp".
#include "encodings/rules/7_additional_rules/700_mode_costs.lp".
#include "encodings/rules/7_additional_rules/700_pawprint_modes.lp".
#include "encodings/rules/7_additional_rules/700_expending.lp".
#include "encodings/rules/7_additional_rules/701_attaching.lp".
#include "encodings/rules/7_additional_rules/701_countering.lp".
#include "encodings/rules/7_additional_rules/701_destroying.lp".
#include "encodings/rules/7_additional_rules/701_discard_choices.lp".
#include "encodings/rules/7_additional_rules/701_discarding.lp".
#include "encodings/rules/7_additional_rules/701_exchanging_life.lp".
#include "encodings/rules/7_additional_rules/701_exploring.lp".
#include "encodings/rules/7_additional_rules/701_keyword_actions.lp".
#include "encodings/rules/7_additional_rules/701_discover.lp".
#include "encodings/rules/7_additional_rules/701_proliferating.lp".
#include "encodings/rules/7_additional_rules/701_regenerating.lp".
#include "encodings/rules/7_additional_rules/701_replaceable_actions.lp".
#include "encodings/rules/7_additional_rules/701_sacrificing.lp".
#include "encodings/rules/7_additional_rules/701_scrying.lp".
#include "encodings/rules/7_additional_rules/701_searching.lp".
#include "encodings/rules/7_additional_rules/701_tapping.lp".
#include "encodings/rules/7_additional_rules/701_waterbending.lp".
#include "encodings/rules/7_additional_rules/701_transforming.lp".
#include "encodings/rules/7_additional_rules/701_the_ring.lp".
#include "encodings/rules/7_additional_rules/701_suspecting.lp".
#include "encodings/rules/7_additional_rules/702_bestow.lp".
#include "encodings/rules/7_additional_rules/702_casting_costs.lp".
#include "encodings/rules/7_additional_rules/702_casting_keywords.lp".
#include "encodings/rules/7_additional_rules/702_cycling.lp".
#include "encodings/rules/7_additional_rules/702_repeated_costs.lp".
#include "encodings/rules/7_additional_rules/702_offering.lp".
#include "encodings/rules/7_additional_rules/702_gift.lp".
#include "encodings/rules/7_additional_rules/702_exiled_links.lp".
#include "encodings/rules/7_additional_rules/702_rarer_keywords.lp".
#include "encodings/rules/7_additional_rules/702_earned_costs.lp".
#include "encodings/rules/7_additional_rules/702_combat_keywords.lp".
#include "encodings/rules/7_additional_rules/702_crewing.lp".
#include "encodings/rules/7_additional_rules/702_designations.lp".
#include "encodings/rules/7_additional_rules/702_dying_keywords.lp".
#include "encodings/rules/7_additional_rules/702_entering_keywords.lp".
#include "encodings/rules/7_additional_rules/702_equipment_keywords.lp".
#include "encodings/rules/7_additional_rules/702_hand_and_graveyard_keywords.lp".
#include "encodings/rules/7_additional_rules/702_keyword_instructions.lp".
#include "encodings/rules/7_additional_rules/702_helped_keywords.lp".
#include "encodings/rules/7_additional_rules/702_helped_costs.lp".
#include "encodings/rules/7_additional_rules/702_keyword_selectors.lp".
#include "encodings/rules/7_additional_rules/702_permanent_keywords.lp".
#include "encodings/rules/7_additional_rules/702_phasing.lp".
#include "encodings/rules/7_additional_rules/702_upkeep_costs.lp".
#include "encodings/rules/7_additional_rules/702_prototype.lp".
#include "encodings/rules/7_additional_rules/702_joined_spells.lp".
#include "encodings/rules/7_additional_rules/704_state_based_actions.lp".
#include "encodings/rules/7_additional_rules/704_state_checks.lp".
#include "encodings/rules/7_additional_rules/705_coins_and_dice.lp".
#include "encodings/rules/7_additional_rules/707_copiable_values.lp".
#include "encodings/rules/7_additional_rules/707_copying_spells.lp".
#include "encodings/rules/7_additional_rules/707_extra_copies.lp".
#include "encodings/rules/7_additional_rules/707_copying_for_each.lp".
#include "encodings/rules/7_additional_rules/708_face_down.lp".
#include "encodings/rules/7_additional_rules/709_rooms.lp".
#include "encodings/rules/7_additional_rules/710_flip_cards.lp".
#include "encodings/rules/7_additional_rules/708_turning_down.lp".
#include "encodings/rules/7_additional_rules/714_sagas.lp".
#include "encodings/rules/7_additional_rules/714_told_chapters.lp".
#include "encodings/rules/7_additional_rules/722_prepared.lp".
#include "encodings/rules/7_additional_rules/725_monarch.lp".
#include "encodings/rules/7_additional_rules/726_initiative.lp".
#include "encodings/rules/7_additional_rules/728_rad_counters.lp".
#include "encodings/rules/7_additional_rules/730_merged_values.lp".
#include "encodings/rules/7_additional_rules/730_merging.lp".
#include "encodings/rules/7_additional_rules/731_day_and_night.lp".

% 8. Multiplayer rules
#include "encodings/rules/8_multiplayer/800_leaving_the_game.lp".
#include "encodings/rules/8_multiplayer/800_stand_ins.lp".

% 9. Commander
#include "encodings/rules/9_commander/903_command_zone.lp".
#include "encodings/rules/9_commander/903_commander_casts.lp".

% The machinery that is not Magic: steps, selectors, arithmetic, lists
#include "encodings/engine/actions.lp".
#include "encodings/engine/amounts.lp".
#include "encodings/engine/arithmetic.lp".
#include "encodings/engine/batches.lp".
#include "encodings/engine/card_selectors.lp".
#include "encodings/engine/conditions.lp".
#include "encodings/engine/connectives.lp".
#include "encodings/engine/contexts.lp".
#include "encodings/engine/effect_selectors.lp".
#include "encodings/engine/effect_steps.lp".
#include "encodings/engine/event_graph.lp".
#include "encodings/engine/event_stages.lp".
#include "encodings/engine/final_sharing.lp".
#include "encodings/engine/final_view.lp".
#include "encodings/engine/folds.lp".
#include "encodings/engine/groups.lp".
#include "encodings/engine/instructions.lp".
#include "encodings/engine/layer_reading.lp".
#include "encodings/engine/layer_sharing.lp".
#include "encodings/engine/layer_views.lp".
#include "encodings/engine/long_arithmetic.lp".
#include "encodings/engine/mana_bundles.lp".
#include "encodings/engine/mana_foresight.lp".
#include "encodings/engine/mana_mirrors.lp".
#include "encodings/engine/mana_trials.lp".
#include "encodings/engine/meanings.lp".
#include "encodings/engine/measures.lp".
#include "encodings/engine/order.lp".
#include "encodings/engine/outline.lp".
#include "encodings/engine/protocol.lp".
#include "encodings/engine/qualities.lp".
#include "encodings/engine/references.lp".
#include "encodings/engine/requests.lp".
#include "encodings/engine/scanning.lp".
#include "encodings/engine/stated.lp".
#include "encodings/engine/stated_choices.lp".
#include "encodings/engine/stated_things.lp".
#include "encodings/engine/table.lp".
#include "encodings/engine/table_combat.lp".
#include "encodings/engine/table_stack.lp".
#include "encodings/engine/things.lp".
#include "encodings/engine/unanswered.lp".

% What each question asks of the rules
#include "encodings/questions/loop_flows.lp".
#include "encodings/questions/loop_reach.lp".
#include "encodings/questions/loop_texts.lp".
#include "encodings/questions/mana.lp".
#include "encodings/questions/moves.lp".
#include "encodings/questions/near_misses.lp".
#include "encodings/questions/orderings.lp".
#include "encodings/questions/payment_dependence.lp".
#include "encodings/questions/payment_moves.lp".
#include "encodings/questions/payment_order.lp".
#include "encodings/questions/payment_resources.lp".
#include "encodings/questions/payment_stack.lp".
#include "encodings/questions/payment_yields.lp".
#include "encodings/questions/pricing.lp".

% What happened, and why
#include "encodings/explanations.lp".
#include "encodings/questions/show.lp".

% When an unmodelled ability makes an answer incomplete
#include "encodings/gaps/actions.lp".
#include "encodings/gaps/characteristics.lp".
#include "encodings/gaps/choices.lp".
#include "encodings/gaps/dependencies.lp".
#include "encodings/gaps/doubts.lp".
#include "encodings/gaps/events.lp".
#include "encodings/gaps/loose_ends.lp".
#include "encodings/gaps/mana.lp".
#include "encodings/gaps/triggers.lp".

% What only saves work
#include "encodings/shortcuts.lp".

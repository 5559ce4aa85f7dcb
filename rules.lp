% The rules of Magic: The Gathering (Comprehensive Rules of 2026-08-07): the table of contents.
%
%     mtgasp facts -b board.yaml > facts.lp
%     python -m clingo rules.lp facts.lp
%
% docs/architecture.md says how the folders fit together.

#include "encodings/costs/activation.lp".
#include "encodings/costs/announcing_x.lp".
#include "encodings/costs/bans.lp".
#include "encodings/costs/optional.lp".
#include "encodings/costs/parts.lp".
#include "encodings/costs/payable.lp".
#include "encodings/costs/paying.lp".

#include "encodings/game/actions.lp".
#include "encodings/game/activating.lp".
#include "encodings/game/announcing.lp".
#include "encodings/game/casting.lp".
#include "encodings/game/casting_costs.lp".
#include "encodings/game/delayed.lp".
#include "encodings/game/lands.lp".
#include "encodings/game/listeners.lp".
#include "encodings/game/loyalty.lp".
#include "encodings/game/outline.lp".
#include "encodings/game/permissions.lp".
#include "encodings/game/priority.lp".
#include "encodings/game/resolution.lp".
#include "encodings/game/stack.lp".
#include "encodings/game/target_legality.lp".
#include "encodings/game/targets.lp".
#include "encodings/game/trigger_frames.lp".
#include "encodings/game/trigger_modifiers.lp".
#include "encodings/game/triggering.lp".

#include "encodings/gaps/actions.lp".
#include "encodings/gaps/characteristics.lp".
#include "encodings/gaps/doubts.lp".
#include "encodings/gaps/events.lp".
#include "encodings/gaps/mana.lp".
#include "encodings/gaps/triggers.lp".

#include "encodings/language/amounts.lp".
#include "encodings/language/arithmetic.lp".
#include "encodings/language/conditions.lp".
#include "encodings/language/contexts.lp".
#include "encodings/language/copiable.lp".
#include "encodings/language/event_patterns.lp".
#include "encodings/language/folds.lp".
#include "encodings/language/groups.lp".
#include "encodings/language/logic.lp".
#include "encodings/language/long_arithmetic.lp".
#include "encodings/language/measures.lp".
#include "encodings/language/plain_values.lp".
#include "encodings/language/predefined_tokens.lp".
#include "encodings/language/qualities.lp".
#include "encodings/language/references.lp".
#include "encodings/language/subtypes.lp".
#include "encodings/language/things.lp".
#include "encodings/language/unanswered.lp".
#include "encodings/language/unspent_mana.lp".

#include "encodings/layers/characteristics.lp".
#include "encodings/layers/control.lp".
#include "encodings/layers/counters.lp".
#include "encodings/layers/dependency.lp".
#include "encodings/layers/effects.lp".
#include "encodings/layers/modifications.lp".
#include "encodings/layers/order.lp".
#include "encodings/layers/power_toughness.lp".
#include "encodings/layers/printed.lp".
#include "encodings/layers/reach.lp".
#include "encodings/layers/reading.lp".
#include "encodings/layers/traits.lp".
#include "encodings/layers/views.lp".

#include "encodings/machine/choose.lp".
#include "encodings/machine/control.lp".
#include "encodings/machine/instructions.lp".
#include "encodings/machine/loops.lp".
#include "encodings/machine/possible.lp".
#include "encodings/machine/protocol.lp".

#include "encodings/mana/abilities.lp".
#include "encodings/mana/adding.lp".
#include "encodings/mana/bundles.lp".
#include "encodings/mana/could_produce.lp".
#include "encodings/mana/options.lp".
#include "encodings/mana/pools.lp".
#include "encodings/mana/questions.lp".
#include "encodings/mana/replacing.lp".
#include "encodings/mana/steps.lp".
#include "encodings/mana/tapping.lp".
#include "encodings/mana/trials.lp".
#include "encodings/mana/triggers.lp".
#include "encodings/mana/types.lp".
#include "encodings/mana/wording.lp".

#include "encodings/objects/abilities.lp".
#include "encodings/objects/final.lp".
#include "encodings/objects/requests.lp".
#include "encodings/objects/token_specs.lp".

#include "encodings/replacement/after_prevention.lp".
#include "encodings/replacement/amounts.lp".
#include "encodings/replacement/batches.lp".
#include "encodings/replacement/choices.lp".
#include "encodings/replacement/counters.lp".
#include "encodings/replacement/damage.lp".
#include "encodings/replacement/damage_results.lp".
#include "encodings/replacement/damage_rules.lp".
#include "encodings/replacement/draw_limits.lp".
#include "encodings/replacement/draws.lp".
#include "encodings/replacement/graph.lp".
#include "encodings/replacement/impersonal.lp".
#include "encodings/replacement/instances.lp".
#include "encodings/replacement/life.lp".
#include "encodings/replacement/near_misses.lp".
#include "encodings/replacement/patterns.lp".
#include "encodings/replacement/prevention.lp".
#include "encodings/replacement/procedure.lp".
#include "encodings/replacement/rewriting.lp".
#include "encodings/replacement/shields.lp".
#include "encodings/replacement/sources.lp".
#include "encodings/replacement/tokens.lp".

#include "encodings/zones/arrival.lp".
#include "encodings/zones/attaching.lp".
#include "encodings/zones/attachments.lp".
#include "encodings/zones/commanders.lp".
#include "encodings/zones/copying.lp".
#include "encodings/zones/destruction.lp".
#include "encodings/zones/discard_choices.lp".
#include "encodings/zones/discarding.lp".
#include "encodings/zones/enter_replacements.lp".
#include "encodings/zones/entering.lp".
#include "encodings/zones/entering_auras.lp".
#include "encodings/zones/entering_counters.lp".
#include "encodings/zones/entry.lp".
#include "encodings/zones/entry_instructions.lp".
#include "encodings/zones/entry_screening.lp".
#include "encodings/zones/exile.lp".
#include "encodings/zones/instructions.lp".
#include "encodings/zones/leaving.lp".
#include "encodings/zones/library_chance.lp".
#include "encodings/zones/library_events.lp".
#include "encodings/zones/library_order.lp".
#include "encodings/zones/looking.lp".
#include "encodings/zones/move_replacements.lp".
#include "encodings/zones/moves.lp".
#include "encodings/zones/new_objects.lp".
#include "encodings/zones/regeneration.lp".
#include "encodings/zones/scrying.lp".
#include "encodings/zones/state_based.lp".
#include "encodings/zones/state_checks.lp".
#include "encodings/zones/tapping.lp".
#include "encodings/zones/winning.lp".

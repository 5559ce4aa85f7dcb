% Decisions
%
% Every choice that a rule gives, as chooses(Player, Option, Rule) or offer(Player, Rule, Option). These declarations are
% never grounded with a question.
%
%   decision(Who, rules(Rule, ...), options(Option, ...), Meaning, Note, ...)
%
%   key(Name, ...)   the keys of an action that state it. Otherwise each option is tried
%   stated(Name, Form, during(Span, ...), Complaint)
%                    likewise, for a key that is read, bound and checked from this declaration alone. Its Form is numbers,
%                    amounts (one for each target),
%                    keywords, object, objects(Zone) to look there first, answers or targets_by_source. It holds for
%                    the action's spell or ability in the Spans casting, announcement and resolution, and for every
%                    decision until the next action in the Span action. Unless a rule uses it, it is bad input, with
%                    the Complaint; a key with none may go unused. See engine/stated_choices.lp
%   found_in(Zone, Keyword, ...)
%                    where to look for the card when the key names such a keyword
%   in_graph         it is made inside an event, as graph_chooser/2 or graph_decider/3, and its options are `none`

% Casting spells and activating abilities.
decision(controller, rules("601.2b"), options(cast(name)), "which half or face to cast", key(cast)).
decision(controller, rules("712.12"), options(play(name)), "which face to play", key(play)).
decision(controller, rules("709.5e", "709.5f", "709.5g"), options(unlocks(name), locks(name)), "which door of a Room",
         key(unlock)).
decision(controller, rules("602.2"), options(activate(object, number)), "which ability to activate", key(ability),
         found_in(hand, cycling, typecycling, transmute, ninjutsu, reinforce),
         found_in(graveyard, unearth, scavenge, embalm, eternalize)).
decision(controller, rules("601.2b", "702.37c"), options(cast_for(detail), cast_without(detail)),
         "which alternative and optional costs to pay",
         stated(with, keywords, during(casting), "the spell has no such optional or alternative cost"),
         found_in(graveyard, flashback, escape, disturb, retrace, jump_start, mayhem)).
decision(controller, rules("107.3a"), options(x(number)), "the value of X", key(x)).
decision(controller, rules("700.2"), options(mode(number)), "the modes",
         stated(modes, numbers, during(announcement, action), "nothing in this action has modes")).
decision(controller, rules("601.2c"), options(target(thing), no_targets), "the targets", key(targets),
         stated(trigger_targets, targets_by_source, during(action), "no ability of that source with targets triggers")).
decision(controller, rules("601.2d"), options(assign(number, thing)), "how to divide among the targets",
         stated(dividing, amounts, during(announcement), "this spell or ability divides nothing among stated targets")).
decision(controller, rules("601.2b"), options(pay(cost)), "which half of a cost with a choice to pay").
decision(controller, rules("601.2g"), options(pays_by(plan)), "which mana abilities to use, and which mana to spend",
         stated(paying_life, numbers, during(announcement), "no mana is paid in this action; add `pay: true`"),
         stated(delving, numbers, during(casting), "no mana is paid in this action; add `pay: true`")).
decision(controller, rules("601.2h", "702.122a"), options(pays_with(object)), "what a cost takes, or who crews",
         stated(sacrificing, objects(battlefield), during(announcement), "no cost in this action sacrifices anything"),
         stated(discarding, objects(hand), during(announcement), "no cost in this action discards anything"),
         stated(tapping, objects(battlefield), during(announcement), "no cost in this action taps anything"),
         stated(exiling, objects(graveyard), during(announcement), "no cost in this action exiles anything"),
         stated(returning, objects(battlefield), during(announcement), "no cost in this action returns anything")).

% Triggered abilities.
decision(controller, rules("603.3b"), options(resolve_next(source), resolve_next(source, object)),
         "the order of simultaneous triggers").
decision(controller, rules("603.7b"), options(trigger_for(object)), "which event a delayed trigger triggers on").

% Resolution.
decision(instructed_player, rules("608.2d"), options(accepts(effect), declines(effect)), "whether to do what they may",
         stated(may, answers, during(action))).
decision(instructed_player, rules("118.12"), options(pay(cost), decline_to_pay(cost)), "whether to pay", key(may)).
decision(instructed_player, rules("608.2d"), options(chooses_value(value)), "a colour, type, name, number or player",
         key(chosen)).
decision(instructed_player, rules("608.2d"), options(picks(thing)), "objects or players", key(chosen),
         stated(giving_up, objects(battlefield), during(action), "no effect asks for all of that to be sacrificed or discarded")).
decision(instructed_player, rules("608.2d"), options(add(mana)), "which mana to add", key(chosen)).
decision(instructed_player, rules("701.9b"), options(discard(card), discard_unknown(number)), "what is discarded",
         key(giving_up)).
decision(instructed_player, rules("701.22a", "701.25a", "608.2d"), options(put(card, place), put_unknown(number, place)),
         "where cards go that are looked at, as in a scry or surveil").
decision(instructed_player, rules("115.7", "115.7b"), options(target(thing), spares(thing)), "new targets",
         stated(new_target, object, during(action), "no copy, and no spell or ability, can be given that as a new target")).
decision(controller, rules("122.5"), options(moves_counters(number, kind), assign(number, thing)), "which counters to move").
decision(controller, rules("608.2d"), options(removes_counters(number, kind)), "which counters to remove").
decision(controller, rules("608.2f"), options(goes_next(object)), "the order of an action on several objects").
decision(controller, rules("707.10"), options(extra_copy_first(spell)), "where an additional copy goes on the stack").
decision(controller, rules("609.7a"), options(damage_source(object)), "a source of damage").
decision(controller, rules("800.4g"), options(hands_choice(player, player)), "who chooses for a player who has left").

% Replacement effects, and entering the battlefield.
decision(affected_player, rules("616.1"), none, "which effect to apply next", in_graph).
decision(controller, rules("614.1"), none, "a choice inside a replacement effect", in_graph, key(chosen, may),
         stated(copying, object, during(resolution), "nothing in this action enters as a copy")).
decision(affected_player, rules("616.1"), options(ends_by(keyword)), "where a spell goes as it resolves").
decision(affected_player, rules("616.1"), options(unspent_mana_becomes(type)), "what unspent mana becomes").
decision(controller, rules("303.4f"), options(attach(aura, host)), "what an Aura that was not cast enchants").
decision(controller, rules("613.7m"), options(timestamp_place(permanent, number)), "the order of equal timestamps").
decision(owner, rules("401.4"), options(on_top(card)), "the order of cards put in one place in a library").

% Turns and state-based actions.
decision(active_player, rules("502.3"), options(untap(permanent), leave_tapped(permanent)), "what to untap",
         key(may)).
decision(affected_player, rules("614.10"), options(skips_for(what, source), does_not_skip(what)),
         "whether to skip a step or turn", key(may)).
decision(active_player, rules("508.1a", "508.1d"), options(attack(creature, defender), no_attack), "the attackers",
         key(attack)).
decision(active_player, rules("701.43d"), options(exert(creature)), "which attackers to exert", key(may)).
decision(active_player, rules("702.154a"), options(enlist(creature, helper)), "which creatures to enlist").
decision(controller, rules("508.4"), options(attack(creature, defender)), "what a creature enters attacking").
decision(defending_player, rules("509.1c"), options(pay_to_block(creature)), "which costs to block may be paid", key(block)).
decision(defending_player, rules("509.1a"), options(block(blocker, attacker), no_blocks), "the blocks", key(block)).
decision(controller, rules("510.1c", "510.1d", "702.19b"), options(assign(creature, number, recipient)),
         "how a creature divides its combat damage").
decision(controller, rules("704.5j"), options(keep(permanent)), "which legendary permanent stays").
decision(owner, rules("903.9a"), options(put(commander, place), leave(commander)),
         "whether a commander goes to the command zone", key(may)).

% Chance.
decision(chance, rules("705.2"), options(flip_result(player, result), flips_two_ways), "a coin flip").
decision(affected_player, rules("614.1a"), options(flip_result(player, result)), "which of several coins counts").
decision(chance, rules("706.2"), options(rolls(number)), "a die roll").
decision(chance, rules("608.2d"), options(chooses_value(number)), "a number chosen at random").
decision(chance, rules("701.9b"), options(pays_with(card)), "what a cost discards at random").
decision(chance, rules("401.2"), options(on_top(card), unknown_on_top(number)), "the top of a shuffled library").

% The state
%
% Every kind of fact that a game can hold. These declarations are never grounded with a question.
%
%   fact(Form, Span, Meaning, Note, ...)       what add/1 and del/1 change. Form gives the sort of each argument
%   quantity(Form, Span, Meaning, Note, ...)   what adjust/3 and clear/1 change. Rules read it with its value as a last
%                                              argument, or as some(Form). Its Meaning calls that value N
%
% A sort is object, player, thing (either), number, up_to(N), text, timestamp, one_of(Constant, ...), frame(Name, ...)
% with the names that it must bind, or else any term. The Span says how long it lasts, unless a rule removes it sooner:
%
%   game          for good
%   object        until its first argument changes zones (CR 400.7)
%   turn          until the turn ends; if its first argument is an object, no longer than that does
%   remembered    while anything else names its first argument
%   moment        it is gone by the time that a player has priority
%
%   printed                it shows on an outcome's board, and so tells outcomes apart
%   told                   likewise, but among the board's `effects`, in the words of its Meaning
%   immaterial             objects that differ only in this are the same to a reference
%   if_timed               it keeps states from merging only where the layers mark its object `timed`
%   kept_for(Word, ...)    rules record it only if a card has such a word; --resumable says that one does
%   key(Place, Name)       its key on a board. Place is board, player, this_turn, entry, or the zone of an entry.
%                          The first argument is that player or object; what is left is the value, or else `true`
%   own_key(Place, Name)   likewise, but the value has a form of its own
%   several                the key takes a list
%   set_up                 a board that has the key begins with the task set_table, which makes what goes with it

% The game and its players.
fact(seat(player, number), game, "{0} is number {1} in turn order", own_key(board, players)).
fact(player(player), game, "{0} is still in the game", printed, own_key(player, in_game)).
fact(leaving(player), moment, "{0} has just lost or conceded").
fact(game_over, game, "the game has ended").
fact(winner(player), game, "{0} has won", printed).
quantity(life(player), game, "{0} has N life", printed, own_key(player, life)).
quantity(pool(player, mana_type, tag), game, "{0} has N mana of type {1}, with the restrictions {2}", printed,
         own_key(player, pool), kept_for(takes_mana_from)).
quantity(counters(thing, text), object, "{0} has N {1} counters", printed, own_key(player, counters),
         own_key(entry, counters)).
fact(drew_from_empty(player), moment, "{0} tried to draw from an empty library").
fact(mana_planned(player), moment, "{0} is following a plan to pay, which accounts for all their mana").

% Designations.
fact(monarch(player), game, "{0} is the monarch", printed, told, key(board, monarch), set_up).
fact(initiative(player), game, "{0} has the initiative", told, key(board, initiative)).
fact(blessed(player), game, "{0} has the city's blessing", told, key(player, citys_blessing)).
fact(named_spell(player, text), game, "{0} has cast a spell named {1}", kept_for(cast_namesake)).
fact(speed(player, up_to(4)), game, "{0}'s speed is {1}", told, key(player, speed), set_up).
fact(sped_up(player), turn, "{0}'s speed has risen this turn", key(this_turn, sped_up)).
fact(daytime(one_of(day, night)), game, "it is {0}", told, key(board, time)).

% Commanders.
fact(commander(object), object, "{0} is a commander", own_key(entry, commander)).
fact(fallen(object), moment, "the commander {0} has come to a graveyard or exile since the last check").
quantity(commander_casts(player, card), game, "{0} has cast {1} from the command zone N times",
         own_key(entry, times_cast)).
quantity(commander_damage(player, commander), game, "{0} has taken N combat damage from {1}", printed,
         own_key(player, commander_damage)).

% The turn.
fact(active(player), game, "it is {0}'s turn", printed, own_key(board, active)).
fact(step(step), game, "the step is {0}", printed, own_key(board, step)).
fact(phases_left(phases), game, "an effect has added phases, and {0} come after this one").
quantity(extra_upkeeps(player), game, "{0} has N more upkeep steps to come this turn").
fact(second_main_over, turn, "the turn's second main phase has ended", kept_for(second_main)).
fact(combat_over, turn, "the turn's first combat phase has ended", kept_for(first_begin_combat, first_combat)).
fact(in_skipped_combat, game, "the game has stopped in a combat phase that is skipped").
fact(first_draw_due(player), game, "{0} has yet to draw in their draw step", kept_for(draws_extra)).
fact(cleanup_disturbed, game, "something has happened in this cleanup step, so another follows").
fact(extra_turn(player, timestamp), game, "{0} has an extra turn to come", told).
fact(turn_brings(timestamp, frame, effect), game, "the extra turn made at {0} begins by following {2}").
fact(turn_owed_after(player), game, "{0} took the last turn that was not an extra one").
fact(between_turns, moment, "a turn has ended, and the next was skipped").
quantity(skips(player, term), game, "{0} skips their next N of {1}", printed).
fact(owed_for_skip(frame, effect), game, "a step or turn was skipped, and the next begins by following {1}").

% Objects.
fact(zone(object, one_of(battlefield, hand, graveyard, exile, command, library, stack, entering, imagined)), object,
     "{0} is in the zone {1}", printed).
fact(card(object, card), object, "{0} is the card, token or emblem {1}", printed, own_key(entry, card),
     own_key(battlefield, definition)).
fact(owner(object, player), object, "{1} owns {0}", printed, own_key(entry, owner)).
fact(label(object, text), object, "the board calls {0} {1}", immaterial, own_key(entry, id)).
fact(timestamp(object, timestamp), object, "{0} has the timestamp {1}", immaterial, if_timed,
     own_key(entry, timestamp)).
fact(token(object), object, "{0} is a token, or a copy of a spell", printed, own_key(battlefield, token)).
quantity(copies(object), object, "{0} stands for N identical tokens", printed, immaterial, own_key(entry, count)).
fact(emblem(object), object, "{0} is an emblem").
fact(face_up(object, number), object, "{0} has face {1} up, which is not its first").
fact(copy_of(object, card, number, exceptions), object, "{0} has the copiable values of face {2} of {1}, except {3}").
fact(chosen(object, term), object, "the choice for {0} is {1}", told, own_key(entry, chosen)).
fact(cast_with(object, term), object, "{0}, or the spell that it was, was cast in the way {1}",
     kept_for(cast_by)).
fact(formerly(object, object), object, "the spell {0} was the card {1}", immaterial).
fact(last(object, trait), remembered, "{0} had the trait {1} when it left its zone", kept_for(stack_ability, copy_spell)).

% Permanents.
fact(base_controller(object, player), object, "{1} controls {0}, continuous effects aside").
fact(held_by(object, player), object, "{1}, who is not its base controller, controlled {0} when last looked at").
fact(control_known, game, "who controls what at the start has been looked at", kept_for(control)).
fact(tapped(object), object, "{0} is tapped", printed, key(battlefield, tapped)).
fact(frozen(object), object, "{0} stays tapped in its controller's next untap step", told,
     key(battlefield, stays_tapped)).
fact(frozen_twice(object), object, "{0} also stays tapped in the untap step after that", told).
fact(sick(object), object, "{0} is new to its controller (CR 302.6)", key(battlefield, new)).
fact(came_last_turn(object), object, "{0} has echo, and was new until this turn began").
quantity(damage(object), object, "{0} has N damage marked", printed, key(battlefield, damage)).
fact(deathtouched(object), moment, "{0} was dealt damage with deathtouch since the last check").
fact(counter_time(object, text, timestamp), object, "{0} got its latest {1} counter at {2}").
fact(starting_lore(object, number), object, "the Saga {0} had been through {1} chapters when the board was written",
     own_key(entry, counters)).
fact(attached(object, thing), object, "{0} is attached to {1}", printed, key(battlefield, attached_to)).
fact(paired(object, object), object, "{0} is paired with {1}", told, key(battlefield, paired_with), set_up).
fact(phased_out(object, term), object, "{0} is phased out: under the control of {1}, or with a host", printed).
fact(phased_out_altered(object), object, "a continuous effect was changing {0} as it phased out").
fact(component(object, number, card, one_of(card, token)), object, "{2} lies under {0}", told).
fact(prepared(object), object, "{0} is prepared", told, key(battlefield, prepared)).
fact(brought_by(object, object), object, "an ability of {1} put {0} onto the battlefield").
fact(unlocked(object, up_to(2)), object, "door {1} of {0} is unlocked", told, key(battlefield, unlocked), several).
fact(exhausted(object, ability), object, "the ability {1} of {0}, which may be activated only once, has been").

% Combat.
fact(attackers_declared, game, "attackers have been declared in this step").
fact(attacking(object, term), object, "{0} is attacking {1}", printed, own_key(battlefield, attacking), set_up).
fact(defended_by(object, player), object, "{1} is the defending player for {0}, which attacks or was removed from combat").
fact(blocking(object, object), object, "{0} is blocking {1}, or was until that left combat", printed,
     own_key(battlefield, blocking), set_up).
fact(blocked(object), object, "{0} has been blocked in this combat", printed, own_key(battlefield, blocked)).
fact(protector(object, player), object, "{1} protects the battle {0}", own_key(battlefield, protector), set_up).
fact(assigned(object, term, number), moment, "{0} has assigned {2} combat damage to {1}").
fact(joins_attack(object, term), moment, "{0} was put onto the battlefield attacking {1}, or anything").
fact(second_strike_due, game, "first-strike damage has been dealt, and the regular combat damage is still to come").
fact(struck_first(object), object, "{0} has had its turn in the first combat damage step").

% Libraries, and other cards that are not known.
quantity(unknown(player, one_of(hand, graveyard, exile, library)), game, "{0} has N unknown cards in the zone {1}",
         printed).
fact(on_top(object, number), object, "{0} lies at height {1} above the unknown cards", printed, immaterial,
     own_key(library, unplaced)).
fact(on_bottom(object, number), object, "{0} lies at depth {1} below the unknown cards", printed, immaterial).
fact(at_random(object), object, "{0} was put in its place in a random order").
fact(slipped(object), object, "{0} lies under some of the unknown cards").
quantity(sunk(player), game, "N of {0}'s unknown cards may lie under a known one").
fact(shuffled(player), game, "{0}'s library has been shuffled", printed, key(player, shuffled)).

% Exile.
fact(linked(object, object), object, "an ability of {0} exiled {1} (CR 607.2a)").
fact(exiled_until(object, object, zone), object, "{0} goes back to the zone {2} when {1} leaves the battlefield").
fact(set_aside(object, one_of(foretell, plot, warp)), object, "{0} was exiled by {1}, and may be cast from there",
     key(exile, set_aside)).
fact(set_aside_this_turn(object), turn, "{0} was set aside this turn", key(exile, set_aside_this_turn)).
fact(haunts(object, object), object, "{0} haunts {1}", told, key(exile, haunting)).
fact(on_adventure(object, player), object, "{0} is on an adventure, and {1} may cast it", key(exile, on_adventure)).

% The stack, and what spells and abilities leave behind.
quantity(stacked(number, frame(source, you, kind)), game, "N of the spell or ability {1} are at level {0}", printed,
         own_key(board, stack)).
quantity(waiting(frame(you, effect)), game, "N of the ability {0} have triggered, and are not yet on the stack").
quantity(pending(frame(trigger, effect)), game, "N of the delayed triggered ability {0} are waiting", printed,
         own_key(board, effects)).
fact(effect(frame, static, duration, timestamp), game, "the effect {1} of {0} began at {3}, and lasts for {2}", printed,
     own_key(board, effects)).
fact(resolved_as(object, object), object, "the spell {0}, which an effect has chosen, became {1}").
fact(buying_back(object), moment, "{0} has resolved with buyback, and is on its way").
fact(resolved_by_request, moment, "the action under way is `resolve`").
fact(stated(term, term), moment, "until the next action, the key {0} says {1}").
fact(suspected(term), game, "the unmodelled line {0} may have triggered").

% This turn.
quantity(history(event), turn, "the event {0} has happened N times",
         kept_for(spells_last_turn, this_turn, draws, deals_damage, enters, loses_control)).
quantity(scene(frame, event), turn, "N times, the objects of the event {1} looked as {0} has them").
fact(history_begun, game, "what the board implies of its turn has been written down").
quantity(lands_played(player), turn, "{0} has played N lands", key(this_turn, lands_played)).
quantity(activations(object, ability), turn, "the ability {1} of {0}, which has a limit, was activated N times").
quantity(loyalty_activations(object), turn, "N loyalty abilities of {0} were activated").
quantity(resolutions(object, effect), turn, "the ability {1} of {0} has resolved N times").
fact(triggered_this_turn(object, ability), turn, "the ability {1} of {0}, which triggers once each turn, has").
fact(crewed(object, object), turn, "{0} crewed or saddled {1}", kept_for(crewed_source)).
fact(last_turn(object, term, one_of(true, false)), turn, "for {0}, it is {2} that {1} happened last turn").
fact(spells_last_turn(player, number), turn, "{0} cast {1} spells last turn", key(player, spells_last_turn)).
fact(rolled(player, up_to(100)), turn, "{0} has rolled a {1} this turn", kept_for(has_rolled), key(this_turn, rolled),
     several).
fact(tapped_a_land(player), turn, "{0} has tapped a land for mana this turn", kept_for(tapped_land_for_mana),
     key(this_turn, tapped_land)).

% What a board says of its turn so far.
quantity(earlier(event), turn, "the event {0} happened N times before the first action").
fact(stated_draws(player, number), turn, "{0} had drawn {1} cards", key(this_turn, drawn)).
fact(stated_gain(player, amount), turn, "{0} had gained {1} life", key(this_turn, life_gained)).
fact(stated_loss(player, amount), turn, "{0} had lost {1} life", key(this_turn, life_lost)).
fact(stated_damage(player, amount), turn, "{0} had been dealt {1} damage", key(this_turn, damage_taken)).
fact(stated_attack(player), turn, "{0} had attacked", key(this_turn, attacked)).

% What a board states, until set_table has turned it into other facts.
fact(stated_cast(object), moment, "{0} was cast this turn", own_key(this_turn, cast), set_up).
fact(stated_death(object, term), moment, "{0} died this turn, and became {1}", own_key(this_turn, died), set_up).
fact(stated_copy(object, card, number), moment, "{0} is a copy of face {2} of {1}", own_key(battlefield, copy_of), set_up).
fact(stated_face_down(object), moment, "{0} is face down", key(battlefield, face_down), set_up).
fact(stated_phasing(object), moment, "{0} is phased out", key(battlefield, phased_out), set_up).
fact(stated_level(object, up_to(9)), moment, "the Class {0} has level {1}", key(battlefield, level), set_up).
fact(stated_designation(object, one_of(monstrous, renowned, saddled)), moment, "{0} is {1}",
     key(battlefield, designations), several, set_up).
fact(stated_use(object, up_to(99)), moment, "ability number {1} of {0} was activated this turn",
     key(battlefield, activated), several, set_up).
fact(stated_trigger(object), moment, "what triggers once each turn on {0} has", key(battlefield, triggered), set_up).
fact(stated_exile(object, object), moment, "{0} was exiled with {1}", key(exile, exiled_with), set_up).
fact(stated_origin(object, one_of(battlefield, hand, graveyard)), moment, "{0} was exiled from the zone {1}",
     key(exile, exiled_from), set_up).
fact(recalling, moment, "an effect that the board lists is being made again").

% Events under way.
quantity(happened(event), game, "the event {0} has happened N times since triggers were last looked for").
fact(watched(object, ability, term), moment, "{0} had the ability {2} just before those events").
fact(watched_crowd(object, number), moment, "{0} stood for {1} tokens just before those events").
quantity(gathered(term), moment, "N of {0} are to happen at once with the rest of an instruction").
fact(arriving(object, term, number), moment, "{0}, which was {1}, is entering in batch {2}").
quantity(arriving_counters(object, text), moment, "{0} is to enter with N {1} counters").
fact(presented(object), moment, "the event in which {0} enters has been started").
fact(admitted(object), moment, "nothing has stopped {0} from entering").
fact(on_arrival(object, term, frame, effect), moment, "once {0} has entered, {3} is followed for the effect of {1}").
fact(unordered(object), moment, "{0} has just entered with others, and their timestamps are to be ordered").
quantity(damage_result(term), moment, "damage dealt at once has N of the result {0}").
quantity(damage_met(term), moment, "the prevention effect {0} was applied to N damage").
quantity(damage_prevented(term), moment, "the prevention effect {0} prevented N damage").
quantity(share_used(term), moment, "the effect {0} has used N of what it prevents of simultaneous damage").
quantity(shield_met(timestamp), moment, "the shield made at {0} was applied to N damage").
quantity(shield_used(timestamp), moment, "the shield made at {0} took N damage").

% Events
%
% What can happen. These declarations are never grounded with a question.
%
%   proposal(Form, Meaning)   an event that is about to happen: propose/1 starts it, replacement effects may change it
%                             (CR 614), and it may lead to others. Form names each field
%   record(Form, Meaning)     one that has happened: the quantity happened(Form). Triggered abilities (CR 603.2), this
%                             turn's history (CR 608.2i) and explanations all read this one record
%   implied(Form, Meaning)    one that is only in the history, where a board tells part of what happened
%   trait(Form, Meaning)      what is kept of an object that leaves its zone, in last/2 (CR 608.2h). With the note
%                             `in_scene`, the history also keeps it of each object of an event, as it was then
%
% With the note told(Rule), a trace tells the event as it is and cites that rule. Any other is told by a note or a rule in
% explanations/, or through the events that it leads to. A record's meaning, up to a semicolon, words a trigger's cause.

% Damage, life and counters.
proposal(damage(source, recipient, amount, kind), "{0} deals {2} damage to {1}; {3} is combat or noncombat").
proposal(gain_life(player, amount), "{0} gains {1} life", told("119.3")).
proposal(lose_life(player, amount), "{0} loses {1} life", told("119.3")).
proposal(lose_life_to_damage(player, amount), "{0} loses {1} life as a result of damage", told("120.3a")).
proposal(pay_life(player, amount), "{0} pays {1} life").
proposal(lose_loyalty(planeswalker, amount), "{0} loses {1} loyalty as a result of damage").
proposal(put_counters(player, holder, kind, amount, cause), "{0} puts {3} {2} counters on {1}", told("122.6")).
proposal(put_several(player, holder, counters, cause), "{0} puts counters of several kinds on {1}").
proposal(remove_counters(holder, kind, amount), "{2} {1} counters are removed from {0}").
record(damage(source, recipient, amount, kind), "{0} dealt {2} damage to {1}").
record(prevented(effect, source, recipient, amount), "{3} damage from {1} to {2} was prevented; {0} did it").
record(gain_life(player, amount), "{0} gained {1} life").
record(lose_life(player, amount), "{0} lost {1} life").
record(put_counters(player, holder, kind, amount), "{2} counters were put on {1}; {0} put {3} of them").
record(remove_counters(holder, kind, amount), "{2} {1} counters were removed from {0}", told("122.1")).

% Zone changes.
proposal(move(object, place), "an effect or a rule moves {0} to {1}").
proposal(destroy(permanent, manner), "{0} is destroyed").
proposal(sacrifice(permanent), "{0} is sacrificed").
proposal(discard(card, cause), "{0} is discarded").
proposal(mill(player, amount), "{0} mills {1} cards").
proposal(exile_top(player, amount), "{0} exiles the top {1} cards of their library").
proposal(relocate(object, place, cause), "{0} goes to {1}: what each of those comes to").
proposal(relocate_unknown(player, from, place, amount, cause), "{3} unknown cards of {0} go from {1} to {2}",
         told("400.7")).
proposal(enter(object, player, entry), "{0} is put onto the battlefield under the control of {1}").
proposal(entering(permanent, status, counters), "{0} enters, tapped or untapped, with {2}").
proposal(alter(permanent, entry), "what a replacement effect changes in how {0} enters").
proposal(create(player, token, amount, entry), "{0} creates {2} of {1}").
proposal(create_several(player, tokens, entry), "{0} creates tokens of several kinds").
proposal(enter_tokens(player, token, amount, entry), "{2} of {1} are put onto the battlefield for {0}", told("111.2")).
record(moved(old, new, from, to), "{0} went from {2} to {3}, and became {1}; a token comes from `nowhere`").
record(moved_unknown(player, from, to), "an unknown card of {0} went from {1} to {2}").
record(parted(old, new), "{0} left the battlefield; {1} is one of its lower components").
record(sacrificed(player, permanent), "{0} sacrificed {1}").
record(discarded(player, card), "{0} discarded {1}").
record(milled(player, card), "{0} milled {1}").
record(destroyed_by(player, permanent), "a spell or ability of {0} destroyed {1}").

% Drawing, and libraries.
proposal(draw(player, amount), "{0} is instructed to draw {1} cards").
proposal(draws_left(player, amount), "{0} has {1} of those still to draw").
proposal(single_draw(player), "{0} would draw one of them").
proposal(draw_card(player), "{0} takes the top card of their library").
record(drew(player), "{0} drew a card").
record(drew_extra(player), "{0} drew a card that was not the first of their draw step").
record(scried(player), "{0} scried", told("701.22a")).
record(surveilled(player), "{0} surveilled", told("701.25a")).
record(searched(player), "{0} searched their library", told("701.23a")).
record(shuffled(player), "the library of {0} was shuffled").

% Permanents and mana.
proposal(tap(permanent), "{0} becomes tapped", told("701.26a")).
proposal(untap(permanent), "{0} becomes untapped", told("701.26b")).
proposal(produce(player, source, how, tag, mana), "{1} adds {4} to the pool of {0}", told("106.4")).
proposal(keyword_action(action, doer, amount), "{1} takes a keyword action that can be replaced, such as scry").
record(tap(permanent), "{0} became tapped").
record(untap(permanent), "{0} became untapped").
record(produced(player, source, how, mana), "{1} added {3} for {0}").
record(underwent(permanent, change), "{0} reached {1}; or it transformed, phased or turned face up").
record(lost_control(player, permanent), "{0} lost control of {1}").
record(crewed(creature, vehicle, sort), "{0} was tapped to crew or saddle {1}").
record(was_attached(attachment, host), "{0} became attached to {1}").
record(was_unattached(attachment, host), "{0} became unattached from {1}").
record(exerted(player, permanent), "{0} exerted {1}").
record(exploited(source, creature), "{0} exploited {1}", told("702.110b")).

% Spells and abilities.
record(cast(player, spell), "{0} cast {1}").
record(copied(player, copy), "{0} copied {1}; that is the copy").
proposal(counter(player, spell, place), "a spell or ability of {0} counters {1}, which is to go to {2}").
record(played(player, land), "{0} played {1}").
record(used_permission(player, source), "{0} played a card as {1} allows").
record(activated(player, object, sort), "{0} activated an ability of {1}").
record(targeted(target, player, sort, targeter),
       "{0} became the target of {3}; that is a spell or ability of {1}. What may be a crime is also recorded with that sort").
record(performed(player, action), "{0} took an action: {1}; such as proliferate, or become the monarch").

% Turns, combat and the end of the game.
record(began(step, player), "the step {0} of {1} began; recorded only where something may trigger").
record(daytime_changed(time), "it became {0}; day after night, or night after day").
record(attacked(player, creature, defender), "{0} attacked {2} with {1}").
record(attacked_alone(creature, defender), "{0} attacked {1} alone").
record(went_unblocked(creature, defender), "{0} attacked {1} and was not blocked", told("509.1h")).
record(block(blocker, attacker), "{0} was declared as blocking {1}").
record(joined_block(blocker, attacker), "{0} entered blocking {1}").
record(began_blocking(blocker), "{0} was declared as a blocker").
record(became_blocked(creature, defender), "{0} attacked {1} and became blocked").
proposal(leave_combat(creature), "{0} is removed from combat").
proposal(win_game(player), "{0} wins the game").
proposal(lose_game(player, rule), "{0} loses the game").

% What a board tells in part.
implied(found_damaged(recipient, amount), "{0} was dealt {1} damage").
implied(found_entered(permanent), "{0} entered the battlefield").
implied(found_attack(player), "{0} attacked").

% What is recorded of an object.
trait(zone(zone), "its zone", in_scene).
trait(controller(player), "its controller", in_scene).
trait(name(text), "a name", in_scene).
trait(type(type), "a card type", in_scene).
trait(supertype(supertype), "a supertype", in_scene).
trait(subtype(text), "a subtype", in_scene).
trait(every_creature_type, "it has every creature type", in_scene).
trait(color(color), "a colour", in_scene).
trait(keyword(keyword), "a keyword ability", in_scene).
trait(mana_value(number), "its mana value", in_scene).
trait(ability(id, ability), "an ability").
trait(power(number), "its power").
trait(toughness(number), "its toughness").
trait(base_power(number), "its base power").
trait(base_toughness(number), "its base toughness").
trait(owner(player), "its owner").
trait(token, "it is a token").
trait(commander, "it is a commander").
trait(tapped, "it is tapped").
trait(attached(host), "what it is attached to").
trait(wore(attachment), "what is attached to it").
trait(attacking(defender), "what it is attacking").
trait(defended_by(player), "its defending player").
trait(blocking(attacker), "a creature that it is blocking").
trait(blocked, "it is blocked").
trait(alone, "it is attacking or blocking alone").
trait(exiled_with(source), "an ability of that object exiled it").
trait(chosen(choice), "a choice made for it").
trait(counters(kind, number), "its counters of one kind").
trait(copiable(card, face, exceptions), "its copiable values").
trait(cast_with(detail), "a way in which it was cast").
trait(mutations(number), "how often it has mutated").
trait(label(text), "its id on the board").
trait(announced(frame), "a spell's modes and targets, for a copy of it").
trait(card(card), "a spell's card, likewise").
trait(face_up(face), "a spell's face, likewise").
trait(copy_of(card, face, exceptions), "what a spell copies, likewise").
trait(doubted(line, topic), "an unmodelled line might have changed it").

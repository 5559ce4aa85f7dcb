% Selectors

% A selector says which players or objects are meant. One of `things` may mix the two.
includes(things, players, objects).
includes(players, any_thing).
includes(objects, any_thing).

% What fits players and objects alike. A departed object fits by its last known information (CR 608.2h).
words(any_thing, anything, and(same, same), or(same, same)).
word(any_thing, non(same), "not ({0})").
word(any_thing, attached_to_source, "what this is attached to").
word(any_thing, other, "other than this object").
word(any_thing, present, "still in its zone").
word(any_thing, itself, "itself", reads(itself)).
word(any_thing, keyword(closed(keyword)), "with {0}").
word(any_thing, has_counter(counter_kind), "with a counter ({0})").
word(any_thing, wearing(objects), "with {0} attached").
word(any_thing, such_that(inner(condition, candidate)), "such that {0}").
word(any_thing, such_that_this_turn(inner(past_event, itself)), "of which, this turn, ({0})").

% CR 102: players. The one answering for a permanent is its controller.
words(players, you, opponent, player).
word(players, target(number), "target {0}", reads(target(arg(0)))).
word(players, ref(name), "{0}", reads(arg(0))).
word(players, active_player, "the active player").
word(players, defending_player, "the defending player").
word(players, chosen_player, "the chosen player").
word(players, monarch, "the monarch").
word(players, promised_player, "the player who was promised the gift").
word(players, tapped_land_for_mana, "who tapped a land for mana this turn").
word(players, with_initiative, "the player with the initiative").
word(players, controller_of(objects), "the controller of {0}").
word(players, owner_of(objects), "the owner of {0}").
word(players, answering_for(things), "{0}, or its controller").
word(players, where(player_measure, comparison, amount), "with {0} {1} {2}").

% CR 109: objects that the text points at. To be followed is to count whatever this effect has moved it to as well.
word(objects, self, "this object").
word(objects, target(number), "target {0}", reads(target(arg(0)))).
word(objects, ref(name), "{0}", reads(arg(0))).
word(objects, followed(objects), "{0}").
word(objects, chosen_source, "the chosen source", reads(chosen_source)).
word(objects, exiled_with_source, "exiled by this object").
word(objects, once_exiled_with_source, "that is or was exiled by this object").
word(objects, haunted, "the creature that this haunts").
word(objects, brought_by_source, "put onto the battlefield by this object").

% CR 109.3: objects by their characteristics. What was chosen may come from a linked ability (CR 607.2d).
words(objects, type(card_type), supertype(supertype), subtype(text), color(color)).
words(objects, colorless, monocolored, multicolored, permanent_card).
word(objects, name(text), "named {0}").
word(objects, has_chosen(one_of(color, subtype, type, name)), "of the chosen {0}").
word(objects, shares(one_of(color, name, type, creature_type, land_type), objects), "with a {0} in common with {1}").
word(objects, where(object_measure, comparison, amount), "with {0} {1} {2}").
word(objects, mana_value_is(one_of(odd, even)), "with an {0} mana value").
word(objects, adventurer, "with an Adventure").
word(objects, born_creature, "whose copiable values are a creature's").
word(objects, color_made, "of a colour of the mana produced").
word(objects, any_keyword(one_of(toxic, flashback, freerunning, cycling, kicker, morph, modular, vanishing, suspend, mutate)),
     "with {0:word}").
word(objects, x_in_cost, "with X in its mana cost").
word(objects, with_mana_ability, "with a mana ability").
word(objects, mana_cost_is(mana_cost), "whose mana cost is {0}").
word(objects, identity_has(color), "with {0} in its colour identity").
word(objects, producing(any_types), "that could produce {0}").
words(card_type, artifact, battle, creature, enchantment, instant, kindred, land, planeswalker, sorcery).
words(supertype, basic, legendary, snow, world).
word(color, w, "white").
word(color, u, "blue").
word(color, b, "black").
word(color, r, "red").
word(color, g, "green").

% CR 108.3, 109.4, 400.1: objects by where and whose they are. An entering one is on the battlefield, but never counted.
words(objects, token, commander, spell).
word(objects, in(zone), "in {0}").
word(objects, controlled_by(players), "controlled by {0}").
word(objects, owned_by(players), "owned by {0}").
word(objects, answers_to(players), "controlled, or else owned, by {0}").
word(objects, one_owner, "all of one owner").
word(objects, first_in_library, "on top of its library").
word(objects, face_down_card, "face down in exile").
word(objects, drawn_this_turn, "drawn this turn").
word(objects, being_cycled, "that is being cycled").
word(objects, on_its_way, "entering").
word(objects, about_to_enter, "about to enter").
word(objects, arriving_from(objects), "that enters from being {0}").
words(zone, battlefield, hand, graveyard, exile, library, command, stack).

% CR 110.5, 506: permanents by their status.
words(objects, tapped, attacking, blocking, blocked, unblocked, paired).
word(objects, attacking(things), "attacking {0}").
word(objects, blocking(objects), "blocking {0}").
word(objects, blocked_by(objects), "blocked by {0}").
word(objects, alone_in_combat, "attacking or blocking alone").
word(objects, attached_to(things), "attached to {0}").
word(objects, wearing_own_aura, "enchanted by an Aura of its controller").
word(objects, paired_with(objects), "paired with {0}").
word(objects, crewed_source, "that crewed or saddled this object this turn").
word(objects, designated(designation), "marked as {0}").
words(designation, saddled, renowned, tribute_paid, monstrous, ring_bearer).
word(designation, solved, idle).
word(designation, suspected).
word(designation, harnessed, idle).
word(designation, level(number), "level {0}", idle).
includes(counter_kind, text, one_of(any)).

% CR 405: spells and abilities.
word(objects, stack_ability(one_of(activated, triggered, any)), "that is an ability ({0})").
word(objects, targets(things), "that targets {0}").
word(objects, from_source(objects), "whose source is {0}").
word(objects, single_target, "with a single target").
word(objects, sole_target, "that is all that the resolving spell targets").
word(objects, cast_from(objects), "the spell cast from {0}").
word(objects, cast_by(players), "that {0} cast").
word(objects, was_cast_with(casting_detail), "that was cast ({0})").
words(casting_detail, cast, additional, alternative, kicked, bargained, bestowed, escaped, foretold, surged).
words(casting_detail, spectacle, madness, mayhem, evoked, dashed, blitzed, warped, freerunning, flashback).
words(casting_detail, disturbed, face_down).
words(casting_detail, awakened, emerged).
words(casting_detail, promised, own_alternative, cleaved).
words(casting_detail, sneaked, web_slung, prowled, teamwork).
word(casting_detail, kicked_for(mana_cost), "kicked for {0}").
word(casting_detail, from(zone), "from {0}").

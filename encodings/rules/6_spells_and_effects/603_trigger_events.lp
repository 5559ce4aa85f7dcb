% Trigger words as patterns over events, shared by triggered abilities (CR 603.2) and by this turn's history.
%
% An event is an occurrence(Event, Kind, First, Second) of one or more kinds, each with two parties. A trigger word is
% an event_pattern(Trigger, Kind, FirstSelector, SecondSelector). The word fits the event when the kinds agree and
% each selector matches its party. A kind with one party repeats it. A new trigger word needs one rule of each sort.
pass(both).

#defined recorded/1.        % recorded(Event): it has just happened, or is in this turn's history
#defined trigger_word/1.    % trigger_word(Trigger): somebody asks about it

% trigger_part(Trigger, Part): the trigger itself, and each trigger inside it.
trigger_inside(or(First, Second), (First; Second)) :- trigger_word(or(First, Second)).
trigger_inside(one_or_more(Inner), Inner) :- trigger_word(one_or_more(Inner)).
trigger_inside(once_each_turn(Inner), Inner) :- trigger_word(once_each_turn(Inner)).
trigger_inside(nth_each_turn(Nth, Inner), Inner) :- trigger_word(nth_each_turn(Nth, Inner)).
trigger_inside(while(Condition, Inner), Inner) :- trigger_word(while(Condition, Inner)).
trigger_word(Inner) :- trigger_inside(_, Inner).
trigger_part(Trigger, Trigger) :- trigger_word(Trigger).
trigger_part(Trigger, Part) :- trigger_inside(Trigger, Inner), trigger_part(Inner, Part).

% Zone changes (CR 603.6). Leaving the battlefield or a graveyard is judged on the object as it was (CR 603.10a);
% an arrival, even "from anywhere", on the object that it became (CR 603.6c). CR 700.4 defines "dies".
event_pattern(enters(Selector), moves(anywhere, battlefield), Selector, anything) :- trigger_word(enters(Selector)).
event_pattern(dies(Selector), moves(battlefield, graveyard), Selector, anything) :- trigger_word(dies(Selector)).
event_pattern(leaves(Selector), moves(battlefield, anywhere), Selector, anything) :- trigger_word(leaves(Selector)).
event_pattern(moves(Selector, From, To), moves(From, To), Selector, anything) :-
    trigger_word(moves(Selector, From, To)).

judged_as_it_was(battlefield, To) :- recorded(moved(_, _, battlefield, To)).
judged_as_it_was(graveyard, To) :- recorded(moved(_, _, graveyard, To)), To != battlefield.
occurrence(Event, moves(anywhere, To), New, New) :- recorded(Event), Event = moved(_, New, _, To).
occurrence(Event, moves(From, anywhere), Old, Old) :- recorded(Event), Event = moved(Old, _, From, _), From != nowhere.
occurrence(Event, moves(From, To), Old, Old) :-
    recorded(Event), Event = moved(Old, _, From, To), judged_as_it_was(From, To).
occurrence(Event, moves(From, To), New, New) :-
    recorded(Event), Event = moved(_, New, From, To), not judged_as_it_was(From, To).

% Unknown cards are judged as the pile that they joined; if it matters what they are, the answer is incomplete.
occurrence(Event, (moves(From, To); moves(From, anywhere); moves(anywhere, To)), Pile, Pile) :-
    recorded(Event), Event = moved_unknown(Player, From, To), Pile = unknown_cards(Player, To).

event_pattern(sacrifices(Players, Selector), sacrifices, Selector, Players) :-
    trigger_word(sacrifices(Players, Selector)).
occurrence(Event, sacrifices, Permanent, Player) :- recorded(Event), Event = sacrificed(Player, Permanent).

event_pattern(discards(Players, Selector), discards, Selector, Players) :- trigger_word(discards(Players, Selector)).
occurrence(Event, discards, New, Player) :-
    recorded(Event), Event = discarded(Player, Old), recorded(moved(Old, New, _, _)).
occurrence(Event, discards, Old, Player) :-
    recorded(Event), Event = discarded(Player, Old), not recorded(moved(Old, _, _, _)), Old != unknown.
occurrence(Event, discards, unknown_cards(Player, graveyard), Player) :-
    recorded(Event), Event = discarded(Player, unknown).

event_pattern(creates(Players, Selector), creates, and(Selector, owned_by(Players)), anything) :-
    trigger_word(creates(Players, Selector)).
occurrence(Event, creates, Token, Token) :- recorded(Event), Event = moved(nowhere, Token, nowhere, battlefield).

% Steps (CR 603.2b).
event_pattern(beginning_of(Step, Players), begins(Step), Players, anything) :-
    trigger_word(beginning_of(Step, Players)).
occurrence(Event, begins(Step), Player, Player) :- recorded(Event), Event = began(Step, Player).
occurrence(Event, begins(main), Player, Player) :- recorded(Event), Event = began((main1; main2), Player).

% Casting, activating and playing lands.
event_pattern(casts(Players, Selector), casts, Selector, Players) :- trigger_word(casts(Players, Selector)).
occurrence(Event, casts, Spell, Player) :- recorded(Event), Event = cast(Player, Spell).

event_pattern(plays_land(Players, Selector), plays_land, Selector, Players) :-
    trigger_word(plays_land(Players, Selector)).
occurrence(Event, plays_land, Land, Player) :- recorded(Event), Event = played(Player, Land).

event_pattern(activates(Players, Sort, Selector), activates(Sort), Selector, Players) :-
    trigger_word(activates(Players, Sort, Selector)).
% No event is recorded for a mana ability.
occurrence(Event, activates((Sort; nonmana)), Object, Player) :-
    recorded(Event), Event = activated(Player, Object, Sort).

event_pattern(cycles(Players, Selector), activates(cycling), Selector, Players) :-
    trigger_word(cycles(Players, Selector)).

event_pattern(becomes_target(Selector, Players, Sort), targeted(Sort), Selector, Players) :-
    trigger_word(becomes_target(Selector, Players, Sort)).
occurrence(Event, targeted(Sort), Target, Player) :- recorded(Event), Event = targeted(Target, Player, Sort, _).
occurrence(Event, targeted(any), Target, Player) :- recorded(Event), Event = targeted(Target, Player, Sort, _), Sort != crime.

% Attacks (CR 508.3).
event_pattern(attacks(Selector), attacks, Selector, anything) :- trigger_word(attacks(Selector)).
event_pattern(attacks(Selector, Defenders), attacks, Selector, Defenders) :- trigger_word(attacks(Selector, Defenders)).
occurrence(Event, attacks, Creature, Defender) :- recorded(Event), Event = attacked(_, Creature, Defender).

event_pattern(player_attacks(Players, Defenders), player_attacks, Defenders, Players) :-
    trigger_word(player_attacks(Players, Defenders)).
occurrence(Event, player_attacks, Defender, Player) :- recorded(Event), Event = attacked(Player, _, Defender).

event_pattern(attacks_alone(Selector), attacks_alone, Selector, anything) :- trigger_word(attacks_alone(Selector)).
occurrence(Event, attacks_alone, Creature, Defender) :- recorded(Event), Event = attacked_alone(Creature, Defender).

event_pattern(exerts(Players, Selector), exerts, Selector, Players) :- trigger_word(exerts(Players, Selector)).
occurrence(Event, exerts, Creature, Player) :- recorded(Event), Event = exerted(Player, Creature).

event_pattern(unblocked(Selector), unblocked, Selector, anything) :- trigger_word(unblocked(Selector)).
occurrence(Event, unblocked, Creature, Defender) :- recorded(Event), Event = went_unblocked(Creature, Defender).

% CR 509.3a, 509.3c: "blocks" and "becomes blocked" happen once for a creature.
event_pattern(blocks(Blockers, anything), begins_blocking, Blockers, anything) :- trigger_word(blocks(Blockers, anything)).
occurrence(Event, begins_blocking, Blocker, Blocker) :- recorded(Event), Event = began_blocking(Blocker).
event_pattern(becomes_blocked(Attackers, anything), becomes_blocked, Attackers, anything) :-
    trigger_word(becomes_blocked(Attackers, anything)).
occurrence(Event, becomes_blocked, Attacker, Attacker) :- recorded(Event), Event = became_blocked(Attacker, _).

% CR 509.3b, 509.3d: "blocks a creature" and "becomes blocked by a creature" happen once for each such creature.
event_pattern(blocks(Blockers, Attackers), blocks, Blockers, Attackers) :-
    trigger_word(blocks(Blockers, Attackers)), Attackers != anything.
occurrence(Event, blocks, Blocker, Attacker) :- recorded(Event), Event = block(Blocker, Attacker).
event_pattern(becomes_blocked(Attackers, Blockers), blocked_by, Attackers, Blockers) :-
    trigger_word(becomes_blocked(Attackers, Blockers)), Blockers != anything.
occurrence(Event, blocked_by, Attacker, Blocker) :-
    recorded(Event), Event = (block(Blocker, Attacker); joined_block(Blocker, Attacker)).

% Damage, life, cards and counters.
event_pattern(deals_damage(Sources, Recipients, Sort), deals_damage(Sort), Sources, Recipients) :-
    trigger_word(deals_damage(Sources, Recipients, Sort)).
occurrence(Event, deals_damage((Sort; any)), Source, Recipient) :-
    recorded(Event), Event = damage(Source, Recipient, _, Sort).

event_pattern(is_dealt_damage(Recipients, Sort), is_dealt_damage(Sort), Recipients, anything) :-
    trigger_word(is_dealt_damage(Recipients, Sort)).
occurrence(Event, is_dealt_damage((Sort; any)), Recipient, Source) :-
    recorded(Event), Event = damage(Source, Recipient, _, Sort).

event_pattern(gains_life(Players), gains_life, Players, anything) :- trigger_word(gains_life(Players)).
occurrence(Event, gains_life, Player, Player) :- recorded(Event), Event = gain_life(Player, _).

event_pattern(loses_life(Players), loses_life, Players, anything) :- trigger_word(loses_life(Players)).
occurrence(Event, loses_life, Player, Player) :- recorded(Event), Event = lose_life(Player, _).

event_pattern(draws(Players), draws, Players, anything) :- trigger_word(draws(Players)).
occurrence(Event, draws, Player, Player) :- recorded(Event), Event = drew(Player).

event_pattern(draws_extra(Players), draws_extra, Players, anything) :- trigger_word(draws_extra(Players)).
occurrence(Event, draws_extra, Player, Player) :- recorded(Event), Event = drew_extra(Player).

event_pattern(counters_put(Kind, Selector), counters_put(Kind), Selector, anything) :-
    trigger_word(counters_put(Kind, Selector)).
event_pattern(counter_put(Kind, Selector), counters_put(Kind), Selector, anything) :-
    trigger_word(counter_put(Kind, Selector)).
event_pattern(puts_counters(Players, Kind, Selector), counters_put(Kind), Selector, Players) :-
    trigger_word(puts_counters(Players, Kind, Selector)).
occurrence(Event, counters_put((Kind; any)), Holder, Player) :-
    recorded(Event), Event = put_counters(Player, Holder, Kind, _).

event_pattern(becomes_tapped(Selector), becomes_tapped, Selector, anything) :- trigger_word(becomes_tapped(Selector)).
occurrence(Event, becomes_tapped, Permanent, Permanent) :- recorded(Event), Event = tap(Permanent).

event_pattern(becomes_untapped(Selector), becomes_untapped, Selector, anything) :-
    trigger_word(becomes_untapped(Selector)).
occurrence(Event, becomes_untapped, Permanent, Permanent) :- recorded(Event), Event = untap(Permanent).

% event_amount(Event, Amount): "that much", for the events that have an amount.
event_amount(Event, Amount) :- recorded(Event), Event = damage(_, _, Amount, _).
event_amount(Event, Amount) :- recorded(Event), Event = (gain_life(_, Amount); lose_life(_, Amount)).
event_amount(Event, Amount) :- recorded(Event), Event = put_counters(_, _, _, Amount).

% Properties of objects and states. They are judged whenever a player is about to get priority.

at_rest :- task(priority(_)).

property_stated(one_set_of_characteristics, "Every object has one set of characteristics").
exercised(one_set_of_characteristics) :- at_rest, shaped_by(_, _, _).

single(Object, power, power(Object, N)) :- at_rest, power(Object, N).
single(Object, toughness, toughness(Object, N)) :- at_rest, toughness(Object, N).
single(Object, mana_value, mana_value(Object, N)) :- at_rest, mana_value(Object, N).
single(Object, controller, controller(Object, Player)) :- at_rest, controller(Object, Player).
want_casting_cost(Card) :- seen(probed), zone(Card, hand), mana_cost(Card, _).
single(Card, cost, casting_cost(Card, Cost)) :- seen(probed), casting_cost(Card, Cost).
violated(one_set_of_characteristics, (One; Other)) :-
    single(Object, What, One), single(Object, What, Other), One < Other.

% CR 110.2, 208.1, 202.3: every permanent has a controller, every creature a size, and every object a mana value.
expected(Object, controller, zone(Object, battlefield)) :- at_rest, zone(Object, battlefield).
expected(Object, (power; toughness), type(Object, creature)) :- at_rest, type(Object, creature).
expected(Object, mana_value, zone(Object, Zone)) :- at_rest, zone(Object, Zone), not emblem(Object).
violated(one_set_of_characteristics, Cause) :- expected(Object, What, Cause), not single(Object, What, _).

property_stated(one_zone, "Every object is in exactly one zone, with one owner").
exercised(one_zone) :- happens(relocate(_, _, _)).
violated(one_zone, (zone(Object, One); zone(Object, Other))) :-
    at_rest, zone(Object, One), zone(Object, Other), One < Other.
violated(one_zone, (owner(Object, One); owner(Object, Other))) :-
    at_rest, owner(Object, One), owner(Object, Other), One < Other.
violated(one_zone, card(Object, Card)) :- at_rest, card(Object, Card), not zone(Object, _), not phased_out(Object, _).  % CR 702.26b
violated(one_zone, zone(Object, Zone)) :- at_rest, zone(Object, Zone), not owner(Object, _).
violated(one_zone, zone(Object, Zone)) :- at_rest, zone(Object, Zone), not card(Object, _).

% CR 400.7: what a card was before it moved is gone.
violated(one_zone, zone(Old, Zone)) :- task(notice), happened(moved(Old, _, _, _), _), zone(Old, Zone).

property_stated(cards_are_conserved, "A card that changes zones arrives, as the same card with the same owner").
moving_card(Event, Object, To) :-
    happens(Event), Event = relocate(Object, To, _), To = (hand; graveyard; exile; command), not zone(Object, To).
exercised(cards_are_conserved) :- moving_card(_, _, _).

% CR 400.7, 108.3.
must_perform(cards_are_conserved, Event, (forget(Object); add(zone(new(Object), To)))) :- moving_card(Event, Object, To).
must_perform(cards_are_conserved, Event, add(card(new(Object), Card))) :- moving_card(Event, Object, _), card(Object, Card).
must_perform(cards_are_conserved, Event, add(owner(new(Object), Owner))) :-
    moving_card(Event, Object, _), owner(Object, Owner).

% CR 704.5d, 704.5e, 800.4a: only a token or copy ceases to exist; other objects go only with their owner.
violated(cards_are_conserved, forget(Object)) :- task(check_state), forget(Object), not token(Object).

property_stated(sound_states, "No count is negative, only permanents have a status, and a turn has one player and one step").
exercised(sound_states) :- at_rest.

% CR 107.1b: only a life total goes below zero.
violated(sound_states, counters(Thing, Kind, N)) :- at_rest, counters(Thing, Kind, N), N < 0.
violated(sound_states, pool(Player, Type, Tag, N)) :- at_rest, pool(Player, Type, Tag, N), N < 0.
violated(sound_states, damage(Object, N)) :- at_rest, damage(Object, N), N < 0.
violated(sound_states, unknown(Player, Zone, N)) :- at_rest, unknown(Player, Zone, N), N < 0.
violated(sound_states, stacked(Level, Frame, N)) :- at_rest, stacked(Level, Frame, N), N < 0.

% CR 110.5d: only permanents are tapped, phased in or out (CR 702.26d). CR 506.4: only they attack and block.
violated(sound_states, tapped(Object)) :-
    at_rest, tapped(Object), not zone(Object, battlefield), not phased_out(Object, _).
violated(sound_states, attacking(Object, Whom)) :- at_rest, attacking(Object, Whom), not zone(Object, battlefield).
violated(sound_states, blocking(Object, Whom)) :- at_rest, blocking(Object, Whom), not zone(Object, battlefield).

% CR 400.1, 500.1: zones and steps are those of the game. In particular nothing is half-way onto the battlefield.
real_zone(battlefield; hand; graveyard; exile; library; command; stack; imagined).
real_step(untap; upkeep; draw; main1; begin_combat; declare_attackers; declare_blockers; combat_damage).
real_step(end_combat; main2; end; cleanup).
violated(sound_states, zone(Object, Zone)) :- at_rest, zone(Object, Zone), not real_zone(Zone).
violated(sound_states, step(Step)) :- at_rest, step(Step), not real_step(Step).

% CR 405.1: a spell on the stack is waiting to resolve.
stacked_spell(Spell) :- at_rest, some(stacked(_, Frame)), bound(Frame, kind, spell), bound(Frame, source, Spell).
violated(sound_states, zone(Spell, stack)) :- at_rest, zone(Spell, stack), not stacked_spell(Spell).

% CR 800.4a: a player who has left owns and controls nothing. CR 702.26n: what is phased out is left as it is.
violated(sound_states, owner(Object, Player)) :- at_rest, owner(Object, Player), not player(Player).
violated(sound_states, controller(Object, Player)) :-
    at_rest, controller(Object, Player), not player(Player), not phased_out(Object, _).

violated(sound_states, (step(One); step(Other))) :- at_rest, step(One), step(Other), One < Other.
violated(sound_states, (active(One); active(Other))) :- at_rest, active(One), active(Other), One < Other.
violated(sound_states, at_rest) :- at_rest, not step(_).
violated(sound_states, at_rest) :- at_rest, not active(_).

property_stated(comes_to_rest, "State-based actions come to rest before a player gets priority").
exercised(comes_to_rest) :- task(check_state), state_based(_, _).

% CR 704.3: the check is repeated until it finds nothing.
state_checked :- at_rest.
violated(comes_to_rest, state_based(Action, Rule)) :- at_rest, state_based(Action, Rule).

% Python gives seen(looping(Task)) for each kind of task in an endless loop.
witnessed(due(Action, Rule)) :- task(check_state), state_based(Action, Rule).
violated(comes_to_rest, state_based(Action, Rule)) :-
    seen(looping(check_state)), not seen(looping(priority)), seen(due(Action, Rule)).

% CR 704.5d, 704.5f, 704.5i, 704.5q, read off the state and not from the rules that perform them.
violated(comes_to_rest, token(Token)) :- at_rest, token(Token), zone(Token, (graveyard; exile; hand; library)).
violated(comes_to_rest, toughness(Creature, N)) :-
    at_rest, permanent(Creature), type(Creature, creature), toughness(Creature, N), N <= 0.
violated(comes_to_rest, type(Walker, planeswalker)) :-
    at_rest, permanent(Walker), type(Walker, planeswalker), not counters(Walker, "loyalty", _).
violated(comes_to_rest, counters(Permanent, "-1/-1", N)) :-
    at_rest, permanent(Permanent), counters(Permanent, "-1/-1", N), counters(Permanent, "+1/+1", _),
    not action_banned(cancel_counters(Permanent)).

% Properties of objects and states.

stated(one_set_of_characteristics, "Every object has one set of characteristics").
exercised(one_set_of_characteristics) :- shaped_by(_, _, _).

single(Object, power, power(Object, N)) :- power(Object, N).
single(Object, toughness, toughness(Object, N)) :- toughness(Object, N).
single(Object, mana_value, mana_value(Object, N)) :- mana_value(Object, N).
single(Object, controller, controller(Object, Player)) :- controller(Object, Player).
violated(one_set_of_characteristics, (One; Other)) :- single(Object, What, One), single(Object, What, Other), One < Other.

% CR 110.2, 208.1, 202.3: every permanent has a controller, every creature a size, and every object a mana value.
expected(Object, controller, zone(Object, battlefield)) :- zone(Object, battlefield).
expected(Object, (power; toughness), type(Object, creature)) :- type(Object, creature).
expected(Object, mana_value, zone(Object, Zone)) :- zone(Object, Zone).
violated(one_set_of_characteristics, Cause) :- expected(Object, What, Cause), not single(Object, What, _).

stated(one_zone, "Every object is in exactly one zone, with one owner").
exercised(one_zone) :- happened(moved(_, _, _, _), _).
violated(one_zone, (zone(Object, One); zone(Object, Other))) :- zone(Object, One), zone(Object, Other), One < Other.
violated(one_zone, (owner(Object, One); owner(Object, Other))) :- owner(Object, One), owner(Object, Other), One < Other.
violated(one_zone, card(Object, Card)) :- card(Object, Card), not zone(Object, _).
violated(one_zone, zone(Object, Zone)) :- zone(Object, Zone), not owner(Object, _).
violated(one_zone, zone(Object, Zone)) :- zone(Object, Zone), not card(Object, _).

% CR 400.7: what a card was before it moved is gone.
violated(one_zone, zone(Old, Zone)) :- happened(moved(Old, _, _, _), _), zone(Old, Zone).

% Caught as it is about to be written, the rule that does it can be named.
violated(one_zone, (add(zone(Object, New)); zone(Object, Old))) :-
    add(zone(Object, New)), zone(Object, Old), Old != New, not del(zone(Object, Old)), not forget(Object).

stated(sound_states, "No count is negative, only permanents have a status, and a turn has one player and one step").
exercised(sound_states) :- task(priority(_)).

% CR 107.1b: only a life total goes below zero.
violated(sound_states, counters(Thing, Kind, N)) :- counters(Thing, Kind, N), N < 0.
violated(sound_states, pool(Player, Type, Tag, N)) :- pool(Player, Type, Tag, N), N < 0.
violated(sound_states, damage(Object, N)) :- damage(Object, N), N < 0.
violated(sound_states, unknown(Player, Zone, N)) :- unknown(Player, Zone, N), N < 0.
violated(sound_states, stacked(Level, Frame, N)) :- stacked(Level, Frame, N), N < 0.

% CR 110.5d: only permanents are tapped. CR 506.4: only they attack.
violated(sound_states, tapped(Object)) :- task(priority(_)), tapped(Object), not zone(Object, battlefield).
violated(sound_states, attacking(Object, Whom)) :- task(priority(_)), attacking(Object, Whom), not zone(Object, battlefield).

% CR 614.12: nothing is half-way onto the battlefield when a player gets priority.
violated(sound_states, zone(Object, entering)) :- task(priority(_)), zone(Object, entering).

% CR 800.4a: a player who has left owns and controls nothing.
violated(sound_states, owner(Object, Player)) :- task(priority(_)), owner(Object, Player), not player(Player).
violated(sound_states, controller(Object, Player)) :- task(priority(_)), controller(Object, Player), not player(Player).

violated(sound_states, (step(One); step(Other))) :- task(priority(_)), step(One), step(Other), One < Other.
violated(sound_states, (active(One); active(Other))) :- task(priority(_)), active(One), active(Other), One < Other.
violated(sound_states, task(priority(Count))) :- task(priority(Count)), not step(_).
violated(sound_states, task(priority(Count))) :- task(priority(Count)), not active(_).

stated(comes_to_rest, "State-based actions come to rest before a player gets priority").
exercised(comes_to_rest) :- task(check_state), state_based(_, _).

% CR 704.3: the check is repeated until it finds nothing.
state_checked :- task(priority(_)).
violated(comes_to_rest, state_based(Action, Rule)) :- task(priority(_)), state_based(Action, Rule).

% Python gives seen(looping(Task)) for each kind of task in an endless loop, and seen(due(..)) comes back from here.
witnessed(due(Action, Rule)) :- task(check_state), state_based(Action, Rule).
violated(comes_to_rest, state_based(Action, Rule)) :-
    seen(looping(check_state)), not seen(looping(priority)), seen(due(Action, Rule)).

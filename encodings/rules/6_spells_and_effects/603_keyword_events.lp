% Trigger words for keyword actions and designations. 603_trigger_events.lp explains the predicates.
pass(both).

#defined recorded/1.
#defined trigger_word/1.
#defined counters/3.

% undergoes(Objects, Change): it transforms, becomes monstrous, or reaches a level.
event_pattern(undergoes(Objects, Change), undergoes(Change), Objects, anything) :- trigger_word(undergoes(Objects, Change)).
occurrence(Event, undergoes(Change), Object, Object) :- recorded(Event), Event = underwent(Object, Change).

% performs_action(Players, Action): a player scries, proliferates, wins a coin flip, and so on.
event_pattern(performs_action(Players, Action), performs(Action), Players, anything) :-
    trigger_word(performs_action(Players, Action)).
occurrence(Event, performs(Action), Player, Player) :- recorded(Event), Event = performed(Player, Action).
occurrence(Event, performs(scry), Player, Player) :- recorded(Event), Event = scried(Player).
occurrence(Event, performs(surveil), Player, Player) :- recorded(Event), Event = surveilled(Player).
occurrence(Event, performs(search), Player, Player) :- recorded(Event), Event = searched(Player).

% CR 707.10: copying a spell is not casting it.
event_pattern(copies_spell(Players, Spells), copies_spell, Spells, Players) :- trigger_word(copies_spell(Players, Spells)).
occurrence(Event, copies_spell, Copy, Player) :- recorded(Event), Event = copied(Player, Copy).

% CR 714.2b: a chapter ability triggers as the lore counters go from below its number to at least that.
event_pattern(chapter(Number), reaches_chapter(Number), self, anything) :- trigger_word(chapter(Number)).
occurrence(Event, reaches_chapter(Number), Saga, Saga) :-
    mentioned(chapter), Number = 1..9, recorded(Event), Event = put_counters(_, Saga, "lore", Added),
    counters(Saga, "lore", Now), Now >= Number, Now - Added < Number.

% CR 702.122b, 702.171c: a creature crews or saddles as it is tapped for that cost. `it` is the Vehicle or Mount.
event_pattern(crews(Creatures, Sort, Vehicles), crews(Sort), Vehicles, Creatures) :-
    trigger_word(crews(Creatures, Sort, Vehicles)).
occurrence(Event, crews((Sort; any)), Vehicle, Creature) :- recorded(Event), Event = crewed(Creature, Vehicle, Sort).

% Triggers that turn on how much or how often, and abilities that are kept from triggering (CR 603.2).

#defined task/1.
#defined mentioned/1.
#defined trigger_word/1.
#defined happened/2.
#defined plainly_heard/3.
#defined controller/2.
#defined candidate_firing/4.
#defined possible_firing/1.
#defined firing_count/2.
#defined resolutions/3.
#defined copies/2.
#defined standing/3.
#defined in_force/3.
#defined ability/3.
#defined matches/3.
#defined leaves_game/1.
#defined watch_part/2.

% loses_exactly(Players, N): that is all the life that the player loses in the event.
event_pattern(loses_exactly(Players, N), loses_exactly(N), Players, anything) :- trigger_word(loses_exactly(Players, N)).
occurrence(lose_life(Player, N), loses_exactly(N), Player, Player) :-
    trigger_word(loses_exactly(_, N)), happened(lose_life(Player, N), 1),
    N = Other : happened(lose_life(Player, Other), _).

% CR 603.2c: side_deals_damage(Sources, Recipients, Sort) happens once for each player who controls such sources.
event_pattern(side_deals_damage(Sources, Recipients, Sort), deals_damage(Sort), Sources, Recipients) :-
    trigger_word(side_deals_damage(Sources, Recipients, Sort)).
shared_occasion(Trigger, Part, Event, by(Player)) :-
    plainly_heard(Trigger, Part, Event), Part = side_deals_damage(_, _, _), Event = damage(Source, _, _, _),
    controller(Source, Player).

% casts_or_activates(Players, Spells, Sort): either event. The name `activation` is bound only by the second.
trigger_inside(Trigger, (casts(Players, Spells); activates(Players, Sort, anything))) :-
    trigger_word(Trigger), Trigger = casts_or_activates(Players, Spells, Sort).

% twice_each_turn(Trigger): each ability of each object is counted on its own.
trigger_inside(twice_each_turn(Inner), Inner) :- trigger_word(twice_each_turn(Inner)).
rationed_firing(Firing, Object, Id) :- candidate_firing(Firing, of(Object), Id, twice_each_turn(_)).
withheld(Firing) :- rationed_firing(Firing, Object, Id), resolutions(Object, triggering(Id), Times), Times >= 2.
adjust(resolutions(Object, triggering(Id)), Count, Firing) :-
    rationed_firing(Firing, Object, Id), possible_firing(Firing), firing_count(Firing, Count).

% Which of too many at once are the ones that trigger, and whether one that has a condition does, is not worked out.
gap(limit_on_triggering(Object)) :-
    rationed_firing(_, Object, Id),
    #sum { Count, Firing : rationed_firing(Firing, Object, Id), possible_firing(Firing), firing_count(Firing, Count);
           Times, earlier : resolutions(Object, triggering(Id), Times) } > 2.
gap(limit_on_triggering(Object)) :-
    rationed_firing(Firing, Object, _), Firing = firing(_, _, triggered(_, Condition, _), _), Condition != always.

% CR 101.2, 702.21a: rule(no_ward(Permanents)) keeps their ward abilities from triggering.
warding(Firing, Object, Context, Permanents) :-
    standing(Context, _, rule(no_ward(Permanents))), candidate_firing(Firing, of(Object), Id, _),
    ability(Object, Id, keyword(ward(_))).
want_match(Context, Permanents, Object) :- warding(_, Object, Context, Permanents).
withheld(Firing) :-
    warding(Firing, Object, Context, Permanents), in_force(Context, _, rule(no_ward(Permanents))),
    matches(Context, Permanents, Object).

% CR 603.9: a player who leaves a game that goes on has lost it, however that came about.
adjust(happened(performed(Player, defeat)), 1, left_game) :- mentioned(defeat), leaves_game(Player).

% CR 603.10f: such a trigger looks back in time, and so may come from a source that goes as the player loses.
watches_departures(Trigger) :- watch_part(Trigger, performs_action(_, defeat)).
in_time(Part, before) :- trigger_word(Part), Part = performs_action(_, defeat).

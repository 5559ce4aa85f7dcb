% The sketch's one action, the events that it brings, and the cards that forbid those.
% Where a board has no action for an event, effect(Event) stands for a spell that does just that.

aim_does(Action) :- aim_pick(action, do, Action).
aim_option(action, do, Action) :- aim_action(Action), not aim_free.
aim_usual(action, by, Player) :- aim_value(game, active, Player).
aim_option(action, by, Player) :- aim_seat(Player).

% aim_action(Action, Need): the action, and one thing that must be so for it.
aim_action(Action) :- aim_action(Action, _).
:- aim_does(Action), aim_action(Action, Need), not aim_so(Need).
aim_so(there(Thing)) :- aim_there(Thing).
aim_so(in(Zone, Object)) :- aim_value(Object, zone, Zone).
aim_so(outside(Zone, Object)) :- aim_option(Object, zone, Zone), aim_value(Object, zone, Other), Other != Zone.
aim_so(present(Thing)) :- aim_in_play(Thing).
aim_so(present(Player)) :- aim_seat(Player), aim_there(Player).
aim_so(source(Object)) :- aim_controlled(Object).
aim_so(has(Object, Trait)) :- aim_trait(Object, Trait), Trait = type(_).
aim_so(spell(Object)) :- aim_value(Object, zone, hand), not aim_trait(Object, type(land)).
aim_so(permanent_card(Object)) :- aim_base(Object, type(artifact; creature; enchantment; land; planeswalker)).
aim_so(usable(Object)) :- aim_base(Object, ability(_, activated(_, _, _))), aim_in_play(Object).
aim_so(mana_source(Object)) :- aim_base(Object, ability(_, Ability)), aim_makes_mana(Ability), aim_in_play(Object).
aim_so(to_hit(Thing)) :- aim_trait(Thing, type(creature; planeswalker; battle)), aim_in_play(Thing).
aim_so(to_hit(Player)) :- aim_seat(Player), aim_there(Player).
aim_so(attacker(Object)) :-
    aim_trait(Object, type(creature)), aim_in_play(Object), aim_value(Object, holder, p(1)), aim_value(game, active, p(1)).
aim_so(actor(Player)) :- aim_value(action, by, Player).
aim_so(counted(Thing, Kind, N)) :- aim_value(Thing, counters(Kind), Held), aim_amount(N), N <= Held.

aim_action((destroy(Object); sacrifice(Object); untap(Object)), present(Object)) :- aim_near(Object).
aim_action(effect(tap(Object); destroy(Object, no_regeneration)), present(Object)) :- aim_near(Object).
aim_action((discard(Object); play(Object); enter(Object)), in(hand, Object)) :- aim_near(Object).
aim_action(play(Object), has(Object, type(land)); enter(Object), permanent_card(Object)) :- aim_near(Object).
aim_action(cast(Object), spell(Object); activate(Object), usable(Object)) :- aim_near(Object).
aim_action(tap(Object), mana_source(Object); attack(Object), attacker(Object)) :- aim_near(Object).
aim_action(move(Object, Zone), outside(Zone, Object)) :- aim_near(Object), Zone = (hand; graveyard; exile; library).
aim_action(fight(One, Other), (present(One); present(Other); has((One; Other), type(creature)))) :-
    aim_near(One), aim_near(Other), One < Other.
aim_action(damage(Source, Thing, N, (combat; noncombat)), (source(Source); to_hit(Thing))) :-
    aim_near(Source), aim_thing(Thing), aim_amount(N).
aim_action((gain(Player, N); lose(Player, N); draw(Player, N); mill(Player, N)), there(Player)) :-
    aim_seat(Player), aim_amount(N).
aim_action(counters(Thing, Kind, N), present(Thing)) :- aim_thing(Thing), aim_kind(Kind), aim_amount(N).
aim_action(effect(remove_counters(Object, Kind, N)), (present(Object); counted(Object, Kind, N))) :-
    aim_near(Object), aim_kind(Kind), aim_amount(N).
aim_action(effect(remove_counters(Player, "energy", N)), (actor(Player); counted(Player, "energy", N))) :-
    aim_seat(Player), aim_kind("energy"), aim_amount(N).
aim_action(together(Kind, One, Other), in(Zone, (One; Other))) :-
    aim_near(One), aim_near(Other), One < Other, (Kind, Zone) = ((destroy; sacrifice; untap), battlefield; discard, hand).
aim_action((concede(Player); create(Player)), there(Player)) :- aim_seat(Player).
aim_action((advance; resolve; pass_the_turn), there(game)).

aim_unusual(Action) :-
    aim_action(Action), Action = (effect(_); together(_, _, _); damage(_, _, _, combat); damage(Same, Same, _, _)).

% An action on two objects does to each what it would do to one.
aim_does(destroy(One; Other)) :- aim_does(together(destroy, One, Other)).
aim_does(sacrifice(One; Other)) :- aim_does(together(sacrifice, One, Other)).
aim_does(untap(One; Other)) :- aim_does(together(untap, One, Other)).
aim_does(discard(One; Other)) :- aim_does(together(discard, One, Other)).

aim_begins(destroy) :- aim_does(destroy(_)).      aim_begins(sacrifice) :- aim_does(sacrifice(_)).
aim_begins(untap) :- aim_does(untap(_)).          aim_begins(discard) :- aim_does(discard(_)).
aim_begins(play) :- aim_does(play(_)).            aim_begins(enter) :- aim_does(enter(_)).
aim_begins(cast) :- aim_does(cast(_)).            aim_begins(activate) :- aim_does(activate(_)).
aim_begins(tap) :- aim_does(tap(_)).              aim_begins(attack) :- aim_does(attack(_)).
aim_begins(move) :- aim_does(move(_, _)).         aim_begins(fight) :- aim_does(fight(_, _)).
aim_begins(gain) :- aim_does(gain(_, _)).         aim_begins(lose) :- aim_does(lose(_, _)).
aim_begins(draw) :- aim_does(draw(_, _)).         aim_begins(mill) :- aim_does(mill(_, _)).
aim_begins(concede) :- aim_does(concede(_)).      aim_begins(create) :- aim_does(create(_)).
aim_begins(damage) :- aim_does(damage(_, _, _, _)).
aim_begins(counters) :- aim_does(counters(_, _, _)).
aim_begins(Kind) :- aim_does(Kind), Kind = (advance; resolve).
task(act(Kind)) :- aim_begins(Kind).

aim_event(Event) :- aim_does(effect(Event)).
aim_event(Event) :- aim_does(Event), Event = (sacrifice(_); untap(_); damage(_, _, _, _); draw(_, _); mill(_, _)).
aim_event(destroy(Object, normal)) :- aim_does(destroy(Object)).
aim_event(discard(Card, effect)) :- aim_does(discard(Card)).
aim_event(gain_life(Player, N)) :- aim_does(gain(Player, N)).
aim_event(lose_life(Player, N)) :- aim_does(lose(Player, N)).
aim_event(put_counters(Player, Thing, Kind, N, effect)) :- aim_does(counters(Thing, Kind, N)), aim_value(action, by, Player).
aim_event(relocate(Object, Zone, effect)) :- aim_does(move(Object, Zone)), Zone != library.
aim_event(relocate(Object, library_top, effect)) :- aim_does(move(Object, library)).
aim_event(relocate(Card, command, effect)) :- aim_does(move(Card, hand)), aim_pick(Card, commander, true).  % CR 903.9b
aim_event(relocate(Object, graveyard, destroy)) :- aim_does(destroy(Object)).
aim_event(relocate(Object, graveyard, sacrifice)) :- aim_does(sacrifice(Object)).
aim_event(relocate(Card, graveyard, discard(effect))) :- aim_does(discard(Card)).
aim_event(relocate(Spell, graveyard, effect)) :- aim_resolves(Spell).
aim_resolves(Spell) :- aim_does(resolve), aim_value(Spell, zone, stack), aim_base(Spell, type(instant; sorcery)).
aim_event(destroy(Object, state_based)) :- aim_lethal(Object), not aim_does(_), not aim_free.
aim_event(relocate(Object, graveyard, state_based)) :- aim_doomed(Object), not aim_does(_), not aim_free.
aim_event(relocate(Object, graveyard, state_based)) :- aim_lethal(Object), not aim_does(_), not aim_free.
considered(Event) :- aim_event(Event).
happens(Event) :- aim_event(Event), not aim_banned(Event), not aim_free.

% CR 702.12b, 111.8, 614.17, 101.2: all that the shipped rules and cards forbid of these events.
forbidden(Event, "101.2") :- aim_banned(Event).
forbidden(destroy(Object, Manner), "702.12b") :- aim_event(destroy(Object, Manner)), keyword(Object, indestructible).
aim_banned(Event) :- aim_event(Event), Event = (relocate(Token, _, _); discard(Token, _); destroy(Token, _); sacrifice(Token)), aim_stray(Token).
aim_ban(Source, Pattern) :- aim_static(Source, rule(cant(Pattern))).
aim_ban(Source, (First; Second)) :- aim_ban(Source, or(First, Second)).
aim_ban(Source, sacrifices(Players, Causers)) :- aim_static(Source, rule(cant_be_made_to_sacrifice(Players, Causers))).
aim_ban(Source, discards(Players, Causers)) :- aim_static(Source, rule(cant_be_made_to_discard(Players, Causers))).

% aim_stops(Source, Event, Selector, Thing): the event is forbidden if the thing fits.
aim_stops(Source, Event, Players, Player) :- aim_ban(Source, gains_life(Players)), aim_event(Event), Event = gain_life(Player, _).
aim_stops(Source, Event, Players, Player) :- aim_ban(Source, loses_life(Players)), aim_event(Event), Event = lose_life(Player, _).
aim_stops(Source, Event, Players, Player) :- aim_ban(Source, draws_cards(Players)), aim_event(Event), Event = draw(Player, _).
aim_stops(Source, Event, Which, Object) :- aim_ban(Source, is_sacrificed(Which)), aim_event(Event), Event = sacrifice(Object).
aim_stops(Source, Event, Holders, Thing) :-
    aim_ban(Source, puts_counters(_, Holders, Kinds, _)), aim_event(Event), Event = put_counters(_, Thing, Kind, _, _),
    Kinds = (any; Kind).
aim_stops(Source, Event, Causers, Player) :-
    aim_ban(Source, sacrifices(_, Causers)), aim_event(Event), Event = sacrifice(Object), aim_pick(action, by, Player),
    aim_value(Object, holder, Holder), aim_value(Source, holder, Holder).
aim_stops(Source, Event, Causers, Player) :-
    aim_ban(Source, discards(_, Causers)), aim_event(Event), Event = discard(Object, _), aim_pick(action, by, Player),
    aim_value(Object, holder, Holder), aim_value(Source, holder, Holder).
aim_selector(Source, Selector) :- aim_stops(Source, _, Selector, _).
aim_banned(Event) :- aim_stops(Source, Event, Selector, Thing), aim_fits(Source, Selector, Thing).

% CR 613.1: the characteristics that result, which is all that the rest of the rules see of the layers.
pass(first).
#defined base_controller/2.     % base_controller(Object, Player)
#defined zone/2.                % zone(Object, Zone)
#defined stands_for/3.          % stands_for(Keyword, Number, Ability): from keywords/
#defined mentioned/1.

% A trait stays unless an effect that applies later takes it away.
turn_taken(Effect, Layer, (Layer, Count)) :- takes_turn(Effect, Layer, Applied), progress(Layer, Applied, Count).
trait_gained(Object, Trait, ("0", 0)) :- base_trait(Object, Trait).
trait_gained(Thing, Trait, Turn) :-
    applied_to(Effect, Layer, Thing), adds_trait(Effect, Layer, Trait), turn_taken(Effect, Layer, Turn).
trait_lost(Thing, Trait, Turn) :-
    applied_to(Effect, Layer, Thing), turn_taken(Effect, Layer, Later), trait_gained(Thing, Trait, Turn), Turn < Later,
    changes(Effect, Layer, Trait, false).
final_trait(Thing, Trait) :- trait_gained(Thing, Trait, Turn), not trait_lost(Thing, Trait, Turn).

name(Object, Name) :- final_trait(Object, name(Name)).
type(Object, Type) :- final_trait(Object, type(Type)).
supertype(Object, Type) :- final_trait(Object, supertype(Type)).
color(Object, Color) :- final_trait(Object, color(Color)).
keyword(Thing, Keyword) :- final_trait(Thing, keyword(Keyword)).

% CR 205.3d: an object cannot gain a subtype that belongs to none of its types.
subtype(Object, Subtype) :- final_trait(Object, subtype(Subtype)), base_trait(Object, subtype(Subtype)).
subtype(Object, Subtype) :-
    final_trait(Object, subtype(Subtype)), trait_class(subtype(Subtype), subtypes(Type)), type(Object, Type).
subtype(Object, Subtype) :-
    final_trait(Object, subtype(Subtype)), trait_class(subtype(Subtype), subtypes(creature)), type(Object, kindred).
every_creature_type(Object) :- final_trait(Object, every_creature_type), type(Object, (creature; kindred)).

ability(Object, Id, Ability) :- final_trait(Object, ability(Id, Ability)), zone(Object, _).

% CR 702.1: a keyword brings the abilities that it stands for. The first of them shares the keyword's place.
keyword_in_use(Keyword) :- base_ability(_, _, keyword(Keyword)).
keyword_in_use(Keyword) :- grants(_, _, _, keyword(Keyword)).
keyword_about(Keyword) :- mentioned(any_keyword), keyword_in_use(Keyword).
#show keyword_about/1.
keyword_ability(Object, Id, Number, Ability) :-
    final_trait(Object, ability(Id, keyword(Keyword))), zone(Object, _), stands_for(Keyword, Number, Ability).
ability(Object, Id, Ability) :- keyword_ability(Object, Id, 1, Ability).
ability(Object, part(Id, Number), Ability) :- keyword_ability(Object, Id, Number, Ability), Number > 1.

% CR 305.6: a basic land type gives a mana ability, from layer 4 on; so an effect in layer 6 can remove it.
abilities_removed(Object) :- applied_to(Effect, "6", Object), clears(Effect, "6", abilities).
ability(Object, land(Rank), Ability) :-
    type(Object, land), subtype(Object, Subtype), intrinsic_ability(Subtype, Rank, Ability),
    not abilities_removed(Object).

% Control, power and toughness are read through the layers only for objects that some effect changes.
ask_property(view("end", none), Object, controller) :-
    applied_to(Effect, Layer, Object), writes(Effect, Layer, controller).
ask_property(view("end", none), Object, stats) :- applied_to(Effect, Layer, Object), writes(Effect, Layer, stats).
changed_value(Object, Property, Value) :- property(view("end", none), Object, Property, Value).

controller(Object, Player) :- changed_value(Object, controller, Player), base_controller(Object, _).
controller(Object, Player) :- base_controller(Object, Player), not changed_value(Object, controller, _).

% CR 208.3: a permanent has power and toughness only while it is a creature.
has_stats(Object) :- type(Object, creature).
has_stats(Object) :- base_stats(Object, _, _), not zone(Object, battlefield), not zone(Object, entering).
final_stats(Object, Power, Toughness) :- has_stats(Object), changed_value(Object, stats, (Power, Toughness)).
ask_counted(Object, Stats) :- starting_stats(Object, Stats), counter_rank(Object, 1, _).
final_stats(Object, Power, Toughness) :-
    has_stats(Object), starting_stats(Object, Before), with_counters(Object, Before, (Power, Toughness)),
    not changed_value(Object, stats, _).
final_stats(Object, Power, Toughness) :-
    has_stats(Object), starting_stats(Object, (Power, Toughness)), not counter_rank(Object, 1, _),
    not changed_value(Object, stats, _).
power(Object, Power) :- final_stats(Object, Power, _).
toughness(Object, Toughness) :- final_stats(Object, _, Toughness).

% CR 208.4b: base power is read before counters, which come just before the effects that modify or switch power.
reading_layer("7bz") :- mentioned(base_power).
ask_property(view("7bz", none), Object, stats) :- mentioned(base_power), zone(Object, _).
base_power(Object, Power) :-
    mentioned(base_power), has_stats(Object), property(view("7bz", none), Object, stats, (Power, _)).
base_toughness(Object, Toughness) :-
    mentioned(base_toughness), has_stats(Object), property(view("7bz", none), Object, stats, (_, Toughness)).
mentioned(base_power) :- mentioned(base_toughness).

% A timestamp can matter to an effect that does more than add to power and toughness (CR 613.7), to a world
% permanent (CR 704.5k) and to a Role (CR 704.5y).
timed(Object) :-
    in_layer(Effect, Layer), Layer != "1", Layer != "7a", Layer != "7c", layer_effect(Effect, of(Object), _, _, _).
timed(Object) :- supertype(Object, world).
timed(Object) :- subtype(Object, "Role").

% shaped_by(Thing, Source, Layer): for explanations, the object whose effect changed the thing.
shaped_by(Thing, Source, Layer) :- applied_to(static(Source, _), Layer, Thing).
shaped_by(Thing, Source, Layer) :- applied_to(resolved(_, Frame, _), Layer, Thing), bound(Frame, source, Source).

#show name/2.  #show type/2.  #show supertype/2.  #show subtype/2.  #show every_creature_type/1.  #show color/2.
#show power/2.  #show toughness/2.  #show mana_value/2.  #show mana_cost/2.  #show starts_with/3.  #show base_power/2.
#show base_toughness/2.
#show controller/2.  #show keyword/2.  #show ability/3.  #show timed/1.  #show shaped_by/3.  #show gap/1.


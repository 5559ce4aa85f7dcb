% The characteristics that the layers arrive at, as the evaluator's view `final` and as an object's traits.
#defined name/2.  #defined type/2.  #defined supertype/2.  #defined subtype/2.  #defined every_creature_type/1.
#defined color/2.  #defined keyword/2.  #defined ability/3.  #defined controller/2.
#defined power/2.  #defined toughness/2.  #defined mana_value/2.  #defined mana_cost/2.
#defined base_power/2.  #defined base_toughness/2.  #defined last/2.

settled_trait(Object, name(Name)) :- name(Object, Name).
settled_trait(Object, type(Type)) :- type(Object, Type).
settled_trait(Object, supertype(Type)) :- supertype(Object, Type).
settled_trait(Object, subtype(Type)) :- subtype(Object, Type).
settled_trait(Object, every_creature_type) :- every_creature_type(Object).
settled_trait(Object, color(Color)) :- color(Object, Color).
settled_trait(Thing, keyword(Keyword)) :- keyword(Thing, Keyword).
% CR 702.11e: "hexproof from" is a hexproof ability too.
settled_trait(Thing, keyword(hexproof)) :- keyword(Thing, hexproof_from(_)).
read_settled(final, Thing, Trait) :- ask_trait(final, Thing, Trait), extant(Thing).

in_final_view(Thing) :- extant(Thing).
in_final_view(Object) :- still_described(final, Object).

controlled(final, Thing, Player) :- ask_controller(final, Thing), controller(Thing, Player).
controlled(final, Thing, nobody) :- ask_controller(final, Thing), in_final_view(Thing), not controller(Thing, _).

stats(final, Thing, Power, Toughness) :- ask_stats(final, Thing), power(Thing, Power), toughness(Thing, Toughness).
stats(final, Thing, none, none) :- ask_stats(final, Thing), in_final_view(Thing), not power(Thing, _).

% CR 208.4b. Base power and toughness are results of the layers, so they have no value within them.
asked_base(Context, Measure, Thing) :-
    ask_measure(Context, Measure, Thing), Measure = (base_power; base_toughness), context_root(Context, _, final).
known_base(base_power, Thing, N) :- asked_base(_, base_power, Thing), base_power(Thing, N).
known_base(base_power, Thing, N) :- asked_base(_, base_power, Thing), last(Thing, base_power(N)).
known_base(base_toughness, Thing, N) :- asked_base(_, base_toughness, Thing), base_toughness(Thing, N).
known_base(base_toughness, Thing, N) :- asked_base(_, base_toughness, Thing), last(Thing, base_toughness(N)).
known_base(Measure, Pile, unknown) :- asked_base(_, Measure, Pile), unknown_pile(Pile).
measured(Context, Measure, Thing, N) :- asked_base(Context, Measure, Thing), known_base(Measure, Thing, N).
measured(Context, Measure, Thing, none) :- asked_base(Context, Measure, Thing), not known_base(Measure, Thing, _).

% CR 608.2h: trait(Object, Trait) is all that becomes last known information.
trait(Object, Trait) :- settled_trait(Object, Trait), zone(Object, _).
trait(Object, power(N)) :- power(Object, N).
trait(Object, toughness(N)) :- toughness(Object, N).
trait(Object, mana_value(N)) :- mana_value(Object, N).
trait(Object, controller(Player)) :- controller(Object, Player).
trait(Object, owner(Player)) :- owner(Object, Player).
trait(Object, zone(Zone)) :- zone(Object, Zone).
trait(Object, token) :- token(Object).
trait(Object, commander) :- commander(Object).
trait(Object, tapped) :- tapped(Object).
trait(Object, attached(Host)) :- attached(Object, Host).
trait(Object, wore(Attachment)) :- attached(Attachment, Object), zone(Object, _).
trait(Object, chosen(Choice)) :- chosen(Object, Choice).
trait(Object, counters(Kind, N)) :- counters(Object, Kind, N), zone(Object, _).
trait(Object, copiable(Card, Face, Exceptions)) :- copiable(Object, Card, Face, Exceptions).
trait(Object, base_power(N)) :- base_power(Object, N).
trait(Object, base_toughness(N)) :- base_toughness(Object, N).

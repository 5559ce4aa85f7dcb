% Selectors that test an object's characteristics and status. Characteristics are read through a view:
% `ask_trait(View, Thing, Trait)` is answered by `has_trait(View, Thing, Trait, Truth)`, and `ask_controller` by
% `controlled`. layers/ answers for the views inside the layers, and objects/ for the view `final`.
pass(both).
#defined zone/2.                % zone(Object, Zone)
#defined last/2.                % last(Object, Trait)
#defined tapped/1.              % tapped(Object)
#defined token/1.               % token(Object)
#defined commander/1.           % commander(Object)
#defined some/1.                % some(counters(Thing, Kind))

trait_selector(type(Type)) :- asked_selector(type(Type)).
trait_selector(supertype(Type)) :- asked_selector(supertype(Type)).
trait_selector(subtype(Type)) :- asked_selector(subtype(Type)).
trait_selector(color(Color)) :- asked_selector(color(Color)).
trait_selector(name(Name)) :- asked_selector(name(Name)).
trait_selector(keyword(Keyword)) :- asked_selector(keyword(Keyword)).

ask_trait(View, Thing, Trait) :- trait_selector(Trait), ask_test(Context, Trait, Thing), context_root(Context, _, View).
tested(Context, Trait, Thing, Truth) :-
    ask_test(Context, Trait, Thing), context_root(Context, _, View), has_trait(View, Thing, Trait, Truth).

% CR 608.2h: a departed object is as it last was.
settled_trait(Object, Trait) :- last(Object, Trait).
read_settled(View, Object, Trait) :- ask_trait(View, Object, Trait), departed(Object).
has_trait(View, Object, Trait, true) :- read_settled(View, Object, Trait), settled_trait(Object, Trait).
has_trait(View, Object, Trait, false) :-
    read_settled(View, Object, Trait), not settled_trait(Object, Trait), not settled_trait(Object, every_creature_type).
% CR 702.73a: a changeling is every creature type.
read_changeling(View, Object, Trait) :-
    read_settled(View, Object, Trait), not settled_trait(Object, Trait), settled_trait(Object, every_creature_type).
has_trait(View, Object, subtype(Subtype), true) :-
    read_changeling(View, Object, subtype(Subtype)), not subtype_belongs(Subtype, _).
has_trait(View, Object, subtype(Subtype), false) :-
    read_changeling(View, Object, subtype(Subtype)), subtype_belongs(Subtype, _).
has_trait(View, Object, Trait, false) :-
    read_changeling(View, Object, Trait), #false : Trait = subtype(_).
controlled(View, Object, Player) :- ask_controller(View, Object), last(Object, controller(Player)).
controlled(View, Object, nobody) :-
    ask_controller(View, Object), departed(Object), not last(Object, controller(_)), not still_described(View, Object).

has_trait(View, Pile, Trait, unknown) :- ask_trait(View, Pile, Trait), unknown_pile(Pile).
controlled(View, Pile, nobody) :- ask_controller(View, Pile), unknown_pile(Pile).

% CR 614.12: an entering object is judged as it would be on the battlefield. The source of a damage action is a spell.
listed_selector(in(Zone)) :- asked_selector(in(Zone)).
listed(in(Zone), Thing) :- in_group(in(Zone), Thing).
listed(in(Zone), Token) :- stray_token(Token), zone(Token, Zone).
listed(in(battlefield), Object) :- zone(Object, entering).
listed(in(stack), Object) :- zone(Object, imagined).
listed(in(Zone), Object) :- last(Object, zone(Zone)).
selector_means(spell, in(stack)) :- asked_selector(spell).

tested(Context, tapped, Thing, true) :- ask_test(Context, tapped, Thing), tapped(Thing).
tested(Context, tapped, Thing, true) :- ask_test(Context, tapped, Thing), last(Thing, tapped).
tested(Context, tapped, Thing, false) :- ask_test(Context, tapped, Thing), not tapped(Thing), not last(Thing, tapped).

listed_selector(token) :- asked_selector(token).
listed(token, Object) :- token(Object).
listed(token, Object) :- last(Object, token).
listed_selector(commander) :- asked_selector(commander).
listed(commander, Object) :- commander(Object).
listed(commander, Object) :- last(Object, commander).

bears_counter(Thing, (Kind; any)) :- some(counters(Thing, Kind)).
bears_counter(Thing, (Kind; any)) :- last(Thing, counters(Kind, _)).
tested(Context, has_counter(Kind), Thing, true) :-
    ask_test(Context, has_counter(Kind), Thing), bears_counter(Thing, Kind).
tested(Context, has_counter(Kind), Thing, false) :-
    ask_test(Context, has_counter(Kind), Thing), not bears_counter(Thing, Kind).

% CR 105.2: how many colours an object has.
selector_means(colorless, non(or(color(w), or(color(u), or(color(b), or(color(r), color(g))))))) :-
    asked_selector(colorless).
selector_means(multicolored, where(colors, ge, 2)) :- asked_selector(multicolored).
selector_means(monocolored, where(colors, eq, 1)) :- asked_selector(monocolored).

% CR 110.4a: the permanent types.
selector_means(permanent_card,
               or(type(creature), or(type(land), or(type(artifact),
                  or(type(enchantment), or(type(planeswalker), type(battle))))))) :-
    asked_selector(permanent_card).

% CR 607.2d, 607.5a: a thing fits if it has a chosen trait of that kind. With no choice made, nothing fits.
asks_chosen(Context, Kind, Thing, Root) :- ask_test(Context, has_chosen(Kind), Thing), context_root(Context, Root, _).
ask_test(Context, Trait, Thing) :- asks_chosen(Context, Kind, Thing, Root), chosen_trait(Root, Kind, Trait).
tested(Context, has_chosen(Kind), Thing, Truth) :-
    asks_chosen(Context, Kind, Thing, Root), chosen_trait(Root, Kind, Trait), tested(Context, Trait, Thing, Truth),
    Truth != false.
tested(Context, has_chosen(Kind), Thing, false) :-
    asks_chosen(Context, Kind, Thing, Root), tested(Context, Trait, Thing, false) : chosen_trait(Root, Kind, Trait).

% "With power 2 or less". A thing without the measure does not fit.
ask_measure(Context, Measure, Thing) :- ask_test(Context, where(Measure, _, _), Thing).
tested(Context, where(Measure, Operator, Amount), Thing, false) :-
    ask_test(Context, where(Measure, Operator, Amount), Thing), measured(Context, Measure, Thing, none).
tested(Context, where(Measure, Operator, Amount), Thing, unknown) :-
    ask_test(Context, where(Measure, Operator, Amount), Thing), measured(Context, Measure, Thing, unknown).
tested_as(Context, where(Measure, Operator, Amount), Thing, compares(N, Operator, Amount)) :-
    ask_test(Context, where(Measure, Operator, Amount), Thing), measured(Context, Measure, Thing, N),
    N != none, N != unknown.

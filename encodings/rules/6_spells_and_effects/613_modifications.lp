% What each effect does in each layer. Layers are the strings "1" to "7d", which sort in the order they apply.
pass(first).

numbered_list(Modifications) :- layer_effect(_, _, _, _, Modifications).
effect_item(Effect, Index, Modification) :-
    layer_effect(Effect, _, _, _, Modifications), list_item(Modifications, Index, Modification).
in_use(Modification) :- effect_item(_, _, Modification).

% CR 613.1b-g, 613.4: the layer of each modification. What an object "can't have" is taken away last of all abilities.
layer_of(no_mana_cost, "1") :- in_use(no_mana_cost).
layer_of(with_mana_cost(Cost), "1") :- in_use(with_mana_cost(Cost)).
layer_of(beneath(N, Card, Face), "1") :- in_use(beneath(N, Card, Face)).
layer_of(control(Player), "2") :- in_use(control(Player)).
layer_of(set_name(Name), "3") :- in_use(set_name(Name)).
layer_of(add(Trait), "4") :- in_use(add(Trait)), #false : Trait = color(_); Trait != has_chosen(color).
layer_of(remove(Trait), "4") :- in_use(remove(Trait)), #false : Trait = color(_).
layer_of(set_types(Traits), "4") :- in_use(set_types(Traits)).
layer_of(set_subtypes(Traits), "4") :- in_use(set_subtypes(Traits)).
layer_of(lose_subtypes(Type), "4") :- in_use(lose_subtypes(Type)).
layer_of(add(color(Color)), "5") :- in_use(add(color(Color))).
layer_of(add(has_chosen(color)), "5") :- in_use(add(has_chosen(color))).
layer_of(remove(color(Color)), "5") :- in_use(remove(color(Color))).
layer_of(set_colors(Traits), "5") :- in_use(set_colors(Traits)).
layer_of(grant(Ability), "6") :- in_use(grant(Ability)).
layer_of(lose(Ability), "6") :- in_use(lose(Ability)).
layer_of(lose_ability(Ability), "6") :- in_use(lose_ability(Ability)).
layer_of(lose_abilities, "6") :- in_use(lose_abilities).
layer_of(lose_nonmana_abilities, "6") :- in_use(lose_nonmana_abilities).
layer_of(cant_have(Ability), "6z") :- in_use(cant_have(Ability)).
layer_of(define_pt(Power, Toughness), "7a") :- in_use(define_pt(Power, Toughness)).
layer_of(base_pt(Power, Toughness), "7b") :- in_use(base_pt(Power, Toughness)).
layer_of(modify_pt(Power, Toughness), "7c") :- in_use(modify_pt(Power, Toughness)).
layer_of(switch_pt, "7d") :- in_use(switch_pt).

gap(not_evaluated(Modification)) :- in_use(Modification), not layer_of(Modification, _).

% CR 613.1a, 613.6: exceptions to a copy effect apply in layer 1; the parts of any other effect, each in its own layer.
modifies(exception(Object, Number), "1", Number, Modification) :-
    effect_item(exception(Object, Number), _, Modification).
modifies(Effect, Layer, Index, Modification) :-
    effect_item(Effect, Index, Modification), layer_of(Modification, Layer), Layer != "7a",
    #false : Effect = exception(_, _).
% CR 604.3a, 613.4a, 613.4b: an ability that is granted or conditional defines nothing, and only sets the numbers.
modifies(Effect, "7a", Index, define_pt(Power, Toughness)) :-
    effect_item(Effect, Index, define_pt(Power, Toughness)), defining_effect(Effect).
modifies(Effect, "7b", Index, base_pt(Power, Toughness)) :-
    effect_item(Effect, Index, define_pt(Power, Toughness)), not defining_effect(Effect).
in_layer(Effect, Layer) :- modifies(Effect, Layer, _, _).

% CR 707.9d: a copy that is given values for a characteristic leaves behind the ability that defined it.
overruled(Object, define_pt(Power, Toughness)) :-
    effect_item(exception(Object, _), _, base_pt(_, _)), in_use(define_pt(Power, Toughness)).
overruled(Object, set_colors(Colors)) :- effect_item(exception(Object, _), _, set_colors(_)), in_use(set_colors(Colors)).
overruled(Object, add(every_creature_type)) :- effect_item(exception(Object, _), _, set_subtypes(_)).
beyond_reach(static(Object, Id), Object) :-
    overruled(Object, Modification), effect_item(static(Object, Id), _, Modification),
    defining_effect(static(Object, Id)).

% names_trait(Effect, Layer, How, Trait): the traits that an effect lists.
lists_traits(Effect, Layer, add, Trait) :- modifies(Effect, Layer, _, add(Trait)).
lists_traits(Effect, Layer, add, name(Name)) :- modifies(Effect, Layer, _, set_name(Name)).
lists_traits(Effect, Layer, set, Traits) :-
    modifies(Effect, Layer, _, (set_types(Traits); set_subtypes(Traits); set_colors(Traits))), Traits != none.
lists_traits(Effect, Layer, How, (Left; Right)) :- lists_traits(Effect, Layer, How, and(Left, Right)).
names_trait(Effect, Layer, How, Trait) :-
    lists_traits(Effect, Layer, How, Trait), #false : Trait = and(_, _); #false : Trait = has_chosen(_).
names_trait(Effect, Layer, How, Trait) :-
    lists_traits(Effect, Layer, How, has_chosen(Kind)), layer_effect(Effect, Root, _, _, _),
    chosen_trait(Root, Kind, Trait).

% grants(Effect, Layer, Id, Ability). The Id sorts granted abilities by timestamp, after the printed ones.
granting(Effect, "1", printed(1000 + Index), Ability) :- modifies(Effect, "1", Index, grant(Ability)).
granting(Effect, "6", granted(Time, Effect, Index), Ability) :-
    modifies(Effect, "6", Index, grant(Ability)), effect_time(Effect, Time).
grants(Effect, Layer, Id, Ability) :-
    granting(Effect, Layer, Id, Ability),
    #false : Ability = keyword(protection(has_chosen(_)));
    #false : Ability = keyword(hexproof_from(has_chosen(_))).
% CR 607.2d: "protection from the chosen color" means the granter's choice, not the bearer's.
grants(Effect, Layer, Id, keyword(protection(Trait))) :-
    granting(Effect, Layer, Id, keyword(protection(has_chosen(Kind)))), layer_effect(Effect, Root, _, _, _),
    chosen_trait(Root, Kind, Trait).
grants(Effect, Layer, Id, keyword(hexproof_from(Trait))) :-
    granting(Effect, Layer, Id, keyword(hexproof_from(has_chosen(Kind)))), layer_effect(Effect, Root, _, _, _),
    chosen_trait(Root, Kind, Trait).
grants(Effect, Layer, Id, keyword(protection(untold(Card)))) :-
    granting(Effect, Layer, Id, keyword(protection(has_chosen(_)))), layer_effect(Effect, Root, _, _, _),
    choice_in(Root, untold(Card)).

% list_item(List, Index, Item): the items of an `and` list, counted from 1.
list_rest(List, 1, and(List, end)) :- numbered_list(List).
list_rest(List, Index, and(First, and(Second, Rest))) :- list_rest(List, Index, and(and(First, Second), Rest)).
list_step(List, Index, Item, Rest) :-
    list_rest(List, Index, and(Item, Rest)), #false : Item = and(_, _).
list_rest(List, Index + 1, Rest) :- list_step(List, Index, _, Rest).
list_item(List, Index, Item) :- list_step(List, Index, Item, _).

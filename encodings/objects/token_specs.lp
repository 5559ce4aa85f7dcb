% A token that is yet to be created is tested by its description, as a permanent that nobody controls.
#defined printed/3.             % printed(Card, Face, Trait)

planned_token(described(Traits)) :- ask_test(_, _, described(Traits)).
planned_token(predefined(Name)) :- ask_test(_, _, predefined(Name)).
planned_token(Card) :- ask_test(_, _, Card), printed(Card, 1, name(_)).

controlled(final, Spec, nobody) :- ask_controller(final, Spec), planned_token(Spec).

% lists_trait(List, Trait, Truth): whether a description holds a trait.
spec_list(described(Traits), Traits) :- planned_token(described(Traits)).
wanted_predefined(Name) :- planned_token(predefined(Name)).
spec_list(predefined(Name), Traits) :- planned_token(predefined(Name)), predefined_token(Name, Traits).
ask_listing(Traits, Trait) :- ask_trait(final, Spec, Trait), spec_list(Spec, Traits).
has_trait(final, Spec, Trait, Truth) :-
    ask_trait(final, Spec, Trait), spec_list(Spec, Traits), lists_trait(Traits, Trait, Truth).

ask_listing((Left; Right), Trait) :- ask_listing(and(Left, Right), Trait).
lists_trait(and(Left, Right), Trait, true) :- ask_listing(and(Left, Right), Trait), lists_trait(Left, Trait, true).
lists_trait(and(Left, Right), Trait, Truth) :-
    ask_listing(and(Left, Right), Trait), lists_trait(Left, Trait, false), lists_trait(Right, Trait, Truth).
lists_trait(Trait, Trait, true) :- ask_listing(Trait, Trait).
lists_trait(grant(Trait), Trait, true) :- ask_listing(grant(Trait), Trait).
lists_trait(Item, Trait, false) :-
    ask_listing(Item, Trait), Item != Trait, Item != grant(Trait), not and(#inf, #inf) <= Item <= and(#sup, #sup).

has_trait(final, Card, Trait, true) :- planned_token(Card), ask_trait(final, Card, Trait), printed(Card, 1, Trait).
has_trait(final, Card, Trait, false) :-
    planned_token(Card), ask_trait(final, Card, Trait), printed(Card, 1, name(_)), not printed(Card, 1, Trait).

% CR 201.2a, 205.3: shares(Kind, Others) fits a thing that has a trait of that kind in common with one of the others.
% layers/ and objects/ each say, as try_sharing, which traits a thing might have in their views, and when none is shared.
pass(both).
#defined try_sharing/5.         % try_sharing(Context, Kind, Others, Thing, Trait)

trait_selector(every_creature_type) :- asked_selector(every_creature_type).

ask_sharing(View, Context, Kind, Others, Thing) :-
    ask_test(Context, shares(Kind, Others), Thing), context_root(Context, _, View), thing(Thing).
sharing_if(Context, Kind, Others, Thing, Trait, and(is(exactly(Thing), Trait), exists(and(Others, Trait)))) :-
    try_sharing(Context, Kind, Others, Thing, Trait).
ask_condition(Context, Condition) :- sharing_if(Context, _, _, _, _, Condition).
shared_trait(Context, Kind, Others, Thing, Trait, Truth) :-
    sharing_if(Context, Kind, Others, Thing, Trait, Condition), decided(Context, Condition, Truth).
tested(Context, shares(Kind, Others), Thing, true) :- shared_trait(Context, Kind, Others, Thing, _, true).

% An unknown card may share one, unless there is nothing to share it with.
ask_condition(Context, exists(Others)) :- ask_test(Context, shares(_, Others), Pile), unknown_pile(Pile).
tested(Context, shares(Kind, Others), Pile, unknown) :-
    ask_test(Context, shares(Kind, Others), Pile), unknown_pile(Pile), decided(Context, exists(Others), true).
tested(Context, shares(Kind, Others), Pile, false) :-
    ask_test(Context, shares(Kind, Others), Pile), unknown_pile(Pile), decided(Context, exists(Others), false).

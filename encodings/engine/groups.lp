% Where to look for the things that fit a selector. `ask_group(Context, Selector)` is answered by
% `search_group(Context, Selector, Group, Width)`: a group that holds them all. A lower Width is a narrower group.
pass(both).

search_group(Context, Selector, Group, 0) :- points_at(Context, Selector, Group).
search_group(Context, in(Zone), in(Zone), 2) :- ask_group(Context, in(Zone)).
search_group(Context, spell, in(stack), 2) :- ask_group(Context, spell).

selects_players(Selector) :-
    asked_selector(Selector), Selector = (player; opponent; active_player; defending_player; chosen_player).
selects_players(controller_of(Objects)) :- asked_selector(controller_of(Objects)).
selects_players(owner_of(Objects)) :- asked_selector(owner_of(Objects)).
search_group(Context, Selector, player, 1) :- ask_group(Context, Selector), selects_players(Selector).

ask_group(Context, Left) :- ask_group(Context, and(Left, _)).
ask_group(Context, Right) :- ask_group(Context, and(_, Right)).
narrower_group(Context, and(Left, Right), Group, Width, Other) :-
    ask_group(Context, and(Left, Right)), search_group(Context, Left, Group, Width),
    search_group(Context, Right, _, Other), Width <= Other.
narrower_group(Context, and(Left, Right), Group, Width, Other) :-
    ask_group(Context, and(Left, Right)), search_group(Context, Right, Group, Width),
    search_group(Context, Left, _, Other), Width < Other.
search_group(Context, Selector, Group, Width) :-
    narrower_group(Context, Selector, Group, Width, Other), (Width, Other) != (0, 2).

% CR 400.7: a departed object is not found in any zone, though it still matches the one that it left.
search_group(Context, Selector, Remaining, 0) :-
    narrower_group(Context, Selector, Group, 0, 2), remaining_of(Group, Remaining).
ask_remaining(Group) :- narrower_group(_, _, Group, 0, 2).
remaining_of(just(Thing), just(Thing)) :- ask_remaining(just(Thing)), not departed(Thing).
remaining_of(just(Thing), named(nobody, gone)) :- ask_remaining(just(Thing)), departed(Thing).
remaining_of(Group, remaining(Frame, Name)) :-
    ask_remaining(Group), Group = (named(Frame, Name); remaining(Frame, Name)).
ask_remaining(One; Other) :- ask_remaining(union(One, Other)).
remaining_of(union(One, Other), union(First, Second)) :-
    ask_remaining(union(One, Other)), remaining_of(One, First), remaining_of(Other, Second).

ask_group(Context, Left) :- ask_group(Context, or(Left, _)).
ask_group(Context, Right) :- ask_group(Context, or(_, Right)).
search_group(Context, or(Left, Right), Group, Width) :-
    ask_group(Context, or(Left, Right)), search_group(Context, Left, Group, Width),
    search_group(Context, Right, Group, _).
search_group(Context, or(Left, Right), union(One, Other), Width) :-
    ask_group(Context, or(Left, Right)), search_group(Context, Left, One, First),
    search_group(Context, Right, Other, Second), One != Other, Width = (First + Second + |First - Second|) / 2.

% Any other selector may fit anything.
search_group(Context, Selector, anything, 3) :-
    ask_group(Context, Selector), Selector != self, Selector != you, Selector != itself, Selector != attached_to_source,
    Selector != chosen_player, Selector != spell, Selector != player, Selector != opponent, Selector != active_player,
    Selector != defending_player, #false : Selector = target(_); #false : Selector = ref(_);
    #false : Selector = exactly(_); #false : Selector = in(_); #false : Selector = controller_of(_);
    #false : Selector = owner_of(_); #false : Selector = and(_, _); #false : Selector = or(_, _).

% ask_all(Context, Selector) tests the whole group; `found` holds what fits.
ask_group(Context, Selector) :- ask_all(Context, Selector).
searching(Context, Selector, Group) :- ask_all(Context, Selector), search_group(Context, Selector, Group, _).
searching(Context, Selector, One) :- searching(Context, Selector, union(One, _)).
searching(Context, Selector, Other) :- searching(Context, Selector, union(_, Other)).
candidate_for(Context, Selector, Thing) :- searching(Context, Selector, Group), in_group(Group, Thing).
candidate_for(Context, Selector, Thing) :- searching(Context, Selector, just(Thing)).
ask_test(Context, Selector, Thing) :-
    candidate_for(Context, Selector, Thing), Selector != self, Selector != you, #false : Selector = target(_);
    #false : Selector = ref(_).
% The group of a name holds just what fits, so it needs no test.
tested(Context, Selector, Thing, true) :-
    candidate_for(Context, Selector, Thing), Selector = (self; you; target(_); ref(_)).
found(Context, Selector, Thing, Truth) :-
    candidate_for(Context, Selector, Thing), tested(Context, Selector, Thing, Truth).

% none_found(Context, Selector, Group): nothing in the group is known to fit.
missed(Context, Selector, Thing) :- found(Context, Selector, Thing, Truth), Truth != true.
none_found(Context, Selector, just(Thing)) :-
    searching(Context, Selector, just(Thing)), missed(Context, Selector, Thing).
none_found(Context, Selector, union(One, Other)) :-
    searching(Context, Selector, union(One, Other)),
    none_found(Context, Selector, One), none_found(Context, Selector, Other).
none_found(Context, Selector, Group) :-
    searching(Context, Selector, Group), plain_group(Group), missed(Context, Selector, Thing) : in_group(Group, Thing).

% The groups whose members in_group/2 lists.
plain_group(Group) :- searching(_, _, Group), Group = (player; anything).
plain_group(in(Zone)) :- searching(_, _, in(Zone)).
plain_group(named(Frame, Name)) :- searching(_, _, named(Frame, Name)).
plain_group(remaining(Frame, Name)) :- searching(_, _, remaining(Frame, Name)).

% CR 708.2a: turn_face_down(Permanents) leaves each a nameless 2/2 creature.

#defined task/1.
#defined cast_with/2.
#defined copy_of/4.
#defined effect/4.
#defined layout/2.
#defined timestamp/2.

handled :- task(do(turn_face_down(_))).
want(here, Permanents) :- task(do(turn_face_down(Permanents))).

% CR 708.2b, 712.16: not one that is face down already, or double-faced.
turns_down(Permanent) :-
    task(do(turn_face_down(Permanents))), acts_on(here, Permanents, Permanent), permanent(Permanent),
    not cast_with(Permanent, face_down), card(Permanent, Card), not layout(Card, transform), not layout(Card, modal_dfc),
    not layout(Card, meld).
add(cast_with(Permanent, face_down); copy_of(Permanent, described(and(type(creature), and(power(2), toughness(2)))), 1, none)) :-
    turns_down(Permanent).

% CR 613.7f: it gets a new timestamp.
del(timestamp(Permanent, Time)) :- turns_down(Permanent), timestamp(Permanent, Time).
add(timestamp(Permanent, stamp(Permanent))) :- turns_down(Permanent).

% What a copy would be underneath is not kept.
del(copy_of(Permanent, Card, Face, Mods)) :- turns_down(Permanent), copy_of(Permanent, Card, Face, Mods).
gap(copy_turned_down(Permanent)) :- turns_down(Permanent), copy_of(Permanent, _, _, _).
gap(copy_turned_down(Permanent)) :- turns_down(Permanent), effect(Frame, copy(_, _, _), _, _), bound(Frame, affected, Permanent).

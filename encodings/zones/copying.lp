% The copiable values that an entering copy takes (707.2, 707.3).
%
% Derive want_copy(Original, Exceptions); read copy_values(Original, Exceptions, copy_of(Card, Face, Mods)).

#defined card/2.            % card(Object, Card)
#defined face_up/2.         % face_up(Object, Face)
#defined copy_of/4.         % copy_of(Object, Card, Face, Mods)

copy_values(Object, Exceptions, copy_of(Card, Face, Exceptions)) :-
    want_copy(Object, Exceptions), card(Object, Card), face_up(Object, Face), not copy_of(Object, _, _, _).
copy_values(Object, Exceptions, copy_of(Card, 1, Exceptions)) :-
    want_copy(Object, Exceptions), card(Object, Card), not face_up(Object, _), not copy_of(Object, _, _, _).

% CR 707.9b: a copy's exceptions are copied along with the rest.
copy_values(Object, Exceptions, copy_of(Card, Face, Exceptions)) :-
    want_copy(Object, Exceptions), copy_of(Object, Card, Face, none).
copy_values(Object, none, copy_of(Card, Face, Mods)) :- want_copy(Object, none), copy_of(Object, Card, Face, Mods).
copy_values(Object, Exceptions, copy_of(Card, Face, and(Mods, Exceptions))) :-
    want_copy(Object, Exceptions), copy_of(Object, Card, Face, Mods), Mods != none, Exceptions != none.

% CR 710: the instruction flip_over(Permanents). The lower half of a flip card is its second face.

#defined task/1.
#defined card/2.
#defined layout/2.
#defined copy_of/4.
#defined effect/4.
#defined bound/3.

handled :- task(do(flip_over(_))).
want(here, Permanents) :- task(do(flip_over(Permanents))).
to_flip(Permanent) :- task(do(flip_over(Permanents))), acts_on(here, Permanents, Permanent), permanent(Permanent).

% CR 710.2, 710.4: from then on it has the characteristics of that half.
add(face_up(Permanent, 2)) :- to_flip(Permanent), card(Permanent, Card), layout(Card, flip).

% CR 110.5, 707.2: to be flipped is a status, which is not copied. What that does to a copy is not worked out.
flip_copy(Permanent, Face) :- layout(Card, flip), copy_of(Permanent, Card, Face, _).
flip_copy(Permanent, Face) :- layout(Card, flip), effect(Frame, copy(Card, Face, _), _, _), bound(Frame, affected, Permanent).
gap(flipped_copy(Permanent)) :- to_flip(Permanent), flip_copy(Permanent, _).
gap(flipped_copy(Permanent)) :- task(priority(_)), flip_copy(Permanent, 2).

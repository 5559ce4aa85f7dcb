% CR 701.27: the instruction transform(Permanents).

#defined task/1.
#defined bound/3.
#defined card/2.
#defined face_up/2.             % face_up(Object, Face): absent for the front face
#defined layout/2.
#defined printed/3.
#defined some/1.
#defined stacked/3.             % stacked(Level, Frame, N)
#defined pending/2.             % pending(Frame, N): delayed triggered abilities
#defined timestamp/2.
#defined keyword/2.

handled :- task(do(transform(_))).
want(here, Permanents) :- task(do(transform(Permanents))).

% CR 701.27a, 701.27c: only a double-faced card turns over.
two_faced(Permanent, Card) :-
    task(do(transform(Permanents))), acts_on(here, Permanents, Permanent), permanent(Permanent),
    card(Permanent, Card), layout(Card, (transform; modal_dfc)).
two_faced(Token, predefined("Incubator")) :-
    task(do(transform(Permanents))), acts_on(here, Permanents, Token), permanent(Token), card(Token, predefined("Incubator")).
would_turn(Permanent, Card, 1) :- two_faced(Permanent, Card), face_up(Permanent, 2).
would_turn(Permanent, Card, 2) :- two_faced(Permanent, Card), not face_up(Permanent, 2).

% CR 701.27d: not into an instant or sorcery. CR 702.145b, 702.145e: daybound and nightbound allow no other way.
stays_put(Permanent) :- would_turn(Permanent, Card, Next), printed(Card, Next, type(instant; sorcery)).
stays_put(Permanent) :- two_faced(Permanent, _), keyword(Permanent, (daybound; nightbound)).

% CR 701.27f: its own ability does not transform it if it has turned over while that ability waited. The waiting
% abilities that would do so are marked.
stays_put(Permanent) :- bound(here, has_turned, Permanent).
outrun(Frame, Permanent) :- turns_over(Permanent, _), some(stacked(_, Frame); pending(Frame)), bound(Frame, source, Permanent).
inherits(turned(Frame), Frame) :- outrun(Frame, _).
binds(turned(Frame), effect, Effect) :- outrun(Frame, _), bound(Frame, effect, Effect).
binds_if(turned(Frame), transform(self), has_turned, Permanent) :- outrun(Frame, Permanent).
refiled(stacked(Level, Frame), stacked(Level, frame(turned(Frame))), N) :- outrun(Frame, _), stacked(Level, Frame, N).
refiled(pending(Frame), pending(frame(turned(Frame))), N) :- outrun(Frame, _), pending(Frame, N).
clear(Old) :- refiled(Old, _, _).
adjust(New, N, Old) :- refiled(Old, New, N).

turns_over(Permanent, Next) :- would_turn(Permanent, _, Next), not stays_put(Permanent).
del(face_up(Permanent, Face)) :- turns_over(Permanent, _), face_up(Permanent, Face).
add(face_up(Permanent, 2)) :- turns_over(Permanent, 2).
note(transforms(Permanent), "701.27a") :- turns_over(Permanent, _).

% CR 707.8a: a token that copies a double-faced card has both faces, and starts with the same one up.
performs(Event, add(face_up(New, 2))) :- minted(Event, New, _, copy(_, 2, _), _).
changes_face(Permanent) :- turns_over(Permanent, _).
changes_face(Permanent) :- follows_the_clock(Permanent).
turned_copy(Token, Card, Face, Exceptions) :-
    changes_face(Token), token(Token), card(Token, Card), copy_of(Token, Card, Face, Exceptions).
del(copy_of(Token, Card, Face, Exceptions)) :- turned_copy(Token, Card, Face, Exceptions).
add(copy_of(Token, Card, 3 - Face, Exceptions)) :- turned_copy(Token, Card, Face, Exceptions).

% CR 613.7g: it gets a new timestamp.
del(timestamp(Permanent, Time)) :- turns_over(Permanent, _), timestamp(Permanent, Time).
add(timestamp(Permanent, stamp(Permanent))) :- turns_over(Permanent, _).

adjust(happened(underwent(Permanent, transformation)), 1, transform) :- turns_over(Permanent, _).
then(noticing_triggers, notice) :- turns_over(_, _).

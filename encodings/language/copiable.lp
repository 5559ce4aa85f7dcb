% CR 707.2: what copying an object yields: a face of a card or of a token's definition, and any exceptions.
#defined card/2.                % card(Object, Card)
#defined face_up/2.             % face_up(Object, Face): absent for the first face
#defined copy_of/4.             % copy_of(Object, Card, Face, Exceptions)

copiable(Object, Card, Face, Exceptions) :- copy_of(Object, Card, Face, Exceptions).
copiable(Object, Card, Face, none) :- card(Object, Card), face_up(Object, Face), not copy_of(Object, _, _, _).
copiable(Object, Card, 1, none) :- card(Object, Card), not face_up(Object, _), not copy_of(Object, _, _, _).
copiable_face(Object, Card, Face) :- copiable(Object, Card, Face, _).

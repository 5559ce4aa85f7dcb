% CR 607.2e: note_number(Amount) notes a number for the source, in place of any earlier one. `noted` reads it.

#defined task/1.
#defined bound/3.
#defined effect/4.
#defined amount/3.
#defined ask_amount/2.

handled :- task(do(note_number(_))).
want_amount(here, Amount) :- task(do(note_number(Amount))).
noting(N) :- task(do(note_number(Amount))), amount(here, Amount, N).
binds(noted, Name, Value) :- noting(_), bound(here, Name, Value), Name = (source; you).
add(effect(frame(noted), rule(notes(N)), forever, stamp(noted))) :- noting(N).
own_note(Frame, N, Time) :- effect(Frame, rule(notes(N)), forever, Time), bound(Frame, source, Source), bound(here, source, Source).
del(effect(Frame, rule(notes(N)), forever, Time)) :- noting(_), own_note(Frame, N, Time).

% A board does not say what was noted before it: the amount then has no value, and the answer is incomplete.
evaluated(here, noted, N) :- ask_amount(here, noted), own_note(_, N, _).

% What a merged permanent has of its lower components (CR 702.140e). They are among the exceptions in its copiable
% values, as beneath(N, Card, Face), so a copy of it has their abilities too (CR 730.2a).

#defined component/4.

pass(both).

copied_part(Object, Exceptions) :- mentioned(mutate), copied_values(Object, _, _, Exceptions).
copied_part(Object, (Left; Right)) :- copied_part(Object, and(Left, Right)).

% CR 702.140d: it has mutated once for each lower component.
times_mutated(Object, N) :- component(Object, N, _, _), not component(Object, N + 1, _, _).
listed_measure(mutations) :- ask_measure(_, mutations, _).
tally(mutations, Object, N) :- times_mutated(Object, N).
tally(mutations, Object, N) :- last(Object, mutations(N)).

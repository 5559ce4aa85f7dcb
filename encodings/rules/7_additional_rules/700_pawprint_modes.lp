% CR 700.2i: modes that are each worth some pawprints, mode_worth(N). The most that may be chosen is then their total.

#defined task/1.
#defined announced/1.
#defined effect_part/3.
#defined mode_range/2.
#defined picked_mode/1.
#defined stated_mode/1.

handled :- task(do(mode_worth(_))).
pawprints(Index, N) :- announced(Effect), effect_part(Effect, mode(Index), mode_worth(N)).
pawprints_allowed(Most) :- pawprints(_, _), mode_range(_, Most).
:- pawprints_allowed(Most), #sum { N, Index : picked_mode(Index), pawprints(Index, N) } > Most.

% A list of modes may be worth too much, or leave room for one of them to be repeated.
pawprints_left(Most - Stated) :-
    pawprints_allowed(Most), stated_mode(_), Stated = #sum { N, Index : stated_mode(Index), pawprints(Index, N) }.
modes_misstated :- pawprints_left(Left), Left < 0.
repeats_unstated :- pawprints_left(Left), stated_mode(Index), pawprints(Index, N), N <= Left.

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

% A list of modes may be worth too much.
modes_misstated :- pawprints_allowed(Most), #sum { N, Index : stated_mode(Index), pawprints(Index, N) } > Most.

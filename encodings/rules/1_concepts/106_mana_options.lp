% What an instruction to add mana can make. want_mana(Context, Mana) is answered by mana_option(Context, Mana, Bundle).
%
% Without negation, possible_mana/3 gives the options before "could produce" has narrowed them. Mixed bundles of
% "in any combination" are listed only on want_mixes(Context).

#defined want_mana/2.
#defined want_mixes/1.
#defined mirrored_type/3.   % mirrored_type(Context, Types, Type): from engine/mana_mirrors.lp

% CR 106.6: a rider does not change the mana.
mana_means(carrying(Mana, Rider), Mana) :- want_mana(_, carrying(Mana, Rider)).
mana_means(fixed(Type, Amount), one_type(Type, Amount)) :- want_mana(_, fixed(Type, Amount)).
mana_means(any_mix(Types, Amount), one_type(Types, Amount)) :- want_mana(_, any_mix(Types, Amount)).
mana_means(or(One, Other), (One; Other)) :- want_mana(_, or(One, Other)).
want_mana(Context, Meaning) :- want_mana(Context, Mana), mana_means(Mana, Meaning).
possible_mana(Context, Mana, Bundle) :-
    want_mana(Context, Mana), mana_means(Mana, Meaning), possible_mana(Context, Meaning, Bundle).

% CR 107.1b: a negative amount counts as none. CR 106.5: mana of an undefined type gives no option.
want_types(Context, Types) :- want_mana(Context, one_type(Types, _)).
want_amount(Context, Amount) :- want_mana(Context, one_type(_, Amount)).
calculate(max(N, 0)) :- want_mana(Context, one_type(_, Amount)), amount(Context, Amount, N).
pure_option(Context, one_type(Types, Amount), Type, Many) :-
    want_mana(Context, one_type(Types, Amount)), possible_type(Context, Types, Type),
    amount(Context, Amount, N), result(max(N, 0), Many).
want_bundle(Type, N) :- pure_option(_, _, Type, N).
possible_mana(Context, Mana, Bundle) :- pure_option(Context, Mana, Type, N), pure_bundle(Type, N, Bundle).

% up_to(Type, Each, Amount): so much mana for each of as many things as the player likes.
want_amount(Context, Amount) :- want_mana(Context, up_to(_, _, Amount)).
pure_option(Context, up_to(Type, Each, Amount), Type, Each * (0..N)) :-
    want_mana(Context, up_to(Type, Each, Amount)), amount(Context, Amount, N).

want_mana(Context, (One; Other)) :- want_mana(Context, and(One, Other)).
joined_option(Context, and(One, Other), First, Second) :-
    want_mana(Context, and(One, Other)), possible_mana(Context, One, First), possible_mana(Context, Other, Second).
want_joined(First, Second) :- joined_option(_, _, First, Second).
possible_mana(Context, Mana, Bundle) :-
    joined_option(Context, Mana, First, Second), bundle_result(joined(First, Second), Bundle).

% A mix grows by one mana at a time, up to a size at which five colours give some fifty thousand options.
mix_size(Context, any_mix(Types, Amount), N) :-
    want_mixes(Context), want_mana(Context, any_mix(Types, Amount)), amount(Context, Amount, N), N > 1.
too_large(mana_combinations) :- mix_size(_, _, N), N > 30.
mix(Context, Mana, 0, mana(0, 0, 0, 0, 0, 0)) :- mix_size(Context, Mana, N), N <= 30.
mix(Context, any_mix(Types, Amount), Size + 1, mana(W + DW, U + DU, B + DB, R + DR, G + DG, C + DC)) :-
    mix(Context, any_mix(Types, Amount), Size, mana(W, U, B, R, G, C)),
    mix_size(Context, any_mix(Types, Amount), N), Size < N,
    type_among(Context, Types, Type), one_mana(Type, mana(DW, DU, DB, DR, DG, DC)).
possible_mana(Context, Mana, Bundle) :- mix_size(Context, Mana, N), mix(Context, Mana, N, Bundle).
one_mana(w, mana(1, 0, 0, 0, 0, 0)).  one_mana(u, mana(0, 1, 0, 0, 0, 0)).  one_mana(b, mana(0, 0, 1, 0, 0, 0)).
one_mana(r, mana(0, 0, 0, 1, 0, 0)).  one_mana(g, mana(0, 0, 0, 0, 1, 0)).  one_mana(c, mana(0, 0, 0, 0, 0, 1)).

% CR 106.7: of the options that mirror other permanents, only those stand that the others bear out.
mirroring(one_type(Types, Amount), Types) :- want_mana(_, one_type(Types, Amount)), mirror_types(Types, _, _).
mirroring(Mana, Types) :- mana_means(Mana, Meaning), mirroring(Meaning, Types).
bundle(Bundle) :- possible_mana(_, Mana, Bundle), mirroring(Mana, _).
mana_option(Context, Mana, Bundle) :- possible_mana(Context, Mana, Bundle), not mirroring(Mana, _).
mana_option(Context, Mana, Bundle) :-
    possible_mana(Context, Mana, Bundle), mirroring(Mana, Types), has_mana(Bundle, Type),
    mirrored_type(Context, Types, Type).

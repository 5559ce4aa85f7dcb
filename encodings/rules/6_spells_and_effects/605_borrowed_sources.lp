% CR 602.2, 106.12: rule(may_tap_for_mana(Players, Permanents, Rider)) lets a player activate the mana abilities with {T}
% of permanents that others control. That player pays the costs and gets the mana, which carries the rider (106.6).

#defined task/1.  #defined bound/3.  #defined question/1.  #defined mana_planned/1.

lending(Context, Id, Players, Permanents, Rider) :-
    standing(Context, Id, rule(may_tap_for_mana(Players, Permanents, Rider))).
borrower(Player) :- lending(_, _, _, _, _), task(act((tap; activate)); activate_mana(_, _)), bound(here, by, Player).
borrower(Player) :- lending(_, _, _, _, _), task(activate_mana(_, _)), mana_planned(Player).
borrower(Player) :- lending(_, _, _, _, _), question((pay; mana)), payer(Player).
want(Context, (Players; Permanents)) :- lending(Context, _, Players, Permanents, _), borrower(_).
lent_to(Object, Player, Rider) :-
    lending(Context, Id, Players, Permanents, Rider), in_force(Context, Id, _), borrower(Player),
    selects(Context, Players, Player), selects(Context, Permanents, Object), not controller(Object, Player).
guest(Object, Id, Player) :- lent_to(Object, Player, _), functions(Object, Id, Ability), taps_for_mana(Ability).

binds(mana_scope, you, Player; mana_scope, borrowed_under, Rider) :-
    mana_activation(Object, Id, _), guest(Object, Id, Player), lent_to(Object, Player, Rider).
borrowed(Source, Rider) :- bound(here, borrowed_under, Rider), bound(here, source, Source).
borrowed(Source, Rider) :- question((pay; mana)), lent_to(Source, _, Rider).
mana_tag(Source, Mana, bearing(Rider, Source, Kind)) :-
    borrowed(Source, Rider), want_tag(Source, Mana), source_kind(Source, Kind), not has_rider(Mana).
mana_tag(Source, carrying(Mana, Own), bearing(and(Own, Rider), Source, Kind)) :-
    borrowed(Source, Rider), want_tag(Source, carrying(Mana, Own)), source_kind(Source, Kind).

% The search for a payment uses them like the payer's own.
own_ability(Object, Id, Ability) :-
    question((pay; mana)), guest(Object, Id, _), functions(Object, Id, Ability), Ability = activated(_, _, _),
    not twin(_, Object).
paying_view(Object, with(of(Object), you, Player)) :- own_ability(Object, Id, _), guest(Object, Id, Player).
payers_object(Object) :- question((pay; mana)), lent_to(Object, _, _).

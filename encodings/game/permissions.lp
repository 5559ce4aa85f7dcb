% Whether a player may cast a spell (CR 601.3): from where, at what time, and despite what.

#defined task/1.
#defined zone/2.
#defined owner/2.
#defined commander/1.
#defined type/2.
#defined keyword/2.
#defined on_top/2.

% CR 601.3, 903.8: a player casts cards from their own hand, and their commander from the command zone.
casting_way(Card, normal) :- task(act(cast)), to_cast(Card, Player), owner(Card, Player), zone(Card, hand).
casting_way(Card, normal) :-
    task(act(cast)), to_cast(Card, Player), owner(Card, Player), zone(Card, command), commander(Card).

% rule(may_cast(Players, Cards, Way)) and rule(may_play(Players, Cards)) open other zones; playing covers lands too.
permission(Context, Id, Players, Cards, Way) :-
    standing(Context, Id, rule(may_cast(Players, Cards, Way))), task(act(cast)).
permission(Context, Id, Players, Cards, normal) :-
    standing(Context, Id, rule(may_play(Players, Cards))), task(act((cast; play))).
permission(Context, Id, Players, Cards, Way) :-
    standing(Context, Id, rule(may_play(Players, Cards, Way))), task(act((cast; play))).
want(Context, (Players; Cards)) :- permission(Context, _, Players, Cards, _).
permitted(Player, Card, Way) :-
    permission(Context, Id, Players, Cards, Way), in_force(Context, Id, _),
    selects(Context, Players, Player), acts_on(Context, Cards, Card).
minds_unknown(Context, Cards) :- permission(Context, _, _, Cards, _).
casting_way(Card, Way) :- to_cast(Card, Player), permitted(Player, Card, Way).

listed_selector(first_in_library) :- asked_selector(first_in_library).
listed(first_in_library, Card) :-
    mentioned(first_in_library), on_top(Card, Height), owner(Card, Player), Height >= Other : on_top(Rival, Other),
    owner(Rival, Player).

% CR 117.1a: with priority, an instant or a spell with flash (CR 702.8a) at any time, and others at sorcery timing.
timed_spell(Spell, Player) :- task(propose_spell(by_priority)), proposed_spell(Spell, Player).
instant_speed(Spell) :- timed_spell(Spell, _), type(Spell, instant).
instant_speed(Spell) :- timed_spell(Spell, _), keyword(Spell, flash).

want(Context, Players) :- timed_spell(_, _), standing(Context, _, rule(as_though_flash(Players, _))).
want_match(Context, Spells, Spell) :- timed_spell(Spell, _), standing(Context, _, rule(as_though_flash(_, Spells))).
instant_speed(Spell) :-
    timed_spell(Spell, Player), in_force(Context, _, rule(as_though_flash(Players, Spells))),
    selects(Context, Players, Player), matches(Context, Spells, Spell).

want_condition(here, Condition) :- timed_spell(Spell, _), own_static(Spell, _, Condition, as_though_flash(_, self)).
instant_speed(Spell) :-
    timed_spell(Spell, _), own_static(Spell, _, Condition, as_though_flash(_, self)), holds(here, Condition).

untimely(Spell) :- timed_spell(Spell, Player), not instant_speed(Spell), not sorcery_time(Player).
required_cost(Spell, Id, Cost) :- untimely(Spell), own_static(Spell, Id, always, flash_for(self, Cost)).
illegal("117.1a", needs_sorcery_timing(Spell)) :- untimely(Spell), not own_static(Spell, _, always, flash_for(self, _)).

want(Context, Players) :- proposed_spell(_, _), standing(Context, _, rule(only_sorcery_timing(Players))).
illegal("307.5", needs_sorcery_timing(Spell)) :-
    proposed_spell(Spell, Player), in_force(Context, _, rule(only_sorcery_timing(Players))),
    selects(Context, Players, Player), not sorcery_time(Player).
illegal("307.5", needs_sorcery_timing(Spell)) :-
    task(propose_spell(by_effect)), proposed_spell(Spell, Player),
    in_force(Context, _, rule(only_sorcery_timing(Players))), selects(Context, Players, Player).

% CR 502.4: nobody has priority in the untap step.
illegal("502.4", nobody_has_priority) :- task(act((cast; activate; play))), step(untap).

% CR 601.3: "cast this spell only ...", and effects that forbid casting.
want_condition(here, Condition) :- proposed_spell(Spell, _), own_static(Spell, _, _, cast_only_if(self, Condition)).
illegal("601.3", casting_restriction(Spell)) :-
    proposed_spell(Spell, _), own_static(Spell, _, _, cast_only_if(self, Condition)), not holds(here, Condition).

want(Context, Players) :- proposed_spell(_, _), standing(Context, _, rule(cant_cast(Players, _))).
want_match(Context, Spells, Spell) :- proposed_spell(Spell, _), standing(Context, _, rule(cant_cast(_, Spells))).
illegal("601.3", forbidden_by(Source)) :-
    proposed_spell(Spell, Player), in_force(Context, _, rule(cant_cast(Players, Spells))),
    selects(Context, Players, Player), matches(Context, Spells, Spell), source(Context, Source).

% rule(spell_limit(Players, Most, Spells)): no more than so many such spells each turn.
spell_limit(Context, Id, Players, Most, Spells) :-
    proposed_spell(_, _), standing(Context, Id, rule(spell_limit(Players, Most, Spells))).
want(Context, Players) :- spell_limit(Context, _, Players, _, _).
want_match(Context, Spells, Spell) :- spell_limit(Context, _, _, _, Spells), proposed_spell(Spell, _).
want_match(Context, Spells, Spell) :- spell_limit(Context, _, _, _, Spells), history(cast(_, Spell), _).
illegal("601.3", forbidden_by(Source)) :-
    proposed_spell(Spell, Player), spell_limit(Context, Id, Players, Most, Spells), in_force(Context, Id, _),
    selects(Context, Players, Player), matches(Context, Spells, Spell), source(Context, Source),
    #count { Earlier : history(cast(Player, Earlier), _), matches(Context, Spells, Earlier) } >= Most.

% CR 205.4e: a legendary instant or sorcery needs a legendary creature or planeswalker.
leads_legend(Player) :-
    proposed_spell(_, Player), permanent(Legend), controller(Legend, Player), supertype(Legend, legendary),
    type(Legend, (creature; planeswalker)).
illegal("205.4e", casting_restriction(Spell)) :-
    proposed_spell(Spell, Player), supertype(Spell, legendary), type(Spell, (instant; sorcery)),
    not leads_legend(Player).

% CR 702.61a: split second stops other spells, and abilities that are not mana abilities.
splits_second(Spell) :- keyword(Spell, split_second), zone(Spell, stack).
illegal("702.61a", forbidden_by(Other)) :- task(act((cast; morph))), splits_second(Other).
cannot_activate(Object, Id, "702.61a", forbidden_by(Spell)) :-
    want_activation(Object, Id), splits_second(Spell), functions(Object, Id, Ability), not mana_ability(Ability).

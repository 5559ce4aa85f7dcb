% Whether a player may cast a spell (CR 601.3): from where, at what time, and despite what.

#defined task/1.
#defined zone/2.
#defined owner/2.
#defined type/2.
#defined keyword/2.
#defined on_top/2.
#defined permanent_spell/1.
#defined cast_with/2.

% CR 601.3, 903.8: a player casts cards from their own hand, and their commander from the command zone.
casting_way(Card, normal) :-
    task(act((cast; morph))), to_cast(Card, Player), owner(Card, Player), zone(Card, (hand; command)).

% rule(may_cast(Players, Cards, Way)) and rule(may_play(Players, Cards)) open other zones; playing covers lands too.
permission(Context, Id, Players, Cards, Way) :-
    standing(Context, Id, rule(may_cast(Players, Cards, Way))), task(act((cast; morph))).
permission(Context, Id, Players, Cards, normal) :-
    standing(Context, Id, rule(may_play(Players, Cards))), task(act((cast; morph; play))).
permission(Context, Id, Players, Cards, Way) :-
    standing(Context, Id, rule(may_play(Players, Cards, Way))), task(act((cast; morph; play))).
want(Context, Players) :- permission(Context, _, Players, _, _).
want_forms(Context, Cards, Card) :- permission(Context, _, _, Cards, _), bound(here, subject, Card).
permitted(Player, Card, Form, Way) :-
    permission(Context, Id, Players, Cards, Way), in_force(Context, Id, _),
    selects(Context, Players, Player), fits_as(Context, Cards, Card, Form).
way_as(Card, Form, Way) :- to_cast(Card, Player), permitted(Player, Card, Form, Way).
gap(form_of(Card)) :- permission(Context, _, _, Cards, _), unread_form(Context, Cards, Card), not zone(Card, hand).

% CR 118.14: leave to spend mana as any type is only for the permission that it comes with. That is a lasting one if
% it names just the spell, and an instruction to cast if it names the card too. Which was used is not kept.
mana_rider(Context, Players, Cards, lasting) :-
    to_cast(_, _), standing(Context, _, rule(spend_as(Players, _, _, casting(cast_from(Cards))))).
mana_rider(Context, Players, Cards, at_once) :-
    to_cast(_, _), standing(Context, _, rule(spend_as(Players, _, _, casting(or(Cards, cast_from(Cards)))))).
want(Context, Players) :- mana_rider(Context, Players, _, _).
want_match(Context, Cards, Card) :- mana_rider(Context, _, Cards, _), to_cast(Card, _).
has_rider(Card, Sort) :-
    mana_rider(Context, Players, Cards, Sort), to_cast(Card, Player), selects(Context, Players, Player),
    matches(Context, Cards, Card).
gap(mana_of_another_permission) :- has_rider(_, lasting), task(do(cast(_, _, _))).
gap(mana_of_another_permission) :-
    has_rider(Card, lasting), usable_way(Card, _, One), usable_way(Card, _, Other), One < Other.
gap(mana_of_another_permission) :- has_rider(Card, at_once), task(act(_)), usable_way(Card, _, _).

listed_selector(first_in_library) :- asked_selector(first_in_library).
listed(first_in_library, Card) :-
    mentioned(first_in_library), on_top(Card, Height), owner(Card, Player), Height >= Other : on_top(Rival, Other),
    owner(Rival, Player).

% CR 117.1a: with priority, an instant or a spell with flash (CR 702.8a) at any time, and others at sorcery timing.
timed_spell(Spell, Player) :-
    task((propose_spell(by_priority); judge_spell(by_priority))), bound(here, source, Spell), bound(here, you, Player).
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
illegal("117.1a", needs_sorcery_timing(Spell)) :-
    untimely(Spell), judged_spell(Spell, _), not own_static(Spell, _, always, flash_for(self, _)),
    not own_static(Spell, _, always, fleeting_flash(self)), not own_static(Spell, _, always, flash_if_targets(_)).
% CR 601.3b: whether it has the targets that allow this timing is judged once they are chosen.
then(checking_legality, judge_targets(exists(and(target(1), Objects)))) :-
    task(propose_spell(_)), untimely(Spell), own_static(Spell, _, always, flash_if_targets(Objects)).
% CR 603.7: cast at such a time by its own fleeting_flash alone, the permanent is sacrificed at the next cleanup.
add(cast_with(Spell, fleeting)) :- untimely(Spell), own_static(Spell, _, always, fleeting_flash(self)).
then(firstly, do(delayed(beginning_of(cleanup, player), once, sacrifice(ref(result))))) :-
    permanent_spell(Spell), cast_with(Spell, fleeting), cast_with(Spell, cast).

want(Context, Players) :- proposed_spell(_, _), standing(Context, _, rule(only_sorcery_timing(Players))).
slowed_by(Spell, Context) :-
    proposed_spell(Spell, Player), in_force(Context, _, rule(only_sorcery_timing(Players))),
    selects(Context, Players, Player), not sorcery_time(Player).
slowed_by(Spell, Context) :-
    task(propose_spell(by_effect)), proposed_spell(Spell, Player),
    in_force(Context, _, rule(only_sorcery_timing(Players))), selects(Context, Players, Player).
illegal("307.5", needs_sorcery_timing(Spell, Source)) :- slowed_by(Spell, Context), source(Context, Source).
illegal("307.5", needs_sorcery_timing(Spell)) :- slowed_by(Spell, Context), not source(Context, _).

% CR 502.4: nobody has priority in the untap step.
illegal("502.4", nobody_has_priority) :-
    task(act((cast; activate; play; morph; unmorph; unlock; foretell; plot; suspend))), step(untap).

% CR 601.3: "cast this spell only ...", and effects that forbid casting.
want_condition(here, Condition) :- proposed_spell(Spell, _), own_static(Spell, _, _, cast_only_if(self, Condition)).
illegal("601.3", casting_restriction(Spell)) :-
    proposed_spell(Spell, _), own_static(Spell, _, _, cast_only_if(self, Condition)), not holds(here, Condition).

want(Context, Players) :- judged_spell(_, _), standing(Context, _, rule(cant_cast(Players, _))).
want_match(Context, Spells, Spell) :- judged_spell(Spell, _), standing(Context, _, rule(cant_cast(_, Spells))).
illegal("601.3", forbidden_by(Source)) :-
    judged_spell(Spell, Player), in_force(Context, _, rule(cant_cast(Players, Spells))),
    selects(Context, Players, Player), matches(Context, Spells, Spell), source(Context, Source).

% rule(spell_limit(Players, Most, Spells)): no more than so many such spells each turn.
spell_limit(Context, Id, Players, Most, Spells) :-
    judged_spell(_, _), standing(Context, Id, rule(spell_limit(Players, Most, Spells))).
want(Context, Players) :- spell_limit(Context, _, Players, _, _).
want_match(Context, Spells, Spell) :- spell_limit(Context, _, _, _, Spells), judged_spell(Spell, _).
want_match(Context, Spells, Spell) :- spell_limit(Context, _, _, _, Spells), history(cast(_, Spell), _).
illegal("601.3", forbidden_by(Source)) :-
    judged_spell(Spell, Player), spell_limit(Context, Id, Players, Most, Spells), in_force(Context, Id, _),
    selects(Context, Players, Player), matches(Context, Spells, Spell), source(Context, Source),
    #count { Earlier : history(cast(Player, Earlier), _), matches(Context, Spells, Earlier) } >= Most.

% CR 205.4e: a legendary instant or sorcery needs a legendary creature or planeswalker.
leads_legend(Player) :-
    judged_spell(_, Player), permanent(Legend), controller(Legend, Player), supertype(Legend, legendary),
    type(Legend, (creature; planeswalker)).
illegal("205.4e", casting_restriction(Spell)) :-
    judged_spell(Spell, Player), supertype(Spell, legendary), type(Spell, (instant; sorcery)),
    not leads_legend(Player).

% CR 702.61a: split second stops other spells, and abilities that are not mana abilities.
splits_second(Spell) :- keyword(Spell, split_second), zone(Spell, stack), not only_priced(Spell).
illegal("702.61a", forbidden_by(Other)) :- to_cast(_, _), splits_second(Other).
cannot_activate(Object, Id, "702.61a", forbidden_by(Spell)) :-
    want_activation(Object, Id), splits_second(Spell), functions(Object, Id, Ability), not mana_ability(Ability).


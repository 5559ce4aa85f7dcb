% The sketch's objects as real cards, and what those lend to one another.

#defined aim_card/2.    % aim_card(Card, Rank): the lower, the simpler
#defined aim_printed/2. % aim_printed(Card, Trait), where a Trait may also be ability(Id, Ability)
#defined aim_says/2.    % aim_says(Ability, Word): the word occurs in it

aim_option(Object, card, Card) :- aim_object(Object), aim_card(Card, _).
:- aim_object(Object), aim_there(Object), not aim_pick(Object, card, _), not aim_free.
aim_base(Object, Trait) :- aim_pick(Object, card, Card), aim_printed(Card, Trait).
aim_usual(Object, token, true) :- aim_base(Object, token).
aim_usual(Object, counters("loyalty"), N) :- aim_base(Object, loyalty(N)), aim_in_play(Object).
aim_usual(Object, counters("defense"), N) :- aim_base(Object, defense(N)), aim_in_play(Object).

aim_trait(Object, Trait) :-
    aim_base(Object, Trait), Trait = (name(_); type(_); supertype(_); subtype(_); color(_); keyword(_); mana_value(_)).
aim_boost(Object, N) :- aim_pick(Object, counters("+1/+1"), N).
aim_boost(Object, -N) :- aim_pick(Object, counters("-1/-1"), N), not aim_pick(Object, counters("+1/+1"), _).
aim_boost(Object, 0) :- aim_object(Object), not aim_boosted(Object).
aim_boosted(Object) :- aim_pick(Object, counters("+1/+1"; "-1/-1"), _).
aim_sized(Object) :- aim_trait(Object, type(creature)).
aim_sized(Object) :- aim_object(Object), not aim_in_play(Object).
aim_trait(Object, power(N + More)) :- aim_base(Object, power(N)), aim_boost(Object, More), aim_sized(Object).
aim_trait(Object, toughness(N + More)) :- aim_base(Object, toughness(N)), aim_boost(Object, More), aim_sized(Object).

% CR 305.6.
aim_basic("Plains", w; "Island", u; "Swamp", b; "Mountain", r; "Forest", g).
aim_intrinsic(Subtype, activated(tap_self, add_mana(you, fixed(Color, 1)), none)) :- aim_basic(Subtype, Color).
aim_says(Ability, (tap_self; add_mana; Color)) :- aim_intrinsic(Subtype, Ability), aim_basic(Subtype, Color).
aim_base(Land, ability(Subtype, Ability)) :- aim_base(Land, subtype(Subtype)), aim_intrinsic(Subtype, Ability).

% Abilities are classed by their words alone.
ability(Object, Id, Ability) :- aim_base(Object, ability(Id, Ability)).
functions(Object, Id, Ability) :- ability(Object, Id, Ability), permanent(Object), #false : Ability = works_in(_, _).
functions(Object, Id, Ability) :- ability(Object, Id, works_in(Zone, Ability)), zone(Object, Zone).
aim_classed(Ability) :- ability(_, _, Ability), Ability = (activated(_, _, _); triggered(_, _, _)).
cost_of(Ability, Cost) :- aim_classed(Ability), Ability = activated(Cost, _, _).
could_add_mana(Ability) :- aim_classed(Ability), aim_says(Ability, add_mana).
needs_target(Ability) :- aim_classed(Ability), aim_says(Ability, targeting).
costs_loyalty(Ability) :- cost_of(Ability, loyalty(_)).
costs_tap(Ability) :- cost_of(Ability, _), aim_says(Ability, tap_self).
aim_makes_mana(Ability) :-
    could_add_mana(Ability), cost_of(Ability, _), not needs_target(Ability), not costs_loyalty(Ability),
    not aim_says(Ability, mill), not aim_says(Ability, draw).
mana_ability(Ability) :- aim_makes_mana(Ability).
could_produce(Object, Type) :-
    functions(Object, _, Ability), could_add_mana(Ability), aim_says(Ability, Type), Type = (w; u; b; r; g; c).
want_activation(Object, Id) :- functions(Object, Id, Ability), costs_tap(Ability).
want_activation(Object, Id) :- functions(Object, Id, activated(_, _, _)), aim_does(activate(Object)).

% Static abilities that add a trait. A selector is judged by what is printed.
aim_static(Object, Static) :- aim_base(Object, ability(_, static(always, Static))), aim_in_play(Object), aim_near(Object).
aim_modifies(Source, Selector, Change) :- aim_static(Source, continuous(Selector, Change)).
aim_modifies(Source, Selector, (First; Second)) :- aim_modifies(Source, Selector, and(First, Second)).
aim_lends(Source, Selector, Trait) :- aim_modifies(Source, Selector, (add(Trait); set_colors(Trait))).
aim_lends(Source, Selector, keyword(Keyword)) :- aim_modifies(Source, Selector, grant(keyword(Keyword))).
aim_lends(Source, Selector, subtype(Subtype)) :-
    aim_lends(Source, Selector, has_chosen(subtype)), aim_pick(Source, chosen, Subtype).
aim_option(Object, chosen, Subtype) :- aim_near(Object), aim_imaginable(subtype(Subtype)).
:- aim_pick(Source, chosen, _), not aim_lends(Source, _, has_chosen(subtype)).
aim_trait(Thing, Trait) :- aim_lends(Source, Selector, Trait), aim_fits(Source, Selector, Thing).

aim_selector(Source, Selector) :- aim_lends(Source, Selector, _).
aim_selector(Aura, Selector) :- aim_base(Aura, ability(_, keyword(enchant(Selector)))).
aim_selector(Source, (First; Second)) :- aim_selector(Source, (and(First, Second); or(First, Second))).
aim_selector(Source, Selector) :- aim_selector(Source, non(Selector)).
aim_fits(Source, and(First, Second), Thing) :-
    aim_selector(Source, and(First, Second)), aim_fits(Source, First, Thing), aim_fits(Source, Second, Thing).
aim_fits(Source, or(First, Second), Thing) :-
    aim_selector(Source, or(First, Second)), aim_fits(Source, (First; Second), Thing).
aim_fits(Source, non(Selector), Object) :-
    aim_selector(Source, non(Selector)), aim_near(Object), aim_there(Object), not aim_fits(Source, Selector, Object).
aim_fits(Source, Trait, Object) :- aim_selector(Source, Trait), aim_base(Object, Trait), aim_near(Object).
aim_fits(Source, in(Zone), Object) :- aim_selector(Source, in(Zone)), aim_value(Object, zone, Zone), aim_near(Object).
aim_fits(Source, token, Object) :- aim_selector(Source, token), aim_value(Object, token, true).
aim_fits(Source, self, Source) :- aim_selector(Source, self).
aim_fits(Source, other, Object) :- aim_selector(Source, other), aim_near(Object), aim_there(Object), Object != Source.
aim_fits(Source, attached_to_source, Host) :- aim_selector(Source, attached_to_source), aim_pick(Source, attached_to, Host).
aim_selector(Source, Players) :- aim_selector(Source, controlled_by(Players)).
aim_fits(Source, controlled_by(Players), Object) :-
    aim_selector(Source, controlled_by(Players)), aim_fits(Source, Players, Player), aim_value(Object, holder, Player).
aim_fits(Source, player, Player) :- aim_selector(Source, player), aim_seat(Player), aim_there(Player).
aim_fits(Source, you, Player) :- aim_selector(Source, you), aim_value(Source, holder, Player).
aim_fits(Source, opponent, Player) :-
    aim_selector(Source, opponent), aim_seat(Player), aim_there(Player), not aim_value(Source, holder, Player).

% What a board file may not say.
aim_refused :- aim_in_play(Object), aim_base(Object, type(instant; sorcery)).
aim_refused :- aim_base(Object, back_face), not aim_in_play(Object).
aim_refused :- aim_value(Object, zone, stack), aim_base(Object, type(land)).
aim_refused :- aim_value(Object, zone, command), not aim_pick(Object, commander, true).
aim_refused :- aim_value(Object, token, true), aim_pick(Object, commander, true).
aim_refused :- aim_pick(Object, attached_to, Host), aim_near(Host), not aim_in_play(Host).
aim_refused :- aim_pick(Object, (attacking; blocking), _), not aim_trait(Object, type(creature)).
aim_refused :- aim_pick(_, (attacking; blocking), _), aim_value(game, step, Step), not aim_combat_step(Step).
aim_refused :- aim_pick(_, blocking, _), aim_value(game, step, declare_attackers).
aim_refused :- aim_pick(Object, attacking, _), aim_value(game, active, Player), not aim_value(Object, holder, Player).
aim_refused :- aim_pick(Object, attacking, Defender), not aim_defends(_, Defender).
aim_refused :-
    aim_pick(Object, blocking, Attacker), aim_value(Object, holder, Player),
    #count { Defender : aim_pick(Attacker, attacking, Defender), aim_defends(Player, Defender) } = 0.
aim_defends(Player, Player) :- aim_seat(Player), aim_there(Player), not aim_value(game, active, Player).
aim_defends(Player, Walker) :-
    aim_defends(Player, Player), aim_value(Walker, holder, Player), aim_base(Walker, type(planeswalker)), aim_in_play(Walker).
aim_defends(Player, Battle) :-
    aim_defends(Player, Player), aim_value(game, players, 2), aim_base(Battle, type(battle)), aim_in_play(Battle),
    not aim_value(Battle, holder, Player).
:- aim_refused, not aim_free.

% What a state-based action would soon undo (CR 704.5).
aim_lethal(Object) :- aim_in_play(Object), aim_trait(Object, toughness(N)), aim_pick(Object, damage, Marked), Marked >= N.
aim_doomed(Object) :- aim_in_play(Object), aim_trait(Object, toughness(N)), N <= 0.
aim_doomed(Aura) :- aim_in_play(Aura), aim_base(Aura, subtype("Aura")), not aim_well_attached(Aura).
aim_well_attached(Aura) :-
    aim_pick(Aura, attached_to, Host), aim_base(Aura, ability(_, keyword(enchant(Hosts)))), aim_fits(Aura, Hosts, Host).
aim_well_attached(Gear) :-
    aim_pick(Gear, attached_to, Host), aim_base(Gear, subtype("Equipment")), not aim_base(Gear, type(creature)),
    aim_base(Host, type(creature)).
aim_stray(Token) :- aim_value(Token, token, true), not aim_controlled(Token).
aim_unsettled :- aim_lethal(_).
aim_unsettled :- aim_doomed(_).
aim_unsettled :- aim_stray(_).
aim_unsettled :- aim_pick(Object, attached_to, _), not aim_well_attached(Object).
aim_unsettled :- aim_pick(_, life, N), N <= 0.
aim_unsettled :- aim_pick(_, counters("poison"), N), N >= 10.
aim_unsettled :- aim_pick(Saga, counters("lore"), N), N >= 3, aim_base(Saga, subtype("Saga")).
aim_unsettled :- aim_pick(Object, counters("+1/+1"), _), aim_pick(Object, counters("-1/-1"), _).
aim_unsettled :-
    aim_printed(Card, supertype(legendary)), #count { Object : aim_pick(Object, card, Card), aim_in_play(Object) } > 1.

% CR 704.5a, 704.5c: the plainest ways to lose.
beaten(Player, "704.5a") :- state_checked, aim_pick(Player, life, N), N <= 0.
beaten(Player, "704.5c") :- state_checked, aim_pick(Player, counters("poison"), N), N >= 10, aim_seat(Player).

% And what is merely odd.
aim_unsettled :- aim_pick(Object, commander, true), not aim_base(Object, supertype(legendary)).
aim_unsettled :- aim_pick(Object, damage, _), not aim_trait(Object, type(creature)).
aim_unsettled :- aim_pick(Player, counters("+1/+1"; "-1/-1"; "loyalty"), _), aim_seat(Player).
aim_unsettled :- aim_pick(Object, counters(_), _), aim_object(Object), not aim_in_play(Object).

% Selectors about what is printed on a card, and about a group of targets.
pass(both).

#defined mentioned/1.       % mentioned(Word): some card on the board uses it
#defined type/2.
#defined last/2.            % last(Object, Trait)
#defined printed/3.         % printed(Card, Face, Trait)
#defined mana_cost/2.       % mana_cost(Object, ManaCost)
#defined identity/2.
#defined card/2.
#defined cast_with/2.
#defined ask_measure/3.
#defined copiable_face/3.

% CR 202.1, 107.3: x_in_cost fits an object whose mana cost holds {X}.
listed_selector(x_in_cost) :- asked_selector(x_in_cost).
listed(x_in_cost, Object) :- mentioned(x_in_cost), mana_cost(Object, Cost), mana_cost_piece(Cost, symbol(x, _)).
listed(x_in_cost, Object) :-
    mentioned(x_in_cost), last(Object, copiable(Card, Face, _)), printed_piece(Card, Face, symbol(x, _)).
gap(unknown_cards(Player, Zone)) :- ask_test(_, x_in_cost, unknown_cards(Player, Zone)).

% CR 715.2a, 715.2b: an adventurer has an Adventure among its copiable values, whether or not it is using it.
listed_selector(adventurer) :- asked_selector(adventurer).
listed(adventurer, Object) :-
    mentioned(adventurer), copiable(Object, Card, _, _), printed(Card, 2, subtype("Adventure")).
listed(adventurer, Object) :-
    mentioned(adventurer), last(Object, copiable(Card, _, _)), printed(Card, 2, subtype("Adventure")).
gap(unknown_cards(Player, Zone)) :- ask_test(_, adventurer, unknown_cards(Player, Zone)).

% Any one card has one owner; 601_targets.lp applies the word to the targets together.
selector_means(one_owner, anything) :- asked_selector(one_owner).

% CR 202.1: a mana cost of just these symbols.
listed_selector(mana_cost_is(Cost)) :- asked_selector(mana_cost_is(Cost)).
listed(mana_cost_is(Cost), Object) :- mentioned(mana_cost_is), mana_cost(Object, Cost).
gap(unknown_cards(Player, Zone)) :- ask_test(_, mana_cost_is(_), unknown_cards(Player, Zone)).

% CR 903.4: a card's colour identity, which no effect changes.
listed_selector(identity_has(Color)) :- asked_selector(identity_has(Color)).
listed(identity_has(Color), Object) :- mentioned(identity_has), card(Object, Card), identity(Card, Color).

% CR 702.33c: how often a cost that can be repeated was paid. Two kickers, or a spell found on the stack, do not say.
listed_measure(times_paid) :- ask_measure(_, times_paid, _).
tally(times_paid, Object, N) :- cast_with(Object, times_paid(N)).
tally(times_paid, Object, N) :- last(Object, cast_with(times_paid(N))).
gap(history_not_kept) :-
    ask_measure(_, times_paid, Object), cast_with(Object, (kicked; replicated; squadded)), not tally(times_paid, Object, _).

% CR 601.2h: the mana spent to cast it (601_mana_spent.lp). None was spent on what was not cast (CR 707.10).
spending_measure(mana_spent, all) :- ask_measure(_, mana_spent, _).
spending_measure(mana_spent(Type), Type) :- ask_measure(_, mana_spent(Type), _).
spending_measure(colors_spent, w) :- ask_measure(_, colors_spent, _).
listed_measure(Measure) :- spending_measure(Measure, _).
was_cast_so(Object, Detail) :- mentioned((mana_spent; colors_spent; sunburst)), cast_with(Object, Detail).
was_cast_so(Object, Detail) :- mentioned((mana_spent; colors_spent; sunburst)), last(Object, cast_with(Detail)).
spent_on(Object, Type, N) :- was_cast_so(Object, spent(Type, N)), was_cast_so(Object, cast).
tally(mana_spent, Object, N) :- spent_on(Object, all, N).
tally(mana_spent(Type), Object, N) :- spent_on(Object, Type, N).
tally(colors_spent, Object, N) :-
    spent_on(Object, w, _), N = #count { Color : spent_on(Object, Color, Many), Many > 0, Color != all, Color != c }.
gap(mana_spent_on(Object)) :-
    ask_measure(_, Measure, Object), spending_measure(Measure, Type), was_cast_so(Object, cast), not spent_on(Object, Type, _).

% How many such permanents a player controls.
measured_as(Context, controls(Kind), Player, count(and(Kind, controlled_by(exactly(Player))))) :-
    ask_measure(Context, controls(Kind), Player).

% CR 702.44a: a creature by its copiable values.
listed_selector(born_creature) :- asked_selector(born_creature).
listed(born_creature, Object) :-
    mentioned(sunburst; born_creature), copiable_face(Object, Card, Face), printed(Card, Face, type(creature)).

% An exception to a copy may have changed that (CR 707.9b).
retyped_copy(Object) :- mentioned(born_creature), copiable(Object, _, _, Exceptions), Exceptions != none.
gap(copiable_types(Object)) :-
    ask_test(_, born_creature, Object), retyped_copy(Object), listed(born_creature, Object), not type(Object, creature).
gap(copiable_types(Object)) :-
    ask_test(_, born_creature, Object), retyped_copy(Object), type(Object, creature), not listed(born_creature, Object).

% The total mana cost of a bill (601.2f). For each way to announce its hybrid and Phyrexian symbols,
% price(Key, Halves, Symbol, N) gives how many of each Symbol are due: generic, w u b r g c, snow, or life.
%
%     rule(costs(Use, Change)), or the cost part repriced(Change)
%     Change: more | less | less_colored | less_to_one (ManaCost, Times), or no_less_than(N)

#defined bill/4.  #defined keyword/2.  #defined ability/3.

spell_demands(Key, Spell, Rule) :- bill(Key, _, spell(Spell), _), ability(Spell, _, static(always, rule(Rule))).

% rule(life_for_mana(Players, Color)) makes each symbol of that colour as good as a Phyrexian one.
want(Context, Players) :- standing(Context, _, rule(life_for_mana(Players, _))), payer(_).
bought_with_life(Color) :-
    in_force(Context, _, rule(life_for_mana(Players, Color))), payer(Player), selects(Context, Players, Player).
life_pays(Key, Place, Symbol, Count) :-
    bought_with_life(Color), bill(Key, _, _, Cost), cost_symbol(Cost, Place, Symbol, Count),
    Symbol = (Color; hybrid(Color, _); hybrid(_, Color)).
billed_symbol(Key, Place, phyrexian(Symbol), Count) :- life_pays(Key, Place, Symbol, Count).
billed_symbol(Key, Place, Symbol, Count) :-
    bill(Key, _, _, Cost), cost_symbol(Cost, Place, Symbol, Count), not life_pays(Key, Place, Symbol, Count).
% The search pays life only for the bills themselves, and for symbols that their costs were written with.
gap(intricate_mana_ability(Object)) :- announcement(use(Object, _, _, _), halves(_, _, Life)), Life > 0.
gap(life_for_changed_cost) :- bought_with_life(Color), change_by(_, _, _, Color, _).
gap(life_for_changed_cost) :- bought_with_life(Color), billed_symbol(_, _, twobrid(Color), _).

% CR 107.3a: X is as announced.
want_amount(Context, x) :- bill(_, Context, _, Cost), cost_symbol(Cost, _, x, _).
written_due(Key, Place, Symbol, Count) :-
    billed_symbol(Key, Place, Symbol, Count), due_symbol(Symbol).
calculate(times(X, Count)) :- bill(_, Context, _, Cost), cost_symbol(Cost, _, x, Count), amount(Context, x, X).
x_due(Key, Place, N) :-
    bill(Key, Context, _, Cost), cost_symbol(Cost, Place, x, Count), amount(Context, x, X), result(times(X, Count), N).
written_due(Key, Place, generic, N) :- x_due(Key, Place, N), not spell_demands(Key, _, x_paid_with(_)).
% An X that takes one colour is as good as that many symbols of it, until something treats the two differently.
written_due(Key, Place, Color, N) :- x_due(Key, Place, N), spell_demands(Key, _, x_paid_with(Color)).
gap(color_spent_on_x) :- spell_demands(Key, _, x_paid_with(_)), change_by(Key, _, Kind, _, _), Kind != more.
gap(color_spent_on_x) :- spell_demands(Key, _, x_paid_with(_)), lets_spend(Key, _, _, _).
gap(color_spent_on_x) :- spell_demands(_, _, x_paid_with(_)), assisted(_).
due_symbol(generic; snow; w; u; b; r; g; c).

% CR 601.2b, 107.4e, 107.4f: the player announces a half of each such symbol: halves(Generic, Bundle, Life).
two_sided(Key, (Symbol, Place, 1..Count)) :-
    billed_symbol(Key, Place, Symbol, Count), Symbol = (hybrid(_, _); twobrid(_); phyrexian(_)).
sided_symbol(Symbol) :- two_sided(_, (Symbol, _, _)).
sided_symbol(Plain) :- sided_symbol(phyrexian(Plain)).
side(hybrid(One, Other), 0, Bundle, 0) :- sided_symbol(hybrid(One, Other)), one_mana((One; Other), Bundle).
side(twobrid(Color), 0, Bundle, 0; twobrid(Color), 2, mana(0, 0, 0, 0, 0, 0), 0) :-
    sided_symbol(twobrid(Color)), one_mana(Color, Bundle).
side(Color, 0, Bundle, 0) :- sided_symbol(Color), one_mana(Color, Bundle).
side(phyrexian(Plain), 0, Bundle, 0; phyrexian(Plain), 0, mana(0, 0, 0, 0, 0, 0), 2) :-
    sided_symbol(phyrexian(Plain)), side(Plain, 0, Bundle, 0).

sided_at(Key, Index, Symbol) :-
    two_sided(Key, (Symbol, Place, Copy)),
    Index = #count { Other : two_sided(Key, Other), Other <= (Symbol, Place, Copy) }.
announced_through(Key, 0, halves(0, mana(0, 0, 0, 0, 0, 0), 0)) :- bill(Key, _, _, _).
announced_through(Key, Index, halves(Generic + Extra, mana(W + DW, U + DU, B + DB, R + DR, G + DG, C + DC),
        Life + Paid)) :-
    announced_through(Key, Index - 1, halves(Generic, mana(W, U, B, R, G, C), Life)), sided_at(Key, Index, Symbol),
    side(Symbol, Extra, mana(DW, DU, DB, DR, DG, DC), Paid).
announced(Key, Halves) :- announced_through(Key, Index, Halves), not sided_at(Key, Index + 1, _).
announcement(Key, halves(Generic, Bundle, 0)) :- announced(Key, halves(Generic, Bundle, 0)).
announcement(Key, Halves) :- announced(Key, Halves), not life_refused(Key).
half_due(Halves, Symbol, N) :-
    announcement(_, Halves), Halves = halves(Generic, mana(W, U, B, R, G, C), _),
    (Symbol, N) = ((generic, Generic); (snow, 0); (w, W); (u, U); (b, B); (r, R); (g, G); (c, C)).

% The effects on the cost: repricer(Key, Source, Context, Change) if they are there, repricing/3 if they apply.
want_use(Context, Use, Key) :- standing(Context, _, rule(costs(Use, _))), bill(Key, _, _, _).
repricer(Key, (Context, Id, Change), Context, Change) :-
    standing(Context, Id, rule(costs(_, Change))), bill(Key, _, _, _).
repricing(Key, (Context, Id, Change), Context, Change) :-
    in_force(Context, Id, rule(costs(Use, Change))), use_fits(Context, Use, Key).
own_repricer(Key, (Context, Place, Change), Context, Change) :-
    bill(Key, Context, _, Cost), cost_part(Cost, Place, repriced(Change)).
% CR 601.2c: the part repriced_unless(Things, Change) is waived for a spell that targets such a thing.
waivable(Key, Context, Place, and(any_use, aimed_at(Things)), Change) :-
    bill(Key, Context, _, Cost), cost_part(Cost, Place, repriced_unless(Things, Change)).
want_use(Context, Use, Key) :- waivable(Key, Context, _, Use, _).
repricer(Key, (Context, Place, Change), Context, Change) :- waivable(Key, Context, Place, _, Change).
repricing(Key, (Context, Place, Change), Context, Change) :-
    waivable(Key, Context, Place, Use, Change), not use_fits(Context, Use, Key).
% CR 702.41a: affinity. CR 702.125a: undaunted.
own_repricer(Key, (of(Spell), affinity, Kind), of(Spell), less(generic(1), count(and(Kind, controlled_by(you))))) :-
    bill(Key, _, spell(Spell), _), keyword(Spell, affinity(Kind)).
own_repricer(Key, (of(Spell), undaunted, 0), of(Spell), less(generic(1), count(opponent))) :-
    bill(Key, _, spell(Spell), _), keyword(Spell, undaunted).
% CR 702.193a, 702.193b: a power-up ability may be cheaper by its permanent's mana cost.
own_cost_off(Key, Context, Cost, Times) :-
    bill(Key, Context, ability(Object, _), Whole), cost_part(Whole, _, repriced(less_own_cost(Times))), mana_cost(Object, Cost).
own_repricer(Key, (Context, power_up, 0), Context, less(Cost, Times)) :- own_cost_off(Key, Context, Cost, Times).
gap(choice_of_costs) :-
    own_cost_off(Key, _, _, _), change_size(Key, (_, power_up, 0), _, Symbol, _), Symbol = (hybrid(_, _); twobrid(_); phyrexian(_)).

repricer(Key, Source, Context, Change) :- own_repricer(Key, Source, Context, Change).
repricing(Key, Source, Context, Change) :- own_repricer(Key, Source, Context, Change).

change_shape(more(ManaCost, Times), more, ManaCost, Times) :- repricer(_, _, _, more(ManaCost, Times)).
change_shape(less(ManaCost, Times), less, ManaCost, Times) :- repricer(_, _, _, less(ManaCost, Times)).
change_shape(less_colored(ManaCost, Times), less_colored, ManaCost, Times) :-
    repricer(_, _, _, less_colored(ManaCost, Times)).
change_shape(less_to_one(ManaCost, Times), less_to_one, ManaCost, Times) :-
    repricer(_, _, _, less_to_one(ManaCost, Times)).
want_amount(with(Context, payer, Player), Times) :-
    repricer(_, _, Context, Change), change_shape(Change, _, _, Times), payer(Player).
want_parts(mana(ManaCost)) :- change_shape(_, _, ManaCost, _).
change_size(Key, Source, Kind, Symbol, times(Count, N)) :-
    repricing(Key, Source, Context, Change), change_shape(Change, Kind, ManaCost, Times),
    cost_symbol(mana(ManaCost), _, Symbol, Count), amount(with(Context, payer, _), Times, N), N > 0.
% No cost comes near a million, so a greater change is as good as this one.
change_by(Key, Source, Kind, Symbol, Count * N) :-
    change_size(Key, Source, Kind, Symbol, times(Count, N)), N < 1000000, Count <= 100.
change_by(Key, Source, Kind, Symbol, 1000000) :-
    change_size(Key, Source, Kind, Symbol, times(_, N)), N >= 1000000, Kind != more.
too_large(cost) :- change_size(_, _, more, _, times(_, N)), N >= 1000000.
too_large(cost) :- change_size(_, _, _, _, times(Count, _)), Count > 100.
changed_by(Key, Kind, Symbol, N) :-
    bill(Key, _, _, _), Kind = (more; less; less_colored; less_to_one), due_symbol(Symbol), repricer(Key, _, _, _),
    N = #sum { By, Source : change_by(Key, Source, Kind, Symbol, By) }.

base_due(Key, Halves, Symbol, Half + Written) :-
    announcement(Key, Halves), half_due(Halves, Symbol, Half),
    Written = #sum { N, Place : written_due(Key, Place, Symbol, N) }.
price(Key, Halves, Symbol, N) :- base_due(Key, Halves, Symbol, N), N > 0, not repricer(Key, _, _, _).
price(Key, halves(Generic, Bundle, Life), life, Life) :- announcement(Key, halves(Generic, Bundle, Life)).

% CR 601.2f: increases come first. The player orders the reductions, and loses nothing by taking the narrow ones first.
% (N + |N|) / 2 is N, or 0 if N is negative.
raised_due(Key, Halves, Symbol, (N + |N|) / 2) :-
    base_due(Key, Halves, Symbol, Base), changed_by(Key, more, Symbol, More),
    changed_by(Key, less_colored, Symbol, Less),
    N = Base + More - Less.
floored_due(Key, Halves, Symbol, N) :- raised_due(Key, Halves, Symbol, N), Symbol != generic.
floored_due(Key, Halves, generic, Floor + (N + |N|) / 2) :-
    raised_due(Key, Halves, generic, Raised), changed_by(Key, less_to_one, generic, Less),
    Floor = #count { 1 : Raised > 0, not has_other_mana(Key, Halves) }, N = Raised - Less - Floor.
has_other_mana(Key, Halves) :- raised_due(Key, Halves, Symbol, N), Symbol != generic, N > 0.
% CR 118.7a-d: a reduction in coloured mana that the cost lacks comes off the generic part.
shortened(Key, Halves, Symbol, N - Less) :- floored_due(Key, Halves, Symbol, N), changed_by(Key, less, Symbol, Less).
reduced_due(Key, Halves, Symbol, N) :- shortened(Key, Halves, Symbol, N), Symbol != generic, N > 0.
reduced_due(Key, Halves, generic, (N + |N|) / 2) :-
    shortened(Key, Halves, generic, Generic),
    Over = #sum { Below, Symbol : shortened(Key, Halves, Symbol, Below), Symbol != generic, Below < 0 },
    N = Generic + Over.

% CR 601.2f: last come effects on the total itself.
price(Key, Halves, Symbol, N) :- reduced_due(Key, Halves, Symbol, N), Symbol != generic.
price(Key, Halves, generic, Generic + (Short + |Short|) / 2) :-
    reduced_due(Key, Halves, generic, Generic), Total = #sum { Due, Symbol : reduced_due(Key, Halves, Symbol, Due) },
    Floor = #max { 0; Least : repricing(Key, _, _, no_less_than(Least)) }, Short = Floor - Total.

% For explanations: the objects whose effects change the cost, or might have.
repriced_by(Key, Source, Change) :- repricing(Key, _, Context, Change), source(Context, Source).
not_repriced_by(Key, Source) :-
    repricer(Key, Which, Context, _), not repricing(Key, Which, _, _), source(Context, Source).

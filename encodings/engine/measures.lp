% Numbers that a single thing has. `ask_measure(Context, Measure, Thing)` is answered by
% `measured(Context, Measure, Thing, N)`, where N may be `none` or `unknown`. Power and toughness are read through
% the view: `ask_stats(View, Thing)` is answered by `stats(View, Thing, Power, Toughness)`.
pass(both).
#defined life/2.                % life(Player, N): absent when 0
#defined counters/3.            % counters(Thing, Kind, N)
#defined last/2.                % last(Object, Trait)
#defined unknown/3.             % unknown(Player, Zone, N): how many unknown cards
#defined mana_value/2.          % mana_value(Object, N)
#defined mana_cost/2.           % mana_cost(Object, ManaCost)
#defined listed_measure/1.      % listed_measure(Measure): `tally` gives it
#defined tally/3.               % tally(Measure, Thing, N): from the state alone; absent when 0

measured(Context, Measure, Thing, N) :-
    listed_measure(Measure), ask_measure(Context, Measure, Thing), tally(Measure, Thing, N).
measured(Context, Measure, Thing, 0) :-
    listed_measure(Measure), ask_measure(Context, Measure, Thing), not tally(Measure, Thing, _).

measured(Context, one, Thing, 1) :- ask_measure(Context, one, Thing), not unknown_pile(Thing).
measured(Context, one, unknown_cards(Player, Zone), N) :-
    ask_measure(Context, one, unknown_cards(Player, Zone)), unknown(Player, Zone, N).

ask_stats(View, Thing) :- ask_measure(Context, (power; toughness), Thing), context_root(Context, _, View).
measured(Context, power, Thing, Power) :-
    ask_measure(Context, power, Thing), context_root(Context, _, View), stats(View, Thing, Power, _).
measured(Context, toughness, Thing, Toughness) :-
    ask_measure(Context, toughness, Thing), context_root(Context, _, View), stats(View, Thing, _, Toughness).
stats(View, Object, Power, Toughness) :-
    ask_stats(View, Object), last(Object, power(Power)), last(Object, toughness(Toughness)).
stats(View, Object, none, none) :-
    ask_stats(View, Object), departed(Object), not last(Object, power(_)), not still_described(View, Object).
stats(View, Pile, unknown, unknown) :- ask_stats(View, Pile), unknown_pile(Pile).

known_mana_value(Object, N) :- mana_value(Object, N).
known_mana_value(Object, N) :- last(Object, mana_value(N)).
known_mana_value(Pile, unknown) :- unknown_pile(Pile).
measured(Context, mana_value, Thing, N) :- ask_measure(Context, mana_value, Thing), known_mana_value(Thing, N).
measured(Context, mana_value, Thing, none) :- ask_measure(Context, mana_value, Thing), not known_mana_value(Thing, _).

measured(Context, life, Thing, N) :- ask_measure(Context, life, Thing), life(Thing, N).
measured(Context, life, Thing, 0) :- ask_measure(Context, life, Thing), not life(Thing, _).

known_counters(Thing, Kind, N) :- counters(Thing, Kind, N).
known_counters(Object, Kind, N) :- last(Object, counters(Kind, N)).
measured(Context, counters(Kind), Thing, N) :-
    ask_measure(Context, counters(Kind), Thing), known_counters(Thing, Kind, N).
measured(Context, counters(Kind), Thing, 0) :-
    ask_measure(Context, counters(Kind), Thing), Kind != any, not known_counters(Thing, Kind, _).
measured(Context, counters(any), Thing, Total) :-
    ask_measure(Context, counters(any), Thing), Total = #sum { N, Kind : known_counters(Thing, Kind, N) }.

% measured_as(Context, Measure, Thing, Amount): the measure is that amount.
ask_amount(Context, Amount) :- measured_as(Context, _, _, Amount).
measured(Context, Measure, Thing, N) :- measured_as(Context, Measure, Thing, Amount), evaluated(Context, Amount, N).

measured(Context, colors, Pile, unknown) :- ask_measure(Context, colors, Pile), unknown_pile(Pile).
measured_as(Context, colors, Thing, colors_among(exactly(Thing))) :-
    ask_measure(Context, colors, Thing), not unknown_pile(Thing).

measured_as(Context, cards_in(Zone), Player, count(and(in(Zone), and(owned_by(exactly(Player)), non(token))))) :-
    ask_measure(Context, cards_in(Zone), Player).

% CR 700.5: a symbol counts towards devotion once if it is of any of the colours.
mana_cost_piece(Cost, Cost) :- mana_cost(_, Cost).
mana_cost_piece(Cost, Left) :- mana_cost_piece(Cost, and(Left, _)).
mana_cost_piece(Cost, Right) :- mana_cost_piece(Cost, and(_, Right)).
symbol_piece(Symbol, Symbol) :- mana_cost_piece(_, symbol(Symbol, _)).
symbol_piece(Symbol, Piece) :-
    symbol_piece(Symbol, (hybrid(Piece, _); hybrid(_, Piece); twobrid(Piece); phyrexian(Piece))).
measured(Context, symbols(One, Other), Thing, Total) :-
    ask_measure(Context, symbols(One, Other), Thing),
    Total = #sum { N, Symbol : mana_cost(Thing, Cost), mana_cost_piece(Cost, symbol(Symbol, N)),
                               symbol_piece(Symbol, (One; Other)) }.
measured_as(Context, symbols(Color), Thing, total(symbols(Color, Color), exactly(Thing))) :-
    ask_measure(Context, symbols(Color), Thing).

% figure(Amount): the amount, with the thing as ref(candidate).
ask_amount(with(Context, candidate, Thing), Amount) :- ask_measure(Context, figure(Amount), Thing).
measured(Context, figure(Amount), Thing, N) :-
    ask_measure(Context, figure(Amount), Thing), evaluated(with(Context, candidate, Thing), Amount, N).

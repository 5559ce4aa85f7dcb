% The evaluator as the rest of the rules use it: derive a `want`, and read the answer.
#defined want/2.                % want(Context, Selector)
#defined want_match/3.          % want_match(Context, Selector, Thing)
#defined want_amount/2.         % want_amount(Context, Amount)
#defined want_condition/2.      % want_condition(Context, Condition)
#defined minds_unknown/2.       % minds_unknown(Context, Selector): the asker deals with unknown cards itself
#defined bound/3.               % bound(Frame, Name, Value)

ask_all(Context, Selector) :- want(Context, Selector).
selects(Context, Selector, Thing) :- want(Context, Selector), found(Context, Selector, Thing, true), thing(Thing).
selects_unknown(Context, Selector, Player, Zone, Truth) :-
    want(Context, Selector), found(Context, Selector, unknown_cards(Player, Zone), Truth), Truth != false.

% CR 400.7: an instruction finds the new object only where the ability itself follows the move.
acts_on(Context, Selector, Thing) :- selects(Context, Selector, Thing), zone(Thing, _).
acts_on(Context, Selector, Thing) :- selects(Context, Selector, Thing), player(Thing).
acts_on(Context, Selector, New) :-
    selects(Context, Selector, Old), context_root(Context, Frame, _), followed_to(Frame, Old, New), zone(New, _).
% CR 400.7e: "this card" in a graveyard is what the source became by the move that the ability follows.
acts_on(Context, and(self, in(graveyard)), New) :-
    want(Context, and(self, in(graveyard))), context_root(Context, Frame, _), bound(Frame, source, Old),
    followed_to(Frame, Old, New), zone(New, graveyard).
followed_to(Frame, Old, New) :- bound(Frame, successor(Old), New).
followed_to(Frame, Old, New) :- followed_to(Frame, Old, Between), bound(Frame, successor(Between), New).

ask_test(Context, Selector, Thing) :- want_match(Context, Selector, Thing).
matches(Context, Selector, Thing) :- want_match(Context, Selector, Thing), tested(Context, Selector, Thing, true).
mismatches(Context, Selector, Thing) :-
    want_match(Context, Selector, Thing), tested(Context, Selector, Thing, Truth), Truth != true.

ask_amount(Context, Amount) :- want_amount(Context, Amount).
amount(Context, Amount, N) :- want_amount(Context, Amount), evaluated(Context, Amount, N).

ask_condition(Context, Condition) :- want_condition(Context, Condition).
holds(Context, Condition) :- want_condition(Context, Condition), decided(Context, Condition, true).
fails(Context, Condition) :- want_condition(Context, Condition), decided(Context, Condition, false).

% A request without an answer is never taken for a "no".
gap(unknown_cards(Player, Zone)) :-
    selects_unknown(Context, Selector, Player, Zone, _), not minds_unknown(Context, Selector).
gap(unknown_cards(Player, Zone)) :-
    want_match(Context, Selector, unknown_cards(Player, Zone)), not minds_unknown(Context, Selector),
    tested(Context, Selector, unknown_cards(Player, Zone), unknown).
unanswered(Selector) :- want(Context, Selector), not search_group(Context, Selector, _, _).

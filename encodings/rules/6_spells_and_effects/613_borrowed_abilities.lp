% CR 113.10, 613.1f: the modification borrow(Cards) gives the activated abilities of cards in graveyards or in exile.
% Each such ability is an effect of its own, which exists while its card fits.

#defined unknown/3.

pass(first).

borrower(Object, Id, Ability, Time, Condition, Selector, Cards) :-
    static_effect(Object, Id, Ability, Time, Condition, Selector, borrow(Cards)).
layer_of(borrow(Cards), "6") :- in_use(borrow(Cards)).

donor(Card) :- mentioned(borrow), zone(Card, (graveyard; exile)).
lendable(Card, Place, Ability) :-
    donor(Card), base_ability(Card, Place, Ability), Ability = (activated(_, _, _); works_in(_, activated(_, _, _))).
lendable(Card, Place, keyword(Keyword)) :-
    donor(Card), base_ability(Card, Place, keyword(Keyword)),
    stands_for(Keyword, 1, (activated(_, _, _); works_in(_, activated(_, _, _)))).

% CR 305.6: a land card has the mana abilities of its basic land types.
lendable(Card, land(Rank), Ability) :- donor(Card), base_trait(Card, subtype(Subtype)), intrinsic_ability(Subtype, Rank, Ability).

% What is not modelled may be an activated ability, and so may be the text of an unknown card.
lendable(Card, Place, unknown(Line, Touch)) :- donor(Card), base_ability(Card, Place, unknown(Line, Touch)).
borrowed_from(Cards) :- borrower(_, _, _, _, _, _, Cards).
borrowed_from(Left; Right) :- borrowed_from(and(Left, Right)).
gap(unknown_cards(Player, graveyard)) :- borrowed_from(in(graveyard)), unknown(Player, graveyard, N), N > 0.

static_effect(Object, lent(Id, Card, Place), Ability, Time, and(Condition, is(exactly(Card), Cards)), Selector, grant(Lent)) :-
    borrower(Object, Id, Ability, Time, Condition, Selector, Cards), lendable(Card, Place, Lent).
effect_needs(static(Object, lent(Id, Card, Place)), Object, ability(Id, Ability)) :-
    static_effect(Object, lent(Id, Card, Place), Ability, _, _, _, _).

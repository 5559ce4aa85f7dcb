% The mana that was spent to cast a spell (CR 601.2h, 400.7d), kept as cast_with(Spell, spent(Type | all, N)).
% Mana that is taken as paid is known as far as the total cost settles it.

#defined task/1.
#defined bound/3.
#defined mentioned/1.
#defined cost_decided/1.
#defined finishing/2.
#defined price/4.
#defined keyword/2.
#defined standing/3.
#defined cost_symbol/4.
#defined announcement/2.
#defined cast_with/2.

minds_spending :- mentioned((mana_spent; colors_spent; sunburst)).
mana_kind(w; u; b; r; g; c) :- minds_spending.

% Really paid, the plan tells.
paid_for(Spell, Plan) :- minds_spending, finishing(Plan, _), bound(here, purpose, spell(Spell)).
add(cast_with(Spell, spent(all, N))) :-
    paid_for(Spell, Plan), N = #sum { Many, Type, Tag : bound(Plan, spent, mana(Type, Tag, Many)) }.
add(cast_with(Spell, spent(Type, N))) :-
    paid_for(Spell, Plan), mana_kind(Type), N = #sum { Many, Tag : bound(Plan, spent, mana(Type, Tag, Many)) }.

% CR 702.51a, 702.66a, 702.126a: what convoke, delve or improvise pays is not mana.
assumed_paid(spell(Spell), Spell, Cost) :-
    minds_spending, cost_decided(Cost), bound(here, purpose, spell(Spell)), not bound(here, pay, true),
    not cast_with(Spell, spent(all, _)), not keyword(Spell, convoke), not keyword(Spell, delve), not keyword(Spell, improvise),
    not cost_part(Cost, _, waterbend(_)).
bill(Key, here, Key, Cost) :- assumed_paid(Key, _, Cost).
payer(Player) :- assumed_paid(_, _, _), bound(here, you, Player).
may_total(Spell, N) :-
    assumed_paid(Key, Spell, _), announcement(Key, Halves),
    N = #sum { Due, Symbol : price(Key, Halves, Symbol, Due), Symbol != life }.
add(cast_with(Spell, spent(all, N))) :- may_total(Spell, N), N = Other : may_total(Spell, Other).

types_open(Key) :- assumed_paid(Key, _, _), price(Key, _, (generic; snow), N), N > 0.
types_open(Key) :- assumed_paid(Key, _, _), announcement(Key, One), announcement(Key, Other), One < Other.
types_open(Key) :- assumed_paid(Key, _, _), standing(_, _, rule(spend_as(_, _, _, _); spend_others_as(_, _, _))).
add(cast_with(Spell, spent(Type, N))) :-
    assumed_paid(Key, Spell, _), not types_open(Key), mana_kind(Type), N = #sum { Due : price(Key, _, Type, Due) }.


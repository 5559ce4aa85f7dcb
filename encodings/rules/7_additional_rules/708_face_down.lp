% Casting a card face down, and turning it face up (the action `unmorph`): CR 702.37, 702.168, 708.
% A face-down object takes its copiable values from a description, as a copy does (CR 613.2b).

#defined task/1.
#defined bound/3.
#defined keyword/2.
#defined card/2.
#defined copy_of/4.
#defined cast_with/2.
#defined printed_ability/4.
#defined timestamp/2.
#defined effect/4.
#defined asked_instruction/1.
#defined entry_asked/1.
#defined entry_part/3.

% CR 702.37c, 702.168a: for {3}, from wherever it could be cast for its mana cost.
usable_way(Card, face_down, paying(face_down, mana(generic(3)))) :-
    way_as(Card, face_down, normal), not form_barred(Card, face_down).
chooses(Player, cast_for(face_down), "702.37c") :- picks_form(Player, _, face_down).

% The action `morph` means that form alone, and a `cast` that says something of the card's text does not mean it.
form_barred(Card, 1) :- task(act(morph)), to_cast(Card, _).
form_barred(Card, face_down) :-
    task(act(cast)), hidden_form(Card, face_down), bound(here, (given_target(_); x; given_choice), _).
illegal("702.37c", lacks_special_action(Card, morph)) :- task(act(morph)), to_cast(Card, _), not usable_way(Card, _, _).

% CR 702.37a, 702.168a: a nameless 2/2 creature, with ward {2} if it is disguised.
masked(Card, new(Card)) :- cast_as(Card, face_down).
masked_as(Card, Object, and(type(creature), and(power(2), toughness(2)))) :- masked(Card, Object).
add(copy_of(Object, described(Body), 1, none)) :- masked_as(Card, Object, Body), not keyword(Card, disguise(_)).
add(copy_of(Object, described(and(grant(keyword(ward(mana(generic(2))))), Body)), 1, none)) :-
    masked_as(Card, Object, Body), keyword(Card, disguise(_)).

% CR 702.37e, 116.2b: its controller pays the cost that it would have face up, at any time.
handled :- task((act(unmorph); turn_face_up(_, _))).
to_unmask(Permanent) :- task(act(unmorph)), bound(here, subject, Permanent).
unmask_cost(Keyword, Cost) :-
    to_unmask(Permanent), permanent(Permanent), cast_with(Permanent, face_down), card(Permanent, Card),
    printed_ability(Card, 1, _, keyword(Keyword)), Keyword = (morph(Cost); megamorph(Cost); disguise(Cost)).
% CR 701.40b, 701.58b: a creature card that was manifested or cloaked is turned up for its mana cost.
unmask_cost(manifested, mana(Cost)) :-
    to_unmask(Permanent), permanent(Permanent), cast_with(Permanent, manifested), card(Permanent, Card),
    printed(Card, 1, type(creature)), printed(Card, 1, mana_cost(Cost)).
illegal("702.37e", cannot_turn_face_up(Permanent)) :- to_unmask(Permanent), not unmask_cost(_, _).
illegal("702.37e", not_controlled_by(Permanent, Player)) :-
    to_unmask(Permanent), bound(here, by, Player), not controller(Permanent, Player).
special_payment(turning_face_up, Permanent, Player, Cost) :-
    to_unmask(Permanent), unmask_cost(_, Cost), controller(Permanent, Player).
then(secondly, turn_face_up(Permanent, Keyword)) :- to_unmask(Permanent), unmask_cost(Keyword, _).

% CR 701.40c, 701.40d: the choice between that and a morph or disguise cost is not worked out.
gap(turning_face_up(Permanent)) :- to_unmask(Permanent), unmask_cost(manifested, _), unmask_cost(Keyword, _), Keyword != manifested.

% Whether it would keep its morph ability face up, or have another as a copy, and an X in the cost, are not worked out.
gap(turning_face_up(Permanent)) :-
    to_unmask(Permanent), effect(Frame, copy(_, _, _), _, _), bound(Frame, affected, Permanent).
% CR 701.40b: nor is turning up a creature card that a board has face down with no such ability, as if manifested.
gap(turning_face_up(Permanent)) :-
    to_unmask(Permanent), permanent(Permanent), cast_with(Permanent, face_down), not unmask_cost(_, _),
    card(Permanent, Card), printed(Card, 1, type(creature)).
want_parts(Cost) :- unmask_cost(_, Cost).
gap(turning_face_up(Permanent)) :- to_unmask(Permanent), unmask_cost(_, Cost), has_x(Cost).
removes_abilities(Mods) :- to_unmask(_), standing(_, _, continuous(_, Mods)).
removes_abilities(First; Second) :- removes_abilities(and(First, Second)).
gap(turning_face_up(Permanent)) :- to_unmask(Permanent), removes_abilities(lose_abilities).

% CR 708.8, 613.7f: it is the same permanent, and does not enter, but gets a new timestamp.
% CR 702.37b: megamorph adds a counter.
del(timestamp(Permanent, Time)) :- task(turn_face_up(Permanent, _)), timestamp(Permanent, Time).
add(timestamp(Permanent, stamp(Permanent))) :- task(turn_face_up(Permanent, _)).
del(cast_with(Permanent, (face_down; manifested))) :- task(turn_face_up(Permanent, _)).
del(copy_of(Permanent, Mask, Face, Mods)) :- task(turn_face_up(Permanent, _)), copy_of(Permanent, Mask, Face, Mods).
adjust(happened(underwent(Permanent, turning_face_up)), 1, turned) :- task(turn_face_up(Permanent, _)).
propose(put_counters(Player, Permanent, "+1/+1", 1, effect)) :-
    task(turn_face_up(Permanent, megamorph(_))), controller(Permanent, Player).
then(noticing_triggers, notice) :- task(turn_face_up(_, _)).

% CR 701.40a: a manifested card enters face down, as a nameless 2/2 creature.
instruction_means(manifest(Player, Cards), put_onto_battlefield(Cards, Player, manifested)) :-
    asked_instruction(manifest(Player, Cards)).
entry_now(manifested, manifested) :- entry_asked(manifested).
entry_output(New, Entry, add(cast_with(New, (face_down; manifested)); copy_of(New, described(Body), 1, none))) :-
    entry_part(New, Entry, manifested), Body = and(type(creature), and(power(2), toughness(2))).

% CR 701.58a: a cloaked card has ward {2} as well.
instruction_means(cloak(Player, Cards), put_onto_battlefield(Cards, Player, cloaked)) :-
    asked_instruction(cloak(Player, Cards)).
entry_now(cloaked, cloaked) :- entry_asked(cloaked).
entry_output(New, Entry, add(cast_with(New, (face_down; manifested)); copy_of(New, described(Body), 1, none))) :-
    entry_part(New, Entry, cloaked),
    Body = and(grant(keyword(ward(mana(generic(2))))), and(type(creature), and(power(2), toughness(2)))).

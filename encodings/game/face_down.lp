% Casting a card face down (the action `morph`) and turning it face up (`unmorph`): CR 702.37, 702.168, 708.
% A face-down object takes its copiable values from a description, as a copy does (CR 613.2b).

#defined task/1.
#defined bound/3.
#defined keyword/2.
#defined card/2.
#defined copy_of/4.
#defined cast_with/2.
#defined printed_ability/4.

% CR 702.37a, 702.168a: a nameless 2/2 creature for {3}, with ward {2} if it is disguised.
handled :- task(act(morph)).
to_cast(Card, Player) :- task(act(morph)), bound(here, subject, Card), actor(Player).
masked_as(Card, described(Body)) :-
    task(act(morph)), to_cast(Card, _), keyword(Card, (morph(_); megamorph(_))),
    Body = and(type(creature), and(power(2), toughness(2))).
masked_as(Card, described(and(grant(keyword(ward(mana(generic(2))))), Body))) :-
    task(act(morph)), to_cast(Card, _), keyword(Card, disguise(_)),
    Body = and(type(creature), and(power(2), toughness(2))).
face_required(Card, 1) :- masked_as(Card, _).
casting_way(Card, paying(face_down, mana(generic(3)))) :-
    masked_as(Card, _), to_cast(Card, Player), zone(Card, hand), owner(Card, Player).
illegal("702.37c", lacks_special_action(Card, morph)) :- task(act(morph)), to_cast(Card, _), not casting_way(Card, _).
add(copy_of(new(Card), Mask, 1, none)) :- goes_on_stack(Card, _), masked_as(Card, Mask).
binds(spell(Card), pay, true) :- task(act(morph)), goes_on_stack(Card, _), bound(here, pay, true).
then(1, within(frame(spell(Card)), propose_spell(by_priority))) :- task(act(morph)), goes_on_stack(Card, _).

listed_selector(face_down) :- asked_selector(face_down).
listed(face_down, Object) :- cast_with(Object, face_down).
listed(face_down, Object) :- last(Object, cast_with(face_down)).

% CR 702.37e, 116.2b: its controller pays the cost that it would have face up, at any time.
handled :- task((act(unmorph); turn_face_up(_, _))).
to_unmask(Permanent) :- task(act(unmorph)), bound(here, subject, Permanent).
unmask_cost(Keyword, Cost) :-
    to_unmask(Permanent), permanent(Permanent), cast_with(Permanent, face_down), card(Permanent, Card),
    printed_ability(Card, 1, _, keyword(Keyword)), Keyword = (morph(Cost); megamorph(Cost); disguise(Cost)).
illegal("702.37e", cannot_turn_face_up(Permanent)) :- to_unmask(Permanent), not unmask_cost(_, _).
illegal("702.37e", not_controlled_by(Permanent, Player)) :-
    to_unmask(Permanent), bound(here, by, Player), not controller(Permanent, Player).
special_payment(turning_face_up, Permanent, Player, Cost) :-
    to_unmask(Permanent), unmask_cost(_, Cost), controller(Permanent, Player).
then(2, turn_face_up(Permanent, Keyword)) :- to_unmask(Permanent), unmask_cost(Keyword, _).

% Whether it would keep its morph ability face up, and an X in the cost, are not worked out.
want_parts(Cost) :- unmask_cost(_, Cost).
gap(turning_face_up(Permanent)) :- to_unmask(Permanent), unmask_cost(_, Cost), has_x(Cost).
removes_abilities(Mods) :- to_unmask(_), standing(_, _, continuous(_, Mods)).
removes_abilities(First; Second) :- removes_abilities(and(First, Second)).
gap(turning_face_up(Permanent)) :- to_unmask(Permanent), removes_abilities(lose_abilities).

% CR 708.8: it is the same permanent, and does not enter. CR 702.37b: megamorph adds a counter.
del(cast_with(Permanent, face_down)) :- task(turn_face_up(Permanent, _)).
del(copy_of(Permanent, Mask, Face, Mods)) :- task(turn_face_up(Permanent, _)), copy_of(Permanent, Mask, Face, Mods).
adjust(happened(underwent(Permanent, turning_face_up)), 1, turned) :- task(turn_face_up(Permanent, _)).
propose(put_counters(Player, Permanent, "+1/+1", 1, effect)) :-
    task(turn_face_up(Permanent, megamorph(_))), controller(Permanent, Player).
then(50, notice) :- task(turn_face_up(_, _)).

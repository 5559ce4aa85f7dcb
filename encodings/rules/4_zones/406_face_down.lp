% CR 406.3: conceal(Cards) leaves exiled cards face down, for as long as they stay there.
% Such a card has no characteristics (CR 406.3a) until it is played. The rules still see them, so where another
% effect asks about one, or its own ability would work in exile, the answer is incomplete.

#defined asked_instruction/1.
#defined effect/4.
#defined mentioned/1.
#defined set_aside/2.
#defined standing/3.
#defined bound/3.
#defined zone/2.
#defined ability/3.
#defined ask_test/3.
#defined ask_measure/3.
#defined task/1.
#defined to_cast/2.

instruction_means(conceal(Cards),
                  seq(remember(concealed, Cards),
                      establish(rule(face_down_in_exile), while(exists(and(ref(concealed), in(exile))))))) :-
    asked_instruction(conceal(Cards)).

concealed(Card) :-
    standing(Frame, _, rule(face_down_in_exile)), bound(Frame, concealed, Card), zone(Card, exile), not turned_up(Card).

% reveal_exiled(Cards) turns them face up again.
instruction_means(reveal_exiled(Cards),
                  seq(remember(turned_up, Cards),
                      establish(rule(face_up_in_exile), while(exists(and(ref(turned_up), in(exile))))))) :-
    asked_instruction(reveal_exiled(Cards)).
turned_up(Card) :- effect(Frame, rule(face_up_in_exile), _, _), bound(Frame, turned_up, Card).

% CR 702.143a: a foretold card is face down too.
listed_selector(face_down_card) :- asked_selector(face_down_card).
listed(face_down_card, Card) :- mentioned(face_down_card), set_aside(Card, foretell).
listed(face_down_card, Card) :-
    mentioned(face_down_card), effect(Frame, rule(face_down_in_exile), _, _), bound(Frame, concealed, Card),
    not turned_up(Card).

% CR 607.3: a pile's top card is picked at random, which does not serve where an ability has made several piles.
drawn_on(Pile) :-
    task(pick(chance, _, _, _, _)), pickable(Card), standing(Pile, _, rule(face_down_in_exile)), bound(Pile, concealed, Card).
gap(several_piles) :- drawn_on(One), drawn_on(Other), One < Other.

gap(face_down_in_exile(Card)) :-
    task(notice), concealed(Card), ability(Card, _, works_in((exile; anywhere), triggered(_, _, _))).
gap(face_down_in_exile(Card)) :- concealed(Card), task(do(_)), ask_measure(_, (mana_value; power; toughness), Card).
gap(face_down_in_exile(Card)) :-
    concealed(Card), task(do(_); choose_targets(_, _, _); pick(_, _, _, _, _); announce; stack_trigger(_)),
    ask_test(_, (type(_); supertype(_); subtype(_); color(_); name(_); keyword(_)), Card).
gap(face_down_in_exile(Card)) :- to_cast(Card, _), concealed(Card), ability(Card, _, works_in(exile, static(_, _))).

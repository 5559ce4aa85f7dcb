% Sagas (CR 714). A chapter ability is triggered(chapter(Number), ...).

#defined task/1.
#defined bound/3.
#defined some/1.
#defined subtype/2.
#defined controller/2.
#defined counters/3.
#defined ability/3.
#defined happened/2.
#defined active/1.

saga(Saga) :- permanent(Saga), subtype(Saga, "Saga").
saga_chapter(Saga, Number, Effect) :- saga(Saga), ability(Saga, _, triggered(chapter(Number), _, Effect)).

% A line that is not modelled may be a chapter, even the last.
unread_saga(Saga, Line) :- saga(Saga), ability(Saga, _, unknown(Line, _)), Line = line(_, _, Number), Number > 0.
gap(bears_on(Line, chapter)) :- task(notice), happened(put_counters(_, Saga, "lore", _), _), unread_saga(Saga, Line).

% CR 714.3c: as a player's first main phase begins, each of their Sagas with chapters gets a lore counter.
told_on(Saga) :- saga_chapter(Saga, _, _).
told_on(Saga) :- unread_saga(Saga, _).
next_verse(Saga, Player) :- task(advance(_)), told_on(Saga), controller(Saga, Player), active(Player).
step_matters(main1) :- next_verse(_, _).
propose(put_counters(Player, Saga, "lore", 1, turn_based)) :- beginning(main1), next_verse(Saga, Player).

% CR 714.4, 704.5s: a Saga that has reached its final chapter is sacrificed, once its chapter abilities have left the stack.
still_telling(Saga) :-
    saga_chapter(Saga, _, Effect), some((waiting(Frame); stacked(_, Frame))),
    bound(Frame, source, Saga), bound(Frame, effect, Effect).
state_based(sacrifice(Saga), "704.5s") :- finished_saga(Saga), not action_banned(sacrifice(Saga)).
finished_saga(Saga) :-
    state_checked, saga_chapter(Saga, _, _), counters(Saga, "lore", Lore), not still_telling(Saga), not unread_saga(Saga, _),
    Lore >= Number : saga_chapter(Saga, Number, _).

% CR 714.3b: with read ahead, its controller picks the chapter to start at.
handled :- task(do(pick_chapter)).
then(firstly, do(seq(choose_number(you, first_chapter, 1, Last), enter_with(counters("lore", ref(first_chapter)))))) :-
    task(do(pick_chapter)), bound(here, entering, Saga),
    Last = #max { 1; Number : ability(Saga, _, triggered(chapter(Number), _, _)) }.

% CR 702.155a: in the turn in which it enters, the chapters that it skips do not trigger.
skipped_chapter(Firing, Saga) :-
    candidate_firing(Firing, of(Saga), _, chapter(Number)), keyword(Saga, read_ahead), not counters(Saga, "lore", Number).
withheld(Firing) :- skipped_chapter(Firing, Saga), recorded((moved(_, Saga, _, battlefield); found_entered(Saga))).

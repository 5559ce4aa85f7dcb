% Keywords that few cards have, as the abilities that they stand for.

#defined haunts/2.

pass(both).

% CR 702.124j: partner with.
stands_for(partner_with(Name), 1,
           triggered(enters(self), always,
                     targeting(1, 1, 1, player, you,
                               may(target(1),
                                   seq(search(target(1), found, 0, 1, and(in(library), and(owned_by(target(1)), name(Name)))),
                                       seq(move(ref(found), hand), shuffle(target(1)))))))) :-
    keyword_in_use(partner_with(Name)).

% CR 702.167a: craft. Its cost holds the materials, and "one or more" of them are an X.
stands_for(craft(Cost), 1,
           activated(and(Cost, exile(1, self)), put_onto_battlefield(and(in(exile), followed(self)), owner, transformed),
                     and(sorcery_timing, nonzero_x))) :-
    keyword_in_use(craft(Cost)).

% CR 702.59a: recover.
stands_for(recover(Cost), 1,
           works_in(graveyard, triggered(dies(and(type(creature), owned_by(you))), always,
                                         if_paid(you, Cost, move(self, hand), move(self, exile))))) :-
    keyword_in_use(recover(Cost)).

% CR 702.60a: ripple.
stands_for(ripple(N), 1,
           works_in(stack, triggered(casts(you, self), always,
                                     may(you, seq(look_at_top(you, top, N),
                                                  seq(cast_any(and(Revealed, shares(name, self)), free),
                                                      move(Revealed, library_bottom))))))) :-
    keyword_in_use(ripple(N)), Revealed = and(ref(top), in(library)).
mentioned(shares) :- mentioned(ripple).

% CR 702.69a: gravestorm.
stands_for(gravestorm, 1,
           works_in(stack, triggered(casts(you, self), always,
                                     repeat(times_this_turn(dies(anything)), copy_spell(self, new_targets))))) :-
    keyword_in_use(gravestorm).
mentioned((times_this_turn; dies; copy_spell)) :- mentioned(gravestorm).

% CR 702.155b: read ahead. 714_sagas.lp has the rest.
as_it_enters(read_ahead, pick_chapter) :- keyword_in_use(read_ahead).
mentioned((this_turn; enters)) :- mentioned(read_ahead).

% CR 702.99a: cipher. 702_exiled_links.lp has `encode` and `haunt`.
stands_for(cipher, 1,
           spell(if(is(self, and(in(stack), non(token))),
                    seq(choose(you, bearer, 0, 1, and(in(battlefield), and(type(creature), controlled_by(you)))),
                        if(exists(ref(bearer)), seq(move(self, exile), encode), nothing)),
                    nothing))) :-
    keyword_in_use(cipher).

% CR 702.192a: paradigm. 722_prepared.lp has the instruction.
stands_for(paradigm, 1, spell(paradigm)) :- keyword_in_use(paradigm).

% CR 702.55a: haunt, on a permanent or on a spell.
haunting(targeting(1, 1, 1, and(in(battlefield), type(creature)), you,
                   seq(move(and(in(graveyard), followed(self)), exile), haunt))) :-
    mentioned(haunt).
stands_for(haunt, 1, triggered(dies(self), always, Effect)) :- haunting(Effect).

% CR 702.55b: the creature that the source haunts.
related_to(Context, haunted, Thing, self, Card) :- ask_test(Context, haunted, Thing), haunts(Card, Thing).
related_to(Context, haunted, Thing, self, nobody) :- ask_test(Context, haunted, Thing), not haunts(_, Thing).

% The keyword actions that stand for other instructions, in the rulebook's order.

#defined mentioned/1.   % mentioned(Word): some card on the board uses it

% CR 701.10b: to double a creature's power is to give it as much again. CR 701.10c: even if that is below 0.
instruction_means(double_power(Creature, Duration),
                  establish(continuous(Creature, modify_pt(total(power, itself), 0)), Duration)) :-
    asked_instruction(double_power(Creature, Duration)).
instruction_means(double_power_and_toughness(Creature, Duration),
                  establish(continuous(Creature, modify_pt(total(power, itself), total(toughness, itself))), Duration)) :-
    asked_instruction(double_power_and_toughness(Creature, Duration)).

% CR 701.10d: the player gains or loses what it takes to have twice the life.
instruction_means(double_life(Player), set_life(Player, product(2, total(life, Player)))) :-
    asked_instruction(double_life(Player)).

% CR 701.16a: investigating makes one Clue, so each time is an event of its own.
instruction_means(investigate(Players, 1), create(Players, 1, predefined("Clue"), plain)) :-
    asked_instruction(investigate(Players, 1)).
instruction_means(investigate(Players, Times), repeat(Times, investigate(Players, 1))) :-
    asked_instruction(investigate(Players, Times)), Times != 1.

% CR 701.30a-d: each of the two reveals their top card, and may put it on the bottom. The higher mana value wins.
% CR 701.30c: they decide in turn order, and the cards move together.
instruction_means(clash(Rival),
                  seq(look_at_top(you, own_card, 1), seq(look_at_top(Rival, rival_card, 1),
                      let(clash_margin,
                          provided(exists(ref(own_card)),
                                   provided(exists(ref(rival_card)),
                                            difference(total(mana_value, ref(own_card)), total(mana_value, ref(rival_card))), 1),
                                   0),
                          seq(choose(or(you, Rival), buried, 0, 1, and(or(ref(own_card), ref(rival_card)), owned_by(ref(chooser)))),
                              move(ref(buried), library_bottom)))))) :-
    asked_instruction(clash(Rival)).

% CR 701.35a: what is detained can't attack, block or have its abilities activated until this player's next turn.
instruction_means(detain(Permanents),
                  seq(remember(detained, Permanents),
                      seq(establish(rule(cant_attack(ref(detained))), your_next_turn),
                          seq(establish(rule(cant_block(ref(detained))), your_next_turn),
                              establish(rule(cant_activate(player, ref(detained), any)), your_next_turn))))) :-
    asked_instruction(detain(Permanents)).

% CR 701.36a, 701.36b: populating copies one of the player's creature tokens, if there is one.
instruction_means(populate(Player),
                  seq(choose(Player, populated, 1, 1, and(in(battlefield), and(type(creature), and(token, controlled_by(Player))))),
                      create(Player, 1, copy(ref(populated), none), plain))) :-
    asked_instruction(populate(Player)).

% CR 701.37a, 701.37b: a permanent that is not yet monstrous gets the counters and becomes so.
instruction_means(monstrosity(N),
                  if(within_reach(self, and(in(battlefield), non(designated(monstrous)))),
                     seq(put_counters("+1/+1", N, self),
                         seq(establish(rule(designation(monstrous)), forever), undergo(self, monstrous))),
                     nothing)) :-
    asked_instruction(monstrosity(N)).

% CR 701.39a: bolstering puts the counters on one of the player's creatures with the least toughness.
instruction_means(bolster(Player, N),
                  seq(choose(Player, bolstered, 1, 1, and(Own, where(toughness, eq, least(toughness, Own)))),
                      put_counters("+1/+1", N, ref(bolstered), Player))) :-
    asked_instruction(bolster(Player, N)), Own = and(in(battlefield), and(type(creature), controlled_by(Player))).
may_stop :- grows(_), mentioned(bolster).

% CR 701.41a: each creature that is supported gets a counter. They are targets, announced like any other.
instruction_means(support(Creatures), put_counters("+1/+1", 1, Creatures)) :- asked_instruction(support(Creatures)).

% CR 701.46a: a permanent adapts only if it has no +1/+1 counter.
instruction_means(adapt(N), if(is(self, non(has_counter("+1/+1"))), put_counters("+1/+1", N, self), nothing)) :-
    asked_instruction(adapt(N)).

% CR 701.47a: a player without an Army creates one. Then one of their Armies gets the counters and the type.
% CR 608.2h: the number is determined first.
instruction_means(amass(Player, subtype(Type), Name, N),
                  let(strength, N,
                      seq(if(exists(Armies), nothing, create(Player, 1, described(Army), plain)),
                          seq(choose(Player, amassed, 1, 1, Armies),
                              seq(put_counters("+1/+1", ref(strength), ref(amassed), Player),
                                  if(is(ref(amassed), non(subtype(Type))),
                                     establish(continuous(ref(amassed), add(subtype(Type))), forever), nothing)))))) :-
    asked_instruction(amass(Player, subtype(Type), Name, N)),
    Armies = and(in(battlefield), and(type(creature), and(subtype("Army"), controlled_by(Player)))),
    Army = and(Name, and(type(creature), and(subtype(Type), and(subtype("Army"), and(color(b), and(power(0), toughness(0))))))).
type_behind(amass, "Army").

% CR 701.48a: a player who learns may discard a card to draw one. A board has no cards outside the game, so no Lesson.
instruction_means(learn(Player),
                  if(compares(cards_in(hand, Player), ge, 1),
                     may(Player, seq(discard_cards(Player, 1, chosen), draw(Player, 1))), nothing)) :-
    asked_instruction(learn(Player)).

% CR 701.53a: incubating makes an Incubator that enters with the counters.
instruction_means(incubate(Player, N), create(Player, 1, predefined("Incubator"), counters("+1/+1", N))) :-
    asked_instruction(incubate(Player, N)).
type_behind(incubate, "Phyrexian").

% CR 701.55a, 701.55b: a player who faces a villainous choice may take an option that is impossible.
handled :- task(do(dilemma(_, _, _))).
left_to(Who) :- task(do(dilemma(Who, _, _))).
option_for(Player, accepts(One; Other)) :- task(do(dilemma(Who, One, Other))), called_on(Who, Player).

% CR 701.56a, 702.62b: time travel adds a time counter to some of the player's permanents and suspended cards that have
% one, and takes one off some others.
instruction_means(time_travel(Player),
                  seq(choose(Player, sooner, 0, all, Timed),
                      seq(choose(Player, later, 0, all, and(Timed, non(ref(sooner)))),
                          seq(put_counters("time", 1, ref(later), Player), remove_counters("time", 1, ref(sooner)))))) :-
    asked_instruction(time_travel(Player)),
    Timed = and(has_counter("time"), or(and(in(battlefield), controlled_by(Player)), and(suspendable, owned_by(Player)))).
listed_selector(suspendable) :- asked_selector(suspendable).
listed(suspendable, Card) :- mentioned(time_travel), zone(Card, exile), keyword(Card, suspend(_, _)).

% CR 701.62a: of the top two cards, the player manifests one, and the other goes to the graveyard.
instruction_means(manifest_dread(Player),
                  seq(look_at_top(Player, dread, 2),
                      seq(choose(Player, masked, 1, 1, ref(dread)),
                          seq(manifest(Player, ref(masked)),
                              seq(remember(dreaded, ref(result)),
                                  seq(move(and(ref(dread), in(library)), graveyard), remember(result, ref(dreaded)))))))) :-
    asked_instruction(manifest_dread(Player)).

% CR 701.63a: the controller of a permanent that endures puts the counters on it, or else creates a Spirit of that size.
% CR 701.63b: enduring 0 does nothing.
instruction_means(endure(Permanent, N),
                  if(compares(N, le, 0), nothing,
                     if(within_reach(Permanent, in(battlefield)),
                        either(Player, put_counters("+1/+1", N, Permanent, Player), Spirit), Spirit))) :-
    asked_instruction(endure(Permanent, N)), Player = controller_of(Permanent),
    Spirit = create(Player, 1,
                    described(and(name("Spirit"), and(type(creature), and(subtype("Spirit"),
                              and(color(w), and(power(N), toughness(N))))))),
                    plain).
type_behind(endure, "Spirit").

% CR 701.66a: the land becomes a hasty 0/0 creature, gets the counters, and comes back once if it dies or is exiled.
instruction_means(earthbend(Land, N),
                  let(strength, N,
                      seq(establish(continuous(Land, Animated), forever),
                          seq(put_counters("+1/+1", ref(strength), Land),
                              delayed(or(dies(Land), moves(Land, battlefield, exile)), once,
                                      put_onto_battlefield(ref(it), you, tapped)))))) :-
    asked_instruction(earthbend(Land, N)), Animated = and(add(type(creature)), and(base_pt(0, 0), grant(keyword(haste)))).

% CR 701.68a: a player who blights puts -1/-1 counters on a creature of their own, as an effect or as a cost.
instruction_means(blight(Player, N),
                  seq(choose(Player, blighted, 1, 1, and(in(battlefield), and(type(creature), controlled_by(Player)))),
                      put_counters("-1/-1", N, ref(blighted), Player))) :-
    asked_instruction(blight(Player, N)).
takes(blight(N), put_counters("-1/-1", N), 1, and(in(battlefield), and(type(creature), controlled_by(you)))) :-
    any_part(blight(N)).

% CR 701.65a: what is airbent is exiled, and its owner may cast it for {2} while it stays there.
instruction_means(airbend(Objects),
                  seq(move(Objects, exile),
                      for_each(airbent, ref(result),
                               establish(rule(may_cast(owner_of(ref(airbent)), ref(airbent), paying(alternative, mana(generic(2))))),
                                         while(exists(and(ref(airbent), in(exile)))))))) :-
    asked_instruction(airbend(Objects)).

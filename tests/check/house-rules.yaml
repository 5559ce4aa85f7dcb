# Rule files for the aimed search, besides those of shared-house-rules.yaml. All are model-labelled.
# `verdict` is the property that must fail, or `consistent`, or `incomplete`.
- {name: big-green-trampler, verdict: has_answer, rules: ':- permanent(O), color(O, g), keyword(O, trample), power(O, N), N >= 9.'}
- {name: five-colours, verdict: has_answer, rules: ':- permanent(O), #count { C : color(O, C) } >= 5.'}
- {name: costly-card-in-graveyard, verdict: has_answer, rules: ':- zone(O, graveyard), type(O, sorcery), mana_value(O, 9).'}
- {name: damaged-attacking-knight, verdict: has_answer, rules: ':- attacking(O, _), subtype(O, "Knight"), damage(O, _).'}
- {name: blocked-by-a-spider, verdict: has_answer, rules: ':- blocking(B, A), subtype(B, "Spider"), keyword(A, flying).'}
- {name: three-players-in-upkeep, verdict: has_answer, rules: ':- step(upkeep), #count { P : player(P) } = 3.'}
- {name: six-players, verdict: has_answer, rules: ':- #count { P : player(P) } >= 6.'}
- {name: enchanted-land, verdict: has_answer, rules: ':- attached(A, L), subtype(A, "Aura"), supertype(L, snow), type(L, land), tapped(L).'}
- {name: rich-and-energetic, verdict: has_answer, rules: ':- life(P, L), L > 40, counters(P, "energy", N), N >= 6, not active(P).'}
- {name: new-commander-in-exile, verdict: has_answer, rules: ':- commander(O), zone(O, exile), subtype(O, "Vampire").'}
- {name: two-legends-alike, verdict: has_answer, rules: ':- permanent(A), permanent(B), A < B, name(A, N), name(B, N), supertype(A, legendary), type(A, artifact).'}
- {name: named-card, verdict: has_answer, rules: ':- name(O, "Sol Ring"), counters(O, "charge", 2).'}
- {name: seven-lands, verdict: has_answer, rules: ':- player(P), #count { O : type(O, land), permanent(O), controller(O, P), tapped(O) } >= 7.'}
- {name: total-power, verdict: has_answer, rules: ':- #sum { N, O : power(O, N), permanent(O), subtype(O, "Goblin") } > 12.'}
- {name: lent-keywords, verdict: has_answer, rules: ':- permanent(O), keyword(O, defender), keyword(O, double_strike), keyword(O, infect).'}
- {name: spell-on-the-stack, verdict: has_answer, rules: ':- zone(O, stack), type(O, instant), color(O, w), color(O, b).'}
- {name: loyal-walker, verdict: has_answer, rules: ':- type(O, planeswalker), color(O, r), counters(O, "loyalty", N), N >= 11.'}
- {name: land-for-three-colours, verdict: has_answer, rules: ':- type(O, land), could_produce(O, w), could_produce(O, b), could_produce(O, g), not could_produce(O, u).'}
- {name: unpunished-by-helper, verdict: has_answer, rules: "house_ok(P) :- controller(O, P), type(O, land).\nhouse_big(P) :- controller(O, P), subtype(O, \"Demon\").\n:- house_big(P), not house_ok(P)."}
- {name: loop-of-three, verdict: has_answer, rules: "house_a(O) :- subtype(O, \"Sliver\"), sick(O), not house_b(O).\nhouse_b(O) :- permanent(O), not house_c(O).\nhouse_c(O) :- permanent(O), not house_a(O)."}
- {name: vehicles-have-two-controllers, verdict: one_set_of_characteristics, rules: 'controller(O, Q) :- subtype(O, "Vehicle"), permanent(O), owner(O, P), opponent(P, Q).'}
- {name: sturdy-treefolk, verdict: one_set_of_characteristics, rules: 'toughness(O, 5) :- subtype(O, "Treefolk"), tapped(O).'}
- name: discards
  verdict: no_conflict
  rules: |
    required(discard(O, C), "a") :- considered(discard(O, C)), color(O, b), type(O, instant).
    forbidden(discard(O, C), "b") :- considered(discard(O, C)), mana_value(O, N), N >= 6.
- name: sacrifices-through-helpers
  verdict: no_conflict
  rules: |
    house_relic(O) :- type(O, artifact), supertype(O, legendary).
    house_poor(P) :- life(P, L), L < 8.
    required(sacrifice(O), "a") :- considered(sacrifice(O)), house_relic(O).
    forbidden(sacrifice(O), "b") :- considered(sacrifice(O)), controller(O, P), house_poor(P).
- name: tapping
  verdict: no_conflict
  rules: |
    required(tap(O), "a") :- considered(tap(O)), keyword(O, vigilance).
    forbidden(tap(O), "b") :- considered(tap(O)), subtype(O, "Angel").
- name: counters-on-merfolk
  verdict: no_conflict
  rules: |
    required(put_counters(P, O, K, N, C), "a") :- considered(put_counters(P, O, K, N, C)), subtype(O, "Merfolk"), N >= 4.
- name: drawing-in-upkeep
  verdict: no_conflict
  rules: |
    required(draw(P, N), "a") :- considered(draw(P, N)), step(upkeep), not active(P).
- name: milling
  verdict: no_conflict
  rules: |
    required(mill(P, N), "a") :- considered(mill(P, N)), N > 9.
    forbidden(mill(P, N), "b") :- considered(mill(P, N)), controller(O, P), subtype(O, "Wizard").
- name: combat-damage
  verdict: no_conflict
  rules: |
    required(damage(S, P, N, combat), "a") :- considered(damage(S, P, N, combat)), keyword(S, deathtouch), player(P).
    forbidden(damage(S, P, N, K), "b") :- considered(damage(S, P, N, K)), token(S).
- name: exiling
  verdict: no_conflict
  rules: |
    required(relocate(O, exile, C), "a") :- considered(relocate(O, exile, C)), zone(O, graveyard).
    forbidden(relocate(O, T, C), "b") :- considered(relocate(O, T, C)), subtype(O, "Zombie"), color(O, w).
- name: removing-counters
  verdict: no_conflict
  rules: |
    required(remove_counters(O, K, N), "a") :- considered(remove_counters(O, K, N)), type(O, land).
    forbidden(remove_counters(O, "time", N), "b") :- considered(remove_counters(O, "time", N)).
- name: losing-life
  verdict: no_conflict
  rules: |
    required(lose_life(P, N), "a") :- considered(lose_life(P, N)), N = 13, step(main2).
    forbidden(lose_life(P, N), "b") :- considered(lose_life(P, N)), zone(O, hand), owner(O, P), subtype(O, "Cleric").
- name: no-death-for-elementals
  verdict: no_conflict
  rules: |
    forbidden(relocate(O, graveyard, C), "a") :- considered(relocate(O, graveyard, C)), subtype(O, "Elemental").
- name: disjoint-by-negation
  verdict: consistent
  rules: |
    required(untap(O), "a") :- considered(untap(O)), supertype(O, snow).
    forbidden(untap(O), "b") :- considered(untap(O)), type(O, artifact), not supertype(O, snow).
- name: disjoint-by-amount
  verdict: consistent
  rules: |
    required(damage(S, O, N, K), "a") :- considered(damage(S, O, N, K)), N >= 7.
    forbidden(damage(S, O, N, K), "b") :- considered(damage(S, O, N, K)), N < 3, subtype(O, "Wall").
- name: destroyed-unless-indestructible
  verdict: consistent
  rules: |
    required(destroy(O, M), "a") :- considered(destroy(O, M)), subtype(O, "Rat"), not keyword(O, indestructible).
- name: a-constraint-that-nothing-breaks
  verdict: consistent
  rules: |
    house_low(P) :- life(P, L), L < 5.
    house_high(P) :- life(P, L), L > 30.
    :- house_low(P), house_high(P).
- name: rare-conditions
  verdict: consistent
  rules: |
    keyword(O, haste) :- subtype(O, "Kithkin"), counters(O, "-1/-1", _).
    beaten(P, "a") :- state_checked, player(P), counters(P, "rad", N), N >= 12.
    cannot_activate(O, I, "b", "it is frozen") :- want_activation(O, I), supertype(O, snow), type(O, creature).
    illegal("c", "not now") :- task(act(mill)), step(end).
- {name: no-such-subtype, verdict: incomplete, rules: 'house_x(O) :- subtype(O, "Toaster").'}
- {name: no-such-subtype-in-a-constraint, verdict: incomplete, rules: ':- subtype(O, "Toaster").'}
- {name: a-misspelt-predicate, verdict: incomplete, rules: 'forbidden(untap(O), "a") :- considered(untap(O)), tpye(O, land).'}
- name: giants-are-never-buried
  verdict: comes_to_rest
  rules: |
    instance(house_pall, rule("a")).
    applies(house_pall, relocate(O, graveyard, C)) :- considered(relocate(O, graveyard, C)), subtype(O, "Giant").
    replaced(house_pall, E, nothing) :- applies(house_pall, E).
- {name: kobolds-stay-new, verdict: turns_start_afresh, rules: 'sick(O) :- permanent(O), subtype(O, "Kobold").'}
- name: arcane-spells-never-leave
  verdict: sound_states
  rules: |
    forbidden(relocate(O, graveyard, effect), "a") :- considered(relocate(O, graveyard, effect)), subtype(O, "Arcane").
- name: snow-basic-mana
  verdict: has_answer
  rules: |
    :- could_produce(O, b), supertype(O, snow), supertype(O, basic), tapped(O).
- name: two-destroyed-together
  verdict: has_answer
  rules: |
    :- considered(destroy(A, _)), considered(destroy(B, _)), subtype(A, "Elf"), subtype(B, "Shrine").
- name: back-face
  verdict: has_answer
  rules: |
    :- permanent(O), keyword(O, nightbound), type(O, planeswalker).
- name: attack-a-battle
  verdict: has_answer
  rules: |
    :- attacking(O, B), type(B, battle), subtype(O, "Cat").
- name: to-command-zone
  verdict: has_answer
  rules: |
    :- considered(relocate(O, command, _)), subtype(O, "Sphinx").
- name: a-goatherd-loses
  verdict: has_answer
  rules: |
    :- beaten(P, _), controller(O, P), subtype(O, "Goat").
- name: energy-spent
  verdict: no_conflict
  rules: |
    required(remove_counters(P, K, N), "a") :- considered(remove_counters(P, K, N)), player(P).
    forbidden(remove_counters(P, "energy", N), "b") :- considered(remove_counters(P, "energy", N)), life(P, L), L > 25.
- name: discard-by-opponent
  verdict: no_conflict
  rules: |
    required(discard(O, C), "a") :- considered(discard(O, C)), type(O, planeswalker).
- name: loop-through-happens
  verdict: has_answer
  rules: |
    forbidden(sacrifice(O), "a") :- happens(sacrifice(O)), subtype(O, "Goat").
- name: a-shield-with-no-result
  verdict: no_dead_end
  rules: |
    instance(house_ward, rule("house 1")).
    applies(house_ward, damage(S, O, N, K)) :- considered(damage(S, O, N, K)), subtype(O, "Turtle").
    replaced(house_ward, damage(S, O, N, K), nothing) :- applies(house_ward, damage(S, O, N, K)), N < 4.
- name: the-leader-must-draw
  verdict: no_conflict
  rules: |
    house_ahead(P) :- life(P, L), opponent(P, Q), life(Q, M), L >= 2 * M.
    required(draw(P, N), "house 1") :- considered(draw(P, N)), house_ahead(P).
    forbidden(draw(P, N), "house 2") :- considered(draw(P, N)), #count { C : zone(C, hand), owner(C, P) } >= 3.
- name: granted-indestructibility-meets-a-duty
  verdict: no_conflict
  rules: |
    keyword(O, indestructible) :- permanent(O), subtype(O, "Golem"), not tapped(O).
    required(destroy(O, M), "house 1") :- considered(destroy(O, M)), counters(O, "-1/-1", _), subtype(O, "Golem"), supertype(O, snow).
- name: big-gains-are-taxed
  verdict: consistent
  rules: |
    instance(house_tithe, rule("house 1")).
    applies(house_tithe, gain_life(P, N)) :- considered(gain_life(P, N)), N >= 10, step(upkeep).
    calculate(minus(N, 5)) :- applies(house_tithe, gain_life(_, N)).
    replaced(house_tithe, gain_life(P, N), gain_life(P, M)) :- applies(house_tithe, gain_life(P, N)), result(minus(N, 5), M).

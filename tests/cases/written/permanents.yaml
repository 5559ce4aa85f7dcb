# The written entries for permanents other than creatures.

- name: bolass-citadel
  why: A spell off the top costs life, and a land none.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Bolas's Citadel], library: [Hill Giant, Forest, Island]}
      Bob: {}
    actions:
      - {cast: Hill Giant, from: library}
      - {play: Forest, from: library}
  expect:
    observe: [Alice.life, Alice.battlefield]
    outcomes: [[16, 3]]

- name: dog-umbra
  why: It holds back another player's creature.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {battlefield: [{card: Dog Umbra, attached_to: Grizzly Bears}]}
    actions:
      - {attack: {Grizzly Bears: Bob}}
  expect:
    illegal: 1

- name: moraug
  why: Only the creature that attacked is bigger.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Moraug, Fury of Akoum", Grizzly Bears]}
      Bob: {}
    actions:
      - {attack: {Grizzly Bears: Bob}}
      - {advance: main2}
  expect:
    observe: [Bob.life, "Alice.battlefield[Moraug, Fury of Akoum].power"]
    outcomes: [[17, 6]]

- name: alexios
  why: An edict has to take the other creature.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: ["Alexios, Deimos of Kosmos", Grizzly Bears]}
    actions:
      - {cast: Diabolic Edict, targets: [Bob]}
  expect:
    observe: ["Bob.graveyard[Grizzly Bears]", Bob.battlefield]
    outcomes: [[1, 1]]

- name: struggle-for-project-purity-brotherhood
  why: Two opponents draw, so Alice draws two.
  ask: outcomes
  board:
    step: untap
    players:
      Alice: {battlefield: [{card: Struggle for Project Purity, chosen: Brotherhood}]}
      Bob: {}
      Carol: {life: 20}
    actions:
      - {advance: upkeep}
  expect:
    observe: [Alice.hand, Bob.hand, Carol.hand]
    outcomes: [[2, 1, 1]]

- name: struggle-for-project-purity-enclave
  why: Two attackers bring four rad counters.
  ask: outcomes
  board:
    active: Bob
    players:
      Alice: {battlefield: [{card: Struggle for Project Purity, chosen: Enclave}]}
      Bob: {battlefield: [2 Grizzly Bears]}
    actions:
      - {attack: all}
  expect:
    observe: ["Bob.counters[rad]"]
    outcomes: [[4]]

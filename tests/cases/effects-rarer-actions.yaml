# Keyword actions that few cards use, and flip cards. The answers are model-labelled.

- name: action-incubate
  source: CR 701.53a
  why: The Incubator enters with its counters, and is no creature yet.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions: [{cast: Eyes of Gitaxias}]
  expect:
    observe: ['Alice.battlefield[Incubator].counters[+1/+1]', 'Alice.battlefield[Incubator].types']
    outcomes: [[3, [Artifact]]]

- name: action-incubator-transforms
  source: CR 111.10i
  why: Its back is a 0/0 Phyrexian, which keeps the counters.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions: [{cast: Eyes of Gitaxias}, {activate: Incubator}]
  expect:
    observe: ['Alice.battlefield[Phyrexian].power', 'Alice.battlefield[Incubator]']
    outcomes: [[3, 0]]

- name: action-incubate-doubled
  source: CR 701.53a, 614.1
  why: Each of the two tokens gets twice the counters.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Doubling Season]}
      Bob: {}
    actions: [{cast: Eyes of Gitaxias}]
  expect:
    observe: ['Alice.battlefield[Incubator].counters[+1/+1]']
    outcomes: [[[6, 6]]]

- name: action-learn
  source: CR 701.48a
  why: She may trade the card in her hand for a new one, besides the life.
  ask: outcomes
  board:
    players:
      Alice: {hand: [Forest], library: [Island]}
      Bob: {}
    actions: [{cast: Cram Session}]
  expect:
    observe: ['Alice.hand[Forest]', 'Alice.hand[Island]']
    outcomes: [[1, 0], [0, 1]]

- name: action-learn-with-no-hand
  source: CR 701.48a
  why: With nothing to discard she draws nothing.
  ask: outcomes
  board:
    players:
      Alice: {library: [Island]}
      Bob: {}
    actions: [{cast: Cram Session}]
  expect:
    observe: ['Alice.hand']
    outcomes: [[0]]

- name: action-detain-stops-mana-abilities
  source: CR 701.35a
  why: The detained Elves cannot be tapped for mana.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Llanowar Elves]}
    actions: [{cast: Inaction Injunction, targets: [Llanowar Elves]}, {tap: Llanowar Elves, by: Bob}]
  expect:
    illegal: 2

- name: action-detain-stops-blocking
  source: CR 701.35a
  why: The detained Wall cannot block.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {battlefield: [Wall of Wood]}
    actions: [{cast: Inaction Injunction, targets: [Wall of Wood]}, {attack: {Grizzly Bears: Bob}}, {advance: main2}]
  expect:
    observe: ['Bob.life']
    outcomes: [[18]]

- name: action-manifest-dread
  source: CR 701.62a
  why: Either card becomes a 2/2, even the instant, and the other is put into the graveyard.
  ask: outcomes
  board:
    players:
      Alice: {library: [Shock, Hill Giant, Forest]}
      Bob: {}
    actions: [{cast: Manifest Dread}]
  expect:
    observe: ['Alice.battlefield.power', 'Alice.graveyard[Shock]', 'Alice.graveyard[Hill Giant]', 'Alice.library']
    outcomes: [[2, 1, 0, 1], [2, 0, 1, 1]]

- name: action-manifest-dread-and-attach
  source: CR 701.62a
  why: The Equipment goes on the manifested card, not on the other.
  ask: outcomes
  board:
    players:
      Alice: {library: [Shock, Forest]}
      Bob: {}
    actions: [{cast: Conductive Machete}]
  expect:
    observe: ['Alice.battlefield.power', 'Alice.graveyard']
    outcomes: [[[4, null], 1]]

- name: action-manifested-creature-turns-up
  source: CR 701.40b
  why: It is turned up for its mana cost.
  ask: outcomes
  board:
    players:
      Alice: {library: [Hill Giant]}
      Bob: {}
    actions: [{cast: Manifest Dread}, {unmorph: Hill Giant}]
  expect:
    observe: ['Alice.battlefield[Hill Giant].power']
    outcomes: [[3]]

- name: action-manifested-land-stays-down
  source: CR 701.40b
  why: Only a creature card can be turned up in that way.
  ask: outcomes
  board:
    players:
      Alice: {library: [Forest]}
      Bob: {}
    actions: [{cast: Manifest Dread}, {unmorph: Forest}]
  expect:
    illegal: 2

- name: action-cloak
  source: CR 701.58a
  why: The cloaked instant is a 2/2, and wears the Coat.
  ask: outcomes
  board:
    players:
      Alice: {library: [Shock]}
      Bob: {}
    actions: [{cast: Cryptic Coat}]
  expect:
    observe: ['Alice.battlefield.power', 'Alice.library']
    outcomes: [[[3, null], 0]]

- name: action-time-travel
  source: CR 701.56a, 702.62b
  why: The suspended card gains a counter, loses its last and is cast, or is left alone.
  ask: outcomes
  board:
    players:
      Alice: {hand: [Rift Bolt], library: [Island]}
      Bob: {}
    actions: [{suspend: Rift Bolt}, {cast: "Wibbly-wobbly, Timey-wimey"}]
  expect:
    observe: ['Alice.exile', 'Bob.life']
    outcomes: [[1, 20], [0, 17], [0, 20]]

- name: action-villainous-choice-may-be-impossible
  source: CR 701.55b
  why: Bob may choose to discard with no cards in hand.
  ask: outcomes
  board:
    players:
      Alice: {hand: [Hill Giant], library: [Island, Island, Island]}
      Bob: {}
    actions: [{cast: Great Intelligence's Plan, targets: [Bob]}]
  expect:
    observe: ['Alice.battlefield[Hill Giant]', 'Bob.hand']
    outcomes: [[0, 0], [1, 0]]

- name: flip-card-flips
  source: CR 710.2
  why: With ten lands it flips, and has the size of its lower half.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Budoka Gardener, 10 Forest]}
      Bob: {}
    actions: [{activate: Budoka Gardener}]
  expect:
    observe: ['Alice.battlefield.power']
    outcomes: [[[3, null, null, null, null, null, null, null, null, null, null]]]

- name: flip-card-stays
  source: CR 710.2
  why: Nine lands are too few.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Budoka Gardener, 9 Forest]}
      Bob: {}
    actions: [{activate: Budoka Gardener}]
  expect:
    observe: ['Alice.battlefield[Budoka Gardener].power']
    outcomes: [[2]]

- name: flipped-card-is-copied
  source: CR 707.2
  why: The copy would not be flipped, which is not worked out.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Budoka Gardener, 10 Forest]}
      Bob: {}
    actions: [{activate: Budoka Gardener}, {cast: Cackling Counterpart}]
  expect:
    complete: false

- name: copy-of-a-flip-card-flips
  source: CR 710.2
  why: The Bears copy the flip card for a turn and flip, which is not worked out.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, 10 Forest]}
      Bob: {battlefield: [Budoka Gardener]}
    actions: [{cast: Mirrorweave, targets: [Budoka Gardener]}, {activate: Grizzly Bears}]
  expect:
    complete: false

- name: manifested-card-with-morph
  source: CR 701.40c
  why: It has two ways to be turned up.
  ask: outcomes
  board:
    players:
      Alice: {library: [Glacial Stalker]}
      Bob: {}
    actions: [{cast: Manifest Dread}, {unmorph: Glacial Stalker}]
  expect:
    complete: false

- name: learning-might-be-replaced
  source: CR 614.1a
  why: The Phoenix could return in its place, and that line is not modelled.
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Retriever Phoenix], library: [Island]}
      Bob: {}
    actions: [{cast: Cram Session}]
  expect:
    complete: false

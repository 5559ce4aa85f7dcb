# Replacing keyword actions, turns and whole instructions. The expected answers are model-labelled.

- name: scry-becomes-a-draw
  source: CR 614.1a
  why: Eligeth turns scry 2 into two cards.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Eligeth, Crossroads Augur']}
      Bob: {}
    actions:
    - {cast: Preordain}
  expect:
    observe: [Alice.hand]
    outcomes: [[3]]

- name: scry-more-then-draw
  source: CR 616.1
  why: Scry 2 or scry 3 becomes the draw, and Preordain draws one more.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Eligeth, Crossroads Augur', 'Kenessos, Priest of Thassa']}
      Bob: {}
    actions:
    - {cast: Preordain}
  expect:
    observe: [Alice.hand]
    outcomes: [[3], [4]]

- name: two-trackers-explore-four-times
  source: CR 614.5
  why: Each doubles once.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [2 Topography Tracker], library: [6 Forest]}
      Bob: {}
    actions:
    - {enter: Merfolk Branchwalker}
  expect:
    observe: ['Alice.hand[Forest]']
    outcomes: [[4]]

- name: explore-is-untouched-for-an-opponent
  source: CR 614.1a
  why: The Tracker watches only its controller's creatures.
  ask: outcomes
  board:
    players:
      Alice: {library: [6 Forest]}
      Bob: {battlefield: [Topography Tracker]}
    actions:
    - {enter: Merfolk Branchwalker}
  expect:
    observe: ['Alice.hand[Forest]']
    outcomes: [[1]]

- name: proliferate-twice
  source: CR 614.1a
  why: Each of the two may add a poison counter.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Tekuthal, Inquiry Dominus']}
      Bob: {counters: {poison: 1}}
    actions:
    - {cast: Steady Progress}
  expect:
    observe: ['Bob.counters[poison]']
    outcomes: [[1], [2], [3]]

- name: mill-plus-four-and-doubled
  source: CR 616.1
  why: (1 + 4) * 2 or 1 * 2 + 4.
  ask: orderings
  board:
    players:
      Alice: {battlefield: [Bruvac the Grandiloquent, The Water Crystal]}
      Bob: {}
    actions:
    - {mill: 1, to: Bob}
  expect:
    observe: [Bob.graveyard]
    outcomes: [[6], [10]]
    counts: [1, 1]
    chooser: Bob

- name: extra-turn-is-skipped
  source: CR 614.10
  why: Bob's upkeep comes next, so the Tablet hits him.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Stranglehold, Copper Tablet]}
    actions:
    - {cast: Time Warp, targets: [Alice]}
    - {advance: upkeep}
  expect:
    observe: [Alice.life, Bob.life]
    outcomes: [[20, 19]]

- name: one-poison-counter-a-turn
  source: CR 614.17
  why: Three become one, and the next three can't be given.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Melira, the Living Cure']}
      Bob: {}
    actions:
    - {counters: {poison: 3}, to: Alice, by: Bob}
    - {counters: {poison: 3}, to: Alice, by: Bob}
  expect:
    observe: ['Alice.counters[poison]']
    outcomes: [[1]]

- name: spell-cast-from-the-graveyard-is-exiled
  source: CR 614.1a
  why: If Alice casts the Ritual, it is exiled.
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Dark Ritual]}
      Bob: {}
    actions:
    - {enter: Torrential Gearhulk}
  expect:
    observe: [Alice.exile, Alice.graveyard, Alice.pool]
    outcomes: [[0, 1, ''], [1, 0, '{B}{B}{B}']]

- name: whipped-creature-is-exiled
  source: CR 614.1a
  why: It would go to the hand.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Whip of Erebos], graveyard: [Hill Giant]}
      Bob: {}
    actions:
    - {activate: Whip of Erebos}
    - {move: Hill Giant, to: hand}
  expect:
    observe: [Alice.exile, Alice.hand]
    outcomes: [[1, 0]]

- name: setting-a-life-total-is-a-gain
  source: CR 119.5
  why: The gain of 4 is doubled.
  ask: outcomes
  board:
    players:
      Alice: {life: 3, battlefield: [Boon Reflection]}
      Bob: {}
    actions:
    - {enter: Elderscale Wurm}
  expect:
    observe: [Alice.life]
    outcomes: [[11]]

- name: optional-draws-past-a-limit-cannot-be-chosen
  source: CR 121.2b
  why: Alice may draw only one card, so she cannot choose to draw two.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Consecrated Sphinx]}
      Bob: {battlefield: ['Narset, Parter of Veils']}
    actions:
    - {draw: 1, to: Bob}
  expect:
    observe: [Alice.hand]
    outcomes: [[0]]

- name: jinnie-fay-may-pick-either
  source: CR 616.1
  why: Treasures, Cats or Dogs.
  ask: orderings
  board:
    players:
      Alice: {battlefield: ["Jinnie Fay, Jetmir's Second"]}
      Bob: {}
    actions:
    - {create: 2, token: Treasure}
  expect:
    observe: ['Alice.battlefield[Treasure]', 'Alice.battlefield[Cat]', 'Alice.battlefield[Dog]']
    outcomes: [[2, 0, 0], [0, 2, 0], [0, 0, 2]]
    counts: [1, 1, 1]

- name: tokens-of-one-instruction-are-one-event
  source: CR 614.5
  why: Took adds one Food to the whole batch.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Peregrin Took]}
      Bob: {}
    actions:
    - {cast: Bestial Menace}
  expect:
    observe: ['Alice.battlefield[Food]', 'Alice.battlefield[Wolf]']
    outcomes: [[1, 1]]

- name: one-sentence-of-damage-is-one-event
  source: CR 702.15e
  why: Lifelink gains 3 once, plus 1.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Soulfire Grand Master, Heron of Hope]}
      Bob: {battlefield: [Indomitable Ancients]}
    actions:
    - {cast: Arc Trail, targets: [Bob, Indomitable Ancients]}
  expect:
    observe: [Alice.life]
    outcomes: [[24]]

- name: divided-prevention
  source: CR 615.7
  why: 'Each target''s shield is its share: 1 to 4 of the 5 go to Bob.'
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Remedy, by: Bob, targets: [Bob, Alice]}
    - {damage: 5, source: Lava Axe, to: Bob}
  expect:
    observe: [Bob.life]
    outcomes: [[16], [17], [18], [19]]

- name: excess-damage-goes-to-the-controller
  source: CR 120.4a
  why: Two are lethal; the other two go to Bob before either is doubled.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Furnace of Rath]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - {cast: Flame Spill, targets: [Grizzly Bears]}
  expect:
    observe: [Bob.life, Bob.graveyard]
    outcomes: [[16, 1]]

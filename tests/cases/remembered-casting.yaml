# What a spell remembers of its casting, and what a permission adds to it.

- name: controlled-as-it-was-cast
  why: The Dragon counts though it has left since.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Shivan Dragon], hand: []}
      Bob: {battlefield: [Fortress Crab]}
    actions:
      - {cast: Draconic Roar, targets: [Fortress Crab], hold: true}
      - {cast: Murder, by: Bob, targets: [Shivan Dragon]}
  expect:
    observe: [Bob.life]
    outcomes: [[17]]

- name: revealed-as-it-was-cast
  why: She may reveal the Dragon.
  ask: outcomes
  board:
    players:
      Alice: {hand: [Shivan Dragon]}
      Bob: {battlefield: [Fortress Crab]}
    actions:
      - {cast: Draconic Roar}
  expect:
    observe: [Bob.life]
    outcomes: [[17], [20]]

- name: a-copy-was-not-cast
  why: Only the original has the bonus (CR 707.10).
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Shivan Dragon]}
      Bob: {battlefield: [Fortress Crab]}
    actions:
      - {cast: Draconic Roar, targets: [Fortress Crab], hold: true}
      - {cast: Twincast, may: false}
  expect:
    observe: [Bob.life]
    outcomes: [[17]]

- name: a-trigger-asks-about-the-casting
  why: The Dragon was there as it was cast.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Shivan Dragon]}
      Bob: {}
    actions:
      - {cast: Orator of Ojutai, hold: true}
      - {cast: Murder, by: Bob}
  expect:
    observe: [Alice.hand]
    outcomes: [[1]]

- name: cast-this-way-it-enters-tapped
  why: The Stone from the graveyard is tapped, and the other is not.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Edgar, Master Machinist'], graveyard: [{card: Mind Stone, id: s}]}
      Bob: {}
    actions:
      - {cast: s}
      - {cast: Sol Ring}
  expect:
    observe: ['Alice.battlefield[Mind Stone].tapped', 'Alice.battlefield[Sol Ring].tapped']
    outcomes: [[true, false]]

- name: cast-this-way-it-enters-with-a-counter
  why: It has a finality counter.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Intrepid Paleontologist, id: p}], exile: [{card: Colossal Dreadmaw, id: d, exiled_with: p}]}
      Bob: {}
    actions:
      - {cast: d, with: []}
  expect:
    observe: ['Alice.battlefield[Colossal Dreadmaw].counters[finality]']
    outcomes: [[1]]

- name: exiled-for-its-own-cost
  why: The Elves come back when it leaves (CR 607.2q).
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Llanowar Elves]}
      Bob: {}
    actions:
      - {cast: Champions of the Perfect}
      - {cast: Murder}
  expect:
    observe: ['Alice.hand[Llanowar Elves]']
    outcomes: [[1]]

- name: a-target-limited-only-in-casting
  why: An untapped creature cannot be chosen.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
      - {cast: Enthralling Hold, targets: [Grizzly Bears]}
  expect:
    illegal: 1

- name: and-not-afterwards
  why: It stays on the untapped creature.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [{card: Grizzly Bears, tapped: true}]}
    actions:
      - {cast: Enthralling Hold}
      - {cast: Vitalize}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].tapped']
    outcomes: [[false]]

- name: noted-on-a-permanent-that-has-left
  why: The trigger still knows about the Dragon (CR 608.2h).
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Shivan Dragon]}
      Bob: {}
    actions:
      - {cast: Orator of Ojutai, hold: true}
      - {resolve: 1}
      - {cast: Murder, by: Bob, targets: [Orator of Ojutai]}
  expect:
    observe: [Alice.hand, Alice.graveyard]
    outcomes: [[1, 1]]

- name: a-spell-found-on-the-stack-noted-nothing
  why: The board does not say what she controlled as she cast it.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Shivan Dragon]}
      Bob: {battlefield: [Fortress Crab]}
    stack: [{card: Draconic Roar, by: Alice, targets: [Fortress Crab]}]
    actions:
      - {resolve: 1}
  expect:
    complete: false

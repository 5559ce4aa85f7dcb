# Rounds of a `repeat` that may be skipped, and ones that something could come to tell apart. Model-labelled.

- name: bonuses-and-keywords-pile-up
  source: CR 613.4c, 732.2a
  ask: outcomes
  board:
    cards:
      - {name: Gadget, type_line: Creature — Golem, power: '1', toughness: '1', oracle_text: '{0}: This creature gets +1/+0 and gains trample until end of turn.'}
    players: {Alice: {battlefield: [Gadget]}, Bob: {}}
    actions: [{repeat: 1000, actions: [activate Gadget]}]
  expect: {observe: ['Alice.battlefield[Gadget].power'], outcomes: [[1001]]}

- name: an-exact-life-total-is-not-skipped-past
  source: CR 732.2a
  ask: outcomes
  board:
    cards:
      - {name: Gadget, type_line: Artifact, oracle_text: 'Whenever you gain life, if you have exactly 27 life, draw a card.'}
    players: {Alice: {battlefield: [Gadget]}, Bob: {}}
    actions: [{repeat: 12, actions: [gain 1 life]}]
  expect: {observe: [Alice.life, Alice.hand], outcomes: [[32, 1]]}

- name: a-range-of-life-totals-is-not-skipped-past
  source: CR 732.2a
  ask: outcomes
  board:
    cards:
      - {name: Gadget, type_line: Artifact, oracle_text: 'Whenever you gain life, if you have 26 or more life and you have 27 or less life, draw a card.'}
    players: {Alice: {battlefield: [Gadget]}, Bob: {}}
    actions: [{repeat: 12, actions: [gain 1 life]}]
  expect: {observe: [Alice.life, Alice.hand], outcomes: [[32, 2]]}

- name: the-second-of-a-turn-is-not-repeated
  source: CR 732.2a
  ask: outcomes
  board: {players: {Alice: {battlefield: [Faerie Vandal]}, Bob: {}}, actions: [{repeat: 8, actions: [draw 1]}]}
  expect: {observe: ['Alice.battlefield[Faerie Vandal].power'], outcomes: [[2]]}

- name: the-tenth-permanent-is-not-skipped-past
  source: CR 702.131b
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Snubhorn Sentry]}, Bob: {}}
    actions: [{repeat: 12, actions: [create a Treasure]}]
  expect: {observe: ['Alice.battlefield[Snubhorn Sentry].power'], outcomes: [[3]]}

# Triggers on playing a card from exile: a land or a spell (601.1a), but no copy.

- name: land-played-from-exile
  why: Playing a land is playing a card.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Prosper, Tome-Bound"], library: [{card: Forest, id: top}, Island, 5]}
      Bob: {}
    actions:
      - cast Reckless Impulse
      - {play: top}
  expect:
    observe: ["Alice.battlefield[Treasure]"]
    outcomes: [[1]]

- name: spell-cast-from-exile
  why: So is casting a spell.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Prosper, Tome-Bound"], library: [{card: Memnite, id: top}, Island, 5]}
      Bob: {}
    actions:
      - cast Reckless Impulse
      - {cast: top}
  expect:
    observe: ["Alice.battlefield[Treasure]"]
    outcomes: [[1]]

- name: cards-played-from-the-hand
  why: Neither came from exile.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Prosper, Tome-Bound"], hand: [Forest, Memnite]}
      Bob: {}
    actions:
      - play Forest
      - cast Memnite
  expect:
    observe: ["Alice.battlefield[Treasure]"]
    outcomes: [[0]]

- name: land-returned-from-exile-unplayed
  why: The land that is played is not the one that came back.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Prosper, Tome-Bound", Island, Memnite], hand: [Forest]}
      Bob: {}
    actions:
      - {cast: Ghostly Flicker, targets: [Island, Memnite]}
      - play Forest
  expect:
    observe: ["Alice.battlefield[Treasure]"]
    outcomes: [[0]]

- name: copy-cast-from-exile
  why: A copy of a card is no card (707.12).
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Prosper, Tome-Bound"], graveyard: [Revitalize]}
      Bob: {}
    actions:
      - {cast: Mizzix's Mastery, targets: [Revitalize], may: true}
  expect:
    observe: ["Alice.battlefield[Treasure]", Alice.life]
    outcomes: [[0, 23]]

# Rooms and their doors (709.5).

- name: room-cast-as-its-right-half
  why: Only the door that was cast is unlocked, and only its ability triggers.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {}
    actions:
      - {cast: Elegant Rotunda, trigger_targets: {Elegant Rotunda: [Grizzly Bears]}}
  expect:
    observe: [Alice.battlefield, "Alice.battlefield[Grizzly Bears].power", "Alice.battlefield[Elegant Rotunda].colors"]
    outcomes: [[2, 3, [W]]]

- name: room-unlocked-later
  why: The other door costs its own mana, and eerie triggers on entering and on the full unlocking.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Balemurk Leech, 5 Swamp]}
      Bob: {}
    actions:
      - {cast: Unholy Annex}
      - {unlock: Ritual Chamber, pay: true}
  expect:
    observe: ["Alice.battlefield[Demon]", Bob.life, "Alice.battlefield[Unholy Annex // Ritual Chamber]"]
    outcomes: [[1, 18, 1]]

- name: room-not-cast
  why: Put onto the battlefield, it has no name, colour or ability (709.5d).
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
      - {enter: Unholy Annex // Ritual Chamber}
      - {advance: end}
  expect:
    observe: [Alice.life, Alice.battlefield.colors, Alice.battlefield.types]
    outcomes: [[20, [], [Enchantment]]]

- name: room-with-both-doors-locked
  why: Its controller picks the door, and one door is no full unlocking.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Balemurk Leech, {card: Unholy Annex // Ritual Chamber, unlocked: [], id: room}]}
      Bob: {}
    actions:
      - {unlock: room}
  expect:
    observe: ["Alice.battlefield[Demon]", Bob.life]
    outcomes: [[0, 20], [1, 20]]

- name: room-named-door
  why: With both locked, the name says which.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Unholy Annex // Ritual Chamber, unlocked: []}]}
      Bob: {}
    actions:
      - {unlock: Ritual Chamber}
  expect:
    observe: ["Alice.battlefield[Demon]"]
    outcomes: [[1]]

- name: room-listed-by-a-door
  why: A locked door's ability does nothing; under its whole name a Room has both.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Awakening Hall, Grizzly Bears]}
      Bob: {battlefield: [Funeral Room // Awakening Hall, Hill Giant]}
    actions:
      - destroy all creatures
  expect:
    observe: [Alice.life, Bob.life]
    outcomes: [[19, 21]]

- name: room-mana-value
  why: Devotion counts only the unlocked door's cost.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Unholy Annex]}
      Bob: {}
    actions:
      - {enter: Gray Merchant of Asphodel}
  expect:
    observe: [Bob.life]
    outcomes: [[17]]

- name: room-unlocking-needs-sorcery-timing
  why: Not in the end step.
  ask: outcomes
  board:
    step: end
    players:
      Alice: {battlefield: [Unholy Annex]}
      Bob: {}
    actions:
      - {unlock: Ritual Chamber}
  expect:
    illegal: 1

- name: room-has-no-locked-door
  why: There is nothing left to unlock.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Unholy Annex // Ritual Chamber]}
      Bob: {}
    actions:
      - {unlock: Ritual Chamber}
  expect:
    illegal: 1

- name: room-of-another-player
  why: Only its controller may.
  ask: outcomes
  board:
    active: Bob
    players:
      Alice: {battlefield: [Unholy Annex]}
      Bob: {}
    actions:
      - {unlock: Ritual Chamber, by: Bob}
  expect:
    illegal: 1

- name: room-unlock-cost-reduced
  why: With a discount and mana kept for doors, three lands are enough.
  ask: moves
  board:
    players:
      Alice: {battlefield: [Unholy Annex, Inquisitive Glimmer, Creeping Peeper, 3 Swamp]}
      Bob: {}
  expect:
    legal: [unlock Unholy Annex]

- name: room-locked-or-unlocked-by-an-effect
  why: The effect locks the open door, or opens the other at no cost.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Unholy Annex, Marina Vendrell]}
      Bob: {}
    actions:
      - {activate: Marina Vendrell}
      - {advance: end}
  expect:
    observe: ["Alice.battlefield[Demon]", Alice.hand]
    outcomes: [[0, 0], [1, 1]]

- name: room-forgotten-cellar
  why: For the turn, spells come from the graveyard and do not go back.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Walk-In Closet], graveyard: [Sacred Nectar]}
      Bob: {}
    actions:
      - unlock Forgotten Cellar
      - {cast: Sacred Nectar, from: graveyard}
  expect:
    observe: [Alice.life, Alice.exile]
    outcomes: [[24, 1]]

- name: room-second-door
  why: The open door's ability does not trigger again when the other is unlocked (709.5h).
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grand Entryway]}
      Bob: {}
    actions:
      - {unlock: Elegant Rotunda}
  expect:
    observe: [Alice.battlefield]
    outcomes: [[1]]

- name: room-spell-copied
  why: The copy keeps the choice of door (707.10), and by the ruling on Rooms of 2024-09-20 its token has that door unlocked.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Lithoform Engine]}
      Bob: {}
    actions:
      - {cast: Ritual Chamber, hold: true}
      - {activate: Lithoform Engine, ability: 3}
  expect:
    observe: ["Alice.battlefield[Demon]"]
    outcomes: [[2]]

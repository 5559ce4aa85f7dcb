# The layers, tokens and keywords together with other rules. Model-labelled.

- name: a-crowd-of-tokens-is-counted-exactly
  source: CR 111.1
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Crusader of Odric, {card: 1/1 white Soldier creature, token: true, count: 1099511627776}]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Crusader of Odric].power']
    outcomes: [[1099511627777]]

- name: cycling-triggers-see-cycling
  source: CR 702.29c
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Drannith Healer], hand: [Barren Moor]}
      Bob: {}
    actions:
      - {activate: Barren Moor, ability: 2}
  expect:
    observe: [Alice.life]
    outcomes: [[21]]

- name: a-lost-anthem-kills
  source: CR 704.5f
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Glorious Anthem, {card: Grizzly Bears, damage: 2}]}
      Bob: {}
    actions:
      - {destroy: Glorious Anthem}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears]']
    outcomes: [[0]]

- name: an-equipment-that-moves-gets-a-new-timestamp
  source: CR 613.7e
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Cobbled Wings, Gravity Sphere, Favorable Winds, Grizzly Bears]}
      Bob: {}
    actions:
      - {activate: Cobbled Wings}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].power']
    outcomes: [[3]]

- name: a-new-keyword-counter-beats-an-older-loss
  source: CR 613.7c
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, Gravity Sphere, Favorable Winds]}
      Bob: {}
    actions:
      - {counters: {flying: 1}, to: Grizzly Bears}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].power']
    outcomes: [[3]]

- name: humility-stops-entering-with-counters
  source: CR 614.12
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Humility]}
      Bob: {}
    actions:
      - {enter: Spike Feeder}
  expect:
    observe: ['Alice.battlefield[Spike Feeder].counters[+1/+1]']
    outcomes: [[0]]

- name: blood-moon-stops-entering-tapped
  source: CR 614.12
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Blood Moon]}
      Bob: {}
    actions:
      - {play: Izzet Guildgate}
  expect:
    observe: ['Alice.battlefield[Izzet Guildgate].tapped']
    outcomes: [[false]]

- name: a-clone-of-a-copy-keeps-the-exceptions
  source: CR 707.9b
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Adorned Pouncer]}
      Bob: {}
    actions:
      - {activate: Adorned Pouncer}
      - {enter: Clone}
  expect:
    observe: ['Alice.battlefield[Adorned Pouncer].power']
    outcomes: [[4], [[4, 4]]]

- name: a-clone-of-an-animated-land-is-a-plain-land
  source: CR 707.2
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Mutavault]}
      Bob: {}
    actions:
      - {activate: Mutavault, ability: 2}
      - {enter: Clone}
  expect:
    observe: ['Alice.battlefield[Mutavault].power']
    outcomes: [[2], [[2, null]]]

- name: a-copy-of-a-creature-that-has-left
  source: CR 608.2h
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Flameshadow Conjuring, Mountain]}
      Bob: {}
    actions:
      - {enter: Grizzly Bears, hold: true}
      - {destroy: Grizzly Bears}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears]']
    outcomes: [[0], [1]]

- name: a-duration-ends-when-a-tapped-source-leaves
  source: CR 611.2b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Vedalken Shackles, 2 Island]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
      - {activate: Vedalken Shackles, targets: [Grizzly Bears]}
      - {destroy: Vedalken Shackles}
  expect:
    observe: ['Bob.battlefield[Grizzly Bears]']
    outcomes: [[1]]

- name: last-known-power-includes-effects
  source: CR 608.2h
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Glorious Anthem, Bottle Golems]}
      Bob: {}
    actions:
      - {destroy: Bottle Golems}
  expect:
    observe: [Alice.life]
    outcomes: [[24]]

- name: a-stolen-creature-needs-haste
  source: CR 302.6
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
      - {cast: Control Magic, targets: [Grizzly Bears]}
      - {attack: {Grizzly Bears: Bob}}
  expect:
    illegal: 2

- name: granted-undying-works
  source: CR 702.93a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Mikaeus, the Unhallowed', Grizzly Bears]}
      Bob: {}
    actions:
      - {destroy: Grizzly Bears}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].counters[+1/+1]']
    outcomes: [[1]]

- name: myriad-has-no-other-opponent-in-a-duel
  source: CR 702.116a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Warchief Giant]}
      Bob: {}
    actions:
      - {attack: {Warchief Giant: Bob}}
      - {advance: main2}
  expect:
    observe: [Bob.life]
    outcomes: [[15]]

- name: spells-can-be-given-lifelink
  source: CR 613.1f
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Soulfire Grand Master]}
      Bob: {}
    actions:
      - {damage: 3, source: Lightning Bolt, to: Bob}
  expect:
    observe: [Alice.life]
    outcomes: [[23]]

- name: an-aura-grants-protection-from-its-own-choice
  source: CR 607.2d
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, {card: Pentarch Ward, attached_to: Grizzly Bears, chosen: R}]}
      Bob: {}
    actions:
      - {damage: 3, source: Lightning Bolt, to: Grizzly Bears, by: Bob}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears]']
    outcomes: [[1]]

- name: what-a-creature-cannot-have-it-does-not-gain
  source: CR 113.11
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Archetype of Imagination]}
      Bob: {battlefield: [Favorable Winds, Grizzly Bears, {card: Flight, attached_to: Grizzly Bears}]}
  expect:
    observe: ['Bob.battlefield[Grizzly Bears].power']
    outcomes: [[2]]

- name: max-speed-takes-turns
  source: CR 702.178a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Walking Sarcophagus]}
      Bob: {}
    actions:
      - {cast: Shock, targets: [Bob]}
      - {advance: main1}
      - {advance: main1}
      - {cast: Shock, targets: [Bob]}
      - {advance: main1}
      - {advance: main1}
      - {cast: Shock, targets: [Bob]}
  expect:
    observe: ['Alice.battlefield[Walking Sarcophagus].power']
    outcomes: [[3]]

- name: myriad-may-attack-each-other-opponent
  source: CR 702.116a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Warchief Giant]}
      Bob: {}
      Carol: {}
    actions:
      - {attack: {Warchief Giant: Bob}}
      - {advance: main2}
  expect:
    observe: [Bob.life, Carol.life, Alice.battlefield]
    outcomes: [[15, 20, 1], [15, 15, 1]]

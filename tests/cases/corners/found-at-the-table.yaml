# Rarer things that a board says of a game in progress. Model-labelled.

- name: an-additional-cost-on-the-stack-was-paid
  source: CR 601.2b
  ask: outcomes
  board:
    stack: [{card: Requiting Hex, with: [additional], targets: [Memnite]}]
    players: {Alice: {}, Bob: {battlefield: [Memnite]}}
  expect: {observe: [Alice.life, Bob.graveyard], outcomes: [[22, 1]]}

- name: an-alternative-cost-on-the-stack-was-its-own
  source: CR 118.9
  ask: outcomes
  board:
    stack: [{card: Baleful Mastery, with: [alternative], targets: [Memnite]}]
    players: {Alice: {}, Bob: {battlefield: [Memnite]}}
  expect: {observe: [Bob.hand, Bob.exile], outcomes: [[1, 1]]}

- name: a-kicked-spell-is-on-a-flashed-back-one
  source: CR 702.33d, 702.34a
  ask: outcomes
  board:
    stack:
      - {card: Burst Lightning, with: [kicker], targets: [Bob]}
      - {card: Firebolt, with: [flashback], targets: [Bob]}
    players: {Alice: {}, Bob: {}}
  expect: {observe: [Bob.life, Alice.exile, Alice.graveyard], outcomes: [[14, 1, 1]]}

- name: a-spell-on-the-stack-came-from-the-zone-that-is-stated
  source: CR 601.2a
  ask: outcomes
  board: {stack: [{card: Increasing Devotion, from: graveyard}], players: {Alice: {}, Bob: {}}}
  expect: {observe: ['Alice.battlefield[Human]'], outcomes: [[10]]}

- name: a-foretold-spell-on-the-stack-came-from-exile
  source: CR 702.143c
  ask: outcomes
  board:
    stack: [{card: Demon Bolt, with: [foretell], targets: [Memnite]}]
    players: {Alice: {}, Bob: {battlefield: [Memnite]}}
  expect: {observe: [Alice.graveyard, Bob.graveyard], outcomes: [[1, 1]]}

- name: a-bestowed-spell-on-the-stack-is-an-aura
  source: CR 702.103b
  ask: outcomes
  board:
    stack: [{card: Nyxborn Rollicker, with: [bestow], targets: [Memnite]}]
    players: {Alice: {battlefield: [Memnite]}, Bob: {}}
  expect:
    observe: ['Alice.battlefield[Memnite].power', 'Alice.battlefield[Nyxborn Rollicker].attached_to']
    outcomes: [[2, Memnite]]

- name: a-prototyped-spell-on-the-stack-has-the-smaller-size
  source: CR 718.2a
  ask: outcomes
  board: {stack: [{card: Goring Warplow, with: [prototype]}], players: {Alice: {}, Bob: {}}}
  expect: {observe: ['Alice.battlefield[Goring Warplow].power'], outcomes: [[1]]}

- name: x-of-an-additional-cost-on-the-stack-is-told
  source: CR 107.3a
  ask: outcomes
  board: {stack: [{card: Toxic Deluge, x: 2}], players: {Alice: {}, Bob: {battlefield: [Hill Giant]}}}
  expect: {observe: ['Bob.battlefield[Hill Giant].power', Alice.life], outcomes: [[1, 20]]}

- name: a-source-that-its-cost-sacrificed-is-found-in-the-graveyard
  source: CR 400.7j
  ask: outcomes
  board: {stack: [{source: Mogg Fanatic, targets: [Bob]}], players: {Alice: {graveyard: [Mogg Fanatic]}, Bob: {}}}
  expect: {observe: [Bob.life, Alice.graveyard], outcomes: [[19, 1]]}

- name: an-ability-on-the-stack-is-the-target-of-a-spell
  source: CR 115.1
  ask: outcomes
  board:
    stack: [{card: Stifle, by: Bob, targets: [Prodigal Sorcerer]}, {source: Prodigal Sorcerer, targets: [Bob]}]
    players: {Alice: {battlefield: [Prodigal Sorcerer (tapped)]}, Bob: {}}
  expect: {observe: [Bob.life, Bob.graveyard], outcomes: [[20, 1]]}

- name: what-an-ability-on-the-stack-was-paid-with-is-not-told
  source: CR 608.2h
  ask: outcomes
  board:
    stack: [{source: 'Bosh, Iron Golem', targets: [Bob]}]
    players: {Alice: {battlefield: ['Bosh, Iron Golem']}, Bob: {}}
  expect: {complete: false}

- name: kicks-of-a-spell-on-the-stack-are-not-told
  source: CR 702.33c
  ask: outcomes
  board: {stack: [{card: Gnarlid Pack, with: [multikicker]}], players: {Alice: {}, Bob: {}}}
  expect: {complete: false}

- name: a-cost-of-an-unread-spell-on-the-stack-is-declined
  ask: outcomes
  board:
    stack: [{card: Whistler, with: [kicker]}]
    cards: [{name: Whistler, type_line: Sorcery, mana_cost: '{1}', oracle_text: 'Whistle {2}

      You gain 1 life.'}]
    players: {Alice: {}, Bob: {}}
  expect: {complete: false}

- name: an-unread-ability-on-the-stack-is-declined
  ask: outcomes
  board:
    stack: [{source: Gadget}]
    cards:
      - {name: Gadget, type_line: Artifact, mana_cost: '{1}', oracle_text: '{T}: Whistle a merry tune.

      Whistling is merry.'}
    players: {Alice: {battlefield: [Gadget]}, Bob: {}}
  expect: {complete: false}

- name: an-unread-card-may-have-copied-in-a-way-of-its-own
  source: CR 707.9
  ask: outcomes
  board:
    cards:
      - {name: Gadget, type_line: Artifact, mana_cost: '{1}', oracle_text: '{T}: Whistle a merry tune.

      Whistling is merry.'}
    players: {Alice: {battlefield: [{card: Gadget, copy_of: Memnite}]}, Bob: {}}
    actions: [gain 1 life]
  expect: {complete: false}

- name: an-unread-card-may-exile-until-it-leaves
  source: CR 610.3
  ask: outcomes
  board:
    cards:
      - {name: Gadget, type_line: Artifact, mana_cost: '{1}', oracle_text: '{T}: Whistle a merry tune.

      Whistling is merry.'}
    players:
      Alice: {battlefield: [{card: Memnite, copy_of: Gadget, id: jail}]}
      Bob: {exile: [{card: Hill Giant, exiled_with: jail}]}
    actions: [destroy jail]
  expect: {complete: false}

- name: a-card-goes-back-to-the-zone-that-is-stated
  source: CR 610.3
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Brain Maggot]}
      Bob: {exile: [{card: Hill Giant, exiled_with: Brain Maggot, exiled_from: hand}]}
    actions: [destroy Brain Maggot]
  expect: {observe: [Bob.hand, Bob.battlefield], outcomes: [[1, 0]]}

- name: a-saddled-mount-is-found
  source: CR 702.171b
  ask: outcomes
  board:
    players: {Alice: {battlefield: [{card: Gilded Ghoda, designations: [saddled]}]}, Bob: {}}
    actions: [attack with Gilded Ghoda]
  expect: {observe: ['Alice.battlefield[Treasure]'], outcomes: [[1]]}

- name: an-aura-is-phased-out-with-its-host
  source: CR 702.26g
  ask: outcomes
  board:
    active: Bob
    players: {Alice: {battlefield: [{card: Grizzly Bears, phased_out: true}, Rancor (on Grizzly Bears)]}, Bob: {}}
    actions: [cast Tranquility, advance upkeep]
  expect: {observe: ['Alice.battlefield[Grizzly Bears].power'], outcomes: [[4]]}

- name: damage-that-was-found-counts-as-dealt-this-turn
  source: CR 120.3e
  ask: outcomes
  board: {players: {Alice: {}, Bob: {battlefield: [Hill Giant (1 damage), Grizzly Bears]}}, actions: [cast Fatal Blow]}
  expect: {observe: ['Bob.graveyard[Hill Giant]'], outcomes: [[1]]}

- name: a-new-land-is-the-one-that-was-played
  source: CR 305.1
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Forest (new), Memnite], this_turn: {lands_played: 1}}, Bob: {}}
    actions: [cast Groundswell targeting Memnite]
  expect: {observe: ['Alice.battlefield[Memnite].power'], outcomes: [[5]]}

- name: combat-damage-to-who-has-the-initiative-is-declined
  source: CR 726.2
  ask: outcomes
  board:
    initiative: Bob
    players: {Alice: {battlefield: [Memnite]}, Bob: {}}
    actions: [attack with Memnite, advance end-combat]
  expect: {complete: false}

- name: the-initiative-of-a-player-who-leaves-is-declined
  source: CR 726.4
  ask: outcomes
  board: {initiative: Bob, players: {Alice: {}, Bob: {}, Carol: {}}, actions: [{concede: Bob}]}
  expect: {complete: false}

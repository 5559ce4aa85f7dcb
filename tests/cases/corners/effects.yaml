# Sagas, the monarch, counts and announcements. Model-labelled.

- name: only-the-active-player's-sagas-go-on
  source: CR 714.3c
  ask: outcomes
  board:
    step: upkeep
    cards: [{name: Tale, type_line: Enchantment — Saga, layout: saga, oracle_text: 'I — You gain 1 life.

      II — You gain 2 life.

      III — You gain 4 life.'}]
    players: {Alice: {battlefield: [Tale (1 lore counter), Forest]}, Bob: {battlefield: [Tale (1 lore counter)]}}
    actions: [advance end]
  expect:
    observe: [Alice.life, Bob.life, 'Alice.battlefield[Tale].counters[lore]', 'Alice.battlefield[Forest].counters[lore]']
    outcomes: [[22, 20, 2, 0]]

- name: a-saga-with-an-unread-line-is-declined-when-it-gets-a-counter
  source: CR 714.2b
  ask: outcomes
  board:
    step: draw
    cards: [{name: Tale, type_line: Enchantment — Saga, layout: saga, oracle_text: I — Whistle a merry tune.}]
    players: {Alice: {battlefield: [Tale]}, Bob: {}}
    actions: [advance main1]
  expect: {complete: false}

- name: a-saga-is-not-finished-while-a-line-of-it-is-unread
  source: CR 714.4
  ask: outcomes
  board:
    cards: [{name: Tale, type_line: Enchantment — Saga, layout: saga, oracle_text: 'I — You gain 1 life.

      II — Whistle a merry tune.'}]
    players: {Alice: {battlefield: [Tale (1 lore counter), Forest]}, Bob: {}}
    actions: [put 1 lore counter on Forest]
  expect: {observe: ['Alice.battlefield[Tale]'], outcomes: [[1]]}

- name: a-saga-without-chapters-stays
  source: CR 714.4
  ask: outcomes
  board:
    cards: [{name: Tale, type_line: Enchantment — Saga, layout: saga}]
    players: {Alice: {battlefield: [Tale (1 lore counter)]}, Bob: {}}
    actions: [gain 1]
  expect: {observe: ['Alice.battlefield[Tale]'], outcomes: [[1]]}

- name: a-saga-waits-only-for-its-own-chapters
  source: CR 714.4
  ask: outcomes
  board:
    cards:
      - {name: Tale, type_line: Enchantment — Saga, layout: saga, oracle_text: 'I — You gain 1 life.

    {0}: You gain 2 life.'}
      - {name: Well, type_line: Artifact, oracle_text: '{0}: You gain 1 life.'}
    players: {Alice: {battlefield: [Tale, Well]}, Bob: {}}
    actions: [activate Well and hold, activate Tale and hold, put 1 lore counter on Tale and hold, {resolve: 1, hold: true}]
  expect: {observe: ['Alice.battlefield[Tale]', stack, Alice.life], outcomes: [[0, 2, 21]]}

- name: exhaust-is-counted-for-each-ability
  source: CR 702.177a
  ask: outcomes
  board:
    cards: [{name: Rig, type_line: Artifact, oracle_text: 'Exhaust — {0}: You gain 1 life.

      Exhaust — {0}: You gain 2 life.'}]
    players: {Alice: {battlefield: [Rig]}, Bob: {}}
    actions: [activate Rig ability 1, activate Rig ability 2]
  expect: {observe: [Alice.life], outcomes: [[23]]}

- name: last-turn's-spells-are-forgotten-a-turn-later
  source: CR 603.4
  ask: outcomes
  board:
    cards: [{name: Owl, type_line: Enchantment, oracle_text: 'At the beginning of each upkeep, if no spells were cast last turn, you gain 1 life.'}]
    players: {Alice: {battlefield: [Owl]}, Bob: {}}
    actions: [cast Ornithopter, advance upkeep, advance upkeep]
  expect: {observe: [Alice.life], outcomes: [[21]]}

- name: the-third-resolution-is-told-from-the-second
  source: CR 608.2
  ask: outcomes
  board:
    cards: [{name: Bell, type_line: Artifact, oracle_text: '{0}: You gain 1 life. If this is the third time this ability has resolved this turn, draw a card.'}]
    players: {Alice: {battlefield: [Bell]}, Bob: {}}
    actions: [activate Bell, activate Bell, activate Bell]
  expect: {observe: [Alice.hand], outcomes: [[1]]}

- name: becoming-monstrous-is-announced
  source: CR 701.37b
  ask: outcomes
  board:
    cards: [{name: Ogre, type_line: Creature, power: '1', toughness: '1', oracle_text: '{0}: Monstrosity 1.

      When this creature becomes monstrous, you gain 3 life.'}]
    players: {Alice: {battlefield: [Ogre]}, Bob: {}}
    actions: [activate Ogre and hold, {resolve: 1, hold: true}]
  expect: {observe: [stack], outcomes: [[1]]}

- name: transforming-is-announced
  source: CR 701.27e
  ask: outcomes
  board:
    cards: [{name: Pup // Wolf, layout: transform, card_faces: [{name: Pup, type_line: Creature, power: '1', toughness: '1', oracle_text: '{0}: Transform this creature.'}, {name: Wolf, type_line: Creature, power: '2', toughness: '2', oracle_text: 'Whenever this creature transforms into Wolf, you gain 3 life.'}]}]
    players: {Alice: {battlefield: [Pup]}, Bob: {}}
    actions: [activate Pup]
  expect: {observe: [Alice.life], outcomes: [[23]]}

- name: proliferating-and-winning-a-flip-are-announced
  source: CR 701.34a
  ask: outcomes
  board:
    cards: [{name: Urn, type_line: Artifact, oracle_text: '{0}: Proliferate.

      {0}: Flip a coin.

      Whenever you proliferate, you gain 1 life.

      Whenever you win a coin flip, you gain 2 life.'}]
    players: {Alice: {battlefield: [Urn]}, Bob: {}}
    actions: [activate Urn ability 1, activate Urn ability 2]
  expect: {observe: [Alice.life], outcomes: [[21], [23]]}

- name: becoming-the-monarch-again-is-no-event
  source: CR 725.3
  ask: outcomes
  board:
    cards: [{name: Crown, type_line: Artifact, oracle_text: '{0}: You become the monarch.

      Whenever you become the monarch, you gain 1 life.'}]
    players: {Alice: {battlefield: [Crown]}, Bob: {}}
    actions: [activate Crown, activate Crown, advance end]
  expect: {observe: [Alice.life, Alice.hand], outcomes: [[21, 1]]}

- name: a-crown-won-back-draws-one-card
  source: CR 725.2
  ask: outcomes
  board:
    cards: [{name: Crown, type_line: Artifact, oracle_text: '{0}: You become the monarch.'}]
    players: {Alice: {battlefield: [Crown]}, Bob: {battlefield: [Crown]}}
    actions: [activate Alice's Crown, activate Bob's Crown, activate Alice's Crown, advance end]
  expect: {observe: [Alice.hand, Bob.hand], outcomes: [[1, 0]]}

- name: the-crown-of-a-departed-active-player-goes-to-the-next-in-turn
  source: CR 725.4
  ask: outcomes
  board:
    cards:
      - {name: Crown, type_line: Artifact, oracle_text: '{0}: You become the monarch.'}
      - {name: Guard, type_line: Creature, power: '1', toughness: '1', oracle_text: This creature gets +2/+2 as long as you're the monarch.}
    players: {Alice: {battlefield: [Crown]}, Bob: {battlefield: [Guard]}, Carol: {battlefield: [Guard]}}
    actions: [activate Crown, Alice concedes]
  expect: {observe: ['Bob.battlefield[Guard].power', 'Carol.battlefield[Guard].power'], outcomes: [[3, 1]]}

- name: the-source-of-a-countered-ability-is-remembered
  source: CR 113.7
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Forest]}, Bob: {battlefield: [Icy Manipulator]}}
    actions: [activate Icy Manipulator targeting Forest and hold, cast Teferi's Response]
  expect: {observe: [Bob.battlefield, 'Alice.battlefield[Forest].tapped'], outcomes: [[0, false]]}

- name: a-fighter-with-negative-power-deals-no-damage
  source: CR 107.1b
  ask: outcomes
  board:
    cards: [{name: Wimp, type_line: Creature, power: '-1', toughness: '3', oracle_text: '{0}: This creature fights target creature you don''t control.'}]
    players: {Alice: {battlefield: [Wimp]}, Bob: {battlefield: [Grizzly Bears (1 damage)]}}
    actions: [activate Wimp]
  expect: {observe: ['Alice.battlefield[Wimp].damage', 'Bob.battlefield[Grizzly Bears].damage'], outcomes: [[2, 1]]}

- name: a-copy-lasts-for-as-long-as-its-condition-holds
  source: CR 611.2b
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Zygon Infiltrator (id spy)]}, Bob: {battlefield: [Hill Giant]}}
    actions: [activate spy, destroy Bob's Hill Giant]
  expect: {observe: ['Alice.battlefield[Zygon Infiltrator]'], outcomes: [[1]]}

- name: a-copy-keeps-the-ability-that-made-it
  source: CR 707.9a
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Unstable Shapeshifter]}, Bob: {}}
    actions: [Bob creates a 5/5 red Ogre creature, Bob creates a 7/7 red Troll creature]
  expect: {observe: [Alice.battlefield.power], outcomes: [[7]]}

- name: a-saga-stays-while-a-chapter-with-a-target-waits
  source: CR 714.4
  ask: outcomes
  board:
    cards: [{name: Tale, type_line: Enchantment — Saga, layout: saga, oracle_text: I — Target player gains 1 life.}]
    players: {Alice: {battlefield: [Tale]}, Bob: {}}
    actions: [put 1 lore counter on Tale and hold]
  expect: {observe: ['Alice.battlefield[Tale]', stack], outcomes: [[1, 1]]}

- name: a-token-copy-of-a-double-faced-card-transforms
  source: CR 707.8a
  ask: outcomes
  board:
    cards:
      - {name: Pup // Wolf, layout: transform, card_faces: [{name: Pup, type_line: Creature, power: '1', toughness: '1', oracle_text: '{0}: Transform this creature.'}, {name: Wolf, type_line: Creature, power: '2', toughness: '2'}]}
      - {name: Mirror, type_line: Artifact, oracle_text: '{0}: Create a token that''s a copy of target creature.'}
    players: {Alice: {battlefield: [Pup, Mirror]}, Bob: {}}
    actions: [activate Mirror, activate Pup (token)]
  expect: {observe: ['Alice.battlefield[Wolf]', 'Alice.battlefield[Pup]'], outcomes: [[1, 1]]}

- name: a-creature-that-has-died-gets-no-counter
  source: CR 400.7
  ask: outcomes
  board:
    cards: [{name: Ghoul, type_line: Creature, power: '1', toughness: '1', oracle_text: 'Whenever this creature or another creature dies, put a +1/+1 counter on this creature.'}]
    players: {Alice: {battlefield: [Ghoul]}, Bob: {}}
    actions: [destroy Ghoul]
  expect: {observe: ['Alice.graveyard[Ghoul].counters[+1/+1]'], outcomes: [[0]]}

- name: a-copied-transform-trigger-does-not-turn-it-back
  source: CR 701.27f
  ask: outcomes
  board:
    step: end
    cards: [{name: Pup // Wolf, layout: transform, card_faces: [{name: Pup, type_line: Creature, power: '1', toughness: '1', oracle_text: 'At the beginning of each upkeep, transform this creature.'}, {name: Wolf, type_line: Creature, power: '2', toughness: '2', oracle_text: 'At the beginning of each upkeep, transform this creature.'}]}]
    players: {Alice: {battlefield: [Pup, Strionic Resonator]}, Bob: {}}
    actions: [advance upkeep and hold, activate Strionic Resonator]
  expect: {observe: ['Alice.battlefield[Wolf]'], outcomes: [[1]]}

- name: the-ability-of-an-effect-that-changed-hands-sacrifices-nothing
  source: CR 701.21a
  ask: outcomes
  board:
    step: end
    active: Bob
    cards:
      - {name: Shade, type_line: Creature, power: '1', toughness: '1', oracle_text: Fading 1}
      - {name: Hook, type_line: Artifact, oracle_text: '{0}: Gain control of target creature.'}
    players: {Alice: {battlefield: [Shade]}, Bob: {battlefield: [Hook]}}
    actions: [advance upkeep and hold, activate Hook]
  expect: {observe: ['Bob.battlefield[Shade]'], outcomes: [[1]]}

- name: a-token-copy-of-a-back-face-transforms-to-the-front
  source: CR 707.8a
  ask: outcomes
  board:
    cards:
      - {name: Pup // Wolf, layout: transform, card_faces: [{name: Pup, type_line: Creature, power: '1', toughness: '1'}, {name: Wolf, type_line: Creature, power: '2', toughness: '2', oracle_text: '{0}: Transform this creature.'}]}
      - {name: Mirror, type_line: Artifact, oracle_text: '{0}: Create a token that''s a copy of target creature.'}
    players: {Alice: {battlefield: [Wolf, Mirror]}, Bob: {}}
    actions: [activate Mirror, activate Wolf (token)]
  expect: {observe: ['Alice.battlefield[Wolf]', 'Alice.battlefield[Pup]'], outcomes: [[1, 1]]}

- name: a-token-copy-of-a-werewolf-follows-the-night
  source: CR 707.8a
  ask: outcomes
  board:
    cards:
      - {name: Pup // Wolf, layout: transform, card_faces: [{name: Pup, type_line: Creature, power: '1', toughness: '1', oracle_text: Daybound}, {name: Wolf, type_line: Creature, power: '2', toughness: '2', oracle_text: Nightbound}]}
      - {name: Mirror, type_line: Artifact, oracle_text: '{0}: Create a token that''s a copy of target creature.'}
    players: {Alice: {battlefield: [Pup, Mirror]}, Bob: {}}
    actions: [activate Mirror, advance upkeep]
  expect: {observe: ['Alice.battlefield[Wolf]', 'Alice.battlefield[Pup]'], outcomes: [[2, 0]]}

# Keywords that stand for abilities, and predefined tokens. Model-labelled.

- name: equip-attaches
  source: CR 702.6a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Bonesplitter, Grizzly Bears]}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - {activate: Bonesplitter}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].power']
    outcomes: [[4]]

- name: equip-is-sorcery-speed
  source: CR 702.6a
  ask: outcomes
  board:
    step: upkeep
    players:
      Alice: {battlefield: [Bonesplitter, Grizzly Bears]}
      Bob: {}
    actions:
      - {activate: Bonesplitter}
  expect:
    illegal: 1

- name: reconfigure-stops-it-being-a-creature
  source: CR 702.151b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Lizard Blades, Grizzly Bears]}
      Bob: {}
    actions:
      - {activate: Lizard Blades, ability: 1}
  expect:
    observe: ['Alice.battlefield[Lizard Blades].types', 'Alice.battlefield[Lizard Blades].attached_to']
    outcomes: [[[Artifact], Grizzly Bears]]

- name: living-weapon-carries-itself
  source: CR 702.92a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
      - {enter: Batterskull}
  expect:
    observe: ['Alice.battlefield[Phyrexian Germ].power', 'Alice.battlefield[Phyrexian Germ].toughness']
    outcomes: [[4, 4]]

- name: crew-takes-any-group-with-enough-power
  source: CR 702.122a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Cultivator's Caravan, Grizzly Bears, Hill Giant]}
      Bob: {}
    actions:
      - {activate: Cultivator's Caravan, ability: 2}
  expect:
    observe: ['Alice.battlefield[Cultivator''s Caravan].power', 'Alice.battlefield[Grizzly Bears].tapped', 'Alice.battlefield[Hill Giant].tapped']
    outcomes: [[5, false, true], [5, true, true]]

- name: crew-needs-enough-power
  source: CR 702.122a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Cultivator's Caravan, Grizzly Bears]}
      Bob: {}
    actions:
      - {activate: Cultivator's Caravan, ability: 2}
  expect:
    illegal: 1

- name: cycling-trades-the-card
  source: CR 702.29a
  ask: outcomes
  board:
    players:
      Alice: {hand: [Barren Moor], library: [Forest]}
      Bob: {}
    actions:
      - {activate: Barren Moor, ability: 2}
  expect:
    observe: ['Alice.graveyard[Barren Moor]', 'Alice.hand[Forest]']
    outcomes: [[1, 1]]

- name: typecycling-may-find-the-type
  source: CR 702.29e
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: 'Plainscycling {2}', power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {hand: [Subject], library: [Forest, Plains]}
      Bob: {}
    actions:
      - {activate: Subject}
  expect:
    observe: ['Alice.hand[Plains]', 'Alice.hand[Forest]']
    outcomes: [[1, 0], [0, 0]]

- name: unearth-exiles-at-the-end-step
  source: CR 702.84a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: 'Unearth {B}', power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {graveyard: [Subject]}
      Bob: {}
    actions:
      - {activate: Subject}
      - {attack: {Subject: Bob}}
      - {advance: end}
  expect:
    observe: [Bob.life, 'Alice.exile[Subject]']
    outcomes: [[18, 1]]

- name: unearth-exiles-instead-of-dying
  source: CR 702.84a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: 'Unearth {B}', power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {graveyard: [Subject]}
      Bob: {}
    actions:
      - {activate: Subject}
      - {destroy: Subject}
  expect:
    observe: ['Alice.exile[Subject]']
    outcomes: [[1]]

- name: scavenge-uses-the-cards-power
  source: CR 702.97a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: 'Scavenge {B}', power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {graveyard: [Subject], battlefield: [Hill Giant]}
      Bob: {}
    actions:
      - {activate: Subject}
  expect:
    observe: ['Alice.battlefield[Hill Giant].counters[+1/+1]']
    outcomes: [[2]]

- name: eternalize-makes-a-black-zombie
  source: CR 702.129a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: 'Eternalize {B}', power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {graveyard: [Subject]}
      Bob: {}
    actions:
      - {activate: Subject}
  expect:
    observe: ['Alice.battlefield[Subject].power', 'Alice.battlefield[Subject].colors', 'Alice.battlefield[Subject].subtypes']
    outcomes: [[4, [B], [Bear, Zombie]]]

- name: prowess-ignores-creature-spells
  source: CR 702.108a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Prowess, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Subject]}
      Bob: {}
    actions:
      - {cast: Grizzly Bears}
      - {cast: Shock, targets: [Bob]}
  expect:
    observe: ['Alice.battlefield[Subject].power', 'Alice.battlefield[Subject].toughness']
    outcomes: [[3, 3]]

- name: each-instance-of-prowess-triggers
  source: CR 702.108b
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: 'Prowess, prowess', power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Subject]}
      Bob: {}
    actions:
      - {cast: Shock, targets: [Bob]}
  expect:
    observe: ['Alice.battlefield[Subject].power', 'Alice.battlefield[Subject].toughness']
    outcomes: [[4, 4]]

- name: extort-may-be-paid
  source: CR 702.101a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Extort, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Subject, Plains]}
      Bob: {}
    actions:
      - {cast: Grizzly Bears}
  expect:
    observe: [Alice.life, Bob.life]
    outcomes: [[20, 20], [21, 19]]

- name: ward-counters-an-unpaid-spell
  source: CR 702.21a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: 'Ward {2}', power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {}
      Bob: {battlefield: [Subject]}
    actions:
      - {cast: Shock, targets: [Subject]}
  expect:
    observe: ['Bob.battlefield[Subject]']
    outcomes: [[1]]

- name: ward-can-be-paid
  source: CR 702.21a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Ward—Pay 3 life., power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {}
      Bob: {battlefield: [Subject]}
    actions:
      - {cast: Shock, targets: [Subject]}
  expect:
    observe: ['Bob.battlefield[Subject]', Alice.life]
    outcomes: [[1, 20], [0, 17]]

- name: ward-ignores-its-controller
  source: CR 702.21a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: 'Ward {2}', power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Subject]}
      Bob: {}
    actions:
      - {cast: Shock, targets: [Subject]}
  expect:
    observe: ['Alice.battlefield[Subject]']
    outcomes: [[0]]

- name: undying-returns-it-once
  source: CR 702.93a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Undying, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Subject]}
      Bob: {}
    actions:
      - {destroy: Subject}
  expect:
    observe: ['Alice.battlefield[Subject].counters[+1/+1]']
    outcomes: [[1]]

- name: undying-does-not-return-it-twice
  source: CR 702.93a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Undying, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Subject]}
      Bob: {}
    actions:
      - {destroy: Subject}
      - {destroy: Subject}
  expect:
    observe: ['Alice.graveyard[Subject]']
    outcomes: [[1]]

- name: persist-returns-it-smaller
  source: CR 702.79a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Persist, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Subject]}
      Bob: {}
    actions:
      - {destroy: Subject}
  expect:
    observe: ['Alice.battlefield[Subject].power', 'Alice.battlefield[Subject].toughness']
    outcomes: [[1, 1]]

- name: afterlife-leaves-spirits
  source: CR 702.135a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Afterlife 2, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Subject]}
      Bob: {}
    actions:
      - {destroy: Subject}
  expect:
    observe: ['Alice.battlefield[Spirit]']
    outcomes: [[2]]

- name: soulshift-has-a-limit
  source: CR 702.46a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Soulshift 2, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Subject], graveyard: [Lantern Kami, Kami of Old Stone]}
      Bob: {}
    actions:
      - {destroy: Subject}
  expect:
    observe: ['Alice.hand[Lantern Kami]', 'Alice.hand[Kami of Old Stone]']
    outcomes: [[1, 0], [0, 0]]

- name: modular-passes-its-counters-on
  source: CR 702.43a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Modular 2, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Ornithopter]}
      Bob: {}
    actions:
      - {enter: Subject}
      - {destroy: Subject}
  expect:
    observe: ['Alice.battlefield[Ornithopter].counters[+1/+1]']
    outcomes: [[0], [2]]

- name: graft-may-move-a-counter
  source: CR 702.58a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Graft 2, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {}
      Bob: {}
    actions:
      - {enter: Subject}
      - {enter: Grizzly Bears}
  expect:
    observe: ['Alice.battlefield[Subject].counters[+1/+1]', 'Alice.battlefield[Grizzly Bears].counters[+1/+1]']
    outcomes: [[2, 0], [1, 1]]

- name: evolve-needs-a-larger-creature
  source: CR 702.100a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Evolve, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Subject]}
      Bob: {}
    actions:
      - {enter: Grizzly Bears}
      - {enter: Horned Turtle}
  expect:
    observe: ['Alice.battlefield[Subject].counters[+1/+1]']
    outcomes: [[1]]

- name: fabricate-offers-counters-or-servos
  source: CR 702.123a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Fabricate 2, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {}
      Bob: {}
    actions:
      - {enter: Subject}
  expect:
    observe: ['Alice.battlefield[Subject].counters[+1/+1]', 'Alice.battlefield[Servo]']
    outcomes: [[2, 0], [0, 2]]

- name: devour-counts-what-it-ate
  source: CR 702.82a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Devour 3, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [2 Grizzly Bears]}
      Bob: {}
    actions:
      - {enter: Subject}
  expect:
    observe: ['Alice.battlefield[Subject].counters[+1/+1]', 'Alice.battlefield[Grizzly Bears]']
    outcomes: [[0, 2], [3, 1], [6, 0]]

- name: riot-offers-a-counter-or-haste
  source: CR 702.136a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Riot, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {}
      Bob: {}
    actions:
      - {enter: Subject}
      - {attack: {Subject: Bob}}
      - {advance: main2}
  expect:
    observe: ['Alice.battlefield[Subject].counters[+1/+1]', Bob.life]
    outcomes: [[0, 18]]

- name: unleash-is-optional
  source: CR 702.98a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Unleash, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {}
      Bob: {}
    actions:
      - {enter: Subject}
  expect:
    observe: ['Alice.battlefield[Subject].counters[+1/+1]']
    outcomes: [[0], [1]]

- name: bloodthirst-after-damage
  source: CR 702.54a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Bloodthirst 2, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {}
      Bob: {}
    actions:
      - {cast: Shock, targets: [Bob]}
      - {enter: Subject}
  expect:
    observe: ['Alice.battlefield[Subject].counters[+1/+1]']
    outcomes: [[2]]

- name: bloodthirst-is-not-life-loss
  source: CR 702.54a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Bloodthirst 2, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {}
      Bob: {}
    actions:
      - {lose: 2, to: Bob}
      - {enter: Subject}
  expect:
    observe: ['Alice.battlefield[Subject].counters[+1/+1]']
    outcomes: [[0]]

- name: exploit-may-sacrifice
  source: CR 702.110a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Exploit, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {}
    actions:
      - {enter: Subject}
  expect:
    observe: ['Alice.battlefield[Subject]', 'Alice.battlefield[Grizzly Bears]']
    outcomes: [[1, 1], [0, 1], [1, 0]]

- name: fading-outlasts-its-last-counter
  source: CR 702.32a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Fading 1, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    step: untap
    players:
      Alice: {battlefield: [{card: Subject, counters: {fade: 1}}]}
      Bob: {}
    actions:
      - {advance: draw}
  expect:
    observe: ['Alice.battlefield[Subject]', 'Alice.battlefield[Subject].counters[fade]']
    outcomes: [[1, 0]]

- name: fading-ends-without-a-counter
  source: CR 702.32a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Fading 1, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    step: untap
    players:
      Alice: {battlefield: [Subject]}
      Bob: {}
    actions:
      - {advance: draw}
  expect:
    observe: ['Alice.battlefield[Subject]']
    outcomes: [[0]]

- name: vanishing-ends-with-its-last-counter
  source: CR 702.63a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Vanishing 1, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    step: untap
    players:
      Alice: {battlefield: [{card: Subject, counters: {time: 1}}]}
      Bob: {}
    actions:
      - {advance: draw}
  expect:
    observe: ['Alice.battlefield[Subject]']
    outcomes: [[0]]

- name: cumulative-upkeep-grows
  source: CR 702.24a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Cumulative upkeep—Pay 2 life., power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    step: untap
    players:
      Alice: {battlefield: [{card: Subject, counters: {age: 2}}]}
      Bob: {}
    actions:
      - {advance: draw}
  expect:
    observe: ['Alice.battlefield[Subject]', Alice.life]
    outcomes: [[0, 20], [1, 14]]

- name: echo-is-due-in-the-next-upkeep
  source: CR 702.30a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: 'Echo {G}', power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [{card: Subject, new: true}]}
      Bob: {}
    actions:
      - {advance: upkeep}
      - {advance: upkeep}
  expect:
    observe: ['Alice.battlefield[Subject]']
    outcomes: [[0]]

- name: echo-is-due-only-once
  source: CR 702.30a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: 'Echo {G}', power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Subject]}
      Bob: {}
    actions:
      - {advance: upkeep}
      - {advance: upkeep}
  expect:
    observe: ['Alice.battlefield[Subject]']
    outcomes: [[1]]

- name: exalted-helps-a-lone-attacker
  source: CR 702.83a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Exalted, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Subject, Hill Giant]}
      Bob: {}
    actions:
      - {attack: {Hill Giant: Bob}}
      - {advance: main2}
  expect:
    observe: [Bob.life]
    outcomes: [[16]]

- name: exalted-ignores-a-pair
  source: CR 702.83a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Exalted, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Subject, Hill Giant]}
      Bob: {}
    actions:
      - {attack: {Hill Giant: Bob, Subject: Bob}}
      - {advance: main2}
  expect:
    observe: [Bob.life]
    outcomes: [[15]]

- name: battle-cry-helps-the-others
  source: CR 702.91a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Battle cry, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Subject, Hill Giant]}
      Bob: {}
    actions:
      - {attack: {Hill Giant: Bob, Subject: Bob}}
      - {advance: main2}
  expect:
    observe: [Bob.life]
    outcomes: [[14]]

- name: mentor-needs-lesser-power
  source: CR 702.134a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Mentor, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Subject, Grizzly Bears, Llanowar Elves]}
      Bob: {}
    actions:
      - {attack: {Subject: Bob, Grizzly Bears: Bob, Llanowar Elves: Bob}}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].counters[+1/+1]', 'Alice.battlefield[Llanowar Elves].counters[+1/+1]']
    outcomes: [[0, 1]]

- name: training-needs-greater-power
  source: CR 702.149a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Training, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Subject, Hill Giant]}
      Bob: {}
    actions:
      - {attack: {Subject: Bob, Hill Giant: Bob}}
  expect:
    observe: ['Alice.battlefield[Subject].counters[+1/+1]']
    outcomes: [[1]]

- name: dethrone-needs-the-most-life
  source: CR 702.105a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Dethrone, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Subject]}
      Bob: {life: 19}
    actions:
      - {attack: {Subject: Bob}}
  expect:
    observe: ['Alice.battlefield[Subject].counters[+1/+1]']
    outcomes: [[0]]

- name: annihilator-lets-the-defender-pick
  source: CR 702.86a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Annihilator 1, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Subject]}
      Bob: {battlefield: [Forest, Island]}
    actions:
      - {attack: {Subject: Bob}}
  expect:
    observe: ['Bob.battlefield[Forest]', 'Bob.battlefield[Island]']
    outcomes: [[0, 1], [1, 0]]

- name: renown-happens-once
  source: CR 702.112a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: 'Double strike, renown 1', power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Subject]}
      Bob: {}
    actions:
      - {attack: {Subject: Bob}}
      - {advance: main2}
  expect:
    observe: ['Alice.battlefield[Subject].counters[+1/+1]', Bob.life]
    outcomes: [[1, 15]]

- name: mobilize-adds-attackers-for-a-turn
  source: CR 702.181a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Mobilize 2, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Subject]}
      Bob: {}
    actions:
      - {attack: {Subject: Bob}}
      - {advance: end}
  expect:
    observe: ['Alice.battlefield[Warrior]', Bob.life]
    outcomes: [[0, 16]]

- name: backup-lends-the-abilities-below-it
  source: CR 702.165a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: 'Backup 1

      Lifelink', power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {}
    actions:
      - {enter: Subject}
      - {attack: {Grizzly Bears: Bob}}
      - {advance: main2}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].counters[+1/+1]', Alice.life]
    outcomes: [[1, 23], [0, 20]]

- name: champion-returns-what-it-exiled
  source: CR 702.72a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {}
    actions:
      - {enter: Changeling Titan}
      - {cast: Day of Judgment}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears]']
    outcomes: [[0], [1]]

- name: tribute-is-the-opponents-choice
  source: CR 702.104a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: 'Tribute 2

      When this creature enters, if tribute wasn''t paid, you gain 3 life.', power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {}
      Bob: {}
    actions:
      - {enter: Subject}
  expect:
    observe: ['Alice.battlefield[Subject].counters[+1/+1]', Alice.life]
    outcomes: [[2, 20], [0, 23]]

- name: exploiting-itself-still-triggers
  source: CR 702.110b
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: 'Exploit

      When this creature exploits a creature, you gain 3 life.', power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {}
      Bob: {}
    actions:
      - {enter: Subject}
  expect:
    observe: ['Alice.battlefield[Subject]', Alice.life]
    outcomes: [[1, 20], [0, 23]]

- name: soulbond-may-pair
  source: CR 702.95a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Trusted Forcemage]}
      Bob: {}
    actions:
      - {enter: Grizzly Bears}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].power']
    outcomes: [[2], [3]]

- name: a-pair-ends-when-one-leaves
  source: CR 702.95e
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Trusted Forcemage]}
      Bob: {}
    actions:
      - {enter: Grizzly Bears}
      - {destroy: Grizzly Bears}
  expect:
    observe: ['Alice.battlefield[Trusted Forcemage].power']
    outcomes: [[2]]

- name: the-citys-blessing-stays
  source: CR 702.131b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Dusk Charger, 8 Swamp]}
      Bob: {}
    actions:
      - {enter: Grizzly Bears}
      - {destroy: Grizzly Bears}
  expect:
    observe: ['Alice.battlefield[Dusk Charger].power']
    outcomes: [[5]]

- name: nine-permanents-bring-no-blessing
  source: CR 702.131b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Dusk Charger, 8 Swamp]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Dusk Charger].power']
    outcomes: [[3]]

- name: speed-rises-once-a-turn
  source: CR 702.179d
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: 'Start your engines!

      This creature gets +X/+0, where X is your speed.', power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {}
      Bob: {}
    actions:
      - {enter: Subject}
      - {cast: Shock, targets: [Bob]}
      - {cast: Shock, targets: [Bob]}
  expect:
    observe: ['Alice.battlefield[Subject].power']
    outcomes: [[4]]

- name: ninjutsu-swaps-an-unblocked-attacker
  source: CR 702.49a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: 'Ninjutsu {U}', power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Ornithopter], hand: [Subject]}
      Bob: {}
    actions:
      - {attack: {Ornithopter: Bob}}
      - {advance: declare-blockers}
      - {activate: Subject}
      - {advance: main2}
  expect:
    observe: [Bob.life, 'Alice.hand[Ornithopter]']
    outcomes: [[18, 1]]

- name: transmute-finds-the-same-mana-value
  source: CR 702.53a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: 'Transmute {U}', power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {hand: [Subject], library: [Grizzly Bears, Hill Giant]}
      Bob: {}
    actions:
      - {activate: Subject}
  expect:
    observe: ['Alice.hand[Grizzly Bears]', 'Alice.hand[Hill Giant]']
    outcomes: [[1, 0], [0, 0]]

- name: firebending-lasts-through-combat
  source: CR 702.189a
  ask: outcomes
  board:
    cards: [{name: Subject, type_line: Creature — Bear, oracle_text: Firebending 2, power: '2', toughness: '2', mana_cost: '{1}{G}'}]
    players:
      Alice: {battlefield: [Subject]}
      Bob: {}
    actions:
      - {attack: {Subject: Bob}}
      - {advance: combat-damage}
  expect:
    observe: [Alice.pool]
    outcomes: [['{R}{R}']]

- name: food-gains-life
  source: CR 111.10b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Food, token: true}]}
      Bob: {}
    actions:
      - {activate: Food}
  expect:
    observe: [Alice.life, 'Alice.battlefield[Food]']
    outcomes: [[23, 0]]

- name: a-role-is-an-aura
  source: CR 111.10k
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, {card: Monster Role, attached_to: Grizzly Bears, token: true}]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].power', 'Alice.battlefield[Grizzly Bears].toughness']
    outcomes: [[3, 3]]
